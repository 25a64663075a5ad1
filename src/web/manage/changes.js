// Helps to aim a change at the bowler or game that the user was looking at, even if another device has changed the
// match since.

import { readWithEtag } from "../api.js";
import { t } from "../i18n.js";
import { linesOf } from "../lineup.js";
import { retryIfStale } from "../retry.js";

/**
 * Finds the same bowler in a newer state of the match. Bowlers can be renumbered, so they are matched by game id. That
 * finds a side's line too. Someone in a Baker or Scotch side has no games, and goes by their name.
 * @type {(board: Board, bowler: Bowler) => Bowler | undefined}
 */
export function findSameBowler(board, { games, name, team, number }) {
  if (games.length) return linesOf(board).find((other) => other.games[0].id === games[0].id);
  const namesakes = board.bowlers.filter((other) => other.name === name);
  return namesakes.find((other) => other.number === number) ?? namesakes.find((other) => other.team === team);
}

/** @type {(board: Board, bowler: Bowler) => Bowler} */
export function requireSameBowler(board, bowler) {
  const found = findSameBowler(board, bowler);
  if (!found) throw new Error(t("manage.bowler_gone", { name: bowler.name }));
  return found;
}

/**
 * Reads a resource and calls `send` with its state and ETag. If another device changes it in between, this retries.
 * @type {(path: string, send: (board: Board, ifMatch: string) => unknown) => Promise<void>}
 */
export const withLatest = (path, send) =>
  retryIfStale(async () => {
    const { state, etag } = await readWithEtag(path);
    await send(state, etag);
  });

/** @param {Game} game */
export const hasScores = (game) => game.total_only || game.frames.length > 0;

/** @param {Game} game */
export const acceptsScores = (game) => game.status === "in_progress" || game.status === "complete";

/**
 * Returns the first game that has no result yet. After the last game, that is one more than the match has.
 * @param {Board} board
 */
export function firstOpenGame(board) {
  const bowlers = linesOf(board);
  const numbers = bowlers[0].games.map((_, index) => index + 1);
  const underWay = numbers.find((number) => bowlers.some(({ games }) => games[number - 1].status === "in_progress"));
  const counted = numbers.filter((number) => bowlers.some(({ totals }) => totals[number - 1] !== null));
  return underWay ?? Math.max(0, ...counted) + 1;
}
