// Changes a lane only while it has the group that the person saw, whatever another desk or a guest has done since.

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
 * Whether taking the lane would displace nobody but whom the person saw. A finished group may have added a game.
 * @type {(seen: Lane, current: Lane) => boolean}
 */
const hasExpectedGroup = (seen, current) =>
  !current.match_id || (current.match_id === seen.match_id && (isInUse(seen) || !isInUse(current)));

/** @type {(seen: Lane, current: Lane) => void} */
export function requireExpectedGroup(seen, current) {
  if (!hasExpectedGroup(seen, current)) throw laneChangedError(current);
}

/**
 * Fails unless the group is still on one of these lanes.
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
 * A PUT clears whichever of these it leaves out.
 * @typedef {Pick<Lane, "match_id" | "team" | "cross_lane">} LaneAssignment
 * @type {(lane: Lane) => LaneAssignment}
 */
export const assignmentOf = ({ match_id, team, cross_lane }) => ({ match_id, team, cross_lane });

/**
 * The lane may have this match already, from a try that failed half way.
 * @type {(seen: Lane, body: LaneAssignment) => Promise<void>}
 */
export const assignLane = (seen, body) =>
  withLatestLane(seen, (current, ifMatch) => {
    if (current.match_id !== body.match_id) requireExpectedGroup(seen, current);
    return request("PUT", lanePath(current), { body, ifMatch });
  });

/**
 * Takes the group that was seen off the lane. Any other group stays.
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
 * Makes a function that starts a match on the lane, which had the tag `ifMatch` when it was seen.
 * @type {(seen: Lane, ifMatch: string) => (body: object) => Promise<void>}
 */
export function groupStarter(seen, ifMatch) {
  const condition = { ifMatch };
  const create = idempotentPost(`${lanePath(seen)}/matches`, condition);
  return (body) =>
    withLatestLane(seen, async (current, latest) => {
      const isExpected = hasExpectedGroup(seen, current);
      // A new group may be this very one, whose reply was lost. With the old tag, the server accepts only that repeat.
      if (isExpected) condition.ifMatch = latest;
      await create(body).catch((error) => {
        throw !isExpected && hasErrorCode(error, "version_mismatch") ? laneChangedError(current) : error;
      });
    });
}
