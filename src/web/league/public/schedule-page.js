// Every week's lanes, with the dates off between them.

import { button, h, hint } from "../../dom.js";
import { presentWeek, segmentName, segmentStarts } from "../season.js";
import { clockTime, longDate, weekTitle } from "../words.js";
import { laneTable } from "./lane-table.js";
import { leagueLink } from "./links.js";

/** @type {LeaguePage} */
export async function schedulePage({ league }) {
  const present = presentWeek(league);
  const weeks = league.weeks.map((week) => ({ date: week.date, element: weekCard(league, week, week === present) }));
  const entries = [...weeks];
  // A postponed week keeps its place, so the list is not simply sorted by date.
  for (const date of league.dates_off.toSorted()) {
    const later = entries.findIndex((entry) => entry.date > date);
    const element = h("li", { class: "card date-off" }, `${longDate(date)}: no bowling`);
    if (later > 0 && !weeks.some((week) => week.date === date)) entries.splice(later, 0, { date, element });
  }
  const jump = () => document.querySelector(".schedule [aria-current]")?.scrollIntoView();
  return {
    title: "Schedule",
    content: [
      h(
        "div",
        { class: "heading" },
        hint(`Bowling starts at ${clockTime(league.start_time)}.`),
        present.number > 1 && button(`Go to week ${present.number}`, jump),
      ),
      h(
        "ol",
        { class: "schedule", "aria-label": "Schedule" },
        entries.map((entry) => entry.element),
      ),
    ],
  };
}

/** @type {(league: League, week: LeagueWeek, isPresent: boolean) => HTMLElement} */
function weekCard(league, week, isPresent) {
  const segment = segmentStarts(league).indexOf(week.number) + 1;
  return h(
    "li",
    { class: "card", "aria-current": isPresent && "date" },
    h("h2", {}, leagueLink(league, `/weeks/${week.number}`, weekTitle(week))),
    segment > 1 && hint(`${segmentName(league, segment)}: points start again.`),
    laneTable(league, week),
  );
}
