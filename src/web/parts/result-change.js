// Says what an undo or a correction would do to a finished game, and asks before it is made.

import { ApiError, request } from "../api.js";
import { asBall } from "../board.js";
import { h, hint } from "../dom.js";
import { formatList, sideName } from "../format.js";
import { t } from "../i18n.js";
import { describeOtherMatches } from "../league/office/effects.js";
import { isContest, isShared, lineOf, linesOf, linesOfSide } from "../lineup.js";
import * as outbox from "../outbox.js";
import { gameAt, predict } from "../predict.js";
import { rollsIn } from "../tally.js";
import { formDialog } from "./forms.js";
import { intendedPlace } from "./pad.js";
import { winsOf } from "./sheet.js";

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(board: Board, index: number) => boolean} */
const isGameOver = (board, index) => linesOf(board).every(({ games }) => !games[index].next);

/** @type {(sides: Standing[], measure: (side: Standing) => number) => Standing[]} */
function highest(sides, measure) {
  const best = Math.max(...sides.map(measure));
  return best > 0 ? sides.filter((side) => measure(side) === best) : [];
}

/**
 * Returns the sides with the most pins in these games, leaving out the games that a side forfeits.
 * @type {(board: Board, indexes: number[]) => Standing[]}
 */
const mostPins = (board, indexes) =>
  highest(board.standings, (side) => {
    const contested = indexes.filter((index) => !side.games_forfeited.includes(index + 1));
    return sum(linesOfSide(board, side).flatMap(({ totals }) => contested.map((index) => totals[index] ?? 0)));
  });

/**
 * Returns the winners of a finished match. A league's points and points between bowlers are left to the server, so it
 * returns undefined for those.
 * @param {Board} board
 */
function matchWinners(board) {
  const { game, series, bowler_game, bowler_series } = board.point_values;
  if (board.best_of) return board.standings.filter((side) => side.winner);
  if (board.league_id || (bowler_game + bowler_series > 0 && !isShared(board))) return;
  const indexes = linesOf(board)[0].games.map((_, index) => index);
  if (game + series === 0) return mostPins(board, indexes);
  const awards = [
    ...indexes.map((index) => ({ winners: mostPins(board, [index]), points: game })),
    { winners: mostPins(board, indexes), points: series },
  ];
  /** @param {Standing} side */
  const shares = (side) => awards.map(({ winners, points }) => (winners.includes(side) ? points / winners.length : 0));
  // Shares such as thirds do not add up exactly, so they are compared in millionths.
  return highest(board.standings, (side) => Math.round(sum(shares(side)) * 1e6));
}

/** @type {(board: Board, sides: Standing[], gameNumber?: number) => string} */
const namesOf = (board, sides, gameNumber) => formatList(sides.map((side) => sideName(board, side, gameNumber)));

/** @type {(one: Standing[], other: Standing[]) => boolean} */
function areSameSides(one, other) {
  const [ours, theirs] = [one, other].map((sides) => sides.map((side) => side.bowler_numbers[0]).sort());
  return String(ours) === String(theirs);
}

/** @type {(board: Board, winners: Standing[] | undefined) => string} */
function describeMatchWinners(board, winners) {
  if (!winners?.length) return t("change.points_later");
  return t(winners.length > 1 ? "change.match_tied" : "change.match_won", { names: namesOf(board, winners) });
}

/**
 * Says if a best of is decided, decided otherwise, or open again.
 * @type {(before: Board, after: Board) => string[]}
 */
function describeBestOf(before, after) {
  const [oldWinners, newWinners] = [before, after].map((board) => board.standings.filter((side) => side.winner));
  if (after.up) return before.up ? [] : [t("change.best_of_reopened", { game: after.up.game_number })];
  if (newWinners.length !== 1) return [describeMatchWinners(after, newWinners)];
  const values = { names: namesOf(after, newWinners), ...winsOf(after) };
  if (before.up) return [t("change.best_of_ends", values)];
  return [t(areSameSides(oldWinners, newWinners) ? "change.best_of_still_won" : "change.best_of_won", values)];
}

