// Shows a match's totals and points as the server calculated them.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { pointsText } from "../format.js";
import { sum } from "./totals.js";

/** @param {(number | null)[]} totals */
export const seriesText = (totals) =>
  totals.length > 1 ? `${totals.map((total) => total ?? "…").join(" + ")} = ${sum(totals)}` : `${totals[0] ?? "…"}`;

/**
 * The count is rounded up, because half a point is singular.
 * @type {(points: number, isFinal?: boolean) => string}
 */
export const pointsWon = (points, isFinal = true) =>
  t(isFinal ? "recap.points_won" : "recap.points_so_far", { points: pointsText(points), count: Math.ceil(points) });

/** @param {number[]} games */
export const forfeitNote = (games) => games.length > 0 && t("recap.forfeits", { games: games.join(", ") });

/** @type {(match: Board, side: Standing) => HTMLElement} */
function sideResult(match, side) {
  const isBegun = side.bowler_numbers.some((number) => {
    const { vacant, games } = match.bowlers[number - 1];
    return !vacant && games.some((game) => !game.next || game.frames.length);
  });
  const isOver = match.status === "complete";
  const notes = [
    side.points_override != null && t("recap.set_by_hand"),
    side.points_unearned && t("league.unearned_points", { points: pointsText(side.points_unearned) }),
    forfeitNote(side.games_forfeited),
  ].filter(Boolean);
  const points = isOver || side.points ? pointsWon(side.points, isOver) : "";
  return h(
    "li",
    {},
    h("strong", {}, side.name),
    h("b", {}, points),
    h("span", {}, isBegun || isOver ? [seriesText(side.totals), ...notes].join(" · ") : t("recap.not_entered")),
  );
}

/** @param {Board} match */
export const matchResult = (match) =>
  h(
    "ul",
    { class: "recap-sides" },
    [...match.standings]
      .sort((one, other) => one.bowler_numbers[0] - other.bowler_numbers[0])
      .map((side) => sideResult(match, side)),
  );
