// Changes a league without undoing what another secretary has done since it was shown.

import { request } from "../../api.js";
import { onLatest } from "../../manage/changes.js";

/** @param {{id: string}} league */
export const pathOf = (league) => `/leagues/${league.id}`;

/** @type {(one: any, other: any) => boolean} */
export function isSame(one, other) {
  if (!one || !other || typeof one !== "object") return one === other;
  return Object.keys({ ...one, ...other }).every((name) => isSame(one[name], other[name]));
}

/** @type {(wanted: object, held: Record<string, any>) => [string, unknown][]} */
const differences = (wanted, held) => Object.entries(wanted).filter(([name, value]) => !isSame(value, held[name]));

/** @type {(league: League, send: (now: League, ifMatch: string) => unknown) => Promise<void>} */
export const onLatestLeague = (league, send) => onLatest(pathOf(league), /** @type {any} */ (send));

/**
 * Sends only the fields that the person changed, and only if nobody else changed those.
 * @param {League} seen
 * @param {string} part As `/teams/2`, or empty for the league itself.
 * @param {(league: League) => Record<string, any>} pick Finds that part in a league.
 * @param {object} wanted
 */
function change(seen, part, pick, wanted) {
  const edits = Object.fromEntries(differences(wanted, pick(seen)));
  return onLatestLeague(seen, (now, ifMatch) => {
    // None are left if an earlier try went through and only its reply was lost.
    const pending = differences(edits, pick(now));
    if (!pending.length) return;
    if (pending.some(([name]) => !isSame(pick(now)[name], pick(seen)[name])))
      throw new Error("Someone else has changed this meanwhile. Cancel, and look at it again.");
    const body = Object.fromEntries(pending);
    return request("PATCH", pathOf(seen) + part, { body, ifMatch, needsKey: "first_lane" in body });
  });
}

/** @type {(seen: League, wanted: Partial<League>) => Promise<void>} */
export const changeSettings = (seen, wanted) => change(seen, "", (league) => league, wanted);

/** @type {(seen: League, number: number, wanted: Partial<LeagueTeam>) => Promise<void>} */
export const changeTeam = (seen, number, wanted) =>
  change(seen, `/teams/${number}`, (league) => league.teams[number - 1], wanted);

/** @type {(seen: League, number: number, wanted: Partial<LeagueMember>) => Promise<void>} */
export const changeMember = (seen, number, wanted) =>
  change(seen, `/members/${number}`, (league) => league.members[number - 1], wanted);

/** @type {(seen: League, number: number, wanted: {date?: string, pairings?: number[][]}) => Promise<void>} */
export function changeWeek(seen, number, wanted) {
  /** @param {League} league */
  function pick(league) {
    const week = league.weeks[number - 1];
    return { date: week?.date, pairings: week?.pairings.map((pairing) => pairing.team_numbers) };
  }
  return change(seen, `/weeks/${number}`, pick, wanted);
}

/**
 * Puts one entry into a list, or takes it out, whatever else the list holds by now.
 * @param {League} league
 * @param {"dates_off" | "position_weeks" | "segment_starts"} list
 * @param {string | number} entry
 * @param {boolean} isWanted
 */
export const setListed = (league, list, entry, isWanted) =>
  onLatestLeague(league, (now, ifMatch) => {
    const others = now[list].filter((other) => other !== entry);
    const entries = isWanted ? [...others, entry].sort((one, other) => (one < other ? -1 : 1)) : others;
    if (entries.length === now[list].length) return;
    return request("PATCH", pathOf(league), { body: { [list]: entries }, ifMatch });
  });
