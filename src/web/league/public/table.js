// Provides the cells and lists that the public league pages share.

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

/** @param {[label: string, value: string | false][]} facts A fact whose value is false is left out. */
export const factList = (facts) =>
  h(
    "dl",
    { class: "league-facts" },
    facts.map(([label, value]) => value && h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );
