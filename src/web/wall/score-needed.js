// Describes what the current bowler needs in the last two frames to win, tie or reach a milestone.

import { request } from "../api.js";
import { frameCountOf, perfectScore } from "../board.js";
import { formatList, formatPercent } from "../format.js";
import { t } from "../i18n.js";
import { averageOf, isContest, lineOf, sideOf } from "../lineup.js";
import { unsettled } from "./chances.js";
import { finishText } from "./finish-text.js";
import { mayHandicapsChange, pinRange, rivalRanges } from "./pin-range.js";

const MILESTONE_STEP = 50;
const MAX_GOALS = 2;

/**
 * @typedef {object} Goal
 * @property {number} target The bowler's own final score, before handicap.
 * @property {string} achievement
 * @property {boolean} isOnlyWay False while others still have balls to bowl, since a lower score may then be enough.
 * @property {boolean} [isMilestone] The achievement is the score itself.
 */

/** @param {Board} board */
export async function describeScoreNeeded(board) {
  const { up } = board;
  if (!up || up.frame < frameCountOf(board) - 1) return "";
  const bowler = lineOf(board, up.bowler_number);
  const sentences = goals(board, bowler, up.game_number - 1).map(async (goal, _, all) => {
    /** @type {{target: Target}} */
    const { target } = await request("GET", `/games/${up.game_id}/odds?target_score=${goal.target}`);
    return target.status === "possible" ? describeGoal(bowler, goal, target, all.length === 1) : "";
  });
  return (await Promise.all(sentences)).filter(Boolean).join(" · ");
}

/**
 * Says "needs" only of what every successful finish has. The chance is that of reaching the target score, so it is put
 * only beside words that mean exactly that.
 * @type {(bowler: Bowler, goal: Goal, target: Target, hasRoomForExample: boolean) => string}
 */
function describeGoal(bowler, goal, { phrase, probability }, hasRoomForExample) {
  const finish = phrase && finishText(phrase);
  const score = t(bowler.effective_handicap ? "needs.scratch_score" : "needs.score", { score: goal.target });
  const subject = { name: bowler.name, goal: goal.achievement };
  if (!goal.isOnlyWay) return t("needs.can", { ...subject, finish: finish ?? score });

  /** @param {string} claim */
  const withChance = (claim) =>
    averageOf(bowler) === null
      ? claim
      : t("needs.with_chance", { claim, chance: formatPercent(unsettled(probability)) });
  if (finish && phrase.is_only_way) return withChance(t("needs.needs", { ...subject, finish }));
  const claim = withChance(
    goal.isMilestone ? t("needs.can_still", subject) : t("needs.needs", { ...subject, finish: score }),
  );
  return finish && hasRoomForExample ? t("needs.with_example", { claim, finish }) : claim;
}

/** @type {(board: Board, bowler: Bowler, index: number) => Goal[]} */
function goals(board, bowler, index) {
  const { score, max_score: best } = bowler.games[index];
  /** @param {Goal} goal */
  const isReachable = ({ target }) => score < target && target <= best;
  /** @type {(target: number) => Goal} */
  const milestone = (target) => ({
    target,
    achievement: t("goal.milestone", { score: target }),
    isOnlyWay: true,
    isMilestone: true,
  });

  const perfect = [milestone(perfectScore(board))].filter(isReachable);
  if (!isContest(board))
    return perfect.length
      ? perfect
      : [milestone((Math.floor(score / MILESTONE_STEP) + 1) * MILESTONE_STEP)].filter(isReachable);

  const game = goalsToWin(board, bowler, index, "game").find(isReachable);
  const series = seriesMatters(board, index) ? goalsToWin(board, bowler, index, "series").find(isReachable) : undefined;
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
function seriesMatters({ game_count, best_of, point_values: values }, index) {
  const isAtStake = values.series > 0 || values.game + values.bowler_game + values.bowler_series === 0;
  return isAtStake && !best_of && game_count > 1 && index === game_count - 1;
}

/**
 * Returns the goals for the game or for the series' total pins, best first. A win has to hold even if team-mates add
 * nothing and the opponents strike out.
 * @type {(board: Board, bowler: Bowler, index: number, contest: "game" | "series") => Goal[]}
 */
function goalsToWin(board, bowler, index, contest) {
  const side = sideOf(board, bowler);
  if (!side || side.games_forfeited.includes(index + 1) || mayHandicapsChange(board)) return [];
  const indexes = contest === "game" ? [index] : [...bowler.games.keys()];
  const ours = pinRange(board, side, indexes, bowler);
  const rivals = rivalRanges(board, side, indexes);
  if (!rivals.length) return [];

  /** @param {number} total The total that the side has to reach. */
  const scoreFor = (total) => bowler.games[index].score + total - ours.now;
  const toMatchNow = scoreFor(Math.max(...rivals.map((rival) => rival.now)));
  const toMatchBest = scoreFor(Math.max(...rivals.map((rival) => rival.atBest)));
  const isOnlyWay = toMatchNow === toMatchBest && ours.now === ours.atBest;
  /** @type {(outcome: "win" | "tie" | "clinch" | "lead", target: number) => Goal} */
  const goal = (outcome, target) => ({ target, achievement: t(`goal.${outcome}_${contest}`), isOnlyWay });
  return isOnlyWay
    ? [goal("win", toMatchBest + 1), goal("tie", toMatchBest)]
    : [goal("clinch", toMatchBest + 1), goal("lead", toMatchNow + 1)];
}
