// Warns the director of unfinished matches on lanes that the tournament does not have, as after the desk takes one back.

import { tokenOf } from "../../credentials.js";
import { t } from "../../i18n.js";
import { laneValues } from "../../league/office/given-lanes.js";
import { tournamentPath } from "../addresses.js";
import { unfinishedMatches } from "./lanes.js";

/** @type {(stage: ShownStage) => string[]} */
export function lostLaneWarnings(stage) {
  const { tournament } = stage;
  // The key may use any lane, so a tournament that is run from the desk need never be given any.
  if (!tournament.lanes.length && !tokenOf(tournamentPath(tournament))) return [];
  const inUse = new Set(unfinishedMatches(stage).flatMap(({ lanes }) => lanes));
  const lost = [...inUse].filter((lane) => !tournament.lanes.includes(lane));
  return lost.length ? [t("day.lanes.lost", laneValues(lost))] : [];
}
