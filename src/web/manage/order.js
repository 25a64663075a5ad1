// Provides the dialog that changes the bowling order.

import { request } from "../api.js";
import { button, draw, h } from "../dom.js";
import { inBowlingOrder } from "../lineup.js";
import { formDialog } from "../parts/forms.js";
import { requireSameBowler, withLatest } from "./changes.js";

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

  /** @type {(from: number, step: number, arrow: string, direction: string) => HTMLElement} */
  function moveButton(from, step, arrow, direction) {
    const move = () => {
      // Moving past either end wraps around, so that every button always does something.
      const to = (from + step + seats.length) % seats.length;
      seats.splice(to, 0, ...seats.splice(from, 1));
      render();
    };
    const [{ name, number }] = seats[from];
    return button(arrow, move, { "aria-label": `Move ${name} ${direction}`, "data-key": `${number} ${direction}` });
  }
  function render() {
    const rows = seats.map((seat, place) => {
      const who = h("span", {}, seat.map(({ name }) => name).join(", then "), " ", h("small", {}, seat[0].team));
      return h("li", {}, who, moveButton(place, -1, "↑", "up"), moveButton(place, 1, "↓", "down"));
    });
    draw(list, rows);
  }
  render();
  return formDialog("Bowling order", list, "Save", () =>
    withLatest(path, (latest, ifMatch) => {
      const moved = seats.flat().map((bowler) => requireSameBowler(latest, bowler).number);
      const bowling_order = [...new Set([...moved, ...latest.bowling_order])];
      return request("PATCH", path, { body: { bowling_order }, ifMatch });
    }),
  );
}
