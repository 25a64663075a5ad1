// Shows the public page for one member's season.

import { card, h, hint } from "../../dom.js";
import { pointsText, shortDate, teamName } from "../format.js";
import { hasBowlerPoints, hasHandicaps } from "../season.js";
import { teamLink } from "./links.js";
import { factList, gameRow, numberOrDash, seriesTotal, table } from "./table.js";

/** @type {LeaguePage} */
export async function memberPage({ league, standings, number, get }) {
  const member = standings.members.find((row) => row.member_number === number);
  if (!member) return null;
  /** @type {SeasonResult[]} */
  const results = (await get(`/leagues/${league.id}/results?member_number=${number}`))?.results ?? [];
  const nights = await Promise.all(nightsOf(member, results).map((night) => withAbsences(night, get)));
  const entering = league.members[member.member_number - 1]?.entering_average;
  const facts = factList({
    Average: numberOrDash(member.average),
    Games: numberOrDash(member.games),
    Pins: numberOrDash(member.pinfall),
    "High game": numberOrDash(member.high_game),
    "High series": numberOrDash(member.high_series),
    Points: hasBowlerPoints(league) && pointsText(member.points),
    "Entering average": entering != null && numberOrDash(entering),
    "Next average": numberOrDash(member.next_average),
    "Next handicap": hasHandicaps(league) && numberOrDash(member.next_handicap),
  });
  return {
    title: member.name,
    content: [
      card(member.name, hint(member.team_number ? teamLink(league, member.team_number) : "Substitute"), facts),
      card("Season", nights.length ? nightTable(league, member, nights) : hint("No games yet.")),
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
      (score, index) => score ?? (absent_games.includes(index + 1) ? h("abbr", { title: "Absent" }, "abs") : null),
    ),
  );

/** @type {(league: League, member: MemberStanding, nights: ShownNight[]) => Child} */
function nightTable(league, member, nights) {
  /** @param {MemberNight} night */
  const when = (night) => [
    h("a", { href: `#/matches/${night.match_id}/watch` }, `${night.week} · ${shortDate(night.date)}`),
    night.team_number !== member.team_number && h("small", {}, `for ${teamName(league, night.team_number)}`),
    hasBowlerPoints(league) && h("small", { class: "phone-note" }, `Points: ${pointsText(night.points)}`),
  ];
  return table(
    "Season",
    [
      { label: "Week", kind: "name", cell: when },
      { label: "Games", kind: "games", cell: games },
      { label: "Series", short: "Ser", cell: (night) => h("b", {}, numberOrDash(seriesTotal(night.scores))) },
      { label: "Average that week", short: "Avg", cell: (night) => numberOrDash(night.average) },
      hasHandicaps(league) && { label: "Handicap", short: "Hcp", cell: (night) => night.handicap },
      hasBowlerPoints(league) && { label: "Points", kind: "minor", cell: (night) => pointsText(night.points) },
    ],
    nights,
  );
}
