// Lists the leagues or tournaments that this browser is allowed to manage.

import { hasErrorCode, request } from "../../api.js";
import { pathsWithTokens, removeToken } from "../../credentials.js";
import { button, h, hint, mount, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { readAll } from "../../lists.js";
import { errorWithRetry } from "../../parts/forms.js";

/** @typedef {"leagues" | "tournaments"} Kind */

/**
 * @param {HTMLElement} main
 * @param {Kind} kind
 * @param {Record<"title" | "setUp" | "empty" | "locked", string>} texts
 * @param {(item: any) => string} describe Gives the line under an item's name.
 */
export function showManagedList(main, kind, texts, describe) {
  document.title = `${texts.title} · tenpin`;
  const list = h("section", { class: "card" }, hint(t("page.loading")));
  const setUp = h("a", { class: "button primary", href: `#/${kind}/new` }, texts.setUp);
  mount(
    main,
    h("div", { class: "office narrow" }, h("div", { class: "heading" }, h("h1", {}, texts.title), setUp), list),
  );

  /** @param {{id: string, name: string}} item */
  function row(item) {
    const address = `#/${kind}/${item.id}`;
    return h(
      "li",
      { "data-key": item.id },
      h(
        "a",
        { class: "office-subject", href: `${address}/office` },
        h("strong", {}, item.name),
        h("small", {}, describe(item)),
      ),
      h(
        "a",
        { href: address, "aria-label": t("office.list.standings_of", { league: item.name }) },
        t("office.standings"),
      ),
    );
  }

  /** @param {boolean} noKeyPrompt */
  async function show(noKeyPrompt) {
    try {
      const all = await readWithKey(kind, noKeyPrompt);
      const items = all ?? (await readLinked(kind));
      redraw(
        list,
        items.length > 0 && h("ul", { class: "office-rows" }, items.map(row)),
        all?.length === 0 && hint(texts.empty),
        !all && hint(texts.locked),
        !all &&
          h(
            "div",
            {},
            button(t("office.list.enter_key"), () => show(false)),
          ),
      );
    } catch (error) {
      redraw(
        list,
        errorWithRetry(error, () => show(noKeyPrompt)),
      );
    }
  }
  show(true);
}

/**
 * Reads them all, or resolves to null if this browser lacks the API key.
 * @type {(kind: Kind, noKeyPrompt: boolean) => Promise<any[] | null>}
 */
async function readWithKey(kind, noKeyPrompt) {
  try {
    return await readAll(kind, {}, { noKeyPrompt, needsKey: true });
  } catch (error) {
    if (hasErrorCode(error, "unauthorized")) return null;
    throw error;
  }
}

/**
 * Reads those whose secretary's or director's link was opened here.
 * @param {Kind} kind
 */
async function readLinked(kind) {
  const found = pathsWithTokens(kind).map((path) =>
    request("GET", path).catch((error) => {
      if (!hasErrorCode(error, "not_found")) throw error;
      removeToken(path);
      return [];
    }),
  );
  return (await Promise.all(found)).flat();
}
