// Shows the start page: the form for a new match, the user's own leagues and matches, and the server's recent ones.

import { hasErrorCode, request } from "../api.js";
import { button, card, h, hint, mount, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { startMatch, startsWithOwnLink } from "../local-match.js";
import { isStaff, noteOpenServer } from "../navigation.js";
import { refreshItems, storedItems, summarize } from "../own-items.js";
import { errorMessage } from "../parts/forms.js";
import { heldLinksCard } from "../parts/held-links.js";
import { itemList } from "../parts/item-list.js";
import { newMatchForm, ownNames } from "../parts/new-match.js";
import { sectionLinks } from "../parts/section-links.js";
import { unsentMatchesCard } from "../parts/unsent-matches.js";
import { loadItem } from "../storage.js";

const RECENT_COUNT = 8;

/** @type {import("../routes.js").View} */
export default function startView(main, signal) {
  /** @param {object} body */
  async function startAndOpen(body) {
    const path = await startMatch(body);
    form.discardDraft();
    location.assign(`#${path}`);
  }
  const form = newMatchForm("start", startAndOpen, { names: ownNames(), offersGuests: !startsWithOwnLink() });
  const aboutGuests = startsWithOwnLink() && hint(t("link.others_are_guests"));
  const own = h("div", { class: "own" });
  const recent = h("div", { class: "stack" });
  const unsent = unsentMatchesCard(signal, showLists);
  const sections = sectionLinks();
  const showSections = () => sections.show(isStaff());
  mount(
    main,
    h("h1", { class: "hero" }, t("start.title")),
    h(
      "div",
      { class: "start" },
      h("section", { class: "card" }, form, aboutGuests),
      h("div", { class: "stack start-side" }, unsent, heldLinksCard(), own, sections.element),
      card(t("start.recent"), recent),
    ),
  );

  /** @param {import("../own-items.js").ListedItem[]} items */
  const showOwn = (items) => redraw(own, items.length > 0 && card(t("start.own"), itemList(items)));

  /** @param {boolean} noKeyPrompt */
  async function showRecent(noKeyPrompt) {
    try {
      const items = await recentItems(noKeyPrompt);
      if (!loadItem("key")) noteOpenServer(true);
      redraw(recent, items.length ? itemList(items) : hint(t("start.no_recent")));
    } catch (error) {
      const isLocked = hasErrorCode(error, "unauthorized");
      if (isLocked) noteOpenServer(false);
      const retry = button(t(isLocked ? "start.enter_key" : "action.try_again"), () => showRecent(false));
      redraw(recent, hint(isLocked ? t("start.locked") : errorMessage(error)), h("div", {}, retry));
    }
    showSections();
  }

  function showLists() {
    const stored = storedItems();
    showOwn(stored);
    refreshItems(stored).then(showOwn);
    showRecent(true);
  }

  showSections();
  showLists();
  addEventListener("online", showLists, { signal });
}

/**
 * Reads the server's newest matches, and its newest games that are in no match.
 * @param {boolean} noKeyPrompt
 */
async function recentItems(noKeyPrompt) {
  /** @type {[{matches: Board[]}, {games: Game[]}]} */
  const [{ matches }, { games }] = await Promise.all([
    request("GET", `/matches?limit=${RECENT_COUNT}`, { noKeyPrompt }),
    request("GET", "/games?limit=100", { noKeyPrompt }),
  ]);
  return [...matches, ...games.filter((game) => !game.match_id)]
    .sort((one, other) => other.started_at.localeCompare(one.started_at))
    .slice(0, RECENT_COUNT)
    .map((state) => ({ path: `/${"bowlers" in state ? "matches" : "games"}/${state.id}`, summary: summarize(state) }));
}