/**
 * Lists in sentences what a write would change in its own match.
 * @param {Board} before
 * @param {NewWrite} write
 * @param {Standing[]} [winners] Who would win the match, if the server has said.
 */
function describeOwnMatch(before, write, winners) {
  const place = intendedPlace(before, write);
  if (!place) return [];
  const after = predict(before, [write]);
  const [oldGame, newGame] = [before, after].map((board) => gameAt(board, place));
  const bestOf = before.best_of ? describeBestOf(before, after) : undefined;
  if (oldGame.next) return bestOf ?? [];
  if (oldGame.score === newGame.score && !newGame.next) return [];

  const index = place.game_number - 1;
  const { name } = lineOf(before, place.bowler_number);
  const values = { name, game: place.game_number, before: oldGame.score, after: newGame.score };
  const reopened = oldGame.score === newGame.score ? "change.reopened_same_score" : "change.reopened";
  const scoreChange = t(newGame.next ? reopened : "change.score", values);
  if (!isContest(before) || !isGameOver(before, index)) return [scoreChange];
  if (newGame.next) return [scoreChange, t("change.no_winner", values), ...(bestOf ?? [])];

  const [oldWinners, newWinners] = [before, after].map((board) => mostPins(board, [index]));
  const names = namesOf(after, newWinners, place.game_number);
  const won = areSameSides(oldWinners, newWinners) ? "change.game_still_won" : "change.game_won";
  const gameResult = t(newWinners.length > 1 ? "change.game_tied" : won, { ...values, names });
  if (bestOf) return [scoreChange, gameResult, ...bestOf];
  const matchWinnersNow = winners ?? matchWinners(after);
  const isOnlyGame = before.game_count === 1 && areSameSides(matchWinnersNow ?? [], newWinners);
  const matchResult = !after.up && !isOnlyGame && describeMatchWinners(after, matchWinnersNow);
  return [scoreChange, newWinners.length > 0 && gameResult, matchResult].flatMap((sentence) => sentence || []);
}

/** @typedef {{winners: Standing[], otherMatches: string[]}} ServerPreview */

/**
 * Lists in sentences what a write would change. The list is empty unless it changes a finished game's score, reopens
 * the game, or ends a best of. Only the server can tell what moves in a league, so without its preview there is a warning.
 * @type {(before: Board, write: NewWrite, preview?: ServerPreview) => string[]}
 */
export function describeChange(before, write, preview) {
  const sentences = describeOwnMatch(before, write, preview?.winners);
  if (!sentences.length || !before.league_id) return sentences;
  return [...sentences, ...(preview?.otherMatches ?? [t("change.league_not_previewed")])];
}

/**
 * Asks the server who would win and what would move in a league's other matches, if the page cannot tell and the server
 * has all the earlier balls. A finished game counts in a league's averages even while its match is unfinished.
 * @type {(before: Board, write: NewWrite) => Promise<ServerPreview | undefined>}
 */
async function previewOnServer(before, write) {
  const after = predict(before, [write]);
  const place = intendedPlace(after, write);
  const needsServer = before.league_id || !(after.up || matchWinners(after));
  if (!place || !needsServer || outbox.writesFor(write.board).waiting.length) return;
  const { id, frames } = gameAt(after, place);
  const body = { games: [{ id, scores: { rolls: rollsIn(frames).map(asBall) } }] };
  try {
    /** @type {Board} */
    const board = await request("PATCH", `${write.board}/scores?dry_run=true`, { body, noKeyPrompt: true });
    return { winners: board.standings.filter((side) => side.winner), otherMatches: await describeOtherMatches(board) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}

/**
 * Resolves to true if the write changes nothing that is finished, or once the user has agreed to what it changes.
 * @type {(before: Board, write: NewWrite) => Promise<boolean>}
 */
export async function mayChange(before, write) {
  if (!describeChange(before, write).length) return true;
  const sentences = describeChange(before, write, await previewOnServer(before, write));
  const content = [
    sentences.map((sentence) => h("p", {}, sentence)),
    before.tournament_id && hint(t("preview.tournament_follows")),
  ];
  return formDialog(t("change.title"), content, t(write.replaces ? "change.confirm" : "change.confirm_undo"), () => {});
}
