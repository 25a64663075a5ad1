// Builds the links to the recap pages.

/** @type {(leagueId: string, week: number, team?: number) => string} */
export const recapsLink = (leagueId, week, team) => `#/leagues/${leagueId}/recaps/${week}${team ? `/${team}` : ""}`;
