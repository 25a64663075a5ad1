// Draws the whole schedule as one page of paper: a row for each week, and a column for each pair of lanes.

import { h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { clockTime, lanesText, pairingName, shortDate } from "../format.js";
import { hasBegun, segmentName, segmentStarts } from "../season.js";
import { joinNotes, postponedNote, withdrawnNote } from "./notes.js";
import { sheetHeader } from "./paper.js";

/** With more columns than this, the two teams of a pairing may need a line each. */
const MAX_ROOMY_COLUMNS = 22;

/** @type {(league: League, entries: ScheduleEntry[]) => HTMLElement} */
export function scheduleSheet(league, entries) {
  const pairings = league.weeks
    .flatMap((week) => week.pairings)
    .sort((one, other) => firstLane(one) - firstLane(other));
  const columns = [...new Set(pairings.map(({ lanes }) => lanesText(lanes)))];
  const headings = [t("league.week"), t("term.date"), ...columns.map((lanes) => lanes || t("league.bye"))];
  const grid = h(
    "table",
    { "aria-label": t("public.schedule"), class: columns.length > MAX_ROOMY_COLUMNS ? "ruled is-crowded" : "ruled" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((label) => h("th", { scope: "col" }, label)),
      ),
    ),
    h(
      "tbody",
      {},
      entries.map((entry) => row(league, entry, columns)),
    ),
  );
  const teams = league.teams.map(({ number, name }) =>
    h("li", {}, h("b", {}, number), " ", joinNotes(name, withdrawnNote(league, number))),
  );
  return h(
    "article",
    { class: "league-sheet schedule-sheet paper-only" },
    sheetHeader(league, joinNotes(t("public.schedule"), clockTime(league.start_time))),
    h("ul", { class: "team-key", "aria-label": t("public.teams") }, teams),
    grid,
    hint([t("public.schedule_legend"), ...footnotes(league)].join(" ")),
  );
}

/**
 * A bye without lanes sorts last.
 * @param {Api["Pairing"]} pairing
 */
const firstLane = ({ lanes }) => lanes[0] ?? Number.MAX_SAFE_INTEGER;

/** @type {(league: League, entry: ScheduleEntry, columns: string[]) => HTMLElement} */
function row(league, { date, week }, columns) {
  /** @param {string} text */
  const across = (text) => h("td", { colspan: columns.length }, text);
  if (!week) return h("tr", {}, h("td"), h("td", {}, shortDate(date)), across(t("public.no_bowling")));
  const isOpen = league.position_weeks.includes(week.number) && !hasBegun(week);
  /** @param {string} lanes */
  const cell = (lanes) =>
    h(
      "td",
      {},
      week.pairings
        .filter((pairing) => lanesText(pairing.lanes) === lanes)
        .map(numbers)
        .join(", "),
    );
  return h(
    "tr",
    { class: segmentStarts(league).indexOf(week.number) > 0 && "starts-segment" },
    h("th", { scope: "row" }, week.number),
    h("td", {}, shortDate(date)),
    isOpen ? across(t("league.position_week")) : columns.map(cell),
  );
}

/** @param {Api["Pairing"]} pairing */
const numbers = ({ team_numbers, postponed_to }) => team_numbers.join("-") + (postponed_to ? "*" : "");

/** @param {League} league */
function footnotes(league) {
  const restarts = segmentStarts(league)
    .map((week, index) => t("public.segment_begins", { segment: segmentName(league, index + 1), week }))
    .slice(1);
  const postponed = league.weeks.flatMap(({ number, pairings }) =>
    pairings
      .filter((pairing) => pairing.postponed_to)
      .map(({ team_numbers, postponed_to }) => {
        const week = t("term.week_number", { number });
        return `* ${joinNotes(week, pairingName(league, team_numbers), postponedNote(postponed_to))}.`;
      }),
  );
  return [...restarts, ...postponed];
}
