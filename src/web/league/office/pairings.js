// Provides the dialog that sets which teams meet on which lanes in a week.

import { field, h, hint, select } from "../../dom.js";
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
    const bye = lanes.length ? `Bye, on ${lanesText(lanes)}` : "Bye";
    const fields = choices.map((choice, side) => field(choices.length > 1 ? `Lane ${lanes[side]}` : bye, choice));
    return h("div", { class: "office-fields" }, fields);
  });
  const help = hint("Choose a team for a lane, and it trades places with the team that was there.");
  return formDialog(`Pairings for week ${week.number}`, [help, rows], "Save", () =>
    changeWeek(league, week.number, {
      pairings: selectsByPairing.map((choices) => choices.map(({ value }) => Number(value))),
    }),
  );
}
