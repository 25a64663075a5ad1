// A dialog of things to do.

import { read } from "../api.js";
import { button, h } from "../dom.js";
import { alertLine, reason, showDialog } from "../parts/forms.js";

/**
 * Its label, and what it does. A promise that fails leaves the menu open with the reason.
 * @typedef {[label: string, act: () => unknown] | false} Choice
 */

/**
 * Resolves when it closes.
 * @type {(title: string, choices: Choice[], above?: {about?: Child, complaint?: string}) => Promise<void>}
 */
export function menu(title, choices, { about, complaint = "" } = {}) {
  const error = alertLine();
  error.textContent = complaint;
  let isBusy = false;
  /** @param {() => unknown} act */
  async function choose(act) {
    if (isBusy) return;
    isBusy = true;
    try {
      // False is a dialog that was cancelled, which comes back here.
      if ((await act()) !== false) dialog.close();
    } catch (refusal) {
      error.textContent = reason(refusal);
    }
    isBusy = false;
  }
  const buttons = choices.map((choice) => choice && button(choice[0], () => choose(choice[1])));
  const close = button("Close", () => dialog.close(), { class: "quiet" });
  const dialog = showDialog(title, h("div", { class: "menu" }, about, error, buttons, close));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve()));
}

/**
 * A menu for a game, match or lane as the server has it now, since the one on screen may have balls still to send.
 * Resolves when it closes.
 * @type {(title: string, path: string, choose: (state: any) => Choice[], describe?: (state: any) => Child) => Promise<void>}
 */
export async function freshMenu(title, path, choose, describe) {
  try {
    const { state } = await read(path);
    await menu(title, choose(state), { about: describe?.(state) });
  } catch (error) {
    let isRetried = false;
    const retry = () => {
      isRetried = true;
    };
    await menu(title, [["Try again", retry]], { complaint: reason(error) });
    if (isRetried) await freshMenu(title, path, choose, describe);
  }
}
