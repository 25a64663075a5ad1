// Provides the pin deck, for entering a ball by tapping the pins left standing.

import { h } from "../dom.js";
import { DOUBLE_TAP_MS } from "./controls.js";
import { pinRows } from "./keypad.js";

/**
 * After recording a leave the button reads "All down", so it pauses for longer to stop a slow second tap scoring a
 * spare.
 */
const RECORD_COOLDOWN_MS = 700;

/** @param {number[]} pins */
export const describeLeave = (pins) => (pins.length ? `${pins.toSorted((a, b) => a - b).join("-")} left` : "All down");

/** @type {(controls: import("./controls.js").Controls, target: import("./keypad.js").BallTarget) => BallInput} */
export function pinDeck({ add }, target) {
  /** @type {Set<number>} */
  const left = new Set();

  const pins = pinRows((pin) =>
    add(String(pin), {
      act: () => (left.has(pin) ? left.delete(pin) : left.add(pin)),
      disabledReason: () => (left.has(pin) ? "" : target.disabledReason({ standing: [...left, pin] })),
      state: () => ({ "aria-label": `pin ${pin}`, "aria-pressed": left.has(pin) }),
    }),
  );

  /** @type {(ball: () => Ball, cooldownMs?: number) => import("./controls.js").Control} */
  const recordControl = (ball, cooldownMs = DOUBLE_TAP_MS) => ({
    act: () => target.send(ball()),
    disabledReason: () => target.disabledReason(ball()),
    cooldownMs,
  });
  function nothingDown() {
    const standing = target.rack()?.firstBall?.standing;
    return standing ? { standing } : { mark: "-" };
  }
  const foul = () => ({ mark: "F" });

  const element = h(
    "div",
    { class: "deck", role: "group", "aria-label": "Tap the pins left standing" },
    h("div", { class: "pins-left" }, pins),
    add("Gutter", recordControl(nothingDown)),
    add("Miss", recordControl(nothingDown)),
    add("", {
      ...recordControl(() => ({ standing: [...left] }), RECORD_COOLDOWN_MS),
      text: () => describeLeave([...left]),
      state: () => ({ class: "primary" }),
    }),
    add("Foul", recordControl(foul)),
  );
  return { element, reset: () => left.clear() };
}
