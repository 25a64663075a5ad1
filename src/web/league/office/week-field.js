// Provides the select with which a change to the roster is given its first week.

import { select } from "../../dom.js";
import { weekTitle } from "../format.js";

/**
 * @param {League} league
 * @param {string} noWeek The label of the choice that stands for no week.
 * @param {number | null} [chosen]
 */
export function optionalWeek(league, noWeek, chosen) {
  const element = select(Object.fromEntries(league.weeks.map((week) => [week.number, weekTitle(week)])));
  element.prepend(new Option(noWeek, ""));
  // A season that was shortened can leave a chosen week past its end, and saving the form must not clear that.
  if (chosen && chosen > league.week_count) element.append(new Option(String(chosen)));
  element.value = String(chosen ?? "");
  return { element, read: () => Number(element.value) || null };
}
