// Builds the writes that the outbox sends for a ball or an undo. Each names the game, frame and ball that it expects,
// so that the server rejects a late write instead of applying it in the wrong place.

import { gameAt, rackOf, rollOf } from "./predict.js";

/** @type {(place: BallPlace) => ExpectedPlace} */
const expectationAt = ({ game_id, frame, ball }) => ({ game_id, frame, ball });

/** @type {(board: Board, place: BallPlace) => string} */
export function describePlace(board, { bowler_number, game_number, frame, ball }) {
  const game = board.game_count > 1 ? `game ${game_number}, ` : "";
  return `${board.bowlers[bowler_number - 1].name}, ${game}frame ${frame}, ball ${ball}`;
}

/** @type {(board: Board, place: BallPlace) => string | undefined} */
export const markAt = (board, place) => gameAt(board, place).frames[place.frame - 1]?.rolls[place.ball - 1]?.mark;

/** @type {(path: string, board: Board, place: BallPlace, ball: Ball) => NewWrite} */
export function ballWrite(path, board, place, ball) {
  // Naming the bowler keeps the ball valid even if the turn has since passed to someone else.
  const bowlerField = path.startsWith("/matches") ? { bowler_number: place.bowler_number } : {};
  return {
    board: path,
    path: `${path}/rolls`,
    body: { ...ball, ...bowlerField, expect: expectationAt(place) },
    label: rollOf(board.rules, rackOf(gameAt(board, place)), ball).mark,
    whose: describePlace(board, place),
  };
}

/** @type {(path: string, board: Board, place: BallPlace, team?: string) => NewWrite} */
export const undoWrite = (path, board, place, team) => ({
  board: path,
  path: `${path}/undo`,
  body: { team, expect: expectationAt(place) },
  label: `undo ${markAt(board, place)}`,
  whose: describePlace(board, place),
});
