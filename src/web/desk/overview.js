// Polls every lane and its match, and the bookings, for the front desk. A browser allows too few connections to stream
// each lane.

import { hasErrorCode, readWithEtag, request } from "../api.js";
import { readAll } from "../lists.js";
import { partnersOf } from "./lane.js";

/**
 * Matches are reread this often regardless, because a rename or a corrected score does not change the list of lanes.
 */
const RECHECK_AFTER_MS = 15_000;

/** @typedef {{lanes: Lane[], bookings: Booking[], centre: Api["Centre"], backup: Api["DailyBackups"]}} Desk */

/** @returns {Promise<Lane[]>} Every lane, without its match. */
export const listLanes = () => readAll("lanes");

/**
 * Returns a function that reads all the lanes, and rereads only the matches that may have changed since its last call.
 */
function lanesReader() {
  /** @type {Map<string, {match: Lane["match"], etag: string, listing: string, readAt: number}>} */
  const cache = new Map();

  /** @type {(id: string, itsLanes: Lane[]) => Promise<void>} */
  async function update(id, itsLanes) {
    const last = cache.get(id);
    const listing = JSON.stringify(itsLanes);
    const readAt = performance.now();
    if (last?.listing === listing && readAt - last.readAt < RECHECK_AFTER_MS) return;
    try {
      const { state, etag } = await readWithEtag(`/matches/${id}`, { ifNoneMatch: last?.etag });
      cache.set(id, { match: state ?? last?.match, etag, listing, readAt });
    } catch (error) {
      if (!hasErrorCode(error, "not_found")) throw error;
      // The match was deleted after the list was read, so its lanes are free.
      cache.delete(id);
    }
  }

  return async () => {
    const lanes = await listLanes();
    const ids = new Set(lanes.flatMap((lane) => lane.match_id ?? []));
    for (const id of cache.keys()) if (!ids.has(id)) cache.delete(id);
    await Promise.all(
      [...ids].map((id) =>
        update(
          id,
          lanes.filter((lane) => lane.match_id === id),
        ),
      ),
    );
    return lanes.map((lane) => ({ ...lane, match: cache.get(lane.match_id ?? "")?.match ?? null }));
  };
}

/**
 * Returns a function that reads all that the desk shows. The centre's settings and the backups seldom change, so they are
 * read less often, unless the user has just changed something.
 * @returns {(isAfterChange: boolean) => Promise<Desk>}
 */
export function deskReader() {
  const readLanes = lanesReader();
  /** @type {Pick<Desk, "centre" | "backup"> & {readAt: number} | undefined} */
  let slow;
  return async (isAfterChange) => {
    // These go one after the other, so that a desk which lacks the key is asked for it by a single request.
    const lanes = await readLanes();
    const { bookings } = await request("GET", "/bookings");
    const readAt = performance.now();
    if (!slow || isAfterChange || readAt - slow.readAt >= RECHECK_AFTER_MS) {
      const [centre, backup] = await Promise.all([request("GET", "/centre"), request("GET", "/backup/daily")]);
      slow = { centre, backup, readAt };
    }
    return { lanes, bookings, centre: slow.centre, backup: slow.backup };
  };
}

/**
 * Reads the other lanes that currently have this lane's match. The list of lanes omits matches, so each gets this
 * lane's copy.
 * @param {Lane} lane
 */
export const readPartners = async (lane) =>
  partnersOf(lane, await listLanes()).map((partner) => ({ ...partner, match: lane.match }));
