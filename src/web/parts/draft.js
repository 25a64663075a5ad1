// Saves a form's values in the browser, so that they survive a reload.

import { loadJson, removeItem, saveItem } from "../storage.js";

/** @typedef {ReturnType<typeof formDraft>} FormDraft */

/** @type {(container: Element) => HTMLInputElement[]} */
const namedControls = (container) => Array.from(container.querySelectorAll("[name]"));

/** @param {HTMLInputElement} control */
const valueIn = (control) => (control.type === "checkbox" ? control.checked : control.value);

/**
 * Loads the saved values of a form's named controls. A form that has rows to add first can ask which ones it `has`.
 * @param {string} storageKey
 * @param {number} maxAgeMs An older draft is ignored.
 */
export function formDraft(storageKey, maxAgeMs = Infinity) {
  const { savedAt, ...saved } = loadJson(storageKey) ?? {};
  const typed = new Map(Date.now() - savedAt > maxAgeMs ? [] : Object.entries(saved));

  /**
   * Fills in the container's controls as if the user had, and returns those that this changed. Each saved value is used once.
   * @param {Element} container
   */
  function restore(container) {
    const changed = [];
    for (const control of namedControls(container)) {
      const before = valueIn(control);
      const value = typed.get(control.name);
      typed.delete(control.name);
      if (typeof value !== typeof before) continue;
      control[typeof value === "boolean" ? "checked" : "value"] = /** @type {never} */ (value);
      if (value === before) continue;
      control.dispatchEvent(new Event("input", { bubbles: true }));
      changed.push(control);
    }
    return changed;
  }

  /** @param {Element} container */
  function saveOnInput(container) {
    container.addEventListener("input", () => {
      const values = Object.fromEntries(namedControls(container).map((control) => [control.name, valueIn(control)]));
      saveItem(storageKey, JSON.stringify({ ...values, savedAt: Date.now() }));
    });
  }

  const has = (/** @type {string} */ name) => typed.has(name);
  return { has, restore, saveOnInput, discard: () => removeItem(storageKey) };
}

/**
 * Restores the saved values of the container's named controls, and saves them again on every input.
 * @type {(container: HTMLElement, storageKey: string) => void}
 */
export function persistInputs(container, storageKey) {
  const draft = formDraft(storageKey);
  draft.restore(container);
  draft.saveOnInput(container);
}

/**
 * Names the container's controls `prefix.0`, `prefix.1` and so on, so that a draft keeps them.
 * @type {(container: Element, prefix: string) => void}
 */
export function nameControls(container, prefix) {
  for (const [index, control] of container.querySelectorAll("input, select").entries())
    control.setAttribute("name", `${prefix}.${index}`);
}
