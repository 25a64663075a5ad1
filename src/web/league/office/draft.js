// Keeps what is typed through a reload.

import { loadJson, saveItem } from "../../storage.js";

/**
 * Fills the named controls as they were left, and from then on stores each one that is changed.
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
