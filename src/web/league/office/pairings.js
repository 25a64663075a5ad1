// Provides the dialog that sets which teams meet on which lanes in a week.

import { field, hint, select } from "../../dom.js";
import { t } from "../../i18n.js";
import { formDialog } from "../../parts/forms.js";
import { row } from "./form-layout.js";
import { changeWeek } from "./requests.js";

/** @type {(league: League, week: LeagueWeek) => Promise<boolean>} */
export function setPairings(league, week) {
  const teams = league.teams.filter((team) => week.number < (team.withdrawn_from_week ?? Infinity));
  const paired = week.pairings.map((pairing) => pairing.team_numbers);
  // A team whose withdrawal was taken back has no pairing in a week that was paired without it.
  const unpaired = teams.map(({ number }) => [number]).filter(([number]) => !paired.flat().includes(number));
  const pairings = [...paired, ...unpaired];
  const hasBye = pairings.some((pairing) => pairing.length === 1);
  const names = {
    ...Object.fromEntries(teams.map(({ number, name }) => [number, name])),
    ...(hasBye && { "": t("office.pairings.nobody") }),
  };
  const selectsByPairing = pairings.map(([one, other]) => [teamSelect(one), teamSelect(other)]);

  /** @param {number | undefined} team */
  function teamSelect(team) {
    const choice = select(names);
    choice.value = choice.dataset.team = String(team ?? "");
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

  const laneName = (/** @type {number} */ offset) => t("term.lane_name", { name: String(league.first_lane + offset) });
  const rows = selectsByPairing.map((choices, index) =>
    row(choices.map((choice, side) => field(laneName(2 * index + side), choice))),
  );
  const hasSeveralByes = pairings.filter((pairing) => pairing.length === 1).length > 1;
  const help = [hint(t("office.pairings.help")), hasSeveralByes && hint(t("office.pairings.several_byes"))];
  return formDialog(t("office.pairings.title", { week: week.number }), [help, rows], t("action.save"), () => {
    const chosen = selectsByPairing.map((choices) => choices.flatMap(({ value }) => Number(value) || []));
    return changeWeek(league, week.number, { pairings: chosen.filter((pairing) => pairing.length > 0) });
  });
}
