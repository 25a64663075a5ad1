// Draws a recap's rows and team totals, and handles keyboard movement between the score boxes.

import { button, h, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { addExtra } from "./bowler-changes.js";
import { recapRow } from "./row.js";
import { parseBox } from "./score-box.js";
import { allLines, seatsAndExtras } from "./seats.js";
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

/** @type {(night: TeamNight, recap: Recap) => HTMLElement} */
function totalRows(night, recap) {
  const { scratch, handicap, withHandicap } = teamTotals(night, recap);
  const hasHandicap = night.league.handicap_formula || handicap.some(Boolean);
  return h(
    "div",
    { class: "recap-totals" },
    totalRow(t("league.scratch"), scratch),
    hasHandicap && [totalRow(t("term.handicap"), handicap), totalRow(t("term.total"), withHandicap)],
  );
}

/**
 * @param {TeamNight} night
 * @param {Recap} recap Changed in place.
 * @param {{onChange: () => void, onLastEnter: () => void, afterLast: HTMLElement}} options `afterLast` gets the focus
 *   when a shortcut is typed and no box follows.
 */
export function recapGrid(night, recap, { onChange, onLastEnter, afterLast }) {
  const element = h("div", { class: "recap-grid", style: `--games: ${night.league.game_count}`, onkeydown });
  /** @type {WeakMap<RecapLine, RecapError>} */
  const errors = new WeakMap();
  /** True just after a shortcut has moved the focus, so that an Enter typed from habit does not skip a box. */
  let hasMovedOn = false;
  const lines = () => allLines(recap);
  const rows = () => [...element.querySelectorAll(".recap-row")];
  /** Lists the boxes on screen in typing order, each with the indexes of its row and its game. */
  const boxes = () =>
    rows().flatMap((drawn, row) =>
      [...drawn.querySelectorAll("input")].map((input) => ({ input, row, index: Number(input.dataset.game) })),
    );

  function render() {
    const listener = { onTyped, onShortcut, onRearranged, validate };
    const games = Array.from({ length: night.league.game_count }, (_, index) =>
      t("term.game_number", { number: index + 1 }),
    );
    const bowlers = seatsAndExtras(recap).map((seat) =>
      seat.map((line) => recapRow({ night, recap, seat, line }, errors.get(line), listener)),
    );
    redraw(
      element,
      numberRow("", games, t("league.series"), { class: "recap-numbers recap-head", "aria-hidden": "true" }),
      h("div", {}, bowlers.slice(0, recap.seats.length)),
      totalRows(night, recap),
      h("div", {}, bowlers.slice(recap.seats.length)),
    );
  }

  async function pickExtra() {
    const line = await addExtra(night, recap);
    if (line) onRearranged({ line, index: 0 });
  }

  /** @type {import("./row.js").RowListener["onTyped"]} */
  function onTyped(line, index) {
    // An error about one box stays until that box is edited.
    if ((errors.get(line)?.index ?? index) === index) errors.delete(line);
    render();
    onChange();
  }

  /** @type {import("./row.js").RowListener["onRearranged"]} */
  function onRearranged(next) {
    for (const line of lines()) errors.delete(line);
    render();
    onChange();
    if (!next) return;
    const from = lines().indexOf(next.line);
    const box = boxes().find(({ row, index }) => row > from || (row === from && index >= next.index));
    (box?.input ?? afterLast).focus();
  }

  function onShortcut() {
    hasMovedOn = true;
  }

  /** @type {import("./row.js").RowListener["validate"]} */
  function validate(line, index) {
    const text = parseBox(line.boxes[index]).error;
    if (!text) return true;
    errors.set(line, { text, index });
    render();
    return false;
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    // An input method uses the key to finish its letter, and then the browser sends the same key again.
    if (event.isComposing) return;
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
    else if (!validate(lines()[row], index)) all[at].input.select();
    else if (all[at + 1]) all[at + 1].input.focus();
    // Auto-repeat is ignored, so that holding Enter down does not run through the following teams.
    else if (!event.repeat) onLastEnter();
  }

  /**
   * Shows an error on its row, and puts the focus on its box or on its message.
   * @type {(error: RecapError, focusOn: "box" | "message") => void}
   */
  function showError(error, focusOn) {
    if (!error.line) return;
    errors.set(error.line, error);
    render();
    const row = rows()[lines().indexOf(error.line)];
    const target = row.querySelector(focusOn === "box" ? "[aria-invalid]" : ".error");
    if (target instanceof HTMLElement) target.focus();
  }

  /** Focuses the first empty box, which after a reload is where the typing stopped. */
  function focus() {
    const all = boxes();
    const box = all.find(({ input }) => !input.value) ?? all[0];
    (box?.input ?? afterLast).focus();
  }

  render();
  const extraButton = button(t("recap.add_extra"), pickExtra, { class: "quiet" });
  return { element, extraButton, focus, showError, render };
}
