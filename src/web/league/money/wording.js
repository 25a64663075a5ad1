// Puts entries and balances into words.

import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { memberName } from "../format.js";
import { totalOf, weeksText } from "./weeks.js";

/** @type {Record<EntryKind, string>} */
export const KIND_LABELS = {
  payment: t("fees.kind.payment"),
  prepayment: t("fees.kind.prepayment"),
  refund: t("fees.kind.refund"),
  write_off: t("fees.kind.write_off"),
};

/** @type {(fees: FeesContext, entry: AccountEntry) => string} */
export const entryTitle = ({ money }, { kind, amount, payer }) => [KIND_LABELS[kind], money(amount), payer].join(" · ");

/**
 * Says whom and which weeks an entry is for. Members with the same amount and weeks share a line.
 * @type {(fees: FeesContext, shares: EntryShare[]) => string[]}
 */
export function shareLines({ league, money }, shares) {
  /** @type {Map<string, string[]>} */
  const namesByDetail = new Map();
  for (const number of new Set(shares.map((share) => share.member_number))) {
    const own = shares.filter((share) => share.member_number === number);
    const weeks = own.flatMap((share) => share.week ?? []);
    const detail = [money(totalOf(own)), ...(weeks.length ? [weeksText(weeks)] : [])].join(" · ");
    namesByDetail.set(detail, [...(namesByDetail.get(detail) ?? []), memberName(league, number)]);
  }
  return [...namesByDetail].map(([detail, names]) =>
    t("fees.share_line", { count: names.length, names: formatList(names), detail }),
  );
}

/** @type {(fees: FeesContext, balance: Balance) => string} */
export function balanceText({ money }, { arrears, prepaid }) {
  const parts = [
    arrears > 0 && t("fees.owes", { amount: money(arrears) }),
    prepaid > 0 && t("fees.has_prepaid", { amount: money(prepaid) }),
  ];
  return parts.filter(Boolean).join(" · ") || t("fees.nothing_owed");
}
