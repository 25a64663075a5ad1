// Builds a table from a description of its columns. Each view styles its own tables.

import { h } from "../dom.js";

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} label
 * @property {string} [short] An abbreviation that heads the column in place of the label.
 * @property {string} [href] Where the column's heading leads.
 * @property {(row: Row) => Child} cell
 * @property {"name" | "minor" | "games" | "text"} [kind] A `name` column heads its row. A `minor` column is hidden on
 *   phones, and a `text` column holds words rather than numbers.
 */

/** @typedef {{text: Child, kind: string}} Divider A row of text across the table, such as a cut line. */

/**
 * @template Row
 * @param {string} label
 * @param {(Column<Row> | false)[]} columns
 * @param {(Row[] | Divider)[]} groups Groups of rows. Each is a `tbody`, so that printing can keep it on one page.
 */
export function table(label, columns, ...groups) {
  const shown = columns.filter((column) => column !== false);
  const headings = shown.map(({ label, short, href, kind }) => {
    const text = short ? h("abbr", { title: label }, short) : label;
    return h("th", { scope: "col", class: kind && `is-${kind}` }, href ? h("a", { href }, text) : text);
  });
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
  /** @param {Divider} divider */
  const dividerGroup = ({ text, kind }) =>
    h(
      "tbody",
      { class: `divider is-${kind}`, "data-key": kind },
      h("tr", {}, h("td", { colspan: shown.length }, h("span", {}, text))),
    );
  return h(
    "table",
    { "aria-label": label, class: shown.some(({ kind }) => kind === "games") && "has-games" },
    h("thead", {}, h("tr", {}, headings)),
    groups.map((group) => (Array.isArray(group) ? h("tbody", {}, group.map(line)) : dividerGroup(group))),
  );
}
