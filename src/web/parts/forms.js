// Provides forms and dialogs that show a failed request's error next to their buttons.

import { raiseFault } from "../connection.js";
import { button, h } from "../dom.js";
import { t } from "../i18n.js";

/** A second tap this soon after the first, and this close to it, is part of a double tap. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 40;

/**
 * The page throws a plain `Error`, or a class of its own, with a message for the user. The browser's own kinds, such as
 * `TypeError`, mean a fault in the page.
 * @param {unknown} error
 */
export function errorMessage(error) {
  if (error instanceof Error && error.name === "Error") return error.message;
  raiseFault(error);
  return t("page.fault");
}

// A browser cannot show what is wrong with a field that is folded away, so the submit button would seem to do nothing.
document.addEventListener(
  "invalid",
  ({ target }) => {
    for (const section of document.querySelectorAll("details"))
      section.open ||= section.contains(/** @type {Node} */ (target));
  },
  true,
);

/** @type {MouseEvent | undefined} */
let lastTap;
document.addEventListener(
  "click",
  (event) => {
    // A click that comes from the keyboard has no `detail`.
    lastTap = event.detail > 0 ? event : undefined;
  },
  true,
);

/**
 * Covers the spot that was just tapped for a moment. When a tap opens or closes a dialog, the second half of a double
 * tap would otherwise hit whatever is there now, such as a key of the keypad.
 */
export function absorbDoubleTap() {
  if (!lastTap) return;
  const msLeft = lastTap.timeStamp + DOUBLE_TAP_MS - performance.now();
  if (msLeft <= 0) return;
  const corner = `left: ${lastTap.clientX - DOUBLE_TAP_PIXELS}px; top: ${lastTap.clientY - DOUBLE_TAP_PIXELS}px`;
  const size = `width: ${2 * DOUBLE_TAP_PIXELS}px; height: ${2 * DOUBLE_TAP_PIXELS}px`;
  const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
  const cover = h("div", { class: "tap-cover", style: `${corner}; ${size}`, onmousedown: keepFocus });
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(cover);
  setTimeout(() => cover.remove(), msLeft);
}

export const alertLine = () => h("p", { class: "error", role: "alert" });

/** @type {(error: unknown, retry: () => unknown) => Child} */
export const errorWithRetry = (error, retry) => [
  h("p", { class: "error", role: "alert" }, errorMessage(error)),
  h("div", {}, button(t("action.try_again"), retry)),
];

/**
 * @param {Child} content
 * @param {Child} actions
 * @param {() => unknown} submit
 */
export function form(content, actions, submit) {
  const error = alertLine();
  let isBusy = false;
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    error.textContent = "";
    try {
      await submit();
    } catch (thrown) {
      error.textContent = errorMessage(thrown);
      // The server names a field by its name in the API, which may be in any folded section.
      if (/** @type {{problem?: Problem}} */ (thrown).problem?.field) {
        for (const section of element.querySelectorAll("details")) section.open = true;
      }
      error.scrollIntoView({ block: "nearest" });
    }
    isBusy = false;
  }
  const element = h("form", { onsubmit }, content, error, h("div", { class: "actions" }, actions));
  return element;
}

/** @type {(title: string, content: Child) => HTMLDialogElement} */
export function showDialog(title, content) {
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, h("h2", {}, title), content);
  // A dialog belongs to the view that opened it, so it closes on navigation.
  addEventListener("hashchange", () => dialog.close(), { once: true });
  document.body.append(dialog);
  // The `close` event would be too late for this, since a busy browser handles the second tap first.
  new MutationObserver(absorbDoubleTap).observe(dialog, { attributeFilter: ["open"] });
  dialog.showModal();
  return dialog;
}

/**
 * Resolves as soon as a dialog has closed. The `close` event comes a frame later, and a key that is pressed in between
 * would reach a menu that still waits for this dialog.
 * @type {(dialog: HTMLDialogElement) => Promise<unknown>}
 */
export const whenClosed = (dialog) =>
  new Promise((resolve) => new MutationObserver(resolve).observe(dialog, { attributeFilter: ["open"] }));

/**
 * Opens a form in a dialog. Resolves to true if `submit` succeeded, and to false if the user cancelled. If `submit`
 * returns false, as it does when the user has declined a question of its own, the form stays open.
 * @type {(title: string, content: Child, action: string, submit: () => unknown, className?: string) => Promise<boolean>}
 */
export function formDialog(title, content, action, submit, className = "") {
  const actions = [h("button", { class: "primary" }, action), button(t("action.cancel"), () => dialog.close())];
  const dialog = showDialog(
    title,
    form(content, actions, async () => {
      if ((await submit()) !== false) dialog.close("done");
    }),
  );
  dialog.className = className;
  return whenClosed(dialog).then(() => dialog.returnValue === "done");
}

/** @type {(min: number, max: number, attributes?: object) => HTMLInputElement} */
export const numberInput = (min, max, attributes = {}) => h("input", { type: "number", min, max, ...attributes });

/** @param {HTMLInputElement} input */
export const readNumber = (input) => (input.value === "" ? null : input.valueAsNumber);
