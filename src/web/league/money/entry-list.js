// Lists the entries, newest first, for the league or for one bowler.

import { button, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { formDialog } from "../../parts/forms.js";
import { longDate, memberName } from "../format.js";
import { memberOptions } from "./member-options.js";
import { balanceText, entryTitle, shareLines } from "./wording.js";

const PAGE_SIZE = 50;

/** @type {(fees: FeesContext, entry: AccountEntry) => HTMLElement} */
const describe = (fees, entry) =>
  h(
    "div",
    { class: "office-subject" },
    h("strong", {}, entryTitle(fees, entry)),
    shareLines(fees, entry.shares).map((line) => h("span", {}, line)),
    h("small", {}, [longDate(entry.date), entry.note].filter(Boolean).join(" · ")),
  );

/** @type {(fees: FeesContext, entry: AccountEntry) => HTMLElement} */
function entryItem(fees, entry) {
  const title = entryTitle(fees, entry);
  const remove = () =>
    formDialog(
      t("fees.delete_entry"),
      [describe(fees, entry), hint(t("fees.delete_effect"))],
      t("action.delete"),
      async () => {
        await fees.client.deleteEntry(entry.number);
        fees.notices.say(t("fees.deleted", { text: title }));
      },
    );
  const label = `${t("action.delete")}: ${title}`;
  return h(
    "li",
    { "data-key": entry.number },
    describe(fees, entry),
    button(t("action.delete"), remove, { "aria-label": label }),
  );
}

export function entryList() {
  let memberNumber = 0;
  let limit = PAGE_SIZE;

  /** @param {number} number It is 0 for everyone. */
  function choose(number) {
    memberNumber = number;
    limit = PAGE_SIZE;
  }

  /** @param {FeesContext} fees */
  function section(fees) {
    const { league, accounts, draw } = fees;
    /** @param {Event} event */
    function onchange(event) {
      choose(Number(/** @type {HTMLSelectElement} */ (event.currentTarget).value));
      draw();
    }
    function showMore() {
      limit += PAGE_SIZE;
      draw();
    }
    // A substitute's list has what they paid for others.
    const isTheirs = (/** @type {AccountEntry} */ { payer, shares }) =>
      payer === memberName(league, memberNumber) || shares.some((share) => share.member_number === memberNumber);
    const entries = accounts.entries.filter((entry) => !memberNumber || isTheirs(entry)).reverse();
    const items = entries.slice(0, limit).map((entry) => entryItem(fees, entry));
    const everyone = h("option", { value: 0 }, t("fees.everyone"));
    return h(
      "section",
      { class: "card narrow" },
      h("select", { "aria-label": t("fees.entries_of"), onchange }, everyone, memberOptions(fees, memberNumber)),
      h("p", { class: "office-summary" }, balanceText(fees, accounts.members[memberNumber - 1] ?? accounts.totals)),
      items.length ? h("ul", { class: "office-rows fees-entries" }, items) : hint(t("fees.no_entries")),
      entries.length > limit && button(t("fees.older_entries", { count: entries.length - limit }), showMore),
    );
  }

  return { section, choose, chosen: () => memberNumber };
}
