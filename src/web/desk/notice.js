// Dialogs for the desk that need no more than a line or two.

import { button, h } from "../dom.js";
import { ask, showDialog } from "../parts/forms.js";

/** @type {(title: string, text: string, action: string, act: () => unknown) => Promise<boolean>} */
export const confirmed = (title, text, action, act) => ask(title, h("p", {}, text), action, act);

/** @type {(title: string, ...content: Child[]) => HTMLDialogElement} */
export function notice(title, ...content) {
  const close = button("Close", () => dialog.close(), { class: "quiet" });
  const dialog = showDialog(title, h("div", { class: "stack" }, content, close));
  return dialog;
}
