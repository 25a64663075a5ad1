// Tells the kinds of event apart, and names their entries.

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

/** @type {(tournament: Tournament, entry: {bowler_numbers: number[]}) => string} */
export const bowlerNames = (tournament, entry) =>
  entry.bowler_numbers.map((number) => tournament.bowlers[number - 1].name).join(" / ");

/** @type {(tournament: Tournament, entry: TournamentEntry) => string} */
export const entryName = (tournament, entry) => entry.name ?? bowlerNames(tournament, entry);

/** @type {(tournament: Tournament, event: TournamentEvent) => boolean} */
export const hasHandicap = (tournament, event) => Boolean(tournament.handicap_formula) && !event.scratch;
