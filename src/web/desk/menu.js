// Builds the menu of actions for a lane at the front desk.

import { hint } from "../dom.js";
import { t } from "../i18n.js";
import { isInUse, laneTitle } from "../lane.js";
import { showMenuForLatest } from "../manage/menu.js";
import { openShareDialog } from "../parts/share.js";
import { revokeToken, showMonitor, showSensor, showWatchingLink } from "./equipment.js";
import { endGroup, startGroup, takeBackFromLeague, takeGroupOff } from "./groups.js";
import { groupName, lanePath, matchPathOf, partnersOf, progressOf, twoTeams } from "./lane.js";
import { bringMatch, keepToOneLane, moveGroup, pairLanes } from "./moves.js";
import { deleteLane, setDebounce } from "./setup.js";

/** @typedef {import("../manage/menu.js").MenuItem} MenuItem */

/** @param {Lane} lane */
export const openScores = (lane) => location.assign(`#${matchPathOf(lane)}`);

/** @type {(lane: Lane, lanes: Lane[]) => MenuItem[]} */
function laneMenuItems(lane, lanes) {
  /** @type {MenuItem} */
  const bring = [t("desk.bring"), () => bringMatch(lane)];
  if (!lane.match) return [bring, ...setupMenuItems(lane)];
  const isBowling = isInUse(lane);
  const teams = twoTeams(lane);
  const leagueId = lane.match.league_id;
  const isSplit = Boolean(lane.team) || partnersOf(lane, lanes).length > 0;
  return [
    !isBowling && [t("desk.clear"), () => takeGroupOff(lane)],
    !isBowling && [t("desk.see_scores"), () => openScores(lane)],
    !isBowling && bring,
    [t("desk.share"), () => openShareDialog(matchPathOf(lane))],
    leagueId !== null && [t("desk.open_league"), () => location.assign(`#/leagues/${leagueId}`)],
    isBowling && [t("desk.move"), () => moveGroup(lane)],
    isBowling && teams !== null && [t("desk.pair"), () => pairLanes(lane, teams)],
    isBowling && isSplit && [t("desk.one_lane"), () => keepToOneLane(lane)],
    isBowling && [t("desk.end"), () => endGroup(lane)],
    isBowling && [t("desk.take_off"), () => takeGroupOff(lane)],
    leagueId !== null && [t("desk.take_back"), () => takeBackFromLeague(lane, leagueId)],
    isBowling && [t("desk.start_another"), () => startGroup(lane)],
    [t("desk.set_up"), () => openSetup(lane)],
  ];
}

/** @type {(lane: Lane) => MenuItem[]} */
const setupMenuItems = (lane) => [
  [t("desk.sensor_token"), () => showSensor(lane)],
  [t("desk.monitor_link"), () => showMonitor(lane)],
  [t("desk.watching_only"), () => showWatchingLink(lane)],
  [t("desk.debounce"), () => setDebounce(lane)],
  [t("desk.revoke"), () => revokeToken(lane)],
  [t("desk.delete"), () => deleteLane(lane)],
];

/** @param {Lane} lane */
const describe = (lane) => hint(lane.match ? `${groupName(lane)} · ${progressOf(lane)}` : t("desk.state.free"));

/** @param {Lane} lane */
const openSetup = (lane) =>
  void showMenuForLatest(t("desk.set_up_title", { lane: lane.name }), lanePath(lane), setupMenuItems, describe);

/** @type {(lane: Lane, lanes: Lane[]) => Promise<void>} */
export const openMenu = (lane, lanes) =>
  showMenuForLatest(laneTitle(lane), lanePath(lane), (current) => laneMenuItems(current, lanes), describe);
