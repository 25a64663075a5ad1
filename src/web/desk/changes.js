// Changes a lane only while it has the group that the person saw, whatever another desk or a guest has done since.

import { creator, isRefusedAs, read, request } from "../api.js";
import { isInUse } from "../lane.js";
import { onLatest } from "../manage/changes.js";
import { groupOn, matchPathOf, pathOf } from "./lane.js";

/** @type {(lane: Lane, send: (now: Lane, ifMatch: string) => unknown) => Promise<void>} */
export const onLatestLane = (lane, send) => onLatest(pathOf(lane), /** @type {any} */ (send));

/** @param {Lane} now */
function changedMeanwhile(now) {
  const state = now.match ? `now has ${groupOn(now)}${isInUse(now) ? ", still bowling" : ""}` : "is now free";
  return new Error(`Lane ${now.name} has changed meanwhile, and ${state}. Close this, and look again.`);
}

/**
 * Whether taking the lane would displace nobody but whom the person saw. A finished group may have added a game.
 * @type {(seen: Lane, now: Lane) => boolean}
 */
const holdsNoSurprise = (seen, now) =>
  !now.match_id || (now.match_id === seen.match_id && (isInUse(seen) || !isInUse(now)));

/** @type {(seen: Lane, now: Lane) => void} */
export function expectNoSurprise(seen, now) {
  if (!holdsNoSurprise(seen, now)) throw changedMeanwhile(now);
}

/**
 * Fails unless the group is still on one of these lanes.
 * @type {(seen: Lane, ...others: Lane[]) => Promise<Lane>}
 */
export async function findGroup(seen, ...others) {
  /** @type {Lane[]} */
  const lanes = await Promise.all([seen, ...others].map(async (lane) => (await read(pathOf(lane))).state));
  const found = lanes.find((lane) => lane.match_id === seen.match_id);
  if (!found) throw changedMeanwhile(lanes[0]);
  return found;
}

/**
 * A PUT clears whichever of these it leaves out.
 * @typedef {Pick<Lane, "match_id" | "team" | "cross_lane">} Placing
 * @type {(lane: Lane) => Placing}
 */
export const placingOf = ({ match_id, team, cross_lane }) => ({ match_id, team, cross_lane });

/**
 * The lane may have this match already, from a try that failed half way.
 * @type {(seen: Lane, body: Placing) => Promise<void>}
 */
export const place = (seen, body) =>
  onLatestLane(seen, (now, ifMatch) => {
    if (now.match_id !== body.match_id) expectNoSurprise(seen, now);
    return request("PUT", pathOf(now), { body, ifMatch });
  });

/**
 * Takes the group that was seen off the lane. Any other group stays.
 * @param {Lane} seen
 */
export const vacate = (seen) =>
  onLatestLane(seen, (now, ifMatch) => {
    expectNoSurprise(seen, now);
    return request("PUT", pathOf(now), { body: {}, ifMatch });
  });

/** @param {Lane} seen */
export const endMatch = (seen) =>
  onLatest(matchPathOf(seen), async (_, ifMatch) => {
    if (isInUse(await findGroup(seen))) await request("PATCH", matchPathOf(seen), { body: { ended: true }, ifMatch });
  });

/**
 * Makes a function that starts a match on the lane, which had the tag `ifMatch` when it was seen.
 * @type {(seen: Lane, ifMatch: string) => (body: object) => Promise<void>}
 */
export function groupStarter(seen, ifMatch) {
  const condition = { ifMatch };
  const create = creator(`${pathOf(seen)}/matches`, condition);
  return (body) =>
    onLatestLane(seen, async (now, latest) => {
      const isExpected = holdsNoSurprise(seen, now);
      // A new group may be this very one, whose reply was lost. With the old tag, the server accepts only that repeat.
      if (isExpected) condition.ifMatch = latest;
      await create(body).catch((error) => {
        throw !isExpected && isRefusedAs(error, "version_mismatch") ? changedMeanwhile(now) : error;
      });
    });
}
