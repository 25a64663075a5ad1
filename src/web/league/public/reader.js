// Holds what a page has read, and asks again only for what may have changed.

import { isRefusedAs, read } from "../../api.js";

/** @typedef {(path: string) => Promise<any>} Get Reads a path of the API. Null for what is not there. */

export function heldReader() {
  /** @type {Map<string, {state: any, etag: string, isStale?: boolean}>} */
  const held = new Map();
  return {
    /** @type {Get} */
    async get(path) {
      const known = held.get(path);
      if (known && !known.isStale) return known.state;
      try {
        const { state, etag } = await read(path, { ifNoneMatch: known?.etag, quietly: true });
        held.set(path, state ? { state, etag } : { state: known?.state, etag: known?.etag ?? "" });
        return state ?? known?.state;
      } catch (error) {
        if (isRefusedAs(error, "not_found")) return null;
        throw error;
      }
    },
    /** @param {(state: any) => boolean} mayHaveChanged */
    expire(mayHaveChanged) {
      for (const entry of held.values()) entry.isStale ||= mayHaveChanged(entry.state);
    },
  };
}
