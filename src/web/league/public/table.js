// Provides the tables and lists that the public league pages share.

import { h } from "../../dom.js";

/** @param {number | null | undefined} value */
export const numberOrDash = (value) => String(value ?? "–");

/**
 * Draws a night's games side by side. They wrap if there are many.
 * @param {Child[]} games
 */
export const gameRow = (games) =>
  h(
    "span",
    { class: "game-row" },
    games.map((game) => [h("span", {}, game ?? "–"), " "]),
  );

/** @param {(number | null)[]} games */
export const seriesTotal = (games) =>
  games.reduce((sum, game) => (game === null ? sum : (sum ?? 0) + game), /** @type {number | null} */ (null));

/**
 * @template Row
 * @param {string} label
 * @param {(LeagueColumn<Row> | false)[]} columns
 * @param {Row[][]} groups Groups of rows. Each is a `tbody`, so that printing can keep it on one page.
 */
export function table(label, columns, ...groups) {
  const shown = columns.filter((column) => column !== false);
  const headings = shown.map(({ label, short, kind }) =>
    h("th", { scope: "col", class: kind && `is-${kind}` }, short ? h("abbr", { title: label }, short) : label),
  );
  /** @param {Row} row */
  const cells = (row) =>
    shown.map(({ cell, kind }) =>
      h(kind === "name" ? "th" : "td", { scope: kind === "name" && "row", class: kind && `is-${kind}` }, cell(row)),
    );
  /** @param {Row} row */
  const line = (row) => h("tr", {}, cells(row));
  return h(
    "table",
    { "aria-label": label },
    h("thead", {}, h("tr", {}, headings)),
    groups.map((rows) => h("tbody", {}, rows.map(line))),
  );
}

/** @param {Record<string, string | false>} facts */
export const factList = (facts) =>
  h(
    "dl",
    { class: "league-facts" },
    Object.entries(facts).map(([label, value]) => value && h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );
