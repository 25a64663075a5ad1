// Shows and changes the currency and the weekly fee.

import { button, card, field, h, hint, setText } from "../../dom.js";
import { t } from "../../i18n.js";
import { consequenceList } from "../../manage/preview.js";
import { moneyField } from "../../money.js";
import { actionButton } from "../../parts/action-button.js";
import { currencyField, currencyNames } from "../../parts/currency-field.js";
import { absorbDoubleTap, formDialog } from "../../parts/forms.js";
import { weekTitle } from "../format.js";
import { isDeepEqual } from "../office/requests.js";
import { currencyEffects, feeEffects, partsIn } from "./fee-effects.js";
import { collectionWeek, totalOf } from "./weeks.js";

/**
 * Saves the currency or the fees, once the user has agreed to the effects. It resolves to false if they decline.
 * @param {FeesContext} context
 * @param {{currency?: string, fees?: WeeklyFee[]}} wanted
 * @param {(latest: Accounts) => string[]} effectsOf
 */
async function save({ accounts: seen, client, notices }, wanted, effectsOf) {
  /** @type {(accounts: Accounts) => object} */
  const settings = ({ currency, fees }) => ({ currency, fees });
  /** @type {string[]} */
  let agreed = [];
  const isSaved = await client.change(wanted, async (latest) => {
    // An earlier attempt may have been saved, with only its reply lost.
    if (isDeepEqual(settings(latest), { ...settings(seen), ...wanted })) return true;
    if (!isDeepEqual(settings(latest), settings(seen))) throw new Error(t("office.changed_meanwhile"));
    const effects = effectsOf(latest);
    if (effects.every((effect) => agreed.includes(effect))) return true;
    agreed = effects;
    return formDialog(t("fees.effect.title"), consequenceList(effects), t("fees.change"), () => {});
  });
  if (isSaved) notices.say(t("fees.saved"));
  return isSaved;
}

/**
 * Puts `added` in the place of any fee that begins in that week.
 * @type {(context: FeesContext, week: number, ...added: WeeklyFee[]) => Promise<boolean>}
 */
function replaceFee(context, week, ...added) {
  const fees = [...context.accounts.fees.filter((fee) => fee.from_week !== week), ...added];
  fees.sort((one, other) => one.from_week - other.from_week);
  return save(context, { fees }, (latest) =>
    feeEffects(latest, fees, Math.max(latest.week, collectionWeek(context.league))),
  );
}

/** @param {FeesContext} context */
function askForCurrency(context) {
  const currency = currencyField({ placeholder: context.accounts.currency });
  return formDialog(t("fees.change_currency"), currency.element, t("action.save"), () => {
    const code = currency.read();
    return save(context, { currency: code }, (latest) => currencyEffects(latest, code));
  });
}

/** @type {(currency: string, part: Partial<WeeklyFee["parts"][number]>) => {element: HTMLElement, peek: () => number, read: () => WeeklyFee["parts"]}} */
function partRow(currency, part) {
  const name = h("input", { value: part.name, maxlength: 100 });
  const amount = moneyField(t("fees.amount"), part.amount ?? null, currency);
  const isPrizeFund = h("input", { type: "checkbox", checked: part.prize_fund });
  function read() {
    const typed = amount.read();
    if (typed === null) return [];
    if (!name.value.trim()) throw new Error(t("fees.part_needs_name"));
    return [{ name: name.value.trim(), amount: typed, prize_fund: isPrizeFund.checked }];
  }
  const element = h(
    "div",
    { class: "fees-row" },
    h("div", { class: "row" }, field(t("fees.part"), name), amount.element),
    h("label", { class: "check" }, isPrizeFund, t("fees.to_prize_fund")),
  );
  return { element, peek: () => amount.peek() ?? 0, read };
}

/**
 * @param {FeesContext} context
 * @param {WeeklyFee} [edited] Without it, the form is for a new fee.
 */
