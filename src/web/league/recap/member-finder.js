// Provides the dialog that finds a league member by part of their name, or adds a new member.

import { button, field, h, hint, redraw, setText } from "../../dom.js";
import { isSameText } from "../../format.js";
import { t } from "../../i18n.js";
import { alertLine, errorMessage, numberInput, readNumber, showDialog, whenClosed } from "../../parts/forms.js";
import { matchesSearch, normalize } from "../../parts/name-search.js";
import { idempotentPost } from "../../retry.js";
import { teamName } from "../format.js";

const MAX_SHOWN = 6;

/**
 * Returns the members whose names contain the text. Names with a word that starts with it come first. Ties go to the
 * team's own members and the substitutes, then to those already in the lineup, then to everyone else.
 * @type {(members: LeagueMember[], text: string, team: number, isSeated?: MemberSearch["isSeated"]) => LeagueMember[]}
 */
function matching(members, text, team, isSeated) {
  const [firstWord] = normalize(text).split(/\s+/);
  /** @param {LeagueMember} member */
  const startsWithQuery = ({ name }) => Number(` ${normalize(name)}`.includes(` ${firstWord}`));
  /** @param {LeagueMember} member */
  function availability(member) {
    if (isSeated?.(member)) return 1;
    const isOwnOrSubstitute = member.team_number === team || member.team_number === null;
    return isOwnOrSubstitute ? 2 : 0;
  }
  return members
    .filter(({ name }) => matchesSearch(name, text))
    .sort((one, other) => startsWithQuery(other) - startsWithQuery(one) || availability(other) - availability(one));
}

/**
 * Returns true if the member has left by that week, or their team has withdrawn.
 * @type {(league: League, member: LeagueMember, week: number) => boolean}
 */
function isGone({ teams }, { left_from_week, team_number }, week) {
  const withdrawnFrom = teams.find(({ number }) => number === team_number)?.withdrawn_from_week;
  return [left_from_week, withdrawnFrom].some((from) => from && from <= week);
}

/**
 * @typedef {object} MemberSearch
 * @property {League} league
 * @property {number} team
 * @property {number} [week] The week to be bowled. Without it, anyone who leaves during the season counts as gone.
 * @property {(member: LeagueMember) => boolean} isOffered
 * @property {(member: LeagueMember) => boolean} [isSeated]
 * @property {Child} [extra] More fields, under the name.
 * @property {(member: LeagueMember, league: League) => unknown} onPick `league` includes any member just added.
 *   If this fails, the dialog stays open and shows the error.
 */

/**
 * Opens the dialog, and resolves to true if a member was picked.
 * @type {(title: string, search: MemberSearch) => Promise<boolean>}
 */
export function findMember(
  title,
  { league, team, week = Number.POSITIVE_INFINITY, isOffered, isSeated, extra, onPick },
) {
  const name = h("input", { autocomplete: "off", autocapitalize: "words", spellcheck: "false", oninput: render });
  const list = h("div", { class: "menu member-list" });
  const error = alertLine();
  const average = numberInput(0, 300, { placeholder: t("finder.no_average") });
  const joins = h("input", { type: "checkbox" });
  const addButton = h("button");
  const add = idempotentPost(`/leagues/${league.id}/members`);
  const newcomer = h(
    "form",
    { onsubmit: guarded(addNewcomer) },
    field(t("finder.entering_average"), average),
    h("label", { class: "check" }, joins, t("finder.joins", { team: teamName(league, team) })),
    hint(t("finder.added_at_once")),
    addButton,
  );
  const typed = () => name.value.trim();
  let isBusy = false;

  /** Those who are gone are found only by name, and come last. */
  function found() {
    const members = matching(league.members.filter(isOffered), typed(), team, isSeated);
    const gone = members.filter((member) => isGone(league, member, week));
    return [...members.filter((member) => !gone.includes(member)), ...(typed() ? gone : [])];
  }

  /** @param {() => Promise<unknown>} act */
  function guarded(act) {
    return async (/** @type {Event | undefined} */ event = undefined) => {
      event?.preventDefault();
      if (isBusy) return;
      isBusy = true;
      await act().catch((thrown) => setText(error, errorMessage(thrown)));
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
      entering_average: readNumber(average),
    });
    render();
    await pick(league.members[league.members.length - 1]);
  }

  async function pickFirst() {
    const [first] = found();
    // When nobody matches, Enter only moves the focus, so that a typo does not add a new member.
    if (!first) average.focus();
    else if (typed()) await pick(first);
  }

  function render() {
    const members = found();
    const choices = members.slice(0, MAX_SHOWN).map((member) => {
      const side = member.team_number === null ? t("league.substitute") : teamName(league, member.team_number);
      return button(
        [member.name, " ", h("small", {}, isGone(league, member, week) ? t("finder.gone") : side)],
        guarded(() => pick(member)),
        { "data-key": member.number },
      );
    });
    redraw(list, choices, !members.length && hint(t(typed() ? "finder.nobody" : "finder.type_newcomer")));
    newcomer.hidden = !typed() || league.members.some((member) => isSameText(member.name, typed()));
    setText(addButton, t("finder.add", { name: typed() }));
    setText(error, "");
  }

  render();
  const search = h("form", { onsubmit: guarded(pickFirst) }, field(t("finder.search"), name));
  const cancel = button(t("action.cancel"), () => dialog.close(), { class: "quiet" });
  const dialog = showDialog(title, h("div", { class: "stack" }, search, extra, error, list, newcomer, cancel));
  return whenClosed(dialog).then(() => dialog.returnValue === "done");
}
