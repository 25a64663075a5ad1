// Draws the table of which teams meet on which lanes in a week.

import { hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { lanesText } from "../format.js";
import { positionNote } from "../season.js";
import { pairingLinks } from "./links.js";

/** @type {(league: League, week: LeagueWeek) => Child} */
export function laneTable(league, week) {
  const note = positionNote(league, week);
  const lanes = table(
    t("public.lanes_in_week", { week: week.number }),
    [
      { label: t("public.lanes"), cell: (pairing) => lanesText(pairing.lanes) || "–" },
      { label: t("public.teams"), kind: "name", cell: (pairing) => pairingLinks(league, pairing.team_numbers) },
    ],
    week.pairings,
  );
  return [note && hint(note), lanes];
}
