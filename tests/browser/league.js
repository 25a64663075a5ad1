// Sets leagues up through the API.

export const TEAMS = [
  "Pin Pals",
  "Splitters",
  "Gutter Club",
  "Turkeys",
  "Alley Cats",
  "Spare Us",
  "Hooks",
  "Tenth Frame",
];
const FIRST_NAMES = ["Ana", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"];
const LAST_NAMES = ["Adams", "Baker", "Clark", "Diaz", "Evans", "Frost", "Green", "Hill"];

/**
 * Creates "Tuesday Mixed" and returns it, with its `path`. Team 1 is Ana Adams (150), Bo Adams (160) and so on, team 2
 * the Bakers (151, 161…), and the last member is the substitute Sam Sub (140). Any setting can be replaced.
 */
export async function createLeague(server, { teamCount = 4, ...settings } = {}) {
  const seats = FIRST_NAMES.slice(0, settings.lineup_size ?? 2);
  const members = LAST_NAMES.slice(0, teamCount).flatMap((last, team) =>
    seats.map((first, seat) => ({
      name: `${first} ${last}`,
      team_number: team + 1,
      entering_average: 150 + 10 * seat + team,
    })),
  );
  const league = await server.call("POST", "/leagues", {
    name: "Tuesday Mixed",
    first_date: "2026-09-08",
    week_count: 6,
    lineup_size: seats.length,
    handicap_formula: { basis: 220, percent: 90 },
    teams: TEAMS.slice(0, teamCount).map((name) => ({ name })),
    members: [...members, { name: "Sam Sub", entering_average: 140 }],
    ...settings,
  });
  return { ...league, path: `/leagues/${league.id}` };
}

/** Creates a league like that of `createLeague`, with three teams of two and no Latin letter in any name. */
export function createKoreanLeague(server, settings) {
  const names = ["김하나", "이두리", "박세찬", "최네모", "정다솜", "강여름"];
  const members = names.map((name, index) => ({ name, team_number: 1 + Math.floor(index / 2), entering_average: 150 }));
  const teams = ["번개", "태풍", "무지개"].map((name) => ({ name }));
  return createLeague(server, { name: "화요 리그", teams, members: [...members, { name: "한대타" }], ...settings });
}

/** Enters one team's night, and returns the match. */
export const recap = (server, league, week, team, lineup) =>
  server.call("PUT", `${league.path}/weeks/${week}/teams/${team}`, { lineup });

/** Returns a score from 120 to 219 that varies by member, week and game but is the same in every run. */
const defaultScore = (member, week, game) => 120 + ((member * 37 + week * 53 + game * 29 + member * game * 7) % 100);

/** Enters a whole week, bowled by each team's first members. */
export async function bowlWeek(server, league, week, score = defaultScore) {
  for (const team of league.teams) {
    const members = league.members.filter((member) => member.team_number === team.number);
    const lineup = members.slice(0, league.lineup_size).map(({ number }) => ({
      member_number: number,
      scores: Array.from({ length: league.game_count }, (_, index) => score(number, week, index + 1)),
    }));
    await recap(server, league, week, team.number, lineup);
  }
}

/** Starts a week, and returns the paths of its matches in lane order. */
export async function startWeek(server, league, week) {
  const { weeks } = await server.call("POST", `${league.path}/weeks/${week}/start`);
  return weeks[week - 1].pairings.flatMap(({ match_id }) => (match_id ? `/matches/${match_id}` : []));
}
