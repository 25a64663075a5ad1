// One pairing's scores, whether live or final.

import { h } from "../../dom.js";
import { pointsText, teamName } from "../words.js";
import { figure, gameRow, series } from "./table.js";

/**
 * The sides as far as a result knows them.
 * @type {(teamNumbers: number[], result?: WeekResult) => PairingSide[]}
 */
export const sidesOf = (teamNumbers, result) =>
  teamNumbers.map((team_number) => {
    const index = result?.team_numbers.indexOf(team_number) ?? -1;
    return { team_number, totals: result?.totals[index] ?? [], points: result?.points[index] ?? null };
  });

/** @type {(results: WeekResult[], teamNumber: number) => WeekResult | undefined} */
export const resultOf = (results, teamNumber) => results.find((result) => result.team_numbers.includes(teamNumber));

/** @type {(league: League, side: PairingSide) => HTMLElement} */
function sideLine(league, { team_number, totals, points, games_won, games_forfeited }) {
  const pins = series(totals);
  const games = totals.map((total, index) => {
    if (total !== null && games_forfeited?.includes(index + 1)) return "forfeit";
    return games_won?.includes(index + 1) ? h("b", {}, total) : total;
  });
  return h(
    "div",
    { class: "pairing-side" },
    h("strong", {}, teamName(league, team_number)),
    h("b", {}, points !== null && [pointsText(points), h("small", {}, points > 0 && points <= 1 ? " pt" : " pts")]),
    pins !== null && [gameRow(games), h("span", {}, !games.includes("forfeit") && figure(pins))],
  );
}

/**
 * It leads to the match's watching view, once there is a match.
 * @type {(league: League, pairing: {matchId: string | null, place: string, state: Child, sides: PairingSide[]}) => HTMLElement}
 */
export function pairingTile(league, { matchId, place, state, sides }) {
  const content = [
    h("div", { class: "pairing-top" }, h("span", {}, place), h("span", {}, state, matchId && " ›")),
    sides.map((side) => sideLine(league, side)),
    sides.length === 1 && h("small", {}, "Bye"),
  ];
  const link = matchId && { href: `#/matches/${matchId}/watch` };
  return h("li", {}, h(link ? "a" : "div", { class: "pairing", ...link }, content));
}
