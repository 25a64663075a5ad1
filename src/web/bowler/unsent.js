// A bowler's totals on their way to the server.

import { button, draw, h, say } from "../dom.js";
import * as outbox from "../outbox.js";
import { alertLine } from "../parts/forms.js";
import { listed } from "../words.js";

/** @param {string} bowler */
const queueOf = (bowler) => `bowler:${bowler.toLowerCase()}`;

/** @param {Total[]} games */
export const queueTotals = (games) =>
  outbox.change(games.map((body) => ({ board: queueOf(body.bowler), path: "/games", body, label: `${body.score}` })));

/** @param {string} bowler */
export function hasUnsentTotals(bowler) {
  const { waiting, held } = outbox.parcels(queueOf(bowler));
  return waiting.length + held.length > 0;
}

/** @param {Parcel[]} parcels */
const scores = (parcels) => listed(parcels.map((parcel) => parcel.label));

/** @type {(bowler: string, onStored: () => void, signal: AbortSignal) => Child} */
export function unsentTotals(bowler, onStored, signal) {
  const queue = queueOf(bowler);
  const status = h("p", { role: "status" });
  const complaint = alertLine();
  const actions = h("div", { class: "actions", hidden: true });
  /**
   * All that have waited since the queue was last empty.
   * @type {Map<string, Parcel>}
   */
  const batch = new Map();

  function show() {
    const { waiting, held, areSaved } = outbox.parcels(queue);
    for (const parcel of waiting) batch.set(parcel.key, parcel);
    for (const parcel of held) batch.delete(parcel.key);
    if (waiting.length) {
      const promise = areSaved ? "They are kept on this device until the server has them." : "Keep this page open.";
      say(status, `Sending ${scores(waiting)}. ${promise}`);
    } else if (batch.size) {
      say(status, `Saved ${scores([...batch.values()])}.`);
      batch.clear();
      onStored();
    } else if (held.length) say(status, "");
    const refusal = held.find((parcel) => parcel.refusal)?.refusal;
    say(complaint, refusal ? `Not saved: ${scores(held)}. ${refusal}` : "");
    actions.hidden = !refusal;
  }

  draw(
    actions,
    button("Send again", () => outbox.release(queue)),
    button("Drop them", () => outbox.change([], outbox.parcels(queue).held)),
  );
  outbox.watch(queue, signal, show);
  show();
  return [status, complaint, actions];
}
