// Shows the public page for one team's season.

import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { lanesTitle, pointsText, shortDate } from "../format.js";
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
  const facts = factList([
    [t("public.place"), standings.week > 0 && t("public.rank_of", { rank: team.rank, teams: standings.teams.length })],
    [t("public.won"), pointsText(team.points_won)],
    [t("public.lost"), pointsText(team.points_lost)],
    [t("public.unearned"), team.points_unearned > 0 && pointsText(team.points_unearned)],
    [t("public.season_won"), standings.segment > 1 && pointsText(team.season_points_won)],
    [t("public.pins"), numberOrDash(team.total)],
    [t("league.scratch"), hasHandicaps(league) && numberOrDash(team.scratch)],
    [t("public.high_game"), numberOrDash(team.high_game)],
    [t("public.high_series"), numberOrDash(team.high_series)],
  ]);
  const roster = members.length
    ? [memberTable(league, t("public.bowlers"), members), hint(memberTableLegend(league))]
    : hint(t("public.team_is_empty"));
  const weeks = league.weeks.map((week) => weekTile(league, week, team.team_number, results));
  return {
    title: team.name,
    content: [
      card(team.name, segment && hint(segment), facts),
      card(t("public.roster"), roster),
      card(t("public.season"), h("ol", { class: "pairings", "aria-label": t("public.season") }, weeks)),
    ],
  };
}

/** @type {(league: League, week: LeagueWeek, teamNumber: number, results: SeasonResult[]) => Child} */
function weekTile(league, week, teamNumber, results) {
  const pairing = week.pairings.find(({ team_numbers }) => team_numbers.includes(teamNumber));
  if (!pairing) return null;
  const mayChange = league.position_weeks.includes(week.number) && !hasBegun(week);
  const lanes = pairing.lanes.length > 0 && lanesTitle(pairing.lanes);
  return pairingTile(league, {
    matchId: pairing.match_id,
    place: t("league.week_title", { number: week.number, date: shortDate(week.date) }),
    state: mayChange ? [lanes, lanes && " · ", t("public.position_week_may_change")] : lanes,
    sides: sidesOf(
      [teamNumber, ...pairing.team_numbers.filter((other) => other !== teamNumber)],
      results.find((result) => result.week === week.number),
    ),
  });
}
