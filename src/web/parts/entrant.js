// The fields for one bowler of a match.

import { field, h } from "../dom.js";
import { numberIn, numberInput } from "./forms.js";

/** @param {string} label */
export function entrant(label) {
  const name = h("input", { autocomplete: "off", autocapitalize: "words", placeholder: "Name" });
  const team = h("input", { autocomplete: "off" });
  const average = numberInput(0, 300, { step: "any" });
  const handicap = numberInput(0, 300);
  const extras = h(
    "div",
    { class: "extras" },
    field("Team", team),
    field("Average", average),
    field("Handicap", handicap),
  );
  return {
    name,
    element: h("div", { class: "entrant" }, field(label, name), extras),
    read: () => ({
      name: name.value,
      team: team.value.trim() || null,
      average: numberIn(average),
      handicap: numberIn(handicap),
    }),
  };
}
