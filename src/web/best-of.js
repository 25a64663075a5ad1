// Tells where a best of is decided, and predicts that for unsent balls, so that it ends at the right ball offline too.

import { shareOf } from "./board.js";
import { averageOf, isShared, linesOf, linesOfSide, rotationOf } from "./lineup.js";
import { rollsIn, tally } from "./tally.js";

/** @param {Board} board */
const gameNumbers = (board) => Array.from({ length: board.game_count }, (_, index) => index + 1);

/**
 * Counts a side's wins up to and including a game. A tie is half a win.
 * @type {(board: Board, side: Standing, lastGame: number) => number}
 */
const winsThrough = ({ standings }, side, lastGame) =>
  side.games_won
    .filter((number) => number <= lastGame)
    .reduce((sum, number) => sum + 1 / standings.filter((each) => each.games_won.includes(number)).length, 0);

/**
 * Returns the last game that the match needs. That is the one that decides a best of, and otherwise its very last.
 * @param {Board} board
 */
export function lastNeededGame(board) {
  /** @param {number} number */
  const decides = (number) => board.standings.some((side) => 2 * winsThrough(board, side, number) > board.game_count);
  return (board.best_of && gameNumbers(board).find(decides)) || board.game_count;
}

/**
 * The server gives a total only once the match has reached its game, which unsent balls may have done since.
 * @type {(board: Board, line: Line, index: number) => number}
 */
function totalOf(board, line, index) {
  const { status, score } = line.games[index];
  const average = averageOf(line);
  const blind = line.vacant ? board.vacancy_score : average === null ? null : average - board.blind_deduction;
  const scratch = status === "absent" && blind !== null ? shareOf(board, Math.max(blind, 0)) : score;
  return line.totals[index] ?? scratch + line.effective_handicap;
}

/** @type {(board: Board, side: Standing, index: number) => boolean} */
function forfeits(board, side, index) {
  const present = linesOfSide(board, side).filter(({ games }) => !["absent", "skipped"].includes(games[index].status));
  return (isShared(board) && present.length ? rotationOf(board, side) : present).length < board.legal_lineup;
}

/**
 * Works out each side's total in every game, and which games it has won.
 * @param {Board} board
 */
function scoreGames(board) {
  for (const side of board.standings) Object.assign(side, { games_won: [], games_forfeited: [] });
  const lines = linesOf(board);
  let isReached = true;
  for (const number of gameNumbers(board)) {
    const index = number - 1;
    const games = lines.map((line) => line.games[index]);
    const isOver = games.every((game) => !game.next);
    const isBegun = games.some((game) => game.status !== "skipped" && (game.total_only || game.frames.length));
    const isStopped = lines.some((line) => line.games[index].status === "skipped" && !sitsOut(line, number));
    isReached ||= isBegun;
    const counts = isReached && (isBegun || !isOver || !isStopped);
    for (const side of board.standings) {
      const taking = linesOfSide(board, side).filter((line) => counts && line.games[index].status !== "skipped");
      side.totals[index] = taking.length ? taking.reduce((sum, line) => sum + totalOf(board, line, index), 0) : null;
      if (counts && forfeits(board, side, index)) side.games_forfeited.push(number);
    }
    const rivals = board.standings.filter((side) => side.totals[index] !== null && !forfeits(board, side, index));
    const best = Math.max(...rivals.map((side) => Number(side.totals[index])));
    for (const side of rivals) if (isOver && side.totals[index] === best) side.games_won.push(number);
    isReached &&= isOver;
  }
}

/** @type {(line: Line, gameNumber: number) => boolean} */
const sitsOut = (line, gameNumber) => line.skipped_games.includes(gameNumber);

/**
 * Brings a best of up to date after one of its games has changed. Games that are no longer needed are stopped, and those
 * that are needed again are reopened.
 * @param {Board} board
 */
export function updateBestOf(board) {
  const neededBefore = lastNeededGame(board);
  for (const line of linesOf(board).filter(({ withdrawn }) => !withdrawn && !board.ended)) {
    line.games.forEach((game, index) => {
      if (index < neededBefore || sitsOut(line, index + 1) || !["skipped", "abandoned"].includes(game.status)) return;
      Object.assign(game, tally(game, rollsIn(game.frames)), { status: "in_progress" });
    });
  }
  scoreGames(board);
  const needed = lastNeededGame(board);
  for (const game of linesOf(board).flatMap(({ games }) => games.slice(needed))) {
    const status = game.frames.length ? "abandoned" : "skipped";
    if (game.next) Object.assign(game, { next: null, status });
  }
  scoreGames(board);

  const isOver = linesOf(board).every(({ games }) => games.every((game) => !game.next));
  const wins = board.standings.map((side) => winsThrough(board, side, needed));
  board.status = isOver ? "complete" : "in_progress";
  board.standings.forEach((side, index) => {
    side.games_won = side.games_won.filter((number) => number <= needed);
    side.wins = wins[index];
    side.winner = isOver && side.wins > 0 && side.wins === Math.max(...wins);
    side.total = side.totals.reduce((/** @type {number} */ sum, pins) => sum + (pins ?? 0), 0);
  });
}
