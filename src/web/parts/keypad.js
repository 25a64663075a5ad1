// Provides the keypad for entering a ball by its mark, such as 7, X or /.

import { h } from "../dom.js";
import { DOUBLE_TAP_MS, onKey } from "./controls.js";
import { MARK_NAMES } from "./sheet.js";

export const KEYS = ["7", "8", "9", "X", "4", "5", "6", "/", "1", "2", "3", "-", "F"];
/**
 * Typing 0, or G for a gutter ball, enters a miss.
 * @type {Record<string, string>}
 */
const KEY_ALIASES = { 0: "-", G: "-" };
/** The key that toggles Split. */
const SPLIT_KEY = "S";
const PIN_ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

/** @type {(pin: (number: number) => Child) => HTMLElement[]} */
export const pinRows = (pin) => PIN_ROWS.map((row) => h("div", {}, row.map(pin)));

/** @param {string} key */
export const keyLabel = (key) => ({ "-": "–", F: "Foul" })[key] ?? key;

/**
 * @typedef {object} BallTarget What the keypad and the pin deck need from the scoring pad.
 * @property {() => Rack | null} rack Null when no ball can be entered.
 * @property {(ball: Ball) => string} disabledReason
 * @property {(ball: Ball) => void} send
 */

/** @type {(controls: import("./controls.js").Controls, target: BallTarget, signal: AbortSignal) => BallInput} */
export function keypad({ add, tryAction }, target, signal) {
  let isSplit = false;
  /** @type {(mark: string) => Ball} */
  const ballOf = (mark) => (isSplit ? { mark, split: true } : { mark });
  /** @param {string} key */
  const clearsPins = (key) => key === String(target.rack()?.standing);

  /** @param {string} key */
  function disabledReason(key) {
    if (key === SPLIT_KEY) return target.disabledReason({ mark: "8", split: true });
    return target.disabledReason(ballOf(key)) || (clearsPins(key) ? "That clears the pins: tap / for a spare." : "");
  }

  /** @param {string} key */
  function press(key) {
    if (key === SPLIT_KEY) isSplit = !isSplit;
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
    act: () => press(SPLIT_KEY),
    disabledReason: () => disabledReason(SPLIT_KEY),
    state: () => ({ class: "text-key", "aria-pressed": isSplit }),
  });

  onKey(signal, (typed) => {
    const key = clearsPins(typed) ? "/" : (KEY_ALIASES[typed] ?? typed);
    if (![...KEYS, SPLIT_KEY].includes(key)) return false;
    tryAction(disabledReason(key), () => press(key));
    return true;
  });

  function reset() {
    isSplit = false;
  }
  return { element: h("div", { class: "keys" }, keys, split), reset };
}
