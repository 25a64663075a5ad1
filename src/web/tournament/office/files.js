// Shows the office tab that imports an entry list or scores, and exports the tournament.

import { card, field, h, hint, mount, redraw } from "../../dom.js";
import { formatList } from "../../format.js";
import { t, tParts } from "../../i18n.js";
import { effectsNotice } from "../../league/office/effects.js";
import { fold } from "../../league/office/form-layout.js";
import { exportButton, importPanel } from "../../league/office/import-panel.js";
import { persistInputs } from "../../parts/draft.js";
import { officeAddress, tournamentPath } from "../addresses.js";
import { describeEffects } from "../effects.js";
import { isClub, isCombined } from "../events.js";
import { finishedResultsOnly } from "../requests.js";
import { checkField } from "./controls.js";
import { STAGE_KINDS } from "./event-summary.js";

/** @typedef {Api["TournamentImportReport"]} ImportReport */

/** A longer list of names is folded away. */
const MAX_NAMES_SHOWN = 8;

/** @type {(title: string, names: string[]) => Child} */
function nameList(title, names) {
  if (!names.length) return null;
  const heading = h("strong", {}, title);
  const text = h("small", {}, names.join(", "));
  return h(
    "li",
    {},
    names.length > MAX_NAMES_SHOWN ? h("details", {}, h("summary", {}, heading), text) : [heading, " ", text],
  );
}

/** @param {ImportReport["events"][number]} report */
function eventSummary({ name: event, entries_added, entries_changed, scores_entered, stages_started }) {
  const line = (/** @type {string} */ text) => h("li", {}, h("strong", {}, text));
  return [
    nameList(t("director.import.entries_added", { event, count: entries_added.length }), entries_added),
    nameList(t("director.import.entries_changed", { event, count: entries_changed.length }), entries_changed),
    stages_started.map((number) => line(t("director.import.stage_started", { event, number }))),
    scores_entered > 0 && line(t("director.import.scores", { event, count: scores_entered })),
  ];
}

/** @param {ImportReport} report */
function summary({ rows, bowlers_added, bowlers_changed, events, ignored_columns }) {
  const ignored = ignored_columns.filter(Boolean);
  return h(
    "ul",
    { class: "office-summary" },
    h("li", {}, t("director.import.rows", { count: rows })),
    nameList(t("director.import.bowlers_added", { count: bowlers_added.length }), bowlers_added),
    nameList(t("director.import.bowlers_changed", { count: bowlers_changed.length }), bowlers_changed),
    events.map(eventSummary),
    ignored.length > 0 && h("li", {}, t("office.import.ignored_columns", { names: formatList(ignored) })),
  );
}

/** @param {ImportReport} report */
const unrecordedPayments = ({ paid_without_fees: names }) =>
  names.length ? [t("director.import.no_fees", { count: names.length })] : [];

/** @type {(report: ImportReport, tournament: Tournament) => {content: Child}} */
function preview(report, tournament) {
  // A changed bowler or entry can move results that nobody expects to move, but new scores are meant to.
  const hasOnlyScores = !report.bowlers_changed.length && report.events.every((event) => !event.entries_changed.length);
  const effects = report.effects && (hasOnlyScores ? finishedResultsOnly(report.effects) : report.effects);
  const warnings = [
    ...unrecordedPayments(report),
    ...report.similar_names.map(({ line, name, similar_to }) =>
      t("director.import.similar", { line, name, other: similar_to }),
    ),
    ...(effects ? describeEffects(tournament, effects) : []),
  ];
  return { content: [summary(report), effectsNotice(warnings)] };
}

/**
 * Lists where the rows can go. Each option's value is its part of the import's query.
 * @param {Tournament} tournament
 */
