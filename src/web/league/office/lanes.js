// Starts a league week on the lanes, and explains why any lanes were unavailable.

import { hasErrorCode, randomKey, request } from "../../api.js";
import { h, hint } from "../../dom.js";
import { matchTitle } from "../../format.js";
import { t } from "../../i18n.js";
import { formDialog } from "../../parts/forms.js";
import { laneValues } from "./given-lanes.js";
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
    notGiven.length > 0 && t("office.start.not_given", laneValues(notGiven)),
    missing.length > 0 && t("office.start.missing", laneValues(missing)),
    given.length > 0 && t("office.start.unavailable", laneValues(given)),
    ...found.map(
      (lane) =>
        typeof lane === "object" &&
        (lane.match
          ? t("office.start.in_use", { lane: lane.name, group: matchTitle(lane.match) })
          : t("office.start.free_now", { lane: lane.name })),
    ),
  ];
  return { missing, reasons: reasons.map((text) => text && h("p", {}, text)) };
}

/**
 * Resolves to true if every match was put on its lanes.
 * @type {(league: League, week: number) => Promise<boolean>}
 */
export async function startWeek(league, week) {
  for (;;) {
    /** @type {League} */
    const started = await request("POST", `${leaguePath(league)}/weeks/${week}/start`, { key: randomKey() });
    if (!started.busy_lanes?.length) return true;
    const { missing, reasons } = await explainBusyLanes(started);
    const content = [reasons, hint(t("office.start.ready_anyway"))];
    const action = missing.length ? t("office.start.create_lanes") : t("action.try_again");
    // The dialog only creates the lanes. Starting the week again is harmless, and fills whichever lanes are ready.
    const lanes = missing.map((number) => ({ name: String(number) }));
    const createLanes = () => (lanes.length ? request("PATCH", "/lanes", { body: { lanes } }) : undefined);
    if (!(await formDialog(t("office.start.not_ready"), content, action, createLanes))) return false;
  }
}
