// Describes a lane for the front desk: its state, its group, its progress and the lane that it is paired with.

import { formatList, matchTitle } from "../format.js";
import { t } from "../i18n.js";
import { isInUse } from "../lane.js";

/**
 * Addresses a lane by id, not by name, so that a lane deleted and recreated with the same name is not mistaken for it.
 * @param {Lane} lane
 */
export const lanePath = (lane) => `/lanes/${lane.id}`;

/** @param {Lane} lane */
export const matchPathOf = (lane) => `/matches/${lane.match_id}`;

/** @param {Lane} lane */
export const stateOf = (lane) => (isInUse(lane) ? "bowling" : lane.match ? "finished" : "free");

export const STATE_LABELS = {
  bowling: t("desk.state.bowling"),
  finished: t("desk.state.finished"),
  free: t("desk.state.free"),
};

/** @param {Lane} lane */
export const groupName = (lane) => (lane.match ? matchTitle(lane.match) : "");

/**
 * Returns the other lanes that have this lane's match.
 * @type {(lane: Lane, lanes: Lane[]) => Lane[]}
 */
export const partnersOf = (lane, lanes) =>
  lanes.filter((other) => other.id !== lane.id && other.match_id && other.match_id === lane.match_id);

/**
 * Returns the values for a message that lists lanes.
 * @param {Lane[]} lanes
 */
export const laneValues = (lanes) => ({ count: lanes.length, lanes: formatList(lanes.map((lane) => lane.name)) });

/**
 * Returns the two team names if the match is one team against another, and null otherwise.
 * @param {Lane} lane
 */
export function twoTeams({ match }) {
  const teams = [...new Set(match?.bowlers.map((bowler) => bowler.team))];
  return teams.length === 2 && !teams.includes(null) ? /** @type {string[]} */ (teams) : null;
}

/** @param {Lane} lane */
export function progressOf(lane) {
  const { match, up } = lane;
  if (!match) return "";
  if (!isInUse(lane)) {
    const totals = match.standings.map((side) => `${side.name} ${side.total}`).join(", ");
    return match.ended ? t("desk.ended_early", { totals }) : totals;
  }
  if (!up) return t("desk.nobody_up");
  return t("desk.progress", { game: up.game_number, games: match.game_count, frame: up.frame, name: up.bowler });
}

/** @type {(lane: Lane, lanes: Lane[]) => string} */
export function pairingOf(lane, lanes) {
  const partners = partnersOf(lane, lanes);
  const team = lane.team ?? "";
  if (lane.cross_lane && partners.length) return t("desk.paired", { ...laneValues(partners), team });
  if (lane.cross_lane) return t("desk.partner_missing");
  return [partners.length && t("desk.also_on", laneValues(partners)), team && t("desk.only_team", { team })]
    .filter(Boolean)
    .join(" · ");
}
