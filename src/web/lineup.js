// Answers questions about a match's lineup. A side is a team, or a bowler who competes alone. A seat is one position in
// a side's lineup. A line is one row of the score sheet, and has the games: a bowler, or a whole Baker or Scotch side.

export const MAX_GAMES = 12;

/**
 * Returns the path of the league or tournament that a match or a game is in, or null. That owner decides the match's
 * name, settings and bowlers.
 * @type {(item: {league_id?: string | null, tournament_id?: string | null}) => string | null}
 */
export const ownerPath = ({ league_id, tournament_id }) =>
  league_id ? `/leagues/${league_id}` : tournament_id ? `/tournaments/${tournament_id}` : null;

/**
 * Returns true if the sides bowl against each other. Entries that only share a tournament's lanes have no winner.
 * @param {Board} board
 */
export const isContest = (board) => board.standings.length > 1 && (!board.tournament_id || Boolean(board.head_to_head));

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
 * Returns true if each side bowls one game together. A board cached by an earlier release has no `format`.
 * @param {{format?: Board["format"]}} board
 */
export const isShared = ({ format }) => format === "baker" || format === "scotch_doubles";

/**
 * Lists those of a Baker or Scotch side who take turns now, starting with the lead-off.
 * @type {(board: Board, side: Standing) => Bowler[]}
 */
export const rotationOf = (board, side) =>
  bowlersOfSide(board, side)
    .filter((bowler) => !bowler.bench)
    .sort((one, other) => one.position - other.position);

/**
 * Returns whose turn it is to throw for a Baker or Scotch side in this frame, after so many balls of the game.
 * @type {(board: Board, side: Standing, frame: number, ballsBefore: number) => Bowler}
 */
export function byTurn(board, side, frame, ballsBefore) {
  const rotation = rotationOf(board, side);
  return rotation[(board.format === "baker" ? frame - 1 : ballsBefore) % rotation.length];
}

/**
 * A Baker or Scotch side's one line has its first bowler's number, and the side's own `games` and `totals` arrays. It has
 * an average only if everyone who takes turns has one.
 * @type {(board: Board, side: Standing) => Line[]}
 */
export function linesOfSide(board, side) {
  const bowlers = bowlersOfSide(board, side);
  if (!isShared(board)) return bowlers;
  const { name, games = [], totals, handicap = 0 } = side;
  const averages = rotationOf(board, side).map(averageOf);
  const sum = averages.reduce((/** @type {number} */ total, each) => total + (each ?? 0), 0);
  const average = averages.includes(null) ? null : Math.floor(sum / averages.length);
  const figures = { average, effective_average: average, effective_handicap: handicap };
  return [{ ...bowlers[0], ...figures, name, games, totals, guest: false, bumpers: false }];
}

/** @type {(board: Board) => Line[]} */
export const linesOf = (board) =>
  isShared(board)
    ? board.standings.flatMap((side) => linesOfSide(board, side)).sort((one, other) => one.number - other.number)
    : board.bowlers;

/** @param {Board} board */
export const linesInOrder = (board) =>
  [...linesOf(board)].sort(
    (one, other) => board.bowling_order.indexOf(one.number) - board.bowling_order.indexOf(other.number),
  );

/**
 * Returns the side whose games this bowler shares, in a Baker or Scotch match.
 * @type {(board: Board, bowlerNumber: number) => Standing | undefined}
 */
export const sharedSide = (board, bowlerNumber) =>
  board.standings.find((side) => isShared(board) && side.bowler_numbers.includes(bowlerNumber));

/**
 * Returns the line on which this bowler's balls are written.
 * @type {(board: Board, bowlerNumber: number) => Line}
 */
export function lineOf(board, bowlerNumber) {
  const side = sharedSide(board, bowlerNumber);
  return side ? linesOfSide(board, side)[0] : board.bowlers[bowlerNumber - 1];
}

/** @param {Board} board */
export const gamesOf = (board) => linesOf(board).flatMap(({ games }) => games);

/**
 * Returns the others who share this bowler's seat, as a starter and their substitutes do.
 * @type {(board: Board, bowler: Bowler) => Bowler[]}
 */
function othersInSeat(board, bowler) {
  const side = sideOf(board, bowler);
  return side
    ? linesOfSide(board, side).filter((other) => other.number !== bowler.number && other.position === bowler.position)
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
