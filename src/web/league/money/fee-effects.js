// Says what a change of the fees or the currency does to money that is already due or recorded.

import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { totalOf, weeksText } from "./weeks.js";

/** @type {(fees: WeeklyFee[], week: number) => WeeklyFee["parts"]} */
export const partsIn = (fees, week) => fees.filter((fee) => fee.from_week <= week).at(-1)?.parts ?? [];

/**
 * @param {Accounts} accounts
 * @param {WeeklyFee[]} fees The new list, in the order of its weeks.
 * @param {number} weeksDue
 */
export function feeEffects(accounts, fees, weeksDue) {
  const money = (/** @type {number} */ amount) => formatMoney(amount, accounts.currency);
  const weeks = accounts.weeks.map(({ fee, teams }, index) => {
    const parts = partsIn(fees, index + 1);
    return {
      number: index + 1,
      before: fee,
      after: totalOf(parts),
      seats: teams.flatMap((team) => team.member_numbers).length,
      hasOtherParts: JSON.stringify(parts) !== JSON.stringify(partsIn(accounts.fees, index + 1)),
    };
  });
  const changed = weeks.filter((week) => week.before !== week.after);
  const due = changed.filter((week) => week.number <= weeksDue);
  /** @type {(list: typeof weeks) => string} */
  const named = (list) => weeksText(list.map((week) => week.number));

  /** @type {(week: (typeof weeks)[number]) => string} */
  const stepOf = ({ before, after }) => `${before} ${after}`;
  const effects = [...new Set(due.map(stepOf))].map((step) => {
    const alike = due.filter((week) => stepOf(week) === step);
    return t("fees.effect.fee", { weeks: named(alike), before: money(alike[0].before), after: money(alike[0].after) });
  });
  const rise = due.reduce((sum, { before, after, seats }) => sum + (after - before) * seats, 0);
  if (rise) effects.push(t(rise > 0 ? "fees.effect.more" : "fees.effect.less", { amount: money(Math.abs(rise)) }));

  const divided = weeks.filter((week) => week.number <= weeksDue && week.before === week.after && week.hasOtherParts);
  if (divided.length) effects.push(t("fees.effect.parts", { weeks: named(divided) }));

  const prepaid = changed.filter(
    ({ number }) =>
      number > weeksDue && accounts.members.some(({ charged, unpaid }) => unpaid[number - 1] < charged[number - 1]),
  );
  if (prepaid.length) effects.push(t("fees.effect.prepaid", { weeks: named(prepaid) }));
  return effects;
}

/** @type {(accounts: Accounts, currency: string) => string[]} */
export function currencyEffects(accounts, currency) {
  const { fund, places } = accounts.prize_list;
  const amounts = [...accounts.weeks.map((week) => week.fee), accounts.entries[0]?.amount, fund, places?.[0]];
  const example = amounts.find(Boolean);
  if (!example) return [];
  const before = formatMoney(example, accounts.currency);
  return [t("fees.effect.currency", { before, after: formatMoney(example, currency) })];
}
