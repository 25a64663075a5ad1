// Provides a button for redrawn content, whose action waits for the server and may fail.

import { button, h } from "../dom.js";
import { errorMessage } from "./forms.js";
import { noticeDialog } from "./simple-dialogs.js";

/**
 * The subjects whose action is under way. This is kept outside the buttons, because a redraw replaces their listeners.
 * @type {Set<string>}
 */
const busySubjects = new Set();

/**
 * Runs an action, unless one on the same subject is under way. A failure is shown in a dialog that has the subject as
 * its title, where no redraw can wipe it.
 * @type {(subject: string, act: () => unknown) => Promise<void>}
 */
export async function runAction(subject, act) {
  if (busySubjects.has(subject)) return;
  busySubjects.add(subject);
  try {
    await act();
  } catch (error) {
    noticeDialog(subject, h("p", { class: "error", role: "alert" }, errorMessage(error)));
  }
  busySubjects.delete(subject);
}

/** @type {(label: Child, subject: string, act: () => unknown, attributes?: Record<string, unknown>) => HTMLElement} */
export const actionButton = (label, subject, act, attributes) =>
  button(label, () => runAction(subject, act), attributes);
