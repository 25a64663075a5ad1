// A team's rows and totals, and moving between the boxes.

import { draw, h } from "../../dom.js";
import { recapRow } from "./row.js";
import { sum, teamTotals } from "./totals.js";

/** @type {(label: string, figures: Child[], last: Child, attributes: object) => HTMLElement} */
const figureRow = (label, figures, last, attributes) =>
  h(
    "div",
    { class: "recap-figures", ...attributes },
    h("strong", {}, label),
    h(
      "div",
      { class: "recap-games" },
      figures.map((figure) => h("span", {}, figure)),
      h("b", { class: "recap-series" }, last),
    ),
  );

/** @type {(label: string, totals: (number | null)[]) => HTMLElement} */
const totalRow = (label, totals) =>
  figureRow(label, totals, totals.some((total) => total !== null) && sum(totals), {
    role: "group",
    "aria-label": label,
  });

/**
 * @param {Night} night
 * @param {Recap} recap Changed in place.
 * @param {{onChange: () => void, onLastEnter: () => void, afterLast: HTMLElement}} around `afterLast` gets the focus
 *   when a shortcut leaves no box to go on to.
 */
export function recapGrid(night, recap, { onChange, onLastEnter, afterLast }) {
  const body = h("div", { onkeydown });
  const foot = h("div", { class: "recap-totals" });
  /** @type {ReturnType<typeof recapRow>[]} */
  let rows = [];
  /** A shortcut moves on by itself, so an Enter typed after it from habit must not skip a box. */
  let hasMovedOn = false;
  const boxes = () =>
    rows.flatMap((row, place) => [...row.inputs].map(([index, input]) => ({ row, place, index, input })));

  function update() {
    for (const row of rows) row.update();
    const { scratch, handicap, together } = teamTotals(night, recap);
    const hasHandicap = night.league.handicap_formula || handicap.some(Boolean);
    draw(
      foot,
      totalRow("Scratch", scratch),
      hasHandicap && [totalRow("Handicap", handicap), totalRow("Total", together)],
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
    const box = boxes().find(({ place, index }) => place > from || (place === from && index >= next.index));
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
    const isSpareEnter = hasMovedOn && event.key === "Enter";
    hasMovedOn = false;
    if (isSpareEnter) return event.preventDefault();
    const all = boxes();
    const at = all.findIndex(({ input }) => input === event.target);
    if (at < 0 || !["Enter", "ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    const { row, index } = all[at];
    const column = all.filter((box) => box.index === index);
    if (event.key !== "Enter") column[column.indexOf(all[at]) + (event.key === "ArrowUp" ? -1 : 1)]?.input.focus();
    else if (event.shiftKey) all[at - 1]?.input.focus();
    else if (!row.isSound(index)) all[at].input.select();
    else if (all[at + 1]) all[at + 1].input.focus();
    // A key that is held down must not run on through the other teams.
    else if (!event.repeat) onLastEnter();
  }

  /**
   * Returns where the fault is shown, if it is about a row.
   * @param {RecapFault} fault
   */
  function showFault({ text, line, index }) {
    const row = rows.find((other) => other.line === line);
    row?.complain(text, index);
    row?.inputs.get(index ?? -1)?.focus();
    return row?.fault;
  }

  /** At the first empty box, which after a reload is where the typing stopped. */
  function focus() {
    const all = boxes();
    ((all.find(({ input }) => !input.value) ?? all[0])?.input ?? afterLast).focus();
  }

  render();
  const games = Array.from({ length: night.league.game_count }, (_, index) => `Game ${index + 1}`);
  const head = figureRow("", games, "Series", { class: "recap-figures recap-head", "aria-hidden": "true" });
  const element = h("div", { class: "recap-grid" }, head, body, foot);
  element.style.setProperty("--games", String(games.length));
  return { element, focus, showFault, render };
}
