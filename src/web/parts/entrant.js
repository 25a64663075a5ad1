// The fields for one bowler of a match.

import { field, h } from "../dom.js";
import { numberIn, numberInput } from "./forms.js";

let made = 0;

/**
 * @param {string} label
 * @param {{now?: Bowler, teams?: (string | null)[], hasTeam?: boolean}} options `teams` are offered as it is typed.
 */
export function entrant(label, { now, teams = [], hasTeam = true } = {}) {
  const name = h("input", { value: now?.name, autocomplete: "off", autocapitalize: "words", placeholder: "Name" });
  const known = h(
    "datalist",
    { id: `teams-${++made}` },
    [...new Set(teams)].map((value) => value && h("option", { value })),
  );
  const team = h("input", { value: now?.team, autocomplete: "off", list: known.id });
  const average = numberInput(0, 300, { value: now?.average, step: "any" });
  const handicap = numberInput(0, 300, { value: now?.handicap });
  const extras = h(
    "div",
    { class: "extras" },
    hasTeam && [field("Team", team), known],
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
