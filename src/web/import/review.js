// One chosen file: shows how it is read, checks it again after each change, and stores it once that is agreed.

import { button, draw, h, say } from "../dom.js";
import { reason } from "../parts/forms.js";
import { counted } from "../words.js";
import { FileFault } from "./chosen-file.js";
import { refused, understood } from "./findings.js";
import { check, problemIn, store } from "./requests.js";
import { settings } from "./settings.js";

/** Each check uploads the file, so it waits for a pause in typing. */
const PAUSE_MS = 350;

/**
 * @typedef {object} ReviewActions
 * @property {() => void} chooseAgain
 * @property {(stored: StoredImport) => void} onStored
 * @property {(stored: StoredImport) => unknown} undo
 */

/** @type {(file: import("./chosen-file.js").ChosenFile, choices: ImportChoices, actions: ReviewActions) => HTMLElement} */
export function review(file, choices, actions) {
  const controls = settings(choices, checkSoon);
  const lockable = h("fieldset", { hidden: true, "aria-label": "How to read the file" }, controls.element);
  const heading = h("h3", { tabindex: -1 }, file.name);
  const findings = h("div", { class: "stack import-findings" });
  const status = h("p", { role: "status" });
  const next = h("div", { class: "actions" });
  let latestCheck = 0;
  let timer = 0;

  /** @type {(text: string, action?: Child, isFault?: boolean) => void} */
  function offer(text, action, isFault = false) {
    say(status, text);
    status.className = isFault ? "error" : "";
    const hadFocus = next.contains(document.activeElement);
    draw(next, action);
    if (hadFocus) next.querySelector("button")?.focus();
  }

  /**
   * Returns what moves the bar.
   * @param {string} text
   */
  function showProgress(text) {
    const progress = h("progress", { "aria-label": text });
    offer(text, progress);
    return (/** @type {number} */ share) =>
      share < 1 ? progress.setAttribute("value", String(share)) : progress.removeAttribute("value");
  }

  /** @type {(error: unknown, retry: () => unknown) => void} */
  function fail(error, retry) {
    const problem = problemIn(error);
    if (problem) {
      draw(findings, refused(error, problem));
      controls.show(problem);
      lockable.hidden = false;
      offer("It cannot be imported yet.", button("Show why", showFindings), true);
    } else if (error instanceof FileFault) {
      offer(error.message, button("Choose again", actions.chooseAgain, { class: "primary" }), true);
    } else {
      offer(reason(error), button("Try again", retry, { class: "primary" }), true);
    }
  }

  function showFindings() {
    findings.scrollIntoView({ block: "start" });
  }

  function checkSoon() {
    latestCheck++;
    // Takes the Import button away at once: only what has been shown may be stored.
    showProgress("Checking…");
    clearTimeout(timer);
    timer = setTimeout(checkNow, PAUSE_MS);
  }

  async function checkNow() {
    const thisCheck = ++latestCheck;
    try {
      choices.tags = controls.readTags();
    } catch (fault) {
      return offer(reason(fault), null, true);
    }
    try {
      const report = await check(file, choices, showProgress("Checking…"));
      if (thisCheck === latestCheck) showReport(report);
    } catch (error) {
      if (thisCheck === latestCheck) fail(error, checkNow);
    }
  }

  /** @param {ImportReport} report */
  function showReport(report) {
    draw(findings, understood(report));
    controls.show(report);
    lockable.hidden = false;
    const label = `Import ${counted(report.imported, "game")}`;
    const undo = button("Undo their import", () => actions.undo({ file, choices, report }));
    if (report.imported)
      offer(
        "Nothing is stored yet.",
        button(label, () => storeNow(report), { class: "primary" }),
      );
    else if (report.duplicates) offer("These games are all here already.", undo);
    else offer("There are no games to import.");
  }

  /** @type {(checked: ImportReport, isRetry?: boolean) => Promise<void>} */
  async function storeNow(checked, isRetry = false) {
    lockable.disabled = true;
    try {
      const report = await store(file, choices, showProgress("Importing…"));
      // If only the reply was lost, the second try finds the first one's games and calls them duplicates.
      actions.onStored({ file, choices, report: isRetry && !report.imported ? checked : report });
    } catch (error) {
      fail(error, () => storeNow(checked, true));
    }
    lockable.disabled = false;
  }

  // Until the findings are there, the page may be too short to scroll to them.
  checkNow().then(() => heading.scrollIntoView());
  return h("div", { class: "stack" }, heading, findings, lockable, h("div", { class: "import-next" }, status, next));
}
