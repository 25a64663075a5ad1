// Shows the two lists of the money tab: who owes fees, and who is to be paid out.

import { button, card, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { moneyFigures, prizeItems } from "../../parts/payouts.js";
import { officeAddress } from "../addresses.js";
import { accountDialog, sumOf } from "./accounts.js";
import { bowlerList, byName, choiceButtons } from "./bowler-list.js";
import { settling } from "./settling.js";
import { feeStatus, hasPayout, incompleteWarnings, payoutNotes, paysAnything, winningsOf } from "./wording.js";

/** @typedef {import("./accounts.js").Account} Account */
/** @typedef {import("./accounts.js").MoneyContext} MoneyContext */

/** @type {(money: MoneyContext, account: Account, ...details: Child[]) => HTMLElement} */
const nameButton = (money, account, ...details) =>
  button([h("strong", {}, account.name), details], () => accountDialog(money, account), { class: "money-name" });

/**
 * Returns the function that draws the bowlers, with a search and a choice between the unsettled ones and everyone.
 * @param {"paid" | "paid_out"} kind
 * @param {() => void} draw
 */
function accountList(kind, draw) {
  const list = bowlerList(draw);
  const settler = settling(kind);
  let showsAll = false;

  /** @param {boolean} choice */
  function choose(choice) {
    showsAll = choice;
    list.search("");
  }

  /** @type {(title: string, accounts: Account[], row: (account: Account) => Child) => Child} */
  function describe(title, accounts, row) {
    /** @type {[boolean, string][]} */
    const choices = [
      [false, t("payouts.filter.open", { count: accounts.filter(settler.outstanding).length })],
      [true, t("payouts.filter.all", { count: accounts.length })],
    ];
    // Someone who asks at the table must be found whether or not they have settled.
    const isAll = showsAll || list.isSearching();
    const shown = accounts.filter(isAll ? list.matches : settler.isListed);
    return [
      h(
        "div",
        { class: "money-filters" },
        choiceButtons(t("payouts.filter.label"), choices, isAll, choose),
        list.searchBox(),
      ),
      list.rows(
        { class: "office-rows money-rows", "aria-label": title },
        shown,
        (account) => h("li", { "data-key": account.bowler_number }, row(account)),
        t(accounts.length ? "payouts.all_settled" : `payouts.nobody.${kind}`),
      ),
    ];
  }
  return { describe, settler };
}

/** @type {(money: MoneyContext, sheet: string, label: string) => HTMLElement} */
const printLink = ({ tournament }, sheet, label) =>
  h(
    "div",
    { class: "actions" },
    h("a", { class: "button", href: `${officeAddress(tournament, "money")}/${sheet}` }, label),
  );

/** @type {(accounts: Account[], currency: string) => HTMLElement} */
export const feeFigures = (accounts, currency) =>
  moneyFigures(
    [
      { label: t("payouts.sum.fees"), amount: sumOf(accounts, ({ fees }) => fees) },
      { label: t("payouts.sum.paid"), amount: sumOf(accounts, ({ paid }) => paid) },
      { label: t("payouts.sum.owed"), amount: sumOf(accounts, ({ fees, paid }) => Math.max(0, fees - paid)) },
    ],
    currency,
  );

/** @type {(accounts: Account[], currency: string) => HTMLElement} */
export function payoutFigures(accounts, currency) {
  const excess = sumOf(accounts, ({ payout, paid_out }) => Math.max(0, paid_out - payout));
  return moneyFigures(
    [
      { label: t("payouts.sum.payouts"), amount: sumOf(accounts, ({ payout }) => payout) },
      { label: t("payouts.sum.paid_out"), amount: sumOf(accounts, ({ paid_out }) => paid_out) },
      {
        label: t("payouts.sum.to_pay"),
        amount: sumOf(accounts, ({ payout, paid_out }) => Math.max(0, payout - paid_out)),
      },
      excess > 0 && { label: t("payouts.sum.to_take_back"), amount: excess, isWrong: true },
    ],
    currency,
  );
}

/** @type {(draw: () => void) => (money: MoneyContext) => Child} */
export function paymentsSection(draw) {
  const { describe, settler } = accountList("paid", draw);
  const title = t("payouts.section.payments");
  return (money) => {
    const { currency } = money.tournament;
    const { bowlers } = money.accounts;
    /** @param {Account} account */
    const row = (account) => [
      nameButton(
        money,
        account,
        h("small", { class: settler.outstanding(account) ? "is-open" : "is-settled" }, feeStatus(account, currency)),
        account.contact && h("small", {}, account.contact),
      ),
      settler.button(money, account),
    ];
    return card(
      title,
      feeFigures(bowlers, currency),
      printLink(money, "fees", t("payouts.print_fees")),
      describe(title, byName(bowlers), row),
    );
  };
}

/** @type {(draw: () => void) => (money: MoneyContext) => Child} */
export function payoutsSection(draw) {
  const { describe, settler } = accountList("paid_out", draw);
  const title = t("payouts.section.payouts");
  return (money) => {
    const { tournament, accounts } = money;
    const { currency } = tournament;
    /** @param {Account} account */
    function row(account) {
      // A refund and a finished bracket do not depend on the games that others have yet to bowl.
      const placedIn = accounts.events.filter(({ event_number }) =>
        account.winnings.some((won) => won.event_number === event_number && ["place", "division"].includes(won.kind)),
      );
      return [
        nameButton(money, account, h("b", {}, formatMoney(account.payout, currency))),
        settler.button(money, account, incompleteWarnings(tournament, placedIn)),
        h(
          "div",
          { class: "money-details" },
          prizeItems(winningsOf(tournament, account), currency),
          payoutNotes(account, currency),
        ),
      ];
    }
    const lines = byName(accounts.bowlers.filter((account) => hasPayout(account) || settler.isListed(account)));
    return card(
      title,
      incompleteWarnings(tournament, accounts.events.filter(paysAnything)).map((text) =>
        h("p", { class: "office-warning" }, text),
      ),
      payoutFigures(lines, currency),
      printLink(money, "payouts", t("payouts.print_payouts")),
      describe(title, lines, row),
    );
  };
}
