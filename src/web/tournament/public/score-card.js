// Draws one score card, on which bowlers write their games.

import { h } from "../../dom.js";
import { formatNumber, t } from "../../i18n.js";
import { chunks } from "./draws.js";

/** More games than this would leave boxes too narrow to write in, so they go in a second table. */
const MAX_GAMES_IN_A_ROW = 6;
/** With more games than this in a row, the names must give up some of their width. */
const MAX_ROOMY_GAMES = 3;

/**
 * One table of a card. The lines of a team are added up, and those of singles are not.
 * @typedef {{title: string, lines: CardLine[], isTeam: boolean}} CardBlock
 */

/** @type {(header: HTMLElement, title: string, blocks: CardBlock[], signers: string[]) => HTMLElement} */
export function scoreCard(header, title, blocks, signers) {
  const numbers = blocks[0].lines[0].scores.map((_, index) => index + 1);
  const rows = chunks(numbers, Math.ceil(numbers.length / Math.ceil(numbers.length / MAX_GAMES_IN_A_ROW)));
  // On a phone a table scrolls sideways, which a keyboard can do only to an element that takes the focus.
  const grids = blocks.map((block) =>
    rows.map((games) => h("div", { class: "blank-grid", tabindex: 0 }, scoreGrid(block, games, rows.length > 1))),
  );
  const signatures = signers.map((signer) => h("span", {}, signer));
  return h(
    "section",
    { class: "score-card blank-team" },
    header,
    h("h2", {}, title),
    grids,
    h("div", { class: "signatures" }, signatures),
  );
}

/** @type {(block: CardBlock, games: number[], isPart: boolean) => HTMLElement} */
function scoreGrid({ title, lines, isTeam }, games, isPart) {
  const hasHandicap = lines[0].handicap !== null;
  const hasAverage = !lines[0].isShared;
  const figures = [hasAverage && t("public.average_short"), hasHandicap && t("public.handicap_short")].filter(Boolean);
  const addsHandicap = hasHandicap && !isTeam;
  const boxes = [
    ...games.map((number) => t("term.game_number", { number })),
    ...(games.length > 1 ? [t(isPart ? "public.subtotal" : "league.series")] : []),
    ...(addsHandicap ? [t("results.with_handicap_short")] : []),
  ];
  /** @type {(values?: (number | null)[]) => Child} */
  const boxCells = (values = []) => boxes.map((_, index) => h("td", {}, values[index]));
  /** @param {CardLine} line */
  const bowlerRow = ({ name, average, handicap, scores }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row", class: "is-name" }, name),
      hasAverage && h("td", {}, average !== null && formatNumber(average)),
      hasHandicap && h("td", {}, handicap),
      boxCells(games.map((game) => scores[game - 1])),
    );
  /** @type {(label: string, values?: number[]) => HTMLElement} */
  const totalRow = (label, values) =>
    h("tr", {}, h("th", { scope: "row", colspan: figures.length + 1 }, label), boxCells(values));
  const teamHandicap = lines.reduce((sum, line) => sum + (line.handicap ?? 0), 0);
  const headings = [
    h("th", { scope: "col", class: "is-name" }, title),
    figures.map((label) => h("th", { scope: "col", class: "is-figure" }, label)),
    boxes.map((label) => h("th", { scope: "col" }, label)),
  ];
  return h(
    "table",
    { "aria-label": title, class: games.length > MAX_ROOMY_GAMES ? "ruled is-crowded" : "ruled" },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, lines.map(bowlerRow)),
    isTeam &&
      h(
        "tfoot",
        {},
        hasHandicap && [
          totalRow(t("league.scratch")),
          totalRow(t("term.handicap"), Array(games.length).fill(teamHandicap)),
        ],
        totalRow(t("term.total")),
      ),
  );
}
