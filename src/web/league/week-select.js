// Provides the select with which a secretary switches between weeks.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { weekTitle } from "./format.js";

/** @type {(league: League, shown: number, addressOf: (week: number) => string) => HTMLSelectElement} */
export function weekSelect(league, shown, addressOf) {
  /** @param {Event} event */
  function onchange(event) {
    location.assign(addressOf(Number(/** @type {HTMLSelectElement} */ (event.currentTarget).value)));
  }
  const weeks = league.weeks.map((week) =>
    h("option", { value: week.number, selected: week.number === shown }, weekTitle(week)),
  );
  return h("select", { "aria-label": t("league.week"), onchange }, weeks);
}
