// Provides the select that switches a public page to another week.

import { field, h } from "../../dom.js";
import { shortDate } from "../format.js";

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
