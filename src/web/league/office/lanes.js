// Starts a week on the lanes, and explains those that it could not take.

import { isRefusedAs, newKey, request } from "../../api.js";
import { createLane } from "../../desk/setup.js";
import { h, hint } from "../../dom.js";
import { ask } from "../../parts/forms.js";
import { listed, title } from "../../words.js";
import { pathOf } from "./requests.js";

/** @param {number[]} lanes */
const named = (lanes) => `${lanes.length === 1 ? "Lane" : "Lanes"} ${listed(lanes.map(String))}`;

/**
 * Only the key may look a lane up by its name.
 * @type {(number: number) => Promise<Lane | "missing" | "unknown">}
 */
const lookUp = (number) =>
  request("GET", `/lanes/${number}`, { quietly: true }).catch((error) => {
    if (isRefusedAs(error, "not_found")) return "missing";
    if (isRefusedAs(error, "unauthorized")) return "unknown";
    throw error;
  });

/** @param {number[]} numbers */
async function explain(numbers) {
  const found = await Promise.all(numbers.map(lookUp));
  const [missing, unknown] = ["missing", "unknown"].map((kind) => numbers.filter((_, index) => found[index] === kind));
  const reasons = [
    missing.length > 0 && `${named(missing)}: not set up on this server.`,
    unknown.length > 0 && `${named(unknown)}: in use, or not set up on this server. Ask at the front desk.`,
    ...found.map(
      (lane) =>
        typeof lane === "object" &&
        `Lane ${lane.name}: ${lane.match ? `in use by ${title(lane.match)}` : "free by now"}.`,
    ),
  ];
  return { missing, reasons: reasons.map((text) => text && h("p", {}, text)) };
}

/**
 * Resolves to whether every match is on its lanes.
 * @type {(league: League, week: number) => Promise<boolean>}
 */
export async function startWeek(league, week) {
  /** @type {() => Promise<number[]>} */
  const start = async () =>
    (await request("POST", `${pathOf(league)}/weeks/${week}/start`, { key: newKey() })).busy_lanes ?? [];
  let busy = await start();
  while (busy.length) {
    const { missing, reasons } = await explain(busy);
    const help = hint("The week's matches are ready all the same: score them from a phone, or enter their recaps.");
    const action = missing.length ? "Create the missing lanes" : "Try again";
    const isRetried = await ask("Some lanes are not ready", [reasons, help], action, async () => {
      for (const number of missing) await createLane(String(number));
      busy = await start();
    });
    if (!isRetried) return false;
  }
  return true;
}
