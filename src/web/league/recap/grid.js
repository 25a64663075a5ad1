// Draws a recap's rows and team totals, and handles keyboard movement between the score boxes.

import { draw, h } from "../../dom.js";
import { recapRow } from "./row.js";
import { sum, teamTotals } from "./totals.js";

/** @type {(label: string, numbers: Child[], last: Child, attributes: object) => HTMLElement} */
const numberRow = (label, numbers, last, attributes) =>
  h(
    "div",
    { class: "recap-numbers", ...attributes },
    h("strong", {}, label),
    h(
      "div",
      { class: "recap-games" },
      numbers.map((number) => h("span", {}, number)),
      h("b", { class: "recap-series" }, last),
    ),
  );

/** @type {(label: string, totals: (number | null)[]) => HTMLElement} */
const totalRow = (label, totals) =>
  numberRow(label, totals, totals.some((total) => total !== null) && sum(totals), {
    role: "group",
    "aria-label": label,
  });

/**
 * @param {TeamNight} night
 * @param {Recap} recap Changed in place.
 * @param {{onChange: () => void, onLastEnter: () => void, afterLast: HTMLElement}} options `afterLast` gets the focus
 *   when a shortcut is typed and no box follows.
 */
export function recapGrid(night, recap, { onChange, onLastEnter, afterLast }) {
  const body = h("div", { onkeydown });
  const foot = h("div", { class: "recap-totals" });
  /** @type {ReturnType<typeof recapRow>[]} */
  let rows = [];
  /** True just after a shortcut has moved the focus, so that an Enter typed from habit does not skip a box. */
  let hasMovedOn = false;
  const boxes = () =>
    rows.flatMap((row, rowIndex) => [...row.inputs].map(([index, input]) => ({ row, place: rowIndex, index, input })));

  function update() {
    for (const row of rows) row.update();
    const { scratch, handicap, withHandicap } = teamTotals(night, recap);
    const hasHandicap = night.league.handicap_formula || handicap.some(Boolean);
    draw(
      foot,
      totalRow("Scratch", scratch),
      hasHandicap && [totalRow("Handicap", handicap), totalRow("Total", withHandicap)],
    );
  }

  function onTyped() {
    update();
    onChange();
  }

  /** @param {{line: RecapLine, index: number}} [next] */
  function onRearranged(next) {
    render();
    onChange();
    if (!next) return;
    const from = rows.findIndex((row) => row.line === next.line);
    const box = boxes().find(
      ({ place: rowIndex, index }) => rowIndex > from || (rowIndex === from && index >= next.index),
    );
    (box?.input ?? afterLast).focus();
  }

  function onShortcut() {
    hasMovedOn = true;
  }

  function render() {
    rows = recap.seats.flatMap((seat, position) =>
      seat.map((line) =>
        recapRow({ night, recap, seat, line }, `seat-${position}-${line.from}`, { onTyped, onShortcut, onRearranged }),
      ),
    );
    draw(
      body,
      rows.map((row) => row.element),
    );
    update();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const isRedundantEnter = hasMovedOn && event.key === "Enter";
    hasMovedOn = false;
    if (isRedundantEnter) return event.preventDefault();
    const all = boxes();
    const at = all.findIndex(({ input }) => input === event.target);
    if (at < 0 || !["Enter", "ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    const { row, index } = all[at];
    const column = all.filter((box) => box.index === index);
    const placeInColumn = column.indexOf(all[at]);
    if (event.key === "ArrowUp") column[placeInColumn - 1]?.input.focus();
    else if (event.key === "ArrowDown") column[placeInColumn + 1]?.input.focus();
    else if (event.shiftKey) all[at - 1]?.input.focus();
    else if (!row.validate(index)) all[at].input.select();
    else if (all[at + 1]) all[at + 1].input.focus();
    // Auto-repeat is ignored, so that holding Enter down does not run through the following teams.
    else if (!event.repeat) onLastEnter();
  }

  /**
   * Shows an error on its row, and returns the element that shows it. Returns undefined if it is not about a row.
   * @param {RecapError} error
   */
  function showError({ text, line, index }) {
    const row = rows.find((other) => other.line === line);
    row?.setError(text, index);
    row?.inputs.get(index ?? -1)?.focus();
    return row?.errorLine;
  }

  /** Focuses the first empty box, which after a reload is where the typing stopped. */
  function focus() {
    const all = boxes();
    const box = all.find(({ input }) => !input.value) ?? all[0];
    (box?.input ?? afterLast).focus();
  }

  render();
  const games = Array.from({ length: night.league.game_count }, (_, index) => `Game ${index + 1}`);
  const head = numberRow("", games, "Series", { class: "recap-numbers recap-head", "aria-hidden": "true" });
  const element = h("div", { class: "recap-grid" }, head, body, foot);
  element.style.setProperty("--games", String(games.length));
  return { element, focus, showError, render };
}
