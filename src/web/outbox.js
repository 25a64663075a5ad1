// Sends balls one at a time and in order, and keeps them through a lost network or a reload.

import { newKey, Refusal, request } from "./api.js";
import { pause, report } from "./connection.js";
import { recall, remember } from "./storage.js";

/**
 * The open view, if it wants to hear.
 * @type {{onSent?: (parcel: Parcel, reply: any) => Promise<void>, onChange?: () => void}}
 */
export const listener = {};

/**
 * What each board's balls last ran into, kept until its view shows it.
 * @type {Map<string, string>}
 */
export const complaints = new Map();

/** @type {() => Parcel[]} */
const all = () => JSON.parse(recall("outbox") ?? "[]");

/** @param {Parcel[]} parcels */
function keep(parcels) {
  remember("outbox", JSON.stringify(parcels));
  listener.onChange?.();
}

/** @param {string} board */
export const waiting = (board) => all().filter((parcel) => parcel.board === board);

/** @param {Omit<Parcel, "key">} parcel */
export function post(parcel) {
  complaints.delete(parcel.board);
  keep([...all(), { ...parcel, key: newKey() }]);
  flush();
}

/**
 * The last parcel, if it can still be taken back: the first in line may have arrived already.
 * @param {string} board
 */
export const unsent = (board) =>
  all()
    .slice(1)
    .findLast((parcel) => parcel.board === board);

/** @param {Parcel} dropped */
export const drop = (dropped) => keep(all().filter((parcel) => parcel.key !== dropped.key));

let isFlushing = false;

export async function flush() {
  if (isFlushing) return;
  isFlushing = true;
  for (let [parcel] = all(); parcel; [parcel] = all()) await deliver(parcel);
  isFlushing = false;
}

/** @param {Parcel} parcel */
async function deliver(parcel) {
  try {
    const reply = await request("POST", parcel.path, parcel);
    await listener.onSent?.(parcel, reply);
    drop(parcel);
  } catch (error) {
    if (!(error instanceof Refusal) || !error.isFinal) {
      report("outbox", false);
      await pause();
      return;
    }
    // The balls behind a refused one would land in the wrong boxes.
    const lost = waiting(parcel.board).map(({ label }) => label);
    complaints.set(parcel.board, `${error.message} Not recorded: ${lost.join(", ")}.`);
    keep(all().filter(({ board }) => board !== parcel.board));
  }
  report("outbox", true);
}
