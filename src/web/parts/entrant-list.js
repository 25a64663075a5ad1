// Provides a list in which teams or entries are put in order, as for a roll-off. Its styles are in `league/office.css`.

import { button, h, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { absorbDoubleTap, numberInput, readNumber } from "./forms.js";

/** @typedef {{number: number, pins: number | null}} Entrant */

/**
 * @typedef {object} EntrantOptions
 * @property {(number: number) => string} nameOf
 * @property {{label: string, numbers: number[]}} [choices] Those who can be added. Without it, nobody can be removed.
 * @property {boolean} [hasPins] Each row has a box for the pins.
 * @property {() => void} [onChange]
 */

/** @param {EntrantOptions} options */
export function entrantList({ nameOf, choices, hasPins, onChange }) {
  const element = h("div", { class: "stack" });
  /** @type {Entrant[]} */
  let entrants = [];

  /** @param {Entrant[]} wanted */
  function setEntrants(wanted) {
    entrants = wanted;
    const others = choices?.numbers.filter((other) => !entrants.some(({ number }) => number === other)) ?? [];
    const options = others.map((number) => h("option", { value: number }, nameOf(number)));
    const label = choices?.label;
    redraw(
      element,
      h("ol", { class: "order entrant-list" }, entrants.map(row)),
      others.length > 0 &&
        h("select", { "aria-label": label, onchange: add }, h("option", { value: "" }, label), options),
    );
    onChange?.();
  }

  /** @param {Event} event */
  function add({ currentTarget }) {
    const { value } = /** @type {HTMLSelectElement} */ (currentTarget);
    if (value) setEntrants([...entrants, { number: Number(value), pins: null }]);
  }

  /** @type {(entrant: Entrant, index: number) => HTMLElement} */
  function row(entrant, index) {
    const name = nameOf(entrant.number);
    const others = () => entrants.filter((other) => other !== entrant);
    /** @param {Event} event */
    function oninput({ currentTarget }) {
      entrant.pins = readNumber(/** @type {HTMLInputElement} */ (currentTarget));
      onChange?.();
    }
    /** @type {(sign: string, label: string, result: () => Entrant[]) => HTMLElement} */
    function action(sign, label, result) {
      const act = () => {
        absorbDoubleTap();
        setEntrants(result());
      };
      return button(sign, act, { "aria-label": label, "data-key": sign });
    }
    const movedUp = () => [...others().slice(0, index - 1), entrant, ...others().slice(index - 1)];
    const pinsLabel = t("season_end.roll_off.pins_of", { name });
    return h(
      "li",
      { "data-key": entrant.number },
      h("span", {}, name),
      index > 0 && action("↑", t("season_end.move_up", { name }), movedUp),
      hasPins && numberInput(0, 99_999, { "aria-label": pinsLabel, placeholder: t("public.pins"), oninput }),
      choices && action("×", t("season_end.remove", { name }), others),
    );
  }

  return {
    element,
    /** @param {number[]} numbers Those who are listed already keep their pins. */
    show: (numbers) =>
      setEntrants(numbers.map((number) => entrants.find((it) => it.number === number) ?? { number, pins: null })),
    /** Returns true if some have pins and others do not. */
    lacksPins: () => new Set(entrants.map(({ pins }) => pins === null)).size > 1,
    /** Pins decide the order once everyone has them. Those with equal pins stay in the order in which they are listed. */
    result() {
      const isByPins = entrants.every(({ pins }) => pins !== null);
      const order = isByPins ? [...entrants].sort((one, other) => Number(other.pins) - Number(one.pins)) : entrants;
      return {
        numbers: order.map(({ number }) => number),
        totals: isByPins ? order.map(({ pins }) => Number(pins)) : [],
      };
    },
  };
}
