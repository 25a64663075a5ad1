// Reads every lane with its match. A browser allows too few connections to hold a stream for each.

import { hasErrorCode, readAll, readWithEtag } from "../api.js";

/** A new name or a corrected score does not show in the list of lanes. */
const RECHECK_AFTER_MS = 15_000;

/** @returns {Promise<Lane[]>} Without their matches. */
export const listLanes = () => readAll("lanes");

/** Makes a function that reads all the lanes, and only those matches that may have changed since its last call. */
export function overviewReader() {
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
      // It was deleted since the list was read, which left its lanes free.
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
