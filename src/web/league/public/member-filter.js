// Narrows the list of averages. The choices are kept in the address, so a reload or a shared link has them too.

import { field, h } from "../../dom.js";
import { isSameText } from "../../format.js";
import { t } from "../../i18n.js";

export const readChoices = () => new URLSearchParams(location.hash.split("?")[1]);

/**
 * An empty value removes its choice.
 * @param {Record<string, string>} changes
 */
export function saveChoices(changes) {
  const choices = readChoices();
  for (const [name, value] of Object.entries(changes)) {
    if (value) choices.set(name, value);
    else choices.delete(name);
  }
  history.replaceState(null, "", location.hash.split("?")[0] + queryOf(choices));
}

/** @param {URLSearchParams} choices */
export const queryOf = (choices) => (String(choices) ? `?${choices}` : "");

/** @type {(league: League, member: MemberStanding) => string | null} */
export const divisionOf = (league, member) => league.members[member.member_number - 1]?.division ?? null;

/**
 * Draws a select that shows its first option unless `value` is another's.
 * @type {(options: string[][], value: string | null, choose: (value: string) => void) => HTMLElement}
 */
export function menu(options, value, choose) {
  /** @param {Event} event */
  const onchange = (event) => choose(/** @type {HTMLSelectElement} */ (event.currentTarget).value);
  return h(
    "select",
    { onchange },
    options.map(([own, label]) => h("option", { value: own, selected: own === value }, label)),
  );
}

/**
 * Returns the filter's fields, and the test that a member must pass. A choice that its menu does not offer is ignored.
 * @param {League} league
 * @param {LeagueStandings} standings
 * @param {(changes: Record<string, string>) => void} choose
 */
export function memberFilter(league, standings, choose) {
  const choices = readChoices();
  const name = (choices.get("name") ?? "").trim().toLowerCase();
  const minGames = Number(choices.get("games")) || 0;
  const team = league.teams.find(({ number }) => String(number) === choices.get("team"))?.number;
  const divisions = standings.division_highs.map(({ division }) => division);
  const division = divisions.find((own) => isSameText(own, choices.get("division") ?? ""));
  const substitutes = choices.get("substitutes");

  /** @param {MemberStanding} member */
  const passes = (member) =>
    member.name.toLowerCase().includes(name) &&
    member.games >= minGames &&
    (!team || member.team_number === team) &&
    (!division || isSameText(division, divisionOf(league, member) ?? "")) &&
    substitutes !== (member.team_number ? "only" : "none");

  /** @type {(key: string, attributes: Record<string, unknown>) => HTMLElement} */
  function input(key, attributes) {
    /** @param {Event} event */
    const oninput = (event) => choose({ [key]: /** @type {HTMLInputElement} */ (event.currentTarget).value });
    return h("input", { value: choices.get(key) ?? "", oninput, ...attributes });
  }
  /** @type {(key: string, value: string | null, options: string[][]) => HTMLElement} */
  const choice = (key, value, options) => menu(options, value, (chosen) => choose({ [key]: chosen }));
  const all = ["", t("public.filter_all")];
  const fields = [
    field(t("term.name"), input("name", { type: "search", autocomplete: "off" })),
    field(
      t("term.team"),
      choice("team", String(team), [all, ...league.teams.map((own) => [String(own.number), own.name])]),
    ),
    divisions.length > 0 &&
      field(t("public.division"), choice("division", division ?? "", [all, ...divisions.map((own) => [own, own])])),
    field(t("public.filter_games"), input("games", { type: "number", min: 0, inputmode: "numeric" })),
    field(
      t("public.substitutes"),
      choice("substitutes", substitutes, [
        ["", t("public.substitutes_included")],
        ["none", t("public.substitutes_none")],
        ["only", t("public.substitutes_only")],
      ]),
    ),
  ];
  return { fields, passes };
}
