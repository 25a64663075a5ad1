// Reviews one chosen file: shows how the server reads it, rechecks it after each change of settings, and imports it
// when the user confirms.

import { button, h, mount, redraw, setText } from "../dom.js";
import { t } from "../i18n.js";
import { errorMessage } from "../parts/forms.js";
import { FileError } from "./chosen-file.js";
import { problemSummary, reportSummary } from "./report.js";
import { checkImport, importProblemOf, runImport } from "./requests.js";
import { importSettings } from "./settings.js";

/** Each check uploads the whole file, so it waits for a pause in typing. */
const DEBOUNCE_MS = 350;

/**
 * @typedef {object} ReviewActions
 * @property {() => void} chooseAgain
 * @property {(stored: StoredImport) => void} onStored
 * @property {(stored: StoredImport) => unknown} undo
 */

/** @type {(file: import("./chosen-file.js").ChosenFile, choices: ImportChoices, actions: ReviewActions) => HTMLElement} */
export function review(file, choices, actions) {
  const controls = importSettings(choices, checkSoon);
  const settingsFieldset = h("fieldset", { hidden: true, "aria-label": t("import.settings") }, controls.element);
  const heading = h("h3", { tabindex: -1 }, file.name);
  const findings = h("div", { class: "stack import-report" });
  const status = h("p", { role: "status" });
  const next = h("div", { class: "actions" });
  let latestCheck = 0;
  let timer = 0;

  /** @type {(text: string, action?: Child, isError?: boolean) => void} */
  function showStatus(text, action, isError = false) {
    setText(status, text);
    status.className = isError ? "error" : "";
    const hadFocus = next.contains(document.activeElement);
    mount(next, action);
    if (hadFocus) next.querySelector("button")?.focus();
  }

  /**
   * Shows a progress bar, and returns the function that updates it.
   * @param {string} text
   */
  function showProgress(text) {
    const progress = h("progress", { "aria-label": text });
    showStatus(text, progress);
    return (/** @type {number} */ share) =>
      share < 1 ? progress.setAttribute("value", String(share)) : progress.removeAttribute("value");
  }

  /** @type {(error: unknown, retry: () => unknown) => void} */
  function fail(error, retry) {
    const problem = importProblemOf(error);
    if (problem) {
      redraw(findings, problemSummary(error, problem));
      controls.show(problem);
      settingsFieldset.hidden = false;
      showStatus(t("import.refused"), button(t("import.show_why"), showFindings), true);
    } else if (error instanceof FileError) {
      showStatus(error.message, button(t("import.choose_again"), actions.chooseAgain, { class: "primary" }), true);
    } else {
      showStatus(errorMessage(error), button(t("action.try_again"), retry, { class: "primary" }), true);
    }
  }

  function showFindings() {
    findings.scrollIntoView({ block: "start" });
  }

  function checkSoon() {
    latestCheck++;
    // This removes the Import button at once, so that settings cannot be imported before they have been checked.
    showProgress(t("import.checking"));
    clearTimeout(timer);
    timer = setTimeout(checkNow, DEBOUNCE_MS);
  }

  async function checkNow() {
    const thisCheck = ++latestCheck;
    try {
      choices.tags = controls.readTags();
    } catch (error) {
      return showStatus(errorMessage(error), null, true);
    }
    try {
      const report = await checkImport(file, choices, showProgress(t("import.checking")));
      if (thisCheck === latestCheck) showReport(report);
    } catch (error) {
      if (thisCheck === latestCheck) fail(error, checkNow);
    }
  }

  /** @param {ImportReport} report */
  function showReport(report) {
    redraw(findings, reportSummary(report));
    controls.show(report);
    settingsFieldset.hidden = false;
    const label = t("import.action", { count: report.imported });
    const undo = button(t("import.undo_earlier"), () => actions.undo({ file, choices, report }));
    if (report.imported)
      showStatus(
        t("import.not_stored_yet"),
        button(label, () => storeNow(report), { class: "primary" }),
      );
    else if (report.duplicates) showStatus(t("import.all_here"), undo);
    else showStatus(t("import.no_games"));
  }

  /** @type {(checked: ImportReport, isRetry?: boolean) => Promise<void>} */
  async function storeNow(checked, isRetry = false) {
    settingsFieldset.disabled = true;
    try {
      const report = await runImport(file, choices, showProgress(t("import.importing")));
      // If only the reply was lost, the retry reports every game as a duplicate, so the check's report is shown
      // instead.
      actions.onStored({ file, choices, report: isRetry && !report.imported ? checked : report });
    } catch (error) {
      fail(error, () => storeNow(checked, true));
    }
    settingsFieldset.disabled = false;
  }

  // Scrolling waits for the report, because until then the page may be too short to scroll.
  checkNow().then(() => heading.scrollIntoView());
  return h(
    "div",
    { class: "stack" },
    heading,
    findings,
    settingsFieldset,
    h("div", { class: "import-next" }, status, next),
  );
}
