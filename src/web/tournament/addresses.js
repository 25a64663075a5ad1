// Builds a tournament's paths in the API, and the addresses of its office.

/** @param {{id: string}} tournament */
export const tournamentPath = (tournament) => `/tournaments/${tournament.id}`;

/** @type {(tournament: {id: string}, tab: string, event?: number, stage?: number) => string} */
export const officeAddress = (tournament, tab, event, stage) =>
  [`#${tournamentPath(tournament)}/office`, tab, event, stage].filter(Boolean).join("/");
