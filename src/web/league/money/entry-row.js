// Provides the part of the entry form that is about one bowler, and turns it into shares.

import { field, h, hint, mount, select, setText } from "../../dom.js";
import { t } from "../../i18n.js";
import { moneyField } from "../../money.js";
import { numberInput } from "../../parts/forms.js";
import { memberName, weekTitle } from "../format.js";
import { memberOptions } from "./member-options.js";
import { sumsByWeek, totalOf, unpaidShares, weeksText } from "./weeks.js";
import { balanceText } from "./wording.js";

/**
 * Fills the weeks in order, each up to its own amount. Whatever is left over names no week.
 * @type {(member_number: number, total: number, weeks: EntryShare[]) => EntryShare[]}
 */
function spread(member_number, total, weeks) {
  let left = total;
  const shares = [...weeks, { member_number, amount: total }].map((share) => {
    const amount = Math.min(left, share.amount);
    left -= amount;
    return { ...share, amount };
  });
  return shares.filter((share) => share.amount > 0);
}

/**
 * Returns the weeks that a refund takes back, latest first: those that were paid ahead, or are no longer owed.
 * @type {(accounts: Accounts, account: MemberAccount) => EntryShare[]}
 */
function refundableShares(accounts, { member_number, charged }) {
  const recorded = sumsByWeek(accounts.entries);
  const shares = charged.map((fee, index) => {
    const week = index + 1;
    return { member_number, week, amount: recorded(member_number, week) - (week > accounts.week ? 0 : fee) };
  });
  return shares.filter((share) => share.amount > 0).reverse();
}

/**
 * @param {FeesContext} fees
 * @param {() => EntryKind} kind
 * @param {number} memberNumber It is 0 if the user has yet to choose.
 */
export function entryRow(fees, kind, memberNumber) {
  const { league, accounts, money } = fees;
  const nobody = h("option", { value: "" }, t("fees.choose_bowler"));
  const member = h("select", {}, nobody, memberOptions(fees, memberNumber));
  const week = h("select");
  const ahead = select({ next: t("fees.next_weeks"), last: t("fees.last_weeks") });
  const count = numberInput(1, accounts.weeks.length, { value: Math.min(2, accounts.weeks.length), required: true });
  const amount = moneyField(t("fees.amount"), null, accounts.currency, { min: 1 });
  const balance = hint();
  const amountFields = h("div", { class: "row" }, field(t("fees.for"), week), amount.element);
  const aheadFields = h("div", { class: "row" }, field(t("fees.for"), ahead), field(t("fees.week_count"), count));
  const element = h("div", { class: "fees-row" }, field(t("fees.bowler"), member), amountFields, aheadFields, balance);
  let isAmountTyped = false;

  /** @returns {MemberAccount | undefined} */
  const chosenAccount = () => accounts.members[Number(member.value) - 1];

  /** @param {MemberAccount} account */
  function prepaidShares(account) {
    const later = unpaidShares(account).filter((share) => share.week > accounts.week);
    const weekCount = count.validity.valid ? count.valueAsNumber : 0;
    if (ahead.value === "next") return later.slice(0, weekCount);
    return later.filter((share) => share.week > accounts.weeks.length - weekCount);
  }

  /** @type {(account: MemberAccount, total: number) => EntryShare[]} */
  function sharesFor(account, total) {
    const { member_number } = account;
    if (kind() === "prepayment") return prepaidShares(account);
    if (week.value) return [{ member_number, amount: total, week: Number(week.value) }];
    if (kind() === "refund") return spread(member_number, total, refundableShares(accounts, account));
    // A write-off names its weeks, so that the grid can tell them from those that were paid.
    const overdue = unpaidShares(account).filter((share) => share.week <= accounts.week);
    return spread(member_number, total, kind() === "write_off" ? overdue : []);
  }

  /** @param {MemberAccount} account */
  function suggestedAmount({ charged, unpaid, arrears, prepaid }) {
    const index = Number(week.value) - 1;
    if (kind() === "refund") return week.value ? charged[index] - unpaid[index] : prepaid;
    return week.value ? unpaid[index] : arrears;
  }

  /** @param {MemberAccount} account */
  function advice(account) {
    if (kind() === "prepayment") {
      const shares = prepaidShares(account);
      if (!shares.length) return t("fees.nothing_to_prepay");
      return `${weeksText(shares.map((share) => share.week))}: ${money(totalOf(shares))}`;
    }
    const isStillCharged = account.charged.slice(accounts.week).some(Boolean);
    return kind() === "write_off" && isStillCharged && t("fees.still_charged");
  }

  /** Brings the fields into line with the kind of entry and the bowler. */
  function update() {
    const account = chosenAccount();
    amountFields.hidden = kind() === "prepayment";
    aheadFields.hidden = !amountFields.hidden;
    count.disabled = aheadFields.hidden;
    setText(week.options[0], kind() === "refund" ? t("fees.money_ahead") : t("fees.oldest_weeks"));
    if (!isAmountTyped) amount.set((account && suggestedAmount(account)) || null);
    setText(balance, account ? [balanceText(fees, account), advice(account)].filter(Boolean).join("\n") : "");
  }

  /** Returns the shares as far as the fields make sense, for a running total. */
  function peek() {
    const account = chosenAccount();
    return account ? sharesFor(account, amount.peek() ?? 0) : [];
  }

  /** Returns the shares, of which an empty row has none. It throws a message for the user if a field is wrong. */
  function read() {
    const account = chosenAccount();
    const isPrepayment = kind() === "prepayment";
    const total = isPrepayment ? 0 : (amount.read() ?? 0);
    if (!account && total) throw new Error(t("fees.needs_bowler"));
    if (!account) return [];
    const shares = sharesFor(account, total);
    if (totalOf(shares)) return shares;
    const name = memberName(league, account.member_number);
    throw new Error(`${name}: ${isPrepayment ? t("fees.nothing_to_prepay") : t("fees.needs_amount")}`);
  }

  const weeks = league.weeks.slice(0, accounts.weeks.length);
  mount(
    week,
    h("option", { value: "" }),
    weeks.map((each) => h("option", { value: each.number }, weekTitle(each))),
  );
  amount.input.addEventListener("input", () => {
    isAmountTyped = true;
  });
  update();
  return { element, update, peek, read };
}
