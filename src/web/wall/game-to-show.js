// Chooses which game of a series the wall display shows.

import { lastNeededGame } from "../best-of.js";
import { linesOf, linesOfSide } from "../lineup.js";

/** @param {Game} game */
const hasBalls = (game) => game.frames.length > 0;

/**
 * Returns the number of the game to show. A finished game stays up until the next one has a score.
 * @param {Board} board
 */
export function gameToShow(board) {
  const { up } = board;
  const bowlers = linesOf(board);
  const games = up ? bowlers.map((bowler) => bowler.games[up.game_number - 1]) : [];
  if (up && games.some((game) => hasBalls(game) || game.total_only)) return up.game_number;
  const earlier = bowlers.map((bowler) => bowler.totals.slice(0, up ? up.game_number - 1 : lastNeededGame(board)));
  const lastCounted = Math.max(...earlier.map((totals) => totals.map((total) => total !== null).lastIndexOf(true) + 1));
  return lastCounted || (up?.game_number ?? 1);
}

/**
 * Returns the game to show for one side, which is later than `shownGame` if the side has moved on ahead of the others.
 * @type {(board: Board, side: Standing, shownGame: number) => number}
 */
export function gameOfSide(board, side, shownGame) {
  const reached = side.up?.game_number ?? lastNeededGame(board);
  const begun = linesOfSide(board, side).map(
    (bowler) => bowler.games.slice(0, reached).map(hasBalls).lastIndexOf(true) + 1,
  );
  return Math.max(shownGame, ...begun);
}

/**
 * Returns the board with later games removed from the standings. Otherwise their handicaps and blinds would count
 * before a side had bowled a ball in them.
 * @type {(board: Board, gameNumber: number) => Board}
 */
export function throughGame(board, gameNumber) {
  const sides = board.standings.map((side) => {
    const totals = side.totals.slice(0, gameNumber);
    return { ...side, totals, total: totals.reduce((/** @type {number} */ sum, pins) => sum + (pins ?? 0), 0) };
  });
  return { ...board, standings: sides };
}
