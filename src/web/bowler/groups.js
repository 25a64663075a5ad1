// Fetches a bowler's statistics grouped by a tag, a month or a year.

import { request } from "../api.js";
import { localDate } from "../format.js";
import { locale, t } from "../i18n.js";
import { dateOf } from "./days.js";
import { queryOf, withTag } from "./filter.js";

export const MAX_PERIODS = 12;

/** @typedef {import("./filter.js").Filter} Filter */
/** @typedef {{label: string, stats: Stats, only?: Partial<Filter>}} Group `only` narrows the filter to its games. */

/** @type {(filter: Filter, key: string) => Promise<{groups: (Stats & {value: string})[], untagged: Stats}>} */
export const statsByTag = (filter, key) => request("GET", `/stats?${queryOf(filter, { group_by: `tag:${key}` })}`);

/** @type {(filter: Filter) => Promise<Group[]>} */
export const groupsOf = (filter) => (filter.compare.startsWith("tag:") ? byTag(filter) : byPeriod(filter));

/**
 * Returns a group for each value of the tag, with the best average first and the untagged games last.
 * @param {Filter} filter
 */
async function byTag(filter) {
  const key = filter.compare.slice("tag:".length);
  const { groups, untagged } = await statsByTag(filter, key);
  const tagged = groups
    .sort((one, other) => Number(other.average) - Number(one.average))
    .map((stats) => ({ label: stats.value, stats, only: withTag(filter, key, stats.value) }));
  return untagged.games ? [...tagged, { label: t("compare.not_tagged"), stats: untagged }] : tagged;
}

/**
 * Returns a group for each month or year, latest first. It jumps to the period of the next earlier game, so periods
 * without games cost no requests.
 * @param {Filter} filter
 */
async function byPeriod(filter) {
  /** @type {Group[]} */
  const groups = [];
  for (let { to } = filter; groups.length < MAX_PERIODS && (!to || to >= filter.from); ) {
    const latest = { to, rules: filter.rules || "standard", status: "complete", limit: "1" };
    const [game] = (await request("GET", `/games?${queryOf(filter, latest)}`)).games;
    if (!game) break;
    // Never going past `to` makes sure that each round reaches an earlier period.
    const date = earlierDate(to || dateOf(game), dateOf(game));
    const { label, first, last, dayBefore } = periodAround(new Date(`${date}T12:00`), filter.compare === "year");
    // This narrows the period to the filter's dates.
    const only = { from: laterDate(filter.from, first), to: earlierDate(to || last, last) };
    const stats = await request("GET", `/stats?${queryOf(filter, only)}`);
    if (stats.games) groups.push({ label, stats, only });
    to = dayBefore;
  }
  return groups;
}

/**
 * Dates such as `2026-03-31` sort correctly as text.
 * @type {(one: string, other: string) => string}
 */
const earlierDate = (one, other) => [one, other].sort()[0];

/** @type {(one: string, other: string) => string} */
const laterDate = (one, other) => [one, other].sort()[1];

/** @type {(time: Date, isYear: boolean) => {label: string, first: string, last: string, dayBefore: string}} */
function periodAround(time, isYear) {
  const [firstMonth, months] = isYear ? [0, 12] : [time.getMonth(), 1];
  /** @type {(month: number, day: number) => string} */
  const date = (month, day) => localDate(new Date(new Date(time).setMonth(month, day)));
  return {
    label: time.toLocaleDateString(locale, { year: "numeric", month: isYear ? undefined : "short" }),
    first: date(firstMonth, 1),
    last: date(firstMonth + months, 0),
    dayBefore: date(firstMonth, 0),
  };
}
