// Reviews one chosen file: shows how the server reads it, rechecks it after each change of settings, and imports it
// when the user confirms.

import { accessTo } from "../bowler/access.js";
import { button, h, mount, redraw, setText } from "../dom.js";
import { t } from "../i18n.js";
import { errorMessage } from "../parts/forms.js";
import { FileError } from "./chosen-file.js";
import { haveSameOverlaps, overlapQuestion } from "./overlaps.js";
import { problemSummary, reportSummary } from "./report.js";
import { checkImport, findImportId, importProblemOf, runImport } from "./requests.js";
import { importSettings } from "./settings.js";

/** Each check uploads the whole file, so it waits for a pause in typing. */
const DEBOUNCE_MS = 350;

/**
 * @typedef {object} ReviewActions
 * @property {() => void} chooseAgain
 * @property {() => void} onFirstCheck
 * @property {(stored: StoredImport) => void} onStored
 * @property {() => void} onMaybeStored The request failed, but the server may have stored the games.
 * @property {string} pageBowler The bowler whose page this is, if any.
 */

/** @type {(file: import("./chosen-file.js").ChosenFile, choices: ImportChoices, actions: ReviewActions) => HTMLElement} */
export function review(file, choices, actions) {
  const controls = importSettings(choices, accessTo(actions.pageBowler).mayManage, checkSoon);
  const settingsFieldset = h("fieldset", { hidden: true, "aria-label": t("import.settings") }, controls.element);
  const overlaps = overlapQuestion(choices, checkSoon);
  const heading = h("h3", { tabindex: -1 }, file.name);
  const findings = h("div", { class: "stack import-report" });
  const status = h("p", { role: "status" });
  const next = h("div", { class: "actions" });
  let latestCheck = 0;
  let timer = 0;
  /**
   * The report that is on screen.
   * @type {ImportReport | undefined}
   */
  let shown;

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
      overlaps.element.hidden = true;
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

  /** @param {CheckedImport} report */
  function showReport(report) {
    // A choice holds only for the days that the user saw when they made it.
    if (choices.overlap && shown && !haveSameOverlaps(shown, report)) {
      choices.overlap = "";
      return void checkNow();
    }
    shown = report;
    redraw(findings, reportSummary(report));
    overlaps.show(report);
    controls.show(report);
    settingsFieldset.hidden = false;
    if (report.overlap_count && !choices.overlap) {
      const showDays = () => overlaps.element.scrollIntoView({ block: "start" });
      showStatus(t("import.choose_overlap"), button(t("import.show_days"), showDays));
    } else if (report.imported || report.replaced) {
      const label = report.imported
        ? t("import.action", { count: report.imported })
        : t("import.action_remove", { count: report.replaced });
      const confirm = button(label, () => storeNow(report), { class: "primary" });
      showStatus(
        report.replaced ? t("import.will_replace", { count: report.replaced }) : t("import.not_stored_yet"),
        confirm,
      );
    } else if (report.skipped) showStatus(t("import.nothing_else"));
    else showStatus(t(report.duplicates ? "import.all_here" : "import.no_games"));
  }

  /** @type {(checked: CheckedImport, isRetry?: boolean) => Promise<void>} */
  async function storeNow(checked, isRetry = false) {
    settingsFieldset.disabled = overlaps.element.disabled = true;
    try {
      await store(checked, isRetry, showProgress(t("import.importing")));
    } catch (error) {
      fail(error, () => storeNow(checked, true));
      actions.onMaybeStored();
    }
    settingsFieldset.disabled = overlaps.element.disabled = false;
  }

  /** @type {(checked: CheckedImport, isRetry: boolean, onUpload: (share: number) => void) => Promise<void>} */
  async function store(checked, isRetry, onUpload) {
    // Another phone may have added scores since the preview, and those must not be replaced unseen.
    if (isRetry || checked.replaced) {
      const latest = await checkImport(file, checked.choices, onUpload);
      if (!latest.imported && !latest.replaced) {
        // The earlier attempt worked and only its reply was lost, so the list of past imports has its id.
        const import_id = isRetry && (await findImportId(file, checked, actions.pageBowler));
        return import_id ? actions.onStored({ file, choices, report: { ...checked, import_id } }) : showReport(latest);
      }
      if (!haveSameOverlaps(checked, latest)) return showReport(latest);
    }
    actions.onStored({ file, choices, report: await runImport(file, checked.choices, onUpload) });
  }

  checkNow().then(actions.onFirstCheck);
  return h(
    "div",
    { class: "stack" },
    heading,
    findings,
    overlaps.element,
    settingsFieldset,
    h("div", { class: "import-next" }, status, next),
  );
}
