// Shows the day's report: lets staff choose a day, keeps its figures up to date, and prints and downloads it.

import { ApiError, hasErrorCode, request } from "../../api.js";
import { currentDay, dayBounds } from "../../centre.js";
import { reportConnection } from "../../connection.js";
import { button, field, h, hint, mount, redraw, saveFile } from "../../dom.js";
import { addDays } from "../../format.js";
import { t } from "../../i18n.js";
import { readAll } from "../../lists.js";
import { actionButton } from "../../parts/action-button.js";
import { errorWithRetry } from "../../parts/forms.js";
import { serverNow } from "../../server-clock.js";
import { reportSheet } from "./sheet.js";
import { withMinutes } from "./totals.js";

/** @typedef {import("./sheet.js").Report} Report */

const REFRESH_EVERY_MS = 30_000;

/**
 * While a year is being typed, a date field holds years such as 0020, which are not worth a request.
 * @param {string} text
 */
const isDay = (text) => /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/**
 * The server includes `to`, which would put a visit that starts exactly then in two days' reports.
 * @param {{from: string, to: string}} bounds
 */
const visitFilter = ({ from, to }) => ({ from, to: new Date(Date.parse(to) - 1).toISOString() });

/** @type {(chosenDay: string) => Promise<Report>} */
async function readReport(chosenDay) {
  // A remembered copy of the settings could put the day's end at the wrong hour, so this does not use `readCentre`.
  const centre = await request("GET", "/centre");
  const day = chosenDay || currentDay(centre);
  const bounds = dayBounds(day, centre);
  const visits = await readAll("visits", visitFilter(bounds), { needsKey: true });
  const readAt = serverNow();
  return { day, ...bounds, readAt, visits: visits.reverse().map((visit) => withMinutes(visit, readAt, bounds.to)) };
}

/** @param {Report} report */
async function download(report) {
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const query = new URLSearchParams({ ...visitFilter(report), time_zone, format: "csv" });
  saveFile(await request("GET", `/visits?${query}`, { needsKey: true, download: true }), `visits-${report.day}.csv`);
}

/** @type {import("../../routes.js").View} */
export default async function reportView(main, signal, dayInAddress = "") {
  // This is empty until the first report has said which day today is.
  let day = isDay(dayInAddress) ? dayInAddress : "";
  /** @type {Report | undefined} */
  let shown;
  let latestRead = 0;
  let timer = 0;

  const dayField = h("input", { type: "date", value: day, onchange: () => choose(dayField.value) });
  /** @type {(sign: string, label: string, count: number) => HTMLElement} */
  const step = (sign, label, count) =>
    button(sign, () => day && choose(addDays(day, count)), { "aria-label": label, title: label });
  const actions = h("div", { class: "actions" });
  const content = h("div", { class: "stack" }, hint(t("page.loading")));
  const controls = h(
    "div",
    { class: "report-controls" },
    h(
      "div",
      { class: "actions" },
      step("‹", t("report.previous_day"), -1),
      field(t("report.day"), dayField),
      step("›", t("report.next_day"), 1),
    ),
    actions,
  );
  document.title = `${t("report.title")} · tenpin`;
  mount(main, h("div", { class: "day-report" }, h("h1", {}, t("report.title")), controls, content));

  /** @type {(report: Report | undefined, message?: Child) => void} */
  function show(report, message) {
    shown = report;
    // A browser names a saved PDF after the title.
    document.title = [t("report.title"), report?.day, "tenpin"].filter(Boolean).join(" · ");
    redraw(content, message, report && reportSheet(report));
    redraw(
      actions,
      report && actionButton(t("report.download"), t("report.title"), () => download(report)),
      report && button(t("public.print"), () => print(), { class: "primary" }),
    );
  }

  /** @param {string} newDay */
  function choose(newDay) {
    if (!isDay(newDay) || newDay === day) return;
    day = newDay;
    // Setting the field while its year is being typed would restart the typing.
    if (dayField.value !== day) dayField.value = day;
    history.replaceState(null, "", `#/desk/report?day=${day}`);
    show(undefined, hint(t("page.loading")));
    refresh();
  }

  async function refresh() {
    clearTimeout(timer);
    const thisRead = ++latestRead;
    const result = await readReport(day).catch((error) => {
      if (error instanceof ApiError) return error;
      throw error;
    });
    if (signal.aborted || thisRead !== latestRead) return;
    reportConnection("report", !(result instanceof ApiError) || Boolean(result.problem));
    if (hasErrorCode(result, "unauthorized")) {
      // The user has declined to enter the key, so they are not asked again until they press the button.
      const unlock = button(t("desk.enter_key"), refresh, { class: "primary" });
      return show(undefined, [h("p", {}, t("report.locked")), h("div", {}, unlock)]);
    }
    timer = setTimeout(refresh, REFRESH_EVERY_MS);
    // The figures that are on screen stay there, since they say when they were read.
    if (result instanceof ApiError) return show(shown, errorWithRetry(result, refresh));
    if (!day) dayField.value = result.day;
    day = result.day;
    show(result);
  }

  document.documentElement.classList.add("prints-report");
  signal.addEventListener("abort", () => {
    document.documentElement.classList.remove("prints-report");
    clearTimeout(timer);
    reportConnection("report", true);
  });
  await refresh();
}
