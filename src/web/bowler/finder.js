// Provides the search form that finds a bowler by any part of their name. With no network, it searches the names that
// this browser has opened.

import { ApiError, hasErrorCode, request } from "../api.js";
import { linkFor } from "../credentials.js";
import { button, field, h, hint, redraw } from "../dom.js";
import { bowlerLink, formatDecimal, isSameText } from "../format.js";
import { t } from "../i18n.js";
import { errorMessage, form } from "../parts/forms.js";
import { visits } from "./visits.js";

const PAGE_SIZE = 6;

/** @typedef {{name: string, games?: number, average?: number | null}} BowlerSummary */

/** @param {AbortSignal} signal */
export function bowlerFinder(signal) {
  const name = h("input", { type: "search", required: true, autocomplete: "off", oninput: () => suggest() });
  const results = h("div", { class: "stack" });
  let latestRequest = 0;

  /**
   * @param {boolean} noKeyPrompt
   * @param {{found: BowlerSummary[], cursor: string}} [earlier] The results shown so far, to append to.
   * @returns {Promise<BowlerSummary[] | undefined>} Undefined if a newer search has started.
   */
  async function search(noKeyPrompt, earlier) {
    const thisRequest = ++latestRequest;
    const typed = name.value.trim();
    const query = {
      limit: `${PAGE_SIZE}`,
      ...(typed && { contains: typed }),
      ...(earlier && { cursor: earlier.cursor }),
    };
    const page = await request("GET", `/bowlers?${new URLSearchParams(query)}`, { noKeyPrompt }).catch((error) => {
      if (earlier || !(error instanceof ApiError) || error.problem) throw error;
      return { bowlers: openedBefore(typed), isOffline: true };
    });
    if (thisRequest !== latestRequest) return;
    /** @type {BowlerSummary[]} */
    const found = [...(earlier?.found ?? []), ...page.bowlers];
    const isNew = typed && !found.some((bowler) => isSameText(bowler.name, typed));
    redraw(
      results,
      page.isOffline && hint(t("finder.offline")),
      found.length > 0 && h("ul", { class: "search-results" }, found.map(item)),
      page.next_cursor &&
        button(t("finder.more"), () => suggest({ found, cursor: page.next_cursor }), { "data-key": "more" }),
      isNew && h("a", { href: bowlerLink(typed) }, t("finder.open_new", { name: typed })),
    );
    return found;
  }

  /** @param {{found: BowlerSummary[], cursor: string}} [earlier] */
  async function suggest(earlier) {
    const thisRequest = latestRequest + 1;
    try {
      await search(true, earlier);
    } catch (error) {
      // Only the Show button asks for the API key. A dialog that opened during typing would swallow the rest of the
      // name.
      const message = hasErrorCode(error, "unauthorized") ? t("finder.needs_key") : errorMessage(error);
      if (thisRequest === latestRequest) redraw(results, Boolean(name.value || earlier) && hint(message));
    }
  }

  /** Opens the page of the name as typed. A longer name that contains it may well be someone else's. */
  async function open() {
    const typed = name.value.trim();
    const link = linkFor(typed);
    // Searching needs the key, which a phone with this bowler's link has no need of.
    const found = link ? [link] : typed && (await search(false));
    if (!found || signal.aborted) return;
    location.assign(bowlerLink(found.find((bowler) => isSameText(bowler.name, typed))?.name ?? typed));
  }

  suggest();
  addEventListener("online", () => suggest(), { signal });
  const finder = form(field(t("finder.name"), name), h("button", {}, t("finder.show")), open);
  finder.className = "finder";
  return [finder, results];
}

/** @type {(typed: string) => BowlerSummary[]} */
const openedBefore = (typed) =>
  visits()
    .filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase()))
    .map(({ name }) => ({ name }));

/** @param {BowlerSummary} bowler */
function describe({ games, average }) {
  if (games === undefined) return "";
  if (average == null) return t("term.games", { count: games });
  return t("finder.record", { count: games, average: formatDecimal(average, 1) });
}

/** @param {BowlerSummary} bowler */
function item(bowler) {
  const content = [h("strong", {}, bowler.name), " ", h("small", {}, describe(bowler))];
  return h("li", { "data-key": bowler.name }, h("a", { href: bowlerLink(bowler.name) }, content));
}
