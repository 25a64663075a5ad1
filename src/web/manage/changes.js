// Sends changes to the bowler or game that the user was looking at, even if another device has changed the match since.

import { hasErrorCode, readWithEtag, request } from "../api.js";

const MAX_ATTEMPTS = 4;

/**
 * Finds the same bowler in a newer state of the match. Bowlers can be renumbered, so they are matched by game id.
 * @type {(board: Board, bowler: Bowler) => Bowler | undefined}
 */
export const findSameBowler = (board, bowler) =>
  board.bowlers.find((other) => other.games[0].id === bowler.games[0].id);

/** @type {(board: Board, bowler: Bowler) => Bowler} */
export function requireSameBowler(board, bowler) {
  const found = findSameBowler(board, bowler);
  if (!found) throw new Error(`${bowler.name} is no longer in this match.`);
  return found;
}

/**
 * Reads a resource and calls `send` with its state and ETag. If another device changes it in between, this retries.
 * @type {(path: string, send: (board: Board, ifMatch: string) => unknown) => Promise<void>}
 */
export async function withLatest(path, send) {
  for (let attempt = 1; ; attempt++) {
    const { state, etag } = await readWithEtag(path);
    try {
      await send(state, etag);
      return;
    } catch (error) {
      if (!hasErrorCode(error, "version_mismatch") || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

/** @type {(path: string, bowler: Bowler, body: object) => Promise<void>} */
export const changeBowler = (path, bowler, body) =>
  withLatest(path, (board, ifMatch) =>
    request("PATCH", `${path}/bowlers/${requireSameBowler(board, bowler).number}`, { body, ifMatch }),
  );

/** @param {Game} game */
export const hasScores = (game) => game.total_only || game.frames.length > 0;

/** @param {Game} game */
export const acceptsScores = (game) => game.status === "in_progress" || game.status === "complete";

/**
 * Returns what a user would type for the game: its total or its marks.
 * @param {Game} game
 */
const asTyped = (game) => (game.total_only ? String(game.score) : game.notation);

/**
 * Replaces a whole game, and throws if it has changed since the user saw it.
 * @type {(game: Game, body: {score?: number, notation?: string}) => Promise<void>}
 */
export async function replaceGame(game, body) {
  const { state, etag } = await readWithEtag(`/games/${game.id}`);
  const isDone = state.total_only ? state.score === body.score : state.notation === body.notation;
  if (isDone) return;
  if (asTyped(state) !== asTyped(game))
    throw new Error(`${game.bowler ?? "The bowler"}'s game has changed meanwhile. Cancel, and look at it again.`);
  await request("PUT", `/games/${game.id}/rolls`, { body, ifMatch: etag });
}
