// Answers when a recap was bowled, and whether that puts it out of the season's order.

import { localDate } from "../../format.js";
import { hasBegun } from "../season.js";

/** @typedef {Pick<TeamNight, "league" | "week" | "team">} Night */

/** @type {(league: League, week: number, team: number) => LeagueWeek["pairings"][number] | undefined} */
export const pairingOf = (league, week, team) =>
  league.weeks[week - 1]?.pairings.find((pairing) => pairing.team_numbers.includes(team));

export const today = () => localDate(new Date());

/** @param {Night} night */
export const weekDate = ({ league, week }) => league.weeks[week - 1].date;

/**
 * Returns the date that the schedule has for the team's match.
 * @param {Night} night
 */
export const scheduledDate = (night) =>
  pairingOf(night.league, night.week, night.team)?.postponed_to ?? weekDate(night);

/**
 * Returns the date that a recap gives for a line, or "" if it gives none.
 * @type {(recap: Recap, line: RecapLine) => string}
 */
export const dateOf = (recap, line) => (line.member === null ? "" : line.bowledOn || recap.bowledOn);

/** @type {(night: Night, date: string) => boolean} */
export const isPreBowlDate = (night, date) => date !== "" && date < weekDate(night);

/**
 * Returns true if the week has no match, and either its date is in the future or an earlier week is still to be bowled.
 * @param {Night} night
 */
export function isWeekToCome(night) {
  const date = weekDate(night);
  /** @param {LeagueWeek} week */
  const isAwaited = (week) =>
    !hasBegun(week) && week.pairings.some((pairing) => (pairing.postponed_to ?? week.date) < date);
  return !hasBegun(night.league.weeks[night.week - 1]) && (date > today() || night.league.weeks.some(isAwaited));
}

/**
 * Returns true if the league has gone on to nights after this one.
 * @param {Night} night
 */
export const isNightPassed = (night) =>
  night.league.weeks.some((week) => hasBegun(week) && week.date > scheduledDate(night));
