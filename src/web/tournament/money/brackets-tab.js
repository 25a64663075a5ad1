// Shows the office's tab for side brackets: selling them, drawing them, and their results.

import { button, card, h, hint } from "../../dom.js";
import { isSameText } from "../../format.js";
import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { actionButton } from "../../parts/action-button.js";
import { absorbDoubleTap } from "../../parts/forms.js";
import { normalize } from "../../parts/name-search.js";
import { loadTabItem, saveTabItem } from "../../storage.js";
import { officeAddress } from "../addresses.js";
import { isCombined } from "../events.js";
import { sideBracketDrawing } from "../public/draws.js";
import { accountsIfAllowed, lockedNotice } from "./accounts.js";
import { bowlerList, byName, choiceButtons } from "./bowler-list.js";
import { liveTab } from "./live-tab.js";
import { newPotDialog, potDialog, saleDialog } from "./pot-dialogs.js";
import { deletePot, drawPot, hasScores, potsPath, withFees } from "./pot-requests.js";
import { namesIn, potSummary } from "./pot-summary.js";
import { settling } from "./settling.js";
import { feeStatus } from "./wording.js";

/** @typedef {import("./accounts.js").Account} Account */
/** @typedef {import("./pot-requests.js").Pot} Pot */
/** @typedef {import("./pot-requests.js").PotsContext} PotsContext */

const BOWLERS_AT_FIRST = 20;
const BRACKETS_AT_FIRST = 8;

/** @param {TournamentEvent} event */
export const canHaveBrackets = (event) =>
  !isCombined(event) && event.format === "individual" && event.stages[0].kind === "pins";

/** @param {DirectorContext} office */
async function load(office) {
  const { tournament, event, get } = office;
  const [accounts, reply] = await Promise.all([
    accountsIfAllowed(tournament, get),
    event && get(potsPath(tournament, event.number)),
  ]);
  return { ...office, accounts, pots: event ? withFees(reply, accounts?.events[event.number - 1]) : [] };
}

/**
 * Lists those who hold brackets, and while the pot is on sale, everyone else who bowls its games.
 * @type {(context: PotsContext, pot: Pot) => Account[]}
 */
function customers({ event, accounts }, pot) {
  /** @param {TournamentEntry} entry */
  const mayBuy = ({ withdrawn, squad }) => !withdrawn && (!pot.squad || isSameText(pot.squad, squad ?? ""));
  const entrants = hasScores(pot) ? [] : event.entries.filter(mayBuy).flatMap((entry) => entry.bowler_numbers);
  const numbers = new Set([...entrants, ...pot.entries.map((entry) => entry.bowler_number)]);
  return byName(accounts.bowlers.filter(({ bowler_number }) => numbers.has(bowler_number)));
}

/** @type {(context: PotsContext, pot: Pot) => HTMLElement} */
function potCard(context, pot) {
  const { tournament, event, refresh } = context;
  async function draw() {
    absorbDoubleTap();
    await drawPot(context, pot);
    await refresh(t("side_pots.drawn"));
  }
  async function remove() {
    await deletePot(context, pot);
    await refresh(t("side_pots.deleted", { name: pot.name }));
  }
  const printAddress = `${officeAddress(tournament, "brackets", event.number)}/print/${pot.number}`;
  const mayDraw = pot.entries.length > 0 && !hasScores(pot);
  const actions = [
    mayDraw &&
      actionButton(t(pot.drawn ? "side_pots.draw_again" : "side_pots.draw"), pot.name, draw, {
        class: !pot.drawn && "primary",
        "data-key": "draw",
      }),
    pot.brackets.length > 0 && h("a", { class: "button", href: printAddress }, t("side_pots.print")),
    button(t("side_pots.change_terms"), () => potDialog(context, pot), { "data-key": "terms" }),
    actionButton(t("action.delete"), pot.name, remove, { "data-key": "delete" }),
  ];
  return card(pot.name, potSummary(tournament, pot), h("div", { class: "actions" }, actions));
}

