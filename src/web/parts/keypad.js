// Provides the keypad for entering a ball by its mark, such as 7, X or /.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { DOUBLE_TAP_MS, onKey } from "./controls.js";

export const KEYS = ["7", "8", "9", "X", "4", "5", "6", "/", "1", "2", "3", "-", "F"];
/**
 * Typing 0, or G for a gutter ball, enters a miss.
 * @type {Record<string, string>}
 */
const KEY_ALIASES = { 0: "-", G: "-" };
/** The key that toggles Split. */
const SPLIT_KEY = "S";
/** @type {Record<string, Record<string, string>>} */
const KEY_ATTRIBUTES = {
  X: { class: "strike", "aria-label": t("pad.strike_name") },
  "/": { class: "spare", "aria-label": t("pad.spare_name") },
  "-": { "aria-label": t("pad.miss_name") },
  F: { class: "foul", "aria-label": t("pad.foul_name") },
};

/** @param {string} key */
export const keyLabel = (key) => ({ "-": "–", F: t("pad.foul") })[key] ?? key;

/** @param {string} key */
export const markKey = (key) => ({ label: keyLabel(key), attributes: KEY_ATTRIBUTES[key] });

/** @param {boolean} isPressed */
export const splitKey = (isPressed) => ({
  label: t("pad.split"),
  attributes: { class: "text-key", "aria-pressed": String(isPressed) },
});

/**
 * @typedef {object} BallTarget What the keypad and the pin deck need from the scoring pad.
 * @property {() => Rack | null} rack Null when no ball can be entered.
 * @property {(ball: Ball) => string} disabledReason
 * @property {(ball: Ball) => void} send
 */

/** @type {(controls: import("./controls.js").Controls, target: BallTarget, signal: AbortSignal) => BallInput} */
export function keypad(controls, target, signal) {
  let isSplit = false;
  /** @param {string} key */
  const isSpare = (key) => /[1-9]/.test(key) && target.rack()?.marks[Number(key)] === "/";

  /** @type {(key: string) => import("./controls.js").Control} */
  function controlFor(key) {
    if (key === SPLIT_KEY) {
      const act = () => {
        isSplit = !isSplit;
      };
      return { ...splitKey(isSplit), act, disabledReason: target.disabledReason({ pins: 1, split: true }) };
    }
    const ball = isSplit ? { mark: key, split: true } : { mark: key };
    return {
      ...markKey(key),
      act: () => target.send(ball),
      disabledReason: target.disabledReason(ball) || (isSpare(key) ? t("pad.tap_spare") : ""),
      cooldownMs: DOUBLE_TAP_MS,
    };
  }

  const allKeys = [...KEYS, SPLIT_KEY];
  onKey(signal, (typed) => {
    const key = isSpare(typed) ? "/" : (KEY_ALIASES[typed] ?? typed);
    if (allKeys.includes(key)) controls.use(controlFor(key));
    return allKeys.includes(key);
  });

  return {
    describe: () =>
      h(
        "div",
        { class: "keys", "data-key": "keys" },
        allKeys.map((key) => controls.describe(key, controlFor(key))),
      ),
    reset() {
      isSplit = false;
    },
  };
}
