// A dialog of things to do.

import { read } from "../api.js";
import { button, h } from "../dom.js";
import { alertLine, reason, showDialog } from "../parts/forms.js";

/**
 * Its label, and what it does. A promise that fails leaves the menu open with the reason.
 * @typedef {[label: string, act: () => unknown] | false} Choice
 */

/** @type {(title: string, choices: Choice[], complaint?: string) => void} */
function menu(title, choices, complaint = "") {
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
  const dialog = showDialog(title, h("div", { class: "menu" }, error, buttons, close));
}

/**
 * A menu for a game or match as the server has it now, since the one on screen may have balls still to send.
 * @type {(title: string, path: string, choose: (state: any) => Choice[]) => Promise<void>}
 */
export async function freshMenu(title, path, choose) {
  try {
    menu(title, choose((await read(path)).state));
  } catch (error) {
    menu(title, [["Try again", () => void freshMenu(title, path, choose)]], reason(error));
  }
}
