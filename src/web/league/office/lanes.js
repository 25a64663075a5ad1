// Starts a league week on the lanes, and explains why any lanes were unavailable.

import { hasErrorCode, randomKey, request } from "../../api.js";
import { createLane } from "../../desk/setup.js";
import { h, hint } from "../../dom.js";
import { matchTitle } from "../../format.js";
import { formDialog } from "../../parts/forms.js";
import { laneNames } from "./given-lanes.js";
import { leaguePath } from "./requests.js";

/**
 * Reads a lane by its number. That needs the API key, so a secretary without it gets "unknown".
 * @type {(number: number) => Promise<Lane | "missing" | "unknown">}
 */
const lookUp = (number) =>
  request("GET", `/lanes/${number}`, { noKeyPrompt: true }).catch((error) => {
    if (hasErrorCode(error, "not_found")) return "missing";
    if (hasErrorCode(error, "unauthorized")) return "unknown";
    throw error;
  });

/** @param {League} league The reply to starting a week. */
async function explainBusyLanes(league) {
  const numbers = league.busy_lanes ?? [];
  const found = await Promise.all(numbers.map(lookUp));
  const [missing, unknown] = ["missing", "unknown"].map((kind) => numbers.filter((_, index) => found[index] === kind));
  // The key may use any lane, so this matters only to a secretary, who cannot look lanes up.
  const notGiven = unknown.filter((number) => !league.lanes.includes(number));
  const given = unknown.filter((number) => league.lanes.includes(number));
  const reasons = [
    notGiven.length > 0 &&
      `${laneNames(notGiven)}: not given to this league. The front desk can change that in this office's Settings.`,
    missing.length > 0 && `${laneNames(missing)}: not set up on this server.`,
    given.length > 0 && `${laneNames(given)}: in use, or not set up on this server. Ask at the front desk.`,
    ...found.map(
      (lane) =>
        typeof lane === "object" &&
        `Lane ${lane.name}: ${lane.match ? `in use by ${matchTitle(lane.match)}` : "free by now"}.`,
    ),
  ];
  return { missing, reasons: reasons.map((text) => text && h("p", {}, text)) };
}

/**
 * Resolves to true if every match was put on its lanes.
 * @type {(league: League, week: number) => Promise<boolean>}
 */
export async function startWeek(league, week) {
  /** @type {() => Promise<League>} */
  const start = () => request("POST", `${leaguePath(league)}/weeks/${week}/start`, { key: randomKey() });
  let started = await start();
  while (started.busy_lanes?.length) {
    const { missing, reasons } = await explainBusyLanes(started);
    const help = hint("The week's matches are ready all the same: score them from a phone, or enter their recaps.");
    const action = missing.length ? "Create the missing lanes" : "Try again";
    const isRetried = await formDialog("Some lanes are not ready", [reasons, help], action, async () => {
      for (const number of missing) await createLane(String(number));
      started = await start();
    });
    if (!isRetried) return false;
  }
  return true;
}
