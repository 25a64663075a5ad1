// Forms and dialogs that show the server's refusal in place.

import { button, h } from "../dom.js";

/** @param {unknown} error */
export const reason = (error) => (error instanceof Error ? error.message : String(error));

export const alertLine = () => h("p", { class: "error", role: "alert" });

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
    } catch (refusal) {
      error.textContent = reason(refusal);
    }
    isBusy = false;
  }
  return h("form", { onsubmit }, content, error, h("div", { class: "actions" }, actions));
}

/**
 * Opens a dialog, and resolves to whether `submit` went through.
 * @type {(title: string, content: Child, action: string, submit: () => unknown) => Promise<boolean>}
 */
export function ask(title, content, action, submit) {
  const dialog = h("dialog", { "aria-label": title }, h("h2", {}, title));
  const actions = [h("button", { class: "primary" }, action), button("Cancel", () => dialog.close())];
  dialog.append(
    form(content, actions, async () => {
      await submit();
      dialog.close("done");
    }),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "done");
    });
  });
}

/** @type {(min: number, max: number, attributes?: object) => HTMLInputElement} */
export const numberInput = (min, max, attributes = {}) => h("input", { type: "number", min, max, ...attributes });

/** @param {HTMLInputElement} input */
export const numberIn = (input) => (input.value === "" ? null : input.valueAsNumber);
