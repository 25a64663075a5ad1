// Answers questions about the weeks of a league's accounts.

import { localDate } from "../../format.js";
import { t } from "../../i18n.js";
import { hasBegun } from "../season.js";

/**
 * Returns the week whose fees are being collected now, or 0 before the season. It goes by the calendar, because fees
 * are collected before the night's scores are entered.
 * @param {League} league
 */
export function collectionWeek({ weeks }) {
  const today = localDate(new Date());
  const passed = weeks.filter((week) => week.date <= today);
  return (passed.find((week) => week.date === today) ?? passed.at(-1) ?? weeks.filter(hasBegun).at(-1))?.number ?? 0;
}

/**
 * Writes weeks as in "Weeks 1–3, 7".
 * @param {number[]} numbers
 */
export function weeksText(numbers) {
  const weeks = new Set([...numbers].sort((one, other) => one - other));
  const firsts = [...weeks].filter((week) => !weeks.has(week - 1));
  const lasts = [...weeks].filter((week) => !weeks.has(week + 1));
  const runs = firsts.map((first, index) => (first === lasts[index] ? first : `${first}–${lasts[index]}`));
  return t("fees.weeks", { count: weeks.size, list: runs.join(", ") });
}

/**
 * Returns a share for each week of the season that a member has not paid in full.
 * @type {(account: MemberAccount) => (EntryShare & {week: number})[]}
 */
export const unpaidShares = ({ member_number, unpaid }) =>
  unpaid.flatMap((amount, index) => (amount ? { member_number, amount, week: index + 1 } : []));

/**
 * Adds up the shares that name a week, less those of refunds, and returns a way to look the sums up.
 * @type {(entries: AccountEntry[]) => (memberNumber: number, week: number) => number}
 */
export function sumsByWeek(entries) {
  /** @type {Map<string, number>} */
  const sums = new Map();
  for (const { kind, shares } of entries) {
    for (const { member_number, week, amount } of shares) {
      const key = `${member_number} ${week}`;
      sums.set(key, (sums.get(key) ?? 0) + (kind === "refund" ? -amount : amount));
    }
  }
  return (memberNumber, week) => sums.get(`${memberNumber} ${week}`) ?? 0;
}

/** @param {{amount: number}[]} items */
export const totalOf = (items) => items.reduce((sum, { amount }) => sum + amount, 0);
