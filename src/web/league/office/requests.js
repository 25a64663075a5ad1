// Sends changes to a league without overwriting what another secretary has changed since it was displayed.

import { request } from "../../api.js";
import { t } from "../../i18n.js";
import { withLatest } from "../../manage/changes.js";
import { idempotentPost } from "../../retry.js";
import { changePreviewer } from "./preview.js";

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

/**
 * Returns the fields that the user changed and that are not yet saved. It throws if someone else has changed one.
 * @type {(seen: Record<string, any>, current: Record<string, any>, wanted: object) => Record<string, any>}
 */
export function pendingEdits(seen, current, wanted) {
  // Nothing is pending if an earlier attempt succeeded and only its reply was lost.
  const pending = differences(Object.fromEntries(differences(wanted, seen)), current);
  if (pending.some(([name]) => !isDeepEqual(current[name], seen[name]))) throw new Error(t("office.changed_meanwhile"));
  return Object.fromEntries(pending);
}

/** @type {(league: League, send: (current: League, ifMatch: string) => unknown) => Promise<void>} */
export const withLatestLeague = (league, send) => withLatest(leaguePath(league), /** @type {any} */ (send));

/** @typedef {(effects: Api["LeagueEffects"]) => Api["LeagueEffects"]} EffectsFilter */

/**
 * Sends one change, after the user has agreed to what it moves. The ETag ties the request to the state that they were
 * told about.
 * @param {League} seen
 * @param {string} part A path such as `/teams/2`, or "" for the league itself.
 * @param {(current: League) => Record<string, any>} bodyFor An empty body means that there is nothing to send.
 * @param {EffectsFilter} [worthTelling]
 */
function patch(seen, part, bodyFor, worthTelling = (effects) => effects) {
  /** @type {(query: string, body: object, ifMatch?: string) => Promise<any>} */
  const send = (query, body, ifMatch) =>
    request("PATCH", leaguePath(seen) + part + query, { body, ifMatch, needsKey: "first_lane" in body });
  const preview = changePreviewer(async (body) => worthTelling((await send("?dry_run=true", body)).effects));
  return withLatestLeague(seen, async (current, ifMatch) => {
    const body = bodyFor(current);
    if (Object.keys(body).length) await send("", await preview(current, body), ifMatch);
  });
}

/**
 * Sends only the fields that the user changed, and throws if someone else has changed any of those fields.
 * @param {League} seen
 * @param {string} part
 * @param {(league: League) => Record<string, any>} pick Finds that part in a league.
 * @param {object} wanted
 * @param {EffectsFilter} [worthTelling]
 */
const change = (seen, part, pick, wanted, worthTelling) =>
  patch(seen, part, (current) => pendingEdits(pick(seen), pick(current), wanted), worthTelling);

/** @type {(seen: League, wanted: Partial<League>) => Promise<void>} */
export const changeSettings = (seen, wanted) => change(seen, "", (league) => league, wanted);

/**
 * Returns a function that adds a team, and that can be called again after a lost reply.
 * @type {(league: League) => (name: string) => Promise<void>}
 */
export function teamAdder(league) {
  const path = `${leaguePath(league)}/teams`;
  const add = idempotentPost(path);
  const preview = changePreviewer(async (body) => (await request("POST", `${path}?dry_run=true`, { body })).effects);
  let previewedName = "";
  return async (name) => {
    // If the team was added and only the reply was lost, another dry run would fail because the name is taken.
    if (name !== previewedName) await preview(league, { name });
    previewedName = name;
    await add({ name });
  };
}

/** @type {(seen: League, number: number, wanted: Api["TeamChanges"]) => Promise<void>} */
export const changeTeam = (seen, number, wanted) =>
  change(seen, `/teams/${number}`, (league) => ({ withdrawn_from_week: null, ...league.teams[number - 1] }), wanted);

/** @type {(seen: League, number: number, wanted: Api["MemberChanges"]) => Promise<void>} */
export const changeMember = (seen, number, wanted) =>
  change(seen, `/members/${number}`, (league) => league.members[number - 1], wanted);

/** @type {(seen: League, number: number, wanted: {date?: string, pairings?: number[][]}) => Promise<void>} */
export function changeWeek(seen, number, wanted) {
  /** @param {League} league */
  function pick(league) {
    const week = league.weeks[number - 1];
    return { date: week?.date, pairings: week?.pairings.map((pairing) => pairing.team_numbers) };
  }
  // The user has just chosen this week's date or pairings, so only what follows from that is worth a question.
  return change(seen, `/weeks/${number}`, pick, wanted, (effects) => ({
    ...effects,
    moved_weeks: effects.moved_weeks.filter(({ week }) => week !== number),
    redrawn_weeks: effects.redrawn_weeks.filter((week) => week !== number),
  }));
}

/**
 * Gives one pairing a date of its own. A null date puts it back on its week's.
 * @type {(seen: League, week: number, teams: number[], date: string | null) => Promise<void>}
 */
export const postponePairing = (seen, week, teams, date) =>
  patch(seen, `/weeks/${week}`, (current) => {
    const stillMeet = current.weeks[week - 1]?.pairings.some(({ team_numbers }) => isDeepEqual(team_numbers, teams));
    if (!stillMeet) throw new Error(t("office.changed_meanwhile"));
    return { postpone: { team_number: teams[0], date } };
  });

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
  return patch(league, "", bodyFor);
}
