// Totals a recap as it is typed, so that the secretary can check it against the paper. The server's totals are the
// official ones, and its numbers are used for every line that is still as it was saved. A line that is being typed needs
// its handicap and blind before the server has seen it, so those rules of the league are repeated here, and only here.

import { parseOverride } from "./request-body.js";
import { bowlerIfUnchanged, gameScoredByBall, savedBowler } from "./saved.js";
import { parseBox } from "./score-box.js";
import { gamesOf } from "./seats.js";

/** @param {(number | null)[]} numbers */
export const sum = (numbers) => numbers.reduce((/** @type {number} */ total, figure) => total + (figure ?? 0), 0);

/** @type {(league: League, average: number | null) => number} */
function handicapFor({ handicap_formula: formula }, average) {
  if (!formula || average === null) return 0;
  const handicap = Math.floor((Math.max(0, formula.basis - Math.floor(average)) * formula.percent) / 100);
  return Math.min(handicap, formula.max ?? handicap);
}

/**
 * Returns the average of tonight's games, which is used for a bowler who has no average yet.
 * @type {(night: TeamNight, line: RecapLine) => number | null}
 */
function averageTonight(night, line) {
  const scores = line.boxes.flatMap((text, index) => {
    const game = gameScoredByBall(night, line, index);
    const { score, isAbsent } = parseBox(text);
    if (game) return game.status === "complete" ? game.score : [];
    return isAbsent ? [] : (score ?? []);
  });
  return scores.length ? Math.floor(sum(scores) / scores.length) : null;
}

/** @type {(night: TeamNight, line: RecapLine, unchanged?: Bowler) => {average: number | null, handicap: number}} */
function averageAndHandicap(night, line, unchanged) {
  if (unchanged) return { average: unchanged.effective_average, handicap: unchanged.effective_handicap };
  const { league } = night;
  const standing = night.members.find((row) => row.member_number === line.member);
  const setAverage = parseOverride(line.average);
  const setHandicap = parseOverride(line.handicap);
  if (setAverage === null && standing && standing.next_average !== null)
    return { average: standing.next_average, handicap: setHandicap ?? standing.next_handicap };
  const average = setAverage ?? (line.member === null ? league.vacancy_score : averageTonight(night, line));
  return { average, handicap: setHandicap ?? handicapFor(league, average) };
}

/**
 * Works out a line's scores. `pins` has each game's scratch score or blind, and `handicaps` has the handicap added to
 * it. Both are null for a game that the line takes no part in.
 * @type {(night: TeamNight, seat: RecapSeat, line: RecapLine) => {average: number | null, handicap: number, pins: (number | null)[], handicaps: (number | null)[]}}
 */
export function lineScores(night, seat, line) {
  const { vacancy_score, blind_deduction } = night.league;
  const unchanged = bowlerIfUnchanged(night, line);
  const { average, handicap } = averageAndHandicap(night, line, unchanged);
  const blind = average === null ? vacancy_score : Math.max(0, Math.floor(average) - blind_deduction);
  const boxes = line.boxes.map(parseBox);
  const ownGames = gamesOf(seat, line);
  const bowler = savedBowler(night, line);
  const pins = boxes.map(({ score, isAbsent, sitsOut }, index) => {
    if (line.member === null) return ownGames.includes(index) && !sitsOut ? vacancy_score : null;
    const storedTotal = isAbsent ? unchanged?.totals[index] : null;
    if (storedTotal != null) return storedTotal - handicap;
    const game = gameScoredByBall(night, line, index);
    if (!game) return score ?? (isAbsent ? blind : null);
    // The server adds part of a blind to an abandoned game, so its total is used instead of the pins bowled.
    const serverTotal = game.status === "abandoned" ? bowler?.totals[index] : null;
    return bowler && serverTotal ? serverTotal - bowler.effective_handicap : game.score;
  });
  const handicaps = boxes.map(({ sitsOut }, index) => (ownGames.includes(index) && !sitsOut ? handicap : null));
  return { average, handicap, pins, handicaps };
}

/**
 * Returns the team's totals for each game. A game's totals are null until someone has a score in it.
 * @type {(night: TeamNight, recap: Recap) => Record<"scratch" | "handicap" | "withHandicap", (number | null)[]>}
 */
export function teamTotals(night, recap) {
  const lines = recap.seats.flatMap((seat) => seat.map((line) => ({ ...line, ...lineScores(night, seat, line) })));
  /** @param {(line: (typeof lines)[number], index: number) => number | null} figure */
  const byGame = (figure) =>
    Array.from({ length: night.league.game_count }, (_, index) =>
      lines.some(({ member, pins }) => member !== null && pins[index] !== null)
        ? sum(lines.map((line) => figure(line, index)))
        : null,
    );
  return {
    scratch: byGame((line, index) => line.pins[index]),
    handicap: byGame((line, index) => line.handicaps[index]),
    withHandicap: byGame((line, index) => sum([line.pins[index], line.handicaps[index]])),
  };
}
