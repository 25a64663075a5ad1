// The scoring pad's buttons and keyboard.

import { button } from "../dom.js";

/**
 * @typedef {object} Control
 * @property {() => unknown} act
 * @property {() => string} [objection] Why it cannot be used now, or "".
 * @property {() => Record<string, string | boolean>} [state] Its attributes.
 * @property {() => string} [text]
 * @property {number} [restMs] For how long after a tap another counts as the same one.
 */

/** Longer than a finger's bounce, and shorter than two taps that are meant. */
export const DOUBLE_TAP_MS = 300;

/** @typedef {ReturnType<typeof controls>} Controls */

/**
 * Buttons that are made once and then updated: one replaced between press and release would lose the tap.
 * @param {(text: string) => void} hint Says why a tap did nothing.
 */
export function controls(hint) {
  /** @type {(() => void)[]} */
  const updates = [];
  function update() {
    for (const each of updates) each();
  }

  /** @type {(objection: string | undefined, act: () => unknown) => boolean} */
  function attempt(objection, act) {
    hint(objection ?? "");
    if (!objection) act();
    update();
    return !objection;
  }

  /** @type {(label: string, control: Control) => HTMLButtonElement} */
  function add(label, { act, objection, state, text, restMs }) {
    let isResting = false;
    /** @param {boolean} value */
    function rest(value) {
      isResting = value;
      update();
    }
    const made = button(label, () => {
      if (!attempt(isResting ? "That double tap counted once." : objection?.(), act) || !restMs) return;
      rest(true);
      setTimeout(() => rest(false), restMs);
    });
    updates.push(() => {
      // Not `disabled`, which would throw a keyboard user's focus away, and could not say why.
      const attributes = { ...state?.(), "aria-disabled": isResting || Boolean(objection?.()) };
      for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
      made.toggleAttribute("data-resting", isResting && !objection?.());
      if (text && made.textContent !== text()) made.textContent = text();
    });
    return made;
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
