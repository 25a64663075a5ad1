// Finds a bowler by any part of their name.

import { isRefusedAs, request } from "../api.js";
import { button, draw, field, h, hint } from "../dom.js";
import { form, reason } from "../parts/forms.js";
import { bowlerLink } from "../parts/sheet.js";
import { counted, isSameText } from "../words.js";

const PAGE = 6;

/** @typedef {{name: string, games: number, average: number | null}} Found */

export function bowlerFinder() {
  const name = h("input", { type: "search", required: true, autocomplete: "off", oninput: () => suggest() });
  const results = h("div", { class: "stack" });
  let latest = 0;

  /**
   * @param {boolean} quietly
   * @param {{found: Found[], cursor: string}} [earlier] The pages on show, to add the next one to.
   * @returns {Promise<Found[] | undefined>} Nothing if more was typed meanwhile.
   */
  async function search(quietly, earlier) {
    const attempt = ++latest;
    const typed = name.value.trim();
    const query = { limit: `${PAGE}`, ...(typed && { contains: typed }), ...(earlier && { cursor: earlier.cursor }) };
    const page = await request("GET", `/bowlers?${new URLSearchParams(query)}`, { quietly });
    if (attempt !== latest) return;
    /** @type {Found[]} */
    const found = [...(earlier?.found ?? []), ...page.bowlers];
    const isNew = typed && !found.some((bowler) => isSameText(bowler.name, typed));
    draw(
      results,
      found.length > 0 && h("ul", { class: "found" }, found.map(item)),
      page.next_cursor &&
        button("More bowlers", () => suggest({ found, cursor: page.next_cursor }), { "data-focus": "more" }),
      isNew && h("a", { href: bowlerLink(typed) }, `Open a page for “${typed}”`),
    );
    return found;
  }

  /** @param {{found: Found[], cursor: string}} [earlier] */
  async function suggest(earlier) {
    const attempt = latest + 1;
    try {
      await search(true, earlier);
    } catch (error) {
      // “Show” asks for the key. A question in mid-word would get the rest of the name.
      const words = isRefusedAs(error, "unauthorized") ? "Press Show to enter the server's key." : reason(error);
      if (attempt === latest) draw(results, (name.value || earlier) && hint(words));
    }
  }

  /** Several bowlers who fit are left on show to choose from. */
  async function open() {
    const typed = name.value.trim();
    const found = typed && (await search(false));
    if (!found) return;
    const meant = found.length === 1 ? found[0] : found.find((bowler) => isSameText(bowler.name, typed));
    if (meant || !found.length) location.assign(bowlerLink(meant?.name ?? typed));
    else results.querySelector("a")?.focus();
  }

  suggest();
  const finder = form(field("Bowler's name", name), h("button", {}, "Show"), open);
  finder.className = "finder";
  return [finder, results];
}

/** @param {Found} bowler */
function item({ name, games, average }) {
  const record = `${counted(games, "game")}${average === null ? "" : `, average ${average.toFixed(1)}`}`;
  return h("li", {}, h("a", { href: bowlerLink(name) }, h("strong", {}, name), " ", h("small", {}, record)));
}
