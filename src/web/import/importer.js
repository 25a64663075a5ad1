// Provides the button that chooses a file to import. The steps that follow are loaded only once there is a file.

import { button, h, hint, setText } from "../dom.js";
import { t } from "../i18n.js";
import { errorMessage } from "../parts/forms.js";

/** Once a file has been chosen in any view, there may be an import to offer to undo. */
let wasUsed = false;

/**
 * @param {() => Promise<typeof import("./steps.js")>} loadSteps
 * @param {() => {bowler: string, rules: string}} defaults Used for rows that name no bowler or rules.
 * @param {() => void} [onChange] Called after games are stored or removed.
 */
export function importer(loadSteps, defaults, onChange) {
  // There is no `accept` attribute, because score logs have all kinds of extensions and phones disable unlisted ones.
  const picker = h("input", { type: "file", hidden: true, "aria-label": t("import.file"), onchange: takeFile });
  const chooseFile = () => picker.click();
  const error = h("p", { class: "error", role: "alert" });
  const actions = h("div", { class: "actions" }, picker, button(t("import.choose_file"), chooseFile));
  const element = h("div", { class: "stack import" }, hint(t("import.hint")), actions, error);
  /** @type {((file: File) => void) | undefined} */
  let reviewFile;

  async function showSteps() {
    const { importSteps } = await loadSteps();
    wasUsed = true;
    reviewFile ??= importSteps(element, { chooseFile, defaults, onChange });
    return reviewFile;
  }

  async function takeFile() {
    const file = picker.files?.[0];
    if (!file) return;
    // Clearing the picker makes it fire again for the same file, so that an edited file can be chosen again.
    picker.value = "";
    setText(error, "");
    try {
      (await showSteps())(file);
    } catch (thrown) {
      setText(error, errorMessage(thrown));
    }
  }

  if (wasUsed) showSteps();
  return element;
}
