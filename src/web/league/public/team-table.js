// Draws the table of teams in order of rank.

import { h } from "../../dom.js";
import { pointsText } from "../format.js";
import { hasHandicaps } from "../season.js";
import { teamLink } from "./links.js";
import { numberOrDash, table } from "./table.js";

/** @type {(league: League, standings: LeagueStandings) => HTMLElement} */
export function teamTable(league, { teams, segment, week }) {
  /** @param {TeamStanding} team */
  function name(team) {
    const notes = [
      team.points_unearned > 0 && `${pointsText(team.points_unearned)} unearned`,
      segment > 1 && `${pointsText(team.season_points_won)} won in all`,
    ].filter(Boolean);
    return [teamLink(league, team.team_number), h("small", { class: "phone-note" }, notes.join(" · "))];
  }
  const hasUnearned = teams.some((team) => team.points_unearned > 0);
  return table(
    "Standings",
    [
      { label: "Place", short: "#", cell: (team) => (week ? team.rank : "–") },
      { label: "Team", kind: "name", cell: name },
      { label: "Won", cell: (team) => h("b", {}, pointsText(team.points_won)) },
      { label: "Lost", cell: (team) => pointsText(team.points_lost) },
      hasUnearned && { label: "Unearned", kind: "minor", cell: (team) => pointsText(team.points_unearned) },
      segment > 1 && { label: "Season won", kind: "minor", cell: (team) => pointsText(team.season_points_won) },
      { label: "Pins", cell: (team) => numberOrDash(team.total) },
      hasHandicaps(league) && { label: "Scratch", kind: "minor", cell: (team) => numberOrDash(team.scratch) },
      { label: "High game", kind: "minor", cell: (team) => numberOrDash(team.high_game) },
      { label: "High series", kind: "minor", cell: (team) => numberOrDash(team.high_series) },
    ],
    teams,
  );
}
