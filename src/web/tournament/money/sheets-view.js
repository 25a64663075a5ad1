// Shows the payouts, the fees or a pot of side brackets as a sheet to print. All are private to the office.

import { h, hint, mount } from "../../dom.js";
import { localTime } from "../../format.js";
import { t } from "../../i18n.js";
import { clockTime, longDate } from "../../league/format.js";
import { followStandings } from "../../league/public/follow.js";
import { openSheet } from "../../league/season-end/sheet-frame.js";
import { formatMoney } from "../../money.js";
import { payoutTable } from "../../parts/payouts.js";
import { table } from "../../parts/table.js";
import { officeAddress, tournamentPath } from "../addresses.js";
import { sideBracketDrawing } from "../public/draws.js";
import { accountsIfAllowed, lockedNotice } from "./accounts.js";
import { byName } from "./bowler-list.js";
import { feeFigures, payoutFigures } from "./bowler-sections.js";
import { potsPath, withFees } from "./pot-requests.js";
import { namesIn, potSummary } from "./pot-summary.js";
import { feeStatus, hasPayout, incompleteWarnings, payoutNotes, paysAnything, winningsOf } from "./wording.js";

/** @typedef {import("./accounts.js").Accounts} Accounts */

/** @type {(tournament: Tournament, accounts: Accounts) => Child} */
function payoutsSheet(tournament, { events, bowlers }) {
  const { currency } = tournament;
  const payouts = byName(bowlers.filter(hasPayout)).map((account) => ({
    name: account.name,
    prizes: winningsOf(tournament, account),
    note: payoutNotes(account, currency),
  }));
  const lines = payoutTable(t("payouts.section.payouts"), t("term.bowler"), payouts, currency, true);
  return [
    incompleteWarnings(tournament, events.filter(paysAnything)).map((text) => h("p", { class: "error" }, text)),
    payoutFigures(bowlers, currency),
    h("div", { class: "season-tables payouts" }, lines || hint(t("payouts.nobody.paid_out"))),
  ];
}

/** @type {(tournament: Tournament, accounts: Accounts) => Child} */
function feesSheet({ currency }, { bowlers }) {
  const label = t("payouts.section.payments");
  const lines = table(
    label,
    [
      { label: t("term.bowler"), kind: "name", cell: ({ name }) => name },
      bowlers.some(({ contact }) => contact) && {
        label: t("office.teams.contact"),
        kind: "text",
        cell: ({ contact }) => contact,
      },
      bowlers.some(({ association_id }) => association_id) && {
        label: t("office.teams.association_id"),
        kind: "minor",
        cell: ({ association_id }) => association_id,
      },
      { label: t("payouts.sum.fees"), kind: "minor", cell: ({ fees }) => formatMoney(fees, currency) },
      {
        label: t("payouts.status.label"),
        cell: (own) => h(own.fees === own.paid ? "span" : "b", {}, feeStatus(own, currency)),
      },
    ],
    byName(bowlers),
  );
  return [
    feeFigures(bowlers, currency),
    h("div", { class: "season-tables", role: "group", "aria-label": label, tabindex: 0 }, lines),
  ];
}

/** @type {(tournament: Tournament, pot: import("./pot-requests.js").Pot | undefined) => Child} */
function bracketsSheet(tournament, pot) {
  if (!pot) return hint(t("side_pots.gone"));
  const drawings = pot.brackets.map((_, index) => sideBracketDrawing(pot, index + 1, namesIn(tournament)));
  return [potSummary(tournament, pot), h("div", { class: "side-brackets" }, drawings)];
}

/** @type {import("../../routes.js").View} */
export default async function sheetsView(main, signal, address) {
  const [id, , tab, part, , potNumber] = address.split("/");
  const eventNumber = Number(part) || undefined;
  const drawSheet = openSheet(main, signal, officeAddress({ id }, tab, eventNumber));

  /** @type {(tournament: Tournament, accounts: Accounts, get: GetResource) => Promise<[string, Child]>} */
  async function titleAndContent(tournament, accounts, get) {
    if (part === "fees") return [t("payouts.section.payments"), feesSheet(tournament, accounts)];
    if (!eventNumber) return [t("payouts.section.payouts"), payoutsSheet(tournament, accounts)];
    const pots = withFees(await get(potsPath(tournament, eventNumber)), accounts.events[eventNumber - 1]);
    return [
      tournament.events[eventNumber - 1]?.name ?? t("side_pots.tab"),
      bracketsSheet(tournament, pots[Number(potNumber) - 1]),
    ];
  }

  /** @param {GetResource} get */
  async function show(get) {
    const tournament = await get(tournamentPath({ id }));
    if (!tournament) return false;
    const accounts = await accountsIfAllowed(tournament, get);
    const [title, content] = accounts
      ? await titleAndContent(tournament, accounts, get)
      : [t("payouts.tab"), lockedNotice(tournament)];
    if (signal.aborted) return false;
    document.title = `${title} · ${tournament.name} · tenpin`;
    // Payouts change through a tournament's day, so the time tells two printouts apart.
    const [date, time] = localTime(new Date()).split("T");
    const printed = hint(t("payouts.as_of", { date: longDate(date), time: clockTime(time) }));
    drawSheet({
      header: h("header", {}, h("h1", {}, `${tournament.name} · ${title}`), printed),
      content,
      isReady: Boolean(accounts),
    });
    return true;
  }

  await followStandings(() => undefined, signal, show);
  if (!signal.aborted) mount(main, h("h1", {}, t("director.gone")), h("p", {}, t("office.gone_why")));
}
