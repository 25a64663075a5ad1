// Provides the fields for prize money by place. There is always an empty field at the end, for one more place.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { moneyField } from "../money.js";
import { errorMessage } from "./forms.js";

/**
 * Put the element in with `mount`. `read` returns the amounts from first place on, or throws a message for the user.
 * `total` adds up the amounts that can be read so far.
 * @type {(label: string, amounts: number[], currency: string) => {element: HTMLElement, read: () => number[], total: () => number}}
 */
export function placeAmounts(label, amounts, currency) {
  /** @type {import("../money.js").MoneyField[]} */
  const fields = [];
  const element = h("div", { class: "row", role: "group", "aria-label": label, oninput: keepOneEmpty });
  const paidCount = () => fields.map(({ input }) => input.value.trim() !== "").lastIndexOf(true) + 1;

  /** @param {number | null} amount */
  function addField(amount) {
    const added = moneyField(t("prizes.place", { place: fields.length + 1 }), amount, currency);
    fields.push(added);
    element.append(added.element);
  }

  function keepOneEmpty() {
    if (paidCount() === fields.length) addField(null);
  }

  /** @type {(field: import("../money.js").MoneyField, index: number) => number} */
  function readPlace(field, index) {
    try {
      const amount = field.read();
      if (amount === null) throw new Error(t("prizes.empty_place", { place: index + 1 }));
      return amount;
    } catch (error) {
      throw new Error(t("prizes.problem_in", { label, problem: errorMessage(error) }));
    }
  }

  for (const amount of [...amounts, null]) addField(amount);
  const total = () => fields.reduce((sum, field) => sum + (field.peek() ?? 0), 0);
  return { element, read: () => fields.slice(0, paidCount()).map(readPlace), total };
}
