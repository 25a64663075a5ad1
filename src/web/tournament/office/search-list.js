// Provides a list with a search box. It draws only its first rows, so that it stays quick with a thousand bowlers.

import { button, h, hint, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { matchesSearch } from "../../parts/name-search.js";

const PAGE_LENGTH = 50;

/**
 * @typedef {object} ListRow
 * @property {number} number
 * @property {string} title
 * @property {string} details The search looks in these too.
 * @property {string | false} [flag] Something about the row that should stand out.
 * @property {() => unknown} open
 */

/** @param {ListRow} row */
function rowButton({ number, title, details, flag, open }) {
  const text = h(
    "span",
    { class: "office-subject" },
    h("strong", {}, title),
    " ",
    h("small", {}, flag && [h("b", { class: "office-badge" }, flag), " "], details),
  );
  return h("li", { "data-key": number }, button([h("small", {}, number), " ", text], open));
}

/** @param {string} label */
export function searchList(label) {
  const search = h("input", {
    type: "search",
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    oninput: () => showFirst(PAGE_LENGTH),
  });
  const list = h("div", { class: "stack" });
  const element = h("section", { class: "card" }, search, list);
  /** @type {ListRow[]} */
  let rows = [];
  let length = PAGE_LENGTH;

  /** @param {number} count */
  function showFirst(count) {
    length = count;
    const found = rows.filter((row) =>
      matchesSearch(`${row.number} ${row.title} ${row.details} ${row.flag || ""}`, search.value),
    );
    const more = t("director.show_more", { count: found.length - length });
    redraw(
      list,
      h("ul", { class: "office-members search-rows" }, found.slice(0, length).map(rowButton)),
      !found.length && hint(t("director.nothing_found")),
      found.length > length &&
        h(
          "div",
          {},
          button(more, () => showFirst(length + 4 * PAGE_LENGTH)),
        ),
    );
  }

  return {
    element,
    /** @param {ListRow[]} latest */
    show(latest) {
      rows = latest;
      element.hidden = !rows.length;
      showFirst(length);
    },
  };
}
