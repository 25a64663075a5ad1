// Reads the API's lists, which come a page at a time.

import { request } from "./api.js";

/** @typedef {import("./api.js").RequestOptions} RequestOptions */

/**
 * Reads every page of a list and returns all of its items.
 * @type {(list: "lanes" | "leagues" | "matches" | "tournaments" | "visits", filter?: Record<string, string>, options?: RequestOptions) => Promise<any[]>}
 */
export async function readAll(list, filter, options) {
  const items = [];
  let cursor = "";
  do {
    const query = new URLSearchParams({ ...filter, limit: "100", ...(cursor && { cursor }) });
    const page = await request("GET", `/${list}?${query}`, options);
    items.push(...page[list]);
    cursor = page.next_cursor;
  } while (cursor);
  return items;
}
