// Tells what this browser's credentials allow in a match, so that menus do not offer what the server would refuse.

import { tokenOf } from "../credentials.js";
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
