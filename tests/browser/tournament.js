// Sets tournaments up through the API.

const FIRST_NAMES = ["Ana", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"];
const LAST_NAMES = ["Adams", "Baker", "Clark", "Diaz", "Evans", "Frost", "Green", "Hill"];

/** Returns up to 64 bowlers: Ana Adams (150), Bo Adams (155) and so on, then the Bakers. */
export const someBowlers = (count) =>
  Array.from({ length: count }, (_, index) => ({
    name: `${FIRST_NAMES[index % 8]} ${LAST_NAMES[Math.floor(index / 8)]}`,
    average: 150 + 5 * (index % 16),
  }));

/** Returns entries that take the bowlers in order, `size` at a time. */
export const entriesOf = (bowlerCount, size = 1) =>
  Array.from({ length: Math.floor(bowlerCount / size) }, (_, entry) => ({
    bowler_numbers: Array.from({ length: size }, (_, seat) => entry * size + seat + 1),
  }));

/**
 * Creates "Spring Open" and returns it, with its `path`. Everyone is in Singles (event 1, which pays $100 and $50), in
 * Doubles (2) and so in All events (3). Handicap is 90% of 220. Any setting can be replaced.
 */
export async function createTournament(server, { bowlerCount = 8, ...settings } = {}) {
  const bowlers = settings.bowlers ?? someBowlers(bowlerCount);
  const tournament = await server.call("POST", "/tournaments", {
    name: "Spring Open",
    date: "2026-10-10",
    handicap_formula: { basis: 220, percent: 90 },
    bowlers,
    events: [
      { name: "Singles", prizes: [10000, 5000], entries: entriesOf(bowlers.length) },
      { name: "Doubles", team_size: 2, entries: entriesOf(bowlers.length, 2) },
      { name: "All events", combines: [1, 2] },
    ],
    ...settings,
  });
  return { ...tournament, path: `/tournaments/${tournament.id}` };
}

/** Enters scores by entry number, as in `{ 1: [[200, 180, 190]] }`, with a list for each of the entry's bowlers. */
export const enterScores = (server, tournament, event, stage, scoresByEntry) =>
  server.call("PATCH", `${tournament.path}/events/${event}/stages/${stage}/entries`, {
    entries: Object.entries(scoresByEntry).map(([number, scores]) => ({ entry_number: Number(number), scores })),
  });

/** Returns a score from 120 to 219 that varies by bowler and game but is the same in every run. */
const defaultScore = (bowler, game) => 120 + ((bowler * 37 + game * 29 + bowler * game * 7) % 100);

/** Enters every game that is due in a stage. A Baker or Scotch entry bowls its first bowler's scores. */
export async function bowlStage(server, tournament, event, stage = 1, score = defaultScore) {
  const { entries } = await server.call("GET", `${tournament.path}/events/${event}/stages/${stage}`);
  const gamesOf = (entry, line) =>
    Array.from({ length: entry.games_due }, (_, game) => score(entry.bowler_numbers[line], game + 1));
  const scores = entries.map((entry) => [entry.entry_number, entry.scores.map((_, line) => gamesOf(entry, line))]);
  await enterScores(server, tournament, event, stage, Object.fromEntries(scores));
}

export const standingsOf = (server, tournament, event) =>
  server.call("GET", `${tournament.path}/events/${event}/standings`);

/** Restarts the server with an API key, and returns the director's token. `server.call` can then only read. */
export async function lockServer(server, tournament) {
  await server.kill();
  await server.start("--api-key", "sesame");
  const address = `http://127.0.0.1:${server.port}${tournament.path}/token`;
  const reply = await fetch(address, { method: "POST", headers: { Authorization: "Bearer sesame" } });
  return (await reply.json()).token;
}
