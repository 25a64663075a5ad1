// Tells what this browser's credentials allow in a match, so that menus do not offer what the server would refuse.

import { ApiError, fetchOwnMatchToken, request } from "../api.js";
import { friendLinks, isOwnName, linkFor, ownLink, tokenOf, vouchesFor } from "../credentials.js";
import { isStaff } from "../navigation.js";
import { loadItem } from "../storage.js";

/**
 * Returns true if this browser's only credential for a match is its scoring link. That cannot delete the match, or read
 * anyone's statistics.
 * @type {(leagueId: string | null, matchId: string | null) => boolean}
 */
export const isGuest = (leagueId, matchId) =>
  Boolean(tokenOf(`/matches/${matchId}`) && !tokenOf(`/leagues/${leagueId}`) && !loadItem("key"));

/**
 * Returns true for a guest in a league match, whose link permits fewer changes than that of a standalone match.
 * @type {typeof isGuest}
 */
export const isLeagueGuest = (leagueId, matchId) => Boolean(leagueId) && isGuest(leagueId, matchId);

/**
 * Returns true if this browser has a bowler's link, and nothing that opens this match. Pass nulls for a game that is in
 * no match.
 * @type {typeof isGuest}
 */
export const hasOnlyBowlerLinks = (leagueId, matchId) =>
  Boolean(ownLink() || friendLinks().length) &&
  !(isStaff() || tokenOf(`/matches/${matchId}`) || tokenOf(`/leagues/${leagueId}`));

/**
 * Returns true unless this browser is known to lack the key. One with no credential at all is asked for the key.
 * @type {typeof isGuest}
 */
export const mayBeStaff = (leagueId, matchId) => !isGuest(leagueId, matchId) && !hasOnlyBowlerLinks(leagueId, matchId);

/** @param {Game} game */
export const mayChangeGame = ({ league_id, match_id, bowler }) =>
  !hasOnlyBowlerLinks(league_id, match_id) || (!match_id && isOwnName(bowler));

/**
 * A guest has no statistics. The page with their name is somebody else's.
 * @param {Game} game
 */
export const maySeeStatistics = ({ league_id, match_id, bowler, guest }) =>
  bowler !== null && !guest && (Boolean(linkFor(bowler)) || mayBeStaff(league_id, match_id));

/**
 * Returns the field that marks a name as a guest's, if it was typed on a visitor's phone and is not that visitor's own.
 * @type {(board: Board, name: string) => {guest?: true}}
 */
export const guestMark = (board, name) =>
  isGuest(board.league_id, board.id) && !isStaff() && !vouchesFor(name) ? { guest: true } : {};

/**
 * Returns why the server would forbid a guest this change, or nothing if it would not. It is asked with a dry run,
 * because a match does not show its visit's limits, or who ended it.
 * @type {(board: Board, change: import("./preview.js").MatchChange) => Promise<string | undefined>}
 */
export async function whyForbidden({ league_id, id }, { method = "PATCH", route = "", body }) {
  if (!isGuest(league_id, id)) return;
  try {
    await request(method, `/matches/${id}${route}?dry_run=true`, { body, token: tokenOf(`/matches/${id}`) });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // Any other failure is reported if the user goes on to make the change.
    if (error.code === "forbidden") return error.message;
  }
}

/**
 * A bowler may have started this match on another phone, or with no network. Its menus then need its token first.
 * @param {string} path
 */
export async function unlockOwnMatch(path) {
  if (!path.startsWith("/matches/") || isStaff() || tokenOf(path)) return;
  await fetchOwnMatchToken(path).catch((error) => {
    // The menu reads the match next, and reports a lost network itself.
    if (!(error instanceof ApiError)) throw error;
  });
}

/**
 * Returns true if a competition decides the match's name, settings and bowlers.
 * @param {Board} board
 */
export const hasOwner = (board) => Boolean(board.league_id);
