// Asks for a payment, a prepayment, a refund or a write-off, for one bowler or several.

import { button, field, h, select, setText } from "../../dom.js";
import { localDate } from "../../format.js";
import { t } from "../../i18n.js";
import { absorbDoubleTap, formDialog } from "../../parts/forms.js";
import { memberName } from "../format.js";
import { entryRow } from "./entry-row.js";
import { totalOf } from "./weeks.js";
import { entryTitle, KIND_LABELS } from "./wording.js";

/** @type {(fees: FeesContext, memberNumber: number) => Promise<boolean>} */
export function askForEntry(fees, memberNumber) {
  const { league, client, notices, money } = fees;
  const kindSelect = select(KIND_LABELS);
  const kind = () => /** @type {EntryKind} */ (kindSelect.value);
  const rows = [entryRow(fees, kind, memberNumber)];
  const rowList = h("div", { class: "stack" }, rows[0].element);
  const payer = h("input", { list: "fees-payers", maxlength: 100, autocomplete: "off" });
  const payerField = field(t("fees.paid_by"), payer);
  const names = league.members.map(({ name }) => h("option", { value: name }));
  const date = h("input", { type: "date", required: true, max: "9999-12-31", value: localDate(new Date()) });
  const note = h("input", { maxlength: 1000, autocomplete: "off" });
  const total = h("strong", { "aria-live": "polite" });
  const knownEntries = new Set(fees.accounts.entries.map((entry) => entry.number));

  function update() {
    for (const row of rows) row.update();
    const shares = rows.flatMap((row) => row.peek());
    payerField.hidden = kind() === "write_off";
    setText(payerField.children[0], kind() === "refund" ? t("fees.paid_to") : t("fees.paid_by"));
    payer.placeholder = shares.length ? memberName(league, shares[0].member_number) : "";
    setText(total, t("fees.total_is", { amount: money(totalOf(shares)) }));
  }

  function addRow() {
    const row = entryRow(fees, kind, 0);
    rows.push(row);
    rowList.append(row.element);
    row.element.querySelector("select")?.focus();
  }

  /**
   * Stops once for entries that these bowlers have been given since the form opened, as one may be this same money.
   * @type {(shares: EntryShare[], latest: Accounts) => EntryShare[]}
   */
  function review(shares, latest) {
    if (latest.currency !== fees.accounts.currency) throw new Error(t("office.changed_meanwhile"));
    const numbers = shares.map((share) => share.member_number);
    const unseen = latest.entries.filter(
      (entry) => !knownEntries.has(entry.number) && entry.shares.some((share) => numbers.includes(share.member_number)),
    );
    if (!unseen.length) return shares;
    for (const entry of unseen) knownEntries.add(entry.number);
    // The second half of a double tap must not count as saving again.
    absorbDoubleTap();
    throw new Error(
      t("fees.entered_meanwhile", { entries: unseen.map((entry) => entryTitle(fees, entry)).join("; ") }),
    );
  }

  async function save() {
    const shares = rows.flatMap((row) => row.read());
    if (!shares.length) throw new Error(t("fees.needs_bowler"));
    const wanted = {
      kind: kind(),
      date: date.value,
      payer: (!payerField.hidden && payer.value.trim()) || null,
      note: note.value.trim() || null,
      shares,
    };
    const entry = await client.addEntry(wanted, (latest) => review(shares, latest));
    if (entry) notices.say(entryTitle(fees, entry), () => client.deleteEntry(entry.number));
  }

  const content = h(
    "div",
    { class: "stack", oninput: update, onchange: update },
    field(t("fees.kind"), kindSelect),
    rowList,
    h("div", {}, button(t("fees.add_bowler"), addRow)),
    payerField,
    field(t("fees.date"), date),
    h("datalist", { id: "fees-payers" }, names),
    field(t("fees.note"), note),
    total,
  );
  update();
  return formDialog(t("fees.new_entry"), content, t("action.save"), save, "long-form");
}
