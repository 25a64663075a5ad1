// Adds up a day's visits for the report: in all, by lane and by hour.

import { locale } from "../../i18n.js";

/** @typedef {Api["Visit"] & {minutesOnLane: number}} TimedVisit */
/** @typedef {ReturnType<typeof addUp>} Totals */

/**
 * A visit's end says when its group left only if staff opened it, and ended it that day. Any other visit may have stayed
 * open on an empty lane, so its time is counted up to its last ball.
 * @type {(visit: Api["Visit"], now: number, dayEnd: string) => TimedVisit}
 */
export function withMinutes(visit, now, dayEnd) {
  const end = visit.ended_at ? Date.parse(visit.ended_at) : now;
  const isEndReal = visit.opened_by_staff && end < Date.parse(dayEnd);
  const elapsed = (isEndReal ? end : Date.parse(visit.last_ball_at ?? visit.started_at)) - Date.parse(visit.started_at);
  return { ...visit, minutesOnLane: Math.max(0, Math.round(elapsed / 60_000)) };
}

/**
 * Games are sold for each bowler. If staff did not limit the bowlers, those who bowled are counted.
 * @param {TimedVisit} visit
 */
const gamesSold = (visit) => (visit.game_count ?? 0) * (visit.bowler_count ?? Math.max(visit.bowlers, 1));

/** @param {TimedVisit[]} visits */
export function addUp(visits) {
  /** @param {(visit: TimedVisit) => number} amount */
  const sum = (amount) => visits.reduce((total, visit) => total + amount(visit), 0);
  return {
    visits: visits.length,
    minutes: sum((visit) => visit.minutesOnLane),
    minutesSold: sum((visit) => visit.minutes ?? 0),
    bowlers: sum((visit) => visit.bowlers),
    games: sum((visit) => visit.games),
    gamesSold: sum(gamesSold),
    frames: sum((visit) => visit.frames),
  };
}

/**
 * @template Key
 * @param {TimedVisit[]} visits
 * @param {(visit: TimedVisit) => Key} keyOf
 * @returns {[Key, Totals][]}
 */
const totalsBy = (visits, keyOf) =>
  [...new Set(visits.map(keyOf))].map((key) => [key, addUp(visits.filter((visit) => keyOf(visit) === key))]);

/** @param {TimedVisit[]} visits */
export const totalsByLane = (visits) =>
  totalsBy(visits, (visit) => visit.lane).sort(([one], [other]) => one.localeCompare(other, locale, { numeric: true }));

/**
 * Returns when the hour of a visit's start began. `setMinutes` would confuse the two hours that share a name on the
 * night that the clocks go back.
 * @param {TimedVisit} visit
 */
function startingHour(visit) {
  const start = new Date(visit.started_at);
  return Math.floor(start.getTime() / 60_000 - start.getMinutes()) * 60_000;
}

/** @param {TimedVisit[]} visits */
export const totalsByHour = (visits) => totalsBy(visits, startingHour).sort(([one], [other]) => one - other);
