// Sends changes to a league without overwriting what another secretary has changed since it was displayed.

import { request } from "../../api.js";
import { t } from "../../i18n.js";
import { withLatest } from "../../manage/changes.js";
import { confirmEffects, enteringAverageEffects, settingsEffects } from "./effects.js";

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

/** @typedef {(current: League, body: Record<string, any>) => string[] | Promise<string[]>} Effects */

/**
 * Sends one change, after the user has agreed to what it does to the weeks that have started. The ETag ties the
 * request to the state that they were told about.
 * @param {League} seen
 * @param {string} part A path such as `/teams/2`, or "" for the league itself.
 * @param {(current: League) => Record<string, any>} bodyFor An empty body means that there is nothing to send.
 * @param {Effects} [effectsOf]
 */
function patch(seen, part, bodyFor, effectsOf) {
  /** @type {string[]} */
  let agreed = [];
  return withLatestLeague(seen, async (current, ifMatch) => {
    const body = bodyFor(current);
    if (!Object.keys(body).length) return;
    const effects = (await effectsOf?.(current, body)) ?? [];
    // This runs again if the league changes while the question is open, and then only a new effect is asked about.
    if (effects.some((effect) => !agreed.includes(effect))) await confirmEffects(effects);
    agreed = effects;
    await request("PATCH", leaguePath(seen) + part, { body, ifMatch, needsKey: "first_lane" in body });
  });
}

/**
 * Sends only the fields that the user changed, and throws if someone else has changed any of those fields.
 * @param {League} seen
 * @param {string} part
 * @param {(league: League) => Record<string, any>} pick Finds that part in a league.
 * @param {object} wanted
 * @param {Effects} [effectsOf]
 */
function change(seen, part, pick, wanted, effectsOf) {
  const edits = Object.fromEntries(differences(wanted, pick(seen)));
  /** @param {League} current */
  function pendingEdits(current) {
    // Nothing is pending if an earlier attempt succeeded and only its reply was lost.
    const pending = differences(edits, pick(current));
    if (pending.some(([name]) => !isDeepEqual(pick(current)[name], pick(seen)[name])))
      throw new Error(t("office.changed_meanwhile"));
    return Object.fromEntries(pending);
  }
  return patch(seen, part, pendingEdits, effectsOf);
}

/** @type {(seen: League, wanted: Partial<League>) => Promise<void>} */
export const changeSettings = (seen, wanted) => change(seen, "", (league) => league, wanted, settingsEffects);

/** @type {(seen: League, number: number, wanted: Partial<LeagueTeam>) => Promise<void>} */
export const changeTeam = (seen, number, wanted) =>
  change(seen, `/teams/${number}`, (league) => league.teams[number - 1], wanted);

/** @type {(seen: League, number: number, wanted: Partial<LeagueMember>) => Promise<void>} */
export function changeMember(seen, number, wanted) {
  const pick = (/** @type {League} */ league) => league.members[number - 1];
  return change(seen, `/members/${number}`, pick, wanted, (current, body) =>
    "entering_average" in body ? enteringAverageEffects(current, pick(current)) : [],
  );
}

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
export function setListEntry(league, list, entry, isWanted) {
  /** @param {League} current */
  function bodyFor(current) {
    const others = current[list].filter((other) => other !== entry);
    const entries = isWanted ? [...others, entry].sort((one, other) => (one < other ? -1 : 1)) : others;
    return entries.length === current[list].length ? {} : { [list]: entries };
  }
  return patch(league, "", bodyFor, settingsEffects);
}
