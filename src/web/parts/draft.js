// Saves a form's values in the browser, so that they survive a reload.

import { loadJson, saveItem } from "../storage.js";

/**
 * Restores the saved values of the container's named controls, and saves them again on every input.
 * @param {HTMLElement} container
 * @param {string} storageKey
 */
export function persistInputs(container, storageKey) {
  /** @type {Record<string, string>} */
  const typed = loadJson(storageKey) ?? {};
  /** @type {NodeListOf<HTMLInputElement>} */
  const controls = container.querySelectorAll("[name]");
  for (const control of controls) {
    if (typeof typed[control.name] !== "string" || typed[control.name] === control.value) continue;
    control.value = typed[control.name];
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  container.addEventListener("input", () => {
    const values = Object.fromEntries([...controls].map(({ name, value }) => [name, value]));
    saveItem(storageKey, JSON.stringify(values));
  });
}
