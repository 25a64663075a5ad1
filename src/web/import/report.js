// Shows the server's report on an imported file, or the reasons that it was rejected.

import { h, hint } from "../dom.js";
import { noteMessage } from "../error-messages.js";
import { formatDay, formatList } from "../format.js";
import { formatNumber, t, tParts } from "../i18n.js";
import { errorMessage } from "../parts/forms.js";

const MAX_BOWLERS_NAMED = 8;

/** @type {(notes: LineNote[], after?: (note: any) => Child) => HTMLElement} */
function lineNotes(notes, after) {
  const items = notes.map((note) => {
    const line = h("b", {}, t("import.line", { number: note.line }));
    return h(
      "li",
      { "data-key": note.line },
      tParts("import.line_note", { line, note: noteMessage(note) }),
      after?.(note),
    );
  });
  return h("ul", { class: "notes" }, items);
}

/** @type {(notes: LineNote[], count: number) => Child} */
const truncationHint = (notes, count) => count > notes.length && hint(t("import.first_rows", { count: notes.length }));

/** @type {(key: string, summary: string, ...content: Child[]) => HTMLElement} */
const collapsible = (key, summary, ...content) => h("details", { "data-key": key }, h("summary", {}, summary), content);

/** @param {ImportReport} report */
function bowlerSummary({ bowlers }) {
  const named = bowlers.flatMap(({ name, games }) => (name ? t("import.bowler_games", { name, games }) : []));
  if (named.length <= MAX_BOWLERS_NAMED) return formatList(named);
  const more = collapsible("bowlers", t("finder.more"), formatList(named.slice(MAX_BOWLERS_NAMED)));
  return [named.slice(0, MAX_BOWLERS_NAMED).join(", "), more];
}

/**
 * The dates are shown in this browser's time zone, in which the file was read.
 * @param {ImportReport} report
 */
function dateRange({ first_date, last_date }) {
  if (!first_date || !last_date) return t("import.no_dates");
  const first = formatDay(first_date);
  const last = formatDay(last_date);
  return first === last ? first : t("import.date_range", { first, last });
}

/**
 * Draws a term and its value, or nothing if there is no value.
 * @type {(term: string, value: Child) => Child}
 */
const entry = (term, value) => Boolean(value) && h("div", {}, h("dt", {}, term), h("dd", {}, value));

/** @param {{id: string}} row */
const gameLink = ({ id }) => [" ", h("a", { href: `#/games/${id}` }, t("import.open_stored"))];

/** @param {ImportReport} report */
export function reportSummary(report) {
  const { imported, duplicates, changed, changed_count, left_out, left_out_count } = report;
  const nameless = report.bowlers.find(({ name }) => !name)?.games ?? 0;
  return [
    h(
      "dl",
      { class: "import-counts" },
      entry(t("import.new"), formatNumber(imported)),
      entry(t("import.unfinished"), formatNumber(report.unfinished)),
      entry(t("import.already_here"), formatNumber(duplicates)),
      entry(t("import.left_out"), formatNumber(left_out_count)),
    ),
    h(
      "dl",
      { class: "import-facts" },
      entry(t("import.bowlers"), bowlerSummary(report)),
      entry(t("import.dates"), imported + duplicates + report.skipped > 0 && dateRange(report)),
      entry(t("import.ignored_columns"), formatList(report.ignored_columns.filter(Boolean))),
    ),
    nameless > 0 && h("p", { class: "import-warning" }, t("import.nameless", { count: nameless })),
    changed_count > 0 &&
      collapsible(
        "changed",
        t("import.rows_changed", { count: changed_count }),
        hint(t("import.never_alters")),
        lineNotes(changed, gameLink),
        truncationHint(changed, changed_count),
      ),
    left_out_count > 0 &&
      collapsible(
        "left-out",
        t("import.rows_left_out", { count: left_out_count }),
        lineNotes(left_out),
        truncationHint(left_out, left_out_count),
      ),
  ];
}

/** @type {(error: unknown, problem: ImportProblem) => Child} */
export function problemSummary(error, problem) {
  const { errors = [], goodGames } = problem;
  // The problem itself repeats the first of `errors`, and adds the sheet or encoding that was used.
  const cause = errors.length ? noteMessage(problem) : errorMessage(error);
  return [
    h("p", { class: "error" }, errors.length > 1 ? t("import.bad_lines") : cause),
    errors.length > 1 && lineNotes(errors),
    hint(t("import.put_right")),
    goodGames ? hint(t("import.good_games", { count: goodGames })) : null,
  ];
}
