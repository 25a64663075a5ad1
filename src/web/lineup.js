// Answers questions about a match's lineup. A side is a team, or a bowler who competes alone. A seat is one position in
// a side's lineup.

export const MAX_GAMES = 12;

/** @param {Board} board */
export const inBowlingOrder = (board) => board.bowling_order.map((number) => board.bowlers[number - 1]);

/**
 * Returns the average in use. A league calculates `effective_average` unless the match overrides it.
 * @param {Bowler} bowler
 */
export const averageOf = (bowler) => bowler.effective_average ?? bowler.average;

/** @type {(board: Board, bowler: Bowler) => Standing | undefined} */
export const sideOf = (board, bowler) => board.standings.find((side) => side.bowler_numbers.includes(bowler.number));

/** @type {(board: Board, side: Standing) => Bowler[]} */
export const bowlersOfSide = (board, side) => side.bowler_numbers.map((number) => board.bowlers[number - 1]);

/**
 * Returns the others who share this bowler's seat, as a starter and their substitutes do.
 * @type {(board: Board, bowler: Bowler) => Bowler[]}
 */
function othersInSeat(board, bowler) {
  const side = sideOf(board, bowler);
  return side
    ? bowlersOfSide(board, side).filter((other) => other !== bowler && other.position === bowler.position)
    : [];
}

/**
 * Returns the other bowler who has this bowler's seat in the given game, if any.
 * @type {(board: Board, bowler: Bowler, gameNumber: number) => Bowler | undefined}
 */
export const bowlerInSeat = (board, bowler, gameNumber) =>
  othersInSeat(board, bowler).find((other) => other.games[gameNumber - 1].status !== "skipped");

/**
 * Returns the bowler whom this substitute replaces in the given game, if any.
 * @type {(board: Board, bowler: Bowler, gameNumber: number) => Bowler | undefined}
 */
export const replacedBowler = (board, bowler, gameNumber) =>
  othersInSeat(board, bowler)
    .reverse()
    .find((other) => other.number < bowler.number && other.games[gameNumber - 1].status === "skipped");
