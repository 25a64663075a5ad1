// Builds the menu that opens when a bowler's name is tapped, and its dialogs.

import { request } from "../api.js";
import { field, h, hint, select } from "../dom.js";
import { averageOf } from "../lineup.js";
import { bowlerFields } from "../parts/bowler-fields.js";
import { formDialog } from "../parts/forms.js";
import { bowlerLink } from "../parts/sheet.js";
import { addSubstitute, gamesOpenToSubstitute } from "./add-bowler.js";
import { acceptsScores, changeBowler, findSameBowler, hasScores, requireSameBowler, withLatest } from "./changes.js";
import { gameMenuItems } from "./game.js";
import { addLeagueSubstitute, hasOnlyScoringLink, overrideAverage } from "./league.js";
import { showMenuForLatest } from "./menu.js";
import { enterGame } from "./scores.js";
import { tagGame } from "./tags.js";

/** @type {(path: string, tapped: Bowler, gameNumber: number) => Promise<void>} */
export const bowlerMenu = (path, tapped, gameNumber) =>
  showMenuForLatest(tapped.name, path, (state) =>
    "bowlers" in state
      ? choices(path, state, requireSameBowler(state, tapped), Math.min(gameNumber, state.game_count))
      : gameMenuItems(state),
  );

/** @type {(path: string, board: Board, bowler: Bowler, gameNumber: number) => import("./menu.js").MenuItem[]} */
function choices(path, board, bowler, gameNumber) {
  const { name, games, vacant, away, withdrawn } = bowler;
  const game = games[gameNumber - 1];
  const isUnscored = !games.some(hasScores);
  const isBowling = games.some((each) => each.next);
  /** @param {object} body */
  const change = (body) => () => changeBowler(path, bowler, body);
  const isStandalone = !board.league_id;
  const mayManage = !hasOnlyScoringLink(board.league_id, board.id);
  const substitute = () => (isStandalone ? addSubstitute : addLeagueSubstitute)(path, board, bowler);
  return [
    isStandalone && [vacant ? "Seat a bowler here" : "Name, team and average", () => editDetails(path, board, bowler)],
    !isStandalone && mayManage && !vacant && ["Set the average or handicap", () => overrideAverage(path, bowler)],
    acceptsScores(game) && [`Enter game ${gameNumber} whole`, () => enterGame(`${name}, game ${gameNumber}`, game)],
    mayManage && !vacant && [`Tag game ${gameNumber}`, () => tagGame(game)],
    away && ["Is back: take turns again", change({ away: false })],
    !away && isBowling && ["Stepped away: pass their turns", change({ away: true })],
    !vacant && [mayManage ? "Absent or sitting out" : "Absent", () => editPresence(path, board, bowler)],
    mayManage && gamesOpenToSubstitute(board, bowler).length > 0 && ["Bring in a substitute", substitute],
    withdrawn && ["Rejoin the match", change({ withdrawn: false })],
    !withdrawn && isBowling && ["Withdraw: bowls no more", change({ withdrawn: true })],
    isStandalone && !vacant && isUnscored && ["Leave the seat vacant", () => vacate(path, board, bowler)],
    isStandalone && isUnscored && board.bowlers.length > 1 && ["Remove from the match", () => remove(path, bowler)],
    mayManage && !vacant && ["Statistics", () => location.assign(bowlerLink(name))],
  ];
}

/** @type {(path: string, board: Board, bowler: Bowler) => Promise<boolean>} */
function editDetails(path, board, bowler) {
  const teams = board.bowlers.map((each) => each.team);
  const fields = bowlerFields("Name", { teams, current: bowler.vacant ? { ...bowler, name: "" } : bowler });
  const finishedAbsences = bowler.absent_games.filter((number) => number < (board.up?.game_number ?? 0));
  const note =
    bowler.vacant &&
    finishedAbsences.length > 0 &&
    hint(
      "They get a blind for the games that are over. To keep the vacancy's score there, bring them in as a substitute instead.",
    );
  return formDialog(bowler.name, [fields.element, note], "Save", () =>
    changeBowler(path, bowler, {
      ...fields.read(),
      ...(bowler.vacant && { vacant: false, absent_games: finishedAbsences }),
    }),
  );
}

/** @type {(path: string, board: Board, bowler: Bowler) => Promise<boolean>} */
function editPresence(path, board, bowler) {
  const maySkip = !hasOnlyScoringLink(board.league_id, board.id);
  const choices = bowler.games.map((_, index) => {
    const choice = select({
      bowls: "Bowls",
      absent: "Absent: a blind score counts",
      skipped: "Sits out: nothing counts",
    });
    if (bowler.absent_games.includes(index + 1)) choice.value = "absent";
    if (bowler.skipped_games.includes(index + 1)) choice.value = "skipped";
    if (!maySkip && choice.value === "skipped") choice.disabled = true;
    else if (!maySkip) choice.querySelector("[value=skipped]")?.remove();
    return choice;
  });
  /** @param {string} value */
  const numbers = (value) => choices.flatMap((choice, index) => (choice.value === value ? [index + 1] : []));
  const blind = board.league_id ? "what a vacant seat scores" : "only the pins that they already have";
  const note = averageOf(bowler) === null && hint(`Without an average, a blind is ${blind}.`);
  return formDialog(
    bowler.name,
    [choices.map((choice, index) => field(`Game ${index + 1}`, choice)), note],
    "Save",
    () =>
      changeBowler(path, bowler, {
        absent_games: numbers("absent"),
        ...(maySkip && { skipped_games: numbers("skipped") }),
      }),
  );
}

/** @type {(path: string, board: Board, bowler: Bowler) => Promise<boolean>} */
const vacate = (path, board, bowler) =>
  formDialog(
    `Leave ${bowler.name}'s seat vacant`,
    h("p", {}, `It scores ${board.vacancy_score} in each game.`),
    "Leave vacant",
    () => changeBowler(path, bowler, { vacant: true, name: "Vacant", average: null, handicap: null }),
  );

/** @type {(path: string, bowler: Bowler) => Promise<boolean>} */
const remove = (path, bowler) =>
  formDialog(`Remove ${bowler.name}`, h("p", {}, "They have no scores in this match."), "Remove", () =>
    withLatest(path, (board, ifMatch) => {
      const number = findSameBowler(board, bowler)?.number;
      return number && request("DELETE", `${path}/bowlers/${number}`, { ifMatch });
    }),
  );
