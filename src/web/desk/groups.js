// Provides the desk's actions that start a group on a lane, end its match and clear the lane.

import { readWithEtag, request } from "../api.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { hasLeagueMatch, isInUse } from "../lane.js";
import { withLatest } from "../manage/changes.js";
import { newMatchForm } from "../parts/new-match.js";
import { confirmDialog, noticeDialog } from "../parts/simple-dialogs.js";
import { clearLanes, endMatch, groupStarter } from "./changes.js";
import { groupName, lanePath, laneValues, partnersOf } from "./lane.js";
import { listLanes } from "./overview.js";

/**
 * Reads the other lanes that currently have this lane's match. The list of lanes omits matches, so each gets this
 * lane's copy.
 * @param {Lane} lane
 */
export const readPartners = async (lane) =>
  partnersOf(lane, await listLanes()).map((partner) => ({ ...partner, match: lane.match }));

/** @param {Lane} shown */
export async function startGroup(shown) {
  const { state: lane, etag } = await readWithEtag(lanePath(shown));
  if (hasLeagueMatch(lane)) return void noticeDialog(t("desk.in_use"), h("p", {}, t("fault.code.lane_busy")));
  if (isInUse(lane)) {
    const partners = await readPartners(lane);
    const values = { lane: lane.name, group: groupName(lane), ...laneValues(partners) };
    const warning = t(partners.length ? "desk.replace_leaves_lanes" : "desk.replace_ends_match", values);
    if (!(await confirmDialog(t("desk.in_use"), warning, t("desk.replace_confirm"), () => {}))) return false;
  }
  const start = groupStarter(lane, etag);
  const dialog = noticeDialog(
    t("desk.start_title", { lane: lane.name }),
    newMatchForm(async (body) => {
      await start(body);
      dialog.close();
    }),
  );
}

/** @param {Lane} lane */
export function endGroup(lane) {
  const text = t("desk.end_warning", { group: groupName(lane) });
  return confirmDialog(t("desk.end"), text, t("desk.end_confirm"), () => endMatch(lane));
}

/**
 * Takes a league's match off this lane, and stops the league's secretary from starting weeks here.
 * @type {(lane: Lane, leagueId: string) => Promise<boolean>}
 */
export async function takeBackFromLeague(lane, leagueId) {
  const path = `/leagues/${leagueId}`;
  const values = { lane: lane.name, group: groupName(lane), league: (await request("GET", path)).name };
  /** @type {(league: any, ifMatch: string) => Promise<unknown>} */
  function takeBack(league, ifMatch) {
    const lanes = /** @type {League} */ (league).lanes.filter((number) => String(number) !== lane.name);
    // The desk may have put the match on a lane that the league was never given.
    if (lanes.length === league.lanes.length) return clearLanes([lane]);
    // The server takes a league's match off any lane that the league loses.
    return request("PATCH", path, { body: { lanes }, ifMatch, needsKey: true });
  }
  return confirmDialog(
    t("desk.take_back_title", values),
    t("desk.take_back_warning", values),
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
  if (!isInUse(lane)) return clearLanes(lanes);
  const text = t("desk.take_off_warning", { group: groupName(lane), ...laneValues(lanes) });
  return confirmDialog(t("desk.take_off"), text, t("desk.take_off_confirm"), () => clearLanes(lanes));
}
