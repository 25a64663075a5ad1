// Shows the scoring view, where a user enters the balls of a game or match.

import { request } from "../api.js";
import { asBoard, showGameGone } from "../board.js";
import { cacheBoard, cachedBoard } from "../board-cache.js";
import { button, draw, h, setText } from "../dom.js";
import { describeRules, matchTitle } from "../format.js";
import { followBoard } from "../live.js";
import { bowlerMenu } from "../manage/bowler.js";
import { matchActions } from "../manage/match.js";
import * as outbox from "../outbox.js";
import { resolveBlocked } from "../parts/blocked-writes.js";
import { correctFrame } from "../parts/correction.js";
import { leagueLink } from "../parts/league-link.js";
import { pad } from "../parts/pad.js";
import { openShareDialog } from "../parts/share.js";
import { scoreSheet } from "../parts/sheet.js";
import { gameResult, standingsCards } from "../parts/standings.js";
import { teamChoice } from "../parts/team-choice.js";
import { ballWrite, undoWrite } from "../pending-writes.js";
import { isSamePlace, isUndo, predict } from "../predict.js";

/** How long to wait for the server before showing the cached board. */
const CACHE_FALLBACK_MS = 1500;

/** @typedef {import("../parts/pad.js").PadState} PadState */

/** @type {import("../routes.js").View} */
export default async function scoreView(main, signal, path) {
  /**
   * The board as the server has it, without the unsent balls.
   * @type {Board | undefined}
   */
  let board;
  /**
   * The game that the user picked, or undefined to follow the game in play.
   * @type {number | undefined}
   */
  let chosenGame;
  let lastDrawn = "";
  let lastTurn = "";

  const heading = h("h1");
  const rules = h("p", { class: "hint rules" });
  const tabs = h("div", { class: "tabs" });
  const sheetArea = h("div");
  const standingsArea = h("div");
  const unsent = h("p", { class: "hint unsent" });
  const resultText = h("p", { role: "status" });
  const nextGameArea = h("div");
  const result = h("div", { class: "result" }, resultText, nextGameArea);
  const team = teamChoice(path, () => chooseGame(undefined));
  const scoringPad = pad({ onBall, onUndo, onResolveBlocked }, signal);
  const links = [matchActions(path), button("Share", () => openShareDialog(path))];
  const games = h("div", { class: "row" }, tabs, team.element);
  const layout = [
    h("div", { class: "heading" }, h("div", {}, heading, rules), h("div", { class: "actions" }, links)),
    h(
      "div",
      { class: "scoring" },
      h("div", { class: "stack" }, games, result, sheetArea, standingsArea, unsent),
      scoringPad.element,
    ),
  ];

  /** @type {(state: PadState, ball: Ball) => void} */
  function onBall({ board, up }, ball) {
    chosenGame = undefined;
    if (up) outbox.update([ballWrite(path, board, up, ball)]);
  }

  /** @param {PadState} state */
  function onUndo({ board, last }) {
    if (!last) return;
    chosenGame = undefined;
    const ball = outbox
      .writesFor(path)
      .waiting.findLast((write) => !isUndo(write) && isSamePlace(write.body.expect, last));
    if (ball && !ball.wasTried) outbox.update([], [ball]);
    else outbox.update([{ ...undoWrite(path, board, last, team.sideIn(board)?.name), undoes: ball?.key }]);
  }

  function onResolveBlocked() {
    const opened = board;
    if (opened) resolveBlocked(path, () => board ?? opened);
  }

  /** @param {number | undefined} number */
  function chooseGame(number) {
    chosenGame = number;
    render();
  }

  /** @param {Board} next */
  function show(next) {
    if (signal.aborted) return;
    if (!board) draw(main, layout);
    board = next;
    heading.textContent = matchTitle(board);
    // This is redrawn only when it changes, because a redraw would take the focus off the link.
    const about = [leagueLink(board), board.league_id && " · ", describeRules(board)];
    if (h("p", {}, about).textContent !== rules.textContent) draw(rules, about);
    document.title = `${matchTitle(board)} · tenpin`;
    draw(standingsArea, standingsCards(board));
    render();
  }

  function render() {
    if (!board) return;
    const writes = outbox.writesFor(path);
    const predicted = predict(board, writes.waiting);
    const side = team.sideIn(predicted);
    const { up, last_ball: last } = side ?? predicted;
    const current = gamesToShow(predicted, side);
    // Picking the game in play goes back to following the play automatically.
    if (chosenGame === current.sheet) chosenGame = undefined;
    const shown = Math.min(chosenGame ?? current.sheet, predicted.game_count);
    const resultGame = chosenGame === undefined ? current.result : shown;
    scoringPad.show({ board: predicted, up, last, ...writes });
    drawGame(predicted, shown, up);

    const hasUnsentBalls = writes.waiting.length > 0;
    const isResultKnown = writes.waiting.every(({ body }) =>
      predicted.bowlers.every(({ games }) => games[resultGame - 1].id !== body.expect?.game_id),
    );
    setText(resultText, isResultKnown ? gameResult(board, resultGame) : "");
    setText(
      unsent,
      hasUnsentBalls && board.standings.length > 1 ? "These standings leave out the balls being sent." : "",
    );

    const turn = JSON.stringify([up?.game_id, up?.frame, resultText.textContent, shown]);
    if (turn !== lastTurn && chosenGame === undefined) {
      const target = resultText.textContent ? result : sheetArea.querySelector(".up");
      target?.scrollIntoView({ block: "nearest" });
    }
    lastTurn = turn;
  }

  /** @type {(predicted: Board, shown: number, up: Turn | null) => void} */
  function drawGame(predicted, shown, up) {
    // The outbox reports every retry, so unchanged data is skipped. A redraw between press and release loses a tap.
    const drawn = JSON.stringify([predicted, shown, up]);
    if (drawn === lastDrawn) return;
    lastDrawn = drawn;
    const numbers = predicted.game_count > 1 ? predicted.bowlers[0].games.map((_, index) => index + 1) : [];
    draw(
      tabs,
      numbers.map((number) =>
        button(`Game ${number}`, () => chooseGame(number), {
          "aria-pressed": String(number === shown),
          "data-key": number,
        }),
      ),
    );
    draw(nextGameArea, up && up.game_number > shown && button("Next game", () => chooseGame(up.game_number)));
    draw(
      sheetArea,
      scoreSheet(predicted, shown, [up], {
        onFrame: (game, frame) => correctFrame(path, game, frame),
        onBowler: (bowler) => bowlerMenu(path, bowler, shown),
      }),
    );
  }

  /** @param {Board} next */
  function cacheAndShow(next) {
    cacheBoard(path, next);
    show(next);
  }

  /** @type {(next: Board, isFirst: boolean) => Promise<void>} */
  async function onState(next, isFirst) {
    const before = board;
    if (!before || next.version >= before.version) return cacheAndShow(next);
    if (!isFirst) return;
    // An older version means that a ball's reply overtook the stream or that a backup was restored. A fresh read
    // settles it.
    const state = await request("GET", path).catch(() => undefined);
    if (state && board === before) cacheAndShow(asBoard(state));
  }

  function showCached() {
    const cached = cachedBoard(path);
    if (cached && !board) show(cached);
  }

  const isOutboxEmpty = () => !outbox.writesFor(path).waiting.length && !outbox.writesFor(path).blocked.length;
  let onOutboxEmpty = () => {};
  outbox.watch(path, signal, () => {
    const cached = cachedBoard(path);
    if (board && cached && cached.version > board.version) show(cached);
    else render();
    if (isOutboxEmpty()) onOutboxEmpty();
  });

  const fallbackTimer = setTimeout(showCached, navigator.onLine ? CACHE_FALLBACK_MS : 0);
  await followBoard(path, signal, onState);
  clearTimeout(fallbackTimer);
  if (signal.aborted) return;
  if (isOutboxEmpty()) return showGameGone(main);
  // The board has been deleted, but its unsent balls stay visible until the user drops them.
  showCached();
  if (board)
    await new Promise((resolve) => {
      onOutboxEmpty = () => resolve(undefined);
    });
  if (!signal.aborted) showGameGone(main);
}

/**
 * Chooses the game whose sheet is shown and the game whose result is shown. A finished game's result stays until the
 * next game has a score. Its sheet stays too, if it was scored ball by ball.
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
