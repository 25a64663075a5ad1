// Reads a night's teams from its entries. In a singles event each entry names its team, and in any other it is one.

import { averagesOf } from "../office/missing-averages.js";

/**
 * @typedef {object} Member
 * @property {string} name
 * @property {number} bowlerNumber
 * @property {number | null} average Their average for this night.
 * @property {TournamentEntry} entry
 * @property {number} position Their index among the entry's bowlers.
 * @property {number | undefined} teamNumber
 */

/** @typedef {{number: number, lane: number | undefined, members: Member[]}} Team */

/** @param {TournamentEvent} night */
export const isSingles = (night) => night.team_size === 1;

/**
 * Lists everyone who has an entry, also those who have left.
 * @type {(tournament: Tournament, night: TournamentEvent) => Member[]}
 */
export const membersOf = (tournament, night) =>
  night.entries.flatMap((entry) =>
    entry.bowler_numbers.map((bowlerNumber, position) => ({
      name: tournament.bowlers[bowlerNumber - 1].name,
      bowlerNumber,
      average: averagesOf(tournament, entry)[position],
      entry,
      position,
      teamNumber: isSingles(night) ? entry.team : entry.number,
    })),
  );

/** @param {Member} member */
export const isPresent = (member) => !member.entry.withdrawn;

/** @type {(tournament: Tournament, night: TournamentEvent) => Team[]} */
export function teamsOf(tournament, night) {
  const all = membersOf(tournament, night);
  const numbers = [...new Set(all.flatMap(({ teamNumber }) => teamNumber ?? []))].sort((one, other) => one - other);
  return numbers.map((number) => {
    const members = all.filter(({ teamNumber }) => teamNumber === number);
    return { number, lane: members.find(({ entry }) => entry.lane)?.entry.lane, members };
  });
}

/**
 * Returns the mean average of those who are present and have one, or null if nobody does.
 * @param {Team} team
 */
export function meanAverage({ members }) {
  const known = members.filter(isPresent).flatMap(({ average }) => average ?? []);
  return known.length ? known.reduce((sum, average) => sum + average, 0) / known.length : null;
}

/** @type {(tournament: Tournament, night: TournamentEvent) => string} */
export const dateOf = (tournament, night) => night.date ?? tournament.date;
