// Tells what this browser's credentials allow in a match, so that menus do not offer what the server would refuse.

import { ApiError, fetchOwnMatchToken, request } from "../api.js";
import { friendLinks, isOwnName, linkFor, ownLink, tokenOf, vouchesFor } from "../credentials.js";
import { ownerPath } from "../lineup.js";
import { isStaff } from "../navigation.js";
import { loadItem } from "../storage.js";

/**
 * A match, or a game that may be in one.
 * @typedef {{league_id?: string | null, tournament_id?: string | null} & ({id: string} | {match_id: string | null})} Placed
 */

/** @param {Placed} item */
const matchToken = (item) => tokenOf(`/matches/${"match_id" in item ? item.match_id : item.id}`);

/** @param {Placed} item */
const ownerToken = (item) => tokenOf(ownerPath(item) ?? "");

/**
 * Returns true if this browser's only credential for a match is its scoring link. That cannot delete the match, or read
 * anyone's statistics.
 * @param {Placed} item
 */
export const isGuest = (item) => Boolean(matchToken(item) && !ownerToken(item) && !loadItem("key"));

/**
 * Returns true for a guest in a league's or a tournament's match, whose link permits fewer changes than that of a
 * standalone match.
 * @param {Placed} item
 */
export const isCompetitionGuest = (item) => hasOwner(item) && isGuest(item);

/**
 * Returns true if this browser has a bowler's link, and nothing that opens this match.
 * @param {Placed} item
 */
export const hasOnlyBowlerLinks = (item) =>
  Boolean(ownLink() || friendLinks().length) && !(isStaff() || matchToken(item) || ownerToken(item));

/**
 * Returns true unless this browser is known to lack the key. One with no credential at all is asked for the key.
 * @param {Placed} item
 */
export const mayBeStaff = (item) => !isGuest(item) && !hasOnlyBowlerLinks(item);

/** @param {Game} game */
export const mayChangeGame = (game) => !hasOnlyBowlerLinks(game) || (!game.match_id && isOwnName(game.bowler));

/**
 * A guest has no statistics. The page with their name is somebody else's.
 * @param {Game} game
 */
export const maySeeStatistics = (game) =>
  game.bowler !== null && !game.guest && (Boolean(linkFor(game.bowler)) || mayBeStaff(game));

/**
 * Returns the field that marks a name as a guest's, if it was typed on a visitor's phone and is not that visitor's own.
 * @type {(board: Board, name: string) => {guest?: true}}
 */
export const guestMark = (board, name) => (isGuest(board) && !isStaff() && !vouchesFor(name) ? { guest: true } : {});

/**
 * Returns why the server would forbid a guest this change, or nothing if it would not. It is asked with a dry run,
 * because a match does not show its visit's limits, or who ended it.
 * @type {(board: Board, change: import("./preview.js").MatchChange) => Promise<string | undefined>}
 */
export async function whyForbidden(board, { method = "PATCH", route = "", body }) {
  if (!isGuest(board)) return;
  try {
    await request(method, `/matches/${board.id}${route}?dry_run=true`, { body, token: matchToken(board) });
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
 * @param {Placed} item
 */
export const hasOwner = (item) => Boolean(ownerPath(item));
