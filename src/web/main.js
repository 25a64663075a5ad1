// Starts the page: shows the view for the address, keeps the page up to date, and sends any writes left in the outbox.

import { onReconnect, reportFault } from "./connection.js";
import { ownPage, takeTokenFromAddress } from "./credentials.js";
import { h, mount } from "./dom.js";
import { loadMessages, OTHER_MESSAGES, t } from "./i18n.js";
import { canFetch, isOutdated, LoadError, loadView } from "./loading.js";
import { showHeader } from "./navigation.js";
import { ROUTES } from "./routes.js";
import { isAllPersisted, keysStartingWith } from "./storage.js";

/** Installing and the letterhead both wait until a guest's first screen has had the network to itself. */
const EXTRAS_AFTER_MS = 4000;
/** A server can be upgraded so quickly that the page sees no outage, so the page also asks from time to time. */
const UPDATE_CHECK_MS = 60_000;
/** How long this tab waits for another tab to send its own writes before sending them itself. */
const OTHER_TAB_GRACE_MS = 3000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let viewLifetime = new AbortController();
/** @type {import("./routes.js").Route | undefined} */
let lastRoute;
let hasUserActed = false;
let isReloadDue = false;

/** Takes any token out of the address, and returns the route for what is left. */
function enterRoute() {
  takeTokenFromAddress();
  // A bowler's phone opens on their page. The header's links lead to `#/`, which is still the start page.
  if (!location.hash && ownPage()) history.replaceState(null, "", ownPage());
  return /** @type {import("./routes.js").Route} */ (ROUTES.find(({ address }) => address.test(location.hash)));
}

/** @param {import("./routes.js").Route} route */
const isFirstScreen = (route) => window.boot.index.firstScripts.includes(route.script);

/** If its script cannot be fetched, a sheet still prints, without the centre's name. */
async function loadLetterhead() {
  if (!(await canFetch("letterhead.js"))) return;
  (await import(`${window.boot.index.base}letterhead.js`).catch(() => {}))?.updateLetterhead();
}

async function showView() {
  viewLifetime.abort();
  viewLifetime = new AbortController();
  const { signal } = viewLifetime;
  const route = enterRoute();
  const [, argument] = location.hash.match(route.address) ?? [];
  document.body.className = route.isWall ? "wall-page" : "";
  document.title = "tenpin";
  showHeader();
  const placeholder = h("h1", {}, t("page.loading"));
  if (!(route.keepsContent && route === lastRoute)) mount(main, placeholder);
  lastRoute = route;
  try {
    const { default: view } = await loadView(route.script, route.styles);
    if (signal.aborted) return;
    if (!route.isWall) setTimeout(loadLetterhead, isFirstScreen(route) ? EXTRAS_AFTER_MS : 0);
    await view(main, signal, argument);
  } catch (error) {
    if (!(error instanceof LoadError)) {
      placeholder.textContent = t("page.fault");
      throw error;
    }
    if (signal.aborted) return;
    mount(main, h("p", { role: "status" }, t("page.waiting")));
    window.boot.reloadWhenItHelps([...window.boot.withImports(route.script), ...route.styles, OTHER_MESSAGES], signal);
  }
}

/** Reloads at once if nothing that the user is doing could be lost, and otherwise when they next go to another view. */
async function updateIfOutdated() {
  if (!(await isOutdated())) return;
  const isIdle = !hasUserActed || document.body.classList.contains("wall-page");
  // Where storage is forbidden or full, a reload would lose the unsent balls and the tokens.
  if (isIdle && isAllPersisted()) location.reload();
  else isReloadDue = true;
}

/** Returns true if the page may have come from the browser's cache without the server being asked. */
function mayBeOldCopy() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return !(navigator.serviceWorker?.controller || visit?.type === "reload" || visit?.transferSize > 0);
}

const storedWrites = () => [...keysStartingWith("parcel."), ...keysStartingWith("outbox")];

/** Most views need no outbox, so it is loaded only if this or another tab has left writes in it. */
async function sendLeftoverWrites() {
  if (!storedWrites().length) return;
  // If the files cannot be fetched, the writes stay stored for the next time.
  if (await canFetch("outbox.js")) (await loadView("outbox.js", [])).flush();
}

/**
 * Sends another tab's writes only if that tab does not. When both send, one may cache an older board over the other's,
 * and a ball that is entered at that moment is meant for a box that is already full.
 */
function sendWritesIfStuck() {
  const waiting = new Set(storedWrites());
  const isStuck = () => storedWrites().some((name) => waiting.has(name));
  if (waiting.size) setTimeout(() => isStuck() && sendLeftoverWrites(), OTHER_TAB_GRACE_MS);
}

/** Lets the page go on the home screen and open with no network. Browsers allow that only on HTTPS and localhost. */
function install() {
  const address = "/service-worker.js";
  const policy = window.trustedTypes?.createPolicy("service-worker", { createScriptURL: () => address });
  // If this fails, the page still works online, and the next visit tries again.
  navigator.serviceWorker.register(policy?.createScriptURL(address) ?? address).catch(() => {});
}

/** No view can run until the catalogue is here, but its scripts and its first scores can be on their way. */
function preloadFirstView() {
  const route = enterRoute();
  const [, argument = ""] = location.hash.match(route.address) ?? [];
  if (/^\/(games|matches|lanes)\/[\da-f-]{36}$/.test(argument)) {
    document.head.append(h("link", { rel: "preload", as: "fetch", crossorigin: true, href: argument }));
  }
  window.boot.preload(route.script);
  if (!isFirstScreen(route)) {
    const href = window.boot.index.base + OTHER_MESSAGES;
    document.head.append(h("link", { rel: "preload", as: "fetch", crossorigin: true, href }));
  }
}

function start() {
  addEventListener("error", (event) => event.error && reportFault());
  addEventListener("unhandledrejection", reportFault);
  const noteAction = () => {
    hasUserActed = true;
  };
  // Dictation and screen readers act with neither a pointer nor a key.
  for (const type of ["pointerdown", "keydown", "click", "input"]) addEventListener(type, noteAction, true);
  addEventListener("hashchange", () => {
    hasUserActed = false;
    if (isReloadDue) updateIfOutdated();
    showView();
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  addEventListener("storage", sendWritesIfStuck);
  onReconnect(updateIfOutdated);
  showView();
  sendLeftoverWrites();
  setInterval(updateIfOutdated, UPDATE_CHECK_MS);
  if (mayBeOldCopy()) updateIfOutdated();
  if (navigator.serviceWorker) setTimeout(install, EXTRAS_AFTER_MS);
}

preloadFirstView();
loadMessages().then(start, window.boot.waitForServer);
