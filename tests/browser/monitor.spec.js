import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { englishWords, frame, key, seriousFindings } from "./fixtures.js";
import { test as base, MONITOR, named } from "./lane-fixtures.js";
import { layoutProblems } from "./layout-problems.js";
import { createLeague } from "./league.js";
import { fullBrowser } from "./playwright.config.js";

const MINUTE = 60_000;
/** A monitor checks its token at least this often. */
const RENEW_MS = 5_000;

const test = base.extend({
  /** `page` starts as a monitor that has been told nothing, on a clock that the test can move. */
  centre: async ({ centre, server, page }, use) => {
    await expect(page.locator(".qr")).toBeVisible();
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await page.clock.install();
    const linkTo = async (path, view = "") =>
      server.page(`${path}${view}?token=${(await centre.call("POST", `${path}/token`)).token}`);
    const pair = async (monitor, name) =>
      centre.call("POST", `/lanes/${name}/monitor`, { code: await pairingCode(monitor).textContent() });
    await use({ ...centre, linkTo, pair });
  },
});

const pairingCode = (page) => page.locator(".pairing-code b");
const caption = (page) => page.locator(".qr-caption");
const badges = (page) => page.locator(".badges strong");
const laneName = (page) => page.locator(".lane-name");

async function expectNotice(page, text) {
  await expect(page.locator(".lane-notice")).toHaveText(text);
  await expect(page.locator(".qr")).toHaveCount(0);
}

/** Moves the page's clock on until the caption changes, since a check may be under way when the clock first moves. */
const expectCaptionSoon = (page, text) =>
  expect(async () => {
    await page.clock.fastForward(RENEW_MS);
    await expect(caption(page)).toHaveText(text, { timeout: 500 });
  }).toPass({ timeout: 20_000 });

