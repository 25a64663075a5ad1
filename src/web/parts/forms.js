// Provides forms and dialogs that show a failed request's error next to their buttons.

import { button, h } from "../dom.js";
import { localTime } from "../format.js";

/** @param {unknown} error */
export const errorMessage = (error) => (error instanceof Error ? error.message : String(error));

export const alertLine = () => h("p", { class: "error", role: "alert" });

/** @type {(error: unknown, retry: () => unknown) => Child} */
export const errorWithRetry = (error, retry) => [
  h("p", { class: "error", role: "alert" }, errorMessage(error)),
  h("div", {}, button("Try again", retry)),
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
      error.scrollIntoView({ block: "nearest" });
    }
    isBusy = false;
  }
  return h("form", { onsubmit }, content, error, h("div", { class: "actions" }, actions));
}

/** @type {(title: string, content: Child) => HTMLDialogElement} */
export function showDialog(title, content) {
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, h("h2", {}, title), content);
  // A dialog belongs to the view that opened it, so it closes on navigation.
  addEventListener("hashchange", () => dialog.close(), { once: true });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Opens a form in a dialog. Resolves to true if `submit` succeeded, and to false if the user cancelled.
 * @type {(title: string, content: Child, action: string, submit: () => unknown) => Promise<boolean>}
 */
export function formDialog(title, content, action, submit) {
  const actions = [h("button", { class: "primary" }, action), button("Cancel", () => dialog.close())];
  const dialog = showDialog(
    title,
    form(content, actions, async () => {
      await submit();
      dialog.close("done");
    }),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "done")));
}

/** @type {(min: number, max: number, attributes?: object) => HTMLInputElement} */
export const numberInput = (min, max, attributes = {}) => h("input", { type: "number", min, max, ...attributes });

/** @param {HTMLInputElement} input */
export const readNumber = (input) => (input.value === "" ? null : input.valueAsNumber);

/**
 * Builds a date and time input that shows `time` in this device's time zone.
 * @param {string} time
 */
export const timeInput = (time) =>
  h("input", { type: "datetime-local", required: true, value: localTime(new Date(time)) });

/**
 * Reads a time input. Returns undefined if it is unchanged, because saving it again would drop the seconds.
 * @param {HTMLInputElement} input
 */
export const readTime = (input) =>
  input.value === input.defaultValue ? undefined : new Date(input.value).toISOString();
