// Provides the dialog that confirms and undoes an import.

import { h, hint } from "../dom.js";
import { pluralize } from "../format.js";
import { formDialog } from "../parts/forms.js";
import { undoImport } from "./requests.js";

/**
 * Resolves to a message that describes the result, or to "" if the user cancels.
 * @param {StoredImport} stored
 */
export async function askToUndo({ file, choices, report }) {
  const games = report.imported + report.duplicates;
  // The server cannot tell which import created a row's game, so earlier imports of the same rows are removed too.
  const earlier = report.imported > 0 && report.duplicates > 0 && `, the ${report.duplicates} from before included`;
  const progress = h("progress", { hidden: true, "aria-label": "Removing" });
  const warning = [
    h("p", {}, `This removes the ${pluralize(games, "game")} of ${file.name}`, earlier, "."),
    hint("A game stays if it has been changed since, or if its row has an id, as in an export."),
    progress,
  ];
  let outcome = "";
  await formDialog("Undo the import", warning, "Remove the games", async () => {
    progress.hidden = false;
    const { removed } = await undoImport(file, choices).finally(() => {
      progress.hidden = true;
    });
    const rest = removed < games ? " The others were changed since, have an id in the file, or were gone already." : "";
    outcome = `Removed ${pluralize(removed, "game")}.${rest}`;
  });
  return outcome;
}
