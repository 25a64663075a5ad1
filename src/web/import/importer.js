// Provides the button that chooses a file to import, and the section for past imports. The rest is loaded only once
// one of them is used.

import { button, h, hint, setText } from "../dom.js";
import { t } from "../i18n.js";
import { errorMessage } from "../parts/forms.js";

/**
 * @typedef {object} ImportingPage
 * @property {string} bowler Whose page it is, if anyone's. They get the rows that name nobody.
 * @property {() => string} rules For rows that name none.
 * @property {() => void} [onChange] Called after games are stored or removed.
 */

/**
 * @param {() => Promise<typeof import("./steps.js")>} loadSteps
 * @param {ImportingPage} page
 */
export function importer(loadSteps, page) {
  // There is no `accept` attribute, because score logs have all kinds of extensions and phones disable unlisted ones.
  const picker = h("input", { type: "file", hidden: true, "aria-label": t("import.file"), onchange: takeFile });
  const chooseFile = () => picker.click();
  const error = h("p", { class: "error", role: "alert" });
  const actions = h("div", { class: "actions" }, picker, button(t("import.choose_file"), chooseFile));
  const ontoggle = () => withSteps(({ refreshList }) => refreshList());
  const areas = {
    steps: h("div", { class: "stack" }),
    past: h("details", { ontoggle }, h("summary", {}, t("import.past"))),
  };
  /** @type {ReturnType<typeof import("./steps.js").importSteps> | undefined} */
  let steps;

  /** @param {(loaded: NonNullable<typeof steps>) => void} use */
  async function withSteps(use) {
    setText(error, "");
    try {
      const { importSteps } = await loadSteps();
      steps ??= importSteps(areas, page, chooseFile);
      use(steps);
    } catch (thrown) {
      setText(error, errorMessage(thrown));
    }
  }

  function takeFile() {
    const file = picker.files?.[0];
    // Clearing the picker makes it fire again for the same file, so that an edited file can be chosen again.
    picker.value = "";
    if (file) withSteps(({ reviewFile }) => reviewFile(file));
  }

  return h("div", { class: "stack import" }, hint(t("import.hint")), actions, error, areas.steps, areas.past);
}
