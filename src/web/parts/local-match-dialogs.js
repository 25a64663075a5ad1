// Provides the dialogs of a match that the server does not have yet.

import { button, field, h, hint } from "../dom.js";
import { t } from "../i18n.js";
import { gamesOf } from "../lineup.js";
import { newLocalBoard } from "../local-match.js";
import * as outbox from "../outbox.js";
import { predict } from "../predict.js";
import { rollsIn } from "../tally.js";
import { formDialog } from "./forms.js";
import { confirmDialog, noticeDialog } from "./simple-dialogs.js";

/** @param {string} title */
export const explainNeedsServer = (title) => noticeDialog(title, h("p", {}, t("local.needs_server")));

/** @type {(path: string, board: Board) => Promise<boolean>} */
function discard(path, board) {
  const games = gamesOf(predict(board, outbox.writesFor(path).waiting));
  const count = rollsIn(games.flatMap((game) => game.frames)).length;
  return confirmDialog(t("local.discard"), t("local.discard_warning", { count }), t("action.delete"), () => {
    const { creation, waiting } = outbox.writesFor(path);
    if (!creation) return;
    outbox.update([], [creation, ...waiting]);
    location.assign("#/");
  });
}

/**
 * Lets the user send a refused match again, with other names if those were the trouble. Its balls stay queued.
 * @param {string} path
 */
export function sendAgain(path) {
  const { creation } = outbox.writesFor(path);
  if (!creation?.localBoard) return;
  const { localBoard } = creation;
  const body = /** @type {import("../local-match.js").NewMatch} */ (/** @type {object} */ (creation.body));
  // A name that is left alone is sent exactly as before, in case an earlier attempt has arrived.
  const edited = { ...body, bowlers: body.bowlers.map((bowler) => ({ ...bowler })) };
  /** @type {(label: string, owner: {name?: string | null, team?: string | null}, name: "name" | "team") => Child} */
  function nameField(label, owner, name) {
    const oninput = () => Object.assign(owner, { [name]: input.value });
    const input = h("input", { value: owner[name], required: true, autocomplete: "off", oninput });
    return owner[name] ? field(label, input) : null;
  }
  const rows = edited.bowlers.map((bowler, index) =>
    h(
      "div",
      { class: "row" },
      nameField(t("local.bowler_number", { number: index + 1 }), bowler, "name"),
      nameField(t("term.team"), bowler, "team"),
    ),
  );
  const content = [
    h("p", {}, creation.refusal),
    hint(t("local.balls_kept")),
    nameField(t("local.match_name"), edited, "name"),
    rows,
    button(t("local.discard"), () => discard(path, localBoard), { class: "quiet" }),
  ];
  return formDialog(t("local.refused_title"), content, t("local.send_again"), () => {
    // A side's handicap goes by its name, which may have been changed here.
    edited.side_handicaps = body.side_handicaps?.map(({ team, handicap }) => ({
      team: edited.bowlers[body.bowlers.findIndex((bowler) => bowler.team === team)].team ?? team,
      handicap,
    }));
    outbox.retry([
      { ...creation, body: /** @type {object} */ (edited), localBoard: newLocalBoard(localBoard.id, edited) },
    ]);
  });
}
