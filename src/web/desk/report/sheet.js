// Describes the day's report as it is shown and printed.

import { h, hint } from "../../dom.js";
import { formatDay } from "../../format.js";
import { formatNumber, locale, t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { addUp, totalsByHour, totalsByLane } from "./totals.js";

/** @typedef {import("./totals.js").TimedVisit} TimedVisit */
/** @typedef {import("./totals.js").Totals} Totals */
/** @typedef {(time: string | number) => string} FormatTime */

/**
 * @typedef {object} Report
 * @property {string} day
 * @property {string} from
 * @property {string} to When the next day begins.
 * @property {number} readAt
 * @property {TimedVisit[]} visits The earliest is first.
 */

/** @type {Record<keyof Totals, string>} */
const TOTAL_LABELS = {
  visits: t("report.visit_count"),
  bowlers: t("report.bowlers"),
  minutes: t("report.minutes"),
  minutesSold: t("report.minutes_sold"),
  games: t("report.games"),
  gamesSold: t("report.games_sold"),
  frames: t("report.frames"),
};
const TOTAL_NAMES = /** @type {(keyof Totals)[]} */ (Object.keys(TOTAL_LABELS));

/** @type {FormatTime} */
const formatMoment = (time) => new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/**
 * Returns a function that formats the report's times. A time after the day's end gets its date. On a day when the clocks
 * change, each time gets its zone, since an hour may come twice.
 * @type {(report: Report) => FormatTime}
 */
function clockFor({ from, to }) {
  const clocksChange = new Date(from).getTimezoneOffset() !== new Date(Date.parse(to) - 1).getTimezoneOffset();
  const format = new Intl.DateTimeFormat(
    locale,
    clocksChange ? { hour: "numeric", minute: "2-digit", timeZoneName: "short" } : { timeStyle: "short" },
  );
  return (time) => (new Date(time) < new Date(to) ? format.format(new Date(time)) : formatMoment(time));
}

/** @param {TimedVisit} visit */
function whatWasSold({ opened_by_staff, game_count, bowler_count, minutes }) {
  if (!opened_by_staff) return t("report.not_sold");
  const limits = [
    minutes && t("report.sold_minutes", { minutes }),
    game_count && t("report.sold_games", { count: game_count }),
    bowler_count && t("report.sold_bowlers", { count: bowler_count }),
  ];
  return limits.filter(Boolean).join(" · ") || t("report.no_limit");
}

/**
 * A table that is wider than a phone scrolls by itself, so the keyboard has to be able to reach it.
 * @type {(title: string, content: HTMLElement, ...notes: Child[]) => HTMLElement}
 */
const section = (title, content, ...notes) =>
  h("section", {}, h("h2", {}, title), h("div", { class: "report-table", tabindex: 0 }, content), notes);

/** @type {(visits: TimedVisit[], clock: FormatTime) => HTMLElement} */
const visitTable = (visits, clock) =>
  table(
    t("report.visits"),
    [
      { label: t("report.lane"), kind: "name", cell: (visit) => visit.lane },
      { label: t("term.name"), kind: "text", cell: (visit) => visit.name ?? "–" },
      { label: t("report.start"), cell: (visit) => clock(visit.started_at) },
      { label: t("report.last_ball"), cell: (visit) => (visit.last_ball_at ? clock(visit.last_ball_at) : "–") },
      {
        label: t("report.end"),
        cell: (visit) => (visit.ended_at ? clock(visit.ended_at) : h("strong", {}, t("report.still_open"))),
      },
      { label: t("report.minutes"), cell: (visit) => formatNumber(visit.minutesOnLane) },
      { label: t("report.sold"), kind: "text", cell: whatWasSold },
      { label: t("report.bowlers"), cell: (visit) => visit.bowlers },
      { label: t("report.games"), cell: (visit) => visit.games },
      { label: t("report.frames"), cell: (visit) => visit.frames },
    ],
    visits,
  );

/** @type {(title: string, label: string, rows: [string, Totals][]) => HTMLElement} */
function totalsSection(title, label, rows) {
  /** @type {import("../../parts/table.js").Column<[string, Totals]>[]} */
  const amounts = TOTAL_NAMES.map((name) => ({
    label: TOTAL_LABELS[name],
    cell: ([, totals]) => formatNumber(totals[name]),
  }));
  return section(title, table(title, [{ label, kind: "name", cell: ([name]) => name }, ...amounts], rows));
}

/** @param {Report} report */
function figures(report) {
  const { visits } = report;
  const clock = clockFor(report);
  const totals = addUp(visits);
  const openCount = visits.filter((visit) => !visit.ended_at).length;
  const hours = totalsByHour(visits).map(([hour, sums]) => /** @type {[string, Totals]} */ ([clock(hour), sums]));
  return [
    h(
      "dl",
      {},
      TOTAL_NAMES.map((name) => h("div", {}, h("dt", {}, TOTAL_LABELS[name]), h("dd", {}, formatNumber(totals[name])))),
    ),
    openCount > 0 && h("p", {}, h("strong", {}, t("report.open_visits", { count: openCount }))),
    h(
      "div",
      { class: "report-totals" },
      totalsSection(t("report.by_lane"), t("report.lane"), totalsByLane(visits)),
      totalsSection(t("report.by_hour"), t("report.hour"), hours),
    ),
    section(t("report.visits"), visitTable(visits, clock), hint(t("report.counts_help")), hint(t("report.sold_help"))),
  ];
}

/** @param {Report} report */
export function reportSheet(report) {
  const { day, from, to, readAt, visits } = report;
  return h(
    "article",
    { class: "report-sheet" },
    h(
      "header",
      {},
      h("h2", {}, formatDay(`${day}T12:00`, "short")),
      hint(t("report.period", { from: formatMoment(from), to: formatMoment(to), now: formatMoment(readAt) })),
    ),
    visits.length ? figures(report) : h("p", {}, t("report.no_visits")),
  );
}
