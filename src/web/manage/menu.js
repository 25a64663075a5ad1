// Shows a menu of actions in a dialog.

import { readWithEtag } from "../api.js";
import { button, h, hint } from "../dom.js";
import { t } from "../i18n.js";
import { alertLine, errorMessage, showDialog, whenClosed } from "../parts/forms.js";

/**
 * A label and its action, or false to omit the item. If the action fails, the menu stays open and shows the error. A
 * string stands in for an item that is not allowed, and says why.
 * @typedef {[label: string, act: () => unknown] | string | false} MenuItem
 */

/**
 * The menu that is waiting for a choice. A menu can be opened from another's item, but a second one that comes while the
 * first is still waiting is the other half of a double tap.
 * @type {HTMLDialogElement | undefined}
 */
let waitingMenu;
/** The path that is being read for a menu that is about to open. */
let pathBeingRead = "";

/**
 * Opens a menu, and resolves when it closes.
 * @type {(title: string, items: MenuItem[], above?: {about?: Child, errorText?: string}) => Promise<void>}
 */
export function showMenu(title, items, { about, errorText = "" } = {}) {
  if (waitingMenu?.open) return Promise.resolve();
  const error = alertLine();
  error.textContent = errorText;
  let isBusy = false;
  /** @param {() => unknown} act */
  async function choose(act) {
    if (isBusy) return;
    isBusy = true;
    waitingMenu = undefined;
    try {
      // An action returns false when its own dialog was cancelled, and the menu then stays open.
      if ((await act()) !== false) dialog.close();
    } catch (thrown) {
      error.textContent = errorMessage(thrown);
    }
    isBusy = false;
    if (dialog.open) waitingMenu = dialog;
  }
  const buttons = [...new Set(items)].map(
    (item) => item && (typeof item === "string" ? hint(item) : button(item[0], () => choose(item[1]))),
  );
  const close = button(t("action.close"), () => dialog.close(), { class: "quiet" });
  const dialog = showDialog(title, h("div", { class: "menu" }, about, error, buttons, close));
  waitingMenu = dialog;
  return whenClosed(dialog).then(() => {});
}

/**
 * Opens a menu built from the server's current game, match or lane, because the one on screen may include unsent balls.
 * Resolves when the menu closes.
 * @type {(title: string, path: string, choose: (state: any) => MenuItem[] | Promise<MenuItem[]>, describe?: (state: any) => Child) => Promise<void>}
 */
export async function showMenuForLatest(title, path, choose, describe) {
  if (path === pathBeingRead) return;
  pathBeingRead = path;
  const address = location.hash;
  try {
    const { state } = await readWithEtag(path).finally(() => {
      pathBeingRead = "";
    });
    const items = await choose(state);
    if (location.hash !== address) return;
    await showMenu(title, items, { about: describe?.(state) });
  } catch (error) {
    if (location.hash !== address) return;
    let isRetried = false;
    const retry = () => {
      isRetried = true;
    };
    await showMenu(title, [[t("action.try_again"), retry]], { errorText: errorMessage(error) });
    if (isRetried) await showMenuForLatest(title, path, choose, describe);
  }
}
