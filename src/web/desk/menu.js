// Builds the menu of actions for a lane at the front desk.

import { hint } from "../dom.js";
import { isInUse } from "../lane.js";
import { showMenuForLatest } from "../manage/menu.js";
import { openShareDialog } from "../parts/share.js";
import { revokeToken, showMonitor, showSensor, showWatchingLink } from "./equipment.js";
import { clearLanes, endGroup, startGroup, takeBackFromLeague } from "./groups.js";
import { groupName, lanePath, matchPathOf, partnersOf, progressOf, twoTeams } from "./lane.js";
import { bringMatch, keepToOneLane, moveGroup, pairLanes } from "./moves.js";
import { deleteLane, setDebounce } from "./setup.js";

/** @typedef {import("../manage/menu.js").MenuItem} MenuItem */

/** @param {Lane} lane */
export const openScores = (lane) => location.assign(`#${matchPathOf(lane)}`);

/** @type {(lane: Lane, lanes: Lane[]) => MenuItem[]} */
function laneMenuItems(lane, lanes) {
  /** @type {MenuItem} */
  const bring = ["Bring a match here", () => bringMatch(lane)];
  if (!lane.match) return [bring, ...setupMenuItems(lane)];
  const isBowling = isInUse(lane);
  const teams = twoTeams(lane);
  const leagueId = lane.match.league_id;
  const isSplit = Boolean(lane.team) || partnersOf(lane, lanes).length > 0;
  return [
    !isBowling && ["Clear the lane", () => clearLanes(lane)],
    !isBowling && ["See the scores", () => openScores(lane)],
    !isBowling && bring,
    ["Share", () => openShareDialog(matchPathOf(lane))],
    leagueId !== null && ["Open the league", () => location.assign(`#/leagues/${leagueId}`)],
    isBowling && ["Move to another lane", () => moveGroup(lane)],
    isBowling && teams !== null && ["Bowl on a pair of lanes", () => pairLanes(lane, teams)],
    isBowling && isSplit && ["Bowl on this lane only", () => keepToOneLane(lane)],
    isBowling && ["End the match", () => endGroup(lane)],
    isBowling && ["Take off without ending", () => clearLanes(lane)],
    leagueId !== null && ["Take the lane back from the league", () => takeBackFromLeague(lane, leagueId)],
    isBowling && ["Start another group", () => startGroup(lane)],
    ["Set up the lane", () => openSetup(lane)],
  ];
}

/** @type {(lane: Lane) => MenuItem[]} */
const setupMenuItems = (lane) => [
  ["Sensor's token", () => showSensor(lane)],
  ["Monitor's link", () => showMonitor(lane)],
  ["Link for watching only", () => showWatchingLink(lane)],
  ["Ignore double signals", () => setDebounce(lane)],
  ["Revoke the token", () => revokeToken(lane)],
  ["Delete the lane", () => deleteLane(lane)],
];

/** @param {Lane} lane */
const describe = (lane) => hint(lane.match ? `${groupName(lane)} · ${progressOf(lane)}` : "Free");

/** @param {Lane} lane */
const openSetup = (lane) =>
  void showMenuForLatest(`Set up lane ${lane.name}`, lanePath(lane), setupMenuItems, describe);

/** @type {(lane: Lane, lanes: Lane[]) => Promise<void>} */
export const openMenu = (lane, lanes) =>
  showMenuForLatest(`Lane ${lane.name}`, lanePath(lane), (current) => laneMenuItems(current, lanes), describe);
