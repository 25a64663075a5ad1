// Describes a lane's visit for the front desk: what is left of it, and how long the lane has been idle.

import { locale, t } from "../i18n.js";
import { minutesLeft, serverNow } from "../server-clock.js";
import { isHeld } from "./lane.js";

/** A group that has not bowled for this long has probably walked off. */
const LONG_IDLE_MINUTES = 10;

/** @param {string} time */
export const formatClock = (time) => new Date(time).toLocaleTimeString(locale, { timeStyle: "short" });

/** @param {string} time */
export const formatDayAndClock = (time) =>
  new Date(time).toLocaleString(locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/**
 * Counts the whole minutes since a time, on the server's clock.
 * @param {string} time
 */
export const minutesSince = (time) => Math.max(0, Math.floor((serverNow() - Date.parse(time)) / 60_000));

/** @param {Lane} lane */
const isTimeUp = ({ visit }) => Boolean(visit?.ends_at && minutesLeft(visit) === 0);

/**
 * Returns true if the group has had all that it was sold.
 * @param {Lane} lane
 */
export const isUsedUp = (lane) => isTimeUp(lane) || (lane.visit?.games_left === 0 && !lane.in_use);

/**
 * Words the time and the games that are left. It is empty if neither is limited.
 * @param {Lane} lane
 */
export function whatIsLeft(lane) {
  const { visit } = lane;
  if (!visit) return "";
  if (isUsedUp(lane)) return t(isTimeUp(lane) ? "desk.time_is_up" : "desk.games_used");
  const minutes = minutesLeft(visit);
  const count = visit.games_left;
  if (count === null) return minutes === null ? "" : t("desk.minutes_left", { minutes });
  if (minutes === null) return count ? t("desk.games_left", { count }) : t("desk.last_game");
  // A small card has room for both only without the word "left".
  return `${t("desk.minutes", { minutes })} · ${count ? t("term.games", { count }) : t("desk.last_game")}`;
}

/** @param {Lane} lane */
const idleMinutes = ({ visit }) => (visit ? minutesSince(visit.last_ball_at ?? visit.started_at) : 0);

/** @param {Lane} lane */
export const isLongIdle = (lane) => isHeld(lane) && idleMinutes(lane) >= LONG_IDLE_MINUTES;

/** @param {Lane} lane */
export function idleText(lane) {
  const minutes = idleMinutes(lane);
  if (minutes >= 120) return t("desk.idle_hours", { hours: Math.floor(minutes / 60) });
  return minutes ? t("desk.idle_minutes", { minutes }) : "";
}
