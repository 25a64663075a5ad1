// Draws the results of the teams that were drawn for a club's night.

import { h } from "../../dom.js";
import { formatDecimal } from "../../format.js";
import { formatNumber, t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { entryNamer } from "./entry-name.js";
import { joined } from "./links.js";
import { placeColumn } from "./standings-table.js";

/** @type {(results: EventResults, medium: Medium, teams?: Api["DrawnTeamStanding"][]) => HTMLElement} */
export function teamResults(results, medium, teams = results.standings.teams) {
  const nameOf = entryNamer(results, medium);
  /** @param {Api["DrawnTeamStanding"]} team */
  const laneOf = (team) => results.event.entries[team.entry_numbers[0] - 1]?.lane;
  /** @type {(import("../../parts/table.js").Column<Api["DrawnTeamStanding"]> | false)[]} */
  const columns = [
    placeColumn(results.standings.teams),
    {
      label: t("term.team"),
      kind: "name",
      cell: ({ team, entry_numbers }) => [
        t("league.team_number", { number: team }),
        " ",
        h("small", {}, joined(entry_numbers.map(nameOf), ", ")),
      ],
    },
    teams.some(laneOf) && { label: t("results.lane"), cell: laneOf },
    { label: t("public.games"), kind: "minor", cell: (team) => team.game_count },
    { label: t("term.total"), cell: (team) => (team.game_count ? formatNumber(team.total) : "–") },
    {
      label: t("results.mean_game"),
      cell: (team) => h("b", {}, formatDecimal(team.game_count ? team.mean_game : null, 1)),
    },
  ];
  return table(t("public.teams"), columns, teams);
}
