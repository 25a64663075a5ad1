// Shows the public page for one team's season.

import { card, h, hint } from "../../dom.js";
import { lanesText, pointsText, shortDate } from "../format.js";
import { hasBegun, hasHandicaps, segmentName } from "../season.js";
import { memberTable, memberTableLegend } from "./member-table.js";
import { pairingTile } from "./pairing.js";
import { sidesOf } from "./sides.js";
import { factList, numberOrDash } from "./table.js";

/** @type {LeaguePage} */
export async function teamPage({ league, standings, number, get }) {
  const team = standings.teams.find((row) => row.team_number === number);
  if (!team) return null;
  /** @type {SeasonResult[]} */
  const results = (await get(`/leagues/${league.id}/results?team_number=${number}`))?.results ?? [];
  const members = standings.members.filter((member) => member.team_number === number);
  const segment = segmentName(league, standings.segment);
  const facts = factList({
    Place: standings.week > 0 && `${team.rank} of ${standings.teams.length}`,
    Won: pointsText(team.points_won),
    Lost: pointsText(team.points_lost),
    Unearned: team.points_unearned > 0 && pointsText(team.points_unearned),
    "Season won": standings.segment > 1 && pointsText(team.season_points_won),
    Pins: numberOrDash(team.total),
    Scratch: hasHandicaps(league) && numberOrDash(team.scratch),
    "High game": numberOrDash(team.high_game),
    "High series": numberOrDash(team.high_series),
  });
  const roster = members.length
    ? [memberTable(league, "Bowlers", members), hint(memberTableLegend(league))]
    : hint("This team has no members yet.");
  const weeks = league.weeks.map((week) => weekTile(league, week, team.team_number, results));
  return {
    title: team.name,
    content: [
      card(team.name, segment && hint(segment), facts),
      card("Roster", roster),
      card("Season", h("ol", { class: "pairings", "aria-label": "Season" }, weeks)),
    ],
  };
}

/** @type {(league: League, week: LeagueWeek, teamNumber: number, results: SeasonResult[]) => Child} */
function weekTile(league, week, teamNumber, results) {
  const pairing = week.pairings.find(({ team_numbers }) => team_numbers.includes(teamNumber));
  if (!pairing) return null;
  const mayChange = league.position_weeks.includes(week.number) && !hasBegun(week);
  const lanes = pairing.lanes.length > 0 && `Lanes ${lanesText(pairing.lanes)}`;
  return pairingTile(league, {
    matchId: pairing.match_id,
    place: `Week ${week.number} · ${shortDate(week.date)}`,
    state: mayChange ? [lanes, lanes && " · ", "Position week, may change"] : lanes,
    sides: sidesOf(
      [teamNumber, ...pairing.team_numbers.filter((other) => other !== teamNumber)],
      results.find((result) => result.week === week.number),
    ),
  });
}
