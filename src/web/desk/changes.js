// Changes lanes safely. Each change goes ahead only if the lane still has the group that the user was looking at,
// because another desk or a guest may have changed it since.

import { hasErrorCode, idempotentPost, readWithEtag, request } from "../api.js";
import { isInUse } from "../lane.js";
import { withLatest } from "../manage/changes.js";
import { groupName, lanePath, matchPathOf } from "./lane.js";

/** @type {(lane: Lane, send: (current: Lane, ifMatch: string) => unknown) => Promise<void>} */
export const withLatestLane = (lane, send) => withLatest(lanePath(lane), /** @type {any} */ (send));

/** @param {Lane} current */
function laneChangedError(current) {
  const state = current.match
    ? `now has ${groupName(current)}${isInUse(current) ? ", still bowling" : ""}`
    : "is now free";
  return new Error(`Lane ${current.name} has changed meanwhile, and ${state}. Close this, and look again.`);
}

/**
 * Returns true if the lane is free or still has the group that the user saw. A group that looked finished but has since
 * added a game counts as unexpected.
 * @type {(seen: Lane, current: Lane) => boolean}
 */
const hasExpectedGroup = (seen, current) =>
  !current.match_id || (current.match_id === seen.match_id && (isInUse(seen) || !isInUse(current)));

/** @type {(seen: Lane, current: Lane) => void} */
export function requireExpectedGroup(seen, current) {
  if (!hasExpectedGroup(seen, current)) throw laneChangedError(current);
}

/**
 * Returns whichever of these lanes has the group now, and throws if none does.
 * @type {(seen: Lane, ...others: Lane[]) => Promise<Lane>}
 */
export async function findGroup(seen, ...others) {
  /** @type {Lane[]} */
  const lanes = await Promise.all([seen, ...others].map(async (lane) => (await readWithEtag(lanePath(lane))).state));
  const found = lanes.find((lane) => lane.match_id === seen.match_id);
  if (!found) throw laneChangedError(lanes[0]);
  return found;
}

/**
 * The fields that put a match on a lane. A PUT clears any that it omits, so they are always sent together.
 * @typedef {Pick<Lane, "match_id" | "team" | "cross_lane">} LaneAssignment
 * @type {(lane: Lane) => LaneAssignment}
 */
export const assignmentOf = ({ match_id, team, cross_lane }) => ({ match_id, team, cross_lane });

/**
 * Puts a match on a lane. The lane may already have it, if an earlier attempt failed halfway.
 * @type {(seen: Lane, body: LaneAssignment) => Promise<void>}
 */
export const assignLane = (seen, body) =>
  withLatestLane(seen, (current, ifMatch) => {
    if (current.match_id !== body.match_id) requireExpectedGroup(seen, current);
    return request("PUT", lanePath(current), { body, ifMatch });
  });

/**
 * Takes the group that the user saw off the lane. If another group is there now, it throws and changes nothing.
 * @param {Lane} seen
 */
export const clearLane = (seen) =>
  withLatestLane(seen, (current, ifMatch) => {
    requireExpectedGroup(seen, current);
    return request("PUT", lanePath(current), { body: {}, ifMatch });
  });

/** @param {Lane} seen */
export const endMatch = (seen) =>
  withLatest(matchPathOf(seen), async (_, ifMatch) => {
    if (isInUse(await findGroup(seen))) await request("PATCH", matchPathOf(seen), { body: { ended: true }, ifMatch });
  });

/**
 * Returns a function that starts a match on the lane. `ifMatch` is the lane's ETag from when the user saw it.
 * @type {(seen: Lane, ifMatch: string) => (body: object) => Promise<void>}
 */
export function groupStarter(seen, ifMatch) {
  const condition = { ifMatch };
  const create = idempotentPost(`${lanePath(seen)}/matches`, condition);
  return (body) =>
    withLatestLane(seen, async (current, latest) => {
      const isExpected = hasExpectedGroup(seen, current);
      // An unexpected group may be our own, started by a request whose reply was lost. Keeping the old ETag makes the
      // server accept only a repeat of that request.
      if (isExpected) condition.ifMatch = latest;
      await create(body).catch((error) => {
        throw !isExpected && hasErrorCode(error, "version_mismatch") ? laneChangedError(current) : error;
      });
    });
}
