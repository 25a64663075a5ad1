// Runs the steps of an import once a file is chosen: reviewing it, and showing a receipt from which it can be undone.

import { h, mount, setText } from "../dom.js";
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
 * Adds the steps to `parent`, and returns the function that starts on a file.
 * @param {HTMLElement} parent
 * @param {{chooseFile: () => void, defaults: () => {bowler: string, rules: string}, onChange?: () => void}} page
 */
export function importSteps(parent, { chooseFile, defaults, onChange }) {
  const notice = h("p", { role: "status", class: "import-warning" });
  const currentStep = h("div");
  /** @type {{file: ChosenFile, choices: ImportChoices} | undefined} */
  let inReview;

  /** @param {File} file */
  function reviewFile(file) {
    const { bowler, rules } = defaults();
    const earlier = inReview?.file.name === file.name && inReview.choices;
    const choices = earlier ? { ...earlier, columns: new Map(earlier.columns) } : defaultChoices(bowler, rules);
    showReview(new ChosenFile(file), choices);
  }

  /** @type {(content: HTMLElement, message: string) => void} */
  function show(content, message) {
    setText(notice, message);
    mount(currentStep, content);
    content.querySelector("h3")?.focus();
  }

  /** @type {(file: ChosenFile, choices: ImportChoices, message?: string) => void} */
  function showReview(file, choices, message = "") {
    inReview = { file, choices };
    show(review(file, choices, { chooseAgain: chooseFile, onStored, undo }), message);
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

  mount(currentStep, lastStored && receiptOf(lastStored));
  parent.append(notice, currentStep);
  return reviewFile;
}
