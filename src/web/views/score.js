// Shows the scoring view, where a user enters the balls of a game or match.

import { request } from "../api.js";
import { lastNeededGame } from "../best-of.js";
import { asBoard, cacheBoard, cachedBoard, showGameGone } from "../board.js";
import { retryDelay } from "../connection.js";
import { button, h, mount, redraw } from "../dom.js";
import { describeRules, matchTitle, ownerLink } from "../format.js";
import { t } from "../i18n.js";
import { isShared, linesOf, linesOfSide, ownerPath } from "../lineup.js";
import { followBoard } from "../live.js";
import { LoadError, loadLater } from "../loading.js";
import * as outbox from "../outbox.js";
import { errorMessage } from "../parts/forms.js";
import { pad, placeKey } from "../parts/pad.js";
import { seriesTotals, waysOn } from "../parts/series.js";
import { scoreSheet } from "../parts/sheet.js";
import { gameResult, standingsCards } from "../parts/standings.js";
import { teamChoice } from "../parts/team-choice.js";
import { ballWrite, gameAt, gameIdOf, isSamePlace, isUndo, nextBallOf, predict, undoWrite } from "../predict.js";
import { loadItem, loadJson, saveItem } from "../storage.js";

/** How long to wait for the server before showing the cached board. */
const CACHE_FALLBACK_MS = 1500;
/** For this long, the ball that finished a game can be taken back without a question. */
const JUST_BOWLED_MS = 5 * 60_000;
/** More tabs than this fit across a phone only as bare numbers. */
const MAX_NAMED_TABS = 3;

/** @type {() => Promise<typeof import("../parts/correction.js")>} */
const loadCorrection = loadLater("parts/correction.js");
/** @type {() => Promise<typeof import("../parts/result-change.js")>} */
const loadResultChange = loadLater("parts/result-change.js");
/** @type {() => Promise<typeof import("../parts/blocked-writes.js")>} */
const loadBlockedWrites = loadLater("parts/blocked-writes.js");
/** @type {() => Promise<typeof import("../parts/local-match-dialogs.js")>} */
const loadLocalMatchDialogs = loadLater("parts/local-match-dialogs.js");
/** @type {() => Promise<typeof import("../manage/match.js")>} */
const loadMatchMenu = loadLater("manage/match.js");
/** @type {() => Promise<typeof import("../manage/bowler.js")>} */
const loadBowlerMenu = loadLater("manage/bowler.js");
/** @type {() => Promise<typeof import("../parts/share.js")>} */
const loadShare = loadLater("parts/share.js");
/** @type {() => Promise<typeof import("../parts/lane-status.js")>} */
const loadLaneStatus = loadLater("parts/lane-status.js");
/** @type {() => Promise<typeof import("../parts/lineups.js")>} */
const loadLineups = loadLater("parts/lineups.js");
/** @type {() => Promise<typeof import("../manage/side.js")>} */
const loadSideMenus = loadLater("manage/side.js");
/** @type {() => Promise<typeof import("../league/late-match.js")>} */
const loadLateMatch = loadLater("league/late-match.js");

/** @typedef {import("../parts/pad.js").PadState} PadState */

