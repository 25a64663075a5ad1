// Draws the header: the links that fit what this browser may do, and the controls for the language and the theme.
// Every view loads this, so it imports nothing that `main.js` does not need anyway.

import { isOwnName, ownPage, pathsWithTokens } from "./credentials.js";
import { button, h, redraw } from "./dom.js";
import { hasMessage, language, t } from "./i18n.js";
import { canFetch } from "./loading.js";
import { loadItem, loadJson, saveItem } from "./storage.js";

const OPEN_SERVER = "open-server";
const SCORING_PAGE = /^#\/(games|matches)\//;
/** The start page finds out for itself whether the server has a key, and the rest must stay light. */
const PAGES_THAT_ASK = /^#\/(bowler|import|desk|leagues|tournaments)/;

const root = document.documentElement;
root.dataset.theme = loadItem("theme") ?? "";
const bar = h("div", { class: "header-bar" });
document.querySelector(".top")?.append(bar);
let isMenuOpen = false;

// The key is typed into a dialog, or arrives from another tab.
document.addEventListener("close", drawHeader, true);
addEventListener("storage", drawHeader);
document.addEventListener("click", ({ target }) => {
  if (!isMenuOpen && !(target instanceof Element && target.closest(".menu-toggle"))) return;
  isMenuOpen = !isMenuOpen;
  drawHeader();
});

/** Returns true if this browser has the server's key, or the server needs none. */
export const isStaff = () => Boolean(loadItem("key") || loadJson(OPEN_SERVER));

/** @param {boolean} isOpen Whether the server lets anyone in without a key. */
export function noteOpenServer(isOpen) {
  saveItem(OPEN_SERVER, String(isOpen));
  drawHeader();
}

export async function askIfServerIsOpen() {
  const reply = await fetch("/matches?limit=1").catch(() => undefined);
  if (reply?.ok || reply?.status === 401) noteOpenServer(reply.ok);
}

/** Notes the match, game, league or tournament that is being opened, for the start page's list in `own-items.js`. */
function noteVisit() {
  const [, path, watch] =
    location.hash.match(/^#(\/(?:games|matches|leagues|tournaments)\/[\da-f-]{36})(\/watch)?/) ?? [];
  if (!path) return;
  const isWatching = Boolean(watch) && (loadJson(`visit.${path}`)?.isWatching ?? true);
  saveItem(`visit.${path}`, JSON.stringify({ at: Date.now(), isWatching }));
}

function links() {
  const leagues = pathsWithTokens("leagues");
  const office = leagues.length === 1 && `#${leagues[0]}/office`;
  const isInOffice = Boolean(office) && new RegExp(`^#${leagues[0]}/(office|recaps)`).test(location.hash);
  /** @type {(href: string, label: string, isCurrent: boolean) => Child} */
  const link = (href, label, isCurrent) =>
    h("a", { href, "data-key": href, "aria-current": isCurrent && "page" }, label);
  const isAt = (/** @type {RegExp} */ address) => address.test(location.hash);
  const own = ownPage();
  const isOnOwnPage = isAt(/^#\/bowler\?/) && isOwnName(new URLSearchParams(location.hash.split("?")[1]).get("name"));
  return [
    link("#/", t("header.home"), isAt(/^#?\/?$/)),
    own && link(own, t("header.my_page"), isOnOwnPage),
    isStaff() && link("#/bowlers", t("header.bowlers"), isAt(/^#\/(bowler|import)/) && !isOnOwnPage),
    isStaff() && link("#/desk", t("header.desk"), isAt(/^#\/desk/)),
    // Without the key, the list of leagues shows those whose secretary's links this browser has.
    (isStaff() || leagues.length > 1) && link("#/leagues", t("header.leagues"), isAt(/^#\/leagues/) && !isInOffice),
    office && link(office, t("header.office"), isInOffice),
    (isStaff() || pathsWithTokens("tournaments").length > 0) &&
      link("#/tournaments", t("header.tournaments"), isAt(/^#\/tournaments/)),
  ];
}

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

function drawHeader() {
  // Another tab can write to storage before the catalogue has arrived.
  if (!hasMessage("header.menu")) return;
  const languages = Object.entries(window.boot.index.languages).map(([value, messages]) =>
    h("option", { value, lang: value, selected: value === language }, messages["language.name"]),
  );
  const isWall = document.body.classList.contains("wall-page");
  // On a phone the keypad needs the room, so there the links fold away behind a button.
  const folds = SCORING_PAGE.test(location.hash);
  const toggle = {
    type: "button",
    class: "menu-toggle quiet",
    "aria-label": t("header.menu"),
    "aria-expanded": String(isMenuOpen),
  };
  redraw(
    bar,
    !isWall && folds && h("button", toggle, h("i")),
    !isWall && h("nav", { class: folds && "folding", "aria-label": t("header.pages") }, links()),
    h(
      "div",
      { class: "header-controls" },
      h("select", { "aria-label": t("header.language"), onchange: switchLanguage }, languages),
      button(h("i"), switchTheme, {
        id: "theme",
        class: "quiet",
        "aria-label": t("header.theme"),
        title: t("header.theme"),
      }),
    ),
  );
  // On a small phone the links scroll sideways, and the current one may be past the edge.
  const current = /** @type {HTMLElement | null} */ (bar.querySelector("[aria-current]"));
  current?.parentElement?.scrollTo(current.offsetLeft - innerWidth / 2, 0);
}

/** This is called each time that a view opens. */
export function showHeader() {
  isMenuOpen = false;
  noteVisit();
  drawHeader();
  if (PAGES_THAT_ASK.test(location.hash) && !loadItem("key") && loadItem(OPEN_SERVER) === null) askIfServerIsOpen();
}
