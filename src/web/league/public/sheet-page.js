// Shows the printable weekly standings sheet.

import { button, h, hint } from "../../dom.js";
import { lanesText, pointsText, weekTitle } from "../format.js";
import { asOf, hasHandicaps, segmentName } from "../season.js";
import { highLists } from "./highs.js";
import { laneTable } from "./lane-table.js";
import { teamLink } from "./links.js";
import { memberTable, memberTableLegend } from "./member-table.js";
import { sideGames, sidePins } from "./pairing.js";
import { scoredPairings } from "./sides.js";
import { table } from "./table.js";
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
  const when = week ? weekTitle(week) : "Before the first week";
  const segment = segmentName(league, standings.segment);
  const sheet = h(
    "article",
    { class: hasLongNames(league) ? "league-sheet long-names" : "league-sheet" },
    h("header", {}, h("strong", {}, league.name), h("p", {}, when)),
    section(segment ? `Standings: ${segment.toLowerCase()}` : "Standings", teamTable(league, standings)),
    h(
      "div",
      { class: "side-by-side nights" },
      week && section(`Results of week ${number}`, results(league, await scoredPairings(week, standings, get))),
      next && section(`Next: ${weekTitle(next)}`, laneTable(league, next)),
    ),
    week && [
      section(`Highs of week ${number}`, highLists(league, highs, "week")),
      section("Season highs", highLists(league, highs, "season")),
    ],
    rosters(league, standings),
  );
  const controls = h(
    "div",
    { class: "heading" },
    weekChoice(context, (chosen) => (chosen ? `/sheet/${chosen}` : "/sheet")),
    button("Print", () => print(), { class: "primary" }),
  );
  return { title: week ? `Week ${number} sheet` : "Opening sheet", content: [controls, sheet] };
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
    "Results",
    [
      { label: "Lanes", kind: "minor", cell: (side) => side.lanes },
      { label: "Team", kind: "name", cell: (side) => [teamLink(league, side.team_number), side.isBye && " (bye)"] },
      { label: hasHandicaps(league) ? "With handicap" : "Games", kind: "games", cell: sideGames },
      { label: "Total", cell: sidePins },
      { label: "Won", cell: ({ points }) => h("b", {}, points === null ? "–" : pointsText(points)) },
    ],
    ...lines,
  );
  const isUnfinished = pairings.some(({ board, sides }) =>
    board ? board.status !== "complete" : sides[0].points === null,
  );
  return [scores, isUnfinished && hint("Some of this week's scores are still to come.")];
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
    `Rosters ${asOf(standings)}`,
    hint(`${memberTableLegend(league)} HG and HS are the high scratch game and series.`),
    h(
      "div",
      { class: "side-by-side" },
      league.teams.map((team) => roster(`${team.number}. ${team.name}`, team.number)),
      members.some((member) => member.team_number === null) && roster("Substitutes", null),
    ),
  );
}
