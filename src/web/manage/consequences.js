// Compares a match before and after a change, and words what the change does to finished results and entered scores.
// Both states come from the server, so no rule of scoring is repeated here.

import { bowlerName, formatList, sideName } from "../format.js";
import { formatNumber, t } from "../i18n.js";
import { isContest, linesOf, linesOfSide } from "../lineup.js";
import { winsOf } from "../parts/sheet.js";
import { findSameBowler, hasScores } from "./changes.js";

/**
 * Returns one sentence for each consequence, with the winners first. Progress has none: a first score for a game, or a
 * result that the change brings about for the first time. The end of a best of is told, since it skips the other games.
 * @type {(before: Board, after: Board) => string[]}
 */
export function consequences(before, after) {
  const finishedGames = linesOf(before)[0]
    .games.map((_, index) => index + 1)
    .filter((game) => isFinished(before, game));
  const hasOpponents = isContest(before);
  const results = hasOpponents
    ? [matchResult(before, after), finishedGames.map((game) => gameResult(before, after, game))].flat()
    : [];
  const details = [
    finishedGames.flatMap((game) => before.standings.map((side) => sideInGame(before, after, side, game))),
    linesOf(before).flatMap((bowler) => bowler.games.map((_, index) => bowlerInGame(before, after, bowler, index + 1))),
  ].flat();
  // Finishing a game earns points as a matter of course, so then a gain is no news by itself.
  const showsGains = !finishesAGame(before, after) || [...results, ...details].some(Boolean);
  const points = hasOpponents && !after.best_of ? pointChanges(before, after, showsGains) : [];
  return [...results, ...points, ...details].filter(Boolean);
}

/** @type {(board: Board, game: number) => boolean} */
const isFinished = (board, game) =>
  linesOf(board).every(({ games }) => games[game - 1]?.status !== "in_progress") &&
  linesOf(board).some(({ totals }) => totals[game - 1] != null);

/** @type {(before: Board, after: Board) => boolean} */
const finishesAGame = (before, after) =>
  linesOf(before).some((bowler) => {
    const later = findSameBowler(after, bowler)?.games;
    return bowler.games.some(({ status }, index) => status === "in_progress" && later?.[index]?.status !== status);
  });

/**
 * Finds the side of the match `to` that has most of this side's bowlers. Names cannot tell, since they may be changing.
 * @type {(from: Board, to: Board, side: Standing) => Standing | undefined}
 */
function closestSide(from, to, side) {
  const numbers = linesOfSide(from, side).map((bowler) => findSameBowler(to, bowler)?.number);
  /** @param {Standing} other */
  const shared = (other) => other.bowler_numbers.filter((number) => numbers.includes(number)).length;
  /** @param {Standing} other */
  const likeness = (other) => shared(other) + (other.name === side.name ? 0.5 : 0);
  return to.standings.filter(shared).sort((one, other) => likeness(other) - likeness(one))[0];
}

/**
 * Like `closestSide`, but returns nothing for a side that is merged into another.
 * @type {typeof closestSide}
 */
function sameSide(from, to, side) {
  const found = closestSide(from, to, side);
  return found && closestSide(to, from, found) === side ? found : undefined;
}

/** @type {(board: Board, sides: Standing[], game?: number) => string} */
const namesOf = (board, sides, game) =>
  sides.length ? formatList(sides.map((side) => sideName(board, side, game))) : t("preview.nobody");

/**
 * Names the winners before and after, or returns nothing if they are the same.
 * @type {(before: Board, after: Board, wins: (side: Standing) => boolean, game?: number) => {from: string, to: string} | undefined}
 */
function winnerChange(before, after, wins, game) {
  const from = before.standings.filter(wins);
  const to = after.standings.filter(wins);
  const isSame =
    from.length === to.length && from.every((side) => to.some((other) => other === sameSide(before, after, side)));
  return isSame ? undefined : { from: namesOf(before, from, game), to: namesOf(after, to, game) };
}

/** @type {(before: Board, after: Board) => string} */
function matchResult(before, after) {
  const winners = after.standings.filter((side) => side.winner);
  if (after.best_of && !after.ended && before.status !== "complete" && winners.length === 1)
    return t("change.best_of_ends", { names: namesOf(after, winners), ...winsOf(after) });
  const change = before.status === "complete" && winnerChange(before, after, (side) => side.winner);
  if (!change) return "";
  return t(after.status === "complete" ? "preview.match_winner" : "preview.match_reopened", change);
}

