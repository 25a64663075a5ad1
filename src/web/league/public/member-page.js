// Shows the public page for one member's season.

import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { seriesTotal } from "../../parts/score-grid.js";
import { table } from "../../parts/table.js";
import { pointsText, shortWeekTitle, teamName } from "../format.js";
import { hasBowlerPoints, hasHandicaps } from "../season.js";
import { teamLink } from "./links.js";
import { averageRules } from "./member-table.js";
import { bowledOnNote, joinNotes, leftNote, withdrawnNote } from "./notes.js";
import { factList, gameRow, numberOrDash } from "./table.js";

/** @type {LeaguePage} */
export async function memberPage({ league, standings, number, get }) {
  const member = standings.members.find((row) => row.member_number === number);
  if (!member) return null;
  /** @type {SeasonResult[]} */
  const results = (await get(`/leagues/${league.id}/results?member_number=${number}`))?.results ?? [];
  const nights = await Promise.all(nightsOf(member, results).map((night) => withAbsences(night, get)));
  // The league and its standings are read separately, so a member who has just joined may be in only one of them.
  const details = league.members[member.member_number - 1];
  if (!details) return null;
  const entering = details.entering_average;
  const facts = factList([
    [t("term.average"), numberOrDash(member.average)],
    [t("public.games"), numberOrDash(member.games)],
    [t("public.pins"), numberOrDash(member.pinfall)],
    [t("public.high_game"), numberOrDash(member.high_game)],
    [t("public.high_series"), numberOrDash(member.high_series)],
    [t("public.points"), hasBowlerPoints(league) && pointsText(member.points)],
    [t("public.entering_average"), entering != null && numberOrDash(entering)],
    [t("public.carried_games"), details.carried_games > 0 && numberOrDash(details.carried_games)],
    [t("public.carried_pins"), details.carried_games > 0 && numberOrDash(details.carried_pins)],
    [t("public.next_average"), numberOrDash(member.next_average)],
    [t("public.next_handicap"), hasHandicaps(league) && numberOrDash(member.next_handicap)],
  ]);
  const status = joinNotes(
    details.division,
    leftNote(league, details.number),
    member.team_number !== null && withdrawnNote(league, member.team_number),
    ...details.former_teams.map(
      ({ team_number, last_week }) =>
        team_number !== null && t("public.former_team", { team: teamName(league, team_number), week: last_week }),
    ),
  );
  const rules = averageRules(league, [details]);
  return {
    title: member.name,
    content: [
      card(
        member.name,
        hint(
          member.team_number ? teamLink(league, member.team_number) : t("league.substitute"),
          status && ` · ${status}`,
        ),
        facts,
        rules && hint(rules),
      ),
      card(t("public.season"), nights.length ? nightTable(league, member, nights) : hint(t("public.no_games"))),
    ],
  };
}

/** @typedef {SeasonResult["members"][number] & Pick<SeasonResult, "week" | "date" | "match_id">} MemberNight */
/** @typedef {MemberNight & {absent_games: number[]}} ShownNight */

/** @type {(member: MemberStanding, results: SeasonResult[]) => MemberNight[]} */
const nightsOf = (member, results) =>
  results.flatMap(({ week, date, match_id, members }) =>
    members
      .filter((line) => line.member_number === member.member_number)
      .map((line) => ({ week, date, match_id, ...line })),
  );

/**
 * Adds the games in which the member was absent. Only the match records absences, so it is fetched just for the nights
 * that have a missing score.
 * @type {(night: MemberNight, get: import("./reader.js").GetResource) => Promise<ShownNight>}
 */
async function withAbsences(night, get) {
  /** @type {Board | null} */
  const match = night.scores.includes(null) ? await get(`/matches/${night.match_id}`) : null;
  const seats = match?.bowlers.filter((bowler) => bowler.member_number === night.member_number) ?? [];
  return { ...night, absent_games: seats.flatMap((seat) => seat.absent_games) };
}

/** @param {ShownNight} night */
const games = ({ scores, absent_games }) =>
  gameRow(
    scores.map(
      (score, index) =>
        score ??
        (absent_games.includes(index + 1) ? h("abbr", { title: t("recap.absent") }, t("public.absent_short")) : null),
    ),
  );

/** @type {(league: League, member: MemberStanding, nights: ShownNight[]) => Child} */
function nightTable(league, member, nights) {
  /** @param {MemberNight} night */
  const when = (night) => [
    h("a", { href: `#/matches/${night.match_id}/watch` }, shortWeekTitle(night.week, night.date)),
    night.team_number !== member.team_number &&
      h("small", {}, t("public.for_team", { team: teamName(league, night.team_number) })),
    night.bowled_on && h("small", {}, bowledOnNote(night.bowled_on, night.date)),
    night.extra && h("small", {}, t("public.extra_games")),
    hasBowlerPoints(league) &&
      h("small", { class: "phone-note" }, t("league.points_are", { points: pointsText(night.points) })),
  ];
  return table(
    t("public.season"),
    [
      { label: t("league.week"), kind: "name", cell: when },
      { label: t("public.games"), kind: "games", cell: games },
      {
        label: t("league.series"),
        short: t("public.series_short"),
        cell: (night) => h("b", {}, numberOrDash(seriesTotal(night.scores))),
      },
      {
        label: t("public.average_that_week"),
        short: t("public.average_short"),
        cell: (night) => numberOrDash(night.average),
      },
      hasHandicaps(league) && {
        label: t("term.handicap"),
        short: t("public.handicap_short"),
        cell: (night) => (night.extra ? "–" : night.handicap),
      },
      hasBowlerPoints(league) && {
        label: t("public.points"),
        kind: "minor",
        cell: (night) => pointsText(night.points),
      },
    ],
    nights,
  );
}
