// Shows the printable weekly standings sheet.

import { button, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { lanesText, pointsText, weekTitle } from "../format.js";
import { hasHandicaps, segmentName } from "../season.js";
import { highLists } from "./highs.js";
import { laneTable } from "./lane-table.js";
import { pairingLinks, teamLink } from "./links.js";
import { memberTable, memberTableLegend } from "./member-table.js";
import { sideGames, sidePins } from "./pairing.js";
import { scoredPairings } from "./sides.js";
import { teamTable } from "./team-table.js";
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
    h("header", {}, h("strong", {}, league.name), h("p", {}, when)),
    section(
      segment ? t("public.standings_of_segment", { segment }) : t("league.standings"),
      teamTable(league, standings),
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
    week && [
      section(t("public.week_highs", { week: number }), highLists(league, highs, "week")),
      section(t("public.season_highs"), highLists(league, highs, "season")),
    ],
    rosters(league, standings),
  );
  const controls = h(
    "div",
    { class: "heading" },
    weekChoice(context, (chosen) => (chosen ? `/sheet/${chosen}` : "/sheet")),
    button(t("public.print"), () => print(), { class: "primary" }),
  );
  const title = week ? t("public.week_sheet", { week: number }) : t("public.opening_sheet");
  return { title, content: [controls, sheet], isSheet: true };
}

/** @type {(league: League, pairings: ScoredPairing[]) => Child} */
function results(league, pairings) {
  const lines = pairings.map(({ sides, lanes }) =>
    sides.map((side, index) => ({
      ...side,
      lanes: index ? "" : lanesText(lanes),
      isBye: sides.length === 1,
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
      { label: t(hasHandicaps(league) ? "public.with_handicap" : "public.games"), kind: "games", cell: sideGames },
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
  const { members } = standings;
  /** @type {(title: string, teamNumber: number | null) => HTMLElement} */
  function roster(title, teamNumber) {
    const own = members.filter((member) => member.team_number === teamNumber);
    return h("div", { class: "roster" }, memberTable(league, title, own));
  }
  return section(
    t(standings.week ? "public.rosters_after" : "public.rosters_before", { week: standings.week }),
    hint(memberTableLegend(league), " ", t("public.legend_highs")),
    h(
      "div",
      { class: "side-by-side" },
      league.teams.map((team) => roster(`${team.number}. ${team.name}`, team.number)),
      members.some((member) => member.team_number === null) && roster(t("public.substitutes"), null),
    ),
  );
}
