// Lists a league's members for a select, by team.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";

/** @type {(fees: FeesContext, chosen: number) => HTMLElement[]} */
export function memberOptions({ league, accounts }, chosen) {
  return [...league.teams, { number: null, name: t("fees.no_team") }].flatMap((team) => {
    const options = league.members
      .filter((member) => member.team_number === team.number && accounts.members[member.number - 1])
      .map(({ number, name }) => h("option", { value: number, selected: number === chosen }, name));
    return options.length ? h("optgroup", { label: team.name }, options) : [];
  });
}
