// Draws the scores of one pairing of teams, whether live or final.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { seriesTotal } from "../../parts/score-grid.js";
import { pointsText, teamName } from "../format.js";
import { gameRow, numberOrDash } from "./table.js";

/**
 * The count is rounded up, because half a point is singular.
 * @param {number} points
 */
const pointsWon = (points) => [
  pointsText(points),
  h("small", {}, " ", t("public.points_unit", { count: Math.ceil(points) })),
];

/**
 * Draws a side's game totals, with the games that it won in bold.
 * @param {PairingSide} side
 */
export const sideGames = ({ totals, games_won, games_forfeited }) =>
  gameRow(
    totals.map((total, index) => {
      if (total !== null && games_forfeited?.includes(index + 1)) return t("public.forfeit");
      return games_won?.includes(index + 1) ? h("b", {}, total) : total;
    }),
  );

/**
 * Returns a side's total pins, leaving out forfeited games as `sideGames` does.
 * @param {PairingSide} side
 */
export const sidePins = ({ totals, games_forfeited }) =>
  numberOrDash(seriesTotal(totals.filter((_, index) => !games_forfeited?.includes(index + 1))));

/** @type {(league: League, side: PairingSide) => HTMLElement} */
function sideLine(league, side) {
  const { team_number, points } = side;
  const hasScores = side.totals.some((total) => total !== null);
  return h(
    "div",
    { class: "pairing-side" },
    h("strong", {}, teamName(league, team_number)),
    h("b", {}, points !== null && (points > 0 || hasScores) && pointsWon(points)),
    hasScores && [sideGames(side), h("span", {}, sidePins(side))],
  );
}

/**
 * Draws a pairing as a tile, which links to the live scores once the match exists.
 * @type {(league: League, pairing: {matchId: string | null, place: string, state: Child, sides: PairingSide[]}) => HTMLElement}
 */
export function pairingTile(league, { matchId, place, state, sides }) {
  const content = [
    h("div", { class: "pairing-top" }, h("span", {}, place), h("span", {}, state, matchId && " ›")),
    sides.map((side) => sideLine(league, side)),
    sides.length === 1 && h("small", {}, t("league.bye")),
  ];
  const link = matchId && { href: `#/matches/${matchId}/watch` };
  return h("li", { "data-key": matchId }, h(link ? "a" : "div", { class: "pairing", ...link }, content));
}
