// Warns the scorer of a league's match if later weeks have begun, since its games count in their averages.

import { ApiError, request } from "../api.js";
import { retryDelay } from "../connection.js";
import { t } from "../i18n.js";
import { weekValues } from "./office/effects.js";

/**
 * Lists the league's matches with their weeks, and with their dates if the league's averages go by dates.
 * @param {League} league
 */
const matchesOf = ({ weeks, average_order }) =>
  weeks.flatMap(({ number, date, pairings }) =>
    pairings
      .filter(({ match_id }) => match_id)
      .map(({ match_id, postponed_to }) => ({
        id: match_id,
        week: number,
        date: average_order === "date" ? (postponed_to ?? date) : "",
      })),
  );

/** @type {(league: League, matchId: string) => string} */
function describeLaterWeeks(league, matchId) {
  const matches = matchesOf(league);
  const own = matches.find(({ id }) => id === matchId);
  if (!own) return "";
  const later = matches.filter(({ week, date }) => (date === own.date ? week > own.week : date > own.date));
  const weeks = [...new Set(later.map(({ week }) => week))].filter((week) => week !== own.week);
  if (!weeks.length) return "";
  const warning = t("score.late_match", weekValues(weeks));
  return later.some(({ date }) => date > own.date) ? `${warning} ${t("score.late_match_date")}` : warning;
}

/**
 * Resolves to the warning, which is empty if there is nothing to warn of. With no network it keeps trying.
 * @type {(board: Board, signal: AbortSignal) => Promise<string>}
 */
export async function lateMatchWarning(board, signal) {
  while (!signal.aborted) {
    try {
      return describeLaterWeeks(await request("GET", `/leagues/${board.league_id}`), board.id);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.isPermanent) break;
      await retryDelay();
    }
  }
  return "";
}
