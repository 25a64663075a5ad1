// Works out what each team in a pairing has scored, from its match or from its result.

/**
 * Builds the sides from a week's result. Without a result they have no scores.
 * @type {(teamNumbers: number[], result?: WeekResult) => PairingSide[]}
 */
export const sidesOf = (teamNumbers, result) =>
  teamNumbers.map((team_number) => {
    const index = result?.team_numbers.indexOf(team_number) ?? -1;
    return {
      team_number,
      totals: result?.totals[index] ?? [],
      games_forfeited: result?.games_forfeited[index],
      points: result?.points[index] ?? null,
    };
  });

/**
 * Builds the sides from a match. A side that has not bowled shows no totals, since they would be only its handicap.
 * @param {Board} board
 */
function sidesOn(board) {
  return /** @type {(Standing & PairingSide)[]} */ (board.standings).map((side) => {
    const games = side.bowler_numbers.flatMap((number) => board.bowlers[number - 1].games);
    const hasBowled = side.last_ball || games.some((game) => game.status === "complete");
    return hasBowled || board.status === "complete" ? side : { ...side, totals: [] };
  });
}

/**
 * Returns the week's pairings with their scores. It reads each match, because results omit games in progress.
 * @type {(week: LeagueWeek, standings: LeagueStandings, get: GetResource) => Promise<ScoredPairing[]>}
 */
export function scoredPairings(week, standings, get) {
  const results = standings.week === week.number ? standings.results : [];
  return Promise.all(
    week.pairings.map(async ({ team_numbers, lanes, match_id, postponed_to }) => {
      const board = match_id && (await get(`/matches/${match_id}`));
      const result = results.find((other) => other.team_numbers.includes(team_numbers[0]));
      const sides = board ? sidesOn(board) : sidesOf(team_numbers, result);
      sides.sort((one, other) => team_numbers.indexOf(one.team_number) - team_numbers.indexOf(other.team_number));
      return { lanes, postponed_to, board, sides };
    }),
  );
}
