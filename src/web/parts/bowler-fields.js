// Provides the fields for one bowler in a match: name, team, average and handicap.

import { field, h } from "../dom.js";
import { numberInput, readNumber } from "./forms.js";

let datalistCount = 0;

/**
 * @param {string} label
 * @param {{current?: Bowler, teams?: (string | null)[], hasTeam?: boolean}} options `teams` lists suggestions.
 */
export function bowlerFields(label, { current, teams = [], hasTeam = true } = {}) {
  const name = h("input", { value: current?.name, autocomplete: "off", autocapitalize: "words", placeholder: "Name" });
  const knownTeams = h(
    "datalist",
    { id: `teams-${++datalistCount}` },
    [...new Set(teams)].map((value) => value && h("option", { value })),
  );
  const team = h("input", { value: current?.team, autocomplete: "off", list: knownTeams.id });
  const average = numberInput(0, 300, { value: current?.average, step: "any" });
  const handicap = numberInput(0, 300, { value: current?.handicap });
  const extras = h(
    "div",
    { class: "extras" },
    hasTeam && [field("Team", team), knownTeams],
    field("Average", average),
    field("Handicap", handicap),
  );
  return {
    name,
    element: h("div", { class: "bowler-fields" }, field(label, name), extras),
    read: () => ({
      name: name.value,
      team: team.value.trim() || null,
      average: readNumber(average),
      handicap: readNumber(handicap),
    }),
  };
}
