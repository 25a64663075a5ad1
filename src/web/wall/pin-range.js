// Works out the fewest and the most pins that a side can still finish with, which tells what is already settled.

import { perfectScore } from "../board.js";
import { averageOf, linesOfSide } from "../lineup.js";

/** @typedef {{isCompeting: boolean, now: number, atBest: number}} PinRange */

/**
 * Returns a side's pins with handicap over the games in `indexes`: now, and if everyone strikes out. Forfeited games are
 * left out.
 * @param {Board} board
 * @param {Standing} side
 * @param {number[]} indexes
 * @param {Bowler} [except] This bowler is taken to add nothing more.
 * @returns {PinRange}
 */
export function pinRange(board, side, indexes, except) {
  const range = { isCompeting: false, now: 0, atBest: 0 };
  for (const index of indexes.filter((each) => !side.games_forfeited.includes(each + 1))) {
    for (const bowler of linesOfSide(board, side)) {
      const game = bowler.games[index];
      if (game.status === "skipped") continue;
      const total = bowler.totals[index];
      const toCome = game.next && bowler.number !== except?.number ? game.max_score - game.score : 0;
      range.isCompeting = true;
      // A game that the match has not reached has no total. It may yet be forfeited, so none of its pins are certain.
      range.now += total ?? 0;
      range.atBest += total === null ? perfectScore(board) + bowler.effective_handicap : total + toCome;
    }
  }
  return range;
}

/** @type {(board: Board, side: Standing, indexes: number[]) => PinRange[]} */
export const rivalRanges = (board, side, indexes) =>
  board.standings
    .filter((other) => other !== side)
    .map((other) => pinRange(board, other, indexes))
    .filter((range) => range.isCompeting);

/**
 * Returns true if a league member may be setting their average tonight. Their handicap then changes with each game that
 * they finish, so no lead is settled.
 * @param {Board} board
 */
export function mayHandicapsChange(board) {
  if (!board.league_id || !board.handicap_formula) return false;
  return board.bowlers.some((bowler) => {
    if (bowler.handicap !== null || bowler.average !== null || !bowler.games.some((game) => game.next)) return false;
    const scores = bowler.games.filter((game) => game.status === "complete").map((game) => game.score);
    const tonight = scores.length ? Math.floor(scores.reduce((sum, score) => sum + score) / scores.length) : null;
    return averageOf(bowler) === tonight;
  });
}
