// Describes a lane for the front desk: its state, its group, its progress and the lane that it is paired with.

import { formatList, matchTitle } from "../format.js";
import { isInUse } from "../lane.js";

/**
 * Addresses a lane by id, not by name, so that a lane deleted and recreated with the same name is not mistaken for it.
 * @param {Lane} lane
 */
export const lanePath = (lane) => `/lanes/${lane.id}`;

/** @param {Lane} lane */
export const matchPathOf = (lane) => `/matches/${lane.match_id}`;

/** @param {Lane} lane */
export const stateOf = (lane) => (isInUse(lane) ? "Bowling" : lane.match ? "Finished" : "Free");

/** @param {Lane} lane */
export const groupName = (lane) => (lane.match ? matchTitle(lane.match) : "");

/**
 * Returns the other lanes that have this lane's match.
 * @type {(lane: Lane, lanes: Lane[]) => Lane[]}
 */
export const partnersOf = (lane, lanes) =>
  lanes.filter((other) => other.id !== lane.id && other.match_id && other.match_id === lane.match_id);

/** @param {Lane[]} lanes */
export const laneNames = (lanes) =>
  `lane${lanes.length === 1 ? "" : "s"} ${formatList(lanes.map((lane) => lane.name))}`;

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
    return match.ended ? `Ended early · ${totals}` : totals;
  }
  if (!up) return "Nobody is up on this lane";
  return `Game ${up.game_number} of ${match.game_count} · Frame ${up.frame} · ${up.bowler} is up`;
}

/** @type {(lane: Lane, lanes: Lane[]) => string} */
export function pairingOf(lane, lanes) {
  const partners = partnersOf(lane, lanes);
  if (lane.cross_lane && partners.length) return `Paired with ${laneNames(partners)} · ${lane.team} start here`;
  if (lane.cross_lane) return "The other lane of its pair is missing";
  return [partners.length && `Also on ${laneNames(partners)}`, lane.team && `Only ${lane.team}`]
    .filter(Boolean)
    .join(" · ");
}
