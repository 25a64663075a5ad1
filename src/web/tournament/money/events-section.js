// Shows each event's entry fee and prize lists, and how they stand against its fees.

import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { actionButton } from "../../parts/action-button.js";
import { moneyFigures } from "../../parts/payouts.js";
import { entryName, isCombined } from "../events.js";
import { entryPrizeDialog, prizeListDialog, setPrize, standingsPath } from "./prize-dialogs.js";

/** @typedef {{entry_number: number, bowler_numbers: number[], name: string, prize: number}} PrizeByHand */
/** @typedef {import("./accounts.js").MoneyContext & {prizesByHand: PrizeByHand[][]}} EventsContext */

const MAX_PRIZES_SHOWN = 5;

/** @type {(office: DirectorContext, event: TournamentEvent) => Promise<PrizeByHand[]>} */
export async function readPrizesByHand({ tournament, get }, event) {
  if (isCombined(event) && !event.opt_in) {
    // An event that ranks everyone lists its entries only in its standings.
    /** @type {Api["EventStandings"] | null} */
    const standings = await get(standingsPath(tournament, event));
    return standings?.entries.filter((entry) => entry.prize_set_by_hand) ?? [];
  }
  return event.entries.flatMap((entry) => {
    const { number, bowler_numbers, prize } = entry;
    return prize === undefined
      ? []
      : { entry_number: number, bowler_numbers, name: entryName(tournament, entry), prize };
  });
}

/** @type {(title: string, prizes: number[], currency: string) => Child} */
function listSummary(title, prizes, currency) {
  if (!prizes.length) return null;
  const first = prizes.slice(0, MAX_PRIZES_SHOWN).map((prize) => formatMoney(prize, currency));
  const amounts = [...first, ...(prizes.length > first.length ? ["…"] : [])].join(", ");
  return h("p", {}, t("payouts.list_summary", { title, count: prizes.length, amounts }));
}

/** @type {(money: EventsContext, event: TournamentEvent, account: Api["EventAccount"]) => HTMLElement} */
function eventCard(money, event, { entry_fee, fees, prize_list, prizes }) {
  const { currency } = money.tournament;
  const byHand = money.prizesByHand[event.number - 1];
  // Prizes that are set by hand can come to more than the lists.
  const left = fees - Math.max(prize_list, prizes);
  /** @param {PrizeByHand} entry */
  function handSet(entry) {
    const { name, prize, entry_number } = entry;
    const label = t("payouts.use_list");
    return h(
      "li",
      { "data-key": entry_number },
      h("span", { class: "office-subject" }, t("payouts.set_by_hand", { name, amount: formatMoney(prize, currency) })),
      actionButton(label, name, () => setPrize(money, event, entry, null), {
        "aria-label": t("payouts.button_for", { label, name }),
      }),
    );
  }
  return card(
    event.name,
    h("p", {}, entry_fee ? t("payouts.fee_is", { amount: formatMoney(entry_fee, currency) }) : t("payouts.no_fee")),
    !prize_list && hint(t("payouts.no_prizes")),
    listSummary(t("payouts.event_prizes"), event.prizes, currency),
    event.divisions.map(({ name, prizes }) => listSummary(name, prizes ?? [], currency)),
    fees > 0 &&
      moneyFigures(
        [
          { label: t("payouts.sum.fees"), amount: fees },
          { label: t("season_end.prizes.paid"), amount: fees - left },
          {
            label: t(left < 0 ? "payouts.sum.over" : "season_end.prizes.left"),
            amount: Math.abs(left),
            isWrong: left < 0,
          },
        ],
        currency,
      ),
    byHand.length > 0 && h("ul", { class: "office-rows" }, byHand.map(handSet)),
    h(
      "div",
      { class: "actions office-steps" },
      actionButton(t("payouts.set_terms"), event.name, () => prizeListDialog(money, event)),
      actionButton(t("payouts.by_hand"), event.name, () => entryPrizeDialog(money, event)),
    ),
  );
}

/** @param {EventsContext} money */
export function eventsSection(money) {
  const { tournament, accounts } = money;
  if (!tournament.events.length) return hint(t("payouts.no_events"));
  // The accounts are read after the tournament, so an event may have been deleted in between.
  const known = tournament.events.slice(0, accounts.events.length);
  return known.map((event) =>
    h("div", { "data-key": event.number }, eventCard(money, event, accounts.events[event.number - 1])),
  );
}
