// Shows an event's side brackets, all of them or one bowler's.

import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { joinNotes } from "../../league/public/notes.js";
import { formatMoney } from "../../money.js";
import { nameOfBowler } from "../events.js";
import { filterRow, nameSearch, searchField, searchText, showMore } from "./controls.js";
import { sideBracketDrawing } from "./draws.js";
import { bowlerLink, linkRow, pageLink } from "./links.js";
import { eventPath } from "./results.js";

const BRACKETS_AT_FIRST = 8;

/** @type {(context: TournamentPageContext, event: TournamentEvent) => Promise<Api["SideBracketPot"][]>} */
export const readPots = async ({ tournament, get }, event) =>
  (event.side_bracket_count > 0 && (await get(`${eventPath(tournament, event)}/side-brackets`))?.pots) || [];

/** @type {TournamentPage} */
export async function sideBracketsPage(context) {
  const { tournament, choose } = context;
  const event = tournament.events[context.number - 1];
  if (!event) return null;
  const pots = await readPots(context, event);
  const title = joinNotes(event.name, t("results.side_brackets"));
  function draw() {
    const matches = nameSearch();
    const found = searchText() ? tournament.bowlers.filter(({ name }) => matches(name)) : null;
    const numbers = found && new Set(found.map(({ number }) => number));
    return [
      h("h2", {}, title),
      pots.length > 0 ? filterRow(searchField(choose)) : hint(t("results.no_side_brackets")),
      pots.map((pot) => card(pot.name, potContent(context, pot, numbers))),
      linkRow(pageLink(tournament, `/events/${event.number}`, t("public.see_standings"))),
    ];
  }
  return { title, draw, standingsPath: `${eventPath(tournament, event)}/standings` };
}

/**
 * Draws a pot's terms and its brackets. With `bowlerNumbers`, it draws only those that they are in, and marks them.
 * @type {(context: TournamentPageContext, pot: Api["SideBracketPot"], bowlerNumbers: Set<number> | null) => Child}
 */
export function potContent({ tournament, choose }, pot, bowlerNumbers) {
  /** @param {number} amount */
  const money = (amount) => formatMoney(amount, tournament.currency);
  /** @param {number} number */
  function nameOf(number) {
    const link = bowlerLink(tournament, number);
    return bowlerNumbers?.has(number) ? h("mark", {}, link) : link;
  }
  const numbers = pot.brackets.flatMap(({ rounds }, index) =>
    !bowlerNumbers || rounds[0].flat().some((side) => bowlerNumbers.has(side.bowler_number)) ? index + 1 : [],
  );
  const { limit, more } = showMore(numbers.length, BRACKETS_AT_FIRST, choose);
  const terms = joinNotes(
    t(pot.scratch || !tournament.handicap_formula ? "league.scratch" : "public.with_handicap"),
    pot.squad && t("results.squad", { squad: pot.squad }),
    pot.prizes.length > 0 && t("results.bracket_pays", { prizes: pot.prizes.map(money).join(" / ") }),
  );
  const holders = pot.entries.filter(({ bowler_number }) => bowlerNumbers?.has(bowler_number));
  const holdings = holders
    .slice(0, limit)
    .map(({ bowler_number, count, refunded, prize }) =>
      joinNotes(
        t("results.brackets_bought", { name: nameOfBowler(tournament, bowler_number), count }),
        refunded > 0 && t("results.brackets_refunded", { refunded }),
        prize > 0 && t("results.brackets_won", { prize: money(prize) }),
      ),
    );
  return [
    hint(terms),
    holdings.map((text) => h("p", {}, text)),
    !numbers.length && hint(t(pot.drawn ? "results.no_brackets" : "results.not_drawn")),
    numbers.slice(0, limit).map((number) => sideBracketDrawing(pot, number, nameOf)),
    more,
  ];
}
