// Makes the parcels for a ball and for an undo. Each names its place, so that one sent late cannot land elsewhere.

import { gameAt, rackOf, rollOf } from "./predict.js";

/** @type {(place: Place) => Expect} */
const expected = ({ game_id, frame, ball }) => ({ game_id, frame, ball });

/** @type {(board: Board, place: Place) => string} */
export function whose(board, { bowler_number, game_number, frame, ball }) {
  const game = board.game_count > 1 ? `game ${game_number}, ` : "";
  return `${board.bowlers[bowler_number - 1].name}, ${game}frame ${frame}, ball ${ball}`;
}

/** @type {(board: Board, place: Place) => string | undefined} */
export const markAt = (board, place) => gameAt(board, place).frames[place.frame - 1]?.rolls[place.ball - 1]?.mark;

/** @type {(path: string, board: Board, place: Place, ball: Ball) => Draft} */
export function ballParcel(path, board, place, ball) {
  // With its bowler named, a ball is still good after play has moved on among the others.
  const who = path.startsWith("/matches") ? { bowler_number: place.bowler_number } : {};
  return {
    board: path,
    path: `${path}/rolls`,
    body: { ...ball, ...who, expect: expected(place) },
    label: rollOf(board.rules, rackOf(gameAt(board, place)), ball).mark,
    whose: whose(board, place),
  };
}

/** @type {(path: string, board: Board, place: Place, team?: string) => Draft} */
export const undoParcel = (path, board, place, team) => ({
  board: path,
  path: `${path}/undo`,
  body: { team, expect: expected(place) },
  label: `undo ${markAt(board, place)}`,
  whose: whose(board, place),
});
