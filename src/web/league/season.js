// Answers questions about a season: its segments (such as halves), its current week, and which statistics apply to it.

import { localDate } from "../format.js";
import { t } from "../i18n.js";

/**
 * The segments' names, by how many segments the season has.
 * @type {Record<number, string[] | undefined>}
 */
const SEGMENT_NAMES = {
  2: [t("league.half_1"), t("league.half_2")],
  3: [t("league.third_1"), t("league.third_2"), t("league.third_3")],
  4: [t("league.quarter_1"), t("league.quarter_2"), t("league.quarter_3"), t("league.quarter_4")],
};

/**
 * Returns the first week of each segment. Points restart from zero in each segment.
 * @param {League} league
 */
export const segmentStarts = (league) => [...new Set([1, ...league.segment_starts])].sort((a, b) => a - b);

/**
 * Returns a name such as "First half", or "" if the season has only one segment.
 * @type {(league: League, segment: number) => string}
 */
export function segmentName(league, segment) {
  const count = segmentStarts(league).length;
  if (count === 1) return "";
  return SEGMENT_NAMES[count]?.[segment - 1] ?? t("league.part", { number: segment, total: count });
}

/** @param {LeagueWeek} week */
export const hasBegun = (week) => week.pairings.some((pairing) => pairing.match_id);

/**
 * Returns the week to show by default. Today's week is preferred, because a later week may have a pre-bowled match.
 * @param {League} league
 */
export function currentWeek({ weeks }) {
  const begun = weeks.filter(hasBegun);
  return begun.find((week) => week.date === localDate(new Date())) ?? begun.at(-1) ?? weeks[0];
}

/** @type {(league: League, week: LeagueWeek) => string} */
export function positionNote(league, week) {
  if (!league.position_weeks.includes(week.number)) return "";
  return hasBegun(week) ? t("league.position_week") : t("league.position_week_open");
}

/** @param {League} league */
export const hasHandicaps = (league) => league.handicap_formula !== null;

/** @param {League} league */
export const hasBowlerPoints = ({ point_values }) => point_values.bowler_game + point_values.bowler_series > 0;
