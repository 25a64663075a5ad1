// Picks a member by part of their name, or adds a newcomer to the league.

import { creator } from "../../api.js";
import { button, draw, field, h, hint, say } from "../../dom.js";
import { alertLine, numberIn, numberInput, reason, showDialog } from "../../parts/forms.js";
import { isSameText } from "../../words.js";
import { teamName } from "../words.js";

const MOST_SHOWN = 6;

/**
 * Without accents or capitals.
 * @param {string} text
 */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * The likeliest first: names with a word that starts so, and then the team's own members and the substitutes, of
 * whom those with a seat already come last.
 * @type {(members: LeagueMember[], text: string, team: number, isSeated?: Search["isSeated"]) => LeagueMember[]}
 */
function matching(members, text, team, isSeated) {
  const words = plain(text).split(/\s+/);
  /** @param {LeagueMember} member */
  const startsSo = ({ name }) => Number(` ${plain(name)}`.includes(` ${words[0]}`));
  /** @param {LeagueMember} member */
  const readiness = (member) => (isSeated?.(member) ? 1 : [null, team].includes(member.team_number) ? 2 : 0);
  return members
    .filter(({ name }) => words.every((word) => plain(name).includes(word)))
    .sort((one, other) => startsSo(other) - startsSo(one) || readiness(other) - readiness(one));
}

/**
 * @typedef {object} Search
 * @property {League} league
 * @property {number} team
 * @property {(member: LeagueMember) => boolean} isOffered
 * @property {(member: LeagueMember) => boolean} [isSeated]
 * @property {Child} [extra] More fields, under the name.
 * @property {(member: LeagueMember, league: League) => unknown} onPick The league has any newcomer in it. A promise
 *   that fails leaves the dialog open with the reason.
 */

/**
 * Resolves to whether someone was picked.
 * @type {(title: string, search: Search) => Promise<boolean>}
 */
export function findMember(title, { league, team, isOffered, isSeated, extra, onPick }) {
  const name = h("input", { autocomplete: "off", autocapitalize: "words", spellcheck: "false", oninput: render });
  const list = h("div", { class: "menu member-list" });
  const error = alertLine();
  const average = numberInput(0, 300, { placeholder: "None" });
  const joins = h("input", { type: "checkbox" });
  const addButton = h("button");
  const add = creator(`/leagues/${league.id}/members`);
  const newcomer = h(
    "form",
    { onsubmit: attempt(addNewcomer) },
    field("A newcomer's entering average", average),
    h("label", { class: "check" }, joins, `Joins ${teamName(league, team)} for good`),
    addButton,
  );
  const typed = () => name.value.trim();
  const found = () => matching(league.members.filter(isOffered), typed(), team, isSeated);
  let isBusy = false;

  /** @param {() => Promise<unknown>} act */
  function attempt(act) {
    return async (/** @type {Event | undefined} */ event = undefined) => {
      event?.preventDefault();
      if (isBusy) return;
      isBusy = true;
      await act().catch((refusal) => say(error, reason(refusal)));
      isBusy = false;
    };
  }

  /** @param {LeagueMember} member */
  async function pick(member) {
    await onPick(member, league);
    dialog.close("done");
  }

  async function addNewcomer() {
    league = await add({
      name: typed(),
      team_number: joins.checked ? team : null,
      entering_average: numberIn(average),
    });
    render();
    await pick(league.members[league.members.length - 1]);
  }

  async function pickFirst() {
    const [first] = found();
    // A slip of the finger must not add a member, so that takes another Enter.
    if (!first) average.focus();
    else if (typed()) await pick(first);
  }

  function render() {
    const members = found();
    const choices = members.slice(0, MOST_SHOWN).map((member) => {
      const side = member.team_number === null ? "Substitute" : teamName(league, member.team_number);
      return button(
        [member.name, " ", h("small", {}, side)],
        attempt(() => pick(member)),
      );
    });
    draw(
      list,
      choices,
      !members.length && hint(typed() ? "Nobody to pick has such a name." : "Type a newcomer's name."),
    );
    newcomer.hidden = !typed() || league.members.some((member) => isSameText(member.name, typed()));
    say(addButton, `Add “${typed()}” to the league`);
    say(error, "");
  }

  render();
  const search = h("form", { onsubmit: attempt(pickFirst) }, field("Type part of a name", name));
  const cancel = button("Cancel", () => dialog.close(), { class: "quiet" });
  const dialog = showDialog(title, h("div", { class: "stack" }, search, extra, error, list, newcomer, cancel));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "done")));
}
