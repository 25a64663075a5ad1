// Totals a recap as it is typed, so that the secretary can check it against the paper. Averages, handicaps and blinds
// come from the server. An average that is typed here, or that a newcomer gets from tonight's games, is one that the
// server has not seen. So the rules for its handicap and blind are repeated here, and only here.

import { dateOf } from "./dates.js";
import { parseOverride } from "./request-body.js";
import { gameScoredByBall, savedBowler } from "./saved.js";
import { hasScore, parseBox } from "./score-box.js";
import { gamesOf, linesOfBowler } from "./seats.js";

/** @typedef {{average: number | null, handicap: number, blind: number}} Figures */

/** @param {(number | null)[]} numbers */
export const sum = (numbers) => numbers.reduce((/** @type {number} */ total, figure) => total + (figure ?? 0), 0);

/** @type {(league: League, average: number) => Figures} */
function figuresForAverage({ handicap_formula: formula, blind_percent, blind_deduction }, average) {
  const pins = Math.floor(average);
  const handicap = formula ? Math.floor((Math.max(0, formula.basis - pins) * formula.percent) / 100) : 0;
  const blind = blind_percent === null ? pins - blind_deduction : Math.floor((pins * (100 - blind_percent)) / 100);
  return { average, handicap: Math.min(handicap, formula?.max ?? handicap), blind: Math.max(0, blind) };
}

/**
 * Returns the average of tonight's games in every seat, which is used for a bowler who has no average yet.
 * @type {(night: TeamNight, lines: RecapLine[]) => number | null}
 */
function averageTonight(night, lines) {
  const scores = lines[0].boxes.flatMap((_, index) => {
    const typed = lines.map((line) => line.boxes[index]).find(hasScore);
    if (typed) return parseBox(typed).score;
    const game = gameScoredByBall(night, lines[0], index);
    return game?.status === "complete" ? game.score : [];
  });
  return scores.length ? Math.floor(sum(scores) / scores.length) : null;
}

/** @type {(night: TeamNight, recap: Recap, line: RecapLine) => Figures} */
function figuresOf(night, recap, line) {
  const { league } = night;
  const lineups = night.lineupsByDate.get(dateOf(recap, line)) ?? night.lineups;
  const vacancy = { average: league.vacancy_score, handicap: lineups.vacancy_handicap, blind: league.vacancy_score };
  if (line.member === null) return vacancy;
  const setAverage = parseOverride(line.average);
  if (setAverage !== null) return figuresForAverage(league, setAverage);
  // A member whom someone else has just added is not among the figures that were read.
  const known = lineups.members[line.member - 1] ?? { ...vacancy, average: null, handicap: 0, blind_handicap: 0 };
  if (known.average !== null) return known;
  const lines = linesOfBowler(recap, line);
  const tonight = averageTonight(night, lines);
  if (tonight !== null) return figuresForAverage(league, tonight);
  const isAbsent = lines.some(({ boxes }) => boxes.some((text) => parseBox(text).isAbsent));
  return isAbsent ? { ...known, handicap: known.blind_handicap } : known;
}

/**
 * Works out a line's scores. `pins` has each game's scratch score or blind, and `handicaps` has the handicap added to
 * it. Both are null for a game that the line takes no part in.
 * @type {(context: LineContext) => {average: number | null, handicap: number, pins: (number | null)[], handicaps: (number | null)[]}}
 */
export function lineScores({ night, recap, seat, line }) {
  const { average, blind, ...figures } = figuresOf(night, recap, line);
  const handicap = parseOverride(line.handicap) ?? figures.handicap;
  const boxes = line.boxes.map(parseBox);
  const ownGames = gamesOf(seat, line).filter((index) => !boxes[index].sitsOut);
  const pins = boxes.map(({ score, isAbsent }, index) => {
    if (!ownGames.includes(index)) return null;
    const game = gameScoredByBall(night, line, index);
    if (!game) return score ?? (isAbsent || line.member === null ? blind : null);
    // The server adds part of a blind to an abandoned game, so its total is used instead of the pins bowled.
    const bowler = savedBowler(night, line, index);
    const serverTotal = game.status === "abandoned" ? bowler?.totals[index] : null;
    return bowler && serverTotal ? serverTotal - bowler.effective_handicap : game.score;
  });
  return { average, handicap, pins, handicaps: boxes.map((_, index) => (ownGames.includes(index) ? handicap : null)) };
}

/**
 * Returns the team's totals for each game. A game's totals are null until someone has a score in it.
 * @type {(night: TeamNight, recap: Recap) => Record<"scratch" | "handicap" | "withHandicap", (number | null)[]>}
 */
export function teamTotals(night, recap) {
  const lines = recap.seats.flatMap((seat) =>
    seat.map((line) => ({ ...line, ...lineScores({ night, recap, seat, line }) })),
  );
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
