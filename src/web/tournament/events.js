// Tells the kinds of event apart, names their entries, and groups those into squads.

/**
 * Returns true for an event that ranks other events' scores, and has none of its own.
 * @param {TournamentEvent} event
 */
export const isCombined = (event) => event.combines_all || Boolean(event.combines?.length);

/**
 * A club's year has a ranking that takes in each new night.
 * @param {Tournament} tournament
 */
export const yearlyRanking = (tournament) => tournament.events.find((event) => event.combines_all);

/** @param {Tournament} tournament */
export const isClub = (tournament) => Boolean(yearlyRanking(tournament));

/**
 * The standings can be a moment ahead of the tournament, and so have a bowler whom it lacks.
 * @type {(tournament: Tournament, number: number) => string}
 */
export const nameOfBowler = (tournament, number) => tournament.bowlers[number - 1]?.name ?? "";

/** @type {(tournament: Tournament, entry: {bowler_numbers: number[]}) => string} */
export const bowlerNames = (tournament, entry) =>
  entry.bowler_numbers.map((number) => nameOfBowler(tournament, number)).join(" / ");

/** @type {(tournament: Tournament, entry: TournamentEntry) => string} */
export const entryName = (tournament, entry) => entry.name ?? bowlerNames(tournament, entry);

/** @type {(tournament: Tournament, event: TournamentEvent) => boolean} */
export const hasHandicap = (tournament, event) => Boolean(tournament.handicap_formula) && !event.scratch;

/**
 * Groups entries by squad, in the order of the squads' names. Those in no squad are in one whose name is "". As on the
 * server, capitals make no difference, so a squad is spelled as its first entry has it.
 * @type {<Entry extends {squad?: string | null}>(entries: Entry[]) => {name: string, entries: Entry[]}[]}
 */
export function squadsOf(entries) {
  const squads = new Map();
  for (const entry of entries) {
    const name = entry.squad ?? "";
    const squad = squads.get(name.toLowerCase()) ?? { name, entries: [] };
    squad.entries.push(entry);
    squads.set(name.toLowerCase(), squad);
  }
  return [...squads.values()].sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
}

/** @param {{squad?: string | null}[]} entries */
export const squadNames = (entries) => squadsOf(entries).flatMap(({ name }) => name || []);
