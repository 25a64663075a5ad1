// Shows the league's front page, with the standings and one week's matches.

import { card, h, hint } from "../../dom.js";
import { lanesText, weekTitle } from "../format.js";
import { asOf, currentWeek, hasBegun, hasHandicaps, positionNote, segmentName, segmentStarts } from "../season.js";
import { laneTable } from "./lane-table.js";
import { leaguePageLink } from "./links.js";
import { pairingTile } from "./pairing.js";
import { scoredPairings } from "./sides.js";
import { teamTable } from "./team-table.js";
import { chosenStandings, inWeek, weekChoice } from "./week-choice.js";

/** @type {LeaguePage} */
export async function standingsPage(context) {
  const { league, number, get } = context;
  const standings = await chosenStandings(context);
  if (!standings) return null;
  const week = number ? league.weeks[number - 1] : currentWeek(league);
  const pairings = await scoredPairings(week, standings, get);
  const next = !number && hasBegun(week) && league.weeks[week.number];
  const cards = [
    standingsCard(league, standings),
    card(weekTitle(week), hasBegun(week) ? matchTiles(league, week, pairings) : laneTable(league, week)),
  ];
  const showsMatchesFirst = number
    ? number > standings.week
    : pairings.some(({ board }) => board?.status === "in_progress");
  return {
    title: number ? `Week ${number}` : "Standings",
    content: [
      weekChoice(context, inWeek("")),
      showsMatchesFirst ? cards.toReversed() : cards,
      next && card(`Next: ${weekTitle(next)}`, laneTable(league, next)),
    ],
  };
}

/** @type {(league: League, standings: LeagueStandings) => HTMLElement} */
function standingsCard(league, standings) {
  const segment = segmentName(league, standings.segment);
  const earlierSegments = segmentStarts(league)
    .slice(1, standings.segment)
    .map((start, index) =>
      leaguePageLink(league, `/weeks/${start - 1}`, `${segmentName(league, index + 1)}'s standings`),
    );
  const sheet = leaguePageLink(league, `/sheet/${standings.week}`, "Standings sheet to print");
  return card(
    `Standings ${asOf(standings)}`,
    segment && hint(segment),
    teamTable(league, standings),
    hint(hasHandicaps(league) ? "Pins include handicap, and break ties." : "Pins break ties."),
    h("p", { class: "league-links" }, earlierSegments, sheet),
  );
}

/** @type {(league: League, week: LeagueWeek, pairings: ScoredPairing[]) => Child} */
function matchTiles(league, week, pairings) {
  const tiles = pairings.map(({ lanes, board, sides }) =>
    pairingTile(league, {
      matchId: board?.id ?? null,
      place: `Lanes ${lanesText(lanes)}`,
      state: board ? progress(board) : sides[0].points === null && "Not started",
      sides,
    }),
  );
  const note = [positionNote(league, week), hasHandicaps(league) ? "Scores include handicap." : ""].join(" ").trim();
  return [note && hint(note), h("ul", { class: "pairings", "aria-label": "Matches" }, tiles)];
}

/** @param {Board} board */
function progress({ status, up, last_ball }) {
  if (status === "complete") return "Final";
  // A match with only one team's recap entered also has a bowler up, so it counts as live only if it has a ball.
  return up && last_ball
    ? h("b", { class: "is-live" }, `Game ${up.game_number}, frame ${up.frame}`)
    : "Awaiting scores";
}
