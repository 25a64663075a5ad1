// Keeps a tournament's page or its monitor up to date, and draws it again only when something that it read has changed.

import { followStandings } from "../../league/public/follow.js";

/**
 * @typedef {object} Follower
 * @property {(tournament: Tournament, get: GetResource) => Promise<void>} read Reads whatever else it shows.
 * @property {() => void} draw
 * @property {() => string | undefined} standingsPath The standings to stream.
 */

/**
 * Resolves when `signal` aborts, or the tournament is gone.
 * @type {(path: string, signal: AbortSignal, follower: Follower) => Promise<void>}
 */
export function followTournament(path, signal, { read, draw, standingsPath }) {
  /**
   * The reader returns the same object for as long as a reply has not changed.
   * @type {Map<string, unknown>}
   */
  let drawn = new Map();
  return followStandings(standingsPath, signal, async (get) => {
    const replies = new Map();
    /** @type {GetResource} */
    const getAndNote = async (own) => replies.set(own, await get(own)).get(own);
    const tournament = await getAndNote(path);
    if (!tournament) return false;
    await read(tournament, getAndNote);
    if (signal.aborted) return false;
    if ([...replies].some(([own, reply]) => drawn.get(own) !== reply)) draw();
    drawn = replies;
    return true;
  });
}
