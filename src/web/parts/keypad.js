// Entering a ball by its mark.

import { h } from "../dom.js";
import { DOUBLE_TAP_MS, onKey } from "./controls.js";
import { MARK_NAMES } from "./sheet.js";

export const KEYS = ["7", "8", "9", "X", "4", "5", "6", "/", "1", "2", "3", "-", "F"];
const PIN_ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

/** @type {(pin: (number: number) => Child) => HTMLElement[]} */
export const pinRows = (pin) => PIN_ROWS.map((row) => h("div", {}, row.map(pin)));

/** @param {string} key */
export const keyLabel = (key) => ({ "-": "–", F: "Foul" })[key] ?? key;

/**
 * @typedef {object} BallTarget What a way of entering balls needs from the view.
 * @property {() => Rack | null} rack Null when no ball can be entered.
 * @property {(ball: Ball) => string} disabledReason
 * @property {(ball: Ball) => void} send
 */

/** @type {(controls: import("./controls.js").Controls, target: BallTarget, signal: AbortSignal) => BallInput} */
export function keypad({ add, attempt }, target, signal) {
  let isSplit = false;
  /** @type {(mark: string) => Ball} */
  const ballOf = (mark) => (isSplit ? { mark, split: true } : { mark });
  /** @param {string} key */
  const clearsPins = (key) => key === String(target.rack()?.standing);

  /** @param {string} key */
  function disabledReason(key) {
    if (key === "S") return target.disabledReason({ mark: "8", split: true });
    return target.disabledReason(ballOf(key)) || (clearsPins(key) ? "That clears the pins: tap / for a spare." : "");
  }

  /** @param {string} key */
  function press(key) {
    if (key === "S") isSplit = !isSplit;
    else target.send(ballOf(key));
  }

  const keys = KEYS.map((key) =>
    add(keyLabel(key), {
      act: () => press(key),
      disabledReason: () => disabledReason(key),
      state: () => ({ class: MARK_NAMES[key] ?? "", "aria-label": MARK_NAMES[key] ?? key }),
      cooldownMs: DOUBLE_TAP_MS,
    }),
  );
  const split = add("Split", {
    act: () => press("S"),
    disabledReason: () => disabledReason("S"),
    state: () => ({ class: "text-key", "aria-pressed": isSplit }),
  });

  onKey(signal, (typed) => {
    const key = clearsPins(typed) ? "/" : ({ 0: "-", G: "-" }[typed] ?? typed);
    if (![...KEYS, "S"].includes(key)) return false;
    attempt(disabledReason(key), () => press(key));
    return true;
  });

  function reset() {
    isSplit = false;
  }
  return { element: h("div", { class: "keys" }, keys, split), reset };
}