/** Checks the page, and saves a picture of it if SCREENSHOTS is set to a folder. */
async function checkPage(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/monitor-${name}.png` });
  expect(await page.evaluate(layoutProblems, 20)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(MONITOR.height);
}

test("the desk's code gives a monitor its lane, until it is given another", async ({ page, server, centre }) => {
  await centre.call("PATCH", "/centre", { name: "Kim's <b>Bowl" });
  await centre.call("PUT", "/lanes/8", {});
  await page.goto(server.page("/monitor"));
  await expect(pairingCode(page)).toHaveText(/^\w{4}-\w{4}$/);
  await checkPage(page, "pairing");
  expect(await seriousFindings(page)).toEqual([]);
  await centre.pair(page, "7");
  await expect(caption(page)).toHaveText("Scan to start bowling");
  await page.reload();
  await expect(caption(page)).toHaveText("Scan to start bowling");
  await expect(page.locator(".centre-name")).toHaveText("Kim's <b>Bowl");
  await expect(page).toHaveURL(server.page("/monitor"));

  await key(page, "Pair with another lane").click();
  await expect(pairingCode(page)).toBeVisible();
  await page.clock.fastForward(5 * MINUTE);
  await expect(laneName(page)).toHaveText("Lane 7");
  await key(page, "Pair with another lane").click();
  await centre.pair(page, "8");
  await expect(laneName(page)).toHaveText("Lane 8");

  // A second screen on the same computer has an address of its own.
  await page.goto(server.page("/monitor/2"));
  await centre.pair(page, "7");
  await expect(laneName(page)).toHaveText("Lane 7");
  await page.goto(server.page("/monitor"));
  await expect(laneName(page)).toHaveText("Lane 8");
  await centre.call("DELETE", "/lanes/8");
  await expect(page.getByRole("heading", { name: "This lane is not here" })).toBeVisible();
  await centre.pair(page, "7");
  await expect(laneName(page)).toHaveText("Lane 7");
});

test("a monitor starts before the server, unpaired and then paired", async ({ server }) => {
  let browser;
  async function switchOn() {
    await browser?.close();
    browser = await chromium.launchPersistentContext(join(server.folder, "profile"), fullBrowser);
    await browser.pages()[0].goto(server.page("/monitor"));
    return browser.pages()[0];
  }
  await expect((await switchOn()).getByText("Add the lanes at the desk")).toBeVisible();
  await server.kill();
  const unpaired = await switchOn();
  await expect(unpaired.locator(".pairing-code")).toHaveText("Waiting for the server…");
  await server.start();
  await server.call("PUT", "/lanes/7", {});
  await server.call("POST", "/lanes/7/monitor", { code: await pairingCode(unpaired).textContent() });
  await expect(caption(unpaired)).toHaveText("Scan to start bowling");
  await expect(unpaired.locator("#connection")).toBeEmpty();
  await server.call("PATCH", "/centre", { name: "Riverside" });

  await server.kill();
  const paired = await switchOn();
  await expect(paired.locator("#connection")).toContainText("Offline");
  await server.start();
  await expect(caption(paired)).toHaveText("Scan to start bowling");
  await expect(paired.locator(".centre-name")).toHaveText("Riverside");
  await browser.close();
});

test("a monitor whose token is revoked or lost says so, and is paired again", async ({ page, centre }) => {
  await page.goto(await centre.linkTo(centre.lane));
  await expect(caption(page)).toHaveText("Scan to start bowling");
  await centre.call("DELETE", `${centre.lane}/token`);
  await expectCaptionSoon(page, "Token revoked. Give the desk this code.");
  await expect(page.locator(".qr")).toHaveCount(0);
  await expect(pairingCode(page)).toBeVisible();
  await checkPage(page, "revoked");
  await centre.pair(page, "7");
  await expect(caption(page)).toHaveText("Scan to start bowling");

  const match = await centre.start(named("Ana"));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(caption(page)).toHaveText("Not paired. Give the desk this code.");
  await centre.call("POST", `${match}/rolls`, { mark: "7" });
  await expect(frame(page, "1: 7")).toBeVisible();
  await expect(pairingCode(page)).toBeVisible();
  await checkPage(page, "not-paired");
  await centre.pair(page, "7");
  await expect(caption(page)).toHaveText("Scan to keep score");
});

test("old links to a lane, a match or a league do not replace a good one", async ({ page, centre }) => {
  /** Opens a revoked link, the good one, and then two revoked ones. */
  async function openLinks(path, view) {
    const links = [];
    for (let count = 0; count < 3; count++) {
      await centre.call("DELETE", `${path}/token`);
      links.push(await centre.linkTo(path, view));
    }
    for (const link of [links[0], links[2], links[0], links[1]]) {
      await page.goto(link);
      await expect(page).not.toHaveURL(/token/);
    }
    await page.reload();
    return links[2];
  }
  await openLinks(centre.lane);
  await expect(caption(page)).toHaveText("Scan to start bowling");

  const match = await centre.start(named("Ana"));
  await openLinks(match);
  await key(page, "strike").click();
  await expect.poll(async () => (await centre.call("GET", match)).bowlers[0].games[0].notation).toBe("X");

  const league = await createLeague(centre);
  const good = await openLinks(league.path, "/office");
  await page.getByRole("link", { name: "Sharing" }).click();
  await key(page, "Share the secretary's link").click();
  await expect(page.getByRole("textbox", { name: "Secretary's link" })).toHaveValue(good);
});

test("taking a token out of the address leaves its other parameters", async ({ page, server, centre }) => {
  await page.goto(server.page(`${centre.lane}?lane=7&token=abc&from=desk`));
  await expect(page).toHaveURL(server.page(`${centre.lane}?lane=7&from=desk`));
  expect(await page.evaluate((path) => localStorage.getItem(`tenpin.token.${path}`), centre.lane)).toBe("abc");
});

test("a link for watching offers no code, even in the monitor's own browser", async ({ page, server, centre }) => {
  await page.goto(await centre.linkTo(centre.lane));
  await expect(caption(page)).toHaveText("Scan to start bowling");
  await page.goto("about:blank");
  const writes = [];
  page.on("request", (sent) => sent.method() === "GET" || writes.push(sent.url()));
  await page.goto(server.page(`${centre.lane}/watch`));
  await expect(laneName(page)).toHaveText("Lane 7");
  await expect(caption(page)).toHaveText("Nobody is bowling here now");
  await checkPage(page, "watch-idle");
  await centre.call("POST", `${await centre.start(named("Ana"))}/rolls`, { mark: "7" });
  await expect(frame(page, "1: 7")).toBeVisible();
  await checkPage(page, "watch");
  await expect(page.locator(".lane-qr")).toHaveCount(0);
  expect(writes).toEqual([]);
});

test("a monitor follows a visit's games, and gives no start code that would be refused", async ({ page, centre }) => {
  const { lane, call } = centre;
  await call("PATCH", "/centre", { name: "Riverside Lanes" });
  await call("PATCH", lane, { self_service: false });
  await page.goto(await centre.linkTo(lane));
  await expectNotice(page, "Ask at the desk to open this lane");
  await checkPage(page, "ask");

  const visit = `/visits/${(await call("POST", `${lane}/visits`, { game_count: 1, minutes: 60 })).id}`;
  await expect(badges(page)).toHaveText(["60 min left", "1 game left"]);
  await expect(caption(page)).toHaveText("Scan to start bowling");
  await checkPage(page, "opened");
  const match = await centre.start(named("Ana"));
  await call("POST", `${match}/rolls`, { mark: "7" });
  await expect(badges(page).last()).toHaveText("Last game");
  await expect(caption(page)).toHaveText("Scan to keep score");
  await checkPage(page, "last-game");
  await call("PATCH", match, { ended: true });
  await expect(badges(page)).toHaveText(["No games left"]);
  await expectNotice(page, "Ask at the desk to bowl more");
  await checkPage(page, "used-up");
  await call("PATCH", visit, { game_count: 3 });
  await expect(badges(page).last()).toHaveText("2 games left");
  await expect(caption(page)).toHaveText("Scan to start a new match");

  await call("PATCH", visit, { ended: true });
  await call("PATCH", lane, { closed: true, match_id: null });
  await expect(badges(page)).toHaveText(["Lane closed"]);
  await expectNotice(page, "Ask at the desk for another lane");
  await checkPage(page, "closed");
  expect(await seriousFindings(page)).toEqual([]);
});

test("minutes count down by the server's clock, and the scoring code outlasts them", async ({ page, centre }) => {
  // The server's clock cannot be moved, so the time that its replies give is.
  let skipped = 0;
  const isApiCall = ({ pathname }) => /^\/(lanes|matches|games|centre|qr)(?!.*events)/.test(pathname);
  await page.route(isApiCall, async (route) => {
    const { origin, ...headers } = route.request().headers();
    const response = await route.fetch({ url: route.request().url().replace("lanes.test", "127.0.0.1"), headers });
    const date = new Date(Date.parse(response.headers().date) + skipped).toUTCString();
    await route.fulfill({ response, headers: { ...response.headers(), date } });
  });
  async function skip(minutes) {
    skipped += minutes * MINUTE;
    await page.clock.fastForward(minutes * MINUTE);
  }
  await page.clock.setSystemTime("2001-01-01");
  const { id } = await centre.call("POST", `${centre.lane}/visits`, { minutes: 30 });
  await page.goto(await centre.linkTo(centre.lane));
  await expect(badges(page)).toHaveText(["30 min left"]);
  await skip(26.1);
  await expect(badges(page)).toHaveText(["4 min left"]);
  await skip(4);
  await expect(badges(page)).toHaveText(["Time is up"]);
  await expectNotice(page, "Ask at the desk to bowl more");

  await centre.call("PATCH", "/centre", { name: "The Grand Riverside Family Bowling Centre ".repeat(2).trim() });
  await skip(1);
  await expect(page.locator(".centre-name")).toContainText("Grand");
  await checkPage(page, "long-name");
  await centre.start(Array.from({ length: 24 }, (_, at) => ({ name: `Dimitri ${at}`, average: 150 })));
  await expect(caption(page)).toHaveText("Scan to keep score");
  await expect(badges(page)).toHaveText(["Time is up"]);
  await checkPage(page, "time-is-up");
  await centre.call("PATCH", `/visits/${id}`, { minutes: 60 });
  await expect(badges(page)).toHaveText(["29 min left"]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("pairing and a visit have no English", async ({ page, server, centre }) => {
    await centre.call("POST", `${centre.lane}/visits`, { game_count: 2, minutes: 60 });
    await centre.start(named("민준"));
    await page.goto(server.page(centre.lane));
    await expect(pairingCode(page)).toBeVisible();
    await expect(badges(page)).toHaveText(["60분 남음", "2게임 남음"]);
    await checkPage(page, "korean");
    // The pairing code is in capitals, and may change at any moment.
    expect((await englishWords(page)).filter((word) => /[a-z]/.test(word))).toEqual([]);
  });
});
