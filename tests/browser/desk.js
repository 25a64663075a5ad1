// Provides the helpers that the tests of the front desk share.

import { expect } from "@playwright/test";
import { dialog, key } from "./fixtures.js";

export const lane = (page, name) => page.getByRole("region", { name: `Lane ${name}`, exact: true });
export const dialogError = (page) => dialog(page).getByRole("alert");
export const matchOn = async (server, name) => (await server.call("GET", `/lanes/${name}`)).match_id;

export async function startOn(server, name, ...names) {
  const bowlers = names.map((each) => (typeof each === "string" ? { name: each } : each));
  return (await server.call("POST", `/lanes/${name}/matches`, { bowlers })).id;
}

export const addLanes = (server, count) =>
  server.call("PATCH", "/lanes", { lanes: Array.from({ length: count }, (_, index) => ({ name: `${index + 1}` })) });

export async function openDesk(page, server, count) {
  await addLanes(server, count);
  await page.goto(server.page("/desk"));
  await expect(page.locator(".desk .card")).toHaveCount(count);
}

/** Opens a lane's menu, and taps buttons in turn. */
export async function choose(page, name, ...labels) {
  await key(lane(page, name), "More").click();
  for (const label of labels) await key(dialog(page), label).click();
}

/** Returns a list that gains each request by which the page changes something. */
export function recordWrites(page) {
  const writes = [];
  page.on(
    "request",
    (sent) => sent.method() !== "GET" && writes.push(`${sent.method()} ${new URL(sent.url()).pathname}`),
  );
  return writes;
}

export async function typeGroup(page, name) {
  await page.getByLabel("Bowler 1").fill(name);
  await key(page, "Start bowling").click();
}

/** Sends a request that the page has made on to the server, and returns the reply. */
export function forward(route) {
  const { origin, ...headers } = route.request().headers();
  return route.fetch({ url: route.request().url().replace("lanes.test", "127.0.0.1"), headers });
}

/**
 * Runs `act` just before the page's next request to `url` goes out. The route stays afterwards. With `times: 1`, the browser
 * would stop intercepting just as the page sends its retry.
 */
export function beforeNextRequest(page, url, act) {
  let acted;
  return page.route(url, async (route) => {
    acted ??= act();
    await acted;
    await route.continue();
  });
}

export async function loseReply(route) {
  await forward(route);
  await route.abort();
}
