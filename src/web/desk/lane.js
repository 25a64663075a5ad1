// Describes a lane for the front desk: its state, its group, its progress and the lane that it is paired with.

import { formatNumberList, matchTitle, teamName } from "../format.js";
import { t } from "../i18n.js";
import { staffVisit } from "../lane.js";

/**
 * Addresses a lane by id, not by name, so that a lane deleted and recreated with the same name is not mistaken for it.
 * @param {Lane} lane
 */
export const lanePath = (lane) => `/lanes/${lane.id}`;

/** @param {Lane} lane */
export const matchPathOf = (lane) => `/matches/${lane.match_id}`;

/** @param {Lane} lane */
export const isHeld = (lane) => lane.in_use || Boolean(staffVisit(lane));

/**
 * Returns the lanes that could take a group now, with those that show no finished match first.
 * @param {Lane[]} lanes
 */
export function freeLanes(lanes) {
  const free = lanes.filter((lane) => !lane.closed && !isHeld(lane));
  return [...free.filter((lane) => !lane.match_id), ...free.filter((lane) => lane.match_id)];
}

/** @param {Lane} lane */
export function stateOf(lane) {
  if (lane.closed) return "closed";
  if (lane.in_use) return "bowling";
  if (lane.match) return "finished";
  return staffVisit(lane) ? "opened" : "free";
}

export const STATE_LABELS = {
  bowling: t("desk.state.bowling"),
  closed: t("desk.state.closed"),
  finished: t("desk.state.finished"),
  free: t("desk.state.free"),
  opened: t("desk.state.opened"),
};

/** @param {Lane} lane */
export function groupName({ visit, match }) {
  if (visit?.name) return visit.name;
  if (match) return matchTitle(match);
  return visit ? t("desk.unnamed_group") : "";
}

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
export const laneValues = (lanes) => ({ count: lanes.length, lanes: formatNumberList(lanes.map((lane) => lane.name)) });

/**
 * Returns the two team names if the match is one team against another, and null otherwise.
 * @param {Lane} lane
 */
export function twoTeams({ match }) {
  const teams = [...new Set(match?.bowlers.map((bowler) => bowler.team))];
  return teams.length === 2 && !teams.includes(null) ? /** @type {string[]} */ (teams) : null;
}

/**
 * @param {Lane} lane
 * @param {boolean} [isBrief] Leaves out who is up.
 */
export function progressOf(lane, isBrief) {
  const { match, up } = lane;
  if (!match) return lane.visit ? t(lane.visit.last_ball_at ? "desk.no_match_now" : "desk.no_names_yet") : "";
  if (!lane.in_use) {
    const totals = match.standings.map((side) => `${teamName(match, side.name)} ${side.wins ?? side.total}`).join(", ");
    return match.ended ? t("desk.ended_early", { totals }) : totals;
  }
  if (!up) return t("desk.nobody_up");
  const place = { game: up.game_number, games: match.game_count, frame: up.frame };
  return isBrief ? t("desk.progress_brief", place) : t("desk.progress", { ...place, name: up.bowler });
}

/** @type {(lane: Lane, lanes: Lane[]) => string} */
export function pairingOf(lane, lanes) {
  const partners = partnersOf(lane, lanes);
  const team = teamName(lane.match, lane.team ?? "");
  if (lane.cross_lane && partners.length) return t("desk.paired", { ...laneValues(partners), team });
  if (lane.cross_lane) return lane.in_use ? t("desk.partner_missing") : "";
  return [partners.length && t("desk.also_on", laneValues(partners)), team && t("desk.only_team", { team })]
    .filter(Boolean)
    .join(" · ");
}
