// Shows the server's report on an imported file, or the reasons that it was rejected.

import { h, hint } from "../dom.js";
import { formatList, pluralize } from "../format.js";
import { errorMessage } from "../parts/forms.js";

const MAX_BOWLERS_NAMED = 8;

/**
 * Rewords the server's advice, which names query parameters, to refer to this page's controls.
 * @param {string} detail
 */
const rewordAdvice = (detail) =>
  detail
    .replace("set column=HEADER:ignore", "set it to Ignored")
    .replace("with column=HEADER:MEANING", "below")
    .replace("`sheet` names another", "you can choose another")
    .replace("`encoding` names another", "you can choose another encoding")
    .replace("set skip_invalid=true to leave the row out", "leave the row out")
    .replace("Check `encoding`", "Choose another encoding")
    .replace("from `dates`", "from what you chose");

/** @type {(notes: LineNote[], after?: (note: any) => Child) => HTMLElement} */
const lineNotes = (notes, after) =>
  h(
    "ul",
    { class: "notes" },
    notes.map((note) => h("li", {}, h("b", {}, `Line ${note.line}: `), rewordAdvice(note.detail), after?.(note))),
  );

/** @type {(notes: LineNote[], count: number) => Child} */
const truncationHint = (notes, count) => count > notes.length && hint(`These are the first ${notes.length}.`);

/** @type {(summary: string, ...content: Child[]) => HTMLElement} */
const collapsible = (summary, ...content) => h("details", {}, h("summary", {}, summary), content);

/** @param {ImportReport} report */
function bowlerSummary({ bowlers }) {
  const named = bowlers.filter(({ name }) => name).map(({ name, games }) => `${name} (${games.toLocaleString()})`);
  if (named.length <= MAX_BOWLERS_NAMED) return formatList(named);
  const more = named.slice(MAX_BOWLERS_NAMED);
  return [named.slice(0, MAX_BOWLERS_NAMED).join(", "), collapsible("More bowlers", formatList(more))];
}

/** @param {string} time Shown in this browser's time zone, in which the file was read. */
const localDay = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

/** @param {ImportReport} report */
function dateRange({ first_date, last_date }) {
  if (!first_date || !last_date) return "None in the file, so the games get today's date";
  return [...new Set([first_date, last_date].map(localDay))].join(" to ");
}

/** @param {ImportReport} report */
export function reportSummary(report) {
  const { imported, duplicates, unfinished, changed, changed_count, left_out, left_out_count, ignored_columns } =
    report;
  const nameless = report.bowlers.find(({ name }) => !name)?.games ?? 0;
  const counts = { New: imported, Unfinished: unfinished, "Already here": duplicates, "Left out": left_out_count };
  const facts = {
    Bowlers: bowlerSummary(report),
    Dates: imported + duplicates > 0 && dateRange(report),
    "Ignored columns": formatList(ignored_columns.filter(Boolean)),
  };
  /** @param {Record<string, Child>} terms */
  const entries = (terms) =>
    Object.entries(terms).map(
      ([term, value]) =>
        value !== "" &&
        value !== false &&
        h("div", {}, h("dt", {}, term), h("dd", {}, typeof value === "number" ? value.toLocaleString() : value)),
    );
  /** @param {{id: string}} row */
  const gameLink = ({ id }) => [" ", h("a", { href: `#/games/${id}` }, "Open the stored game")];
  return [
    h("dl", { class: "import-counts" }, entries(counts)),
    h("dl", { class: "import-facts" }, entries(facts)),
    nameless > 0 &&
      h("p", { class: "import-warning" }, `Nobody is named for ${pluralize(nameless, "game")}. Name the bowler below.`),
    changed_count > 0 &&
      collapsible(
        `${pluralize(changed_count, "row")} changed in the file`,
        hint("An import never alters a stored game. Open it to correct it."),
        lineNotes(changed, gameLink),
        truncationHint(changed, changed_count),
      ),
    left_out_count > 0 &&
      collapsible(
        `${pluralize(left_out_count, "row")} left out`,
        lineNotes(left_out),
        truncationHint(left_out, left_out_count),
      ),
  ];
}

/** @type {(error: unknown, problem: ImportProblem) => Child} */
export function problemSummary(error, { detail, errors = [], field, goodGames }) {
  if (field === "dates")
    return h(
      "p",
      { class: "error" },
      "The dates do not show whether the day or the month comes first. Say which below.",
    );
  // A line's error quotes the file, so it bypasses `errorMessage`, which would alter the quotation. `detail` repeats
  // the first of `errors`.
  const cause = errors.length ? rewordAdvice(detail) : errorMessage(error);
  return [
    h("p", { class: "error" }, errors.length > 1 ? "Nothing was imported, because of these lines." : cause),
    errors.length > 1 && lineNotes(errors),
    hint("Put it right below, or mend the file and choose it again."),
    goodGames ? hint(`The other rows have ${pluralize(goodGames, "game")}, which you can import without these.`) : null,
  ];
}
