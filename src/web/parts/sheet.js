// Draws the classic score sheet. It displays the marks and frame totals on the board that it is given.

import { frameCountOf } from "../board.js";
import { button, h, PIN_ROWS, svg } from "../dom.js";
import { bowlerName, formatList, sideName, teamName } from "../format.js";
import { t } from "../i18n.js";
import {
  averageOf,
  bowlerInSeat,
  bowlersOfSide,
  byTurn,
  isContest,
  linesInOrder,
  ownerPath,
  replacedBowler,
  sharedSide,
} from "../lineup.js";
import { RULES } from "../rules-table.js";
import { throwsOf } from "../team-games.js";

/**
 * These name a mark's CSS class and its message. They are not for display.
 * @type {Record<string, "strike" | "spare" | "gutter" | "miss" | "foul">}
 */
const MARK_NAMES = { X: "strike", "/": "spare", G: "gutter", "-": "miss", F: "foul" };

/** A free strike has no roll, so this is drawn in its place. */
const FREE_STRIKE = { pins: 10, mark: "X" };

/**
 * Returns the word that a screen reader says for a mark.
 * @param {string} mark
 */
const markName = (mark) => (MARK_NAMES[mark] ? t(`sheet.mark.${MARK_NAMES[mark]}`) : mark);

/** @typedef {{onFrame: (game: Game, frame: Frame) => unknown, onBowler: (bowler: Bowler) => unknown}} SheetHandlers */

/**
 * @typedef {object} LineOptions
 * @property {(Turn | null)[]} turns The turns to highlight.
 * @property {SheetHandlers} [handlers] Makes each frame and each name a button.
 * @property {boolean} [isUnderTeamName]
 * @property {boolean} [showsLeaves]
 */

/** @type {(board: Board, gameNumber: number, turns: (Turn | null)[], handlers?: SheetHandlers) => HTMLElement} */
export function scoreSheet(board, gameNumber, turns, handlers) {
  const options = { turns, handlers, showsLeaves: true };
  const lines = linesInOrder(board).map((bowler) => bowlerLine(board, bowler, gameNumber, options));
  return h("div", { class: "sheet" }, frameNumbers(board), lines);
}

/**
 * Lists how many small boxes each frame has. The last has a third one if the rules let a strike earn more balls there.
 * @param {GameType} type
 */
export function boxCounts(type) {
  const { last_frame } = RULES[type.rules];
  const lastCount = last_frame[0].balls.at(-1)?.next === null ? 2 : 3;
  return [...Array(frameCountOf(type) - 1).fill(2), lastCount];
}

/** @param {Board} board */
export function frameNumbers(board) {
  const numbers = boxCounts(board).map((count, index) => h("span", { class: count > 2 && "wide" }, index + 1));
  return h("div", { class: "line numbers", "aria-hidden": "true" }, h("div", { class: "frames" }, numbers));
}

/**
 * Draws one game of a bowler, or of a Baker or Scotch side, as a line of the sheet.
 * @type {(board: Board, bowler: Line, gameNumber: number, options: LineOptions) => HTMLElement}
 */
export function bowlerLine(board, bowler, gameNumber, options) {
  const { turns, handlers, isUnderTeamName } = options;
  const game = bowler.games[gameNumber - 1];
  const name = bowlerName(bowler);
  // A tournament gives no handicap from the day's own games, so an average made of them would mislead.
  const average = board.tournament_id ? bowler.average : averageOf(bowler);
  const up = turns.find((turn) => turn?.game_id === game.id);
  const replaced = game.status !== "skipped" && replacedBowler(board, bowler, gameNumber);
  const hasBumpers = game.next ? bowler.bumpers : game.bumpers && game.status === "complete";
  const side = sharedSide(board, bowler.number);
  const thrower = side?.up?.game_id === game.id && board.bowlers[side.up.bowler_number - 1];
  const notes = [
    thrower && t("sheet.throws_next", { name: thrower.name }),
    hasBumpers && t("sheet.bumpers"),
    handlers && bowler.guest && !bowler.vacant && t("sheet.guest"),
    bowler.away && game.next && t("sheet.away"),
    game.status === "abandoned" && t("sheet.stopped"),
    replaced && t("sheet.substitute_for", { name: bowlerName(replaced) }),
    !isUnderTeamName && !side && bowler.team && bowler.team !== bowler.name && teamName(board, bowler.team),
    handlers && ownerPath(board) && !bowler.vacant && average !== null && t("sheet.average", { average }),
  ].filter(Boolean);
  const reason = whyNoFrames(board, bowler, gameNumber);
  return h(
    "div",
    {
      class: `line ${game.status} ${up ? "up" : ""} ${hasBumpers ? "bumpers" : ""} ${side ? "shared-game" : ""}`,
      role: "group",
      "data-key": game.id,
      "data-game": game.id,
      "aria-label": up ? t("sheet.up_now", { name }) : name,
    },
    h(
      "div",
      { class: "bowler-name" },
      handlers ? button(name, () => handlers.onBowler(bowler)) : h("strong", {}, name),
      notes.length > 0 && h("small", {}, notes.join(" · ")),
    ),
    reason
      ? h("p", { class: "no-frames" }, h("span", {}, reason))
      : frameRow(game, up, options, side && throwersByFrame(board, side, game)),
    h("div", { class: "game-total" }, game.status !== "skipped" && gameTotal(bowler, gameNumber)),
  );
}

