// Reads today's and this month's leaders, but only when the feed of results has news or the day has changed.

import { hasErrorCode, request } from "../api.js";
import { localDate } from "../format.js";

const PLACES = 5;
const MIN_GAMES_TODAY = 3;
const MIN_GAMES_THIS_MONTH = 9;

/** @typedef {Api["Leaders"] & {minGames: number}} PeriodLeaders */
/** @typedef {{readAt: Date, today: PeriodLeaders, month: PeriodLeaders}} AllLeaders */

/**
 * Returns a function that resolves to the leaders, or to null if they cannot have changed since it last did. It sends
 * one request at a time and holds no stream, so it leaves the browser's few connections to other tabs.
 * @returns {(readKey: string | null) => Promise<AllLeaders | null>}
 */
export function leadersReader() {
  /** @type {{cursor: string, day: string} | undefined} */
  let lastRead;

  return async (readKey) => {
    /** @type {(path: string, query?: Record<string, string>) => Promise<any>} */
    const get = (path, query) =>
      request("GET", query ? `${path}?${new URLSearchParams(query)}` : path, { token: readKey, noKeyPrompt: true });
    const readAt = new Date();
    const day = localDate(readAt);
    const previous = lastRead;
    // If anything below fails, the next call starts afresh.
    lastRead = undefined;

    if (previous?.day === day) {
      const news = await get("/games/changes", { after: previous.cursor, limit: "1" }).catch((error) => {
        if (!hasErrorCode(error, "cursor_expired")) throw error;
      });
      if (news?.changes.length === 0) {
        lastRead = { cursor: news.next_cursor, day };
        return null;
      }
    }

    /** @type {(from: string, minGames: number) => Promise<PeriodLeaders>} */
    async function leadersSince(from, minGames) {
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      const query = { from, to: day, time_zone: timeZone, min_games: `${minGames}`, limit: `${PLACES}` };
      return { ...(await get("/leaders", query)), minGames };
    }
    // A cursor for this moment skips the rest of a burst. It is taken first, so that no result falls between it and
    // the lists.
    const { next_cursor: cursor } = await get("/games/changes");
    const today = await leadersSince(day, MIN_GAMES_TODAY);
    const month = await leadersSince(day.replace(/\d\d$/, "01"), MIN_GAMES_THIS_MONTH);
    lastRead = { cursor, day };
    return { readAt, today, month };
  };
}
