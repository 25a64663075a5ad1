// Shows the public schedule: every week's lanes, with the dates off between them.

import { button, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { clockTime, longDate, weekTitle } from "../format.js";
import { currentWeek, segmentName, segmentStarts } from "../season.js";
import { laneTable } from "./lane-table.js";
import { leaguePageLink } from "./links.js";

/** @type {LeaguePage} */
export async function schedulePage({ league }) {
  const current = currentWeek(league);
  const weeks = league.weeks.map((week) => ({ date: week.date, element: weekCard(league, week, week === current) }));
  const entries = [...weeks];
  // A postponed week stays in week order, so dates off are inserted into the list instead of sorting it by date.
  for (const date of [...league.dates_off].sort()) {
    const later = entries.findIndex((entry) => entry.date > date);
    const element = h(
      "li",
      { class: "card date-off", "data-key": date },
      t("public.date_off", { date: longDate(date) }),
    );
    if (later > 0 && !weeks.some((week) => week.date === date)) entries.splice(later, 0, { date, element });
  }
  const jump = () => document.querySelector(".schedule [aria-current]")?.scrollIntoView();
  return {
    title: t("public.schedule"),
    content: [
      h(
        "div",
        { class: "heading" },
        hint(t("public.start_time", { time: clockTime(league.start_time) })),
        current.number > 1 && button(t("public.go_to_week", { week: current.number }), jump),
      ),
      h(
        "ol",
        { class: "schedule", "aria-label": t("public.schedule") },
        entries.map((entry) => entry.element),
      ),
    ],
  };
}

/** @type {(league: League, week: LeagueWeek, isCurrent: boolean) => HTMLElement} */
function weekCard(league, week, isCurrent) {
  const segment = segmentStarts(league).indexOf(week.number) + 1;
  return h(
    "li",
    { class: "card", "aria-current": isCurrent && "date", "data-key": week.number },
    h("h2", {}, leaguePageLink(league, `/weeks/${week.number}`, weekTitle(week))),
    segment > 1 && hint(t("public.points_restart", { segment: segmentName(league, segment) })),
    laneTable(league, week),
  );
}
