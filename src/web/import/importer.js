// Runs the steps of an import: choosing a file, reviewing it, and showing a receipt from which it can be undone.

import { button, draw, h, hint, setText } from "../dom.js";
import { ChosenFile } from "./chosen-file.js";
import { receipt } from "./receipt.js";
import { review } from "./review.js";
import { defaultChoices } from "./settings.js";
import { askToUndo } from "./undo.js";

/**
 * The last import is remembered outside any view, so that it can still be undone after visiting a bowler's page.
 * @type {StoredImport | undefined}
 */
let lastStored;

/**
 * @param {() => {bowler: string, rules: string}} defaults Used for rows that name no bowler or rules.
 * @param {() => void} [onChange] Called after games are stored or removed.
 */
export function importer(defaults, onChange) {
  // There is no `accept` attribute, because score logs have all kinds of extensions and phones disable unlisted ones.
  const picker = h("input", { type: "file", hidden: true, "aria-label": "File to import", onchange: takeFile });
  const choose = button("Choose a file", () => picker.click());
  const notice = h("p", { role: "status", class: "import-warning" });
  const currentStep = h("div");
  /** @type {{file: ChosenFile, choices: ImportChoices} | undefined} */
  let inReview;

  function takeFile() {
    const file = picker.files?.[0];
    if (!file) return;
    // Clearing the picker makes it fire again for the same file, so that an edited file can be chosen again.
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
    // People usually undo an import to retry it with other settings, so the review is reopened.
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