/** @type {(before: Board, after: Board, game: number) => string} */
function gameResult(before, after, game) {
  const change = winnerChange(before, after, (side) => side.games_won.includes(game), game);
  if (!change) return "";
  const isReopened = linesOf(after).some(({ games }) => games[game - 1]?.status === "in_progress");
  return t(isReopened ? "preview.game_reopened" : "preview.game_winner", { game, ...change });
}

/** @type {(before: Board, after: Board, showsGains: boolean) => string[]} */
function pointChanges(before, after, showsGains) {
  const newSides = after.standings.filter((side) => !sameSide(after, before, side));
  const teamMates = before.standings.flatMap((side) =>
    linesOfSide(before, side).length > 1 ? linesOfSide(before, side) : [],
  );
  return [
    ...before.standings.map((side) => ({
      name: sideName(before, side),
      from: side.points,
      to: sameSide(before, after, side)?.points ?? 0,
    })),
    ...newSides.map((side) => ({ name: sideName(after, side), from: 0, to: side.points })),
    ...teamMates.map((bowler) => ({
      name: bowlerName(bowler),
      from: bowler.points,
      to: findSameBowler(after, bowler)?.points ?? 0,
    })),
  ]
    .filter(({ from, to }) => to < from || (to > from && showsGains))
    .map((change) => t("preview.points", change));
}

/** @param {number | null | undefined} total */
const formatTotal = (total) => (total == null ? t("preview.no_total") : formatNumber(total));

/** @type {(before: Board, after: Board, side: Standing, game: number) => string} */
function sideInGame(before, after, side, game) {
  const later = sameSide(before, after, side);
  const name = sideName(before, side, game);
  const forfeits = later?.games_forfeited.includes(game) ?? false;
  if (later && forfeits !== side.games_forfeited.includes(game))
    return t(forfeits ? "preview.forfeits" : "preview.forfeit_lifted", { name, game });
  const from = side.totals[game - 1];
  const to = later?.totals[game - 1] ?? null;
  // The total of someone who bowls alone, or of a side that shares its games, is reported as that line's own.
  const isAlone = linesOfSide(before, side).length === 1 && later && linesOfSide(after, later).length === 1;
  return isAlone || from === to ? "" : t("preview.total", { name, game, from: formatTotal(from), to: formatTotal(to) });
}

/** @param {Game} game */
const isCounted = (game) => game.status !== "absent" && game.status !== "skipped";

/** @param {Game} game */
const ballsOf = (game) => game.frames.flatMap((frame) => frame.rolls);

/** @type {(before: Board, after: Board, bowler: Bowler, game: number) => string} */
function bowlerInGame(before, after, bowler, game) {
  const later = findSameBowler(after, bowler);
  const old = bowler.games[game - 1];
  const subject = { name: bowlerName(bowler), game };
  const loss = hasScores(old) && scoreChange(subject, old, later?.games[game - 1]);
  if (loss) return loss;
  const from = bowler.totals[game - 1];
  const to = later?.totals[game - 1] ?? null;
  const isSettled = old.status === "complete" || isFinished(before, game);
  if (!isSettled || from === to) return "";
  return t("preview.total", { ...subject, from: formatTotal(from), to: formatTotal(to) });
}

/**
 * Words what happens to the scores that were entered for a game.
 * @type {(subject: {name: string, game: number}, old: Game, next: Game | undefined) => string}
 */
function scoreChange(subject, old, next) {
  const values = { ...subject, score: old.score, marks: old.notation, to: next?.score ?? 0 };
  if (!next || !hasScores(next)) return t("preview.erased", values);
  if (isCounted(old) && !isCounted(next)) return t("preview.uncounted", values);
  const nextBalls = ballsOf(next);
  if (ballsOf(old).some(({ mark }, index) => mark !== nextBalls[index]?.mark))
    return t("preview.balls_replaced", values);
  if (old.status === "abandoned" && next.status === "in_progress") return t("preview.resumed", values);
  if (old.status === "complete" && isCounted(next) && (old.score !== next.score || next.status !== "complete"))
    return t("preview.score", values);
  const losesLeaves = ballsOf(old).some(({ standing }, index) => standing?.length && !nextBalls[index].standing);
  return losesLeaves ? t("preview.leaves_lost", values) : "";
}