/** @type {import("../routes.js").View} */
export default async function scoreView(main, signal, openedPath) {
  /** A match that was started offline has a local path until the server has created it. */
  let path = openedPath;
  /**
   * The board as the server has it, without the unsent balls.
   * @type {Board | undefined}
   */
  let board;
  /**
   * The board on screen, which includes them.
   * @type {Board}
   */
  let predicted;
  /**
   * The game that the user picked, or undefined to follow the game in play.
   * @type {number | undefined}
   */
  let chosenGame;
  /** The newest ball that was bowled while this view was open. */
  let justBowled = { place: "", time: 0 };
  let scrolledTo = "";
  let isGone = false;
  const { lanePath, isFromDesk } = laneOf(path);
  /** @type {import("../parts/lane-status.js").LaneStatus | undefined} */
  let laneStatus;
  /** @type {typeof import("../parts/lineups.js") | undefined} */
  let lineups;
  let lateWarning = "";
  /** The desk may go past a visit's limits. */
  const limits = () => (isFromDesk || loadItem("key") ? undefined : laneStatus);

  const heading = h("div", { class: "heading" });
  const scores = h("div", { class: "stack" });
  const team = teamChoice(
    () => path,
    () => chooseGame(undefined),
  );
  const latest = () => ({ path, board: predicted });
  const onResolveBlocked = () => openDialog(loadBlockedWrites, (script) => script.resolveBlocked(latest));
  const scoringPad = pad({ onBall, onUndo, onResolveBlocked }, signal);

  /**
   * Loads a dialog's script and then opens it. A second tap while it loads opens no second dialog.
   * @template Script
   * @param {() => Promise<Script>} load
   * @param {(script: Script) => unknown} open
   */
  async function openDialog(load, open) {
    try {
      // Keys that are typed meanwhile are meant for the dialog, and must not be recorded as balls.
      main.setAttribute("aria-busy", "true");
      const script = await load().finally(() => main.removeAttribute("aria-busy"));
      if (!signal.aborted && !document.querySelector("dialog[open]")) await open(script);
    } catch (error) {
      scoringPad.showHint(errorMessage(error));
    }
  }

  /**
   * Like `openDialog`, for one that only makes sense once the server has the match.
   * @type {<Script>(title: string, load: () => Promise<Script>, open: (script: Script) => unknown) => Promise<void>}
   */
  const openServerDialog = (title, load, open) =>
    outbox.isLocal(path)
      ? openDialog(loadLocalMatchDialogs, (script) => script.explainNeedsServer(title))
      : openDialog(load, open);

  /** @type {(state: PadState, ball: Ball) => void} */
  function onBall({ board, up }, ball) {
    chosenGame = undefined;
    if (up) outbox.update([ballWrite(path, board, up, ball)]);
  }

  /** @param {PadState} state */
  function onUndo({ board, last }) {
    if (!last) return;
    const undo = undoWrite(path, board, last, team.sideIn(board)?.name);
    const isJustBowled = placeKey(last) === justBowled.place && Date.now() - justBowled.time < JUST_BOWLED_MS;
    function takeBack() {
      chosenGame = undefined;
      queueUndo(undo);
    }
    if (isJustBowled || gameAt(board, last).next) takeBack();
    else openDialog(loadResultChange, async (script) => (await script.mayChange(board, undo)) && takeBack());
  }

  /** @param {number | undefined} number */
  function chooseGame(number) {
    chosenGame = number;
    render();
  }

  /** @param {Board} next */
  function show(next) {
    if (signal.aborted) return;
    if (!board) {
      mount(main, heading, h("div", { class: "scoring" }, scores, scoringPad.element));
      document.documentElement.classList.add("scoring-page");
      if (lanePath) whenLoaded(loadLaneStatus, (script) => followLane(script, lanePath));
      if (isShared(next)) whenLoaded(loadLineups, showLineups);
    }
    // This is checked again when the match is reopened, and when a postponement changes its start time.
    const wasChecked = board?.up && board.started_at === next.started_at;
    if (next.league_id && next.up && !wasChecked) whenLoaded(loadLateMatch, warnIfLate);
    board = next;
    document.title = `${matchTitle(board)} · tenpin`;
    render();
  }

  /**
   * Loads a part of the view once the sheet is on screen, so that it does not hold up the first ball.
   * @type {<Script>(load: () => Promise<Script>, use: (script: Script) => unknown) => Promise<unknown>}
   */
  async function whenLoaded(load, use) {
    while (!signal.aborted) {
      try {
        return use(await load());
      } catch (error) {
        if (!(error instanceof LoadError)) throw error;
        await retryDelay();
      }
    }
  }

  /** @type {(script: typeof import("../parts/lane-status.js"), lanePath: string) => Promise<void>} */
  const followLane = (script, lanePath) =>
    script.followLaneStatus(lanePath, path, signal, (status) => {
      laneStatus = status;
      render();
    });

  /** @param {typeof lineups} script */
  function showLineups(script) {
    lineups = script;
    if (!signal.aborted) render();
  }

  /** @param {typeof import("../league/late-match.js")} script */
  async function warnIfLate(script) {
    if (board) lateWarning = await script.lateMatchWarning(board, signal);
    if (!signal.aborted) render();
  }

  function render() {
    if (!board) return;
    const writes = outbox.writesFor(path);
    const dueBalls = predicted ? linesOf(predicted).map((line) => placeKey(nextBallOf(predicted, line))) : [];
    predicted = predict(board, writes.waiting);
    const side = team.sideIn(predicted);
    const { up, last_ball: last } = side ?? predicted;
    if (last && dueBalls.includes(placeKey(last))) justBowled = { place: placeKey(last), time: Date.now() };

    const current = gamesToShow(predicted, side);
    // Picking the game in play goes back to following the play automatically.
    if (chosenGame === current.sheet) chosenGame = undefined;
    const shown = Math.min(chosenGame ?? current.sheet, predicted.game_count);
    const resultGame = chosenGame === undefined ? current.result : shown;
    const resultGameIds = linesOf(predicted).map(({ games }) => games[resultGame - 1].id);
    const isResultKnown = writes.waiting.every((write) => !resultGameIds.includes(gameIdOf(write) ?? ""));
    // The page can tell who is winning a best of. In any other match that depends on points, which it leaves to the server.
    const isPredicted = Boolean(board.best_of);
    const scored = isPredicted ? predicted : board;
    const result = isPredicted || isResultKnown ? gameResult(scored, resultGame) : "";
    const standings = (isPredicted || !writes.creation) && standingsCards(scored);

    scoringPad.show({ board: predicted, up, last, whyNoUndo: limits()?.whyNoUndo, ...writes });
    redraw(heading, headingContent(board));
    redraw(
      scores,
      writes.creation && localMatchNotice(writes.creation),
      up && lateWarning ? h("p", { class: "late-match", role: "status", "data-key": "late" }, lateWarning) : null,
      gameChoices(shown),
      resultLine(result, up && up.game_number > shown ? up.game_number : undefined),
      waysOn({
        path,
        board: predicted,
        hasUnsentWrites: writes.waiting.length > 0,
        lanePath,
        isFromDesk,
        whyNoMoreGames: limits()?.whyNoMoreGames,
        openDialog,
        render,
      }),
      h("div", { "data-key": "sheet" }, sheet(shown, up)),
      seriesTotals(predicted, Boolean(standings)),
      standings,
      standings &&
        !isPredicted &&
        writes.waiting.length > 0 &&
        h("p", { class: "hint unsent" }, t("score.standings_unsent")),
      lineups?.lineupCards(predicted, {
        onSubstitute: (side) => openDialog(loadSideMenus, (script) => script.substitute(latest, side)),
        onOrder: (side) => openDialog(loadSideMenus, (script) => script.reorder(latest, side)),
        onBowler: (bowler) => openServerDialog(bowler.name, loadSideMenus, (script) => script.memberMenu(path, bowler)),
      }),
    );

    // The page scrolls only when the turn passes, so that it does not fight a user who is looking at another line.
    const turn = String([up?.bowler_number, up?.game_number, up?.frame, result, shown]);
    if (turn !== scrolledTo && chosenGame === undefined) {
      scores.querySelector(result ? ".result" : ".line.up")?.scrollIntoView({ block: "nearest" });
    }
    scrolledTo = turn;
  }

  /** @param {Board} board */
  function headingContent(board) {
    const change = () => openServerDialog(t("score.change_match"), loadMatchMenu, (script) => script.matchMenu(path));
    const share = () =>
      openServerDialog(t("score.share"), loadShare, (script) => script.openShareDialog(path, lanePath));
    const about = [ownerLink(board), ownerPath(board) && " · ", describeRules(board)];
    return [
      (lanePath || isFromDesk) && laneLine(),
      h("div", { "data-key": "title" }, h("h1", {}, matchTitle(board)), h("p", { class: "hint rules" }, about)),
      h(
        "div",
        { class: "actions" },
        path.startsWith("/matches") && button(t("score.change_match"), change),
        button(t("score.share"), share),
      ),
    ];
  }

  const laneLine = () =>
    h(
      "p",
      { class: "lane-line" },
      laneStatus && [h("strong", {}, laneStatus.title), h("span", {}, laneStatus.left.join(" · "))],
      isFromDesk && h("a", { href: "#/desk" }, t("score.back_to_desk")),
    );

  /** @param {PendingWrite} creation */
  function localMatchNotice({ refusal }) {
    const sendAgain = () => openDialog(loadLocalMatchDialogs, (script) => script.sendAgain(path));
    return h(
      "div",
      { class: "local-match", "data-key": "local" },
      h("p", { role: "status" }, refusal ? t("local.refused", { refusal }) : t("local.notice")),
      refusal && button(t("local.resolve"), sendAgain, { class: "primary" }),
    );
  }

  /** @param {number} shown */
  function gameChoices(shown) {
    const numbers =
      predicted.game_count > 1 ? Array.from({ length: gamesToOffer(predicted) }, (_, index) => index + 1) : [];
    const tabs = numbers.map((number) => {
      const name = t("term.game_number", { number });
      const isShort = numbers.length > MAX_NAMED_TABS && number !== shown;
      const attributes = { "aria-label": isShort && name, "aria-pressed": String(number === shown) };
      return button(isShort ? number : name, () => chooseGame(number), attributes);
    });
    const teams = team.describe(predicted);
    const content = [h("div", { class: "tabs" }, tabs), teams];
    return (tabs.length > 0 || teams) && h("div", { class: "row", "data-key": "games" }, content);
  }

  /** @type {(result: string, nextGame?: number) => HTMLElement} */
  const resultLine = (result, nextGame) =>
    h(
      "div",
      { class: result ? "result" : "no-result", "data-key": "result" },
      h("p", { role: "status" }, result || null),
      Boolean(result && nextGame) && button(t("score.next_game"), () => chooseGame(nextGame)),
    );

  /** @type {(shown: number, up: Turn | null) => Child} */
  const sheet = (shown, up) =>
    scoreSheet(predicted, shown, [up], {
      onFrame: (game, frame) => openDialog(loadCorrection, (script) => script.correctFrame(latest, game, frame.number)),
      onBowler: (line) =>
        isShared(predicted)
          ? openDialog(loadSideMenus, (script) => script.sideMenu(latest, line, shown))
          : openServerDialog(line.name, loadBowlerMenu, (script) => script.bowlerMenu(path, line, shown)),
    });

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

  async function followServer() {
    const fallbackTimer = setTimeout(showCached, navigator.onLine ? CACHE_FALLBACK_MS : 0);
    await followBoard(path, signal, onState);
    clearTimeout(fallbackTimer);
    if (signal.aborted) return;
    isGone = true;
    showCached();
    onOutboxChange();
  }

  /** Moves to the real address in place, so that an open dialog or a tap under way is not lost. */
  function moveToRealMatch() {
    path = outbox.realPath(path);
    history.replaceState(null, "", `#${path}`);
    outbox.watch(path, signal, onOutboxChange);
    followServer();
  }

  function onOutboxChange() {
    if (outbox.realPath(path) !== path) moveToRealMatch();
    const { creation, waiting, blocked } = outbox.writesFor(path);
    const cached = cachedBoard(path);
    // The unsent balls of a deleted board stay visible until the user drops them.
    const isNothingLeft = outbox.isLocal(path) ? !creation : isGone && !(board && waiting.length + blocked.length);
    if (isNothingLeft) {
      leave();
      showGameGone(main);
    } else if (outbox.isLocal(path) && creation?.localBoard) show(creation.localBoard);
    else if (board && cached && cached.version > board.version) show(cached);
    else render();
  }

  const leave = () => document.documentElement.classList.remove("scoring-page");
  signal.addEventListener("abort", leave);
  outbox.watch(path, signal, onOutboxChange);
  if (outbox.isLocal(path)) onOutboxChange();
  else await followServer();
}

