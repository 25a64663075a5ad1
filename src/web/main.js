// Starts the page: shows the view for the address, keeps the page up to date, and sends any writes left in the outbox.

import { onReconnect, reportFault } from "./connection.js";
import { takeTokenFromAddress } from "./credentials.js";
import { h, mount } from "./dom.js";
import { loadMessages, t } from "./i18n.js";
import { isOutdated, LoadError, loadView } from "./loading.js";
import { showHeader } from "./navigation.js";
import { ROUTES } from "./routes.js";
import { keysStartingWith } from "./storage.js";

/** Installing fetches the whole page, so it waits until the first screen has had the network to itself. */
const INSTALL_AFTER_MS = 4000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let viewLifetime = new AbortController();
/** @type {import("./routes.js").Route | undefined} */
let lastRoute;
let hasUserActed = false;
let isReloadDue = false;

async function showView() {
  viewLifetime.abort();
  viewLifetime = new AbortController();
  const { signal } = viewLifetime;
  takeTokenFromAddress();
  const route = /** @type {import("./routes.js").Route} */ (ROUTES.find(({ address }) => address.test(location.hash)));
  const [, argument] = location.hash.match(route.address) ?? [];
  document.body.className = route.isWall ? "wall-page" : "";
  document.title = "tenpin";
  showHeader();
  if (!(route.keepsContent && route === lastRoute)) mount(main, h("h1", {}, t("page.loading")));
  lastRoute = route;
  try {
    const { default: view } = await loadView(route.script, route.styles);
    if (!signal.aborted) await view(main, signal, argument);
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    if (signal.aborted) return;
    mount(main, h("p", { role: "status" }, t("page.waiting")));
    window.boot.reloadWhenServerAnswers(signal);
  }
}

/** Reloads at once if nothing that the user is doing could be lost, and otherwise when they next go to another view. */
async function updateIfOutdated() {
  if (!(await isOutdated())) return;
  if (!hasUserActed || document.body.classList.contains("wall-page")) location.reload();
  else isReloadDue = true;
}

/** Most views need no outbox, so it is loaded only if this or another tab has left writes in it. */
async function sendLeftoverWrites() {
  if (keysStartingWith("parcel.").length + keysStartingWith("outbox").length === 0) return;
  // A failure to load is left for the next start, since the writes stay stored.
  const outbox = await loadView("outbox.js", []).catch(() => undefined);
  outbox?.flush();
}

/** Lets the page go on the home screen and open with no network. Browsers allow that only on HTTPS and localhost. */
function install() {
  document.head.append(h("link", { rel: "manifest", href: `${window.boot.index.base}manifest.webmanifest` }));
  const address = "/service-worker.js";
  const policy = window.trustedTypes?.createPolicy("service-worker", { createScriptURL: () => address });
  // If this fails, the page still works online, and the next visit tries again.
  navigator.serviceWorker.register(policy?.createScriptURL(address) ?? address).catch(() => {});
}

function start() {
  addEventListener("error", (event) => event.error && reportFault());
  addEventListener("unhandledrejection", reportFault);
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => {
      hasUserActed = true;
    });
  }
  addEventListener("hashchange", () => {
    hasUserActed = false;
    if (isReloadDue) updateIfOutdated();
    showView();
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  addEventListener("storage", sendLeftoverWrites);
  onReconnect(updateIfOutdated);
  showView();
  sendLeftoverWrites();
  // A service worker has just asked the server for the page itself.
  if (!navigator.serviceWorker?.controller) updateIfOutdated();
  if (navigator.serviceWorker) setTimeout(install, INSTALL_AFTER_MS);
}

loadMessages().then(start, window.boot.waitForServer);
