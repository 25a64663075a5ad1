// Provides the lane helpers shared by the front desk, the lane monitor and the guest page.

import { t } from "./i18n.js";
import { ownerPath } from "./lineup.js";

/**
 * A placeholder token that stops a request from using the stored API key or asking for one. Only a server without an
 * API key accepts it.
 */
export const NO_TOKEN = "none";

/** @param {Lane} lane */
export const laneTitle = (lane) => t("term.lane_name", { name: lane.name });

/**
 * Returns true if a group is bowling on the lane. The match's status cannot tell, because a group that has finished and
 * then takes a ball back holds nobody up.
 * @param {Lane} lane
 */
export const isInUse = (lane) => lane.in_use;

/**
 * Returns the visit that staff have opened on this lane, which keeps the lane for its group between matches too.
 * The second lane of a pair shows the first one's visit, which does not count here.
 * @param {Lane} lane
 */
export const staffVisit = (lane) => (lane.visit?.opened_by_staff && lane.visit.lane === lane.name ? lane.visit : null);

/**
 * Returns true if an unfinished match of a league or a tournament is on the lane, which no new group may replace.
 * @param {Lane} lane
 */
export const hasCompetitionMatch = (lane) => isInUse(lane) && Boolean(lane.match && ownerPath(lane.match));
