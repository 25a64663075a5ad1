// Tests how the page loads, updates itself and opens with no server.
// None of these tests use Playwright's `route`, because it turns the browser's HTTP cache off.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { test as base, PAGE_SOURCE } from "./fixtures.js";
import { fullBrowser } from "./playwright.config.js";
import { countingProxy, guestLinks, LIMITS, NAME_FIELD, STRIKE_KEY, typeNameAndStart } from "./visits.js";

const API_KEY = "a-key-for-the-loading-tests";
const WAITING = "Waiting for the server";
const FAULT = "Something went wrong in this page";

const test = base.extend({
  /** A server with an API key, the links that it gives a guest, and a proxy that counts the guest's requests. */
  guest: async ({ server }, use) => {
    await server.kill();
    await server.start("--api-key", API_KEY);
    const proxy = await countingProxy(server.port);
    const links = await guestLinks(server.port, API_KEY, "7");
    await use({ proxy, links, address: (link, host = "lanes.test") => `http://${host}:${proxy.port}/#${link}` });
    proxy.close();
  },
  /** Restarts the server with an edited copy of the page, and resolves to the new version's `base`. */
  upgrade: async ({ server }, use) => {
    const folder = join(server.folder, "web");
    await use(async (edits = { "base.css": (text) => `${text}/* A later version. */` }) => {
      cpSync(PAGE_SOURCE, folder, { recursive: true });
      for (const [name, edit] of Object.entries(edits)) {
        if (edit === null) rmSync(join(folder, name));
        else writeFileSync(join(folder, name), typeof edit === "string" ? edit : edit(source(name)));
      }
      server.pageFolder = folder;
      await server.kill();
      await server.start();
      return (await (await fetch(`http://127.0.0.1:${server.port}/`)).text()).match(/\/web\/\w+\//)[0];
    });
  },
});

const source = (name) => readFileSync(join(PAGE_SOURCE, name), "utf8");
const messagesOf = (language) => JSON.parse(source(`languages/${language}.json`));
const nameField = (page) => page.locator(NAME_FIELD).first();
const newLane = async (server) => `/lanes/${(await server.call("PUT", "/lanes/7", {})).id}`;
const isIndex = (sent) => new URL(sent.url()).pathname === "/";

/** Waits until the page has been loaded again as this version, and checks that it has no file of another. */
async function expectVersion(page, version, selector) {
  await page.waitForFunction((wanted) => window.boot?.index.base === wanted, version);
  await expect(page.locator(selector).first()).toBeVisible();
  const files = await page.locator("link, script").evaluateAll((tags) => tags.map((tag) => tag.href ?? tag.src));
  expect([...new Set(files.flatMap((address) => address.match(/\/web\/\w+\//) ?? []))]).toEqual([version]);
}

function countLoads(page) {
  const loads = { count: 0 };
  page.on("request", (sent) => sent.isNavigationRequest() && loads.count++);
  return loads;
}

/** Stops the page's timers, so that what it fetches does not depend on how fast the machine is. */
async function stopClock(context) {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(Date.now());
}

/** Lets the page fetch what it fetches after its first screen, and waits until that has arrived. */
async function stayAWhile(page) {
  const fetching = [];
  page.on("request", (sent) => sent.url().includes("/web/") && fetching.push(sent));
  await page.clock.runFor(5000);
  await page.evaluate(() => fetch("/", { cache: "no-cache" }).then((reply) => reply.text()));
  for (const sent of fetching) await (await sent.response())?.finished();
}

/** Opens the page, and waits until its service worker has stored it. */
async function install(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

function expectWithinLimits({ requests, kilobytes }) {
  expect(requests).toBeLessThanOrEqual(LIMITS.requests);
  expect(kilobytes).toBeLessThanOrEqual(LIMITS.kilobytes);
  // This shows that the count is of a real visit.
  expect(kilobytes).toBeGreaterThan(10);
}

for (const locale of ["en-GB", "ko-KR"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("a scoring link loads within the limits, and next to nothing the second time", async ({ context, guest }) => {
      await stopClock(context);
      const first = await context.newPage();
      await first.goto(guest.address(guest.links.scoring));
      await expect(first.locator(STRIKE_KEY)).toBeVisible();
      expectWithinLimits(guest.proxy.take());
      await stayAWhile(first);
      await first.close();

      guest.proxy.take();
      const second = await context.newPage();
      await second.goto(guest.address(guest.links.scoring));
      await expect(second.locator(STRIKE_KEY)).toBeVisible();
      await stayAWhile(second);
      expect(guest.proxy.take().besidesData.length).toBeLessThanOrEqual(LIMITS.secondVisitRequests);
    });
  });
}

test("a start link's names form loads within the limits, and so does the scoring after it", async ({ page, guest }) => {
  await stopClock(page.context());
  await page.goto(guest.address(guest.links.start));
  await expect(nameField(page)).toBeVisible();
  expectWithinLimits(guest.proxy.take());
  await typeNameAndStart(page);
  await expect(page.locator(STRIKE_KEY)).toBeVisible();
  expectWithinLimits(guest.proxy.take());
});

test("a second visit through the service worker takes at most three requests", async ({ context, page, guest }) => {
  const address = guest.address(guest.links.scoring, "localhost");
  await install(page, address);
  await page.close();

  guest.proxy.take();
  await stopClock(context);
  const second = await context.newPage();
  await second.goto(address);
  await expect(second.locator(STRIKE_KEY)).toBeVisible();
  await stayAWhile(second);
  // One of the requests is the test's own, in `stayAWhile`.
  expect(guest.proxy.take().besidesData.length - 1).toBeLessThanOrEqual(LIMITS.secondVisitRequests);
});

test("an open monitor updates itself once, even if it never saw the server go", async ({ page, server, upgrade }) => {
  await stopClock(page.context());
  await page.goto(server.page(await newLane(server)));
  await page.locator(".lane-name").click();
  const loads = countLoads(page);
  const version = await upgrade();
  await page.clock.fastForward(60_000);
  await expectVersion(page, version, ".lane-name");

  const asked = page.waitForEvent("requestfinished", isIndex);
  await page.clock.fastForward(60_000);
  await asked;
  await expect(page.locator(".lane-name")).toBeVisible();
  expect(loads.count).toBe(1);
});

test("an upgrade waits for a user who is typing, until they go to another view", async ({ page, server, upgrade }) => {
  await page.clock.install();
  const match = await server.match(["Ana"]);
  await page.goto(server.page(match));
  await expect(page.locator(STRIKE_KEY)).toBeVisible();
  await page.goto(server.page());
  await nameField(page).fill("Bo");
  const loads = countLoads(page);
  const version = await upgrade();
  const asked = page.waitForEvent("requestfinished", isIndex);
  await page.clock.fastForward(60_000);
  await asked;
  await nameField(page).pressSequentially("bby");
  await expect(nameField(page)).toHaveValue("Bobby");
  expect(loads.count).toBe(0);

  await page.goBack();
  await expectVersion(page, version, STRIKE_KEY);
  expect(loads.count).toBe(1);
});

test("a view that was not loaded before an upgrade opens in the new version", async ({ page, server, upgrade }) => {
  await page.goto(server.page());
  await nameField(page).fill("Bo");
  const lane = await newLane(server);
  const version = await upgrade();
  await page.goto(server.page(lane));
  await expectVersion(page, version, ".lane-name");
});

for (const [missing, prepare] of [
  ["nothing", () => {}],
  ["its language", (page) => page.evaluate(() => localStorage.setItem("tenpin.language", "ko"))],
]) {
  test(`an old page from the cache, which lacks ${missing}, gives way`, async ({ context, page, server, upgrade }) => {
    await page.goto(server.page());
    await expect(nameField(page)).toBeVisible();
    await prepare(page);
    await page.close();
    const version = await upgrade();

    const later = await context.newPage();
    const loads = countLoads(later);
    await later.goto(server.page(), { waitUntil: "commit" });
    await expectVersion(later, version, NAME_FIELD);
    expect(loads.count).toBe(2);
  });
}

for (const file of ["connection.js", "views/start.js"]) {
  test(`the page does not keep reloading while ${file} never arrives`, async ({ page, server, upgrade }) => {
    await upgrade({ [file]: null });
    const loads = countLoads(page);
    await page.goto(server.page());
    await expect(page.getByText(WAITING)).toBeVisible();
    for (let tries = 0; tries < 2; tries++) await page.waitForEvent("requestfinished", isIndex);
    expect(loads.count).toBe(1);
    await expectVersion(page, await upgrade(), NAME_FIELD);
  });
}

test("on plain HTTP, a monitor whose browser starts before the server comes up by itself", async ({ server }) => {
  const lane = await newLane(server);
  async function switchOn() {
    const browser = await chromium.launchPersistentContext(join(server.folder, "profile"), fullBrowser);
    await browser.pages()[0].goto(server.page(lane));
    return { browser, page: browser.pages()[0] };
  }
  const first = await switchOn();
  await expect(first.page.locator(".lane-name")).toBeVisible();
  await first.browser.close();
  await server.kill();

  // A morning on which the server never comes must not spoil the next.
  const second = await switchOn();
  await expect(second.page.locator("#connection")).toContainText("Offline");
  await second.browser.close();

  const { browser, page } = await switchOn();
  await expect(page.locator("#connection")).toContainText("Offline");
  await server.start();
  const match = await server.call("POST", `${lane}/matches`, { bowlers: [{ name: "Ana" }] });
  await server.bowl(`/matches/${match.id}`, "72");
  await expect(page.locator(".game-total")).toContainText("9");
  await browser.close();
});

test("on localhost the page installs, and opens with no server in either language", async ({ server, upgrade }) => {
  // Chromium installs nothing from a private window, which is what an ordinary test gets.
  const options = { ...fullBrowser, locale: "en-GB" };
  const browser = await chromium.launchPersistentContext(join(server.folder, "profile"), options);
  const [page] = browser.pages();
  await install(page, server.securePage());
  const session = await browser.newCDPSession(page);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  const homeScreenIcon = await page.locator("link[rel=apple-touch-icon]").evaluate((link) => link.href);
  expect((await page.request.get(homeScreenIcon)).headers()["content-type"]).toBe("image/png");

  // If the page fetches anything while Chromium is stopping the old worker, Chromium starts that one again and keeps the
  // new one waiting for longer than this test does. The page's timers would fetch at just about that moment.
  await stopClock(browser);
  const version = await upgrade();
  await page.reload();
  await expectVersion(page, version, NAME_FIELD);
  // The old cache goes only once the new one has every file of the page, which a busy machine takes long to serve.
  const cacheNames = () => page.evaluate(() => caches.keys());
  await expect.poll(cacheNames, { timeout: 45_000 }).toEqual([`tenpin-${version.split("/")[2]}`]);

  await server.kill();
  await session.send("Network.clearBrowserCache");
  await page.goto("about:blank");
  await page.goto(server.securePage());
  await expectVersion(page, version, NAME_FIELD);
  await page.getByLabel("Language").selectOption("ko");
  await expect(page.getByRole("button", { name: messagesOf("ko")["new_match.start"] })).toBeVisible();
  await browser.close();
  await server.start();
});

for (const [locale, language] of [
  ["en-GB", "en"],
  ["ko-KR", "ko"],
]) {
  test(`a browser that is too old gets a plain message in ${locale}`, async ({ browser, server }) => {
    const page = await browser.newPage({ locale });
    await page.addInitScript("delete window.scheduler; delete Array.prototype.toSorted;");
    await page.goto(server.page());
    await expect(page.locator("main")).toHaveText(messagesOf(language)["page.old_browser"]);
    await page.close();
  });
}

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the page is in Korean until another language is chosen by hand", async ({ page, server }) => {
    await page.goto(server.page());
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await page.getByLabel(messagesOf("ko")["header.language"]).selectOption("English");
    await expect(page.getByRole("button", { name: "Start bowling" })).toBeVisible();
    await page.reload();
    await expect(page.getByLabel("Language")).toHaveValue("en");
  });
});

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });

  test("the page is in English until one file adds the language", async ({ page, server, upgrade }) => {
    await page.goto(server.page());
    await expect(page.getByRole("button", { name: "Start bowling" })).toBeVisible();
    const messages = { ...messagesOf("en"), "language.name": "Português", "new_match.start": "Começar" };
    await upgrade({ "languages/pt-BR.json": JSON.stringify(messages) });
    await page.reload();
    await expect(page.getByRole("button", { name: "Começar" })).toBeVisible();
    await expect(page.getByLabel("Language").locator("option:checked")).toHaveText("Português");
  });
});

test("a fault in a view is reported as a fault, and never as being offline", async ({ browser, server, upgrade }) => {
  const match = await server.match(["Ana"]);
  await upgrade({
    "views/start.js": "null.module;",
    "views/desk.js": "export default () => null.lanes;",
    "views/watch.js": `import { followBoard } from "../live.js";
      export default (_, signal, path) => followBoard(path, signal, (board) => board.missing.field);`,
  });
  for (const path of ["/", "/desk", `${match}/watch`]) {
    // This page is outside the test's own context, in which an uncaught error would fail the test.
    const page = await browser.newPage({ locale: "en-GB" });
    await page.goto(server.page(path));
    await expect(page.locator("#connection")).toContainText(FAULT);
    await expect(page.getByText(/Offline|Waiting/)).toHaveCount(0);
    await page.close();
  }
});
