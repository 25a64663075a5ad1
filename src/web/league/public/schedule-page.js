// Shows the public schedule: every week's lanes, with the dates off between them.

import { button, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { clockTime, longDate, weekTitle } from "../format.js";
import { currentWeek, segmentName, segmentStarts } from "../season.js";
import { laneTable } from "./lane-table.js";
import { leaguePageLink } from "./links.js";
import { printButton } from "./paper.js";
import { scheduleSheet } from "./schedule-sheet.js";

/** @type {LeaguePage} */
export async function schedulePage({ league }) {
  const current = currentWeek(league);
  const entries = scheduleEntries(league);
  const cards = entries.map(({ date, week }) =>
    week
      ? weekCard(league, week, week === current)
      : h("li", { class: "card date-off", "data-key": date }, t("public.date_off", { date: longDate(date) })),
  );
  const jump = () => document.querySelector(".schedule [aria-current]")?.scrollIntoView();
  return {
    title: t("public.schedule"),
    content: [
      h(
        "div",
        { class: "heading" },
        hint(t("public.start_time", { time: clockTime(league.start_time) })),
        current.number > 1 && button(t("public.go_to_week", { week: current.number }), jump),
        printButton(),
      ),
      h("ol", { class: "schedule", "aria-label": t("public.schedule") }, cards),
      scheduleSheet(league, entries),
    ],
    isSheet: true,
  };
}

/** @param {League} league */
function scheduleEntries({ weeks, dates_off }) {
  /** @type {ScheduleEntry[]} */
  const entries = weeks.map((week) => ({ date: week.date, week }));
  // A postponed week stays in week order, so a date off goes after the last entry that precedes it.
  for (const date of [...dates_off].sort()) {
    const place = entries.map((entry) => entry.date < date).lastIndexOf(true) + 1;
    const isInSeason = place > 0 && weeks.some((week) => week.date > date);
    if (isInSeason && !weeks.some((week) => week.date === date)) entries.splice(place, 0, { date });
  }
  return entries;
}

/** @type {(league: League, week: LeagueWeek, isCurrent: boolean) => HTMLElement} */
function weekCard(league, week, isCurrent) {
  const segment = segmentStarts(league).indexOf(week.number) + 1;
  return h(
    "li",
    { class: "card", "aria-current": isCurrent && "date", "data-key": week.number },
    h("h2", {}, leaguePageLink(league, `/weeks/${week.number}`, weekTitle(week))),
    segment > 1 && hint(t("public.points_restart", { segment: segmentName(league, segment) })),
    league.teams.map(
      ({ name, withdrawn_from_week }) =>
        withdrawn_from_week === week.number && hint(t("public.team_withdraws", { team: name })),
    ),
    laneTable(league, week),
  );
}
