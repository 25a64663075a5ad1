// Draws one team's table on a blank recap.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { memberName, shortDate, teamName } from "../format.js";
import { hasBowlerPoints, hasHandicaps } from "../season.js";

const SUBSTITUTE_ROWS = 2;
/** With more boxes than this in a row, the names must give up some of their width. */
const MAX_ROOMY_BOXES = 5;

/** @type {(league: League, team: BlankTeam, games: number[]) => HTMLElement} */
export function scoreGrid(league, { teamNumber, lines }, games) {
  const withHandicap = hasHandicaps(league);
  const figureHeadings = [
    t("public.average_short"),
    t("public.blind"),
    ...(withHandicap ? [t("public.handicap_short")] : []),
  ];
  const boxHeadings = [
    ...games.map((number) => t("term.game_number", { number })),
    t(games.includes(league.game_count) ? "league.series" : "public.subtotal"),
    ...(hasBowlerPoints(league) ? [t("public.points_short")] : []),
  ];
  /** @type {(headings: string[], values?: (number | null | undefined)[]) => Child} */
  const cells = (headings, values = []) => headings.map((_, index) => h("td", {}, values[index]));

  /** @param {BlankLine} line */
  function bowlerRow({ position, member_number, average, blind, handicap, bowled_on, scores }) {
    const name = member_number ? memberName(league, member_number) : t("term.vacant");
    const early = bowled_on && h("small", {}, t("public.pre_bowled_on", { date: shortDate(bowled_on) }));
    const own = member_number ? scores : Array(league.game_count).fill(league.vacancy_score);
    return h(
      "tr",
      {},
      h("th", { scope: "row", class: "is-name" }, `${position}. ${name}`, early),
      // Without an average, the handicap comes from that night's games, so its box stays empty.
      cells(figureHeadings, [average, blind, average === null ? null : handicap]),
      cells(
        boxHeadings,
        games.map((game) => own?.[game - 1]),
      ),
    );
  }
  const substituteRow = () =>
    h(
      "tr",
      {},
      h("th", { scope: "row", class: "is-name" }, h("small", {}, t("league.substitute"))),
      cells(figureHeadings),
      cells(boxHeadings),
    );
  /** @param {string} label */
  const totalRow = (label) =>
    h("tr", {}, h("th", { scope: "row", colspan: figureHeadings.length + 1 }, label), cells(boxHeadings));
  const totals = [
    ...(withHandicap ? [t("league.scratch"), t("term.handicap")] : []),
    t("term.total"),
    t("public.points_won"),
  ];
  const name = teamName(league, teamNumber);
  const headings = [
    h("th", { scope: "col", class: "is-name" }, `${teamNumber}. ${name}`),
    figureHeadings.map((label) => h("th", { scope: "col", class: "is-figure" }, label)),
    boxHeadings.map((label) => h("th", { scope: "col" }, label)),
  ];
  return h(
    "table",
    { "aria-label": name, class: boxHeadings.length > MAX_ROOMY_BOXES ? "ruled is-crowded" : "ruled" },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, lines.map(bowlerRow), Array.from({ length: SUBSTITUTE_ROWS }, substituteRow)),
    h("tfoot", {}, totals.map(totalRow)),
  );
}
