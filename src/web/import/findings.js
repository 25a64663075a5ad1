// What the server made of a file, in a bowler's words.

import { h, hint } from "../dom.js";
import { reason } from "../parts/forms.js";
import { counted, listed } from "../words.js";

const BOWLERS_NAMED = 8;

/**
 * The server's advice names query parameters, which are controls here.
 * @param {string} detail
 */
const forThePage = (detail) =>
  detail
    .replace("set column=HEADER:ignore", "set it to Ignored")
    .replace("with column=HEADER:MEANING", "below")
    .replace("`sheet` names another", "you can choose another")
    .replace("Check `encoding`", "Choose another encoding")
    .replace("from `dates`", "from what you chose");

/** @type {(notes: LineNote[], after?: (note: any) => Child) => HTMLElement} */
const lines = (notes, after) =>
  h(
    "ul",
    { class: "notes" },
    notes.map((note) => h("li", {}, h("b", {}, `Line ${note.line}: `), forThePage(note.detail), after?.(note))),
  );

/** @type {(notes: LineNote[], count: number) => Child} */
const firstOf = (notes, count) => count > notes.length && hint(`These are the first ${notes.length}.`);

/** @type {(summary: string, ...content: Child[]) => HTMLElement} */
const folded = (summary, ...content) => h("details", {}, h("summary", {}, summary), content);

/** @param {ImportReport} report */
function whose({ bowlers }) {
  const named = bowlers.filter(({ name }) => name).map(({ name, games }) => `${name} (${games.toLocaleString()})`);
  if (named.length <= BOWLERS_NAMED) return listed(named);
  const more = named.slice(BOWLERS_NAMED);
  return [named.slice(0, BOWLERS_NAMED).join(", "), folded("More bowlers", listed(more))];
}

/** @param {string} time The file was read in this browser's zone. */
const localDay = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

/** @param {ImportReport} report */
function span({ first_date, last_date }) {
  if (!first_date || !last_date) return "None in the file, so the games get today's date";
  return [...new Set([first_date, last_date].map(localDay))].join(" to ");
}

/** @param {ImportReport} report */
export function understood(report) {
  const { imported, duplicates, unfinished, changed, changed_count, left_out, left_out_count, ignored_columns } =
    report;
  const nameless = report.bowlers.find(({ name }) => !name)?.games ?? 0;
  const counts = { New: imported, Unfinished: unfinished, "Already here": duplicates, "Left out": left_out_count };
  const facts = {
    Bowlers: whose(report),
    Dates: imported + duplicates > 0 && span(report),
    "Ignored columns": listed(ignored_columns.filter(Boolean)),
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
      h("p", { class: "import-warning" }, `Nobody is named for ${counted(nameless, "game")}. Name the bowler below.`),
    changed_count > 0 &&
      folded(
        `${counted(changed_count, "row")} changed in the file`,
        hint("An import never alters a stored game. Open it to correct it."),
        lines(changed, gameLink),
        firstOf(changed, changed_count),
      ),
    left_out_count > 0 &&
      folded(`${counted(left_out_count, "row")} left out`, lines(left_out), firstOf(left_out, left_out_count)),
  ];
}

/** @type {(error: unknown, problem: ImportProblem) => Child} */
export function refused(error, { detail, errors = [], field }) {
  if (field === "dates")
    return h(
      "p",
      { class: "error" },
      "The dates do not show whether the day or the month comes first. Say which below.",
    );
  // A fault in the file quotes the file, which `reason` would reword. `detail` holds the first of `errors`.
  const cause = errors.length ? forThePage(detail) : reason(error);
  return [
    h("p", { class: "error" }, errors.length > 1 ? "Nothing was imported, because of these lines." : cause),
    errors.length > 1 && lines(errors),
    hint("Put it right below, or mend the file and choose it again."),
  ];
}
