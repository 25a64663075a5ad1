// Shows the printable weekly standings sheet.

import { h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { lanesText, pointsText, weekTitle } from "../format.js";
import { hasHandicaps, segmentName } from "../season.js";
import { divisionHighLists, highLists } from "./highs.js";
import { laneTable } from "./lane-table.js";
import { pairingLinks, teamLink } from "./links.js";
import { memberTable, memberTableLegend } from "./member-table.js";
import { headingAsOf, joinNotes, leftNote, notice, postponedNote, withdrawnNote } from "./notes.js";
import { owedTable } from "./owed.js";
import { sideGames, sidePins } from "./pairing.js";
import { printButton, sheetHeader } from "./paper.js";
import { scoredPairings } from "./sides.js";
import { rollOffNotes, teamTable } from "./team-table.js";
import { weekChoice } from "./week-choice.js";

/** A name of about this many letters fits beside its numbers in half the width of a page. */
const MAX_SHORT_NAME_LENGTH = 22;

/**
 * Returns true if most names would wrap in two columns, in which case one column uses less paper.
 * @param {League} league
 */
const hasLongNames = ({ teams, members }) =>
  [teams, members].some((all) => all.filter(({ name }) => name.length > MAX_SHORT_NAME_LENGTH).length > all.length / 2);

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const section = (title, ...content) => h("section", { "aria-label": title }, h("h2", {}, title), content);

/** @type {LeaguePage} */
export async function sheetPage(context) {
  const { league, standings: latest, number = latest.week, get } = context;
  const week = league.weeks[number - 1];
  if (!week && number !== latest.week) return null;
  /** @type {LeagueStandings | null} */
  const standings = number === latest.week ? latest : await get(`/leagues/${league.id}/standings?week=${number}`);
  if (!standings) return null;

  const { highs, next_week: next } = standings;
  const when = week ? weekTitle(week) : t("public.before_first_week");
  const segment = segmentName(league, standings.segment);
  const sheet = h(
    "article",
    { class: hasLongNames(league) ? "league-sheet long-names" : "league-sheet" },
    sheetHeader(league, joinNotes(when, !standings.is_week_complete && t("public.week_unfinished"))),
    notice(league),
    section(
      segment ? t("public.standings_of_segment", { segment }) : t("league.standings"),
      teamTable(league, standings),
      rollOffNotes(league, standings),
    ),
    h(
      "div",
      { class: week && next ? "side-by-side two-nights" : "side-by-side" },
      week &&
        section(
          t("public.results_of_week", { week: number }),
          results(league, await scoredPairings(week, standings, get)),
        ),
      next && section(t("public.next_week", { week: weekTitle(next) }), laneTable(league, next)),
    ),
    standings.owed.length > 0 && section(t("public.owed"), owedTable(league, standings.owed)),
    week && [
      section(t("public.week_highs", { week: number }), highLists(league, highs, "week")),
      section(
        t("public.season_highs"),
        highLists(league, highs, "season"),
        divisionHighLists(league, standings, "season"),
      ),
    ],
    rosters(league, standings),
  );
  const controls = h(
    "div",
    { class: "heading" },
    weekChoice(context, (chosen) => (chosen ? `/sheet/${chosen}` : "/sheet")),
    printButton(),
  );
  const title = week ? t("public.week_sheet", { week: number }) : t("public.opening_sheet");
  return { title, content: [controls, sheet], isSheet: true };
}

/** @type {(league: League, pairings: ScoredPairing[]) => Child} */
function results(league, pairings) {
  const lines = pairings.map(({ sides, lanes, postponed_to }) =>
    sides.map((side, index) => ({
      ...side,
      lanes: index ? "" : lanesText(lanes),
      isBye: sides.length === 1,
      postponed: side.totals.length || index ? "" : postponedNote(postponed_to),
    })),
  );
  const scores = table(
    t("public.results"),
    [
      { label: t("public.lanes"), kind: "minor", cell: (side) => side.lanes },
      {
        label: t("term.team"),
        kind: "name",
        cell: (side) => (side.isBye ? pairingLinks(league, [side.team_number]) : teamLink(league, side.team_number)),
      },
      {
        label: t(hasHandicaps(league) ? "public.with_handicap" : "public.games"),
        kind: "games",
        cell: (side) => side.postponed || sideGames(side),
      },
      { label: t("term.total"), cell: sidePins },
      { label: t("public.won"), cell: ({ points }) => h("b", {}, points === null ? "–" : pointsText(points)) },
    ],
    ...lines,
  );
  const isUnfinished = pairings.some(({ board, sides }) =>
    board ? board.status !== "complete" : sides[0].points === null,
  );
  return [h("div", { class: "week-results" }, scores), isUnfinished && hint(t("public.scores_to_come"))];
}

/** @type {(league: League, standings: LeagueStandings) => HTMLElement} */
function rosters(league, standings) {
  const { week } = standings;
  /** @param {MemberStanding} member */
  const hasLeft = (member) => Boolean(leftNote(league, member.member_number, week));
  /**
   * Someone who joined a team later has no team in these standings, but was no substitute then.
   * @param {MemberStanding} member
   */
  const joinsLater = ({ member_number, team_number, games }) =>
    team_number === null && games === 0 && league.members[member_number - 1]?.team_number !== null;
  const present = standings.members.filter((member) => !hasLeft(member) && !joinsLater(member));
  /** @param {number | null} teamNumber */
  const onTeam = (teamNumber) => present.filter((member) => member.team_number === teamNumber);
  /** @type {(title: string, members: MemberStanding[]) => Child} */
  const roster = (title, members) =>
    members.length > 0 &&
    h(
      "div",
      { class: "roster" },
      memberTable(league, title, members, (member) => leftNote(league, member.member_number, week + 1)),
    );
  return section(
    headingAsOf("rosters", standings),
    hint(memberTableLegend(league), " ", t("public.legend_highs")),
    h(
      "div",
      { class: "side-by-side" },
      league.teams.map(({ number, name }) =>
        roster(joinNotes(`${number}. ${name}`, withdrawnNote(league, number, week + 1)), onTeam(number)),
      ),
      roster(t("public.substitutes"), onTeam(null)),
      roster(
        t("public.former_members"),
        standings.members.filter((member) => hasLeft(member) && member.games > 0),
      ),
    ),
  );
}
