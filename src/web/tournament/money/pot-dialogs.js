// Provides the dialogs that set a pot's terms, and that sell its brackets to a bowler.

import { button, field, h, hint, setText } from "../../dom.js";
import { isSameText } from "../../format.js";
import { t } from "../../i18n.js";
import { formatMoney, moneyField } from "../../money.js";
import { formDialog, numberInput } from "../../parts/forms.js";
import { squadNames } from "../events.js";
import { checkField } from "../office/controls.js";
import { addPot, changePot, countHeld, seller } from "./pot-requests.js";

/** @typedef {import("./pot-requests.js").Pot} Pot */
/** @typedef {import("./pot-requests.js").PotTerms} PotTerms */
/** @typedef {import("./pot-requests.js").PotsContext} PotsContext */

const BRACKET_SIZE = 8;
const ROUND_COUNT = 3;
const MAX_HELD = 200;
const QUICK_COUNTS = [1, 2, 3, 5, 10];

/**
 * The usual bracket costs $5, and pays five fees to its winner and two to its runner-up.
 * @type {(context: PotsContext, scratch: boolean) => PotTerms}
 */
function readyTerms({ tournament, pots }, scratch) {
  const entry_fee = tournament.currency === "KRW" ? 5000 : 500;
  const usual = t(scratch ? "side_pots.scratch_name" : "side_pots.handicap_name");
  const name = pots.some((pot) => pot.name === usual) ? `${usual} ${pots.length + 1}` : usual;
  return { name, scratch, squad: null, first_game: 1, entry_fee, prizes: [5 * entry_fee, 2 * entry_fee] };
}

/** @type {(context: PotsContext, title: string, terms: PotTerms, save: (terms: PotTerms) => Promise<void>) => Promise<boolean>} */
function termsDialog({ tournament: { currency, handicap_formula }, event, pots }, title, terms, save) {
  const name = h("input", { value: terms.name, required: true, autocomplete: "off" });
  const fee = moneyField(t("side_pots.fee"), terms.entry_fee, currency, { oninput: showSums });
  const prizes = [t("side_pots.winner"), t("side_pots.runner_up")].map((label, index) =>
    moneyField(label, terms.prizes[index] ?? null, currency, { oninput: showSums }),
  );
  const sums = hint();
  const scratch = checkField(t("side_pots.scratch"), terms.scratch);
  const squads = squadNames([terms, ...event.entries]);
  const squad = h(
    "select",
    {},
    h("option", { value: "" }, t("side_pots.any_squad")),
    squads.map((value) => h("option", { value, selected: value === terms.squad }, value)),
  );
  const lastStart = Math.max(1, (event.stages[0].game_count ?? ROUND_COUNT) - ROUND_COUNT + 1);
  const firstGame = numberInput(1, lastStart, { value: terms.first_game, required: true });

  function showSums() {
    const takings = BRACKET_SIZE * (fee.peek() ?? 0);
    const paid = (prizes[0].peek() ?? 0) + (prizes[1].peek() ?? 0);
    setText(sums, t("side_pots.sums", { takings: formatMoney(takings, currency), paid: formatMoney(paid, currency) }));
    sums.className = paid > takings ? "error" : "hint";
  }

  showSums();
  const content = [
    field(t("term.name"), name),
    fee.element,
    h("div", { class: "row" }, prizes[0].element, prizes[1].element),
    sums,
    handicap_formula && scratch.element,
    squads.length > 0 && field(t("side_pots.squad"), squad),
    lastStart > 1 && field(t("side_pots.first_game"), firstGame),
  ];
  return formDialog(title, content, t("action.save"), () => {
    const typed = name.value.trim();
    // A payout's line, and a change from another device, know a pot by its name.
    if (pots.some((pot) => pot !== terms && isSameText(pot.name, typed))) throw new Error(t("side_pots.name_taken"));
    const [winner, runnerUp] = prizes.map((prize) => prize.read());
    return save({
      name: typed,
      scratch: scratch.read(),
      squad: squad.value || null,
      first_game: firstGame.valueAsNumber,
      entry_fee: fee.read() ?? 0,
      prizes: runnerUp === null ? [winner ?? 0] : [winner ?? 0, runnerUp],
    });
  });
}

/** @type {(context: PotsContext, scratch: boolean, onAdded: () => Promise<unknown>) => Promise<boolean>} */
export const newPotDialog = (context, scratch, onAdded) =>
  termsDialog(context, t("side_pots.new"), readyTerms(context, scratch), async (terms) => {
    await addPot(context, terms);
    await onAdded();
  });

/** @type {(context: PotsContext, pot: Pot) => Promise<boolean>} */
export const potDialog = (context, pot) =>
  termsDialog(context, pot.name, pot, async (terms) => {
    await changePot(context, pot, terms);
    await context.refresh(t("season_end.prizes.saved"));
  });

/** @type {(context: PotsContext, pot: Pot, bowler: import("./accounts.js").Account) => Promise<boolean>} */
export function saleDialog(context, pot, bowler) {
  const held = countHeld(pot, bowler.bowler_number);
  const sell = seller(context, pot, bowler);
  const money = (/** @type {number} */ count) => formatMoney(count * pot.entry_fee, context.tournament.currency);
  const total = numberInput(0, MAX_HELD, { value: held, required: true, inputmode: "numeric" });

  /** @param {number} count */
  function sellMore(count) {
    // The total is counted from what they held when the dialog opened, so a second tap sells nothing more.
    total.valueAsNumber = held + count;
    total.form?.requestSubmit();
  }

  const quick = QUICK_COUNTS.map((count) =>
    button([`+${count}`, h("small", {}, money(count))], () => sellMore(count), {
      "aria-label": t("side_pots.sell_more", { count }),
    }),
  );
  const content = [
    hint(t("side_pots.holds_in", { pot: pot.name, count: held })),
    h("div", { class: "quick-counts" }, quick),
    field(t("side_pots.total"), total),
  ];
  // On a phone, focusing the field would cover the buttons with a keyboard.
  total.autofocus = matchMedia("(pointer: fine)").matches;
  total.onfocus = () => total.select();
  return formDialog(bowler.name, content, t("action.save"), async () => {
    const count = total.valueAsNumber;
    await sell(count);
    const values = { name: bowler.name, count, amount: money(Math.abs(count - held)) };
    await context.refresh(t(count < held ? "side_pots.returned" : "side_pots.sold", values));
  });
}
