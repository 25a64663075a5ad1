// Shows what an import stored, with links to its bowlers and a button to undo it.

import { h, hint } from "../dom.js";
import { bowlerLink } from "../format.js";
import { t } from "../i18n.js";

/** @type {(stored: StoredImport, undoButton: Child) => HTMLElement} */
export function receipt({ file, report }, undoButton) {
  const links = report.bowlers.map(
    ({ name, games }) =>
      name &&
      h(
        "li",
        {},
        h(
          "a",
          { class: "button", href: bowlerLink(name) },
          name,
          " ",
          h("small", {}, t("import.games_in_file", { count: games })),
        ),
      ),
  );
  const listedGames = report.bowlers.reduce((sum, { games }) => sum + games, 0);
  return h(
    "div",
    { class: "stack" },
    h("h3", { tabindex: -1 }, t("import.done", { count: report.imported, file: file.name })),
    report.replaced > 0 && h("p", {}, t("import.replaced", { count: report.replaced })),
    h("div", { class: "actions" }, undoButton),
    links.some(Boolean) && h("ul", { class: "import-bowlers" }, links),
    listedGames < report.imported + report.duplicates + report.skipped &&
      hint(t("import.first_bowlers", { count: report.bowlers.length })),
  );
}
