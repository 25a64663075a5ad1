// A card for each side.

import { h } from "../dom.js";
import { counted, listed, percent } from "../words.js";

/** @type {(board: Board, odds?: SideOdds[]) => Child} */
export function standings(board, odds) {
  const isSeries = board.game_count > 1;
  const cards = board.standings.map((side) => {
    const chances = board.up && odds?.find((other) => other.bowler_numbers[0] === side.bowler_numbers[0]);
    const games = side.totals.filter((total) => total !== null).join(" + ");
    return h(
      "li",
      { class: side.rank === 1 ? "leading" : "" },
      h("span", { class: "rank" }, side.rank),
      h("strong", { class: "name" }, side.name),
      h("strong", { class: "pins" }, side.total),
      isSeries && h("small", {}, `${counted(side.points, "point")} · ${games}`),
      chances &&
        h(
          "div",
          { class: "chances" },
          chance(isSeries ? "Game" : "To win", chances.game),
          isSeries && chance("Series", chances.series),
        ),
    );
  });
  return cards.length > 1 && h("ol", { class: "standings", "aria-label": "Standings" }, cards);
}

/** @type {(label: string, chances: Chances) => HTMLElement} */
const chance = (label, { win }) => bar(label, win, percent(win));

/** @type {(label: string, share: number, figure: string) => HTMLElement} */
export function bar(label, share, figure) {
  const filled = h("i");
  filled.style.width = `${share * 100}%`;
  return h("div", { class: "bar" }, h("span", {}, label), h("span", { class: "track" }, filled), h("b", {}, figure));
}

/**
 * Who won or tied a game. Empty until everyone has finished it, and where there is nobody to beat.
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
const names = (sides) => listed(sides.map((side) => side.name));
