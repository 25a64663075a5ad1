// Who bowls when, with whom, and in whose place.

/** @param {Board} board */
export const inBowlingOrder = (board) => board.bowling_order.map((number) => board.bowlers[number - 1]);

/**
 * A league works an average out, unless the match sets one.
 * @param {Bowler} bowler
 */
export const averageOf = (bowler) => bowler.effective_average ?? bowler.average;

/** @type {(board: Board, bowler: Bowler) => Standing | undefined} */
export const sideOf = (board, bowler) => board.standings.find((side) => side.bowler_numbers.includes(bowler.number));

/** @type {(board: Board, side: Standing) => Bowler[]} */
export const bowlersOfSide = (board, side) => side.bowler_numbers.map((number) => board.bowlers[number - 1]);

/**
 * A starter and their substitutes share a seat.
 * @type {(board: Board, bowler: Bowler) => Bowler[]}
 */
function othersInSeat(board, bowler) {
  const side = sideOf(board, bowler);
  return side
    ? bowlersOfSide(board, side).filter((other) => other !== bowler && other.position === bowler.position)
    : [];
}

/**
 * Whoever else has this bowler's seat in that game.
 * @type {(board: Board, bowler: Bowler, gameNumber: number) => Bowler | undefined}
 */
export const bowlerInSeat = (board, bowler, gameNumber) =>
  othersInSeat(board, bowler).find((other) => other.games[gameNumber - 1].status !== "skipped");

/**
 * Whom a substitute stands in for.
 * @type {(board: Board, bowler: Bowler, gameNumber: number) => Bowler | undefined}
 */
export const replacedBowler = (board, bowler, gameNumber) =>
  othersInSeat(board, bowler).findLast(
    (other) => other.number < bowler.number && other.games[gameNumber - 1].status === "skipped",
  );
