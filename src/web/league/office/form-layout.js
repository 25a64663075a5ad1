// Lays out the fields of the office's forms.

import { h } from "../../dom.js";

/** @type {(...fields: Child[]) => HTMLElement} */
export const row = (...fields) => h("div", { class: "office-fields" }, fields);

/**
 * Folds away the fields that few leagues need.
 * @type {(title: string, fields: Child, isOpen?: boolean) => HTMLElement}
 */
export const fold = (title, fields, isOpen = false) =>
  h("details", { open: isOpen }, h("summary", {}, title), h("div", { class: "stack" }, fields));
