// Lists past imports, each with a button that undoes it.

import { accessTo } from "../bowler/access.js";
import { isOwnName } from "../credentials.js";
import { button, h, hint, redraw } from "../dom.js";
import { locale, t } from "../i18n.js";
import { actionButton } from "../parts/action-button.js";
import { errorWithRetry } from "../parts/forms.js";
import { listImports } from "./requests.js";
import { bowlersOf, fileNameOf } from "./undo.js";

/** @typedef {Api["ListedImport"]} ListedImport */

/**
 * Returns the function that reads the list afresh, and draws it into `parent`.
 * @param {HTMLElement} parent
 * @param {string} bowler Only imports with this bowler's games are listed, unless it is empty.
 * @param {(past: ListedImport) => unknown} undo
 */
export function pastImports(parent, bowler, undo) {
  let latestRequest = 0;

  /** @type {(above?: ListedImport[], cursor?: string | null) => Promise<void>} */
  async function load(above = [], cursor = null) {
    const thisRequest = ++latestRequest;
    try {
      const { imports, next_cursor } = await listImports(bowler, cursor);
      if (thisRequest !== latestRequest) return;
      // Sending a file again is recorded too, but it leaves nothing to undo.
      const all = [...above, ...imports.filter((past) => past.imported || past.replaced)];
      redraw(
        parent,
        h("ul", { class: "past-imports" }, all.map(row)),
        next_cursor && button(t("import.earlier"), () => load(all, next_cursor)),
        hint(t(all.length || next_cursor ? "import.kept_for" : "import.none_past")),
      );
    } catch (error) {
      if (thisRequest === latestRequest)
        redraw(
          parent,
          errorWithRetry(error, () => load(above, cursor)),
        );
    }
  }

  /** @param {ListedImport} past */
  function row(past) {
    const time = new Date(past.imported_at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
    const facts = [
      time,
      t("import.past_added", { count: past.imported }),
      past.replaced > 0 && t("import.past_replaced", { count: past.replaced }),
      bowlersOf(past),
    ];
    const file = fileNameOf(past);
    const label = { "aria-label": t("import.undo_named", { file, time }) };
    const mayUndo = accessTo(bowler).mayManage || isOwnName(past.by);
    const action = mayUndo
      ? actionButton(t("import.undo_short"), t("import.undo"), () => undo(past), label)
      : h("small", {}, t("import.by_staff"));
    return h(
      "li",
      { "data-key": past.import_id },
      h("div", {}, h("strong", {}, file), " ", h("small", {}, facts.filter(Boolean).join(" · "))),
      past.undone ? h("small", {}, t("import.undone")) : action,
    );
  }

  return () => load();
}
