// Shows the league's front page, with the standings and one week's matches.

import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { lanesTitle, weekTitle } from "../format.js";
import { currentWeek, hasBegun, hasHandicaps, positionNote, segmentName, segmentStarts } from "../season.js";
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
  const table = standingsCard(league, standings);
  const matches = card(weekTitle(week), hasBegun(week) ? matchTiles(league, week, pairings) : laneTable(league, week));
  // The two cards swap places when bowling starts, and the key lets each keep its own rows.
  table.dataset.key = "standings";
  const showsMatchesFirst = number
    ? number > standings.week
    : pairings.some(({ board }) => board?.status === "in_progress");
  return {
    title: number ? t("term.week_number", { number }) : t("league.standings"),
    content: [
      weekChoice(context, inWeek("")),
      showsMatchesFirst ? [matches, table] : [table, matches],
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
    t(standings.week ? "public.standings_after" : "public.standings_before", { week: standings.week }),
    segment && hint(segment),
    teamTable(league, standings),
    hint(t(hasHandicaps(league) ? "public.ties_with_handicap" : "public.ties")),
    h("p", { class: "league-links" }, earlierSegments, sheet),
  );
}

/** @type {(league: League, week: LeagueWeek, pairings: ScoredPairing[]) => Child} */
function matchTiles(league, week, pairings) {
  const tiles = pairings.map(({ lanes, board, sides }) =>
    pairingTile(league, {
      matchId: board?.id ?? null,
      place: lanesTitle(lanes),
      state: board ? progress(board) : sides[0].points === null && t("public.not_started"),
      sides,
    }),
  );
  const note = [positionNote(league, week), hasHandicaps(league) ? t("public.scores_include_handicap") : ""]
    .join(" ")
    .trim();
  return [note && hint(note), h("ul", { class: "pairings", "aria-label": t("public.matches") }, tiles)];
}

/** @param {Board} board */
function progress({ status, up, last_ball }) {
  if (status === "complete") return t("public.final");
  // A match with only one team's recap entered also has a bowler up, so it counts as live only if it has a ball.
  return up && last_ball
    ? h("b", { class: "is-live" }, t("public.now_bowling", { game: up.game_number, frame: up.frame }))
    : t("public.awaiting_scores");
}
