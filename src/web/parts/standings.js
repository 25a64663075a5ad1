// Draws a match's standings as a card for each side, and describes the result of a game.

import { lastNeededGame } from "../best-of.js";
import { h } from "../dom.js";
import { formatList, sideName } from "../format.js";
import { formatNumber, t } from "../i18n.js";
import { isContest, isShared, linesOf, ownerPath } from "../lineup.js";

/**
 * Returns true for a casual match: it has no owner and no teams, and nobody has changed the default points.
 * @param {Board} board
 */
function isOpenPlay(board) {
  const { bowlers, point_values: values } = board;
  const hasDefaultPoints = values.game === 1 && values.series === 1 && values.bowler_game + values.bowler_series === 0;
  return !ownerPath(board) && hasDefaultPoints && bowlers.every((bowler) => !bowler.team);
}

/** @param {Board} board */
export const hasHeadToHead = (board) =>
  board.standings.length === 2 &&
  !isShared(board) &&
  board.point_values.bowler_game + board.point_values.bowler_series > 0;

/**
 * Says what a side has earned towards winning the match. Open play counts games won in place of points. It returns ""
 * if the pins alone decide the match.
 * @type {(board: Board, side: Standing) => string}
 */
export function earnedText(board, side) {
  if (board.best_of) return t("standings.games_won", { count: side.wins ?? 0 });
  const isSeries = board.game_count > 1;
  const count = side.games_won.length;
  if (isOpenPlay(board)) return isSeries && count > 0 ? t("standings.games_won", { count }) : "";
  const showsPoints = hasHeadToHead(board) || (isSeries && board.point_values.game + board.point_values.series > 0);
  return showsPoints ? t("term.points", { count: side.points }) : "";
}

/**
 * The pins of a best of do not add up to anything, so only the games that have a winner are listed.
 * @type {(board: Board, side: Standing) => (number | null)[]}
 */
function shownTotals(board, side) {
  if (!board.best_of) return side.totals;
  const decided = board.standings.flatMap(({ games_won }) => games_won);
  return side.totals
    .slice(0, lastNeededGame(board))
    .map((total, index) => (decided.includes(index + 1) ? total : null));
}

/** @typedef {{isOffPage?: boolean, style?: string, content?: Child}} CardExtras */

/**
 * @param {Board} board
 * @param {(side: Standing, index: number) => CardExtras} [extrasOf] Lets the wall display place a card and add to it.
 * @returns {Child}
 */
export function standingsCards(board, extrasOf = () => ({})) {
  if (board.standings.length < 2) return null;
  const isTie = board.standings.filter((side) => side.winner).length > 1;
  // Open play shows no points, so this is what explains a tie between sides that won different numbers of games.
  const hasMostPins = (/** @type {Standing} */ side) =>
    isOpenPlay(board) && !board.best_of && board.standings.every((other) => other === side || other.total < side.total);
  const cards = rankSides(board).map(({ side, rank }, position) => {
    const { isOffPage, style, content } = extrasOf(side, position);
    const games = shownTotals(board, side).flatMap((total, index) =>
      total === null ? [] : side.games_forfeited.includes(index + 1) ? t("standings.forfeited_pins", { total }) : total,
    );
    const hasForfeit = side.games_forfeited.some((number) => side.totals[number - 1] != null);
    const notes = [
      rank && side.winner && t(isTie ? "standings.shared_win" : "standings.winner"),
      earnedText(board, side),
      isTie && side.winner && hasMostPins(side) && t("standings.most_pins"),
      board.best_of ? games.join(", ") : games.length > 1 && games.join(" + "),
      games.length === 1 && hasForfeit && t("standings.forfeit"),
    ].filter(Boolean);
    const isLeading = rank && (board.up ? rank === 1 && (side.wins ?? side.total) > 0 : side.winner);
    const classes = [isLeading && "leading", isOffPage && "off-page"].filter(Boolean);
    return h(
      "li",
      { class: classes.join(" "), style, "data-key": side.bowler_numbers[0] },
      h("span", { class: "rank" }, rank),
      h("strong", { class: "name" }, sideName(board, side)),
      h("strong", { class: "pins" }, side.wins === undefined ? side.total : formatNumber(side.wins)),
      notes.length > 0 && h("small", {}, notes.join(" · ")),
      content,
    );
  });
  return h("ol", { class: "standings", "aria-label": t("standings.title") }, cards);
}

/**
 * Ranks the sides by pins, leaving out forfeited games, or by points first once the match is over. The server's `rank`
 * is not used because it counts forfeited pins. A best of goes by wins alone. Sides that do not bowl against each other
 * have no rank.
 * @param {Board} board
 */
export function rankSides(board) {
  if (!isContest(board)) {
    const inLineupOrder = [...board.standings].sort((one, other) => one.bowler_numbers[0] - other.bowler_numbers[0]);
    return inLineupOrder.map((side) => ({ side, rank: null }));
  }
  /** @param {Standing} side */
  const pins = (side) => side.games_forfeited.reduce((sum, number) => sum - (side.totals[number - 1] ?? 0), side.total);
  /** @type {(one: Standing, other: Standing) => number} */
  function compare(one, other) {
    if (board.best_of) return (other.wins ?? 0) - (one.wins ?? 0);
    if (one.winner || other.winner) return Number(other.winner) - Number(one.winner);
    return (board.up ? 0 : other.points - one.points) || pins(other) - pins(one);
  }
  // The server orders by pins, which would make level sides in a best of swap places with every ball.
  const sides = [...board.standings].sort(
    (one, other) => compare(one, other) || (board.best_of ? one.bowler_numbers[0] - other.bowler_numbers[0] : 0),
  );
  return sides.map((side) => ({ side, rank: sides.findIndex((other) => compare(side, other) === 0) + 1 }));
}

/**
 * Says who won or tied a game. Returns "" until everyone has finished it, or if there is nobody to beat.
 * @type {(board: Board, gameNumber: number) => string}
 */
export function gameResult(board, gameNumber) {
  const index = gameNumber - 1;
  if (!isContest(board) || linesOf(board).some((line) => line.games[index].next)) return "";
  if (gameNumber > lastNeededGame(board)) return "";
  /** @param {Standing[]} sides */
  const namesOf = (sides) => formatList(sides.map((side) => sideName(board, side, gameNumber)));
  const game = board.game_count > 1 ? t("standings.game_number", { number: gameNumber }) : t("standings.only_game");
  const winners = board.standings.filter((side) => side.games_won.includes(gameNumber));
  const forfeiting = board.standings.filter((side) => side.games_forfeited.includes(gameNumber));
  if (!winners.length) return forfeiting.length ? t("standings.nobody_won", { game, names: namesOf(forfeiting) }) : "";

  const values = { game, names: namesOf(winners), pins: winners[0].totals[index] ?? 0 };
  const beaten = board.standings
    .filter((side) => !winners.includes(side) && !forfeiting.includes(side))
    .flatMap((side) => side.totals[index] ?? []);
  if (winners.length > 1) return t("standings.tied", values);
  if (beaten.length) return t("standings.won", { ...values, beaten: Math.max(...beaten) });
  return t(forfeiting.length ? "standings.won_by_forfeit" : "standings.won_unopposed", values);
}
