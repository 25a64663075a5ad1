// Shows what an import stored, with links to its bowlers and a button to undo it.

import { button, h, hint } from "../dom.js";
import { pluralize } from "../format.js";
import { bowlerLink } from "../parts/sheet.js";

/** @type {(stored: StoredImport, onUndo: () => unknown) => HTMLElement} */
export function receipt({ file, report }, onUndo) {
  const links = report.bowlers.map(
    ({ name, games }) =>
      name &&
      h(
        "li",
        {},
        h("a", { class: "button", href: bowlerLink(name) }, name, " ", h("small", {}, pluralize(games, "game"))),
      ),
  );
  const listedGames = report.bowlers.reduce((sum, { games }) => sum + games, 0);
  return h(
    "div",
    { class: "stack" },
    h("h3", { tabindex: -1 }, `Imported ${pluralize(report.imported, "game")} from ${file.name}`),
    h("div", { class: "actions" }, button("Undo the import", onUndo)),
    links.some(Boolean) && h("ul", { class: "import-bowlers" }, links),
    listedGames < report.imported + report.duplicates && hint(`These are the first ${report.bowlers.length} bowlers.`),
  );
}
