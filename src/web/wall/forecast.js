// Fetches each side's odds and the score that the current bowler needs. Both are optional, so errors are ignored.

import { request } from "../api.js";
import { averageOf } from "../lineup.js";
import { describeScoreNeeded } from "./score-needed.js";

/** @typedef {{odds?: SideOdds[], needs: string}} Forecast */

/**
 * Returns a function that loads a board's forecast. It loads one at a time and skips to the latest board, so that a
 * quick run of balls cannot use up the browser's connections.
 * @param {AbortSignal} signal
 * @returns {(board: Board, onForecast: (forecast: Forecast) => void) => void}
 */
export function forecastLoader(signal) {
  let queue = Promise.resolve();
  /** @type {Board | undefined} */
  let latest;
  return (board, onForecast) => {
    latest = board;
    queue = queue.then(async () => {
      if (latest !== board || signal.aborted) return;
      const [odds, text] = await Promise.all([
        fetchOdds(board).catch(() => undefined),
        describeScoreNeeded(board).catch(() => ""),
      ]);
      onForecast({ odds, needs: text });
    });
  };
}

/** @type {(board: Board) => Promise<SideOdds[] | undefined>} */
async function fetchOdds(board) {
  // The server assumes an average for a bowler who has none, so the odds would be misleading and are not shown.
  const isGuess = board.bowlers.some((bowler) => averageOf(bowler) === null && bowler.games.some((game) => game.next));
  if (isGuess || board.standings.length < 2) return undefined;
  const odds = await request("GET", `/matches/${board.id}/odds`);
  return odds.game_number === board.up?.game_number ? odds.sides : undefined;
}
