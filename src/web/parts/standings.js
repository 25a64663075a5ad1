// Draws a match's standings as a card for each side, and describes the result of a game.

import { h } from "../dom.js";
import { formatList, sideName } from "../format.js";
import { t } from "../i18n.js";

/**
 * Returns true for a casual match: it has no league and no teams, and nobody has changed the default points.
 * @param {Board} board
 */
function isOpenPlay({ league_id, bowlers, point_values: values }) {
  const hasDefaultPoints = values.game === 1 && values.series === 1 && values.bowler_game + values.bowler_series === 0;
  return !league_id && hasDefaultPoints && bowlers.every((bowler) => !bowler.team);
}

/** @param {Board} board */
export const hasHeadToHead = ({ standings, point_values: values }) =>
  standings.length === 2 && values.bowler_game + values.bowler_series > 0;

/**
 * Says what a side has earned towards winning the match. Open play counts games won in place of points. It returns ""
 * if the pins alone decide the match.
 * @type {(board: Board, side: Standing) => string}
 */
export function earnedText(board, side) {
  const isSeries = board.game_count > 1;
  const count = side.games_won.length;
  if (isOpenPlay(board)) return isSeries && count > 0 ? t("standings.games_won", { count }) : "";
  const showsPoints = hasHeadToHead(board) || (isSeries && board.point_values.game + board.point_values.series > 0);
  return showsPoints ? t("term.points", { count: side.points }) : "";
}

/** @typedef {{isOffPage?: boolean, style?: string, content?: Child}} CardExtras */

/**
 * @param {Board} board
 * @param {(side: Standing, index: number) => CardExtras} [extrasOf] Lets the wall display place a card and add to it.
 * @returns {Child}
 */
export function standingsCards(board, extrasOf = () => ({})) {
  if (board.standings.length < 2) return null;
  const cards = rankSides(board).map(({ side, rank }, position) => {
    const { isOffPage, style, content } = extrasOf(side, position);
    const games = side.totals.flatMap((total, index) =>
      total === null ? [] : side.games_forfeited.includes(index + 1) ? t("standings.forfeited_pins", { total }) : total,
    );
    const hasForfeit = side.games_forfeited.some((number) => side.totals[number - 1] != null);
    const notes = [
      side.winner && t("standings.winner"),
      earnedText(board, side),
      games.length > 1 && games.join(" + "),
      games.length === 1 && hasForfeit && t("standings.forfeit"),
    ].filter(Boolean);
    const isLeading = board.up ? rank === 1 && side.total > 0 : side.winner;
    const classes = [isLeading && "leading", isOffPage && "off-page"].filter(Boolean);
    return h(
      "li",
      { class: classes.join(" "), style, "data-key": side.bowler_numbers[0] },
      h("span", { class: "rank" }, rank),
      h("strong", { class: "name" }, sideName(board, side)),
      h("strong", { class: "pins" }, side.total),
      notes.length > 0 && h("small", {}, notes.join(" · ")),
      content,
    );
  });
  return h("ol", { class: "standings", "aria-label": t("standings.title") }, cards);
}

/**
 * Ranks the sides by pins, leaving out forfeited games, or by points first once the match is over. The server's `rank`
 * is not used because it counts forfeited pins.
 * @param {Board} board
 */
export function rankSides(board) {
  /** @param {Standing} side */
  const pins = (side) => side.games_forfeited.reduce((sum, number) => sum - (side.totals[number - 1] ?? 0), side.total);
  /** @type {(one: Standing, other: Standing) => number} */
  function compare(one, other) {
    if (one.winner || other.winner) return Number(other.winner) - Number(one.winner);
    return (board.up ? 0 : other.points - one.points) || pins(other) - pins(one);
  }
  const sides = [...board.standings].sort(compare);
  return sides.map((side) => ({ side, rank: sides.findIndex((other) => compare(side, other) === 0) + 1 }));
}

/**
 * Says who won or tied a game. Returns "" until everyone has finished it, or if there is only one side.
 * @type {(board: Board, gameNumber: number) => string}
 */
export function gameResult(board, gameNumber) {
  const index = gameNumber - 1;
  if (board.standings.length < 2 || board.bowlers.some((bowler) => bowler.games[index].next)) return "";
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
