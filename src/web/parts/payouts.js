// Provides what leagues and tournaments share for prize money. league/season-end/season-end.css styles it.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { formatMoney } from "../money.js";
import { table } from "./table.js";

/** @typedef {{name: Child, prizes: {label: string, amount: number}[], note?: Child}} Payout */

/**
 * Rounds a suggested prize down to a round amount in any currency, such as whole dollars in a fund of $200 and tens of
 * dollars in one of $2,000.
 * @type {(amount: number, fund: number) => number}
 */
export function roundPrize(amount, fund) {
  const step = 10 ** Math.max(0, Math.floor(Math.log10(fund / 200)));
  return Math.floor(amount / step) * step;
}

/**
 * Divides an amount between places in proportion to their weights, and leaves the rounding to the caller.
 * @type {(amount: number, placeCount: number, weightOf: (place: number) => number) => number[]}
 */
export function divideByPlace(amount, placeCount, weightOf) {
  const weights = Array.from({ length: placeCount }, (_, index) => weightOf(index + 1));
  const perWeight = amount / weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => perWeight * weight);
}

/** @type {(prizes: Payout["prizes"], currency: string) => HTMLElement} */
export const prizeItems = (prizes, currency) =>
  h(
    "ul",
    {},
    prizes.map(({ label, amount }) =>
      h("li", {}, h("span", {}, label), " ", h("span", {}, formatMoney(amount, currency))),
    ),
  );

/**
 * Builds a table with a line for each payout.
 * @type {(label: string, heading: string, payouts: Payout[], currency: string, isForSigning: boolean) => Child}
 */
export function payoutTable(label, heading, payouts, currency, isForSigning) {
  /** @param {Payout} payout */
  const total = (payout) => payout.prizes.reduce((sum, { amount }) => sum + amount, 0);
  return (
    payouts.length > 0 &&
    table(
      label,
      [
        { label: heading, kind: "name", cell: (payout) => payout.name },
        {
          label: t("season_end.payout.for"),
          kind: "text",
          cell: (payout) => [prizeItems(payout.prizes, currency), payout.note],
        },
        { label: t("term.total"), cell: (payout) => h("b", {}, formatMoney(total(payout), currency)) },
        isForSigning && { label: t("season_end.payout.signature"), kind: "minor", cell: () => "" },
      ],
      payouts,
    )
  );
}

/**
 * Shows a few sums side by side.
 * @type {(sums: ({label: string, amount: number, isWrong?: boolean} | false)[], currency: string) => HTMLElement}
 */
export const moneyFigures = (sums, currency) =>
  h(
    "dl",
    { class: "prize-balance" },
    sums.map(
      (sum) =>
        sum &&
        h(
          "div",
          { class: sum.isWrong && "error" },
          h("dt", {}, sum.label),
          " ",
          h("dd", {}, formatMoney(sum.amount, currency)),
          " ",
        ),
    ),
  );

/** @param {{fund: number, paid: number, left: number, currency: string}} prizes */
export const balance = ({ fund, paid, left, currency }) =>
  moneyFigures(
    [
      { label: t("season_end.prizes.fund"), amount: fund },
      { label: t("season_end.prizes.paid"), amount: paid },
      {
        label: t(left < 0 ? "season_end.prizes.over" : "season_end.prizes.left"),
        amount: Math.abs(left),
        isWrong: left < 0,
      },
    ],
    currency,
  );
