// Lists the matches that are unfinished or postponed.

import { t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { shortWeekTitle } from "../format.js";
import { pairingLinks } from "./links.js";
import { postponedNote } from "./notes.js";

/** @type {(league: League, owed: LeagueStandings["owed"]) => HTMLElement} */
export const owedTable = (league, owed) =>
  table(
    t("public.owed"),
    [
      { label: t("league.week"), cell: ({ week, date }) => shortWeekTitle(week, date) },
      { label: t("public.teams"), kind: "name", cell: (match) => pairingLinks(league, match.team_numbers) },
      {
        label: t("public.owed_state"),
        kind: "text",
        cell: (match) =>
          postponedNote(match.postponed_to) || t(match.match_id ? "public.awaiting_scores" : "public.not_started"),
      },
    ],
    owed,
  );