function askForFee(context, edited) {
  const { league, accounts, money } = context;
  const nextWeek = accounts.fees.length ? Math.min(collectionWeek(league) + 1, league.weeks.length) : 1;
  const firstWeek = edited?.from_week ?? nextWeek;
  const options = league.weeks.map((week) =>
    h("option", { value: week.number, selected: week.number === firstWeek }, weekTitle(week)),
  );
  const from = h("select", {}, options);
  const usualParts = [{ name: t("fees.lineage") }, { name: t("fees.prize_fund"), prize_fund: true }];
  const parts = partsIn(accounts.fees, firstWeek);
  const rows = (parts.length ? parts : usualParts).map((part) => partRow(accounts.currency, part));
  const rowList = h(
    "div",
    { class: "stack" },
    rows.map((row) => row.element),
  );
  const total = h("strong", { "aria-live": "polite" });

  function showTotal() {
    setText(total, t("fees.each_week", { amount: money(rows.reduce((sum, row) => sum + row.peek(), 0)) }));
  }

  function addRow() {
    const row = partRow(accounts.currency, {});
    rows.push(row);
    rowList.append(row.element);
    row.element.querySelector("input")?.focus();
  }

  const content = h(
    "div",
    { class: "stack", oninput: showTotal },
    !edited && field(t("fees.from"), from),
    rowList,
    h("div", {}, button(t("fees.add_part"), addRow)),
    hint(t("fees.empty_parts")),
    total,
  );
  showTotal();
  const title = edited ? t("fees.from_week", { week: firstWeek }) : t("fees.section.fee");
  function save() {
    const fee = { from_week: edited?.from_week ?? Number(from.value), parts: rows.flatMap((row) => row.read()) };
    if (!fee.parts.length && !accounts.fees.length) throw new Error(t("fees.needs_amount"));
    return replaceFee(context, fee.from_week, fee);
  }
  return formDialog(title, content, t("action.save"), save, "long-form");
}

/** @type {(context: FeesContext, fee: WeeklyFee) => HTMLElement} */
function feeItem(context, fee) {
  const { money } = context;
  const title = t("fees.from_week", { week: fee.from_week });
  const parts = fee.parts.map(({ name, amount }) => `${name} ${money(amount)}`).join(" · ");
  const summary = h("strong", {}, `${title}: ${money(totalOf(fee.parts))}`);
  function remove() {
    // The next fee's button moves into the place of this one.
    absorbDoubleTap();
    return replaceFee(context, fee.from_week);
  }
  return h(
    "li",
    { class: "office-fee", "data-key": fee.from_week },
    h("div", { class: "office-subject" }, summary, h("small", {}, parts)),
    h(
      "div",
      { class: "actions" },
      button(t("fees.change"), () => askForFee(context, fee), { "aria-label": `${t("fees.change")}: ${title}` }),
      actionButton(t("action.remove"), title, remove, {
        "aria-label": `${t("action.remove")}: ${title}`,
      }),
    ),
  );
}

/** @param {FeesContext} context */
export function feeSection(context) {
  const { currency, fees } = context.accounts;
  const items = fees.map((fee) => feeItem(context, fee));
  const addLabel = fees.length ? t("fees.new_fee") : t("fees.set_fee");
  const currencyLine = h(
    "div",
    { class: "office-bar" },
    h("strong", {}, [currency, currencyNames.of(currency)].filter(Boolean).join(" · ")),
    button(t("fees.change_currency"), () => askForCurrency(context)),
  );
  return h(
    "div",
    { class: "stack narrow" },
    card(t("fees.currency"), currencyLine),
    card(
      t("fees.section.fee"),
      hint(t("fees.who_owes")),
      items.length > 0 && h("ul", { class: "office-rows" }, items),
      h(
        "div",
        {},
        button(addLabel, () => askForFee(context), { class: !fees.length && "primary" }),
      ),
    ),
  );
}
