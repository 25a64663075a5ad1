// How a league's points, dates and names are written.

/**
 * As standings sheets have them: 8½. A tie can also split points into other fractions.
 * @param {number} points
 */
export function pointsText(points) {
  if (points % 1 === 0.5) return `${Math.floor(points) || ""}½`;
  return points.toLocaleString(undefined, { maximumFractionDigits: 2 });
}

/**
 * A week's date is the same day everywhere, so the device's time zone must not move it.
 * @type {(date: string, parts: Intl.DateTimeFormatOptions) => string}
 */
const calendarDay = (date, parts) =>
  new Date(date).toLocaleDateString(undefined, { day: "numeric", month: "short", timeZone: "UTC", ...parts });

/** @param {string} date As `2026-09-08`. */
export const shortDate = (date) => calendarDay(date, {});

/** @param {string} date As `2026-09-08`. */
export const longDate = (date) => calendarDay(date, { weekday: "short", year: "numeric" });

/** @param {string} time As `19:00`. */
export const clockTime = (time) =>
  new Date(`2000-01-01T${time}Z`).toLocaleTimeString(undefined, { timeStyle: "short", timeZone: "UTC" });

/** @param {{number: number, date: string}} week */
export const weekTitle = ({ number, date }) => `Week ${number} · ${longDate(date)}`;

/** @type {(league: League, number: number) => string} */
export const teamName = (league, number) => league.teams[number - 1]?.name ?? `Team ${number}`;

/** @type {(league: League, number: number) => string} */
export const memberName = (league, number) => league.members[number - 1]?.name ?? `Member ${number}`;

/** @type {(league: League, teamNumbers: number[]) => string} */
export const pairingName = (league, [one, other]) =>
  other ? `${teamName(league, one)} v ${teamName(league, other)}` : `${teamName(league, one)} (bye)`;

/**
 * As "3–4".
 * @param {number[]} lanes
 */
export const lanesText = (lanes) => lanes.join("–");
