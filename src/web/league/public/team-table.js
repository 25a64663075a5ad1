// Draws the table of teams in order of rank.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { pointsText } from "../format.js";
import { hasHandicaps } from "../season.js";
import { teamLink } from "./links.js";
import { numberOrDash } from "./table.js";

/** @type {(league: League, standings: LeagueStandings) => HTMLElement} */
export function teamTable(league, { teams, segment, week }) {
  /** @param {TeamStanding} team */
  function name(team) {
    const notes = [
      team.points_unearned > 0 && t("league.unearned_points", { points: pointsText(team.points_unearned) }),
      segment > 1 && t("public.won_in_all", { points: pointsText(team.season_points_won) }),
    ].filter(Boolean);
    return [teamLink(league, team.team_number), h("small", { class: "phone-note" }, notes.join(" · "))];
  }
  const hasUnearned = teams.some((team) => team.points_unearned > 0);
  const ranking = table(
    t("league.standings"),
    [
      { label: t("public.place"), short: t("public.place_short"), cell: (team) => (week ? team.rank : "–") },
      { label: t("term.team"), kind: "name", cell: name },
      { label: t("public.won"), cell: (team) => h("b", {}, pointsText(team.points_won)) },
      { label: t("public.lost"), cell: (team) => pointsText(team.points_lost) },
      hasUnearned && { label: t("public.unearned"), kind: "minor", cell: (team) => pointsText(team.points_unearned) },
      segment > 1 && {
        label: t("public.season_won"),
        kind: "minor",
        cell: (team) => pointsText(team.season_points_won),
      },
      { label: t("public.pins"), cell: (team) => numberOrDash(team.total) },
      hasHandicaps(league) && { label: t("league.scratch"), kind: "minor", cell: (team) => numberOrDash(team.scratch) },
      { label: t("public.high_game"), kind: "minor", cell: (team) => numberOrDash(team.high_game) },
      { label: t("public.high_series"), kind: "minor", cell: (team) => numberOrDash(team.high_series) },
    ],
    teams,
  );
  return h("div", { class: "team-ranking" }, ranking);
}
