// What the bowler who is up needs, in the last frames.

import { request } from "../api.js";
import { averageOf, members, sideOf } from "../lineup.js";
import { listed, percent } from "../words.js";

const FROM_FRAME = 9;
const PERFECT = 300;
const MILESTONE = 50;
const MOST_GOALS = 2;

/**
 * @typedef {object} Goal
 * @property {number} target The bowler's own final score, before handicap.
 * @property {string} prize
 * @property {boolean} isOnlyWay False while others still have balls, since they may settle it with less.
 */

/** @param {Board} board */
export async function needs(board) {
  const { up } = board;
  if (!up || up.frame < FROM_FRAME) return "";
  const bowler = board.bowlers[up.bowler_number - 1];
  const clauses = goals(board, bowler, up.game_number - 1).map(async (goal) => {
    /** @type {{target: Target}} */
    const { target } = await request("GET", `/games/${up.game_id}/odds?target_score=${goal.target}`);
    if (target.status !== "possible") return [];
    const finish = target.summary ?? `a ${bowler.effective_handicap ? "scratch " : ""}game of ${goal.target}`;
    if (!goal.isOnlyWay) return [`can ${goal.prize} with ${finish}`];
    const chance = averageOf(bowler) === null ? "" : ` (${percent(target.probability)})`;
    return [`needs ${finish} to ${goal.prize}${chance}`];
  });
  const said = (await Promise.all(clauses)).flat();
  return said.length ? `${bowler.name} ${said.join(", and ")}` : "";
}

/** @type {(board: Board, bowler: Bowler, index: number) => Goal[]} */
function goals(board, bowler, index) {
  const { score, max_score: best } = bowler.games[index];
  /** @param {Goal} goal */
  const isOpen = ({ target }) => score < target && target <= best;
  /** @type {(target: number) => Goal} */
  const own = (target) => ({ target, prize: `bowl ${target}`, isOnlyWay: true });

  const perfect = [own(PERFECT)].filter(isOpen);
  if (board.standings.length < 2)
    return perfect.length ? perfect : [own((Math.floor(score / MILESTONE) + 1) * MILESTONE)].filter(isOpen);

  const game = contest(board, bowler, index, [index], "the game").find(isOpen);
  const series = seriesMatters(board, index)
    ? contest(board, bowler, index, [...bowler.games.keys()], "the series on pins").find(isOpen)
    : undefined;
  const isOneGoal = game && series && game.target === series.target && game.isOnlyWay === series.isOnlyWay;
  const contests = isOneGoal ? [{ ...game, prize: listed([game.prize, series.prize]) }] : [game, series];
  return [...perfect, ...contests.filter((goal) => goal !== undefined)].slice(0, MOST_GOALS);
}

/**
 * In its last game, unless all the points are for something else.
 * @type {(board: Board, index: number) => boolean}
 */
function seriesMatters({ game_count, point_values: values }, index) {
  const isAtStake = values.series > 0 || values.game + values.bowler_game + values.bowler_series === 0;
  return isAtStake && game_count > 1 && index === game_count - 1;
}

/**
 * What there is to bowl for in some games taken together, the best first. A win must hold even if team-mates add
 * nothing and rivals strike out.
 * @type {(board: Board, bowler: Bowler, index: number, indexes: number[], name: string) => Goal[]}
 */
function contest(board, bowler, index, indexes, name) {
  const side = sideOf(board, bowler);
  if (!side || side.games_forfeited.includes(index + 1)) return [];
  const ours = pins(board, side, indexes, bowler);
  const rivals = board.standings
    .filter((other) => other !== side)
    .map((other) => pins(board, other, indexes, bowler))
    .filter((rival) => rival.contests);
  if (!rivals.length) return [];

  /** @param {number} total The side's. */
  const scoreFor = (total) => bowler.games[index].score + total - ours.now;
  const toMatchNow = scoreFor(Math.max(...rivals.map((rival) => rival.now)));
  const toMatchBest = scoreFor(Math.max(...rivals.map((rival) => rival.atBest)));
  const isOnlyWay = toMatchNow === toMatchBest && ours.now === ours.atBest;
  const win = { target: toMatchBest + 1, prize: `${isOnlyWay ? "win" : "clinch"} ${name}`, isOnlyWay };
  const tie = { target: toMatchBest, prize: `tie ${name}`, isOnlyWay };
  const lead = { target: toMatchNow + 1, prize: `take the lead in ${name}`, isOnlyWay };
  return [win, isOnlyWay ? tie : lead];
}

/**
 * A side's pins with handicap, as they are and as the others could yet make them. Forfeited games add nothing.
 * @type {(board: Board, side: Standing, indexes: number[], bowler: Bowler) => {contests: boolean, now: number, atBest: number}}
 */
function pins(board, side, indexes, bowler) {
  const contested = indexes.filter((index) => side.totals[index] !== null && !side.games_forfeited.includes(index + 1));
  const now = contested.reduce((sum, index) => sum + (side.totals[index] ?? 0), 0);
  const toCome = members(board, side)
    .filter((other) => other !== bowler)
    .flatMap((other) => contested.map((index) => other.games[index]))
    .reduce((sum, game) => sum + (game.next ? game.max_score - game.score : 0), 0);
  return { contests: contested.length > 0, now, atBest: now + toCome };
}
