// Times a guest's visits in Chromium on a weak signal, and counts their requests and bytes.
// `benches/run page` starts it as `node benches/page.mjs SERVER_URL API_KEY`.

import { createRequire } from "node:module";
import { fullBrowser } from "../tests/browser/playwright.config.js";
import {
  countingProxy,
  guestLinks,
  LIMITS,
  NAME_FIELD,
  STRIKE_KEY,
  typeNameAndStart,
} from "../tests/browser/visits.js";

const { chromium } = createRequire(new URL("../tests/browser/", import.meta.url))("@playwright/test");

const WEAK_SIGNAL = { offline: false, latency: 400, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };
const ROUNDS = Number(process.env.ROUNDS ?? 5);
/** The time that a guest spends on a screen, in which the page fetches what may be needed next. */
const STAY_MS = 8000;

const [serverUrl, apiKey] = process.argv.slice(2);
const { port } = new URL(serverUrl);
const proxy = await countingProxy(port);
const browser = await chromium.launch(fullBrowser);
const samples = new Map();

async function newPhone(context) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", WEAK_SIGNAL);
  return page;
}

const open = (page, link) => page.goto(`http://lanes.test:${proxy.port}/#${link}`, { waitUntil: "commit" });

/** Notes the time from `act` until `selector` is on screen, and all the traffic since the last `proxy.take()`. */
async function measure(name, page, act, selector) {
  const start = performance.now();
  await act();
  // This looks at every frame, while a locator would look less and less often.
  await page.waitForFunction((wanted) => document.querySelector(wanted), selector);
  const seconds = (performance.now() - start) / 1000;
  const { requests, besidesData, kilobytes } = proxy.take();
  samples.set(name, [...(samples.get(name) ?? []), { seconds, requests, besidesData: besidesData.length, kilobytes }]);
}

async function followScoringLink(context, locale, link) {
  const first = await newPhone(context);
  proxy.take();
  await measure(`scoring link, ${locale}`, first, () => open(first, link), STRIKE_KEY);
  await first.waitForTimeout(STAY_MS);
  await first.close();

  const second = await newPhone(context);
  proxy.take();
  await measure(`second visit, ${locale}`, second, () => open(second, link), STRIKE_KEY);
  // The key must really work, or the times above would mean nothing.
  await Promise.all([
    second.waitForResponse((reply) => /rolls$/.test(reply.url()) && reply.ok()),
    second.click(STRIKE_KEY),
  ]);
}

async function followStartLink(context, locale, link) {
  const page = await newPhone(context);
  proxy.take();
  await measure(`start link to names form, ${locale}`, page, () => open(page, link), NAME_FIELD);
  await page.waitForTimeout(STAY_MS);
  await measure(`names form to scoring, ${locale}`, page, () => typeNameAndStart(page), STRIKE_KEY);
}

for (let round = 0; round < ROUNDS; round++) {
  for (const locale of ["en-GB", "ko-KR"]) {
    const links = await guestLinks(port, apiKey, `${locale}-${round}`.toLowerCase());
    for (const [follow, link] of [
      [followScoringLink, links.scoring],
      [followStartLink, links.start],
    ]) {
      const context = await browser.newContext({ locale, viewport: { width: 390, height: 844 } });
      await follow(context, locale, link);
      await context.close();
    }
  }
}
await browser.close();
proxy.close();

const median = (values) => values.sort((one, other) => one - other)[Math.floor(values.length / 2)];
const table = {};
for (const [name, rounds] of samples) {
  const figures = Object.keys(rounds[0]).map((key) => [key, Number(median(rounds.map((row) => row[key])).toFixed(1))]);
  table[name] = Object.fromEntries(figures);
}
console.log(`Medians of ${ROUNDS} rounds, at 400 kbit/s with 400 ms of latency. The limits are`, LIMITS);
console.table(table);
