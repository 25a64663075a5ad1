// Keeping score.

import { request } from "../api.js";
import { asBoard } from "../board.js";
import { button, draw, h, say } from "../dom.js";
import { keepBoard, lastBoard } from "../last-board.js";
import { follow } from "../live.js";
import { bowlerMenu } from "../manage/bowler.js";
import { matchActions } from "../manage/match.js";
import * as outbox from "../outbox.js";
import { ballParcel, undoParcel } from "../parcels.js";
import { correctFrame } from "../parts/correction.js";
import { mendHeld } from "../parts/held.js";
import { leagueLink } from "../parts/league-link.js";
import { pad } from "../parts/pad.js";
import { share } from "../parts/share.js";
import { sheet } from "../parts/sheet.js";
import { gameResult, standings } from "../parts/standings.js";
import { teamChoice } from "../parts/team-choice.js";
import { isSamePlace, isUndo, predict } from "../predict.js";
import { rulesInForce, title } from "../words.js";

/** How long the server has to answer before the board is shown as it was last seen. */
const PATIENCE_MS = 1500;

/** @typedef {import("../parts/pad.js").Play} Play */

/** @type {(main: HTMLElement, path: string, signal: AbortSignal) => Promise<void>} */
export async function scoreView(main, path, signal) {
  /**
   * As the server has it, without the balls that wait.
   * @type {Board | undefined}
   */
  let board;
  /**
   * The game on show, when the person has picked one.
   * @type {number | undefined}
   */
  let chosenGame;
  let lastDrawn = "";
  let lastTurn = "";

  const heading = h("h1");
  const rules = h("p", { class: "hint rules" });
  const tabs = h("div", { class: "tabs" });
  const paper = h("div");
  const table = h("div");
  const unsent = h("p", { class: "hint unsent" });
  const verdict = h("p", { role: "status" });
  const onward = h("div");
  const result = h("div", { class: "result" }, verdict, onward);
  const team = teamChoice(path, () => choose(undefined));
  const entry = pad({ onBall, onUndo, onMend }, signal);
  const links = [matchActions(path), button("Share", () => share(path))];
  const games = h("div", { class: "row" }, tabs, team.element);
  const layout = [
    h("div", { class: "heading" }, h("div", {}, heading, rules), h("div", { class: "actions" }, links)),
    h("div", { class: "scoring" }, h("div", { class: "stack" }, games, result, paper, table, unsent), entry.element),
  ];

  /** @type {(play: Play, ball: Ball) => void} */
  function onBall({ board, up }, ball) {
    chosenGame = undefined;
    if (up) outbox.change([ballParcel(path, board, up, ball)]);
  }

  /** @param {Play} play */
  function onUndo({ board, last }) {
    if (!last) return;
    chosenGame = undefined;
    const ball = outbox.parcels(path).waiting.findLast((it) => !isUndo(it) && isSamePlace(it.body.expect, last));
    if (ball && !ball.wasTried) outbox.change([], [ball]);
    else outbox.change([{ ...undoParcel(path, board, last, team.sideIn(board)?.name), undoes: ball?.key }]);
  }

  function onMend() {
    const opened = board;
    if (opened) mendHeld(path, () => board ?? opened);
  }

  /** @param {number | undefined} number */
  function choose(number) {
    chosenGame = number;
    render();
  }

  /** @param {Board} next */
  function show(next) {
    if (signal.aborted) return;
    if (!board) draw(main, layout);
    board = next;
    heading.textContent = title(board);
    // Only when it changes, since a redraw would take the focus off the link.
    const about = [leagueLink(board), board.league_id && " · ", rulesInForce(board)];
    if (h("p", {}, about).textContent !== rules.textContent) draw(rules, about);
    document.title = `${title(board)} · tenpin`;
    draw(table, standings(board));
    render();
  }

  function render() {
    if (!board) return;
    const parcels = outbox.parcels(path);
    const ahead = predict(board, parcels.waiting);
    const side = team.sideIn(ahead);
    const { up, last_ball: last } = side ?? ahead;
    const current = gamesToShow(ahead, side);
    // Picking the game in play means following the play again.
    if (chosenGame === current.sheet) chosenGame = undefined;
    const shown = Math.min(chosenGame ?? current.sheet, ahead.game_count);
    const judged = chosenGame === undefined ? current.result : shown;
    entry.face({ board: ahead, up, last, ...parcels });
    drawGame(ahead, shown, up);

    const isBehind = parcels.waiting.length > 0;
    const isResultKnown = parcels.waiting.every(({ body }) =>
      ahead.bowlers.every(({ games }) => games[judged - 1].id !== body.expect?.game_id),
    );
    say(verdict, isResultKnown ? gameResult(board, judged) : "");
    say(unsent, isBehind && board.standings.length > 1 ? "These standings leave out the balls being sent." : "");

    const turn = JSON.stringify([up?.game_id, up?.frame, verdict.textContent, shown]);
    if (turn !== lastTurn && chosenGame === undefined)
      (verdict.textContent ? result : paper.querySelector(".up"))?.scrollIntoView({ block: "nearest" });
    lastTurn = turn;
  }

  /** @type {(ahead: Board, shown: number, up: Up | null) => void} */
  function drawGame(ahead, shown, up) {
    // A redraw between press and release loses a tap, and the outbox reports every retry.
    const drawn = JSON.stringify([ahead, shown, up]);
    if (drawn === lastDrawn) return;
    lastDrawn = drawn;
    const numbers = ahead.game_count > 1 ? ahead.bowlers[0].games.map((_, index) => index + 1) : [];
    draw(
      tabs,
      numbers.map((number) =>
        button(`Game ${number}`, () => choose(number), {
          "aria-pressed": String(number === shown),
          "data-focus": number,
        }),
      ),
    );
    draw(onward, up && up.game_number > shown && button("Next game", () => choose(up.game_number)));
    draw(
      paper,
      sheet(ahead, shown, [up], {
        onFrame: (game, frame) => correctFrame(path, game, frame),
        onBowler: (bowler) => bowlerMenu(path, bowler, shown),
      }),
    );
  }

  /** @param {Board} next */
  function keepAndShow(next) {
    keepBoard(path, next);
    show(next);
  }

  /** @type {(next: Board, isFirst: boolean) => Promise<void>} */
  async function onState(next, isFirst) {
    const before = board;
    if (!before || next.version >= before.version) return keepAndShow(next);
    if (!isFirst) return;
    // Either a ball's reply overtook the stream, or the server was restored from a backup.
    const state = await request("GET", path).catch(() => undefined);
    if (state && board === before) keepAndShow(asBoard(state));
  }

  function showLastSeen() {
    const seen = lastBoard(path);
    if (seen && !board) show(seen);
  }

  const isEmpty = () => !outbox.parcels(path).waiting.length && !outbox.parcels(path).held.length;
  let onEmpty = () => {};
  outbox.watch(path, signal, () => {
    const seen = lastBoard(path);
    if (board && seen && seen.version > board.version) show(seen);
    else render();
    if (isEmpty()) onEmpty();
  });

  const patience = setTimeout(showLastSeen, navigator.onLine ? PATIENCE_MS : 0);
  await follow(path, signal, onState);
  clearTimeout(patience);
  if (signal.aborted || isEmpty()) return;
  // The board is gone, but its unsent balls stay on show until the person drops them.
  showLastSeen();
  if (board)
    await new Promise((resolve) => {
      onEmpty = () => resolve(undefined);
    });
}

/**
 * Which game's sheet and which game's result to show. A finished game's result stays until the next has a score, and
 * so does its sheet, if it has balls to look at.
 * @type {(board: Board, side?: Standing) => {sheet: number, result: number}}
 */
function gamesToShow(board, side) {
  const { up } = side ?? board;
  const bowlers = board.bowlers.filter(({ number }) => side?.bowler_numbers.includes(number) ?? true);
  /** @param {number} number */
  const hasBalls = (number) => bowlers.some(({ games }) => games[number - 1].frames.length);
  /** @param {number} number */
  const isBegun = (number) => hasBalls(number) || bowlers.some(({ games }) => games[number - 1].total_only);
  let result = up?.game_number ?? board.game_count;
  while (result > 1 && !isBegun(result)) result--;
  return { result, sheet: up && !hasBalls(result) ? up.game_number : result };
}
