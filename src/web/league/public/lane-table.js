// Draws the table of which teams meet on which lanes in a week.

import { h, hint } from "../../dom.js";
import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { lanesText, teamName } from "../format.js";
import { positionNote } from "../season.js";
import { pairingLinks } from "./links.js";
import { joinNotes, postponedNote } from "./notes.js";

/** @type {(league: League, week: LeagueWeek) => Child} */
export function laneTable(league, week) {
  const note = positionNote(league, week);
  /** @param {Api["Pairing"]} pairing */
  function teams({ team_numbers, postponed_to }) {
    const early = team_numbers.filter((team) => week.pre_bowl_teams?.includes(team));
    const remark = joinNotes(
      postponedNote(postponed_to),
      early.length > 0 && t("public.pre_bowled_by", { teams: formatList(early.map((team) => teamName(league, team))) }),
    );
    return [pairingLinks(league, team_numbers), remark && h("small", {}, remark)];
  }
  const lanes = table(
    t("public.lanes_in_week", { week: week.number }),
    [
      { label: t("public.lanes"), cell: (pairing) => lanesText(pairing.lanes) || "–" },
      { label: t("public.teams"), kind: "name", cell: teams },
    ],
    week.pairings,
  );
  return [note && hint(note), lanes];
}
