// Defines the filter on a bowler's page. It is stored in the URL, so that it survives a reload, Back and a shared link.

import { bowlerLink } from "../format.js";

/**
 * A field that is empty matches every game.
 * @typedef {object} Filter
 * @property {string} bowler
 * @property {string} from
 * @property {string} to
 * @property {string} rules
 * @property {string[]} tags Each tag is written as `KEY:VALUE`.
 * @property {string} compare `month`, `year` or `tag:KEY`.
 */

/** @type {(bowler: string) => Filter} */
export function filterInAddress(bowler) {
  const query = new URLSearchParams(location.hash);
  const [from, to, rules, compare] = ["from", "to", "rules", "compare"].map((name) => query.get(name) ?? "");
  return { bowler, from, to, rules, compare, tags: query.getAll("tag") };
}

/** @type {(parts: Record<string, string>, tags: string[]) => URLSearchParams} */
const toSearchParams = (parts, tags) =>
  new URLSearchParams([...Object.entries(parts).filter(([, value]) => value), ...tags.map((tag) => ["tag", tag])]);

/** @param {Filter} filter */
export function saveFilterInAddress({ bowler, tags, ...parts }) {
  history.replaceState(null, "", [bowlerLink(bowler), String(toSearchParams(parts, tags))].filter(Boolean).join("&"));
}

/**
 * Builds the query for a list, statistics or an export. It includes this device's time zone, which decides where each
 * day begins and ends.
 * @type {(filter: Filter, more?: Record<string, string>) => URLSearchParams}
 */
export const queryOf = ({ bowler, from, to, rules, tags }, more) =>
  toSearchParams(
    { bowler, from, to, rules, time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone, ...more },
    tags,
  );

/** @param {Filter} filter */
export const isFiltered = ({ from, to, rules, tags }) => Boolean(from || to || rules || tags.length);

/** @type {(filter: Filter, key: string, value: string) => Partial<Filter>} */
export const withTag = ({ tags }, key, value) => ({ tags: [...new Set([...tags, `${key}:${value}`])] });
