// The scoring pad's buttons and keyboard.

import { button } from "../dom.js";

/**
 * @typedef {object} Control
 * @property {() => unknown} act
 * @property {() => string} [disabledReason] Why it cannot be used now, or "".
 * @property {() => Record<string, string | boolean>} [state] Its attributes.
 * @property {() => string} [text]
 * @property {number} [cooldownMs] For how long after a tap another counts as the same one.
 */

/** Longer than a finger's bounce, and shorter than two taps that are meant. */
export const DOUBLE_TAP_MS = 300;

/** @typedef {ReturnType<typeof controlGroup>} Controls */

/**
 * Buttons that are made once and then updated: one replaced between press and release would lose the tap.
 * @param {(text: string) => void} showHint Says why a tap did nothing.
 */
export function controlGroup(showHint) {
  /** @type {(() => void)[]} */
  const updates = [];
  function update() {
    for (const updateOne of updates) updateOne();
  }

  /** @type {(disabledReason: string | undefined, act: () => unknown) => boolean} */
  function attempt(disabledReason, act) {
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
      if (!attempt(isCoolingDown ? "That double tap counted once." : disabledReason?.(), act) || !cooldownMs) return;
      setCoolingDown(true);
      setTimeout(() => setCoolingDown(false), cooldownMs);
    });
    updates.push(() => {
      // Not `disabled`, which would throw a keyboard user's focus away, and could not say why.
      const attributes = { ...state?.(), "aria-disabled": isCoolingDown || Boolean(disabledReason?.()) };
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
      element.toggleAttribute("data-cooling-down", isCoolingDown && !disabledReason?.());
      if (text && element.textContent !== text()) element.textContent = text();
    });
    return element;
  }
  return { add, attempt, update };
}

/**
 * Listens for keys, in upper case, that are not meant for a dialog.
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
