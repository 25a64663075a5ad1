// Sends changes to a league without overwriting what another secretary has changed since it was displayed.

import { request } from "../../api.js";
import { withLatest } from "../../manage/changes.js";

/** @param {{id: string}} league */
export const leaguePath = (league) => `/leagues/${league.id}`;

/** @type {(one: any, other: any) => boolean} */
export function isDeepEqual(one, other) {
  if (!one || !other || typeof one !== "object") return one === other;
  return Object.keys({ ...one, ...other }).every((name) => isDeepEqual(one[name], other[name]));
}

/** @type {(wanted: object, existing: Record<string, any>) => [string, unknown][]} */
const differences = (wanted, existing) =>
  Object.entries(wanted).filter(([name, value]) => !isDeepEqual(value, existing[name]));

/** @type {(league: League, send: (current: League, ifMatch: string) => unknown) => Promise<void>} */
export const withLatestLeague = (league, send) => withLatest(leaguePath(league), /** @type {any} */ (send));

/**
 * Sends only the fields that the user changed, and throws if someone else has changed any of those fields.
 * @param {League} seen
 * @param {string} part A path such as `/teams/2`, or "" for the league itself.
 * @param {(league: League) => Record<string, any>} pick Finds that part in a league.
 * @param {object} wanted
 */
function change(seen, part, pick, wanted) {
  const edits = Object.fromEntries(differences(wanted, pick(seen)));
  return withLatestLeague(seen, (current, ifMatch) => {
    // Nothing is pending if an earlier attempt succeeded and only its reply was lost.
    const pending = differences(edits, pick(current));
    if (!pending.length) return;
    if (pending.some(([name]) => !isDeepEqual(pick(current)[name], pick(seen)[name])))
      throw new Error("Someone else has changed this meanwhile. Cancel, and look at it again.");
    const body = Object.fromEntries(pending);
    return request("PATCH", leaguePath(seen) + part, { body, ifMatch, needsKey: "first_lane" in body });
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
 * Adds one entry to a list setting or removes it, keeping whatever other entries the list has by now.
 * @param {League} league
 * @param {"dates_off" | "position_weeks" | "segment_starts"} list
 * @param {string | number} entry
 * @param {boolean} isWanted
 */
export const setListEntry = (league, list, entry, isWanted) =>
  withLatestLeague(league, (current, ifMatch) => {
    const others = current[list].filter((other) => other !== entry);
    const entries = isWanted ? [...others, entry].sort((one, other) => (one < other ? -1 : 1)) : others;
    if (entries.length === current[list].length) return;
    return request("PATCH", leaguePath(league), { body: { [list]: entries }, ifMatch });
  });
