// Tells a guest what their visit to a lane still allows. The server enforces the limits, and this only says so earlier.

import { t } from "./i18n.js";
import { minutesLeft } from "./server-clock.js";

/** How often a view that shows the minutes left is drawn again. */
const TICK_MS = 5000;

/**
 * Returns why a guest can begin no more games during this visit, or nothing if they can.
 * @param {Api["LaneVisit"]} visit
 */
export function whyNoMoreGames(visit) {
  if (minutesLeft(visit) === 0) return t("fault.time_is_up");
  return visit.games_left === 0 ? t("guest.games_used_up") : undefined;
}

/**
 * Lists the games and minutes that a visit has left. A limit that has run out is not listed.
 * @param {Api["LaneVisit"]} visit
 */
export function whatIsLeft(visit) {
  const minutes = minutesLeft(visit);
  return [
    ...(visit.games_left ? [t("guest.games_left", { count: visit.games_left })] : []),
    ...(minutes ? [t("guest.minutes_left", { count: minutes })] : []),
  ];
}

/**
 * Calls `tick` every few seconds, since the server sends no event when minutes pass or run out.
 * @type {(signal: AbortSignal, tick: () => void) => void}
 */
export function asTimePasses(signal, tick) {
  const timer = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
