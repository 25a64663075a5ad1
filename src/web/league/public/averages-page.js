// Shows the public page that lists the members' averages, which the reader can sort and filter.

import { button, card, field, h, hint, redraw } from "../../dom.js";
import { locale, t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { teamName } from "../format.js";
import { divisionOf, memberFilter, menu, queryOf, readChoices, saveChoices } from "./member-filter.js";
import { memberColumns, memberTableLegend } from "./member-table.js";
import { headingAsOf, joinNotes, leftNote } from "./notes.js";
import { chosenStandings, inWeek, weekChoice } from "./week-choice.js";

/** These sort from A to Z at first. Numbers start with the highest. */
const TEXT_KEYS = ["name", "team", "division"];
const collator = new Intl.Collator(locale, { numeric: true, sensitivity: "accent" });

/** @type {LeaguePage} */
export async function averagesPage(context) {
  const { league } = context;
  const standings = await chosenStandings(context);
  if (!standings) return null;
  const averages = standings.members.length
    ? h("div", { class: "averages stack" }, averageList(league, standings))
    : hint(t("public.league_is_empty"));
  const choice = weekChoice(context, (week) => inWeek("/averages")(week) + queryOf(readChoices()));
  return { title: t("public.averages"), content: [choice, card(headingAsOf("averages", standings), averages)] };
}

/** @type {(league: League, standings: LeagueStandings) => Child} */
function averageList(league, standings) {
  /** @param {Record<string, string>} changes */
  function choose(changes) {
    saveChoices(changes);
    const list = document.querySelector(".averages");
    if (list) redraw(list, averageList(league, standings));
  }
  /** @param {MemberStanding} member */
  const team = ({ team_number }) => (team_number ? teamName(league, team_number) : null);
  const columns = memberColumns(league, t("public.bowlers"), (member) =>
    joinNotes(
      team(member) ?? t("league.substitute"),
      divisionOf(league, member),
      leftNote(league, member.member_number, standings.week + 1),
    ),
  );
  /** @type {Pick<MemberColumn, "key" | "label" | "value">[]} */
  const orders = [
    { ...columns[0], label: t("term.name") },
    { key: "team", label: t("term.team"), value: team },
    ...columns.slice(1),
  ];
  if (standings.division_highs.length)
    orders.push({ key: "division", label: t("public.division"), value: (member) => divisionOf(league, member) });

  const choices = readChoices();
  const [order] = [choices.get("sort"), "average"].flatMap((key) => orders.filter((own) => own.key === key));
  const isReversed = choices.has("reverse");
  const isAscending = TEXT_KEYS.includes(order.key) !== isReversed;
  const { fields, passes } = memberFilter(league, standings, choose);
  const members = standings.members
    .filter(passes)
    .sort(
      (one, other) =>
        compare(order.value(one), order.value(other), isAscending) ||
        compare(one.average, other.average, false) ||
        compare(one.next_average, other.next_average, false),
    );

  // A phone hides the minor columns, but not the one that the list is sorted by.
  const shown = columns.map((column) =>
    column.key === order.key && column.kind === "minor" ? { ...column, kind: undefined } : column,
  );
  const list = table(t("public.bowlers"), shown, members);
  list.querySelectorAll("thead th").forEach((heading, index) => {
    const { key } = columns[index];
    const isSorted = key === order.key;
    const sort = () => choose({ sort: key, reverse: isSorted && !isReversed ? "1" : "" });
    heading.append(button([...heading.childNodes], sort));
    if (isSorted) heading.setAttribute("aria-sort", isAscending ? "ascending" : "descending");
  });
  const sortMenu = menu(
    orders.map(({ key, label }) => [key, label]),
    order.key,
    (sort) => choose({ sort, reverse: "" }),
  );
  return [
    h("div", { class: "member-filter" }, fields, field(t("public.sort_by"), sortMenu)),
    h(
      "p",
      { class: "hint", role: "status" },
      t("public.bowlers_shown", { shown: members.length, total: standings.members.length }),
    ),
    list,
    hint(memberTableLegend(league)),
  ];
}

/**
 * A missing value goes last in either direction.
 * @type {(one: string | number | null, other: string | number | null, isAscending: boolean) => number}
 */
function compare(one, other, isAscending) {
  if (one === null || other === null) return Number(one === null) - Number(other === null);
  const difference = typeof one === "string" ? collator.compare(one, String(other)) : one - Number(other);
  return isAscending ? difference : -difference;
}
