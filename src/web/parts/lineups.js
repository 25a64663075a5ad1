// Draws who is in each Baker or Scotch side, who throws next, and each bowler's frames, strikes and spares.

import { button, h } from "../dom.js";
import { t } from "../i18n.js";
import { bowlersOfSide, linesInOrder, rotationOf, sideOf } from "../lineup.js";
import { table } from "./table.js";

/**
 * @typedef {object} LineupHandlers
 * @property {(side: Standing) => unknown} onSubstitute
 * @property {(side: Standing) => unknown} onOrder
 * @property {(bowler: Bowler) => unknown} onBowler
 */

/** @type {(board: Board, side: Standing) => Bowler[]} */
export const benchOf = (board, side) => bowlersOfSide(board, side).filter((bowler) => bowler.bench);

/** @type {(side: Standing, bowler: Bowler) => boolean} */
const throwsNext = (side, bowler) => side.up?.bowler_number === bowler.number;

/** @type {(board: Board, side: Standing, handlers: LineupHandlers) => HTMLElement} */
function lineupCard(board, side, { onSubstitute, onOrder, onBowler }) {
  /** @param {Bowler} bowler */
  const name = (bowler) => [
    button(bowler.name, () => onBowler(bowler), { "data-key": bowler.number }),
    throwsNext(side, bowler) && h("small", { class: "next" }, t("side.next")),
  ];
  /** @type {import("./table.js").Column<Bowler>[]} */
  const columns = [
    { label: t("side.position"), kind: "text", cell: (bowler) => (bowler.bench ? t("side.bench") : bowler.position) },
    { label: t("term.bowler"), kind: "name", cell: name },
    { label: t("side.frames"), cell: (bowler) => bowler.frames },
    { label: t("side.strikes"), short: "X", cell: (bowler) => bowler.strikes },
    { label: t("side.spares"), short: "/", cell: (bowler) => bowler.spares },
  ];
  const actions = [
    button(t("side.substitute"), () => onSubstitute(side)),
    button(t("side.order"), () => onOrder(side)),
  ];
  return h(
    "section",
    { class: "card", "aria-label": t("side.lineup_of", { team: side.name }), "data-key": side.bowler_numbers[0] },
    h("h2", {}, side.name),
    table(side.name, columns, [...rotationOf(board, side), ...benchOf(board, side)]),
    side.up && h("div", { class: "actions" }, actions),
  );
}

/** @type {(board: Board, handlers: LineupHandlers) => HTMLElement} */
export function lineupCards(board, handlers) {
  const sides = linesInOrder(board).flatMap((line) => sideOf(board, line) ?? []);
  return h(
    "div",
    { class: "lineups", "data-key": "lineups" },
    sides.map((side) => lineupCard(board, side, handlers)),
  );
}

/**
 * Draws those who take turns in one row, for the wall display.
 * @type {(board: Board, side: Standing) => HTMLElement}
 */
export function lineupStrip(board, side) {
  const rotation = rotationOf(board, side);
  const items = rotation.map((bowler) => {
    const { name, number, strikes = 0, spares = 0 } = bowler;
    // More bowlers than a usual Baker side leave room only for their names.
    const marks = rotation.length <= 5 && h("span", {}, t("side.marks", { strikes, spares }));
    return h("li", { class: throwsNext(side, bowler) && "next", "data-key": number }, h("strong", {}, name), marks);
  });
  return h("ol", { class: "lineup-strip", "aria-label": t("side.lineup_of", { team: side.name }) }, items);
}
