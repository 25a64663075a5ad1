// Draws the classic ten-frame score sheet. It displays the marks and frame totals on the board that it is given.

import { button, h } from "../dom.js";
import { formatList, pluralize } from "../format.js";
import { averageOf, bowlerInSeat, inBowlingOrder, replacedBowler } from "../lineup.js";

const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** @type {Record<string, string>} */
export const MARK_NAMES = { X: "strike", "/": "spare", G: "gutter", "-": "miss", F: "foul" };

/** @param {string} name */
export const bowlerLink = (name) => `#/bowler?name=${encodeURIComponent(name)}`;

/** @typedef {{onFrame: (game: Game, frame: Frame) => unknown, onBowler: (bowler: Bowler) => unknown}} SheetHandlers */

/**
 * @param {Board} board
 * @param {number} gameNumber
 * @param {(Turn | null)[]} turns The turns to highlight.
 * @param {SheetHandlers} [handlers] Makes each frame and each name a button.
 */
export function scoreSheet(board, gameNumber, turns, handlers) {
  const lines = inBowlingOrder(board).map((bowler) => bowlerLine(board, bowler, gameNumber, { turns, handlers }));
  return h("div", { class: "sheet" }, frameNumbers(), lines);
}

export function frameNumbers() {
  const numbers = FRAMES.map((number) => h("span", {}, number));
  return h("div", { class: "line numbers", "aria-hidden": "true" }, h("div", { class: "frames" }, numbers));
}

/**
 * Draws one bowler's game as a line of the sheet.
 * @param {Board} board
 * @param {Bowler} bowler
 * @param {number} gameNumber
 * @param {{turns: (Turn | null)[], handlers?: SheetHandlers, isUnderTeamName?: boolean}} options
 */
export function bowlerLine(board, bowler, gameNumber, { turns, handlers, isUnderTeamName }) {
  const game = bowler.games[gameNumber - 1];
  const up = turns.find((turnText) => turnText?.game_id === game.id);
  const replaced = game.status !== "skipped" && replacedBowler(board, bowler, gameNumber);
  const notes = [
    bowler.away && game.next && "away",
    game.status === "abandoned" && "stopped",
    replaced && `for ${replaced.name}`,
    !isUnderTeamName && bowler.team,
    handlers && board.league_id && !bowler.vacant && averageOf(bowler) !== null && `avg ${averageOf(bowler)}`,
  ].filter(Boolean);
  const reason = whyNoFrames(board, bowler, gameNumber);
  return h(
    "div",
    {
      class: `line ${game.status} ${up ? "up" : ""}`,
      role: "group",
      "data-game": game.id,
      "aria-label": bowler.name + (up ? ", up now" : ""),
    },
    h(
      "div",
      { class: "bowler-name" },
      handlers
        ? button(bowler.name, () => handlers.onBowler(bowler), { "data-key": game.id })
        : h("strong", {}, bowler.name),
      notes.length > 0 && h("small", {}, notes.join(" · ")),
    ),
    reason
      ? h("p", { class: "no-frames" }, h("span", {}, reason))
      : h(
          "div",
          { class: "frames" },
          FRAMES.map((number) => frameBox(game, number, up, handlers?.onFrame)),
        ),
    h("div", { class: "game-total" }, game.status !== "skipped" && gameTotal(board, bowler, gameNumber)),
  );
}

/** @type {(board: Board, bowler: Bowler, gameNumber: number) => string} */
function whyNoFrames(board, bowler, gameNumber) {
  const game = bowler.games[gameNumber - 1];
  if (game.total_only) return "Only the total was recorded";
  if (game.status === "absent") {
    if (bowler.vacant) return "Empty seat: a fixed score";
    if (averageOf(bowler) !== null || typedBlind(bowler, gameNumber) !== null) return "Absent: a blind score";
    return board.league_id
      ? "Absent, with no average: scored as a vacancy"
      : "Absent, with no average for a blind score";
  }
  if (game.status !== "skipped") return "";
  const substitute = bowlerInSeat(board, bowler, gameNumber);
  if (substitute) return `${substitute.name} bowls this game`;
  return bowler.withdrawn ? "Has left" : "Not in this game";
}

/**
 * Draws the game's total with handicap, and under it either the scratch score plus handicap or the game's status.
 * @type {(board: Board, bowler: Bowler, gameNumber: number) => Child}
 */
