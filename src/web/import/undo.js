// Undoes an import: says what that will do, asks, and then says what it did.

import { request } from "../api.js";
import { h, hint } from "../dom.js";
import { formatDay, formatList, shownTime } from "../format.js";
import { t } from "../i18n.js";
import { formDialog } from "../parts/forms.js";
import { undoImport } from "./requests.js";

const MAX_BOWLERS_NAMED = 8;

/** @param {UndoableImport} past */
export const fileNameOf = ({ file_name }) => file_name ?? t("import.unnamed_file");

/** @param {UndoableImport} past */
export function bowlersOf({ bowlers }) {
  const names = bowlers.slice(0, MAX_BOWLERS_NAMED);
  return bowlers.length > names.length ? t("import.and_others", { names: names.join(", ") }) : formatList(names);
}

/**
 * Resolves to a description of the result, or to null if the user cancels.
 * @type {(past: UndoableImport) => Promise<Child>}
 */
export async function askToUndo(past) {
  const planned = await undoImport(past.import_id, { dryRun: true });
  const progress = h("progress", { hidden: true, "aria-label": t("import.removing") });
  const warning = [
    h("p", {}, t("import.undo_warning", { count: planned.removed, file: fileNameOf(past) })),
    planned.restored > 0 && h("p", {}, t("import.undo_restores", { count: planned.restored })),
    planned.changed_count > 0 && h("p", {}, t("import.undo_keeps", { count: planned.changed_count })),
    past.bowlers.length > 0 && hint(t("import.undo_bowlers", { names: bowlersOf(past) })),
    progress,
  ];
  let done = planned;
  let attempts = 0;
  const isUndone = await formDialog(t("import.undo"), warning, t("import.undo_action"), async () => {
    attempts++;
    progress.hidden = false;
    const reply = await undoImport(past.import_id).finally(() => {
      progress.hidden = true;
    });
    // If only the reply was lost, a second attempt finds nothing left to do, and the plan is what happened.
    if (attempts === 1 || reply.removed || reply.restored || reply.changed_count) done = reply;
  });
  return isUndone ? describeOutcome(done) : null;
}

/** @param {Api["UndoneImport"]} outcome */
async function describeOutcome({ removed, restored, changed, changed_count }) {
  return [
    h("p", {}, t("import.removed", { count: removed })),
    restored > 0 && h("p", {}, t("import.restored", { count: restored })),
    changed_count > 0 && [
      h("p", {}, t("import.kept", { count: changed_count })),
      h("ul", { class: "kept-games" }, await Promise.all(changed.map(keptGame))),
      changed_count > changed.length && hint(t("import.first_rows", { count: changed.length })),
    ],
  ];
}

/** @param {string} id */
async function keptGame(id) {
  // The undo has worked by now, so a game that cannot be read still gets its link.
  /** @type {Game | undefined} */
  const game = await request("GET", `/games/${id}`).catch(() => undefined);
  const about = game && [game.bowler, formatDay(shownTime(game)), t("history.score", { score: game.score })];
  return h("li", {}, h("a", { href: `#/games/${id}` }, about?.filter(Boolean).join(" · ") ?? t("import.open_stored")));
}
