// Draws a recap's rows and team totals, and keeps the focus where the typing goes on.

import { button, h, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { boxesIn, boxToType, headRow, moveByKey, totalRow } from "../../parts/score-grid.js";
import { addExtra } from "./bowler-changes.js";
import { recapRow } from "./row.js";
import { parseBox } from "./score-box.js";
import { allLines, seatsAndExtras } from "./seats.js";
import { teamTotals } from "./totals.js";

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

  function render() {
    const listener = { onTyped, onShortcut, onRearranged, validate };
    const bowlers = seatsAndExtras(recap).map((seat) =>
      seat.map((line) => recapRow({ night, recap, seat, line }, errors.get(line), listener)),
    );
    redraw(
      element,
      headRow([...Array(night.league.game_count).keys()]),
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
    const box = boxesIn(element).find(({ row, index }) => row > from || (row === from && index >= next.index));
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
    if (event.isComposing) return;
    const isRedundantEnter = hasMovedOn && event.key === "Enter";
    hasMovedOn = false;
    if (isRedundantEnter) return event.preventDefault();
    moveByKey(event, element, ({ row, index }) => validate(lines()[row], index), onLastEnter);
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

  const focus = () => (boxToType(element) ?? afterLast).focus();

  render();
  const extraButton = button(t("recap.add_extra"), pickExtra, { class: "quiet" });
  return { element, extraButton, focus, showError, render };
}
