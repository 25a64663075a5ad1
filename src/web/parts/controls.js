// Provides the scoring pad's buttons, which ignore double taps and explain why they are disabled, and its key handler.

import { button } from "../dom.js";

/**
 * @typedef {object} Control
 * @property {() => unknown} act
 * @property {() => string} [disabledReason] Why it cannot be used now, or "".
 * @property {() => Record<string, string | boolean>} [state] Returns the button's current attributes.
 * @property {() => string} [text]
 * @property {number} [cooldownMs] A second tap within this time is ignored.
 */

/** This is longer than an accidental double tap, and shorter than two deliberate taps. */
export const DOUBLE_TAP_MS = 300;

/** @typedef {ReturnType<typeof controlGroup>} Controls */

/**
 * Creates a group of buttons that are updated in place. A button replaced between press and release would lose the tap.
 * @param {(text: string) => void} showHint Says why a tap did nothing.
 */
export function controlGroup(showHint) {
  /** @type {(() => void)[]} */
  const updates = [];
  function update() {
    for (const updateOne of updates) updateOne();
  }

  /** @type {(disabledReason: string | undefined, act: () => unknown) => boolean} */
  function tryAction(disabledReason, act) {
    showHint(disabledReason ?? "");
    if (!disabledReason) act();
    update();
    return !disabledReason;
  }

  /** @type {(label: string, control: Control) => HTMLButtonElement} */
  function add(label, { act, disabledReason, state, text, cooldownMs }) {
    let isCoolingDown = false;
    /** @param {boolean} value */
    function setCoolingDown(value) {
      isCoolingDown = value;
      update();
    }
    const element = button(label, () => {
      if (!tryAction(isCoolingDown ? "That double tap counted once." : disabledReason?.(), act) || !cooldownMs) return;
      setCoolingDown(true);
      setTimeout(() => setCoolingDown(false), cooldownMs);
    });
    updates.push(() => {
      // This uses `aria-disabled`, because a `disabled` button loses the keyboard focus and cannot be tapped to learn
      // why.
      const attributes = { ...state?.(), "aria-disabled": isCoolingDown || Boolean(disabledReason?.()) };
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
      element.toggleAttribute("data-cooling-down", isCoolingDown && !disabledReason?.());
      if (text && element.textContent !== text()) element.textContent = text();
    });
    return element;
  }
  return { add, tryAction, update };
}

/**
 * Passes each key press to `handle` in upper case, unless a dialog is open or a modifier key is down.
 * @type {(signal: AbortSignal, handle: (key: string) => boolean) => void}
 */
export function onKey(signal, handle) {
  /** @param {KeyboardEvent} event */
  const listen = (event) => {
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (isModified || event.repeat || document.querySelector("dialog[open]")) return;
    if (handle(event.key.toUpperCase())) event.preventDefault();
  };
  addEventListener("keydown", listen, { signal });
}
