// Provides the card on a bowler's page that compares them with a friend.

import { ApiError, hasErrorCode, request } from "../api.js";
import { isFiltered, queryOf } from "../bowler/filter.js";
import { raiseFault } from "../connection.js";
import { friendLinks, linkFor, ownLink } from "../credentials.js";
import { button, card, field, h, hint, mount, redraw } from "../dom.js";
import { isSameText } from "../format.js";
import { t } from "../i18n.js";
import { isStaff } from "../navigation.js";
import { errorWithRetry, form } from "../parts/forms.js";
import { EXPENDABLE, loadItem, saveItem } from "../storage.js";
import { headToHead } from "./head-to-head.js";
import { figuresTable, headToHeadResults } from "./tables.js";

const SUGGESTED_NAMES = 8;

/** @typedef {import("../bowler/filter.js").Filter} Filter */

/**
 * Resolves to the name and the options with which a friend's games can be read. A link follows a rename, so the name
 * that it was stored under may be an old one.
 * @type {(name: string) => Promise<{name: string, options: import("../api.js").RequestOptions}>}
 */
async function accessTo(name) {
  const token = !isStaff() && linkFor(name)?.token;
  if (!token) return { name, options: { noKeyPrompt: true } };
  try {
    return { name: (await request("GET", "/bowlers/me", { token })).name ?? name, options: { token } };
  } catch (error) {
    throw hasErrorCode(error, "unauthorized") ? new Error(t("friend.link_revoked", { name })) : error;
  }
}

/**
 * Builds the form with which any bowler can be chosen, by a browser that may read everyone's games.
 * @type {(bowler: string, choose: (name: string) => void) => HTMLElement}
 */
function nameForm(bowler, choose) {
  const suggestions = h("datalist", { id: "friend-names" });
  const input = h("input", { required: true, autocomplete: "off", list: suggestions.id, oninput: suggest });

  async function suggest() {
    const typed = input.value.trim();
    if (!typed) return;
    const query = new URLSearchParams({ contains: typed, limit: `${SUGGESTED_NAMES}` });
    try {
      /** @type {{bowlers: {name: string}[]}} */
      const { bowlers } = await request("GET", `/bowlers?${query}`, { noKeyPrompt: true });
      const others = bowlers.filter(({ name }) => !isSameText(name, bowler));
      const options = others.map(({ name }) => h("option", { value: name }));
      if (typed === input.value.trim()) redraw(suggestions, options);
    } catch (error) {
      // The whole name can still be typed, and comparing then says what is wrong.
      if (!(error instanceof ApiError)) raiseFault(error);
    }
  }

  return form([field(t("friend.name"), input), suggestions], h("button", {}, t("friend.compare")), () => {
    const name = input.value.trim();
    if (!name || isSameText(name, bowler)) throw new Error(t("friend.needs_other"));
    choose(name);
  });
}

/**
 * Puts the card into `parent`. Returns the function that brings it up to date for a filter.
 * @type {(parent: HTMLElement, bowler: string, signal: AbortSignal) => (filter: Filter) => void}
 */
export function friendCard(parent, bowler, signal) {
  const storedAs = `${EXPENDABLE}compared-with.${bowler.toLowerCase()}`;
  let chosen = loadItem(storedAs) ?? "";
  /** @type {Filter} */
  let filter;
  /** The friend and the filter that the results on screen are for. */
  let shownFor = "";
  let loading = new AbortController();
  signal.addEventListener("abort", () => loading.abort());

  const choices = h("div", { class: "stack" });
  const anyName = nameForm(bowler, choose);
  const figures = h("div", { class: "stack" });
  const meetings = h("div", { class: "stack" });
  const element = card(t("friend.title"), choices, anyName, h("div", { class: "friend-results" }, figures, meetings));
  element.classList.add("friend");
  mount(parent, element);

  /** @param {string} name It is empty to stop comparing. */
  function choose(name) {
    chosen = name;
    saveItem(storedAs, name || null);
    show();
  }

  function showChoices() {
    // On a friend's page, the phone's own bowler is the one to compare with.
    const linked = [ownLink(), ...friendLinks()].flatMap((link) =>
      link && !isSameText(link.name, bowler) ? [link.name] : [],
    );
    const isLinked = linked.some((name) => isSameText(name, chosen));
    if (!isLinked && !isStaff()) chosen = "";
    const buttons = (chosen && !isLinked ? [...linked, chosen] : linked).map((name) => {
      const isChosen = isSameText(name, chosen);
      return button(name, () => choose(isChosen ? "" : name), { "data-key": name, "aria-pressed": String(isChosen) });
    });
    anyName.hidden = !isStaff();
    redraw(
      choices,
      buttons.length ? h("div", { class: "tabs" }, buttons) : !isStaff() && hint(t("friend.how_to_get_link")),
    );
  }

  async function show() {
    loading.abort();
    loading = new AbortController();
    const { signal: thisLoad } = loading;
    showChoices();
    // A refresh keeps the old results until the new ones come, but another friend's or filter's must not look current.
    const wanted = `${chosen} ${queryOf(filter)}`;
    if (wanted !== shownFor) {
      redraw(figures, Boolean(chosen) && hint(t("page.loading")));
      redraw(meetings);
    }
    shownFor = wanted;
    if (!chosen) return;
    try {
      await compare(thisLoad);
    } catch (error) {
      if (thisLoad.aborted) return;
      redraw(figures, errorWithRetry(error, show));
      redraw(meetings);
    }
  }

  /** @param {AbortSignal} thisLoad */
  async function compare(thisLoad) {
    const friend = await accessTo(chosen);
    const names = [bowler, friend.name];
    const [own, theirs] = await Promise.all([
      request("GET", `/stats?${queryOf(filter)}`, { noKeyPrompt: true }),
      request("GET", `/stats?${queryOf({ ...filter, bowler: friend.name })}`, friend.options),
    ]);
    if (thisLoad.aborted) return;
    const isNarrowed = isFiltered(filter);
    const note = theirs.games
      ? isNarrowed && t("friend.filtered")
      : t(isNarrowed ? "friend.none_fit" : "friend.no_games", { name: friend.name });
    redraw(figures, figuresTable(names, own, theirs), note && hint(note));

    const heading = () => h("h3", {}, t("friend.head_to_head"));
    if (!meetings.hasChildNodes()) redraw(meetings, heading(), hint(t("page.loading")));
    const result = await headToHead(filter, friend, thisLoad);
    if (!thisLoad.aborted) redraw(meetings, heading(), headToHeadResults(names, result));
  }

  return (newFilter) => {
    filter = newFilter;
    show();
  };
}
