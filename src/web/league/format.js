// Formats a league's points, dates and names for display.

import { formatNumber, locale, t } from "../i18n.js";

/**
 * Formats points as standings sheets do, such as 8½. Other fractions, which ties can produce, are shown as decimals.
 * @param {number} points
 */
export function pointsText(points) {
  if (points % 1 === 0.5) return `${Math.floor(points) || ""}½`;
  return formatNumber(points);
}

/**
 * Formats a calendar date in UTC, so that the device's time zone cannot shift it to another day.
 * @type {(date: string, parts: Intl.DateTimeFormatOptions) => string}
 */
const calendarDay = (date, parts) =>
  new Date(date).toLocaleDateString(locale, { day: "numeric", month: "short", timeZone: "UTC", ...parts });

/** @param {string} date A date such as `2026-09-08`. */
export const shortDate = (date) => calendarDay(date, {});

/** @param {string} date A date such as `2026-09-08`. */
export const longDate = (date) => calendarDay(date, { weekday: "short", year: "numeric" });

/** @param {string} time A time such as `19:00`. */
export const clockTime = (time) =>
  new Date(`2000-01-01T${time}Z`).toLocaleTimeString(locale, { timeStyle: "short", timeZone: "UTC" });

/** @param {{number: number, date: string}} week */
export const weekTitle = ({ number, date }) => t("league.week_title", { number, date: longDate(date) });

/**
 * Names a week where a heading already says that it is one, as in "3 · Sep 22".
 * @type {(number: number, date: string) => string}
 */
export const shortWeekTitle = (number, date) => t("league.short_week_title", { number, date: shortDate(date) });

/** @type {(league: League, number: number) => string} */
export const teamName = (league, number) => league.teams[number - 1]?.name ?? t("league.team_number", { number });

/** @type {(league: League, number: number) => string} */
export const memberName = (league, number) => league.members[number - 1]?.name ?? t("league.member_number", { number });

/** @type {(league: League, teamNumbers: number[]) => string} */
export const pairingName = (league, [one, other]) =>
  other
    ? t("match.versus", { one: teamName(league, one), other: teamName(league, other) })
    : t("league.team_with_bye", { team: teamName(league, one) });

/**
 * Formats a pair of lanes as "3–4".
 * @param {number[]} lanes
 */
export const lanesText = (lanes) => lanes.join("–");

/**
 * Names a pair of lanes, as in "Lanes 3–4".
 * @param {number[]} lanes
 */
export const lanesTitle = (lanes) => t("league.lanes_title", { lanes: lanesText(lanes) });
