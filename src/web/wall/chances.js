// Fetches each side's chance of having the most pins, and draws it as bars.

import { request } from "../api.js";
import { h } from "../dom.js";
import { formatPercent } from "../format.js";
import { t } from "../i18n.js";
import { averageOf, isContest, linesOf } from "../lineup.js";
import { percentBar } from "../parts/percent-bar.js";
import { hasHeadToHead } from "../parts/standings.js";
import { mayHandicapsChange, pinRange, rivalRanges } from "./pin-range.js";

/** A smaller chance of a tie is hidden to save space, unless the side can tie but cannot win. */
const MIN_TIE_CHANCE_SHOWN = 0.005;

/**
 * Keeps the chance of something that may still go either way off 0 and 1. The server's sums round to those when the
 * other outcome is unlikely enough.
 * @param {number} chance
 */
export const unsettled = (chance) => Math.min(Math.max(chance, 0.001), 0.999);

/** @type {(board: Board) => Promise<SideOdds[] | undefined>} */
export async function fetchOdds(board) {
  const { up } = board;
  // The server assumes an average for a bowler who has none, so the odds would be misleading and are not shown.
  const isGuess = linesOf(board).some((line) => averageOf(line) === null && line.games.some((game) => game.next));
  if (!up || isGuess || !isContest(board)) return undefined;
  /** @type {{game_number: number, sides: SideOdds[]}} */
  const odds = await request("GET", `/matches/${board.id}/odds`);
  if (odds.game_number !== up.game_number) return undefined;
  return board.standings.flatMap((side) => {
    const found = oddsOf(odds.sides, side);
    if (!found) return [];
    const game = settledByRules(board, side, [up.game_number - 1], found.game);
    return { ...found, game, series: settledByRules(board, side, [...side.totals.keys()], found.series) };
  });
}

/** @type {(odds: SideOdds[], side: Standing) => SideOdds | undefined} */
const oddsOf = (odds, side) => odds.find((other) => other.bowler_numbers[0] === side.bowler_numbers[0]);

/**
 * Returns chances that are exactly 0 or 1 only if no balls could change the outcome of the games in `indexes`.
 * @type {(board: Board, side: Standing, indexes: number[], chances: Chances) => Chances}
 */
function settledByRules(board, side, indexes, { win, tie }) {
  const ours = pinRange(board, side, indexes);
  if (!ours.isCompeting) return { win: 0, tie: 0 };
  const open = { win: unsettled(win), tie: unsettled(tie) };
  if (mayHandicapsChange(board)) return open;
  const rivals = rivalRanges(board, side, indexes);
  const rivalsNow = Math.max(...rivals.map((rival) => rival.now));
  const rivalsAtBest = Math.max(...rivals.map((rival) => rival.atBest));
  if (ours.now > rivalsAtBest) return { win: 1, tie: 0 };
  if (ours.atBest < rivalsNow) return { win: 0, tie: 0 };
  if (ours.atBest > rivalsNow) return open;
  return { win: 0, tie: ours.now === rivalsAtBest ? 1 : open.tie };
}

/**
 * Draws a side's chances. They are chances of pins, so the labels promise the match only where pins alone decide it.
 * @param {Board} board
 * @param {Standing} side
 * @param {SideOdds[]} odds
 * @param {boolean} isOutdated The bars then keep their space, but are hidden.
 * @returns {Child}
 */
export function chanceBars(board, side, odds, isOutdated) {
  const chances = oddsOf(odds, side);
  if (!chances || !board.up) return null;
  const bars =
    board.game_count > 1
      ? [
          chanceBar(t("chances.game", { number: board.up.game_number }), chances.game),
          // Total pins decide nothing in a best of.
          !board.best_of && chanceBar(t("chances.series"), chances.series),
        ]
      : chanceBar(t(hasHeadToHead(board) ? "chances.only_game" : "chances.match"), chances.game);
  return h("div", { class: isOutdated ? "chances outdated" : "chances" }, bars);
}

/** @type {(label: string, chances: Chances) => HTMLElement} */
function chanceBar(label, { win, tie }) {
  const showsTie = tie >= MIN_TIE_CHANCE_SHOWN || (tie > 0 && win === 0);
  const percents = { win: formatPercent(win), tie: formatPercent(tie) };
  return percentBar(label, win, showsTie ? t("chances.with_tie", percents) : percents.win);
}
