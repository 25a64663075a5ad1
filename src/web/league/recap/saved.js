// Converts what the server has for a team, in a match or as a held pre-bowl, into a recap. It also suggests a lineup
// for a team that has none.

import { bowlersOfSide } from "../../lineup.js";
import { absenceText, SITS_OUT } from "./score-box.js";
import { allLines, emptyLine, seatOfGames } from "./seats.js";

/** @typedef {Api["HeldLine"]} StoredLine */

/** @type {(match: Board | null, team: number) => Standing | undefined} */
export const sideOfTeam = (match, team) => match?.standings.find((side) => side.team_number === team);

/** @type {(match: Board | null, team: number) => Bowler[]} */
export function bowlersOf(match, team) {
  const side = sideOfTeam(match, team);
  return match && side ? bowlersOfSide(match, side) : [];
}

/** @param {TeamNight} night */
export const hasBalls = ({ match, team }) =>
  bowlersOf(match, team).some(({ games }) => games.some((game) => game.frames.length));

/** @param {TeamNight} night */
export const heldPreBowl = ({ preBowls, team }) => preBowls.find((held) => held.team_number === team);

/** @param {TeamNight} night */
const rosterOf = ({ lineups, team }) => lineups.teams.find((own) => own.team_number === team)?.member_numbers ?? [];

/**
 * Returns the bowler in the match who has this member's game. A member who changed seats is two bowlers there.
 * @type {(night: TeamNight, line: RecapLine, index: number) => Bowler | undefined}
 */
export const savedBowler = ({ match, team }, { member }, index) =>
  bowlersOf(match, team).find(
    (bowler) => member !== null && bowler.member_number === member && !bowler.skipped_games.includes(index + 1),
  );

/**
 * Returns the member's game if it was scored ball by ball. A score typed before the balls arrived takes precedence, so
 * that it stays visible.
 * @type {(night: TeamNight, line: RecapLine, index: number) => Game | undefined}
 */
export function gameScoredByBall(night, line, index) {
  const game = savedBowler(night, line, index)?.games[index];
  return game?.frames.length && !line.boxes[index] ? game : undefined;
}

/** @type {(bowler: Bowler) => StoredLine} */
const storedLineOf = ({ games, blinds, bowled_on, ...bowler }) => ({
  ...bowler,
  scores: games.map((game, index) => (game.status === "absent" ? blinds[index] : game.total_only ? game.score : null)),
  absent_games: games.flatMap((game, index) => (game.status === "absent" ? index + 1 : [])),
  bowled_on: bowled_on ?? null,
});

/** @type {(stored: StoredLine) => RecapLine} */
function lineOf({ member_number: member, scores, absent_games, skipped_games, average, handicap, bowled_on }) {
  const boxes = scores.map((score, index) => {
    if (skipped_games.includes(index + 1)) return SITS_OUT;
    // A vacancy is always absent, so its box has text only for a score of its own.
    const isMarkedAbsent = member === null ? score !== null : absent_games.includes(index + 1);
    return isMarkedAbsent ? absenceText(score) : String(score ?? "");
  });
  const bowledOn = (member !== null && bowled_on) || "";
  return { member, from: 1, boxes, average: String(average ?? ""), handicap: String(handicap ?? ""), bowledOn };
}

/**
 * A game that nobody has goes to the bowler before it, who sits it out.
 * @type {(sharers: StoredLine[]) => RecapSeat}
 */
function seatOf(sharers) {
  const lines = sharers.map(lineOf);
  const bowlers = lines[0].boxes.map((_, index) => lines.find(({ boxes }) => boxes[index] !== SITS_OUT));
  let latest = bowlers.find(Boolean) ?? lines[0];
  return seatOfGames(
    bowlers.map((bowler) => {
      latest = bowler ?? latest;
      return latest;
    }),
  );
}

/**
 * The server keeps a date for each member. If they all have one, the most common is shown as the team's.
 * @type {(seats: RecapSeat[], extras: RecapLine[], points?: number | null) => Recap}
 */
