// Provides the search form that finds a bowler by any part of their name.

import { hasErrorCode, request } from "../api.js";
import { button, draw, field, h, hint } from "../dom.js";
import { isSameText, pluralize } from "../format.js";
import { errorMessage, form } from "../parts/forms.js";
import { bowlerLink } from "../parts/sheet.js";

const PAGE_SIZE = 6;

/** @typedef {{name: string, games: number, average: number | null}} BowlerSummary */

export function bowlerFinder() {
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
    const page = await request("GET", `/bowlers?${new URLSearchParams(query)}`, { noKeyPrompt });
    if (thisRequest !== latestRequest) return;
    /** @type {BowlerSummary[]} */
    const found = [...(earlier?.found ?? []), ...page.bowlers];
    const isNew = typed && !found.some((bowler) => isSameText(bowler.name, typed));
    draw(
      results,
      found.length > 0 && h("ul", { class: "search-results" }, found.map(item)),
      page.next_cursor &&
        button("More bowlers", () => suggest({ found, cursor: page.next_cursor }), { "data-key": "more" }),
      isNew && h("a", { href: bowlerLink(typed) }, `Open a page for “${typed}”`),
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
      const message = hasErrorCode(error, "unauthorized")
        ? "Press Show to enter the server's key."
        : errorMessage(error);
      if (thisRequest === latestRequest) draw(results, (name.value || earlier) && hint(message));
    }
  }

  /** Opens the matching bowler's page. If several bowlers match, the list stays visible to choose from. */
  async function open() {
    const typed = name.value.trim();
    const found = typed && (await search(false));
    if (!found) return;
    const bestMatch = found.length === 1 ? found[0] : found.find((bowler) => isSameText(bowler.name, typed));
    if (bestMatch || !found.length) location.assign(bowlerLink(bestMatch?.name ?? typed));
    else results.querySelector("a")?.focus();
  }

  suggest();
  const finder = form(field("Bowler's name", name), h("button", {}, "Show"), open);
  finder.className = "finder";
  return [finder, results];
}

/** @param {BowlerSummary} bowler */
function item({ name, games, average }) {
  const record = `${pluralize(games, "game")}${average === null ? "" : `, average ${average.toFixed(1)}`}`;
  return h("li", {}, h("a", { href: bowlerLink(name) }, h("strong", {}, name), " ", h("small", {}, record)));
}
