// Finds a bowler of a tournament by name.

import { card, h } from "../../dom.js";
import { locale, t } from "../../i18n.js";
import { filterRow, nameSearch, searchField, searchText, showMore } from "./controls.js";
import { bowlerLink } from "./links.js";

const NAMES_AT_FIRST = 60;
const { compare } = new Intl.Collator(locale, { numeric: true });

/** @type {(context: TournamentPageContext, listsAll: boolean) => Child} */
export function bowlerFinder({ tournament, choose }, listsAll) {
  const matches = nameSearch();
  const found = listsAll || searchText() ? tournament.bowlers.filter(({ name }) => matches(name)) : [];
  found.sort((one, other) => compare(one.name, other.name));
  const { limit, more } = showMore(found.length, NAMES_AT_FIRST, choose);
  const items = found
    .slice(0, limit)
    .map(({ number }) => h("li", { "data-key": number }, bowlerLink(tournament, number)));
  return [
    filterRow(searchField(choose)),
    items.length > 0 && h("ul", { class: "found-bowlers" }, items),
    h("p", { role: "status" }, searchText() && !found.length && t("results.nobody_found")),
    more,
  ];
}

/** @type {TournamentPage} */
export const bowlersPage = async (context) => ({
  title: t("public.bowlers"),
  draw: () => card(t("public.bowlers"), bowlerFinder(context, true)),
});
