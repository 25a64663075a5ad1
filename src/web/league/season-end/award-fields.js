// Provides the fields for the awards of a prize list: which are paid, how much, and in what order.

import { button, h, mount, redraw } from "../../dom.js";
import { isSameText } from "../../format.js";
import { t } from "../../i18n.js";
import { absorbDoubleTap } from "../../parts/forms.js";
import { placeAmounts } from "../../parts/place-amounts.js";
import { awardName } from "./award-names.js";

/**
 * @param {Omit<AwardPrizes, "amounts">[]} choices All the awards that the league has.
 * @param {AwardPrizes[]} awards
 * @param {string} currency
 * @param {() => void} onEdit Is called when an award is added, moved or removed.
 */
export function awardFields(choices, awards, currency, onEdit) {
  const list = h("ol", { class: "award-prizes", "aria-label": t("season_end.awards") });
  const adder = h("select", { "aria-label": t("season_end.prizes.add_award"), onchange: add });
  let rows = awards.map(newRow);

  /** @param {AwardPrizes} award */
  function newRow({ kind, division = null, amounts }) {
    const name = awardName(kind, division);
    const places = placeAmounts(name, amounts, currency);
    /** @type {(sign: string, label: string, step: number | null) => HTMLElement} */
    const action = (sign, label, step) => button(sign, () => move(element, step), { "aria-label": label });
    const actions = [
      action("↑", t("season_end.move_up", { name }), -1),
      action("↓", t("season_end.move_down", { name }), 1),
      action("×", t("season_end.remove", { name }), null),
    ];
    /** @type {HTMLElement} */
    const element = h("li", {}, h("div", { class: "office-bar" }, h("strong", {}, name), actions), places.element);

    function read() {
      const typed = places.read();
      if (!typed.length) throw new Error(t("season_end.prizes.award_is_empty", { name }));
      return { kind, division, amounts: typed };
    }
    return { kind, division, element, read };
  }

  /** @type {(element: HTMLElement, step: number | null) => void} With a step of null, the row is removed. */
  function move(element, step) {
    absorbDoubleTap();
    const index = rows.findIndex((row) => row.element === element);
    const moved = rows.splice(index, 1);
    if (step) rows.splice(Math.max(0, index + step), 0, ...moved);
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    draw();
    focused.focus();
    onEdit();
  }

  function add() {
    const row = newRow({ ...choices[Number(adder.value)], amounts: [] });
    rows = [...rows, row];
    draw();
    row.element.querySelector("input")?.focus();
    onEdit();
  }

  function draw() {
    const elements = rows.map(({ element }) => element);
    mount(list, elements);
    const options = choices.map(({ kind, division }, index) => {
      const isListed = rows.some((row) => row.kind === kind && isSameText(row.division ?? "", division ?? ""));
      return !isListed && h("option", { value: index }, awardName(kind, division));
    });
    redraw(adder, h("option", { value: "" }, t("season_end.prizes.add_award")), options);
    adder.value = "";
  }

  draw();
  return { element: [list, adder], read: () => rows.map((row) => row.read()) };
}