/** @type {(board: Board, bowler: Bowler, gameNumber: number) => string} */
export function whyNoFrames(board, bowler, gameNumber) {
  const game = bowler.games[gameNumber - 1];
  if (game.total_only) return t("sheet.total_only");
  if (game.status === "absent") {
    if (bowler.vacant) return t("sheet.vacancy");
    if (averageOf(bowler) !== null || typedBlind(bowler, gameNumber) !== null) return t("sheet.blind");
    return t(board.league_id ? "sheet.blind_as_vacancy" : "sheet.blind_without_average");
  }
  if (game.status !== "skipped") return "";
  const substitute = bowlerInSeat(board, bowler, gameNumber);
  if (substitute) return t("sheet.bowled_by", { name: bowlerName(substitute) });
  return t(bowler.withdrawn ? "sheet.has_left" : "sheet.not_in_game");
}

/**
 * Returns the blind that was typed in, if any. A board cached by an earlier release has no `blinds` field.
 * @type {(bowler: Bowler, gameNumber: number) => number | null}
 */
const typedBlind = (bowler, gameNumber) => bowler.blinds?.[gameNumber - 1] ?? null;

/**
 * Draws the game's total with handicap, and under it either the scratch score plus handicap or the game's status.
 * @type {(bowler: Bowler, gameNumber: number) => Child}
 */
function gameTotal(bowler, gameNumber) {
  const game = bowler.games[gameNumber - 1];
  const handicap = bowler.effective_handicap;
  const isAbsent = game.status === "absent";
  const serverTotal = isAbsent || game.status === "abandoned" ? bowler.totals[gameNumber - 1] : null;
  const ownScore = isAbsent ? typedBlind(bowler, gameNumber) : game.score;
  const scratch = serverTotal === null ? ownScore : serverTotal - handicap;
  // The server works out a blind only once the match has reached its game.
  if (scratch === null) return h("strong", {}, "–");
  const state = game.next ? t("sheet.max", { score: game.max_score }) : game.status === "complete" && t("sheet.final");
  return [h("strong", {}, scratch + handicap), h("small", {}, handicap > 0 ? `${scratch} + ${handicap}` : state)];
}

/** @typedef {{names: string[], label: string}} Throwers Those who bowl one frame, and what fits under it to say so. */

/**
 * Lists who bowled each frame of a Baker or Scotch game, and who is to bowl it as far as that is known.
 * @type {(board: Board, side: Standing, game: Game) => Throwers[]}
 */
function throwersByFrame(board, side, game) {
  const throws = throwsOf(game);
  const everyone = bowlersOfSide(board, side).map(({ name }) => name);
  /** @param {string} name */
  function shortest(name) {
    const starts = [...name].map((_, index, letters) => letters.slice(0, index + 1).join(""));
    return starts.find((start) => everyone.every((other) => other === name || !other.startsWith(start))) ?? name;
  }
  return boxCounts(game).map((_, index) => {
    const frame = index + 1;
    const bowlers = throws.filter((each) => each.frame === frame).map(({ thrower }) => board.bowlers[thrower - 1]);
    // In Scotch doubles, who starts a later frame depends on the strikes before it.
    const isKnown = game.next && (board.format === "baker" ? frame >= game.next.frame : frame === game.next.frame);
    if (isKnown && !RULES[game.rules].free_frames.includes(frame))
      bowlers.push(byTurn(board, side, frame, throws.length));
    const names = bowlers.filter((bowler, ball) => bowler !== bowlers[ball - 1]).map(({ name }) => name);
    return { names, label: (names.length > 1 ? names.map(shortest) : names).join("·") };
  });
}

/** @type {(game: Game, up: Turn | null | undefined, options: LineOptions, throwers?: Throwers[]) => HTMLElement} */
function frameRow(game, up, { handlers, showsLeaves }, throwers) {
  const hasLeaves = showsLeaves && game.frames.some((frame) => leavesOf(frame).length > 0);
  const frames = boxCounts(game).map((boxCount, index) => {
    const frame = game.frames.at(index);
    const leaves = hasLeaves && frame ? leavesOf(frame) : [];
    const waiting = Array.from({ length: frame?.bonus_pending ?? 0 }, () => h("i", { class: "bonus-pending" }));
    const content = [
      h("span", { class: "boxes" }, rollsInBoxes(frame, boxCount).map(markBox)),
      h("span", { class: "total" }, frame?.total ?? waiting),
      throwers && h("span", { class: "thrower" }, throwers[index].label),
      hasLeaves && h("span", { class: "frame-leaves" }, leaves.map(leaveDiagram)),
    ];
    const classes = ["frame", boxCount > 2 && "wide", frame?.free && "free", up?.frame === index + 1 && "current"];
    const place = { class: classes.filter(Boolean).join(" "), "data-key": index + 1 };
    if (!frame) return h("div", { ...place, "aria-hidden": "true" }, content);
    const attributes = { ...place, "aria-label": frameLabel(frame, leaves, throwers?.[index].names) };
    if (!handlers || frame.free) return h("div", { ...attributes, role: "img" }, content);
    return button(content, () => handlers.onFrame(game, frame), { ...attributes, title: t("sheet.correct_frame") });
  });
  return h("div", { class: "frames" }, frames);
}

