// Draws the table of which teams meet on which lanes in a week.

import { hint } from "../../dom.js";
import { lanesText } from "../format.js";
import { positionNote } from "../season.js";
import { pairingLinks } from "./links.js";
import { table } from "./table.js";

/** @type {(league: League, week: LeagueWeek) => Child} */
export function laneTable(league, week) {
  const note = positionNote(league, week);
  const lanes = table(
    `Lanes in week ${week.number}`,
    [
      { label: "Lanes", cell: (pairing) => lanesText(pairing.lanes) || "–" },
      { label: "Teams", kind: "name", cell: (pairing) => pairingLinks(league, pairing.team_numbers) },
    ],
    week.pairings,
  );
  return [note && hint(note), lanes];
}