/**
 * A match does not say which lane it is on. The desk's link and the monitor's code do, and a guest's phone remembers it.
 * @type {(path: string) => {lanePath?: string, isFromDesk: boolean}}
 */
function laneOf(path) {
  const parameters = new URLSearchParams(location.hash.split("?")[1]);
  const isFromDesk = parameters.get("from") === "desk";
  const id = parameters.get("lane")?.match(/^[\da-f-]{36}$/)?.[0];
  if (!id) {
    const known = loadJson("lane-match");
    return { lanePath: known?.match === path ? known.lane : undefined, isFromDesk };
  }
  if (!isFromDesk) saveItem("lane-match", JSON.stringify({ lane: `/lanes/${id}`, match: path }));
  return { lanePath: `/lanes/${id}`, isFromDesk };
}

/**
 * Queues an undo, or just forgets the ball if the server cannot have seen it yet.
 * @param {NewWrite} undo
 */
function queueUndo(undo) {
  const ownGame = outbox.writesFor(undo.board).waiting.filter((write) => gameIdOf(write) === gameIdOf(undo));
  // A correction counts on the balls before it, so those must still be sent.
  const sinceCorrection = ownGame.slice(ownGame.map((write) => Boolean(write.replaces)).lastIndexOf(true) + 1);
  const ball = sinceCorrection
    .reverse()
    .find((write) => !isUndo(write) && isSamePlace(write.body.expect, undo.body.expect));
  if (ball && !ball.wasTried) outbox.update([], [ball]);
  else outbox.update([{ ...undo, undoes: ball?.key }]);
}