/**
 * Returns the roll for each of a frame's small boxes. A strike that ends its frame is written in the second box.
 * @type {(frame: Frame | undefined, boxCount: number) => (Roll | undefined)[]}
 */
export function rollsInBoxes(frame, boxCount) {
  const rolls = frame?.free ? [FREE_STRIKE] : (frame?.rolls ?? []);
  if (boxCount > 2) return [rolls[0], rolls[1], rolls[2]];
  return frame?.kind === "strike" ? [undefined, rolls[0]] : [rolls[0], rolls[1]];
}

/** @param {Roll | undefined} roll */
function markBox(roll) {
  if (!roll) return h("span", { class: "box" });
  const classes = [roll.split ? "split" : MARK_NAMES[roll.mark], roll.pending && "pending"].filter(Boolean);
  const mark = h("b", { class: classes.join(" ") }, roll.mark === "-" ? "–" : roll.mark);
  return h("span", { class: roll.pending ? "box is-pending" : "box" }, mark);
}

/** @typedef {{left: number[], missed: number[]}} Leave The pins left by a first ball, and by the second as well. */

/**
 * Lists a frame's leaves whose pins are known. A leave is what a rack's first ball left standing.
 * @type {(frame: Frame) => Leave[]}
 */
const leavesOf = ({ rolls }) =>
  rolls.flatMap(({ mark, standing }, index) => {
    const isFirstBall = index === 0 || "X/".includes(rolls[index - 1].mark);
    if (!isFirstBall || mark === "X" || !standing?.length) return [];
    const second = rolls.at(index + 1);
    const left = [...standing].sort((one, other) => one - other);
    return { left, missed: second?.pins === 0 ? left : (second?.standing ?? []) };
  });

/** @param {Leave} leave */
function leaveDiagram({ left, missed }) {
  const dots = PIN_ROWS.flatMap((pins, row) =>
    pins.map((pin, column) => {
      const place = { cx: 5 + 5 * row + 10 * column, cy: 5 + 9 * row };
      if (!left.includes(pin)) return svg("circle", { ...place, r: 2 });
      return svg("circle", { ...place, r: 4.5, class: missed.includes(pin) ? "left missed" : "left" });
    }),
  );
  return svg("svg", { viewBox: "0 0 40 37" }, dots);
}

/** @type {(frame: Frame, leaves: Leave[], throwers?: string[]) => string} */
function frameLabel(frame, leaves, throwers = []) {
  const facts = [
    frame.free && t("sheet.free_strike"),
    ...frame.rolls.map(({ mark, split }) => (split ? t("sheet.split", { mark: markName(mark) }) : markName(mark))),
    frame.bonus_pending > 0 && t("sheet.waiting_for_balls", { count: frame.bonus_pending }),
    frame.total !== null && t("sheet.frame_total", { total: frame.total }),
    frame.rolls.some((roll) => roll.pending) && t("sheet.not_sent"),
    ...leaves.map(({ left }) => t("sheet.leave", { pins: left.join("-") })),
    throwers.length > 0 && t("sheet.thrown_by", { names: formatList(throwers) }),
  ];
  return t("sheet.frame", { number: frame.number, facts: facts.filter(Boolean).join(", ") });
}

/**
 * Returns the games that the two sides of a best of have won.
 * @param {Board} board
 */
export function winsOf({ standings }) {
  const wins = standings.map((side) => side.wins ?? 0);
  return { most: Math.max(...wins), fewest: Math.min(...wins) };
}

/** @type {(board: Board, up: Turn | null) => string} */
export function turnText(board, up) {
  if (up) {
    const turn = t("sheet.turn", { name: board.bowlers[up.bowler_number - 1].name, frame: up.frame, ball: up.ball });
    return up.bumpers ? `${turn} · ${t("sheet.bumpers_up")}` : turn;
  }
  const winners = board.standings.filter((side) => side.winner).map((side) => sideName(board, side));
  if (board.up || !isContest(board) || !winners.length) return t("sheet.finished");
  if (board.best_of && winners.length === 1) return t("sheet.winner_by_wins", { name: winners[0], ...winsOf(board) });
  return winners.length === 1
    ? t("sheet.winner", { name: winners[0] })
    : t("sheet.tie", { names: formatList(winners) });
}
