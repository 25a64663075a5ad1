// Records a week's fee for a bowler or a team, in one tap.

import { localDate } from "../../format.js";
import { t } from "../../i18n.js";
import { sumsByWeek, totalOf } from "./weeks.js";

/**
 * Records what the members were shown to owe for the week, less whatever has been recorded since.
 * @type {(fees: FeesContext, payer: string, memberNumbers: number[], week: number) => Promise<void>}
 */
export function payWeek({ accounts: seen, client, notices, money }, payer, memberNumbers, week) {
  const subject = t("fees.payer_and_week", { payer, week });
  const shown = memberNumbers
    .map((member_number) => ({ member_number, week, amount: seen.members[member_number - 1].unpaid[week - 1] }))
    .filter((share) => share.amount > 0);
  let isRefunded = false;

  /** @param {Accounts} latest */
  function stillUnpaid(latest) {
    const recorded = sumsByWeek(latest.entries);
    isRefunded = false;
    return shown.flatMap((share) => {
      const account = latest.members[share.member_number - 1];
      const unpaid = Math.min(share.amount, account.unpaid[week - 1] ?? 0);
      // After a refund, a week may stay unpaid though it has a payment. Every further tap would then add another.
      const amount = Math.min(unpaid, account.charged[week - 1] - recorded(share.member_number, week));
      isRefunded ||= amount < unpaid;
      return amount > 0 ? { ...share, amount } : [];
    });
  }

  const wanted = { date: localDate(new Date()), payer, shares: shown };
  return notices.attempt(subject, async () => {
    const entry = await client.addEntry(wanted, stillUnpaid);
    const reason = isRefunded ? t("fees.rest_refunded") : t("fees.rest_recorded");
    if (!entry) return notices.say(`${t("fees.nothing_recorded", { subject })} ${reason}`);
    const text = t("fees.week_recorded", { subject, amount: money(entry.amount) });
    notices.say(entry.amount < totalOf(shown) ? `${text} ${reason}` : text, () => client.deleteEntry(entry.number));
  });
}
