// Starts a league week on the lanes, explains why any were unavailable, and frees those that an older match holds.

import { hasErrorCode, randomKey, request } from "../../api.js";
import { h, hint } from "../../dom.js";
import { matchTitle } from "../../format.js";
import { t } from "../../i18n.js";
import { formDialog } from "../../parts/forms.js";
import { lanesTitle, pairingName } from "../format.js";
import { effectsNotice } from "./effects.js";
import { laneValues } from "./given-lanes.js";
import { leaguePath } from "./requests.js";

/**
 * Reads a lane by its number. That needs the API key, so a secretary without it gets "unknown".
 * @type {(number: number) => Promise<Lane | "missing" | "unknown">}
 */
export const lookUp = (number) =>
  request("GET", `/lanes/${number}`, { noKeyPrompt: true }).catch((error) => {
    if (hasErrorCode(error, "not_found")) return "missing";
    if (hasErrorCode(error, "unauthorized")) return "unknown";
    throw error;
  });

/** @type {(league: League, week: number, team: number) => Promise<void>} */
export const freeLanes = (league, week, team) =>
  request("DELETE", `${leaguePath(league)}/weeks/${week}/teams/${team}/lanes`);

/** @typedef {Api["Pairing"] & {week: number}} PairingInWeek */

/**
 * Finds the unfinished matches of the weeks before `date` that hold one of the busy lanes, apart from any that is made
 * up on that date. A secretary cannot look lanes up, and is shown the matches that were scheduled there.
 * @type {(league: League, date: string, found: Awaited<ReturnType<typeof lookUp>>[]) => Promise<PairingInWeek[]>}
 */
async function olderMatchesOnLanes(league, date, found) {
  const mayHoldALane = (/** @type {Api["Pairing"]} */ { match_id, lanes }) =>
    league.busy_lanes?.some((number, index) => {
      const lane = found[index];
      if (typeof lane === "object") return lane.match_id === match_id;
      return lane === "unknown" && league.lanes.includes(number) && lanes.includes(number);
    });
  const candidates = league.weeks.flatMap((week) =>
    week.pairings
      .filter(
        (pairing) => pairing.match_id && week.date < date && pairing.postponed_to !== date && mayHoldALane(pairing),
      )
      .map((pairing) => ({ ...pairing, week: week.number })),
  );
  if (!candidates.length) return [];
  /** @type {LeagueStandings} */
  const { owed } = await request("GET", `${leaguePath(league)}/standings?week=${league.week_count}`);
  // A bye whose points are free is never owed, so only its match can tell whether it is finished.
  const isUnfinished = async (/** @type {PairingInWeek} */ { match_id, team_numbers }) =>
    team_numbers.length === 1 && league.earn_within === null
      ? (await request("GET", `/matches/${match_id}`)).status !== "complete"
      : owed.some((match) => match.match_id === match_id);
  const unfinished = await Promise.all(candidates.map(isUnfinished));
  return candidates.filter((_, index) => unfinished[index]);
}

/**
 * @param {Pick<League, "busy_lanes" | "lanes">} league The reply to starting a week, or a tournament's stage.
 * @param {Awaited<ReturnType<typeof lookUp>>[]} found What each of its busy lanes was found to be.
 * @param {"office.start.not_given" | "day.lanes.not_given"} [notGivenKey]
 */
export function explainBusyLanes(league, found, notGivenKey = "office.start.not_given") {
  const numbers = league.busy_lanes ?? [];
  const [missing, unknown] = ["missing", "unknown"].map((kind) => numbers.filter((_, index) => found[index] === kind));
  // The key may use any lane, so this matters only to a secretary, who cannot look lanes up.
  const notGiven = unknown.filter((number) => !league.lanes.includes(number));
  const given = unknown.filter((number) => league.lanes.includes(number));
  const reasons = [
    notGiven.length > 0 && t(notGivenKey, laneValues(notGiven)),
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
 * Starts a week, or only one team's match in it. Resolves to true if every match was put on its lanes.
 * @type {(league: League, week: number, team?: number) => Promise<boolean>}
 */
export async function startWeek(league, week, team) {
  const path = `${leaguePath(league)}/weeks/${week}/start${team ? `?team_number=${team}` : ""}`;
  const freed = new Set();
  for (;;) {
    /** @type {League} */
    const started = await request("POST", path, { key: randomKey() });
    if (!started.busy_lanes?.length) return true;
    const found = await Promise.all(started.busy_lanes.map(lookUp));
    const { missing, reasons } = explainBusyLanes(started, found);
    const { date, pairings } = started.weeks[week - 1];
    const makeUp = pairings.find((pairing) => team && pairing.team_numbers.includes(team));
    const older = await olderMatchesOnLanes(started, makeUp?.postponed_to ?? date, found);
    const toFree = older.filter((pairing) => !freed.has(pairing.match_id));
    const held = toFree.map(({ lanes, team_numbers, week }) =>
      t("office.start.held", { lanes: lanesTitle(lanes), teams: pairingName(started, team_numbers), week }),
    );
    const content = [
      reasons,
      effectsNotice(held.length ? [...held, t("office.owed.free_about")] : []),
      hint(t("office.start.ready_anyway")),
    ];
    // The dialog only makes lanes ready. Starting the week again is harmless, and fills whichever are.
    async function prepareLanes() {
      const lanes = missing.map((number) => ({ name: String(number) }));
      if (lanes.length) await request("PATCH", "/lanes", { body: { lanes } });
      for (const pairing of toFree) {
        await freeLanes(league, pairing.week, pairing.team_numbers[0]);
        freed.add(pairing.match_id);
      }
    }
    const otherAction = missing.length ? t("office.start.create_lanes") : t("action.try_again");
    const action = toFree.length ? t("office.start.free_and_start") : otherAction;
    if (!(await formDialog(t("office.start.not_ready"), content, action, prepareLanes))) return false;
  }
}