function targetOptions(tournament) {
  /** @type {(value: string, label: string) => HTMLElement} */
  const option = (value, label) => h("option", { value, "data-key": value }, label);
  const asListed = option("", t("director.import.as_listed"));
  const bowlersOnly = option("bowlers_only=true", t("director.import.bowlers_only"));
  const events = tournament.events.map((event) => {
    if (isCombined(event)) return event.opt_in && option(`event=${event.number}`, event.name);
    return event.stages.slice(0, event.started_stage_count).map((stage, index) => {
      const label = index ? `${event.name} · ${stage.name ?? STAGE_KINDS[stage.kind]}` : event.name;
      return option(`event=${event.number}&stage=${index + 1}`, label);
    });
  });
  // A club's list is its members, who are entered in a night only when they come.
  return [isClub(tournament) ? [bowlersOnly, asListed] : [asListed, bowlersOnly], events];
}

/** @param {Tournament} tournament */
function exampleRows(tournament) {
  if (isClub(tournament)) return t("director.import.club_example");
  const hasOnlyTeams = tournament.events.every((event) => event.team_size > 2);
  return t(hasOnlyTeams ? "director.import.team_example" : "director.import.example");
}

/** @type {(office: DirectorContext, target: HTMLSelectElement) => HTMLElement} */
function importCard({ tournament, refresh }, target) {
  const path = tournamentPath(tournament);
  const addMembers = checkField(t("director.import.add_members"), false);
  const overrides = checkField(t("director.import.overrides"), false);
  const { source, findings, receipt, check } = importPanel(path, {
    example: exampleRows(tournament),
    changedMeanwhile: t("director.import.changed"),
    triesAgainFirst: true,
    storeQuery: (report) => `&max_replaced=${report.effects.replaced_score_count}`,
    query: () => ({
      ...Object.fromEntries(new URLSearchParams(target.value)),
      add_members: `${addMembers.read()}`,
      overrides: `${overrides.read()}`,
    }),
    preview,
    stored(report) {
      // These were chosen for the rows that are now stored, and must not apply to the next rows unseen.
      addMembers.input.checked = overrides.input.checked = false;
      target.selectedIndex = 0;
      // This updates the saved draft.
      target.dispatchEvent(new Event("input", { bubbles: true }));
      refresh();
      const onward = h(
        "a",
        { class: "button primary", href: officeAddress(tournament, "") },
        t("director.import.onward"),
      );
      return [summary(report), effectsNotice(unrecordedPayments(report)), h("div", {}, onward)];
    },
  });
  for (const control of [target, addMembers.input, overrides.input]) control.onchange = check;
  const fees = h("a", { href: officeAddress(tournament, "money") }, t("director.import.fees_link"));
  const help = [hint(t("director.import.help_entries")), hint(t("director.import.help_scores"))];
  const element = card(
    t("office.import.title"),
    hint(t("director.import.about")),
    !isClub(tournament) && hint(tParts("director.import.help_paid", { fees })),
    fold(t("director.import.help"), help),
    source,
    field(t("director.import.target"), target),
    h("div", { class: "stack" }, addMembers.element, overrides.element),
    findings,
    receipt,
  );
  persistInputs(element, `tournament-import.${path}`);
  return element;
}

/** @param {Tournament} tournament */
function exportCard(tournament) {
  const path = `${tournamentPath(tournament)}/export`;
  const values = { name: tournament.name };
  return card(
    t("office.export.title"),
    h(
      "div",
      { class: "actions office-steps" },
      exportButton(t("director.export.scores"), path, t("director.export.scores_file", values)),
      exportButton(t("director.export.accounts"), `${path}/accounts`, t("director.export.accounts_file", values)),
    ),
    hint(t("director.export.about")),
  );
}

/** @type {DirectorTabOpener} */
export function openFilesTab(body, office) {
  const target = h("select", { name: "target" }, targetOptions(office.tournament));
  const exports = h("div");
  mount(body, importCard(office, target), exports);
  return ({ tournament }) => {
    redraw(target, targetOptions(tournament));
    redraw(exports, exportCard(tournament));
  };
}
