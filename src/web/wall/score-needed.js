// Describes what the current bowler needs in the last two frames to win, tie or reach a milestone.

import { request } from "../api.js";
import { formatList, formatPercent } from "../format.js";
import { averageOf, bowlersOfSide, sideOf } from "../lineup.js";

const FROM_FRAME = 9;
const PERFECT_SCORE = 300;
const MILESTONE_STEP = 50;
const MAX_GOALS = 2;

/**
 * @typedef {object} Goal
 * @property {number} target The bowler's own final score, before handicap.
 * @property {string} achievement
 * @property {boolean} isOnlyWay False while others still have balls to bowl, since a lower score may then be enough.
 */

/** @param {Board} board */
export async function describeScoreNeeded(board) {
  const { up } = board;
  if (!up || up.frame < FROM_FRAME) return "";
  const bowler = board.bowlers[up.bowler_number - 1];
  const clauses = goals(board, bowler, up.game_number - 1).map(async (goal) => {
    /** @type {{target: Target}} */
    const { target } = await request("GET", `/games/${up.game_id}/odds?target_score=${goal.target}`);
    if (target.status !== "possible") return [];
    const finish = target.summary ?? `a ${bowler.effective_handicap ? "scratch " : ""}game of ${goal.target}`;
    if (!goal.isOnlyWay) return [`can ${goal.achievement} with ${finish}`];
    const chance = averageOf(bowler) === null ? "" : ` (${formatPercent(target.probability)})`;
    return [`needs ${finish} to ${goal.achievement}${chance}`];
  });
  const phrases = (await Promise.all(clauses)).flat();
  return phrases.length ? `${bowler.name} ${phrases.join(", and ")}` : "";
}

/** @type {(board: Board, bowler: Bowler, index: number) => Goal[]} */
function goals(board, bowler, index) {
  const { score, max_score: best } = bowler.games[index];
  /** @param {Goal} goal */
  const isReachable = ({ target }) => score < target && target <= best;
  /** @type {(target: number) => Goal} */
  const personalGoal = (target) => ({ target, achievement: `bowl ${target}`, isOnlyWay: true });

  const perfect = [personalGoal(PERFECT_SCORE)].filter(isReachable);
  if (board.standings.length < 2)
    return perfect.length
      ? perfect
      : [personalGoal((Math.floor(score / MILESTONE_STEP) + 1) * MILESTONE_STEP)].filter(isReachable);

  const game = goalsToWin(board, bowler, index, [index], "the game").find(isReachable);
  const series = seriesMatters(board, index)
    ? goalsToWin(board, bowler, index, [...bowler.games.keys()], "the series on pins").find(isReachable)
    : undefined;
  const isOneGoal = game && series && game.target === series.target && game.isOnlyWay === series.isOnlyWay;
  const competitiveGoals = isOneGoal
    ? [{ ...game, achievement: formatList([game.achievement, series.achievement]) }]
    : [game, series];
  return [...perfect, ...competitiveGoals.filter((goal) => goal !== undefined)].slice(0, MAX_GOALS);
}

/**
 * Returns true in the last game of a series, unless points are awarded but none of them are for the series total.
 * @type {(board: Board, index: number) => boolean}
 */
function seriesMatters({ game_count, point_values: values }, index) {
  const isAtStake = values.series > 0 || values.game + values.bowler_game + values.bowler_series === 0;
  return isAtStake && game_count > 1 && index === game_count - 1;
}

/**
 * Returns the goals for the combined total of the games in `indexes`, best first. A win has to hold even if team-mates
 * add nothing and the opponents strike out.
 * @type {(board: Board, bowler: Bowler, index: number, indexes: number[], name: string) => Goal[]}
 */
function goalsToWin(board, bowler, index, indexes, name) {
  const side = sideOf(board, bowler);
  if (!side || side.games_forfeited.includes(index + 1)) return [];
  const ours = sideTotals(board, side, indexes, bowler);
  const opponents = board.standings
    .filter((other) => other !== side)
    .map((other) => sideTotals(board, other, indexes, bowler))
    .filter((opponent) => opponent.isCompeting);
  if (!opponents.length) return [];

  /** @param {number} total The total that the side has to reach. */
  const scoreFor = (total) => bowler.games[index].score + total - ours.now;
  const toMatchNow = scoreFor(Math.max(...opponents.map((opponent) => opponent.now)));
  const toMatchBest = scoreFor(Math.max(...opponents.map((opponent) => opponent.atBest)));
  const isOnlyWay = toMatchNow === toMatchBest && ours.now === ours.atBest;
  const win = { target: toMatchBest + 1, achievement: `${isOnlyWay ? "win" : "clinch"} ${name}`, isOnlyWay };
  const tie = { target: toMatchBest, achievement: `tie ${name}`, isOnlyWay };
  const lead = { target: toMatchNow + 1, achievement: `take the lead in ${name}`, isOnlyWay };
  return [win, isOnlyWay ? tie : lead];
}

/**
 * Returns a side's pins with handicap, both now and if everyone except `bowler` strikes out. Forfeited games are left
 * out.
 * @type {(board: Board, side: Standing, indexes: number[], bowler: Bowler) => {isCompeting: boolean, now: number, atBest: number}}
 */
function sideTotals(board, side, indexes, bowler) {
  const countedGames = indexes.filter(
    (index) => side.totals[index] !== null && !side.games_forfeited.includes(index + 1),
  );
  const now = countedGames.reduce((sum, index) => sum + (side.totals[index] ?? 0), 0);
  const toCome = bowlersOfSide(board, side)
    .filter((other) => other !== bowler)
    .flatMap((other) => countedGames.map((index) => other.games[index]))
    .reduce((sum, game) => sum + (game.next ? game.max_score - game.score : 0), 0);
  return { isCompeting: countedGames.length > 0, now, atBest: now + toCome };
}
