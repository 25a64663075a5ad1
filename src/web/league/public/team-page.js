// Shows the public page for one team's season.

import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { lanesTitle, pointsText, shortDate } from "../format.js";
import { hasBegun, hasHandicaps, segmentName } from "../season.js";
import { memberTable, memberTableLegend } from "./member-table.js";
import { bowledOnNote, joinNotes, leftNote, postponedNote, withdrawnNote } from "./notes.js";
import { pairingTile } from "./pairing.js";
import { sidesOf } from "./sides.js";
import { factList, numberOrDash } from "./table.js";

/** @type {LeaguePage} */
export async function teamPage({ league, standings, number, get }) {
  const team = standings.teams.find((row) => row.team_number === number);
  if (!team) return null;
  /** @type {SeasonResult[]} */
  const results = (await get(`/leagues/${league.id}/results?team_number=${number}`))?.results ?? [];
  /** @param {MemberStanding} member */
  const isCurrent = (member) =>
    member.team_number === number && !leftNote(league, member.member_number, standings.week + 1);
  const members = standings.members.filter(isCurrent);
  const former = standings.members.filter(
    (member) => !isCurrent(member) && departure(league, member, team.team_number),
  );
  const status = joinNotes(
    segmentName(league, standings.segment),
    team.awaits_roll_off && t("public.awaits_roll_off"),
    withdrawnNote(league, team.team_number),
  );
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
    ? [
        memberTable(league, t("public.bowlers"), members, (member) => leftNote(league, member.member_number)),
        hint(memberTableLegend(league)),
      ]
    : hint(t("public.team_is_empty"));
  const weeks = league.weeks.map((week) => weekTile(league, week, team.team_number, results));
  return {
    title: team.name,
    content: [
      card(team.name, status && hint(status), facts),
      card(
        t("public.roster"),
        roster,
        former.length > 0 &&
          memberTable(league, t("public.former_members"), former, (member) =>
            departure(league, member, team.team_number),
          ),
      ),
      card(t("public.season"), h("ol", { class: "pairings", "aria-label": t("public.season") }, weeks)),
    ],
  };
}

/**
 * Says when a member stopped bowling for a team, or returns "" if they never did.
 * @type {(league: League, member: MemberStanding, teamNumber: number) => string}
 */
function departure(league, { member_number, team_number }, teamNumber) {
  if (team_number === teamNumber) return leftNote(league, member_number);
  const spell = league.members[member_number - 1]?.former_teams.filter((own) => own.team_number === teamNumber).at(-1);
  return spell ? t("public.on_team_until", { week: spell.last_week }) : "";
}

/** @type {(league: League, week: LeagueWeek, teamNumber: number, results: SeasonResult[]) => Child} */
function weekTile(league, week, teamNumber, results) {
  const pairing = week.pairings.find(({ team_numbers }) => team_numbers.includes(teamNumber));
  if (!pairing) return null;
  const mayChange = league.position_weeks.includes(week.number) && !hasBegun(week);
  const lanes = pairing.lanes.length > 0 && lanesTitle(pairing.lanes);
  const result = results.find((own) => own.week === week.number);
  return pairingTile(league, {
    matchId: pairing.match_id,
    place: t("league.week_title", { number: week.number, date: shortDate(week.date) }),
    state: joinNotes(
      lanes,
      mayChange && t("public.position_week_may_change"),
      teamBowledOn(result, teamNumber) || postponedNote(pairing.postponed_to),
      week.pre_bowl_teams?.includes(teamNumber) && t("public.pre_bowled"),
    ),
    sides: sidesOf([teamNumber, ...pairing.team_numbers.filter((other) => other !== teamNumber)], result),
  });
}

/**
 * Gives the date on which a team bowled, if all of it bowled on one date that is not the week's.
 * @type {(result: SeasonResult | undefined, teamNumber: number) => string}
 */
function teamBowledOn(result, teamNumber) {
  const lines = (result?.members ?? []).filter(
    (line) => line.team_number === teamNumber && !line.extra && line.scores.some((score) => score !== null),
  );
  const [date, ...others] = new Set(lines.map((line) => line.bowled_on));
  return result && others.length === 0 ? bowledOnNote(date, result.date) : "";
}
