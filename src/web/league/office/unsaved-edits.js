// Keeps the edits to a form that were typed but not saved, so that they survive a reload or a visit to another tab.

import { loadJson, removeItem, saveItem } from "../../storage.js";
import { pendingEdits } from "./requests.js";

/** @param {string} storageKey */
export const unsavedEdits = (storageKey) => ({
  /**
   * `seen` has the values that the edits replaced, so that saving can tell if someone else has changed them since.
   * @returns {{edits: Record<string, any>, seen: Record<string, any>}}
   */
  load: () => loadJson(storageKey) ?? { edits: {}, seen: {} },

  remove: () => removeItem(storageKey),

  /**
   * Stores the typed values that differ from the saved ones.
   * @type {(saved: object, readTyped: () => object) => void}
   */
  store(saved, readTyped) {
    try {
      const edits = pendingEdits(saved, saved, readTyped());
      const seen = Object.fromEntries(Object.entries(saved).filter(([name]) => name in edits));
      saveItem(storageKey, Object.keys(edits).length ? JSON.stringify({ edits, seen }) : null);
    } catch {
      // A form cannot be read while a date or an amount is half typed, so the last edits stand until it can.
    }
  },
});
