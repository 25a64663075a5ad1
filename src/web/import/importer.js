// Leads from choosing a file, through its review, to a receipt that can undo it.

import { button, draw, h, hint, setText } from "../dom.js";
import { ChosenFile } from "./chosen-file.js";
import { receipt } from "./receipt.js";
import { review } from "./review.js";
import { defaultChoices } from "./settings.js";
import { askToUndo } from "./undo.js";

/**
 * Outlives a view, so that an import can still be undone after a look at the bowlers' pages.
 * @type {StoredImport | undefined}
 */
let lastStored;

/**
 * @param {() => {bowler: string, rules: string}} defaults For rows that do not say.
 * @param {() => void} [onChange] Games were stored or removed.
 */
export function importer(defaults, onChange) {
  // No `accept`: logs are saved under all kinds of names, and a phone greys out whatever it does not recognise.
  const picker = h("input", { type: "file", hidden: true, "aria-label": "File to import", onchange: takeFile });
  const choose = button("Choose a file", () => picker.click());
  const notice = h("p", { role: "status", class: "import-warning" });
  const currentStep = h("div");
  /** @type {{file: ChosenFile, choices: ImportChoices} | undefined} */
  let inReview;

  function takeFile() {
    const file = picker.files?.[0];
    if (!file) return;
    // Choosing the same file again, after mending it, must count as a change, and keeps what was said of it.
    picker.value = "";
    const { bowler, rules } = defaults();
    const choices =
      inReview?.file.name === file.name ? structuredClone(inReview.choices) : defaultChoices(bowler, rules);
    showReview(new ChosenFile(file), choices);
  }

  /** @type {(content: HTMLElement, message: string) => void} */
  function show(content, message) {
    setText(notice, message);
    draw(currentStep, content);
    content.querySelector("h3")?.focus();
  }

  /** @type {(file: ChosenFile, choices: ImportChoices, message?: string) => void} */
  function showReview(file, choices, message = "") {
    inReview = { file, choices };
    show(review(file, choices, { chooseAgain: () => picker.click(), onStored, undo }), message);
  }

  /** @param {StoredImport} stored */
  const receiptOf = (stored) => receipt(stored, () => undo(stored));

  /** @param {StoredImport} stored */
  function onStored(stored) {
    lastStored = stored;
    inReview = undefined;
    show(receiptOf(stored), "");
    onChange?.();
  }

  /** @param {StoredImport} stored */
  async function undo(stored) {
    const outcome = await askToUndo(stored);
    if (!outcome) return;
    lastStored = undefined;
    // An import is mostly undone in order to read the file another way.
    showReview(stored.file, stored.choices, outcome);
    onChange?.();
  }

  draw(currentStep, lastStored && receiptOf(lastStored));
  return h(
    "div",
    { class: "stack import" },
    hint(
      "Bring games from a spreadsheet (xlsx, xls, ods or CSV) or a text file: totals, series or every ball. You see how it is read before anything is stored.",
    ),
    h("div", { class: "actions" }, picker, choose),
    notice,
    currentStep,
  );
}
