// Provides the dialogs that set an event's entry fee and prize lists, and one entry's prize.

import { request } from "../../api.js";
import { button, field, h, hint, mount, redraw, select, setText } from "../../dom.js";
import { t } from "../../i18n.js";
import { pendingEdits } from "../../league/office/requests.js";
import { formatMoney, moneyField } from "../../money.js";
import { formDialog } from "../../parts/forms.js";
import { balance } from "../../parts/payouts.js";
import { placeAmounts } from "../../parts/place-amounts.js";
import { confirmDialog } from "../../parts/simple-dialogs.js";
import { tournamentPath } from "../addresses.js";
import { write } from "../requests.js";
import { readAccounts, sumOf } from "./accounts.js";
import { suggestedLists } from "./suggested-prizes.js";

/** @typedef {import("./accounts.js").MoneyContext} MoneyContext */

const RATIOS = [4, 5, 6, 8, 10];

/** @type {(tournament: Tournament, event: TournamentEvent) => string} */
export const standingsPath = (tournament, event) => `${tournamentPath(tournament)}/events/${event.number}/standings`;

/** @type {(tournament: Tournament, event: TournamentEvent) => Promise<Api["EntryStanding"][]>} */
const readEntries = async (tournament, event) => (await request("GET", standingsPath(tournament, event))).entries;

/** @type {(tournament: Tournament, accounts: MoneyContext["accounts"], number: number) => Api["EventFields"]} */
function termsOf({ events }, accounts, number) {
  const { prizes, divisions } = events[number - 1];
  return { entry_fee: accounts.events[number - 1].entry_fee, prizes, divisions };
}

/**
 * A payment is an amount, so "paid in full" does not stretch to a fee that is set afterwards.
 * @type {(accounts: MoneyContext["accounts"], entries: Api["EntryStanding"][]) => string[]}
 */
function higherFeeWarnings({ bowlers }, entries) {
  const entrants = new Set(entries.flatMap((entry) => entry.bowler_numbers));
  const count = bowlers.filter(
    ({ bowler_number, fees, paid }) => entrants.has(bowler_number) && paid > 0 && paid === fees,
  ).length;
  return count ? [t("payouts.higher_fee_warning", { count })] : [];
}

