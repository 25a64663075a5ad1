// Shows a match's totals and points as the server calculated them.

import { h } from "../../dom.js";
import { pointsText } from "../format.js";
import { sum } from "./totals.js";

/** @param {(number | null)[]} totals */
export const seriesText = (totals) =>
  totals.length > 1 ? `${totals.map((total) => total ?? "…").join(" + ")} = ${sum(totals)}` : `${totals[0] ?? "…"}`;

/** @param {number} points */
export const pointsWon = (points) => `${pointsText(points)} point${points > 0 && points <= 1 ? "" : "s"}`;

/** @param {number[]} games */
export const forfeitNote = (games) => games.length > 0 && `forfeits game ${games.join(", ")}`;

/** @type {(match: Board, side: Standing) => HTMLElement} */
function sideResult(match, side) {
  const isBegun = side.bowler_numbers.some((number) => {
    const { vacant, games } = match.bowlers[number - 1];
    return !vacant && games.some((game) => !game.next || game.frames.length);
  });
  const isOver = match.status === "complete";
  const notes = [
    side.points_override != null && "set by hand",
    side.points_unearned && `${pointsText(side.points_unearned)} unearned`,
    forfeitNote(side.games_forfeited),
  ].filter(Boolean);
  const points = isOver || side.points ? pointsWon(side.points) + (isOver ? "" : " so far") : "";
  return h(
    "li",
    {},
    h("strong", {}, side.name),
    h("b", {}, points),
    h("span", {}, isBegun || isOver ? [seriesText(side.totals), ...notes].join(" · ") : "Not entered yet"),
  );
}

/** @param {Board} match */
export const matchResult = (match) =>
  h(
    "ul",
    { class: "recap-sides" },
    match.standings
      .toSorted((one, other) => one.bowler_numbers[0] - other.bowler_numbers[0])
      .map((side) => sideResult(match, side)),
  );
