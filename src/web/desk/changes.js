// Changes lanes safely. Each change goes ahead only if the lane still has the group that the user was looking at,
// because another desk or a guest may have changed it since.

import { hasErrorCode, readWithEtag, request } from "../api.js";
import { t } from "../i18n.js";
import { staffVisit } from "../lane.js";
import { withLatest } from "../manage/changes.js";
import { idempotentPost } from "../retry.js";
import { groupName, lanePath, matchPathOf } from "./lane.js";

/** @type {(lane: Lane, send: (current: Lane, ifMatch: string) => unknown) => Promise<void>} */
export const withLatestLane = (lane, send) => withLatest(lanePath(lane), /** @type {any} */ (send));

/** @param {Lane} current */
export function laneChangedError(current) {
  const values = { lane: current.name, group: groupName(current) };
  if (!current.match && !current.visit) return new Error(t("desk.changed_to_free", values));
  return new Error(t(current.in_use ? "desk.changed_to_bowling" : "desk.changed_to_finished", values));
}

/**
 * Returns true if the lane is free or still has the group that the user saw. A group that looked finished but has since
 * added a game counts as unexpected.
 * @type {(seen: Lane, current: Lane) => boolean}
 */
function hasExpectedGroup(seen, current) {
  if (staffVisit(current) && current.visit?.id !== seen.visit?.id) return false;
  return !current.match_id || (current.match_id === seen.match_id && (seen.in_use || !current.in_use));
}

/** @type {(seen: Lane, current: Lane) => void} */
export function requireExpectedGroup(seen, current) {
  if (!hasExpectedGroup(seen, current)) throw laneChangedError(current);
}

/**
 * Throws unless the lane still has the very group that the user saw. Here a lane that has come free will not do.
 * @type {(seen: Lane, current: Lane) => void}
 */
export function requireSameGroup(seen, current) {
  if (current.match_id !== seen.match_id) throw laneChangedError(current);
}

/**
 * The fields that put a match on a lane. The server clears any that are omitted, so they are always sent together.
 * @typedef {Pick<Lane, "match_id" | "team" | "cross_lane">} LaneAssignment
 * @type {(lane: Lane) => LaneAssignment}
 */
export const assignmentOf = ({ match_id, team, cross_lane }) => ({ match_id, team, cross_lane });

/**
 * Checks that a match may be put on a lane. The lane may have it already, as a partner or after a lost reply.
 * @type {(seen: Lane, current: Lane, assignment: LaneAssignment) => LaneAssignment}
 */
export function assigned(seen, current, assignment) {
  if (current.match_id !== assignment.match_id) requireExpectedGroup(seen, current);
  return assignment;
}

/**
 * Checks that a lane may be cleared, and returns the assignment that clears it.
 * @type {(seen: Lane, current: Lane) => LaneAssignment}
 */
export const cleared = (seen, current) => assigned(seen, current, { match_id: null, team: null, cross_lane: false });

/**
 * Changes lanes with one request, so that either all of them change or none does.
 * @param {Lane[]} seen
 * @param {(current: Lane[]) => LaneAssignment[]} plan Receives the lanes as they are now, and returns an assignment for
 *   each. It returns none if there is nothing left to do, and throws if a lane has changed too much.
 */
export const changeLanes = ([first, ...others], plan) =>
  withLatestLane(first, async (state, etag) => {
    const replies = [{ state, etag }, ...(await Promise.all(others.map((lane) => readWithEtag(lanePath(lane)))))];
    const lanes = plan(replies.map((reply) => reply.state)).map((settings, index) => ({
      name: replies[index].state.name,
      if_match: replies[index].etag,
      settings,
    }));
    if (lanes.length) await request("PATCH", "/lanes", { body: { lanes } });
  });

/**
 * Takes the group that the user saw off these lanes. If one has another group now, it throws and changes nothing.
 * @param {Lane[]} seen
 */
export const clearLanes = (seen) =>
  changeLanes(seen, (current) => seen.map((lane, index) => cleared(lane, current[index])));

/**
 * Ends the lane's visit, and with it any unfinished match. A match that came onto its lane before the server kept visits
 * has none, and is ended by itself.
 * @param {Lane} seen
 */
export function endVisit(seen) {
  const path = seen.visit ? `/visits/${seen.visit.id}` : matchPathOf(seen);
  return withLatest(path, async (_, ifMatch) => {
    const current = await request("GET", lanePath(seen));
    requireSameGroup(seen, current);
    requireExpectedGroup(seen, current);
    if (current.visit || current.in_use) await request("PATCH", path, { body: { ended: true }, ifMatch });
  });
}

/**
 * Returns a function that starts a match or a visit on the lane, unless another group has come there.
 * @type {(seen: Lane, route: "matches" | "visits") => (body: object) => Promise<void>}
 */
export function groupStarter(seen, route) {
  const condition = { ifMatch: "" };
  const create = idempotentPost(`${lanePath(seen)}/${route}`, condition);
  return (body) =>
    withLatestLane(seen, async (current, latest) => {
      const isExpected = hasExpectedGroup(seen, current);
      // An unexpected group may be our own, started by a request whose reply was lost. Keeping the old ETag makes the
      // server accept only a repeat of that request.
      if (isExpected) condition.ifMatch = latest;
      if (!condition.ifMatch) throw laneChangedError(current);
      await create(body).catch((error) => {
        throw !isExpected && hasErrorCode(error, "version_mismatch") ? laneChangedError(current) : error;
      });
    });
}

/**
 * Returns the entries of `values` that differ from `original`. Sending only those keeps another desk's changes.
 * @type {(original: Record<string, unknown>, values: Record<string, unknown>) => Record<string, unknown>}
 */
export const changedFields = (original, values) =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== original[name]));

/**
 * Returns a function that saves a visit's new totals, unless another desk has changed the same ones. Sending totals,
 * and not the amount to add, means that a retry adds nothing more.
 * @type {(seen: Record<string, unknown>) => (values: Record<string, unknown>) => Promise<void>}
 */
export function visitSaver(seen) {
  const path = `/visits/${seen.id}`;
  /** @type {Record<string, unknown>} What this desk has sent without getting a reply, which may have been saved. */
  const unanswered = {};
  return (values) =>
    withLatest(path, async (state, ifMatch) => {
      const current = /** @type {Record<string, unknown>} */ (state);
      const changed = changedFields(seen, values);
      const names = Object.keys({ ...unanswered, ...changed });
      if (names.some((name) => current[name] !== seen[name] && current[name] !== unanswered[name]))
        throw new Error(t("desk.visit_changed"));
      const body = Object.fromEntries(names.map((name) => [name, values[name]]));
      await request("PATCH", path, { body, ifMatch }).catch((error) => {
        if (!error.isPermanent) Object.assign(unanswered, body);
        throw error;
      });
    });
}