/** @type {(money: MoneyContext, event: TournamentEvent) => Promise<void>} */
export async function prizeListDialog({ tournament, accounts, refresh }, event) {
  const { currency } = tournament;
  const entries = (await readEntries(tournament, event)).filter((entry) => !entry.withdrawn || entry.game_count > 0);
  const bowlerCount = sumOf(entries, (entry) => entry.bowler_numbers.length);
  const seen = termsOf(tournament, accounts, event.number);
  const fee = moneyField(t("payouts.entry_fee"), seen.entry_fee || null, currency, { oninput: followFund });
  const fund = moneyField(t("season_end.prizes.fund"), null, currency, { oninput: followFund });
  const ratio = select(Object.fromEntries(RATIOS.map((size) => [size, t("payouts.ratio_of", { size })])));
  ratio.value = "5";
  ratio.onchange = followFund;
  const noFund = h("p", { class: "error", role: "status" });
  const totals = h("div", { class: "money-balance" });
  const amounts = h("div", { class: "stack prize-fields", oninput: noteEdit });
  const titles = [t("payouts.event_prizes"), ...event.divisions.map(({ name }) => name)];
  /** @type {ReturnType<typeof placeAmounts>[]} */
  let lists = [];
  /** Until the director edits a suggestion, it follows the fund. */
  let isSuggestion = false;

  const fromFees = () => (fee.peek() ?? 0) * bowlerCount;
  const fundAmount = () => fund.peek() ?? fromFees();
  const listed = () => sumOf(lists, (list) => list.total());

  function showBalance() {
    fund.input.placeholder = formatMoney(fromFees(), currency);
    redraw(totals, balance({ fund: fundAmount(), paid: listed(), left: fundAmount() - listed(), currency }));
  }

  function noteEdit() {
    isSuggestion = false;
    showBalance();
  }

  function followFund() {
    if (isSuggestion) suggest();
    else showBalance();
  }

  /** @param {number[][]} prizes */
  function fill(prizes) {
    lists = titles.map((title, index) => placeAmounts(title, prizes[index], currency));
    mount(
      amounts,
      lists.map(({ element }, index) => [h("h3", {}, titles[index]), element]),
    );
    showBalance();
  }

  function suggest() {
    const sizes = event.divisions.map(({ name }) => entries.filter((entry) => entry.division === name).length);
    fill(suggestedLists(fundAmount(), Number(ratio.value), entries.length, sizes));
    isSuggestion = true;
    setText(noFund, fundAmount() ? "" : t("payouts.no_fund"));
  }

  const label = t("season_end.prizes.suggest");
  const askToSuggest = () =>
    listed() && !isSuggestion ? confirmDialog(label, t("payouts.suggest_warning"), label, suggest) : suggest();
  fill([event.prizes, ...event.divisions.map(({ prizes }) => prizes ?? [])]);
  const content = [
    h("div", { class: "row" }, fee.element, fund.element),
    hint(t("payouts.fund_help", { count: bowlerCount })),
    h("div", { class: "row" }, field(t("payouts.ratio"), ratio), button(label, askToSuggest)),
    noFund,
    totals,
    amounts,
    event.team_size > 1 && hint(t("payouts.team_prize_help")),
  ];
  await formDialog(t("payouts.terms_of", { event: event.name }), content, t("action.save"), async () => {
    const [prizes, ...ofDivisions] = lists.map((list) => list.read());
    const divisions = event.divisions.map((division, index) => ({ ...division, prizes: ofDivisions[index] }));
    const wanted = { entry_fee: fee.read() ?? 0, prizes, divisions };
    /** @param {Tournament} current */
    async function bodyFor(current) {
      const edits = pendingEdits(seen, termsOf(current, await readAccounts(current), event.number), wanted);
      return Object.keys(edits).length ? edits : null;
    }
    const warnings = wanted.entry_fee > (seen.entry_fee ?? 0) ? higherFeeWarnings(accounts, entries) : [];
    await write(tournament, "PATCH", `/events/${event.number}`, bodyFor, { warnings });
    await refresh(t("season_end.prizes.saved"));
  });
}

/**
 * A null prize goes back to what the entry's places pay.
 * @type {(office: DirectorContext, event: TournamentEvent, entry: {entry_number: number, bowler_numbers: number[]}, prize: number | null) => Promise<void>}
 */
export async function setPrize({ tournament, refresh }, event, { entry_number, bowler_numbers }, prize) {
  await write(tournament, "PATCH", `/events/${event.number}/entries/${entry_number}`, (current) => {
    // A new draw of teams gives the entries' numbers to other bowlers.
    const stored = current.events[event.number - 1].entries[entry_number - 1];
    if (stored && String(stored.bowler_numbers) !== String(bowler_numbers))
      throw new Error(t("office.changed_meanwhile"));
    return { prize };
  });
  await refresh(t("season_end.prizes.saved"));
}

/** @type {(office: DirectorContext, event: TournamentEvent) => Promise<void>} */
export async function entryPrizeDialog(office, event) {
  const { currency } = office.tournament;
  const entries = await readEntries(office.tournament, event);
  if (!entries.length) throw new Error(t("payouts.no_entries"));
  const wonBy = (/** @type {Api["EntryStanding"]} */ entry) => entry.prize + (entry.division_prize ?? 0);
  const labels = entries.map((entry) =>
    [entry.name, entry.place && t("prizes.place", { place: entry.place })].filter(Boolean).join(" · "),
  );
  const choice = select(Object.fromEntries(labels.entries()));
  const prize = moneyField(t("payouts.prize"), wonBy(entries[0]), currency, { required: true });
  choice.onchange = () => prize.set(wonBy(entries[choice.selectedIndex]));
  const content = [field(t("payouts.entry"), choice), prize.element, hint(t("payouts.by_hand_help"))];
  await formDialog(t("payouts.by_hand"), content, t("action.save"), () =>
    setPrize(office, event, entries[choice.selectedIndex], prize.read()),
  );
}
