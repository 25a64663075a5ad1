// Provides the desk's actions that start a group on a lane, end its visit and clear the lane.

import { request } from "../api.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { hasCompetitionMatch, staffVisit } from "../lane.js";
import { isShared } from "../lineup.js";
import { withLatest } from "../manage/changes.js";
import { formDialog, whenClosed } from "../parts/forms.js";
import { newMatchForm } from "../parts/new-match.js";
import { confirmDialog, noticeDialog } from "../parts/simple-dialogs.js";
import { clearLanes, endVisit, groupStarter } from "./changes.js";
import { freeLanes, groupName, lanePath, laneValues, twoTeams } from "./lane.js";
import { pairLanes } from "./moves.js";
import { listLanes, readPartners } from "./overview.js";
import { isUsedUp, whatIsLeft } from "./visit.js";

/** @param {Lane} shown */
export async function startGroup(shown) {
  /** @type {Lane} */
  const lane = await request("GET", lanePath(shown));
  if (hasCompetitionMatch(lane)) return void noticeDialog(t("desk.in_use"), h("p", {}, t("fault.code.lane_busy")));
  if (lane.in_use) {
    const partners = await readPartners(lane);
    const values = { lane: lane.name, group: groupName(lane), ...laneValues(partners) };
    const effect = staffVisit(lane) ? "desk.replace_in_visit" : "desk.replace_ends_match";
    const warning = t(partners.length ? "desk.replace_leaves_lanes" : effect, values);
    const action = t(staffVisit(lane) ? "desk.start_another" : "desk.replace_confirm");
    if (!(await confirmDialog(t("desk.in_use"), warning, action, () => {}))) return false;
  }
  const start = groupStarter(lane, "matches");
  const visit = staffVisit(lane);
  // The desk may always give more than was sold, so a visit that has no games left limits nothing here.
  const limits = { games: visit?.games_left || null, bowlers: visit?.bowler_count ?? null };
  /** @param {object} body */
  async function startAndClose(body) {
    await start(body);
    dialog.close();
    if (isShared(body)) await offerPair(lane);
  }
  const form = newMatchForm(`desk.${lane.id}`, startAndClose, { limits });
  const dialog = noticeDialog(t("desk.start_title", { lane: lane.name }), form);
  // The next group on this lane must not be offered the names of one that never started.
  whenClosed(dialog).then(form.discardDraft);
  // The dialog would give the focus to the choice of format, which the first letter of a name would then change.
  /** @type {HTMLElement} */ (dialog.querySelector(".lineup input")).focus();
}

/**
 * Two Baker or Scotch sides usually cross lanes, so the desk is asked for the second lane straight away.
 * @param {Lane} shown
 */
async function offerPair(shown) {
  const [lane, lanes] = await Promise.all([request("GET", lanePath(shown)), listLanes()]);
  const teams = twoTeams(lane);
  if (teams && freeLanes(lanes).length) await pairLanes(lane, teams);
}

/** @param {Lane} shown */
export async function endGroup(shown) {
  const lanes = [shown, ...(await readPartners(shown))];
  const values = { group: groupName(shown), ...laneValues(lanes) };
  const isUnfinished = shown.match && shown.match.status !== "complete";
  const unused = shown.visit?.opened_by_staff && !isUsedUp(shown) && whatIsLeft(shown);
  const content = [
    h("p", {}, t("desk.end_frees", values)),
    isUnfinished && h("p", {}, t("desk.end_warning")),
    unused && h("p", {}, t("desk.end_unused", { left: unused })),
  ];
  return formDialog(t("desk.end"), content, t("desk.end_confirm"), () => endVisit(shown));
}

/**
 * Takes the match of a league or a tournament off this lane, and stops its secretary or director from starting others here.
 * @type {(lane: Lane, path: string) => Promise<boolean>}
 */
export async function takeBackFromOwner(lane, path) {
  const values = { lane: lane.name, group: groupName(lane), name: (await request("GET", path)).name };
  /** @type {(owner: any, ifMatch: string) => Promise<unknown>} */
  function takeBack(owner, ifMatch) {
    const lanes = /** @type {{lanes: number[]}} */ (owner).lanes.filter((number) => String(number) !== lane.name);
    // The desk may have put the match on a lane that its owner was never given.
    if (lanes.length === owner.lanes.length) return clearLanes([lane]);
    // The server takes a match off any lane that its owner loses.
    return request("PATCH", path, { body: { lanes }, ifMatch, needsKey: true });
  }
  return confirmDialog(
    t("desk.take_back_title", values),
    t(lane.match?.tournament_id ? "desk.take_back_tournament_warning" : "desk.take_back_warning", values),
    t("desk.take_back_confirm"),
    () => withLatest(path, takeBack),
  );
}

/**
 * Takes the group off this lane, and off the other lane if it is bowling on a pair.
 * @param {Lane} lane
 */
export async function takeGroupOff(lane) {
  const lanes = [lane, ...(await readPartners(lane))];
  if (!lane.in_use) return clearLanes(lanes);
  const text = t("desk.take_off_warning", { group: groupName(lane), ...laneValues(lanes) });
  const content = [h("p", {}, text), lane.visit?.opened_by_staff && h("p", {}, t("desk.take_off_keeps_visit"))];
  return formDialog(t("desk.take_off"), content, t("desk.take_off_confirm"), () => clearLanes(lanes));
}
