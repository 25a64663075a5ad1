// Draws a match's standings as a card for each side, and describes the result of a game.

import { h } from "../dom.js";
import { formatList, formatPercent, pluralize } from "../format.js";

/** A smaller chance of a tie is hidden to save space, unless the side can tie but cannot win. */
const MIN_TIE_CHANCE_SHOWN = 0.005;

/** @type {(board: Board, odds?: SideOdds[]) => Child} */
export function standingsCards(board, odds) {
  const { game, series, bowler_game, bowler_series } = board.point_values;
  const isSeries = board.game_count > 1;
  const hasHeadToHead = board.standings.length === 2 && bowler_game + bowler_series > 0;
  const showsPoints = hasHeadToHead || (isSeries && game + series > 0);
  const gameLabel = isSeries ? `Game ${board.up?.game_number}` : hasHeadToHead ? "Game" : "To win";

  const cards = rankSides(board).map(({ side, rank }) => {
    const chances = board.up && odds?.find((other) => other.bowler_numbers[0] === side.bowler_numbers[0]);
    const games = side.totals.flatMap((total, index) =>
      total === null ? [] : side.games_forfeited.includes(index + 1) ? `${total} (forfeit)` : total,
    );
    const notes = [
      side.winner && "Winner",
      showsPoints && pluralize(side.points, "point"),
      games.length > 1 && games.join(" + "),
      games.length === 1 && side.games_forfeited.some((number) => side.totals[number - 1] != null) && "Forfeit",
    ].filter(Boolean);
    return h(
      "li",
      { class: (board.up ? rank === 1 && side.total > 0 : side.winner) && "leading" },
      h("span", { class: "rank" }, rank),
      h("strong", { class: "name" }, side.name),
      h("strong", { class: "pins" }, side.total),
      notes.length > 0 && h("small", {}, notes.join(" · ")),
      chances &&
        h(
          "div",
          { class: "chances" },
          chanceBar(gameLabel, chances.game),
          isSeries && chanceBar("Series", chances.series),
        ),
    );
  });
  return cards.length > 1 && h("ol", { class: "standings", "aria-label": "Standings" }, cards);
}

/**
 * Ranks the sides by pins, leaving out forfeited games, or by points first once the match is over. The server's `rank`
 * is not used because it counts forfeited pins.
 * @param {Board} board
 */
function rankSides(board) {
  /** @param {Standing} side */
  const pins = (side) => side.games_forfeited.reduce((sum, number) => sum - (side.totals[number - 1] ?? 0), side.total);
  /** @type {(one: Standing, other: Standing) => number} */
  function compare(one, other) {
    if (one.winner || other.winner) return Number(other.winner) - Number(one.winner);
    return (board.up ? 0 : other.points - one.points) || pins(other) - pins(one);
  }
  const sides = board.standings.toSorted(compare);
  return sides.map((side) => ({ side, rank: sides.findIndex((other) => compare(side, other) === 0) + 1 }));
}

/** @type {(label: string, chances: Chances) => HTMLElement} */
function chanceBar(label, { win, tie }) {
  const showsTie = tie >= MIN_TIE_CHANCE_SHOWN || (tie > 0 && win === 0);
  return percentBar(label, win, showsTie ? `${formatPercent(win)}, tie ${formatPercent(tie)}` : formatPercent(win));
}

/** @type {(label: string, fraction: number, valueText: string) => HTMLElement} */
export function percentBar(label, fraction, valueText) {
  const filled = h("i");
  filled.style.width = `${fraction * 100}%`;
  return h("div", { class: "bar" }, h("span", {}, label), h("span", { class: "track" }, filled), h("b", {}, valueText));
}

/**
 * Says who won or tied a game. Returns "" until everyone has finished it, or if there is only one side.
 * @type {(board: Board, gameNumber: number) => string}
 */
export function gameResult(board, gameNumber) {
  const index = gameNumber - 1;
  if (board.standings.length < 2 || board.bowlers.some((bowler) => bowler.games[index].next)) return "";
  const game = board.game_count > 1 ? `game ${gameNumber}` : "the game";
  const winners = board.standings.filter((side) => side.games_won.includes(gameNumber));
  const forfeiting = board.standings.filter((side) => side.games_forfeited.includes(gameNumber));
  if (!winners.length) return forfeiting.length ? `Nobody won ${game}: ${names(forfeiting)} forfeited.` : "";

  const pins = winners[0].totals[index];
  const beaten = board.standings
    .filter((side) => !winners.includes(side) && !forfeiting.includes(side))
    .flatMap((side) => side.totals[index] ?? []);
  if (winners.length > 1) return `${names(winners)} tied ${game} at ${pins}.`;
  if (beaten.length) return `${names(winners)} won ${game}, ${pins} to ${Math.max(...beaten)}.`;
  return `${names(winners)} won ${game} ${forfeiting.length ? "by forfeit" : `with ${pins}`}.`;
}

/** @param {Standing[]} sides */
const names = (sides) => formatList(sides.map((side) => side.name));
