// Queues a bowler's totals in the outbox, and shows whether they have been saved.

import { button, h, setText } from "../dom.js";
import { formatNumberList } from "../format.js";
import { t } from "../i18n.js";
import * as outbox from "../outbox.js";
import { alertLine } from "../parts/forms.js";
import { confirmDialog } from "../parts/simple-dialogs.js";

/** @param {string} bowler */
export const queueOf = (bowler) => `bowler:${bowler.toLowerCase()}`;

/**
 * Queues a night's totals as one write, so that the server stores all of them or none. They are numbered after any
 * games that the bowler already has at the same time.
 * @type {(bowler: string, games: TotalOnlyGame[]) => void}
 */
export function queueTotals(bowler, games) {
  const label = games.map((game) => game.score).join(" ");
  const body = /** @type {NewWrite["body"]} */ ({ create: games, append: true });
  outbox.update([{ board: queueOf(bowler), path: "/games/batch", body, label }]);
}

/** @param {string} bowler */
export function hasUnsentTotals(bowler) {
  const { waiting, blocked } = outbox.writesFor(queueOf(bowler));
  return waiting.length + blocked.length > 0;
}

/**
 * A write's label holds its scores. Earlier releases queued each total as a write of its own, with one score.
 * @param {PendingWrite[]} writes
 */
const scoresOf = (writes) => formatNumberList(writes.flatMap((write) => write.label.split(" ")));

/** @type {(bowler: string, onStored: () => void, signal: AbortSignal) => Child} */
export function unsentTotals(bowler, onStored, signal) {
  const queue = queueOf(bowler);
  const status = h("p", { role: "status" });
  const errorText = alertLine();
  const actions = h(
    "div",
    { class: "actions", hidden: true },
    button(t("totals.send_again"), () => outbox.retryBlocked(queue)),
    button(t("totals.drop"), askToDrop),
  );
  /**
   * Every write seen since the queue was last empty, so that one message can confirm them all.
   * @type {Map<string, PendingWrite>}
   */
  const seen = new Map();

  function askToDrop() {
    const { blocked } = outbox.writesFor(queue);
    const warning = t("totals.drop_warning", { scores: scoresOf(blocked) });
    confirmDialog(t("totals.drop_title"), warning, t("totals.drop_action"), () => outbox.update([], blocked));
  }

  function show() {
    const { waiting, blocked, arePersisted } = outbox.writesFor(queue);
    for (const write of waiting) seen.set(write.key, write);
    for (const write of blocked) seen.delete(write.key);
    if (waiting.length) {
      setText(status, t(arePersisted ? "totals.sending" : "totals.sending_keep_open", { scores: scoresOf(waiting) }));
    } else if (seen.size) {
      setText(status, t("totals.saved", { scores: scoresOf([...seen.values()]) }));
      seen.clear();
      onStored();
    } else if (blocked.length) setText(status, "");
    const reason = blocked.find((write) => write.refusal)?.refusal;
    setText(errorText, reason ? t("totals.not_saved", { scores: scoresOf(blocked), reason }) : "");
    actions.hidden = !reason;
  }

  outbox.watch(queue, signal, show);
  show();
  return [status, errorText, actions];
}
