// A bowler's statistics, split by a tag or by the calendar.

import { request } from "../api.js";
import { localDate } from "../format.js";
import { queryOf, withTag } from "./filter.js";

export const MAX_PERIODS = 12;

/** @typedef {import("./filter.js").Filter} Filter */
/** @typedef {{label: string, stats: Stats, only?: Partial<Filter>}} Group `only` narrows the filter to its games. */

/** @type {(filter: Filter, key: string) => Promise<{groups: (Stats & {value: string})[], untagged: Stats}>} */
export const statsByTag = (filter, key) => request("GET", `/stats?${queryOf(filter, { group_by: `tag:${key}` })}`);

/** @type {(filter: Filter) => Promise<Group[]>} */
export const groupsOf = (filter) => (filter.compare.startsWith("tag:") ? byTag(filter) : byPeriod(filter));

/**
 * The best average first, and the games without the tag last.
 * @param {Filter} filter
 */
async function byTag(filter) {
  const key = filter.compare.slice("tag:".length);
  const { groups, untagged } = await statsByTag(filter, key);
  const tagged = groups
    .sort((one, other) => other.average - one.average)
    .map((stats) => ({ label: stats.value, stats, only: withTag(filter, key, stats.value) }));
  return untagged.games ? [...tagged, { label: "Not tagged", stats: untagged }] : tagged;
}

/**
 * The latest first. It steps from game to game, so that a summer off costs nothing.
 * @param {Filter} filter
 */
async function byPeriod(filter) {
  /** @type {Group[]} */
  const groups = [];
  for (let { to } = filter; groups.length < MAX_PERIODS && (!to || to >= filter.from); ) {
    const latest = { to, rules: filter.rules || "standard", status: "complete", limit: "1" };
    const [game] = (await request("GET", `/games?${queryOf(filter, latest)}`)).games;
    if (!game) break;
    const { label, first, last, dayBefore } = periodAround(new Date(game.started_at), filter.compare === "year");
    // The part of the period that is within the filter. Dates sort as text.
    const only = { from: [filter.from, first].sort()[1], to: [to || last, last].sort()[0] };
    const stats = await request("GET", `/stats?${queryOf(filter, only)}`);
    if (stats.games) groups.push({ label, stats, only });
    to = dayBefore;
  }
  return groups;
}

/** @type {(time: Date, isYear: boolean) => {label: string, first: string, last: string, dayBefore: string}} */
function periodAround(time, isYear) {
  const [firstMonth, months] = isYear ? [0, 12] : [time.getMonth(), 1];
  /** @type {(month: number, day: number) => string} */
  const date = (month, day) => localDate(new Date(new Date(time).setMonth(month, day)));
  return {
    label: time.toLocaleDateString(undefined, { year: "numeric", month: isYear ? undefined : "short" }),
    first: date(firstMonth, 1),
    last: date(firstMonth + months, 0),
    dayBefore: date(firstMonth, 0),
  };
}