/**
 * Returns how many games get a tab. A best of may never need its later games, so they get one when they are reached.
 * @param {Board} board
 */
function gamesToOffer(board) {
  if (!board.best_of) return board.game_count;
  const reached = board.standings.map(({ up }) => up?.game_number ?? 1);
  const begun = linesOf(board).map(({ games }) => games.map((game) => game.total_only || game.frames.length > 0));
  return Math.max(...reached, ...begun.map((games) => games.lastIndexOf(true) + 1));
}

/**
 * Chooses the game whose sheet is shown and the game whose result is shown. A finished game's result stays until the
 * next game has a score. Its sheet stays too, if it was scored ball by ball.
 * @type {(board: Board, side?: Standing) => {sheet: number, result: number}}
 */
function gamesToShow(board, side) {
  const { up } = side ?? board;
  const bowlers = side ? linesOfSide(board, side) : linesOf(board);
  /** @param {number} number */
  const hasBalls = (number) => bowlers.some(({ games }) => games[number - 1].frames.length);
  /** @param {number} number */
  const isBegun = (number) => hasBalls(number) || bowlers.some(({ games }) => games[number - 1].total_only);
  let result = up?.game_number ?? lastNeededGame(board);
  while (result > 1 && !isBegun(result)) result--;
  return { result, sheet: up && !hasBalls(result) ? up.game_number : result };
}
