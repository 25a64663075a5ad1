// Shows the office tab that imports a roster or scores, and exports those, the standings and the averages.

import { ApiError } from "../../api.js";
import { button, card, field, h, hint, mount, redraw, select } from "../../dom.js";
import { formatList } from "../../format.js";
import { t, tParts } from "../../i18n.js";
import { DATE_ORDERS } from "../../import/format-fields.js";
import { persistInputs } from "../../parts/draft.js";
import { absorbDoubleTap } from "../../parts/forms.js";
import { aboutWeeks, describeEffects, effectsNotice, startedWeeks, weekValues } from "./effects.js";
import { exportButton, importPanel } from "./import-panel.js";
import { leaguePath } from "./requests.js";

const EXAMPLE = t("office.import.example");

/** @param {LeagueImportReport} report */
function summary(report) {
  const { nights, weeks, held_weeks, teams_added, members_added, members_changed, ignored_columns } = report;
  /** @type {(key: import("../../i18n.js").MessageKey, names: string[]) => Child} */
  const list = (key, names) =>
    names.length > 0 && h("li", {}, tParts(key, { names: h("strong", {}, formatList(names)) }));
  const rows = t("office.import.rows", { count: nights });
  return h(
    "ul",
    { class: "office-summary" },
    h("li", {}, nights ? t("office.import.scores", { rows, ...weekValues(weeks) }) : t("office.import.roster")),
    held_weeks.length > 0 && h("li", {}, t("office.import.held", weekValues(held_weeks))),
    list("office.import.new_teams", teams_added),
    list("office.import.withdrawn_teams", report.teams_withdrawn),
    list("office.import.new_bowlers", members_added),
    list("office.import.changed_bowlers", members_changed),
    list("office.import.ignored_columns", ignored_columns.filter(Boolean)),
  );
}

/**
 * A dry run lists lost scores, but not the blinds and the figures set by hand that go with a replaced recap.
 * @type {(league: League, report: LeagueImportReport) => string[]}
 */
function replacedRecaps(league, { weeks }) {
  const replaced = startedWeeks(league, ({ number }) => weeks.includes(number));
  return aboutWeeks("office.effect.replaced", replaced);
}

/** @param {unknown} error */
const needsDateOrder = (error) =>
  error instanceof ApiError && Boolean(error.problem?.errors?.some(({ reason }) => reason === "date_order_unclear"));

/** @param {string} path */
function importer(path) {
  const addMembers = h("input", { type: "checkbox", onchange: () => check() });
  const overrides = h("input", { type: "checkbox", onchange: () => check() });
  const merge = h("input", { type: "checkbox", onchange: () => check() });
  const dateOrder = select({ "": t("office.import.choose_order"), ...DATE_ORDERS });
  const dateQuestion = h("div", { hidden: true }, field(t("import.date_order"), dateOrder));
  dateOrder.onchange = () => check();

  function chooseMerge() {
    absorbDoubleTap();
    merge.checked = true;
    merge.focus();
    check();
  }

  /** @type {(report: LeagueImportReport, league: League) => {content: Child, actions?: Child}} */
  function preview(report, league) {
    const effects = describeEffects(league, report.effects);
    const content = [
      summary(report),
      effectsNotice(merge.checked ? effects : [...replacedRecaps(league, report), ...effects]),
    ];
    if (!report.effects?.removed_score_count || merge.checked) return { content };
    const actions = [
      button(t("office.import.offer_merge"), chooseMerge, { class: "primary" }),
      h("button", { class: "danger" }, t("office.import.confirm_removal")),
    ];
    return { content, actions };
  }

  const { source, findings, receipt, check } = importPanel(path, {
    example: EXAMPLE,
    changedMeanwhile: t("office.import.league_changed"),
    query: () => ({
      ...(dateOrder.value && { dates: dateOrder.value }),
      add_members: `${addMembers.checked}`,
      overrides: `${overrides.checked}`,
      merge: `${merge.checked}`,
    }),
    preview,
    stored(report) {
      merge.checked = false;
      return summary(report);
    },
    /** The order of day and month was chosen for the earlier rows, and must not settle other dates unseen. */
    onEdit() {
      dateOrder.value = "";
      dateQuestion.hidden = true;
    },
    onRefusal(error) {
      if (needsDateOrder(error)) dateQuestion.hidden = false;
    },
  });

  /** @type {(checkbox: HTMLInputElement, text: string) => HTMLElement} */
  const option = (checkbox, text) => h("label", { class: "check" }, checkbox, h("span", {}, text));
  const element = card(
    t("office.import.title"),
    hint(t("office.import.about")),
    source,
    option(addMembers, t("office.import.add_members")),
    option(overrides, t("office.import.overrides")),
    option(merge, t("office.import.merge")),
    findings,
    dateQuestion,
    receipt,
  );
  persistInputs(element, `league-import.${path}`);
  return element;
}

/** @param {League} league */
function exportCard(league) {
  /** @type {(label: string, part: string, name: string) => HTMLElement} */
  const download = (label, part, name) => exportButton(label, `${leaguePath(league)}/${part}`, name);
  const values = { league: league.name };
  return card(
    t("office.export.title"),
    hint(t("office.export.about")),
    h(
      "div",
      { class: "actions office-steps" },
      download(t("office.export.season"), "export", t("office.export.season_file", values)),
      download(t("office.export.standings"), "standings?format=csv", t("office.export.standings_file", values)),
      download(t("office.export.roster"), "export/roster", t("office.export.roster_file", values)),
      download(t("office.export.averages"), "export/averages", t("office.export.averages_file", values)),
    ),
    hint(t("office.export.private")),
  );
}

/** @type {OfficeTabOpener} */
export function openFilesTab(body, office) {
  const exports = h("div");
  mount(body, importer(leaguePath(office.league)), exports);
  return ({ league }) => redraw(exports, exportCard(league));
}
