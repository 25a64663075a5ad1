// Provides the dialogs that move a group to another lane or put two teams on a pair of lanes.

import { readAll } from "../api.js";
import { field, h, hint } from "../dom.js";
import { formatDay, matchTitle } from "../format.js";
import { t } from "../i18n.js";
import { isInUse, laneTitle } from "../lane.js";
import { formDialog } from "../parts/forms.js";
import { confirmDialog } from "../parts/simple-dialogs.js";
import { assigned, assignmentOf, changeLanes, cleared, requireSameGroup } from "./changes.js";
import { readPartners } from "./groups.js";
import { groupName, laneValues } from "./lane.js";
import { listLanes, overviewReader } from "./overview.js";

/**
 * Builds a select that keeps the order of `items`. The `select` helper takes an object, which would put numeric names
 * first.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} label
 */
function itemSelect(items, label) {
  const element = h(
    "select",
    {},
    items.map((item) => h("option", {}, label(item))),
  );
  return { element, read: () => items[element.selectedIndex] };
}

/** @param {Lane} lane */
const laneOptionLabel = (lane) =>
  lane.match && !isInUse(lane) ? t("desk.lane_with_finished", { lane: lane.name }) : laneTitle(lane);

/**
 * Returns the lanes that nobody is bowling on, with the empty ones first.
 * @param {Lane} except
 */
async function availableLanes(except) {
  const readLanes = overviewReader();
  const lanes = (await readLanes()).filter((lane) => lane.id !== except.id && !isInUse(lane));
  if (!lanes.length) throw new Error(t("desk.none_free"));
  return [...lanes.filter((lane) => !lane.match), ...lanes.filter((lane) => lane.match)];
}

/** @param {Lane} lane */
export async function moveGroup(lane) {
  const target = itemSelect(await availableLanes(lane), laneOptionLabel);
  const content = [field(t("desk.move_to"), target.element), hint(t("desk.move_about", { group: groupName(lane) }))];
  return formDialog(t("desk.move_title", { lane: lane.name }), content, t("desk.move_confirm"), () => {
    const to = target.read();
    return changeLanes([lane, to], ([here, there]) => {
      // The group has moved already if an earlier attempt succeeded and only its reply was lost.
      if (here.match_id !== lane.match_id && there.match_id === lane.match_id) return [];
      requireSameGroup(lane, here);
      return [cleared(lane, here), assigned(to, there, assignmentOf(here))];
    });
  });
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
  const chosen = itemSelect(waiting, (match) => `${matchTitle(match)}, ${formatDay(match.started_at)}`);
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
  const other = itemSelect(partners.length ? partners : await availableLanes(lane), laneOptionLabel);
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
