// What the desk, a lane's monitor and its guests need to know of a lane.

/**
 * Stands in for a token that this browser lacks, so that a request neither uses a remembered API key nor asks for
 * one. Only a server with no key lets it through.
 */
export const NO_TOKEN = "none";

/** @param {Lane} lane */
export const laneTitle = (lane) => `Lane ${lane.name}`;

/**
 * Not `up`, which is also null while everyone is away.
 * @param {Lane} lane
 */
export const isInUse = (lane) => Boolean(lane.match) && lane.match?.status !== "complete";

/**
 * No new group may displace it.
 * @param {Lane} lane
 */
export const hasLeagueMatch = (lane) => isInUse(lane) && Boolean(lane.match?.league_id);
