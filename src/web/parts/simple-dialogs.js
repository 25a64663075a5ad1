// Provides two small dialogs: one that asks for confirmation, and one that shows a notice.

import { button, h } from "../dom.js";
import { t } from "../i18n.js";
import { formDialog, showDialog } from "./forms.js";

/** @type {(title: string, text: string, action: string, act: () => unknown) => Promise<boolean>} */
export const confirmDialog = (title, text, action, act) => formDialog(title, h("p", {}, text), action, act);

/** @type {(title: string, ...content: Child[]) => HTMLDialogElement} */
export function noticeDialog(title, ...content) {
  const close = button(t("action.close"), () => dialog.close(), { class: "quiet" });
  const dialog = showDialog(title, h("div", { class: "stack" }, content, close));
  return dialog;
}
