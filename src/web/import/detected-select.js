// Provides a select that shows the value that the server detected, until the user overrides it.

import { h } from "../dom.js";
import { t } from "../i18n.js";

/**
 * @param {string} name Identifies the select when it is redrawn.
 * @param {[value: string, label: string][]} options
 * @param {{chosen: string | undefined, detected: string | null | undefined}} state `detected` is a label.
 * @param {(value: string) => void} choose Receives "" when the user goes back to the detected value.
 */
export function detectedSelect(name, options, { chosen, detected }, choose) {
  const onchange = (/** @type {Event} */ event) => choose(/** @type {HTMLSelectElement} */ (event.currentTarget).value);
  return h(
    "select",
    { "data-key": name, onchange },
    h("option", { value: "" }, detected && !chosen ? t("import.detected", { value: detected }) : t("import.detect")),
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}
