// Provides the scoring pad's buttons, which ignore double taps and explain why they are disabled, and its key handler.

import { button } from "../dom.js";
import { t } from "../i18n.js";

/**
 * @typedef {object} Control
 * @property {Child} label
 * @property {() => unknown} act
 * @property {string} [disabledReason] Why it cannot be used now, or "".
 * @property {Record<string, string>} [attributes]
 * @property {number} [cooldownMs] A second tap within this time is ignored.
 */

/** This is longer than an accidental double tap, and shorter than two deliberate taps. */
export const DOUBLE_TAP_MS = 300;
const HINT_MS = 4000;

/** @typedef {ReturnType<typeof controlGroup>} Controls */

/** @param {() => void} render Redraws the group's buttons and its hint. */
export function controlGroup(render) {
  /** @type {Set<string>} */
  const coolingDown = new Set();
  let hint = "";
  let hintTimer = 0;

  /** @param {string} text */
  function showHint(text) {
    hint = text;
    clearTimeout(hintTimer);
    if (text) hintTimer = setTimeout(() => showHint(""), HINT_MS);
    render();
  }

  /** @param {Pick<Control, "act" | "disabledReason">} control */
  function use({ act, disabledReason = "" }) {
    if (!disabledReason) act();
    showHint(disabledReason);
  }

  /** @type {(name: string, control: Control) => HTMLButtonElement} */
  function describe(name, control) {
    const { label, disabledReason, attributes, cooldownMs } = control;
    function onclick() {
      if (coolingDown.has(name)) return showHint(t("pad.double_tap"));
      if (cooldownMs && !disabledReason) {
        coolingDown.add(name);
        setTimeout(() => coolingDown.delete(name) && render(), cooldownMs);
      }
      use(control);
    }
    return button(label, onclick, {
      ...attributes,
      "data-key": name,
      // A `disabled` button would lose the keyboard focus, and could not be tapped to learn why.
      "aria-disabled": String(coolingDown.has(name) || Boolean(disabledReason)),
      "data-cooling-down": coolingDown.has(name) && !disabledReason,
    });
  }
  return { describe, use, showHint, hint: () => hint };
}

/**
 * Passes each key press to `handle` in upper case, unless a dialog is open or loading, or a modifier key is down.
 * @type {(signal: AbortSignal, handle: (key: string) => boolean) => void}
 */
export function onKey(signal, handle) {
  /** @param {KeyboardEvent} event */
  const listen = (event) => {
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (isModified || event.repeat || document.querySelector("dialog[open], main[aria-busy]")) return;
    if (handle(event.key.toUpperCase())) event.preventDefault();
  };
  addEventListener("keydown", listen, { signal });
}
