// Provides the search field, the menus and the "Show more" button, whose choices are kept in the address.

import { button, field, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { menu, readChoices } from "../../league/public/member-filter.js";

/** @typedef {TournamentPageContext["choose"]} Choose */

/**
 * Removes case and accents. It also splits Korean syllables into letters, so that a half-typed one matches.
 * @param {string} text
 */
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export const searchText = () => (readChoices().get("name") ?? "").trim();

/** Returns the test that a name must pass. It has to contain each of the typed words, in any order. */
export function nameSearch() {
  const words = fold(searchText()).split(/\s+/);
  return (/** @type {string} */ name) => words.every((word) => fold(name).includes(word));
}

/** @param {Choose} choose */
export function searchField(choose) {
  /** @param {Event} event */
  const oninput = (event) => choose({ name: /** @type {HTMLInputElement} */ (event.currentTarget).value, shown: "" });
  const value = readChoices().get("name") ?? "";
  // Each page gets a new field, so that text which was typed on one is not left standing on the next.
  const input = h("input", { type: "search", autocomplete: "off", value, oninput, "data-key": pageKey() });
  return field(t("results.find_bowler"), input);
}

const pageKey = () => location.hash.split("?")[0];

/**
 * Draws a menu, unless there is nothing to choose between.
 * @type {(label: string, options: string[][], value: string | number, choose: (value: string) => void) => Child}
 */
export function choiceField(label, options, value, choose) {
  if (options.length < 2) return null;
  const control = menu(options, String(value), choose);
  control.dataset.key = `${pageKey()} ${label}`;
  return field(label, control);
}

/** @param {Child[]} fields */
export const filterRow = (...fields) => h("div", { class: "member-filter event-filter" }, fields);

/**
 * Returns how many items of a long list to draw, and the button that adds as many again.
 * @type {(total: number, atFirst: number, choose: Choose) => {limit: number, more: Child}}
 */
export function showMore(total, atFirst, choose) {
  const limit = Math.max(atFirst, Number(readChoices().get("shown")) || 0);
  const label = t("results.show_more", { shown: limit, total });
  return { limit, more: total > limit && button(label, () => choose({ shown: `${limit * 2}` }), { class: "more" }) };
}
