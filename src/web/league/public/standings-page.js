// Shows the league's front page, with the standings and one week's matches.

import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { lanesTitle, weekTitle } from "../format.js";
import { currentWeek, hasBegun, hasHandicaps, positionNote, segmentName, segmentStarts } from "../season.js";
import { laneTable } from "./lane-table.js";
import { leaguePageLink } from "./links.js";
import { headingAsOf, notice, postponedNote } from "./notes.js";
import { owedTable } from "./owed.js";
import { pairingTile } from "./pairing.js";
import { scoredPairings } from "./sides.js";
import { rollOffNotes, teamTable } from "./team-table.js";
import { chosenStandings, inWeek, weekChoice } from "./week-choice.js";

/** @type {LeaguePage} */
export async function standingsPage(context) {
  const { league, number, get } = context;
  const standings = await chosenStandings(context);
  if (!standings) return null;
  const week = number ? league.weeks[number - 1] : currentWeek(league);
  const pairings = await scoredPairings(week, standings, get);
  const next = !number && hasBegun(week) && league.weeks[week.number];
  const table = standingsCard(league, standings);
  const matches = card(weekTitle(week), hasBegun(week) ? matchTiles(league, week, pairings) : laneTable(league, week));
  // The two cards swap places when bowling starts, and the key lets each keep its own rows.
  table.dataset.key = "standings";
  const showsMatchesFirst = number
    ? number > standings.week
    : pairings.some(({ board }) => board?.status === "in_progress");
  const liveIds = pairings.flatMap(({ board }) => (board && isLive(board) ? board.id : []));
  const owed = standings.owed.filter(({ match_id }) => !match_id || !liveIds.includes(match_id));
  return {
    title: number ? t("term.week_number", { number }) : t("league.standings"),
    content: [
      weekChoice(context, inWeek("")),
      notice(league),
      showsMatchesFirst ? [matches, table] : [table, matches],
      owed.length > 0 && card(t("public.owed"), owedTable(league, owed)),
      next && card(t("public.next_week", { week: weekTitle(next) }), laneTable(league, next)),
    ],
  };
}

/** @type {(league: League, standings: LeagueStandings) => HTMLElement} */
function standingsCard(league, standings) {
  const segment = segmentName(league, standings.segment);
  const earlierSegments = segmentStarts(league)
    .slice(1, standings.segment)
    .map((start, index) =>
      leaguePageLink(
        league,
        `/weeks/${start - 1}`,
        t("public.segment_standings", { segment: segmentName(league, index + 1) }),
      ),
    );
  const sheet = leaguePageLink(league, `/sheet/${standings.week}`, t("public.sheet_link"));
  return card(
    headingAsOf("standings", standings),
    segment && hint(segment),
    teamTable(league, standings),
    rollOffNotes(league, standings),
    hint(
      t(hasHandicaps(league) ? "public.ties_with_handicap" : "public.ties"),
      league.roll_off_for_first && [" ", t("public.ties_for_first")],
    ),
    h("p", { class: "league-links" }, earlierSegments, sheet),
  );
}

/** @type {(league: League, week: LeagueWeek, pairings: ScoredPairing[]) => Child} */
function matchTiles(league, week, pairings) {
  const tiles = pairings.map(({ lanes, postponed_to, board, sides }) =>
    pairingTile(league, {
      matchId: board?.id ?? null,
      place: lanesTitle(lanes),
      state: board
        ? progress(board, postponed_to)
        : sides[0].points === null && (postponedNote(postponed_to) || t("public.not_started")),
      sides,
    }),
  );
  const note = [positionNote(league, week), hasHandicaps(league) ? t("public.scores_include_handicap") : ""]
    .join(" ")
    .trim();
  return [note && hint(note), h("ul", { class: "pairings", "aria-label": t("public.matches") }, tiles)];
}

/**
 * A match with only one team's recap entered also has a bowler up, so it counts as live only if it has a ball.
 * @param {Board} board
 */
const isLive = ({ up, last_ball }) => Boolean(up && last_ball);

/** @type {(board: Board, postponedTo?: string) => Child} */
function progress(board, postponedTo) {
  const { status, up } = board;
  if (status === "complete") return t("public.final");
  return up && isLive(board)
    ? h("b", { class: "is-live" }, t("public.now_bowling", { game: up.game_number, frame: up.frame }))
    : postponedNote(postponedTo) || t("public.awaiting_scores");
}
