// Shows the days on which the stored games and a file's differ, side by side, and asks what to do about them.

import { randomKey } from "../api.js";
import { h, hint, redraw } from "../dom.js";
import { formatDay, formatNumberList } from "../format.js";
import { t } from "../i18n.js";

const OPTIONS = /** @type {const} */ ([
  ["skip", t("import.overlap_skip")],
  ["replace", t("import.overlap_replace")],
  ["add", t("import.overlap_add")],
]);

/** @typedef {ImportReport["overlaps"][number]} Overlap */

/** @type {(one: ImportReport, other: ImportReport) => boolean} */
export const haveSameOverlaps = (one, other) =>
  one.overlap_count === other.overlap_count && JSON.stringify(one.overlaps) === JSON.stringify(other.overlaps);

/** @param {Overlap} overlap */
const dayOf = ({ date }) => formatDay(`${date}T12:00`);

/**
 * Says for each score whether `others` lacks it. Two games of 150 need two in `others`.
 * @type {(scores: number[], others: number[]) => {score: number, differs: boolean}[]}
 */
function compare(scores, others) {
  const unmatched = [...others];
  return scores.map((score) => {
    const index = unmatched.indexOf(score);
    if (index >= 0) unmatched.splice(index, 1);
    return { score, differs: index < 0 };
  });
}

/** @type {(scores: number[], others: number[]) => HTMLElement} */
const scoresCell = (scores, others) =>
  h(
    "td",
    {},
    compare(scores, others).map(({ score, differs }) => [h(differs ? "mark" : "span", {}, score), " "]),
  );

/** @param {ImportReport} report */
function sideBySide({ overlaps, overlap_count }) {
  const rows = overlaps.map((day) =>
    h(
      "tr",
      { "data-key": `${day.date} ${day.bowler}` },
      h("th", { scope: "row" }, dayOf(day), " ", h("small", {}, day.bowler)),
      scoresCell(day.stored_scores, day.file_scores),
      scoresCell(day.file_scores, day.stored_scores),
    ),
  );
  const headings = [t("term.date"), t("import.overlap_stored"), t("import.overlap_file")].map((text) =>
    h("th", {}, text),
  );
  const title = t("import.overlaps", { count: overlap_count });
  const table = h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
  return [
    h("h4", {}, title),
    h("div", { class: "import-days", tabindex: 0, role: "group", "aria-label": title }, table),
    overlap_count > overlaps.length && hint(t("import.first_rows", { count: overlaps.length })),
  ];
}

/** @param {ImportReport} report */
function replacementWarning({ overlaps, overlap_count, replaced }) {
  const losses = overlaps.flatMap((day) => {
    const lost = compare(day.stored_scores, day.file_scores).flatMap(({ score, differs }) =>
      differs ? `${score}` : [],
    );
    const values = { name: day.bowler, date: dayOf(day), scores: formatNumberList(lost) };
    return lost.length ? h("li", {}, t("import.scores_that_go", values)) : [];
  });
  return h(
    "div",
    { class: "import-warning" },
    h("p", {}, t("import.replace_warning", { count: replaced })),
    h("ul", {}, losses),
    overlap_count > overlaps.length &&
      h("p", {}, t("import.more_scores_go", { count: overlap_count - overlaps.length })),
  );
}

/**
 * Creates the question, which updates `choices` in place. It is hidden while no day overlaps.
 * @param {ImportChoices} choices
 * @param {() => void} onChange
 */
export function overlapQuestion(choices, onChange) {
  const name = randomKey();
  const radios = OPTIONS.map(([value]) => {
    function onchange() {
      choices.overlap = value;
      isNewChoice = true;
      redraw(consequence);
      onChange();
    }
    return h("input", { type: "radio", name, value, onchange });
  });
  let isNewChoice = false;
  const days = h("div", { class: "stack" });
  const consequence = h("div", { role: "status" });
  const element = h(
    "fieldset",
    { class: "stack import-overlaps", hidden: true, "aria-label": t("import.overlap_question") },
    days,
    h(
      "div",
      {},
      OPTIONS.map(([, label], index) => h("label", { class: "check" }, radios[index], label)),
    ),
    consequence,
  );

  /** @param {ImportReport} report */
  function show(report) {
    element.hidden = !report.overlap_count;
    for (const radio of radios) radio.checked = radio.value === choices.overlap;
    redraw(days, report.overlap_count > 0 && sideBySide(report));
    redraw(
      consequence,
      report.replaced > 0 && replacementWarning(report),
      report.skipped > 0 && hint(t("import.skipped", { count: report.skipped })),
    );
    // The bar with the Import button could otherwise cover the scores that go.
    if (report.replaced && isNewChoice) consequence.scrollIntoView({ block: "nearest" });
    isNewChoice = false;
  }

  return { element, show };
}
