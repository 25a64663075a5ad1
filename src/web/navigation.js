// Draws the header's controls.

import { button, h, redraw } from "./dom.js";
import { language, t } from "./i18n.js";
import { canFetch } from "./loading.js";
import { loadItem, saveItem } from "./storage.js";

const root = document.documentElement;
root.dataset.theme = loadItem("theme") ?? "";
const controls = h("div", { class: "header-controls" });
document.querySelector(".top")?.append(controls);

function switchTheme() {
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  saveItem("theme", root.dataset.theme);
}

/** @param {Event} event */
async function switchLanguage(event) {
  const { value } = /** @type {HTMLSelectElement} */ (event.currentTarget);
  saveItem("language", value);
  // With no network, the choice waits for the next visit, since a reload would leave an empty page.
  if (await canFetch(`languages/${value}.json`)) location.reload();
}

export function showHeader() {
  const languages = Object.entries(window.boot.index.languages).map(([value, messages]) =>
    h("option", { value, lang: value, selected: value === language }, messages["language.name"]),
  );
  redraw(
    controls,
    h("select", { "aria-label": t("header.language"), onchange: switchLanguage }, languages),
    button(t("header.theme"), switchTheme, { id: "theme", class: "quiet" }),
  );
}
