// Provides the dialog that changes the bowling order, and the list in which its rows are moved.

import { button, h, redraw } from "../dom.js";
import { bowlerName } from "../format.js";
import { t } from "../i18n.js";
import { isShared, linesInOrder, sharedSide } from "../lineup.js";
import { formDialog } from "../parts/forms.js";
import { requireSameBowler } from "./changes.js";
import { changeMatch } from "./preview.js";

/**
 * Builds a list whose buttons rearrange `seats` in place.
 * @type {(seats: Bowler[][], showsTeams: boolean) => HTMLElement}
 */
export function orderList(seats, showsTeams) {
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
      const who = h("span", {}, names, " ", showsTeams && h("small", {}, seat[0].team));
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
  return list;
}

/**
 * In a Baker or Scotch match this orders the sides, and each keeps its own lineup.
 * @type {(path: string, board: Board) => Promise<boolean>}
 */
export function changeOrder(path, board) {
  /**
   * Bowlers are grouped by seat, so that a substitute moves with the bowler whom they replace.
   * @type {Map<string, Bowler[]>}
   */
  const bySeat = new Map();
  for (const bowler of linesInOrder(board)) {
    const seat = `${board.standings.findIndex((side) => side.bowler_numbers.includes(bowler.number))} ${bowler.position}`;
    bySeat.set(seat, [...(bySeat.get(seat) ?? []), bowler]);
  }
  const seats = [...bySeat.values()];
  return formDialog(
    t(isShared(board) ? "order.sides" : "order.title"),
    orderList(seats, !isShared(board)),
    t("action.save"),
    () =>
      changeMatch(path, (latest) => {
        const moved = seats.flat().flatMap((line) => {
          const { number } = requireSameBowler(latest, line);
          const side = sharedSide(latest, number);
          return side ? latest.bowling_order.filter((other) => side.bowler_numbers.includes(other)) : number;
        });
        const bowling_order = [...new Set([...moved, ...latest.bowling_order])];
        return { body: { bowling_order } };
      }),
  );
}
