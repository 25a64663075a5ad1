// Provides the select that switches a public page to another week.

import { field, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { shortWeekTitle } from "../format.js";

/**
 * Returns the standings after the week in the URL, or the latest standings if it names no week or a future one.
 * @type {(context: LeaguePageContext) => Promise<LeagueStandings | null>}
 */
export async function chosenStandings({ league, standings, number, get }) {
  if (number === undefined) return standings;
  if (!league.weeks[number - 1]) return null;
  return number < standings.week ? get(`/leagues/${league.id}/standings?week=${number}`) : standings;
}

/**
 * @param {LeaguePageContext} visit
 * @param {(week: string) => string} addressOf Returns a week's path within the league. "" is the latest week.
 */
export function weekChoice({ league, number }, addressOf) {
  const weeks = league.weeks.map((week) =>
    h("option", { value: week.number, selected: week.number === number }, shortWeekTitle(week.number, week.date)),
  );
  /** @param {Event} event */
  function onchange(event) {
    location.hash = `/leagues/${league.id}${addressOf(/** @type {HTMLSelectElement} */ (event.currentTarget).value)}`;
  }
  // Each address gets a new select, so that a choice that never loaded is not carried to the next page.
  const choice = h(
    "select",
    { onchange, "data-key": location.hash.split("?")[0] },
    h("option", { value: "" }, t("public.latest")),
    weeks,
  );
  return h("div", { class: "week-choice" }, field(t("league.week"), choice));
}

/** @type {(page: string) => (week: string) => string} */
export const inWeek = (page) => (week) => (week ? `/weeks/${week}${page}` : page);
