// Provides the pin deck, for entering a ball by tapping the pins left standing.

import { h, pinRows } from "../dom.js";
import { t } from "../i18n.js";
import { DOUBLE_TAP_MS } from "./controls.js";

/**
 * After recording a leave the button reads "All down", so it pauses for longer to stop a slow second tap scoring a
 * spare.
 */
const RECORD_COOLDOWN_MS = 700;

/** @param {number[]} pins */
export const describeLeave = (pins) =>
  pins.length ? t("pad.leave", { pins: [...pins].sort((a, b) => a - b).join("-") }) : t("pad.all_down");

/** @type {(controls: import("./controls.js").Controls, target: import("./keypad.js").BallTarget) => BallInput} */
export function pinDeck(controls, target) {
  /** @type {Set<number>} */
  const left = new Set();

  /** @param {number} pin */
  const pinButton = (pin) =>
    controls.describe(`pin ${pin}`, {
      label: pin,
      act: () => (left.has(pin) ? left.delete(pin) : left.add(pin)),
      disabledReason: left.has(pin) ? "" : target.disabledReason({ standing: [...left, pin] }),
      attributes: { "aria-label": t("pad.pin", { pin }), "aria-pressed": String(left.has(pin)) },
    });

  /** @type {(label: string, ball: Ball) => import("./controls.js").Control} */
  const record = (label, ball) => ({
    label,
    act: () => target.send(ball),
    disabledReason: target.disabledReason(ball),
    cooldownMs: DOUBLE_TAP_MS,
  });

  function describe() {
    const standing = target.rack()?.firstBall?.standing;
    const nothingDown = standing ? { standing } : { mark: "-" };
    return h(
      "div",
      { class: "deck", role: "group", "aria-label": t("pad.deck"), "data-key": "deck" },
      h("div", { class: "pins-left" }, pinRows(pinButton)),
      controls.describe("gutter", record(t("pad.gutter"), nothingDown)),
      controls.describe("miss", record(t("pad.miss"), nothingDown)),
      controls.describe("leave", {
        ...record(describeLeave([...left]), { standing: [...left] }),
        cooldownMs: RECORD_COOLDOWN_MS,
        attributes: { class: "primary" },
      }),
      controls.describe("foul", record(t("pad.foul"), { mark: "F" })),
    );
  }
  return { describe, reset: () => left.clear() };
}
