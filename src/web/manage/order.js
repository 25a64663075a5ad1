// Provides the dialog that changes the bowling order.

import { button, h, redraw } from "../dom.js";
import { bowlerName } from "../format.js";
import { t } from "../i18n.js";
import { inBowlingOrder } from "../lineup.js";
import { formDialog } from "../parts/forms.js";
import { requireSameBowler } from "./changes.js";
import { changeMatch } from "./preview.js";

/** @type {(path: string, board: Board) => Promise<boolean>} */
export function changeOrder(path, board) {
  /**
   * Bowlers are grouped by seat, so that a substitute moves with the bowler whom they replace.
   * @type {Map<string, Bowler[]>}
   */
  const bySeat = new Map();
  for (const bowler of inBowlingOrder(board)) {
    const seat = `${board.standings.findIndex((side) => side.bowler_numbers.includes(bowler.number))} ${bowler.position}`;
    bySeat.set(seat, [...(bySeat.get(seat) ?? []), bowler]);
  }
  const seats = [...bySeat.values()];
  const list = h("ol", { class: "order" });

  /** @type {(from: number, step: number, arrow: string, label: "order.move_up" | "order.move_down") => HTMLElement} */
  function moveButton(from, step, arrow, label) {
    const move = () => {
      // Moving past either end wraps around, so that every button always does something.
      const to = (from + step + seats.length) % seats.length;
      seats.splice(to, 0, ...seats.splice(from, 1));
      render();
    };
    const name = bowlerName(seats[from][0]);
    return button(arrow, move, { "aria-label": t(label, { name }) });
  }
  function render() {
    const rows = seats.map((seat, place) => {
      const names = seat.map(bowlerName).reduce((first, next) => t("order.then", { first, next }));
      const who = h("span", {}, names, " ", h("small", {}, seat[0].team));
      return h(
        "li",
        { "data-key": seat[0].number },
        who,
        moveButton(place, -1, "↑", "order.move_up"),
        moveButton(place, 1, "↓", "order.move_down"),
      );
    });
    redraw(list, rows);
  }
  render();
  return formDialog(t("order.title"), list, t("action.save"), () =>
    changeMatch(path, (latest) => {
      const moved = seats.flat().map((bowler) => requireSameBowler(latest, bowler).number);
      const bowling_order = [...new Set([...moved, ...latest.bowling_order])];
      return { body: { bowling_order } };
    }),
  );
}
