// Provides the fields for one bowler in a match: name, team, average, handicap and bumpers.

import { field, h } from "../dom.js";
import { t } from "../i18n.js";
import { numberInput, readNumber } from "./forms.js";

/**
 * Makes Enter in a name move the focus on, where it would otherwise send the form.
 * @type {(input: HTMLInputElement, next: () => HTMLElement | undefined) => void}
 */
export function moveOnWithEnter(input, next) {
  input.enterKeyHint = "next";
  input.onkeydown = (event) => {
    // While a Korean syllable is being composed, Enter only completes it. Moving on would copy it to the next name.
    // Safari shows that only by the key code 229.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    next()?.focus();
  };
}

/**
 * @param {string} label
 * @param {{current?: Bowler, hasTeam?: boolean}} options
 */
export function bowlerFields(label, { current, hasTeam = true } = {}) {
  const name = h("input", {
    value: current?.name,
    autocomplete: "off",
    autocapitalize: "words",
    placeholder: t("term.name"),
  });
  const team = h("input", { value: current?.team, autocomplete: "off" });
  const average = numberInput(0, 300, { value: current?.average, step: "any" });
  const handicap = numberInput(0, 300, { value: current?.handicap });
  const bumpers = h("input", { type: "checkbox", checked: Boolean(current?.bumpers) });
  const extras = h(
    "div",
    { class: "extras" },
    hasTeam && field(t("term.team"), team),
    field(t("term.average"), average),
    field(t("term.handicap"), handicap),
    h("label", { class: "check" }, bumpers, t("sheet.bumpers")),
  );
  return {
    name,
    team,
    element: h("div", { class: "bowler-fields" }, field(label, name), extras),
    read: () => ({
      name: name.value,
      team: team.value.trim() || null,
      average: readNumber(average),
      handicap: readNumber(handicap),
      bumpers: bumpers.checked,
    }),
  };
}
