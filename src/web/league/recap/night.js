// Reads and saves one team's scores for one league night.

import { hasErrorCode, readWithEtag, request } from "../../api.js";
import { isSameRecap, requestBodyOf } from "./request-body.js";
import { isEntered, savedRecap, suggestedRecap } from "./saved.js";

const MAX_ATTEMPTS = 4;

/** @type {(league: League, week: number, team: number) => LeagueWeek["pairings"][number] | undefined} */
export const pairingOf = (league, week, team) =>
  league.weeks[week - 1]?.pairings.find((pairing) => pairing.team_numbers.includes(team));

/** @type {(league: League, week: number, team: number) => Promise<{state: Board | null, etag?: string}>} */
async function readMatch(league, week, team) {
  const id = pairingOf(league, week, team)?.match_id;
  return id ? readWithEtag(`/matches/${id}`) : { state: null };
}

/** @type {(league: League, week: number) => Promise<MemberStanding[]>} */
export const membersBefore = async (league, week) =>
  (await request("GET", `/leagues/${league.id}/standings?week=${week - 1}`)).members;

/** @type {(league: League, week: number, team: number) => Promise<TeamNight>} */
export async function readNight(league, week, team) {
  const [{ state: match }, members] = await Promise.all([readMatch(league, week, team), membersBefore(league, week)]);
  return { league, week, team, match, members };
}

/** @type {(night: TeamNight) => Promise<RecapDraft>} */
export async function freshDraft(night) {
  const { league, week, team, match } = night;
  const wasEntered = isEntered(night);
  const last = league.weeks.filter(({ number }) => number < week && pairingOf(league, number, team)?.match_id).at(-1);
  const base = wasEntered
    ? savedRecap(match, team)
    : suggestedRecap(league, team, last ? (await readMatch(league, last.number, team)).state : null);
  return { typed: JSON.parse(JSON.stringify(base)), base, wasEntered };
}

/**
 * Returns the team's recap on the server if someone else has changed it since typing began. The contents are compared
 * because the match's version also rises with every ball and with the other team's recap.
 * @type {(night: TeamNight, draft: RecapDraft) => Recap | undefined}
 */
export function conflictingRecap(night, { typed, base, wasEntered }) {
  if (!night.match || !(wasEntered || isEntered(night))) return undefined;
  const theirs = savedRecap(night.match, night.team);
  return isSameRecap(theirs, base) || isSameRecap(theirs, typed) ? undefined : theirs;
}

/**
 * Refreshes `night` and sends the draft in one request. Resolves to false, without saving, if there is a conflict or
 * `maySave` declines. The request applies only to the match that `maySave` saw, so it is called again if that changes.
 * @type {(night: TeamNight, draft: RecapDraft, maySave: () => Promise<boolean>) => Promise<boolean>}
 */
export async function submitDraft(night, draft, maySave) {
  const { week, team } = night;
  const path = `/leagues/${night.league.id}`;
  for (let attempt = 1; ; attempt++) {
    night.league = await request("GET", path);
    const { state, etag } = await readMatch(night.league, week, team);
    night.match = state;
    if (conflictingRecap(night, draft) || !(await maySave())) return false;
    try {
      const options = { body: requestBodyOf(draft.typed), ...(etag ? { ifMatch: etag } : { ifNoneMatch: "*" }) };
      night.match = await request("PUT", `${path}/weeks/${week}/teams/${team}`, options);
      return true;
    } catch (error) {
      if (!hasErrorCode(error, "version_mismatch") || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}
