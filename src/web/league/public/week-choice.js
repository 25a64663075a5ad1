// Looking back to an earlier week.

import { field, h } from "../../dom.js";
import { shortDate } from "../format.js";

/**
 * The standings after the week that the address names, or the latest if it names none or one still to come.
 * @type {(context: LeaguePageContext) => Promise<LeagueStandings | null>}
 */
export async function chosenStandings({ league, standings, number, get }) {
  if (number === undefined) return standings;
  if (!league.weeks[number - 1]) return null;
  return number < standings.week ? get(`/leagues/${league.id}/standings?week=${number}`) : standings;
}

/**
 * @param {LeaguePageContext} visit
 * @param {(week: string) => string} addressOf Within the league. The week is empty for the latest.
 */
export function weekChoice({ league, number }, addressOf) {
  const weeks = league.weeks.map((week) =>
    h("option", { value: week.number, selected: week.number === number }, `${week.number} · ${shortDate(week.date)}`),
  );
  const choice = h("select", {}, h("option", { value: "" }, "Latest"), weeks);
  choice.onchange = () => {
    location.hash = `/leagues/${league.id}${addressOf(choice.value)}`;
  };
  return h("div", { class: "week-choice" }, field("Week", choice));
}

/** @type {(page: string) => (week: string) => string} */
export const inWeek = (page) => (week) => (week ? `/weeks/${week}${page}` : page);
