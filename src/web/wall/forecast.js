// Fetches the sides' chances and what the bowler needs. They are a garnish: if they fail, the scores still show.

import { request } from "../api.js";
import { averageOf } from "../lineup.js";
import { describeScoreNeeded } from "./score-needed.js";

/** @typedef {{odds?: SideOdds[], needs: string}} Forecast */

/**
 * Works on one board at a time and then skips to the latest, so that quick balls cannot use up the connections.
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
  // For a bowler with no average the server assumes one, and the chances would only look exact.
  const isGuess = board.bowlers.some((bowler) => averageOf(bowler) === null && bowler.games.some((game) => game.next));
  if (isGuess || board.standings.length < 2) return undefined;
  const odds = await request("GET", `/matches/${board.id}/odds`);
  return odds.game_number === board.up?.game_number ? odds.sides : undefined;
}
