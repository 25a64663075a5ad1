// Provides the tables and lists that the public league pages share.

import { h } from "../../dom.js";
import { formatNumber } from "../../i18n.js";

/** @param {number | null | undefined} value */
export const numberOrDash = (value) => (value == null ? "–" : formatNumber(value));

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
  function line(row) {
    const content = cells(row);
    // A row is known by the team, member or match that it links to, so it keeps the focus when the order changes.
    const link = content.map((cell) => cell.querySelector("a")).find(Boolean);
    return h("tr", { "data-key": link?.hash }, content);
  }
  return h(
    "table",
    { "aria-label": label, class: shown.some(({ kind }) => kind === "games") && "has-games" },
    h("thead", {}, h("tr", {}, headings)),
    groups.map((rows) => h("tbody", {}, rows.map(line))),
  );
}

/** @param {[label: string, value: string | false][]} facts A fact whose value is false is left out. */
export const factList = (facts) =>
  h(
    "dl",
    { class: "league-facts" },
    facts.map(([label, value]) => value && h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );
