// Entering a ball by the pins left standing.

import { h } from "../dom.js";
import { DOUBLE_TAP_MS } from "./controls.js";
import { pinRows } from "./keypad.js";

/** The button that records a leave then reads "All down", so even a slow second tap would be a spare. */
const RECORD_REST_MS = 700;

/** @param {number[]} pins */
export const leave = (pins) => (pins.length ? `${pins.toSorted((a, b) => a - b).join("-")} left` : "All down");

/** @type {(controls: import("./controls.js").Controls, bowling: import("./keypad.js").Bowling) => Entry} */
export function deck({ add }, bowling) {
  /** @type {Set<number>} */
  const left = new Set();

  const pins = pinRows((pin) =>
    add(String(pin), {
      act: () => left.delete(pin) || left.add(pin),
      objection: () => (left.has(pin) ? "" : bowling.objection({ standing: [...left, pin] })),
      state: () => ({ "aria-label": `pin ${pin}`, "aria-pressed": left.has(pin) }),
    }),
  );

  /** @type {(ball: () => Ball, restMs?: number) => import("./controls.js").Control} */
  const recording = (ball, restMs = DOUBLE_TAP_MS) => ({
    act: () => bowling.send(ball()),
    objection: () => bowling.objection(ball()),
    restMs,
  });
  function nothingDown() {
    const standing = bowling.rack()?.firstBall?.standing;
    return standing ? { standing } : { mark: "-" };
  }
  const foul = () => ({ mark: "F" });

  const element = h(
    "div",
    { class: "deck", role: "group", "aria-label": "Tap the pins left standing" },
    h("div", { class: "pins-left" }, pins),
    add("Gutter", recording(nothingDown)),
    add("Miss", recording(nothingDown)),
    add("", {
      ...recording(() => ({ standing: [...left] }), RECORD_REST_MS),
      text: () => leave([...left]),
      state: () => ({ class: "primary" }),
    }),
    add("Foul", recording(foul)),
  );
  return { element, reset: () => left.clear() };
}
