// Provides the dialog that confirms and undoes an import.

import { h, hint } from "../dom.js";
import { t } from "../i18n.js";
import { formDialog } from "../parts/forms.js";
import { undoImport } from "./requests.js";

/**
 * Resolves to a message that describes the result, or to "" if the user cancels.
 * @param {StoredImport} stored
 */
export async function askToUndo({ file, choices, report }) {
  const games = report.imported + report.duplicates;
  // The server cannot tell which import created a row's game, so earlier imports of the same rows are removed too.
  const hasEarlier = report.imported > 0 && report.duplicates > 0;
  const values = { count: games, file: file.name, earlier: report.duplicates };
  const progress = h("progress", { hidden: true, "aria-label": t("import.removing") });
  const warning = [
    h("p", {}, t(hasEarlier ? "import.undo_warning_earlier" : "import.undo_warning", values)),
    hint(t("import.undo_hint")),
    progress,
  ];
  let outcome = "";
  await formDialog(t("import.undo"), warning, t("import.undo_action"), async () => {
    progress.hidden = false;
    const { removed } = await undoImport(file, choices).finally(() => {
      progress.hidden = true;
    });
    outcome = t(removed < games ? "import.removed_some" : "import.removed", { count: removed });
  });
  return outcome;
}
