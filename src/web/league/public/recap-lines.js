// Works out whom a blank recap lists for a team, and with which figures.

import { hasErrorCode } from "../../api.js";
import { tokenOf } from "../../credentials.js";
import { isStaff } from "../../navigation.js";

/**
 * Returns a team's lines in bowling order, and its members who are left over. `date` is when the pairing bowls.
 * @type {(context: LeaguePageContext, week: LeagueWeek, pairing: Api["Pairing"], teamNumber: number) => Promise<BlankTeam>}
 */
export async function blankTeam(context, week, pairing, teamNumber) {
  const { league } = context;
  const lineups = await readLineups(context, week, pairing.postponed_to);
  const early = pairing.match_id
    ? await preBowlsInMatch(context, week, pairing.match_id, teamNumber)
    : await heldPreBowls(context, week, teamNumber);
  const waiting = (lineups.teams.find((team) => team.team_number === teamNumber)?.member_numbers ?? [])
    .filter((number) => !early?.some((line) => line.member_number === number))
    .map((number) => lineups.members[number - 1]);
  const vacancy = { member_number: null, average: league.vacancy_score, handicap: lineups.vacancy_handicap };
  /**
   * Someone whom a pre-bowl only names has the usual figures for the night.
   * @type {(line: BlankLine) => BlankLine}
   */
  const withFigures = (line) =>
    line.bowled_on ? line : { ...line, ...(line.member_number ? lineups.members[line.member_number - 1] : vacancy) };
  const lines = Array.from({ length: league.lineup_size }, (_, index) => index + 1).flatMap((position) => {
    const seated = early?.filter((line) => line.position === position) ?? [];
    return seated.length ? seated.map(withFigures) : { position, ...(waiting.shift() ?? vacancy) };
  });
  return { teamNumber, lines, reserves: waiting, hasUnreadPreBowls: !early };
}

/**
 * Reads the figures for a night on `date`, or else on each pairing's own date.
 * @type {(context: LeaguePageContext, week: LeagueWeek, date?: string | null) => Promise<Api["WeekLineups"]>}
 */
export const readLineups = ({ league, get }, week, date) =>
  get(`/leagues/${league.id}/weeks/${week.number}/lineups${date ? `?bowled_on=${date}` : ""}`);

/**
 * Resolves to null if the team has pre-bowls that this browser may not read, as they need the secretary's link or the key.
 * @type {(context: LeaguePageContext, week: LeagueWeek, teamNumber: number) => Promise<BlankLine[] | null>}
 */
async function heldPreBowls(context, week, teamNumber) {
  if (!week.pre_bowl_teams?.includes(teamNumber)) return [];
  const path = `/leagues/${context.league.id}`;
  if (!isStaff() && !tokenOf(path)) return null;
  /** @type {Api["PreBowls"] | null} */
  const held = await context.get(`${path}/weeks/${week.number}/pre-bowls`).catch((error) => {
    if (hasErrorCode(error, "unauthorized", "forbidden")) return null;
    throw error;
  });
  if (!held) return null;
  const lines = [];
  for (const line of held.pre_bowls.find((team) => team.team_number === teamNumber)?.lineup ?? []) {
    const { member_number, position, scores, bowled_on } = line;
    if (!member_number || scores.every((score) => score === null)) {
      lines.push({ member_number, position, average: null, handicap: null });
      continue;
    }
    const figures = (await readLineups(context, week, bowled_on)).members[member_number - 1];
    // The server gives no handicap for an average that the secretary set, until the match exists.
    const isKnown = line.average === null && figures.average !== null;
    const handicap = line.handicap ?? (isKnown ? figures.handicap : null);
    lines.push({ member_number, position, scores, bowled_on, average: line.average ?? figures.average, handicap });
  }
  return lines;
}

/**
 * If anyone has pre-bowled, the whole lineup is listed, since only the match knows whom a substitute has replaced.
 * @type {(context: LeaguePageContext, week: LeagueWeek, matchId: string, teamNumber: number) => Promise<BlankLine[]>}
 */
async function preBowlsInMatch({ get }, week, matchId, teamNumber) {
  /** @type {Board | null} */
  const board = await get(`/matches/${matchId}`);
  const side = board?.standings.find((standing) => standing.team_number === teamNumber);
  const lines = (board?.bowlers ?? [])
    .filter(({ number }) => side?.bowler_numbers.includes(number))
    .map(({ member_number, position, bowled_on, effective_average, effective_handicap, games }) => ({
      member_number,
      position,
      average: effective_average,
      handicap: effective_handicap,
      ...(bowled_on &&
        bowled_on < week.date && {
          bowled_on,
          scores: games.map((game) => (game.status === "complete" ? game.score : null)),
        }),
    }));
  return lines.some((line) => line.bowled_on) ? lines : [];
}
