// Provides the dialogs that move a group to another lane, close a lane, or put two teams on a pair of lanes.

import { request } from "../api.js";
import { field, h, hint } from "../dom.js";
import { formatDay, matchTitle } from "../format.js";
import { t } from "../i18n.js";
import { laneTitle, staffVisit } from "../lane.js";
import { readAll } from "../lists.js";
import { formDialog } from "../parts/forms.js";
import { confirmDialog, noticeDialog } from "../parts/simple-dialogs.js";
import { assigned, assignmentOf, changeLanes, cleared, laneChangedError, requireSameGroup } from "./changes.js";
import { freeLanes, groupName, isHeld, lanePath, laneValues } from "./lane.js";
import { listLanes, readPartners } from "./overview.js";
import { formatClock } from "./visit.js";

/**
 * Builds a select that keeps the order of `items`. The `select` helper takes an object, which would put numeric names
 * first.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} label
 */
export function itemSelect(items, label) {
  const element = h(
    "select",
    {},
    items.map((item) => h("option", {}, label(item))),
  );
  return { element, read: () => items[element.selectedIndex] };
}

/** @param {Lane} lane */
export const laneOptionLabel = (lane) =>
  lane.match_id && !lane.in_use ? t("desk.lane_with_finished", { lane: lane.name }) : laneTitle(lane);

/** Reads the lanes that could take a group, and throws if there is none. */
export async function availableLanes() {
  const lanes = freeLanes(await listLanes());
  if (!lanes.length) throw new Error(t("desk.none_free"));
  return lanes;
}

/**
 * Moves a visit that staff have opened, so that its limits and its row of the report go with the group.
 * @type {(from: Lane, to: Lane, visitId: string) => Promise<void>}
 */
async function moveVisit(from, to, visitId) {
  const [here, there] = await Promise.all([from, to].map((lane) => request("GET", lanePath(lane))));
  // The group has moved already if an earlier attempt succeeded and only its reply was lost.
  if (staffVisit(there)?.id === visitId) return;
  if (staffVisit(here)?.id !== visitId) throw laneChangedError(here);
  if (isHeld(there)) throw laneChangedError(there);
  await request("PATCH", `/visits/${visitId}`, { body: { lane: to.name } });
}

/**
 * Moves a match off a lane that staff have not opened. The match goes onto its new lane before it leaves the old one, so
 * that a visit which began with it follows it, and stays one row of the report.
 * @type {(from: Lane, to: Lane) => Promise<void>}
 */
const moveMatch = (from, to) =>
  changeLanes([to, from], ([there, here]) => {
    if (here.match_id !== from.match_id && there.match_id === from.match_id) return [];
    requireSameGroup(from, here);
    return [assigned(to, there, assignmentOf(here)), cleared(from, here)];
  });

/** @type {(lane: Lane, targets: Lane[], note?: Child) => Promise<boolean>} */
function moveDialog(lane, targets, note) {
  const target = itemSelect(targets, laneOptionLabel);
  const about = hint(t("desk.move_about", { group: groupName(lane) }));
  const visit = staffVisit(lane);
  return formDialog(
    t("desk.move_title", { lane: lane.name }),
    [note, field(t("desk.move_to"), target.element), about],
    t("desk.move_confirm"),
    () => (visit ? moveVisit(lane, target.read(), visit.id) : moveMatch(lane, target.read())),
  );
}

/** @param {Lane} lane */
export const moveGroup = async (lane) => moveDialog(lane, await availableLanes());

/** @param {Lane} lane */
export const reopenLane = (lane) => request("PATCH", lanePath(lane), { body: { closed: false } });

/**
 * Closes the lane at once, so that nobody else starts there, and then offers to move its group.
 * @param {Lane} shown
 */
export async function closeLane(shown) {
  const lane = await request("PATCH", lanePath(shown), { body: { closed: true } });
  if (!isHeld(lane)) return;
  const targets = freeLanes(await listLanes());
  const note = h("p", {}, t("desk.closed_with_group", { lane: lane.name, group: groupName(lane) }));
  if (targets.length) await moveDialog(lane, targets, note);
  else noticeDialog(laneTitle(lane), note, h("p", {}, t("desk.none_free")));
}

/**
 * Puts an existing match on this lane, such as one created on the start page or taken off its lane unfinished.
 * @param {Lane} lane
 */
export async function bringMatch(lane) {
  /** @type {[Board[], Lane[]]} */
  const [matches, lanes] = await Promise.all([readAll("matches", { status: "in_progress" }), listLanes()]);
  const waiting = matches.filter((match) => !lanes.some((other) => other.match_id === match.id));
  if (!waiting.length) throw new Error(t("desk.none_waiting"));
  const label = (/** @type {Board} */ match) =>
    `${matchTitle(match)} · ${formatDay(match.started_at)} ${formatClock(match.started_at)}`;
  const chosen = itemSelect(waiting, label);
  const title = t("desk.bring_title", { lane: lane.name });
  return formDialog(title, field(t("desk.bring_match"), chosen.element), t("desk.bring_confirm"), () =>
    changeLanes([lane], ([here]) => [
      assigned(lane, here, { match_id: chosen.read().id, team: null, cross_lane: false }),
    ]),
  );
}

/** @type {(lane: Lane, teams: string[]) => Promise<boolean>} */
export async function pairLanes(lane, teams) {
  const partners = await readPartners(lane);
  const choices = partners.length ? partners : await availableLanes();
  const other = itemSelect(choices, laneOptionLabel);
  // An odd lane and the even one after it share a ball return.
  const neighbour = String(Number(lane.name) + (Number(lane.name) % 2 ? 1 : -1));
  other.element.selectedIndex = Math.max(
    0,
    choices.findIndex(({ name }) => name === neighbour),
  );
  const starter = itemSelect(teams, String);
  starter.element.selectedIndex = lane.team === teams[1] ? 1 : 0;
  const content = [
    field(t("desk.pair_other"), other.element),
    field(t("desk.pair_starter", { lane: lane.name }), starter.element),
    hint(t("desk.pair_about")),
  ];
  return formDialog(t("desk.pair"), content, t("desk.pair_confirm"), () => {
    const partner = other.read();
    const team = starter.read();
    const opponent = teams[team === teams[0] ? 1 : 0];
    const crossing = { match_id: lane.match_id, cross_lane: true };
    return changeLanes([lane, partner], ([here, there]) => {
      requireSameGroup(lane, here);
      return [{ ...crossing, team }, assigned(partner, there, { ...crossing, team: opponent })];
    });
  });
}

/** @param {Lane} lane */
export async function keepToOneLane(lane) {
  const partners = await readPartners(lane);
  const values = { lane: lane.name, ...laneValues(partners) };
  const text = t(partners.length ? "desk.one_lane_frees" : "desk.one_lane_about", values);
  return confirmDialog(t("desk.one_lane"), text, t("desk.one_lane_confirm"), () =>
    changeLanes([lane, ...partners], ([here, ...others]) => {
      requireSameGroup(lane, here);
      const freed = partners.map((partner, index) => cleared(partner, others[index]));
      return [{ match_id: lane.match_id, team: null, cross_lane: false }, ...freed];
    }),
  );
}