/** @type {DirectorTabOpener} */
export function openBracketsTab(body, { tournament }) {
  const storageKey = `side-pot.${tournament.id}`;
  let chosen = Number(loadTabItem(storageKey));
  const { update, draw } = liveTab(body, load, describe);
  const bowlers = bowlerList(draw, BOWLERS_AT_FIRST);
  const brackets = bowlerList(draw, BRACKETS_AT_FIRST);
  const payments = settling("paid");

  /** @param {number} number */
  function choose(number) {
    chosen = number;
    saveTabItem(storageKey, String(number));
    draw();
  }

  /** @param {PotsContext} context */
  function addButtons(context) {
    const onAdded = () => context.refresh().then(() => choose(context.pots.length + 1));
    const add = (/** @type {boolean} */ scratch) =>
      button(t(scratch ? "side_pots.add_scratch" : "side_pots.add_handicap"), () =>
        newPotDialog(context, scratch, onAdded),
      );
    return h("div", { class: "actions office-steps" }, context.tournament.handicap_formula && add(false), add(true));
  }

  /** @type {(context: PotsContext, pot: Pot) => HTMLElement} */
  function salesCard(context, pot) {
    const { currency } = context.tournament;
    const isOnSale = !hasScores(pot);
    const holdings = new Map(pot.entries.map((entry) => [entry.bowler_number, entry]));
    const shown = customers(context, pot).filter(bowlers.matches);

    /** @param {string} query */
    async function sellToOnlyMatch(query) {
      // "Ana Adams" also finds Diana Adams, so a name that starts with what was typed comes first.
      const starting = shown.filter(({ name }) => normalize(name).startsWith(normalize(query)));
      const found = starting.length ? starting : shown;
      if (!isOnSale || found.length !== 1) return;
      // The next name that is typed then replaces this one.
      if (await saleDialog(context, pot, found[0])) body.querySelector("input")?.select();
    }

    /** @param {Account} account */
    function row(account) {
      const { name } = account;
      const { count = 0, refunded = 0, prize = 0 } = holdings.get(account.bowler_number) ?? {};
      const facts = [
        count > 0 && t("side_pots.holds", { count }),
        refunded > 0 && t("side_pots.refunded", { count: refunded }),
        prize > 0 && t("side_pots.won", { amount: formatMoney(prize, currency) }),
      ];
      const label = t("side_pots.sell");
      const isBuyer = isOnSale && count > 0;
      return h(
        "li",
        { "data-key": account.bowler_number },
        h(
          "span",
          { class: "office-subject" },
          h("strong", {}, name),
          h("small", {}, facts.filter(Boolean).join(" · ")),
          isBuyer &&
            h(
              "small",
              { class: payments.outstanding(account) ? "is-open" : "is-settled" },
              feeStatus(account, currency),
            ),
        ),
        isBuyer && payments.button(context, account),
        isOnSale &&
          button(label, () => saleDialog(context, pot, account), {
            "aria-label": t("payouts.button_for", { label, name }),
          }),
      );
    }
    const title = t(isOnSale ? "side_pots.sales" : "side_pots.winnings");
    return card(
      title,
      !isOnSale && hint(t("side_pots.closed")),
      bowlers.searchBox(sellToOnlyMatch),
      bowlers.rows({ class: "office-rows money-rows", "aria-label": title }, shown, row, t("payouts.no_entries")),
    );
  }

  /** @type {(context: PotsContext, pot: Pot) => HTMLElement} */
  function resultsCard({ tournament }, pot) {
    const nameOf = namesIn(tournament);
    const numbers = pot.brackets.flatMap(({ rounds }, index) =>
      rounds[0].flat().some(({ bowler_number }) => brackets.matches({ name: nameOf(bowler_number) })) ? index + 1 : [],
    );
    const title = t("side_pots.results");
    const drawing = (/** @type {number} */ number) =>
      h("li", { "data-key": number }, sideBracketDrawing(pot, number, nameOf));
    return card(
      title,
      pot.brackets.length > 1 && brackets.searchBox(),
      brackets.rows({ class: "side-brackets", "aria-label": title }, numbers, drawing, ""),
    );
  }

  /** @type {(state: Awaited<ReturnType<typeof load>>) => Child} */
  function describe({ accounts, event, ...office }) {
    const title = t("side_pots.tab");
    if (!event) return card(title, hint(t("side_pots.no_event")));
    if (!accounts)
      return card(
        title,
        lockedNotice(tournament, () => office.refresh()),
      );
    const context = { ...office, accounts, event };
    const { pots } = context;
    const pot = pots[chosen - 1] ?? pots[0];
    if (!pot) return card(title, hint(t("side_pots.about", { event: event.name })), addButtons(context));
    return [
      pots.length > 1 &&
        choiceButtons(
          title,
          pots.map(({ number, name }) => [number, name]),
          pot.number,
          choose,
        ),
      h(
        "div",
        { class: "pot-layout", "data-key": pot.number },
        potCard(context, pot),
        salesCard(context, pot),
        pot.brackets.length > 0 && resultsCard(context, pot),
      ),
      addButtons(context),
    ];
  }
  return update;
}
