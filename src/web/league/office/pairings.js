// Provides the dialog that sets which teams meet on which lanes in a week.

import { field, h, hint, select } from "../../dom.js";
import { t } from "../../i18n.js";
import { formDialog } from "../../parts/forms.js";
import { lanesText } from "../format.js";
import { changeWeek } from "./requests.js";

/** @type {(league: League, week: LeagueWeek) => Promise<boolean>} */
export function setPairings(league, week) {
  const names = Object.fromEntries(league.teams.map(({ number, name }) => [number, name]));
  const selectsByPairing = week.pairings.map(({ team_numbers }) => team_numbers.map(teamSelect));

  /** @param {number} team */
  function teamSelect(team) {
    const choice = select(names);
    choice.value = choice.dataset.team = String(team);
    // Choosing a team swaps it with the one that was here, so that no team is repeated or left out.
    choice.onchange = () => {
      const other = selectsByPairing
        .flat()
        .find((candidate) => candidate !== choice && candidate.value === choice.value);
      if (other) other.value = other.dataset.team = choice.dataset.team ?? "";
      choice.dataset.team = choice.value;
    };
    return choice;
  }

  const rows = week.pairings.map(({ lanes }, index) => {
    const choices = selectsByPairing[index];
    const bye = lanes.length ? t("office.pairings.bye_on", { lanes: lanesText(lanes) }) : t("office.bye");
    const fields = choices.map((choice, side) =>
      field(choices.length > 1 ? t("term.lane_name", { name: String(lanes[side]) }) : bye, choice),
    );
    return h("div", { class: "office-fields" }, fields);
  });
  const help = hint(t("office.pairings.help"));
  return formDialog(t("office.pairings.title", { week: week.number }), [help, rows], t("action.save"), () =>
    changeWeek(league, week.number, {
      pairings: selectsByPairing.map((choices) => choices.map(({ value }) => Number(value))),
    }),
  );
}
