// Runs the steps of an import: reviewing a chosen file, showing its receipt, and undoing it or an earlier one.

import { h, mount } from "../dom.js";
import { t } from "../i18n.js";
import { actionButton } from "../parts/action-button.js";
import { ChosenFile } from "./chosen-file.js";
import { pastImports } from "./past-imports.js";
import { receipt } from "./receipt.js";
import { review } from "./review.js";
import { defaultChoices } from "./settings.js";
import { askToUndo } from "./undo.js";

/**
 * @param {{steps: HTMLElement, past: HTMLDetailsElement}} areas
 * @param {import("./importer.js").ImportingPage} page
 * @param {() => void} chooseFile
 */
export function importSteps(areas, { bowler, rules, onChange }, chooseFile) {
  const notice = h("div", { role: "status", class: "import-warning" });
  const currentStep = h("div");
  const list = h("div", { class: "stack" });
  const loadPastImports = pastImports(list, bowler, undo);
  /**
   * The file that is on screen. It has an id once it has been imported.
   * @type {{file: ChosenFile, choices: ImportChoices, importId?: string} | undefined}
   */
  let current;

  /** @param {File} file */
  function reviewFile(file) {
    const earlier = current?.file.name === file.name && !current.importId && current.choices;
    const choices = earlier ? { ...earlier, columns: new Map(earlier.columns) } : defaultChoices(bowler, rules());
    mount(notice);
    showReview(new ChosenFile(file), choices);
  }

  /** @param {HTMLElement} content */
  function show(content) {
    mount(currentStep, content);
    content.querySelector("h3")?.focus();
  }

  /** @type {(file: ChosenFile, earlier: ImportChoices) => void} */
  function showReview(file, earlier) {
    // The days that overlap may be different now, so that question is always asked again.
    current = { file, choices: { ...earlier, overlap: "" } };
    // Scrolling waits for the report, because until then the page may be too short to scroll.
    const onFirstCheck = () => areas.steps.scrollIntoView();
    const actions = { chooseAgain: chooseFile, onFirstCheck, onStored, onMaybeStored: refreshList, pageBowler: bowler };
    show(review(file, current.choices, actions));
  }

  function refreshList() {
    if (areas.past.open) loadPastImports();
  }

  /** @param {StoredImport} stored */
  function onStored(stored) {
    const { file, choices, report } = stored;
    const importId = /** @type {string} */ (report.import_id);
    const past = {
      import_id: importId,
      file_name: file.name,
      bowlers: report.bowlers.flatMap(({ name }) => name ?? []),
    };
    current = { file, choices, importId };
    mount(notice);
    show(
      receipt(
        stored,
        actionButton(t("import.undo"), t("import.undo"), () => undo(past)),
      ),
    );
    refreshList();
    onChange?.();
  }

  /** @param {UndoableImport} past */
  async function undo(past) {
    const outcome = await askToUndo(past);
    // An undo whose reply was lost has changed the games, even if the user then cancelled.
    refreshList();
    onChange?.();
    if (!outcome) return;
    mount(notice, outcome);
    // People usually undo an import to retry it with other settings, so its review is reopened. One that is open
    // already is out of date.
    if (current && (!current.importId || current.importId === past.import_id))
      showReview(current.file, current.choices);
    notice.scrollIntoView({ block: "nearest" });
  }

  mount(areas.steps, notice, currentStep);
  areas.past.append(list);
  return { reviewFile, refreshList };
}
