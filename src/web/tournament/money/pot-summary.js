// Describes a pot of side brackets, for the office and for paper.

import { h, hint } from "../../dom.js";
import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { sumOf } from "./accounts.js";

/** @typedef {import("./pot-requests.js").Pot} Pot */

/** @type {(tournament: Tournament) => (bowlerNumber: number) => string} */
export const namesIn = (tournament) => (number) =>
  tournament.bowlers[number - 1]?.name ?? t("league.member_number", { number });

/** @type {(tournament: Tournament, pot: Pot) => Child} */
export function potSummary(tournament, pot) {
  const money = (amount = 0) => formatMoney(amount, tournament.currency);
  const terms = [
    t(pot.scratch || !tournament.handicap_formula ? "side_pots.scratch" : "side_pots.handicap"),
    t("side_pots.from_game", { number: pot.first_game }),
    pot.squad && t("side_pots.of_squad", { squad: pot.squad }),
    t("side_pots.terms", { fee: money(pot.entry_fee), winner: money(pot.prizes[0]), runner_up: money(pot.prizes[1]) }),
  ];
  const count = sumOf(pot.entries, (entry) => entry.count);
  const refunds = pot.entries
    .filter(({ refunded }) => refunded > 0)
    .map(({ bowler_number, refunded }) => `${namesIn(tournament)(bowler_number)} (${money(refunded * pot.entry_fee)})`);
  return [
    hint(terms.filter(Boolean).join(" · ")),
    h(
      "p",
      {},
      t("side_pots.sold_count", { sold: count, count: pot.entries.length }),
      " ",
      h("strong", {}, pot.drawn ? t("side_pots.filled", { count: pot.brackets.length }) : t("side_pots.not_drawn")),
    ),
    pot.drawn &&
      h("p", {}, refunds.length ? t("side_pots.refunds", { list: formatList(refunds) }) : t("side_pots.no_refunds")),
  ];
}
