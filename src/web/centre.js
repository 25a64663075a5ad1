// Reads the centre's settings, and works out its days, which begin at `day_start_hour` in this device's time zone.

import { ApiError, request } from "./api.js";
import { addDays, localDate } from "./format.js";
import { serverNow } from "./server-clock.js";
import { EXPENDABLE, loadJson, saveItem } from "./storage.js";

const SAVED_CENTRE = `${EXPENDABLE}centre`;

/**
 * Reads the centre's settings. If the server cannot be reached, it resolves to the last ones that this browser saw, or
 * to null if it has seen none.
 * @returns {Promise<Api["Centre"] | null>}
 */
export async function readCentre() {
  try {
    const centre = await request("GET", "/centre", { noKeyPrompt: true });
    saveItem(SAVED_CENTRE, JSON.stringify(centre));
    return centre;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return loadJson(SAVED_CENTRE);
  }
}

/**
 * If the clocks skip the starting hour, the day begins when they jump. If they repeat it, it begins the first time.
 * @type {(day: string, centre: Api["Centre"]) => Date}
 */
const dayStart = (day, centre) => new Date(`${day}T${String(centre.day_start_hour).padStart(2, "0")}:00`);

/**
 * Returns the date of the centre's day. In the small hours, that is still yesterday's date.
 * @param {Api["Centre"]} centre
 * @param {number} [now] In milliseconds since 1970.
 */
export function currentDay(centre, now = serverNow()) {
  const date = localDate(new Date(now));
  return now < dayStart(date, centre).getTime() ? addDays(date, -1) : date;
}

/**
 * Returns when a day begins and when the next one does, in the API's format. A change of clocks makes a day of 23 or 25
 * hours.
 * @type {(day: string, centre: Api["Centre"]) => {from: string, to: string}}
 */
export const dayBounds = (day, centre) => ({
  from: dayStart(day, centre).toISOString(),
  to: dayStart(addDays(day, 1), centre).toISOString(),
});
