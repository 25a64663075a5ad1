// Reads and saves one team's scores for one league night.

import { readWithEtag, request } from "../../api.js";
import { dateOf, isPreBowlDate, pairingOf, scheduledDate } from "./dates.js";
import { isSameRecap, requestBodyOf } from "./request-body.js";
import { heldPreBowl, isEntered, savedRecap, suggestedRecap } from "./saved.js";
import { allLines } from "./seats.js";

/** @param {Pick<TeamNight, "league" | "week">} night */
export const weekPath = ({ league, week }) => `/leagues/${league.id}/weeks/${week}`;

/** @type {(league: League, week: number, team: number) => Promise<{state: Board | null, etag?: string}>} */
async function readMatch(league, week, team) {
  const id = pairingOf(league, week, team)?.match_id;
  return id ? readWithEtag(`/matches/${id}`) : { state: null };
}

/** @type {(league: League, week: number) => Promise<Api["PreBowl"][]>} */
const readPreBowls = async (league, week) =>
  league.weeks[week - 1].pre_bowl_teams?.length
    ? (await request("GET", `${weekPath({ league, week })}/pre-bowls`)).pre_bowls
    : [];

/**
 * The date is always sent, because a substitute's figures would otherwise be for the date of their own team's match.
 * @type {(night: import("./dates.js").Night, date?: string) => Promise<Api["WeekLineups"]>}
 */
const readLineups = (night, date = scheduledDate(night)) =>
  request("GET", `${weekPath(night)}/lineups?bowled_on=${date}`);

/** @type {(league: League, week: number, team: number) => Promise<TeamNight>} */
export async function readNight(league, week, team) {
  const [{ state: match }, preBowls, lineups] = await Promise.all([
    readMatch(league, week, team),
    readPreBowls(league, week),
    readLineups({ league, week, team }),
  ]);
  return { league, week, team, match, preBowls, lineups, lineupsByDate: new Map() };
}

/**
 * Lists the recap's dates for which the averages have yet to be read.
 * @type {(night: TeamNight, recap: Recap) => string[]}
 */
export const unreadDates = (night, recap) =>
  [...new Set(allLines(recap).map((line) => dateOf(recap, line)))].filter(
    (date) => date && !night.lineupsByDate.has(date),
  );

/** @type {(night: TeamNight, recap: Recap) => Promise<unknown>} */
export const readDates = (night, recap) =>
  Promise.all(
    unreadDates(night, recap).map(async (date) => night.lineupsByDate.set(date, await readLineups(night, date))),
  );

/**
 * Takes in a league that may have a new member, whose average and handicap must then be read.
 * @type {(night: TeamNight, league: League) => Promise<void>}
 */
export async function updateMembers(night, league) {
  if (league.members.length > night.lineups.members.length) {
    night.lineups = await readLineups(night);
    night.lineupsByDate.clear();
  }
  night.league = league;
}

/** @type {(night: TeamNight) => Promise<RecapDraft>} */
export async function freshDraft(night) {
  const { league, week, team } = night;
  const wasEntered = isEntered(night);
  const last = league.weeks.filter(({ number }) => number < week && pairingOf(league, number, team)?.match_id).at(-1);
  const base = wasEntered
    ? savedRecap(night)
    : suggestedRecap(night, last ? (await readMatch(league, last.number, team)).state : null);
  return { typed: JSON.parse(JSON.stringify(base)), base, wasEntered };
}

/**
 * Returns the team's recap on the server if someone else has changed it since typing began. The contents are compared
 * because the match's version also rises with every ball and with the other team's recap.
 * @type {(night: TeamNight, draft: RecapDraft) => Recap | undefined}
 */
export function conflictingRecap(night, { typed, base, wasEntered }) {
  if (!(night.match || heldPreBowl(night)) || !(wasEntered || isEntered(night))) return undefined;
  const theirs = savedRecap(night);
  return isSameRecap(theirs, base) || isSameRecap(theirs, typed) ? undefined : theirs;
}

/**
 * Reads the night again, and resolves to its match's ETag if it has a match.
 * @type {(night: TeamNight) => Promise<string | undefined>}
 */
export async function refreshNight(night) {
  const { week, team } = night;
  const league = await request("GET", `/leagues/${night.league.id}`);
  const [{ state: match, etag }, preBowls] = await Promise.all([
    readMatch(league, week, team),
    readPreBowls(league, week),
  ]);
  Object.assign(night, { league, match, preBowls });
  return etag;
}

/**
 * Sends a recap, for only the version of the match that has this ETag. The reply is the match, or else what is held.
 * @type {(night: TeamNight, recap: Recap, etag: string | undefined, query?: string) => Promise<Board | Api["PreBowls"]>}
 */
function putRecap(night, recap, etag, query = "") {
  const saved = savedRecap(night);
  /**
   * A pre-bowl keeps its date unless it is sent another, so a date that was taken off is sent as the scheduled one.
   * @param {RecapLine} line
   */
  function defaultDate({ member }) {
    const wasEarly = allLines(saved).some((old) => old.member === member && isPreBowlDate(night, dateOf(saved, old)));
    return wasEarly ? scheduledDate(night) : undefined;
  }
  const options = { body: requestBodyOf(recap, defaultDate), ...(etag ? { ifMatch: etag } : { ifNoneMatch: "*" }) };
  return request("PUT", `${weekPath(night)}/teams/${night.team}${query}`, options);
}

/** @type {(night: TeamNight, recap: Recap, etag?: string) => Promise<Board | Api["PreBowls"]>} */
export const previewRecap = (night, recap, etag) => putRecap(night, recap, etag, "?dry_run=true");

/** @type {(night: TeamNight, recap: Recap, etag?: string) => Promise<void>} */
export async function saveRecap(night, recap, etag) {
  const reply = await putRecap(night, recap, etag);
  Object.assign(night, "pre_bowls" in reply ? { preBowls: reply.pre_bowls } : { match: reply, preBowls: [] });
}
