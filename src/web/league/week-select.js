// Provides the select with which a secretary switches between weeks.

import { select } from "../dom.js";
import { weekTitle } from "./format.js";

/** @type {(league: League, shown: number, addressOf: (week: number) => string) => HTMLSelectElement} */
export function weekSelect(league, shown, addressOf) {
  const choice = select(Object.fromEntries(league.weeks.map((week) => [week.number, weekTitle(week)])));
  choice.value = String(shown);
  choice.ariaLabel = "Week";
  choice.dataset.focus = "Week";
  choice.onchange = () => location.assign(addressOf(Number(choice.value)));
  return choice;
}
