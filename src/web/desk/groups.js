// Provides the desk's actions that start a group on a lane, end its match and clear the lane.

import { readWithEtag, request } from "../api.js";
import { h } from "../dom.js";
import { LEAGUE_ON_LANE } from "../error-messages.js";
import { hasLeagueMatch, isInUse } from "../lane.js";
import { giveLanes } from "../league/office/given-lanes.js";
import { newMatchForm } from "../parts/new-match.js";
import { confirmDialog, noticeDialog } from "../parts/simple-dialogs.js";
import { clearLane, endMatch, groupStarter } from "./changes.js";
import { groupName, laneNames, lanePath, partnersOf } from "./lane.js";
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
  if (hasLeagueMatch(lane)) return void noticeDialog("This lane is in use", h("p", {}, LEAGUE_ON_LANE));
  if (isInUse(lane)) {
    const partners = await readPartners(lane);
    const outcome = partners.length ? `leaves them only ${laneNames(partners)}` : "ends their match";
    const warning = `Lane ${lane.name} is still in use by ${groupName(lane)}. Starting a new group ${outcome}.`;
    if (!(await confirmDialog("This lane is in use", warning, "Replace them", () => {}))) return false;
  }
  const start = groupStarter(lane, etag);
  const dialog = noticeDialog(
    `Start a group on lane ${lane.name}`,
    newMatchForm(async (body) => {
      await start(body);
      dialog.close();
    }),
  );
}

/** @param {Lane} lane */
export function endGroup(lane) {
  const text = `This ends the match of ${groupName(lane)}. Games under way count the pins that they have, and the scores stay up until you clear the lane. Only the desk can reopen it.`;
  return confirmDialog("End the match", text, "End it", () => endMatch(lane));
}

/**
 * Takes a league's match off this lane, and stops the league's secretary from starting weeks here.
 * @type {(lane: Lane, leagueId: string) => Promise<boolean>}
 */
export async function takeBackFromLeague(lane, leagueId) {
  const league = await request("GET", `/leagues/${leagueId}`);
  const text = `This takes ${groupName(lane)} off lane ${lane.name} without ending their match, and the secretary's link of ${league.name} can no longer start a week here. To give the lane back, open Settings in the league's office.`;
  return confirmDialog(`Take lane ${lane.name} back`, text, "Take it back", async () => {
    await giveLanes(league, (present) => present.filter((number) => String(number) !== lane.name));
    // The desk may have put the match on a lane that the league was never given.
    await clearLane(lane);
  });
}

/**
 * Takes the group off this lane, and off the other lane if it is bowling on a pair.
 * @param {Lane} lane
 */
export async function clearLanes(lane) {
  const lanes = [lane, ...(await readPartners(lane))];
  async function clear() {
    for (const each of lanes) await clearLane(each);
  }
  if (!isInUse(lane)) return clear();
  const text = `This takes ${groupName(lane)} off ${laneNames(lanes)}. Their match is not ended: it can be scored by hand, or brought back to a free lane.`;
  return confirmDialog("Take off without ending", text, "Take them off", clear);
}
