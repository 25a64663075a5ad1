// Entering a ball by its mark.

import { h } from "../dom.js";
import { DOUBLE_TAP_MS, onKey } from "./controls.js";
import { SPOKEN } from "./sheet.js";

export const KEYS = ["7", "8", "9", "X", "4", "5", "6", "/", "1", "2", "3", "-", "F"];
const PIN_ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

/** @type {(pin: (number: number) => Child) => HTMLElement[]} */
export const pinRows = (pin) => PIN_ROWS.map((row) => h("div", {}, row.map(pin)));

/** @param {string} key */
export const keyLabel = (key) => ({ "-": "–", F: "Foul" })[key] ?? key;

/**
 * @typedef {object} Bowling What a way of entering balls needs from the view.
 * @property {() => Rack | null} rack Null when no ball can be entered.
 * @property {(ball: Ball) => string} objection
 * @property {(ball: Ball) => void} send
 */

/** @type {(controls: import("./controls.js").Controls, bowling: Bowling, signal: AbortSignal) => Entry} */
export function keypad({ add, attempt }, bowling, signal) {
  let isSplit = false;
  /** @type {(mark: string) => Ball} */
  const ballOf = (mark) => (isSplit ? { mark, split: true } : { mark });
  /** @param {string} key */
  const clears = (key) => key === String(bowling.rack()?.standing);

  /** @param {string} key */
  function objection(key) {
    if (key === "S") return bowling.objection({ mark: "8", split: true });
    return bowling.objection(ballOf(key)) || (clears(key) ? "That clears the pins: tap / for a spare." : "");
  }

  /** @param {string} key */
  function press(key) {
    if (key === "S") isSplit = !isSplit;
    else bowling.send(ballOf(key));
  }

  const keys = KEYS.map((key) =>
    add(keyLabel(key), {
      act: () => press(key),
      objection: () => objection(key),
      state: () => ({ class: SPOKEN[key] ?? "", "aria-label": SPOKEN[key] ?? key }),
      restMs: DOUBLE_TAP_MS,
    }),
  );
  const split = add("Split", {
    act: () => press("S"),
    objection: () => objection("S"),
    state: () => ({ class: "word", "aria-pressed": isSplit }),
  });

  onKey(signal, (typed) => {
    const key = clears(typed) ? "/" : ({ 0: "-", G: "-" }[typed] ?? typed);
    if (![...KEYS, "S"].includes(key)) return false;
    attempt(objection(key), () => press(key));
    return true;
  });

  function reset() {
    isSplit = false;
  }
  return { element: h("div", { class: "keys" }, keys, split), reset };
}
