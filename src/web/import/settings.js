// Draws all the settings that the user can choose for an imported file.

import { field, h, redraw, select } from "../dom.js";
import { RULE_LABELS } from "../format.js";
import { t } from "../i18n.js";
import { columnFields } from "./columns.js";
import { formatFields } from "./format-fields.js";
import { tagsForEveryGame } from "./tags.js";

/** @type {(bowler: string, rules: string) => ImportChoices} */
export const defaultChoices = (bowler, rules) => ({
  bowler,
  rules,
  dates: "",
  sheet: "",
  encoding: "",
  overlap: "",
  totals: false,
  skipInvalid: false,
  columns: new Map(),
  tags: {},
});

/**
 * Creates a checkbox that stays hidden unless it is ticked or would make a difference to the file.
 * @param {string} label
 * @param {ImportChoices} choices
 * @param {"totals" | "skipInvalid"} name
 * @param {() => void} onChange
 */
function offer(label, choices, name, onChange) {
  const checkbox = h("input", { type: "checkbox", checked: choices[name] });
  checkbox.onchange = () => {
    choices[name] = checkbox.checked;
    onChange();
  };
  const text = h("span", {}, label);
  const element = h("label", { class: "check", hidden: !choices[name] }, checkbox, text);
  /** @param {boolean} isUseful */
  function show(isUseful) {
    element.hidden = !choices[name] && !isUseful;
  }
  return { element, text, show };
}

/**
 * Creates controls that update `choices` in place. Text inputs are created once, so that a reply from the server cannot
 * interrupt typing.
 * @param {ImportChoices} choices
 * @param {boolean} mayChooseBowler A bowler's own link imports only in their name.
 * @param {() => void} onChange
 */
export function importSettings(choices, mayChooseBowler, onChange) {
  const bowler = h("input", { value: choices.bowler, autocomplete: "off" });
  bowler.oninput = () => {
    choices.bowler = bowler.value;
    onChange();
  };
  const rules = select(RULE_LABELS);
  rules.value = choices.rules;
  rules.onchange = () => {
    choices.rules = rules.value;
    onChange();
  };
  const totals = offer(t("import.take_totals"), choices, "totals", onChange);
  const skipInvalid = offer(t("import.skip_invalid"), choices, "skipInvalid", onChange);
  const reading = h("div", { class: "import-fields wide" });
  const columns = h("div");
  const tags = tagsForEveryGame(choices.tags, onChange);
  /** @type {ImportReading} */
  let known = {};

  /** @param {ImportReading} found */
  function show(found) {
    // An error may omit the columns or sheets. The last known ones are kept so that the user can undo the bad choice.
    known = { ...found, columns: found.columns ?? known.columns, sheets: found.sheets ?? known.sheets };
    totals.show(Boolean(found.totalRows));
    if (found.totalRows) totals.text.textContent = t("import.take_total_rows", { count: found.totalRows });
    skipInvalid.show(Boolean(found.goodGames));
    showSelects();
  }

  function showSelects() {
    redraw(reading, formatFields(known, choices, onSelect));
    redraw(columns, columnFields(known.columns ?? [], choices.columns, onSelect));
  }

  /** One choice can clear others, so the selects are redrawn without waiting for the server. */
  function onSelect() {
    showSelects();
    onChange();
  }

  const element = h(
    "div",
    { class: "stack import-settings" },
    skipInvalid.element,
    totals.element,
    reading,
    h(
      "div",
      { class: "import-fields wide" },
      mayChooseBowler && field(t("import.default_bowler"), bowler),
      field(t("import.default_rules"), rules),
    ),
    columns,
    tags.element,
  );
  return { element, show, readTags: tags.read };
}
