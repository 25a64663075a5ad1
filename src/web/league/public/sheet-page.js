// The weekly standings sheet, for paper.

import { button, h, hint } from "../../dom.js";
import { lanesText, pointsText, weekTitle } from "../words.js";
import { highLists } from "./highs.js";
import { laneTable } from "./lane-table.js";
import { teamLink } from "./links.js";
import { memberKey, memberTable } from "./member-table.js";
import { resultOf, sidesOf } from "./pairing.js";
import { hasHandicaps, segmentName } from "./season.js";
import { figure, gameRow, series, table } from "./table.js";
import { teamTable } from "./team-table.js";
import { weekChoice } from "./week-choice.js";

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const part = (title, ...content) => h("section", { "aria-label": title }, h("h2", {}, title), content);

/** @type {LeaguePage} */
export async function sheetPage(visit) {
  const { league, standings: latest, number = latest.week, get } = visit;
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
    { class: "league-sheet" },
    h("header", {}, h("strong", {}, league.name), h("p", {}, when)),
    part(segment ? `Standings: ${segment.toLowerCase()}` : "Standings", teamTable(league, standings)),
    h(
      "div",
      { class: "side-by-side" },
      week && part(`Results of week ${number}`, resultTable(league, week, standings.results)),
      next && part(`Next: ${weekTitle(next)}`, laneTable(league, next)),
    ),
    week && [
      part(`Highs of week ${number}`, highLists(league, highs, "week")),
      part("Season highs", highLists(league, highs, "season")),
    ],
    rosters(league, standings.members),
  );
  const controls = h(
    "div",
    { class: "heading" },
    weekChoice(visit, (chosen) => (chosen ? `/sheet/${chosen}` : "/sheet")),
    button("Print", () => print(), { class: "primary" }),
  );
  return { title: week ? `Week ${number} sheet` : "Opening sheet", content: [controls, sheet] };
}

/** @type {(league: League, week: LeagueWeek, results: WeekResult[]) => HTMLElement} */
function resultTable(league, week, results) {
  const pairings = week.pairings.map(({ team_numbers, lanes }) =>
    sidesOf(team_numbers, resultOf(results, team_numbers[0])).map((side, index) => ({
      ...side,
      lanes: index ? "" : lanesText(lanes),
      isBye: team_numbers.length === 1,
    })),
  );
  return table(
    "Results",
    [
      { label: "Lanes", kind: "minor", cell: (side) => side.lanes },
      { label: "Team", kind: "name", cell: (side) => [teamLink(league, side.team_number), side.isBye && " (bye)"] },
      { label: hasHandicaps(league) ? "With handicap" : "Games", kind: "games", cell: (side) => gameRow(side.totals) },
      { label: "Total", cell: (side) => figure(series(side.totals)) },
      { label: "Won", cell: ({ points }) => h("b", {}, points === null ? "–" : pointsText(points)) },
    ],
    ...pairings,
  );
}

/** @type {(league: League, members: MemberStanding[]) => HTMLElement} */
function rosters(league, members) {
  /** @type {(title: string, teamNumber: number | null) => HTMLElement} */
  function roster(title, teamNumber) {
    const own = members.filter((member) => member.team_number === teamNumber);
    return h(
      "div",
      { class: "roster" },
      h("h3", {}, title),
      own.length ? memberTable(league, title, own) : hint("No members."),
    );
  }
  return part(
    "Rosters",
    hint(`${memberKey(league)} HG and HS are the high scratch game and series.`),
    h(
      "div",
      { class: "side-by-side" },
      league.teams.map((team) => roster(`${team.number}. ${team.name}`, team.number)),
      members.some((member) => member.team_number === null) && roster("Substitutes", null),
    ),
  );
}
