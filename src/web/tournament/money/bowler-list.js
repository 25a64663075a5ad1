// Provides a list of bowlers that can be searched. It draws only its first rows, so that a thousand stay quick on a phone.

import { button, h, hint } from "../../dom.js";
import { locale, t } from "../../i18n.js";
import { matchesSearch } from "../../parts/name-search.js";

const collator = new Intl.Collator(locale, { numeric: true });

/** @type {<Item extends {name: string}>(items: Item[]) => Item[]} */
export const byName = (items) => [...items].sort((one, other) => collator.compare(one.name, other.name));

/**
 * Builds a row of buttons, of which one is pressed.
 * @type {<Value>(label: string, choices: [Value, string][], chosen: Value, choose: (value: Value) => void) => HTMLElement}
 */
export const choiceButtons = (label, choices, chosen, choose) =>
  h(
    "div",
    { class: "tabs", role: "group", "aria-label": label },
    choices.map(([value, text]) =>
      button(text, () => choose(value), { "aria-pressed": String(value === chosen), "data-key": String(value) }),
    ),
  );

/** @typedef {ReturnType<typeof bowlerList>} BowlerList */

/**
 * @param {() => void} draw Redraws whatever holds the list.
 * @param {number} [pageSize]
 */
export function bowlerList(draw, pageSize = 50) {
  let query = "";
  let limit = pageSize;

  /** @param {string} text */
  function search(text) {
    query = text;
    limit = pageSize;
    draw();
  }

  /** @param {(query: string) => unknown} [onEnter] */
  function searchBox(onEnter) {
    /** @param {KeyboardEvent} event */
    function onkeydown(event) {
      // In Korean, the Enter that ends a syllable comes as a key press of its own.
      if (event.key !== "Enter" || event.isComposing || !query.trim()) return;
      event.preventDefault();
      onEnter?.(query.trim());
    }
    return h("input", {
      type: "search",
      autocomplete: "off",
      value: query,
      "aria-label": t("payouts.search"),
      placeholder: t("payouts.search"),
      oninput: (/** @type {Event} */ event) => search(/** @type {HTMLInputElement} */ (event.currentTarget).value),
      onkeydown,
    });
  }

  /** @param {{name: string, contact?: string | null}} bowler */
  const matches = ({ name, contact }) => !query || matchesSearch(`${name} ${contact ?? ""}`, query);

  function showMore() {
    limit += 4 * pageSize;
    draw();
  }

  /** @type {<Item>(attributes: Record<string, string>, items: Item[], row: (item: Item) => Child, emptyText: string) => Child} */
  const rows = (attributes, items, row, emptyText) => [
    items.length
      ? h("ul", attributes, items.slice(0, limit).map(row))
      : hint(query ? t("director.nothing_found") : emptyText),
    items.length > limit &&
      button(t("director.show_more", { count: items.length - limit }), showMore, { "data-key": "more" }),
  ];
  return { search, searchBox, matches, rows, isSearching: () => query.trim() !== "" };
}