function recapOf(seats, extras, points) {
  const recap = { seats, extras, bowledOn: "", points: String(points ?? "") };
  const members = allLines(recap).filter((line) => line.member !== null);
  const dates = members.map((line) => line.bowledOn);
  /** @param {string} date */
  const count = (date) => dates.filter((other) => other === date).length;
  if (dates.every(Boolean)) recap.bowledOn = [...dates].sort((one, other) => count(other) - count(one))[0] ?? "";
  for (const line of members) if (line.bowledOn === recap.bowledOn) line.bowledOn = "";
  return recap;
}

/** @type {(match: Board | null, team: number) => Recap} */
function recapInMatch(match, team) {
  const lines = bowlersOf(match, team).map(storedLineOf);
  const positions = [...new Set(lines.map((line) => line.position))].sort((one, other) => one - other);
  const extras = (match?.extras ?? [])
    .filter((extra) => extra.team_number === team)
    .map(({ member_number, scores, bowled_on }) => ({
      ...emptyLine(member_number, scores.length),
      boxes: scores.map((score) => String(score ?? "")),
      bowledOn: bowled_on ?? "",
    }));
  const seats = positions.map((position) => seatOf(lines.filter((line) => line.position === position)));
  return recapOf(seats, extras, sideOfTeam(match, team)?.points_override);
}

/**
 * Returns the team's own members who have not pre-bowled for any team this week.
 * @param {TeamNight} night
 */
const freeMembers = (night) =>
  rosterOf(night).filter((member) =>
    night.preBowls.every(({ lineup }) => lineup.every((line) => line.member_number !== member)),
  );

/**
 * A line whose scores were emptied still has its date, which must not pass to the scores that are typed on the night.
 * @type {(line: StoredLine) => StoredLine}
 */
const undatedIfEmpty = (line) =>
  line.absent_games.length || line.scores.some((score) => score !== null) ? line : { ...line, bowled_on: null };

/**
 * Returns the team's recap on the server. The seats that a held pre-bowl leaves open go to the team's other members.
 * @type {(night: TeamNight) => Recap}
 */
export function savedRecap(night) {
  const held = heldPreBowl(night);
  if (!held) return recapInMatch(night.match, night.team);
  const { lineup_size, game_count } = night.league;
  const bench = freeMembers(night);
  const seats = Array.from({ length: lineup_size }, (_, order) => {
    const sharers = held.lineup.filter((line) => line.position === order + 1).map(undatedIfEmpty);
    return sharers.length ? seatOf(sharers) : [emptyLine(bench.shift() ?? null, game_count)];
  });
  return recapOf(seats, [], held.points_override);
}

/**
 * Returns true if anything has been recorded for the team beyond the default lineup that the server filled in.
 * @param {TeamNight} night
 */
export function isEntered(night) {
  const recap = savedRecap(night);
  const lines = allLines(recap);
  /** @param {RecapLine} line */
  const isEdited = ({ member, from, boxes, average, handicap, bowledOn }) =>
    from > 1 || [...boxes, average, handicap, bowledOn].some(Boolean) || (member && !rosterOf(night).includes(member));
  return (
    Boolean(recap.points || recap.bowledOn || recap.extras.length) ||
    lines.some(isEdited) ||
    (lines.length > 0 && lines.every((line) => line.member === null)) ||
    hasBalls(night)
  );
}

/**
 * Suggests a lineup. The team's own members keep their seats from its last match, and its other members fill the rest.
 * @type {(night: TeamNight, lastMatch: Board | null) => Recap}
 */
export function suggestedRecap(night, lastMatch) {
  const { league, team } = night;
  const roster = freeMembers(night);
  const starters = recapInMatch(lastMatch, team).seats.map(([{ member }]) => roster.find((own) => own === member));
  const bench = roster.filter((member) => !starters.includes(member));
  const seats = Array.from({ length: league.lineup_size }, (_, order) => [
    emptyLine(starters[order] ?? bench.shift() ?? null, league.game_count),
  ]);
  return recapOf(seats, []);
}
