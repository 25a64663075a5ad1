// The classic score sheet. Every mark and total is the server's.

import { button, h } from "../dom.js";
import { counted } from "../words.js";

const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** @type {Record<string, string>} */
export const SPOKEN = { X: "strike", "/": "spare", G: "gutter", "-": "miss", F: "foul" };

/** @param {string} name */
export const bowlerLink = (name) => `#/bowler?name=${encodeURIComponent(name)}`;

/** @typedef {{onFrame: (game: Game, frame: Frame) => unknown, onBowler: (bowler: Bowler) => unknown}} Taps */

/**
 * @param {Board} board
 * @param {number} gameNumber
 * @param {(Up | null)[]} ups The turns to highlight.
 * @param {Taps} [taps] Makes each frame and each name a button.
 */
export function sheet(board, gameNumber, ups, taps) {
  const rows = board.bowlers.map((bowler) => {
    const game = bowler.games[gameNumber - 1];
    const up = ups.find((turn) => turn?.game_id === game.id);
    const handicap = bowler.effective_handicap;
    const total = bowler.totals[gameNumber - 1];
    const notes = [bowler.team, handicap > 0 && `+${handicap}`, game.status === "absent" && "absent"].filter(Boolean);
    const aside = game.next ? `max ${game.max_score}` : game.status === "absent" ? "" : "final";
    return h(
      "div",
      {
        class: `line ${game.status} ${up ? "up" : ""}`,
        role: "group",
        "aria-label": bowler.name + (up ? ", up now" : ""),
      },
      h(
        "div",
        { class: "who" },
        taps
          ? button(bowler.name, () => taps.onBowler(bowler), { "data-focus": game.id })
          : h("strong", {}, bowler.name),
        h("small", {}, notes.join(" · ")),
      ),
      h(
        "div",
        { class: "frames" },
        FRAMES.map((number) => frameBox(game, number, up, taps?.onFrame)),
      ),
      h(
        "div",
        { class: "sum" },
        h("strong", {}, game.status === "absent" && total !== null ? total - handicap : game.score),
        h("small", {}, game.status === "absent" ? "blind" : aside),
      ),
    );
  });
  const numbers = h(
    "div",
    { class: "frames" },
    FRAMES.map((number) => h("span", {}, number)),
  );
  return h("div", { class: "sheet" }, h("div", { class: "line numbers", "aria-hidden": "true" }, numbers), rows);
}

/** @type {(game: Game, number: number, up: Up | null | undefined, onFrame?: Taps["onFrame"]) => HTMLElement} */
function frameBox(game, number, up, onFrame) {
  const frame = game.frames.at(number - 1);
  const isTenth = number === FRAMES.length;
  const rolls = frame?.rolls ?? [];
  const boxes = isTenth
    ? [rolls[0], rolls[1], rolls[2]]
    : frame?.kind === "strike"
      ? [undefined, rolls[0]]
      : [rolls[0], rolls[1]];
  const waiting = Array.from({ length: frame?.bonus_pending ?? 0 }, () => h("i", { class: "waiting" }));
  const content = [
    h(
      "span",
      { class: "boxes" },
      boxes.map((roll) => h("span", { class: "box" }, roll && mark(roll))),
    ),
    h("span", { class: "total" }, frame?.total ?? waiting),
  ];
  const classes = `frame ${up?.frame === number ? "current" : ""}`;
  if (!frame) return h("div", { class: classes, "aria-hidden": "true" }, content);
  const attributes = { class: classes, "aria-label": spoken(frame) };
  if (!onFrame) return h("div", { ...attributes, role: "img" }, content);
  return button(content, () => onFrame(game, frame), {
    ...attributes,
    "data-focus": `${game.id}/${number}`,
    title: "Correct this frame",
  });
}

/** @param {Roll} roll */
const mark = (roll) => h("b", { class: roll.split ? "split" : SPOKEN[roll.mark] }, roll.mark === "-" ? "–" : roll.mark);

/** @param {Frame} frame */
function spoken(frame) {
  const balls = frame.rolls.map((roll) => (SPOKEN[roll.mark] ?? roll.mark) + (roll.split ? " split" : ""));
  if (frame.bonus_pending) balls.push(`waiting for ${counted(frame.bonus_pending, "ball")}`);
  if (frame.total !== null) balls.push(`total ${frame.total}`);
  return `Frame ${frame.number}: ${balls.join(", ")}`;
}

/** @type {(board: Board, up: Up | null) => string} */
export function turn(board, up) {
  if (up) return `${board.bowlers[up.bowler_number - 1].name} is up: frame\u00a0${up.frame},\u00a0ball\u00a0${up.ball}`;
  const winners = board.standings.filter((side) => side.rank === 1).map((side) => side.name);
  if (board.up || board.standings.length < 2) return "Finished";
  return winners.length === 1 ? `Winner: ${winners[0]}` : `A tie: ${winners.join(" and ")}`;
}
