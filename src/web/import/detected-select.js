// Provides a select that shows the value that the server detected, until the user overrides it.

import { draw, h, setText } from "../dom.js";

/**
 * @param {string} name Identifies the select, so that it keeps the focus when it is redrawn.
 * @param {[value: string, label: string][]} options
 * @param {{chosen: string | undefined, detected: string | null | undefined}} state `detected` is a label.
 * @param {(value: string) => void} choose Receives "" when the user goes back to the detected value.
 */
export function detectedSelect(name, options, { chosen, detected }, choose) {
  const control = h(
    "select",
    { "data-key": name, onchange: () => choose(control.value) },
    h("option", { value: "" }, detected && !chosen ? `${detected} (detected)` : "Tell from the file"),
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
  return control;
}

/**
 * Redraws a group of these selects. If the group has the same selects as before, they are updated in place so that an
 * open dropdown stays open.
 * @type {(parent: Element, content: Child) => void}
 */
export function drawDetectedSelects(parent, content) {
  const fresh = h("div", {}, content);
  const [shown, wanted] = [parent, fresh].map((container) => [...container.querySelectorAll("select")]);
  /** @param {HTMLSelectElement[]} controls */
  const names = (controls) => JSON.stringify(controls.map((control) => control.dataset.focus));
  if (names(shown) !== names(wanted)) return draw(parent, [...fresh.children]);
  for (const [index, { options, value, ariaInvalid }] of wanted.entries()) {
    setText(shown[index].options[0], options[0].text);
    Object.assign(shown[index], { value, ariaInvalid });
  }
}
