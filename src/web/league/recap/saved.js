// Converts a match on the server into a team's recap, and suggests a lineup for a team that has none.

import { bowlersOfSide } from "../../lineup.js";
import { absenceText, SITS_OUT } from "./score-box.js";
import { emptyLine } from "./seats.js";

/** @type {(match: Board | null, team: number) => Standing | undefined} */
export const sideOfTeam = (match, team) => match?.standings.find((side) => side.team_number === team);

/** @type {(match: Board | null, team: number) => Bowler[]} */
export function bowlersOf(match, team) {
  const side = sideOfTeam(match, team);
  return match && side ? bowlersOfSide(match, side) : [];
}

/** @type {(night: TeamNight, line: RecapLine) => Bowler | undefined} */
export const savedBowler = ({ match, team }, { member }) =>
  bowlersOf(match, team).find((bowler) => member !== null && bowler.member_number === member);

/**
 * Returns the line's game if it was scored ball by ball. A score typed before the balls arrived takes precedence, so
 * that it stays visible.
 * @type {(night: TeamNight, line: RecapLine, index: number) => Game | undefined}
 */
export function gameScoredByBall(night, line, index) {
  const game = savedBowler(night, line)?.games[index];
  return game?.frames.length && !line.boxes[index] ? game : undefined;
}

/** @type {(bowler: Bowler, index: number) => string} */
function boxTextOf(bowler, index) {
  const game = bowler.games[index];
  if (bowler.vacant) return "";
  if (game.status === "absent") return absenceText(bowler.blinds[index]);
  return game.total_only ? String(game.score) : "";
}

/** @param {Bowler} bowler */
const firstGame = (bowler) => bowler.games.findIndex((_, index) => !bowler.skipped_games.includes(index + 1)) + 1;

/** @type {(bowlers: Bowler[]) => RecapSeat} */
function seatOf(bowlers) {
  const playing = bowlers.filter(firstGame).sort((one, other) => firstGame(one) - firstGame(other));
  return (playing.length ? playing : bowlers.slice(0, 1)).map((bowler, order, all) => {
    const from = order ? firstGame(bowler) : 1;
    const until = all[order + 1] ? firstGame(all[order + 1]) : Number.POSITIVE_INFINITY;
    /** @param {number} number */
    const sitsOut = (number) => number >= from && number < until && bowler.skipped_games.includes(number);
    return {
      member: bowler.member_number,
      from,
      boxes: bowler.games.map((_, index) => (sitsOut(index + 1) ? SITS_OUT : boxTextOf(bowler, index))),
      average: String(bowler.average ?? ""),
      handicap: String(bowler.handicap ?? ""),
    };
  });
}

/** @type {(match: Board | null, team: number) => Recap} */
export function savedRecap(match, team) {
  const bowlers = bowlersOf(match, team);
  const positions = [...new Set(bowlers.map((bowler) => bowler.position))].sort((one, other) => one - other);
  return {
    seats: positions.map((position) => seatOf(bowlers.filter((bowler) => bowler.position === position))),
    points: String(sideOfTeam(match, team)?.points_override ?? ""),
  };
}

/**
 * Returns the line's bowler in the match, unless the line's scores or overrides have been edited since they were saved.
 * @type {(night: TeamNight, line: RecapLine) => Bowler | undefined}
 */
export function bowlerIfUnchanged(night, line) {
  const bowler = savedBowler(night, line);
  const isUnchanged =
    bowler &&
    line.average === String(bowler.average ?? "") &&
    line.handicap === String(bowler.handicap ?? "") &&
    line.boxes.every((text, index) => text === boxTextOf(bowler, index));
  return isUnchanged ? bowler : undefined;
}

/**
 * Returns true if anything has been recorded for the team beyond the default lineup that the server filled in.
 * @param {TeamNight} night
 */
export function isEntered({ league, match, team }) {
  const { seats, points } = savedRecap(match, team);
  const lines = seats.flat();
  /** @param {RecapLine} line */
  const isSubstitute = ({ member }) => member !== null && league.members[member - 1]?.team_number !== team;
  return (
    points !== "" ||
    lines.some((line) => line.average || line.handicap || line.boxes.some(Boolean) || isSubstitute(line)) ||
    (lines.length > 0 && lines.every((line) => line.member === null)) ||
    bowlersOf(match, team).some((bowler) => bowler.games.some((game) => game.frames.length))
  );
}

/**
 * Suggests a lineup. The team's own members keep their seats from its last match, and its other members fill the rest.
 * @type {(league: League, team: number, lastMatch: Board | null) => Recap}
 */
export function suggestedRecap(league, team, lastMatch) {
  const roster = league.members.filter((member) => member.team_number === team).map((member) => member.number);
  const starters = savedRecap(lastMatch, team).seats.map(([{ member }]) => roster.find((own) => own === member));
  const bench = roster.filter((member) => !starters.includes(member));
  const seats = Array.from({ length: league.lineup_size }, (_, order) => [
    emptyLine(starters[order] ?? bench.shift() ?? null, league.game_count),
  ]);
  return { seats, points: "" };
}
