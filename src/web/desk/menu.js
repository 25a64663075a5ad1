// Builds the menus of actions for a lane at the front desk.

import { hint } from "../dom.js";
import { t } from "../i18n.js";
import { laneTitle } from "../lane.js";
import { ownerPath } from "../lineup.js";
import { showMenu, showMenuForLatest } from "../manage/menu.js";
import { openShareDialog } from "../parts/share.js";
import { revokeScoringLink, revokeToken, showMonitor, showSensor, showWatchingLink } from "./equipment.js";
import { endGroup, startGroup, takeBackFromOwner, takeGroupOff } from "./groups.js";
import {
  groupName,
  isHeld,
  lanePath,
  matchPathOf,
  partnersOf,
  progressOf,
  STATE_LABELS,
  stateOf,
  twoTeams,
} from "./lane.js";
import { changeLimits } from "./limits.js";
import { bringMatch, closeLane, keepToOneLane, moveGroup, pairLanes, reopenLane } from "./moves.js";
import { pairMonitor } from "./pairing.js";
import { deleteLane, setDebounce, setSelfService } from "./setup.js";

/** @typedef {import("../manage/menu.js").MenuItem} MenuItem */

/** @param {Lane} lane */
export const openScores = (lane) => location.assign(`#${matchPathOf(lane)}?lane=${lane.id}&from=desk`);

/**
 * Lists what the desk does every day. The rarer actions are in two menus of their own.
 * @type {(lane: Lane, lanes: Lane[]) => MenuItem[]}
 */
function laneMenuItems(lane, lanes) {
  const hasGroup = isHeld(lane);
  const hasMatch = Boolean(lane.match);
  const isReady = !lane.closed && !lane.in_use;
  const owner = lane.match ? ownerPath(lane.match) : null;
  const isTournament = Boolean(lane.match?.tournament_id);
  // Only the list of lanes says whether a token is revoked.
  const isRevoked = lanes.some((listed) => listed.id === lane.id && listed.token_revoked);
  const setupItems = (/** @type {Lane} */ current) => setupMenuItems(current, isRevoked);
  const openSetup = () =>
    void showMenuForLatest(t("desk.set_up_title", { lane: lane.name }), lanePath(lane), setupItems, describe);
  const openMatchMenu = () =>
    void showMenuForLatest(laneTitle(lane), lanePath(lane), (current) => matchMenuItems(current, lanes), describe);
  /** @type {MenuItem[]} */
  const setup = hasGroup || hasMatch ? [[t("desk.set_up"), openSetup]] : setupItems(lane);
  return [
    hasGroup && lane.visit !== null && [t("desk.limits"), () => changeLimits(lane)],
    hasGroup && [t("desk.move"), () => moveGroup(lane)],
    hasGroup && [t("desk.end"), () => endGroup(lane)],
    hasMatch && !lane.closed && [t(hasGroup ? "desk.start_another" : "desk.start_group"), () => startGroup(lane)],
    hasMatch && !lane.in_use && [t("desk.see_scores"), () => openScores(lane)],
    hasMatch && !hasGroup && [t("desk.clear"), () => takeGroupOff(lane)],
    isReady && [t("desk.bring"), () => bringMatch(lane)],
    hasMatch && [t("desk.share"), () => openShareDialog(matchPathOf(lane))],
    owner !== null && [
      t(isTournament ? "desk.open_tournament" : "desk.open_league"),
      () => location.assign(`#${owner}`),
    ],
    owner !== null && [
      t(isTournament ? "desk.take_back_tournament" : "desk.take_back"),
      () => takeBackFromOwner(lane, owner),
    ],
    lane.closed ? [t("desk.reopen_lane"), () => reopenLane(lane)] : [t("desk.close"), () => closeLane(lane)],
    hasMatch && [t("desk.match_menu"), openMatchMenu],
    ...setup,
  ];
}

/** @type {(lane: Lane, lanes: Lane[]) => MenuItem[]} */
function matchMenuItems(lane, lanes) {
  const teams = twoTeams(lane);
  const isSplit = Boolean(lane.team) || partnersOf(lane, lanes).length > 0;
  return [
    lane.in_use && teams !== null && [t("desk.pair"), () => pairLanes(lane, teams)],
    lane.in_use && isSplit && [t("desk.one_lane"), () => keepToOneLane(lane)],
    lane.in_use && [t("desk.take_off"), () => takeGroupOff(lane)],
    lane.match_id !== null && [t("desk.revoke_phones"), () => revokeScoringLink(lane)],
  ];
}

/** @type {(lane: Lane) => MenuItem[]} */
const equipmentMenuItems = (lane) => [
  [t("desk.pair_monitor"), () => pairMonitor(lane)],
  [t("desk.monitor_link"), () => showMonitor(lane)],
  [t("desk.sensor_token"), () => showSensor(lane)],
];

/** @type {(lane: Lane, isRevoked: boolean) => MenuItem[]} */
const setupMenuItems = (lane, isRevoked) => [
  ...equipmentMenuItems(lane),
  [t("desk.watching_only"), () => showWatchingLink(lane)],
  [t("desk.self_service"), () => setSelfService(lane)],
  [t("desk.debounce"), () => setDebounce(lane)],
  !isRevoked && [t("desk.revoke"), () => revokeToken(lane)],
  [t("desk.delete"), () => deleteLane(lane)],
];

/** @param {Lane} lane */
const describe = (lane) =>
  hint(lane.match || lane.visit ? `${groupName(lane)} · ${progressOf(lane)}` : STATE_LABELS[stateOf(lane)]);

/** @type {(lane: Lane, lanes: Lane[]) => Promise<void>} */
export const openMenu = (lane, lanes) =>
  showMenuForLatest(laneTitle(lane), lanePath(lane), (current) => laneMenuItems(current, lanes), describe);

/**
 * Offers the ways to give a lane's equipment its new token.
 * @param {Lane} lane
 */
export const openRevokedMenu = (lane) =>
  showMenu(laneTitle(lane), equipmentMenuItems(lane), { about: hint(t("desk.revoked_about")) });
