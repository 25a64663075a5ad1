// Queues a bowler's totals in the outbox, and shows whether they have been saved.

import { button, draw, h, setText } from "../dom.js";
import { formatList } from "../format.js";
import * as outbox from "../outbox.js";
import { alertLine } from "../parts/forms.js";

/** @param {string} bowler */
const queueOf = (bowler) => `bowler:${bowler.toLowerCase()}`;

/** @param {TotalOnlyGame[]} games */
export const queueTotals = (games) =>
  outbox.update(games.map((body) => ({ board: queueOf(body.bowler), path: "/games", body, label: `${body.score}` })));

/** @param {string} bowler */
export function hasUnsentTotals(bowler) {
  const { waiting, blocked } = outbox.writesFor(queueOf(bowler));
  return waiting.length + blocked.length > 0;
}

/** @param {PendingWrite[]} writes */
const scores = (writes) => formatList(writes.map((write) => write.label));

/** @type {(bowler: string, onStored: () => void, signal: AbortSignal) => Child} */
export function unsentTotals(bowler, onStored, signal) {
  const queue = queueOf(bowler);
  const status = h("p", { role: "status" });
  const errorText = alertLine();
  const actions = h("div", { class: "actions", hidden: true });
  /**
   * Every write seen since the queue was last empty, so that one message can confirm them all.
   * @type {Map<string, PendingWrite>}
   */
  const batch = new Map();

  function show() {
    const { waiting, blocked, arePersisted } = outbox.writesFor(queue);
    for (const write of waiting) batch.set(write.key, write);
    for (const write of blocked) batch.delete(write.key);
    if (waiting.length) {
      const advice = arePersisted ? "They are kept on this device until the server has them." : "Keep this page open.";
      setText(status, `Sending ${scores(waiting)}. ${advice}`);
    } else if (batch.size) {
      setText(status, `Saved ${scores([...batch.values()])}.`);
      batch.clear();
      onStored();
    } else if (blocked.length) setText(status, "");
    const refusal = blocked.find((write) => write.refusal)?.refusal;
    setText(errorText, refusal ? `Not saved: ${scores(blocked)}. ${refusal}` : "");
    actions.hidden = !refusal;
  }

  draw(
    actions,
    button("Send again", () => outbox.retryBlocked(queue)),
    button("Drop them", () => outbox.update([], outbox.writesFor(queue).blocked)),
  );
  outbox.watch(queue, signal, show);
  show();
  return [status, errorText, actions];
}
