// Provides the small controls that the forms of a tournament's office are built from.

import { field, h, select } from "../../dom.js";
import { t } from "../../i18n.js";
import { numberInput, readNumber } from "../../parts/forms.js";

/** @type {(label: string, value: string | null | undefined, attributes?: object) => {element: HTMLElement, input: HTMLInputElement, read: () => string | null}} */
export function textField(label, value, attributes) {
  const input = h("input", { value, maxlength: 100, autocomplete: "off", ...attributes });
  return { element: field(label, input), input, read: () => input.value.trim() || null };
}

/** @type {(label: string, value: number | null | undefined, min: number, max: number, attributes?: object) => {element: HTMLElement, input: HTMLInputElement, read: () => number | null}} */
export function numberField(label, value, min, max, attributes) {
  const input = numberInput(min, max, { value, ...attributes });
  return { element: field(label, input), input, read: () => (input.disabled ? null : readNumber(input)) };
}

/** @type {(label: string, value: number | null | undefined) => ReturnType<typeof numberField>} */
export const averageField = (label, value) => numberField(label, value, 0, 300, { step: "any" });

/**
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} options
 * @param {NoInfer<Value>} value
 */
export function choiceField(label, options, value, name = "") {
  const input = select(options);
  input.value = value;
  if (name) input.name = name;
  return { element: field(label, input), input, read: () => /** @type {Value} */ (input.value) };
}

/** @type {(label: string, isChecked: boolean | null | undefined) => {element: HTMLElement, input: HTMLInputElement, read: () => boolean}} */
export function checkField(label, isChecked) {
  const input = h("input", { type: "checkbox", checked: isChecked });
  return { element: h("label", { class: "check" }, input, h("span", {}, label)), input, read: () => input.checked };
}

/**
 * Shows a field only while it applies. A hidden one is disabled too, so that its value cannot stop the form.
 * @type {(control: {element: HTMLElement, input: {disabled: boolean}}, applies: boolean) => void}
 */
export function showIf({ element, input }, applies) {
  element.hidden = input.disabled = !applies;
}

/**
 * Reads numbers that have commas or spaces between them, and throws a message for the user at anything else.
 * @type {(label: string, text: string | null, pattern?: RegExp) => number[]}
 */
export function readNumbers(label, text, pattern = /^\d+$/) {
  const items = (text ?? "").split(/[\s,;]+/).filter(Boolean);
  const wrong = items.find((item) => !pattern.test(item));
  if (wrong) throw new Error(t("director.not_a_number", { label, text: wrong }));
  return items.map(Number);
}
