// Saves the balls that were entered behind an undo which a visit's limits forbid. A guest may always correct a frame.

import { ballsIn, hasBalls } from "../board.js";
import { gamesOf } from "../lineup.js";
import { gameIdOf, isUndo, predict, toNotation } from "../predict.js";

/** For these reasons the server refuses an undo, but would take a correction. */
const REASONS = ["cannot_empty_game", "time_is_up", "visit_over", "ended_by_desk"];

/** @param {PendingWrite} write */
export const isForbiddenUndo = (write) => isUndo(write) && REASONS.includes(write.problem?.reason ?? "");

/** @param {NewWrite} write */
const frameOf = (write) => (write.replaces ?? write.body.expect)?.frame ?? 0;

/** @type {(one: NewWrite, other: NewWrite) => boolean} */
const isSameFrame = (one, other) => gameIdOf(one) === gameIdOf(other) && frameOf(one) === frameOf(other);

/** @type {(board: Board, write: NewWrite) => Game | undefined} */
const gameOf = (board, write) => gamesOf(board).find(({ id }) => id === gameIdOf(write));

/**
 * Returns writes that leave the sheet as the user saw it, as far as that can be done with no undo. A frame that was
 * taken back and entered again becomes one correction. One that was only taken back stays as the server has it.
 * @type {(confirmed: Board, writes: PendingWrite[]) => PendingWrite[]}
 */
export function asCorrections(confirmed, writes) {
  const wanted = predict(confirmed, writes);
  return writes.flatMap((write) => {
    const frame = frameOf(write);
    const [before, after] = [confirmed, wanted].map((board) => gameOf(board, write));
    const inFrame = writes.filter((other) => isSameFrame(write, other));
    if (!before?.frames[frame - 1] || !after || !inFrame.some(isUndo)) return write;
    const rolls = ballsIn(after, frame);
    if (write !== inFrame[0] || !rolls.length || hasBalls(before, frame, rolls)) return [];
    return {
      ...write,
      path: `/games/${before.id}/frames/${frame}`,
      body: { rolls },
      label: toNotation(after.frames[frame - 1].rolls),
      replaces: { game_id: before.id, frame, balls: ballsIn(before, frame) },
    };
  });
}
