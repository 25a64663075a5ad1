// Draws the table of teams in order of rank.

import { h } from "../../dom.js";
import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { pointsText, teamName } from "../format.js";
import { hasHandicaps, segmentStarts } from "../season.js";
import { teamLink } from "./links.js";
import { joinNotes, withdrawnNote } from "./notes.js";
import { numberOrDash } from "./table.js";

/** @param {TeamStanding} team */
const place = ({ rank, awaits_roll_off }) => (awaits_roll_off ? t("public.tied_place", { rank }) : rank);

/**
 * Says which teams await a roll-off, and how the roll-offs ended that decided these standings.
 * @type {(league: League, standings: LeagueStandings) => Child}
 */
export function rollOffNotes(league, { teams, segment, week }) {
  const tied = teams.filter((team) => team.awaits_roll_off).map((team) => team.name);
  const lastWeek = (segmentStarts(league)[segment] ?? league.week_count + 1) - 1;
  const bowled = league.roll_offs.filter((rollOff) => rollOff.segment === segment && week === lastWeek);
  return [
    tied.length > 0 && h("p", { class: "roll-off" }, t("public.tied_for_first", { teams: formatList(tied) })),
    bowled.map(({ team_numbers, totals = [] }) => {
      const order = team_numbers.map((team, index) => `${teamName(league, team)} ${totals[index] ?? ""}`.trim());
      return h("p", { class: "roll-off" }, t("public.roll_off_result", { teams: order.join(", ") }));
    }),
  ];
}

/** @type {(league: League, standings: LeagueStandings) => HTMLElement} */
export function teamTable(league, { teams, segment, week }) {
  /** @param {TeamStanding} team */
  function name(team) {
    const notes = [
      team.points_unearned > 0 && t("league.unearned_points", { points: pointsText(team.points_unearned) }),
      segment > 1 && t("public.won_in_all", { points: pointsText(team.season_points_won) }),
    ].filter(Boolean);
    const status = joinNotes(
      team.awaits_roll_off && t("public.awaits_roll_off"),
      withdrawnNote(league, team.team_number, week + 1),
    );
    return [
      teamLink(league, team.team_number),
      status && h("small", {}, status),
      h("small", { class: "phone-note" }, notes.join(" · ")),
    ];
  }
  const hasUnearned = teams.some((team) => team.points_unearned > 0);
  const ranking = table(
    t("league.standings"),
    [
      { label: t("public.place"), short: t("public.place_short"), cell: (team) => (week ? place(team) : "–") },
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
