// Words what a bowler owes and has won, for the office's lists and for the printed sheets.

import { h } from "../../dom.js";
import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";

/** @typedef {import("./accounts.js").Account} Account */

/** @type {(tournament: Tournament, account: Account) => {label: string, amount: number}[]} */
export const winningsOf = (tournament, account) =>
  account.winnings.map(({ event_number, kind, name, place, amount }) => {
    const values = { event: tournament.events[event_number - 1]?.name ?? "", name: name ?? "", place: place ?? 0 };
    // A prize that is set by hand may go to an entry that has no place.
    return { label: kind === "place" && !place ? values.event : t(`payouts.winning.${kind}`, values), amount };
  });

/** @param {Account} account */
export const hasPayout = ({ payout, paid_out }) => payout > 0 || paid_out > 0;

/** @param {Account} account */
export const isPayoutChanged = ({ payout, paid_out }) => paid_out > 0 && paid_out !== payout;

/** @type {(account: Account, currency: string) => string} */
export function feeStatus({ fees, paid }, currency) {
  if (fees === paid)
    return fees ? t("payouts.status.paid", { amount: formatMoney(paid, currency) }) : t("payouts.status.no_fees");
  const amount = formatMoney(Math.abs(fees - paid), currency);
  return t(fees > paid ? "payouts.status.owes" : "payouts.status.overpaid", { amount });
}

/**
 * Says what to know before handing a payout over.
 * @type {(account: Account, currency: string) => Child}
 */
export function payoutNotes(account, currency) {
  const { payout, paid_out, fees, paid } = account;
  const amounts = {
    paid: formatMoney(paid_out, currency),
    difference: formatMoney(Math.abs(payout - paid_out), currency),
  };
  return [
    isPayoutChanged(account)
      ? h("p", { class: "error" }, t(payout > paid_out ? "payouts.changed.more" : "payouts.changed.less", amounts))
      : paid_out > 0 && h("p", { class: "is-settled" }, t("payouts.status.paid_out")),
    fees > paid && h("p", { class: "is-open" }, t("payouts.owes_fees", { amount: formatMoney(fees - paid, currency) })),
  ];
}

/**
 * Returns a sentence that names those of the events which are not complete, or no sentence if they all are.
 * @type {(tournament: Tournament, events: Api["EventAccount"][]) => string[]}
 */
export function incompleteWarnings(tournament, events) {
  const names = events.flatMap(({ event_number, complete }) =>
    complete ? [] : (tournament.events[event_number - 1]?.name ?? []),
  );
  return names.length ? [t("payouts.incomplete", { events: formatList(names), count: names.length })] : [];
}

/** @param {Api["EventAccount"]} event */
export const paysAnything = ({ prize_list, prizes, side_bracket_fees }) =>
  prize_list > 0 || prizes > 0 || side_bracket_fees.length > 0;
