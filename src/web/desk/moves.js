// Provides the dialogs that move a group to another lane or put two teams on a pair of lanes.

import { readAll } from "../api.js";
import { field, h, hint } from "../dom.js";
import { formatDay, matchTitle } from "../format.js";
import { isInUse } from "../lane.js";
import { errorMessage, formDialog } from "../parts/forms.js";
import { confirmDialog } from "../parts/simple-dialogs.js";
import { assignLane, assignmentOf, clearLane, findGroup } from "./changes.js";
import { readPartners } from "./groups.js";
import { groupName, laneNames } from "./lane.js";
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
  `Lane ${lane.name}${lane.match && !isInUse(lane) ? " (clears a finished group)" : ""}`;

/**
 * Returns the lanes that nobody is bowling on, with the empty ones first.
 * @param {Lane} except
 */
async function availableLanes(except) {
  const readLanes = overviewReader();
  const lanes = (await readLanes()).filter((lane) => lane.id !== except.id && !isInUse(lane));
  if (!lanes.length) throw new Error("No other lane is free.");
  return [...lanes.filter((lane) => !lane.match), ...lanes.filter((lane) => lane.match)];
}

/**
 * Adds what has already been done to the error of a second step, because its failure leaves the group on two lanes.
 * @type {(step: Promise<void>, soFar: string) => Promise<void>}
 */
const explainPartialFailure = (step, soFar) =>
  step.catch((error) => {
    throw new Error(`${soFar} ${errorMessage(error)}`);
  });

/** @param {Lane} lane */
export async function moveGroup(lane) {
  const target = itemSelect(await availableLanes(lane), laneOptionLabel);
  const about = hint(`${groupName(lane)} will carry on there, with the same scores.`);
  return formDialog(`Move from lane ${lane.name}`, [field("Move to", target.element), about], "Move", async () => {
    const to = target.read();
    // The new lane is assigned before the old one is cleared, so that the group is never without a lane.
    await assignLane(to, assignmentOf(await findGroup(lane, to)));
    await explainPartialFailure(clearLane(lane), `They are on lane ${to.name}, but lane ${lane.name} was not cleared.`);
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
  if (!waiting.length) throw new Error("Every unfinished match is on a lane already.");
  const chosen = itemSelect(waiting, (match) => `${matchTitle(match)}, ${formatDay(match.started_at)}`);
  return formDialog(`Bring a match to lane ${lane.name}`, field("Match", chosen.element), "Bring it here", () =>
    assignLane(lane, { match_id: chosen.read().id, team: null, cross_lane: false }),
  );
}

/** @type {(lane: Lane, teams: string[]) => Promise<boolean>} */
export async function pairLanes(lane, teams) {
  const partners = await readPartners(lane);
  const other = itemSelect(partners.length ? partners : await availableLanes(lane), laneOptionLabel);
  const starter = itemSelect(teams, String);
  starter.element.selectedIndex = lane.team === teams[1] ? 1 : 0;
  const content = [
    field("Other lane", other.element),
    field(`Starts on lane ${lane.name}`, starter.element),
    hint("The teams swap lanes every frame, as leagues do, and start each new game on the other lane."),
  ];
  return formDialog("Bowl on a pair of lanes", content, "Pair the lanes", async () => {
    const partner = other.read();
    const here = starter.read();
    const there = teams[here === teams[0] ? 1 : 0];
    const { match_id } = await findGroup(lane);
    await assignLane(partner, { match_id, team: there, cross_lane: true });
    const pairing = assignLane(lane, { match_id, team: here, cross_lane: true });
    await explainPartialFailure(pairing, `Lane ${partner.name} is set, but lane ${lane.name} is not.`);
  });
}

/** @param {Lane} lane */
export async function keepToOneLane(lane) {
  const partners = await readPartners(lane);
  const freed = partners.length ? `, and ${laneNames(partners)} will be free` : "";
  return confirmDialog(
    "Bowl on this lane only",
    `Everyone will bowl on lane ${lane.name}${freed}.`,
    "Use one lane",
    async () => {
      const { match_id } = await findGroup(lane);
      await assignLane(lane, { match_id, team: null, cross_lane: false });
      for (const partner of partners) await clearLane(partner);
    },
  );
}
