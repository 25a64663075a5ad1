// Provides the button that records with one tap that a bowler has paid or been paid, and that then offers to undo it.

import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { actionButton } from "../../parts/action-button.js";
import { absorbDoubleTap } from "../../parts/forms.js";
import { changeAccount } from "./accounts.js";

/** @typedef {import("./accounts.js").Account} Account */
/** @typedef {ReturnType<typeof settling>} Settling */

const DUE_FIELDS = /** @type {const} */ ({ paid: "fees", paid_out: "payout" });

/** @param {"paid" | "paid_out"} kind Money that comes in, or money that goes out. */
export function settling(kind) {
  /**
   * The last amount that each bowler's button has set while this tab was open, and the amount before it.
   * @type {Map<number, {before: number, after: number}>}
   */
  const taps = new Map();

  /**
   * The result is negative if too much has changed hands.
   * @param {Account} account
   */
  const outstanding = (account) => account[DUE_FIELDS[kind]] - account[kind];

  /** @type {(office: DirectorContext, account: Account, label: string, amount: number, warnings?: string[]) => HTMLElement} */
  function setButton(office, account, label, amount, warnings) {
    const { name, bowler_number } = account;
    async function act() {
      // The button is about to turn into its opposite.
      absorbDoubleTap();
      await changeAccount(office, account, { [kind]: amount }, warnings);
      taps.set(bowler_number, { before: account[kind], after: amount });
      await office.refresh(
        t(`payouts.recorded.${kind}`, { name, amount: formatMoney(amount, office.tournament.currency) }),
      );
    }
    return actionButton(label, name, act, {
      "aria-label": t("payouts.button_for", { label, name }),
      "data-key": "settle",
    });
  }

  /** @type {(office: DirectorContext, account: Account, warnings?: string[]) => Child} */
  function button(office, account, warnings) {
    const left = outstanding(account);
    const label = t(left > 0 ? `payouts.mark.${kind}` : "payouts.mark.returned");
    if (left) return setButton(office, account, label, account[DUE_FIELDS[kind]], warnings);
    const tap = taps.get(account.bowler_number);
    return tap?.after === account[kind] && setButton(office, account, t("fees.undo"), tap.before);
  }

  /**
   * A row that has just been settled stays in the list, so that it can be undone and the next row does not move up.
   * @param {Account} account
   */
  const isListed = (account) => outstanding(account) !== 0 || taps.has(account.bowler_number);
  return { outstanding, button, isListed };
}
