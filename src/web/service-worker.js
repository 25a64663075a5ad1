// Keeps a whole copy of one version of the page, so that it opens with no network. It leaves the API's requests alone.
// The server puts `VERSION` and `FILES` in front of this script.

/** On a signal this weak, the stored page is opened instead. */
const PAGE_TIMEOUT_MS = 2000;
/** This leaves most of the browser's six connections free for balls. */
const FETCHES_AT_ONCE = 3;
/** Another program may have used this address before, and its caches are left alone. */
const CACHE_PREFIX = "tenpin-";
const CACHE = CACHE_PREFIX + VERSION;

const worker = /** @type {any} */ (self);

async function storeEverything() {
  const cache = await caches.open(CACHE);
  for (let first = 0; first < FILES.length; first += FETCHES_AT_ONCE) {
    await cache.addAll(FILES.slice(first, first + FETCHES_AT_ONCE));
  }
  const page = await fetch("/", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("The server has another version by now.");
  await cache.put("/", page);
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} path */
const stored = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

/** The server is asked first, so that an upgrade shows on the next visit. */
async function newestPage() {
  const timeout = new Promise((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS));
  const asking = fetch("/", { cache: "no-cache" });
  const reply = await Promise.race([asking, timeout]).catch(() => undefined);
  return reply instanceof Response && reply.ok ? reply : ((await stored("/")) ?? asking);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(storeEverything());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOtherVersions());
worker.onfetch = (/** @type {{request: Request, respondWith: (reply: Promise<Response>) => void}} */ event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname === "/" && event.request.mode === "navigate") event.respondWith(newestPage());
  else if (FILES.includes(pathname)) event.respondWith(stored(pathname).then((file) => file ?? fetch(event.request)));
};
