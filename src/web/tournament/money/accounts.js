// Reads a tournament's private accounts, and changes what they say about a bowler.

import { hasErrorCode, request } from "../../api.js";
import { h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { pendingEdits } from "../../league/office/requests.js";
import { formatMoney, moneyField } from "../../money.js";
import { actionButton } from "../../parts/action-button.js";
import { formDialog } from "../../parts/forms.js";
import { tournamentPath } from "../addresses.js";
import { textField } from "../office/controls.js";
import { write } from "../requests.js";

/** @typedef {Api["TournamentAccounts"]} Accounts */
/** @typedef {Api["TournamentBowlerAccount"]} Account */
/** @typedef {DirectorContext & {accounts: Accounts}} MoneyContext */

/** @param {{id: string}} tournament */
const accountsPath = (tournament) => `${tournamentPath(tournament)}/accounts`;

/** @type {(tournament: {id: string}) => Promise<Accounts>} */
export const readAccounts = (tournament) => request("GET", accountsPath(tournament));

/**
 * Resolves to null if this browser may not read them.
 * @type {(tournament: {id: string}, get: GetResource) => Promise<Accounts | null>}
 */
export const accountsIfAllowed = (tournament, get) =>
  get(accountsPath(tournament)).catch((error) => {
    if (hasErrorCode(error, "unauthorized", "forbidden")) return null;
    throw error;
  });

/** @type {(tournament: {id: string}, onUnlock?: () => unknown) => Child} */
export const lockedNotice = (tournament, onUnlock) => [
  h("p", {}, t("payouts.private")),
  // Unlike a poll, a plain request asks for the key.
  h(
    "div",
    {},
    actionButton(t("key.unlock"), t("key.title"), () => readAccounts(tournament).then(onUnlock)),
  ),
];

/** @type {<Item>(items: Item[], amountOf: (item: Item) => number) => number} */
export const sumOf = (items, amountOf) => items.reduce((sum, item) => sum + amountOf(item), 0);

/**
 * Sends the fields that differ from `seen`, and throws if another device has changed one of those since.
 * @type {(office: DirectorContext, seen: Account, wanted: Partial<Account>, warnings?: string[]) => Promise<void>}
 */
export async function changeAccount({ tournament }, seen, wanted, warnings) {
  async function edits() {
    const { bowlers } = await readAccounts(tournament);
    const pending = pendingEdits(seen, bowlers[seen.bowler_number - 1], wanted);
    return Object.keys(pending).length ? pending : null;
  }
  await write(tournament, "PATCH", `/bowlers/${seen.bowler_number}`, edits, { warnings });
}

/** @type {(office: DirectorContext, account: Account) => Promise<boolean>} */
export function accountDialog(office, account) {
  const { currency } = office.tournament;
  const paid = moneyField(t("payouts.field.paid"), account.paid, currency);
  const paidOut = moneyField(t("payouts.field.paid_out"), account.paid_out, currency);
  const contact = textField(t("office.teams.contact"), account.contact);
  const associationId = textField(t("office.teams.association_id"), account.association_id);
  const sums = { fees: formatMoney(account.fees, currency), payout: formatMoney(account.payout, currency) };
  const content = [
    hint(t("payouts.account_sums", sums)),
    h("div", { class: "row" }, paid.element, paidOut.element),
    contact.element,
    associationId.element,
  ];
  return formDialog(account.name, content, t("action.save"), async () => {
    await changeAccount(office, account, {
      paid: paid.read() ?? 0,
      paid_out: paidOut.read() ?? 0,
      contact: contact.read(),
      association_id: associationId.read(),
    });
    await office.refresh(t("season_end.prizes.saved"));
  });
}