function gameTotal(board, bowler, gameNumber) {
  const game = bowler.games[gameNumber - 1];
  const handicap = bowler.effective_handicap;
  // The server gives no total for a game that the match has not reached, so the page then works it out.
  const serverTotal = game.status === "absent" || game.status === "abandoned" ? bowler.totals[gameNumber - 1] : null;
  const total =
    serverTotal ?? (game.status === "absent" ? blindScore(board, bowler, gameNumber) : game.score) + handicap;
  const state = game.next ? `max ${game.max_score}` : game.status === "complete" && "final";
  return [h("strong", {}, total), h("small", {}, handicap > 0 ? `${total - handicap} + ${handicap}` : state)];
}

/**
 * Returns the blind that was typed in, if any. A board cached by an earlier release has no `blinds` field.
 * @type {(bowler: Bowler, gameNumber: number) => number | null}
 */
const typedBlind = (bowler, gameNumber) => bowler.blinds?.[gameNumber - 1] ?? null;

/** @type {(board: Board, bowler: Bowler, gameNumber: number) => number} */
function blindScore(board, bowler, gameNumber) {
  const average = averageOf(bowler);
  const isVacancy = bowler.vacant || (board.league_id && average === null);
  const defaultScore = isVacancy ? board.vacancy_score : Math.max(0, Math.floor(average ?? 0) - board.blind_deduction);
  return typedBlind(bowler, gameNumber) ?? defaultScore;
}

/** @type {(game: Game, number: number, up: Turn | null | undefined, onFrame?: SheetHandlers["onFrame"]) => HTMLElement} */
function frameBox(game, number, up, onFrame) {
  const frame = game.frames.at(number - 1);
  const boxes = rollsInBoxes(frame, number);
  const waiting = Array.from({ length: frame?.bonus_pending ?? 0 }, () => h("i", { class: "bonus-pending" }));
  const content = [
    h(
      "span",
      { class: "boxes" },
      boxes.map((roll) => h("span", { class: "box" }, roll && markElement(roll))),
    ),
    h("span", { class: "total" }, frame?.total ?? waiting),
  ];
  const classes = `frame ${up?.frame === number ? "current" : ""}`;
  if (!frame) return h("div", { class: classes, "aria-hidden": "true" }, content);
  const attributes = { class: classes, "aria-label": frameLabel(frame) };
  if (!onFrame) return h("div", { ...attributes, role: "img" }, content);
  return button(content, () => onFrame(game, frame), {
    ...attributes,
    "data-key": `${game.id}/${number}`,
    title: "Correct this frame",
  });
}

/**
 * Returns the roll for each of a frame's small boxes. Before the tenth frame, a strike is written in the second box.
 * @type {(frame: Frame | undefined, number: number) => (Roll | undefined)[]}
 */
function rollsInBoxes(frame, number) {
  const rolls = frame?.rolls ?? [];
  if (number === FRAMES.length) return [rolls[0], rolls[1], rolls[2]];
  return frame?.kind === "strike" ? [undefined, rolls[0]] : [rolls[0], rolls[1]];
}

/** @param {Roll} roll */
function markElement(roll) {
  const classes = [roll.split ? "split" : MARK_NAMES[roll.mark], roll.pending && "pending"].filter(Boolean);
  return h("b", { class: classes.join(" ") }, roll.mark === "-" ? "–" : roll.mark);
}

/** @param {Frame} frame */
function frameLabel(frame) {
  const balls = frame.rolls.map((roll) => (MARK_NAMES[roll.mark] ?? roll.mark) + (roll.split ? " split" : ""));
  if (frame.bonus_pending) balls.push(`waiting for ${pluralize(frame.bonus_pending, "ball")}`);
  if (frame.total !== null) balls.push(`total ${frame.total}`);
  if (frame.rolls.some((roll) => roll.pending)) balls.push("not sent yet");
  return `Frame ${frame.number}: ${balls.join(", ")}`;
}

/** @type {(board: Board, up: Turn | null) => string} */
export function turnText(board, up) {
  if (up) return `${board.bowlers[up.bowler_number - 1].name} is up: frame\u00a0${up.frame},\u00a0ball\u00a0${up.ball}`;
  const winners = board.standings.filter((side) => side.winner).map((side) => side.name);
  if (board.up || board.standings.length < 2 || !winners.length) return "Finished";
  return winners.length === 1 ? `Winner: ${winners[0]}` : `A tie: ${formatList(winners)}`;
}
