// Provides a lane with its monitor and a guest's phone, for the tests that go from one to the other.

import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { test as base, key, seriousFindings } from "./fixtures.js";

export const API_KEY = "the-key-of-the-front-desk";
export const MONITOR = { width: 1920, height: 1080 };
const PHONE = { width: 360, height: 640 };

export const test = base.extend({
  /** A server with a key and lane 7, whose monitor is `page`. */
  centre: async ({ server, page }, use) => {
    await server.kill();
    await server.start("--api-key", API_KEY);
    const send = (method, path, body, token = API_KEY) =>
      fetch(`http://127.0.0.1:${server.port}${path}`, {
        method,
        body: JSON.stringify(body),
        headers: { Authorization: `Bearer ${token}` },
      });
    async function call(method, path, body) {
      const response = await send(method, path, body);
      expect(response.ok, path).toBe(true);
      return response.status === 204 ? null : response.json();
    }
    const lane = `/lanes/${(await call("PUT", "/lanes/7", {})).id}`;
    await page.setViewportSize(MONITOR);
    await page.goto(server.page(`${lane}?token=${(await call("POST", `${lane}/token`)).token}`));
    const start = async (bowlers, settings) =>
      `/matches/${(await call("POST", `${lane}/matches`, { bowlers, ...settings })).id}`;
    await use({ lane, send, call, start });
  },
  /** A guest's phone, which shares no storage with the monitor. */
  phone: async ({ browser }, use) => {
    const context = await browser.newContext({ viewport: PHONE });
    const pageErrors = [];
    context.on("weberror", (event) => pageErrors.push(event.error().message));
    await use(await context.newPage());
    await context.close();
    expect(pageErrors).toEqual([]);
  },
});

export const named = (...names) => names.map((name) => ({ name }));
export const codeFor = (page, purpose) => page.getByAltText(`QR code: Scan to ${purpose}`);

/** Reads the link from the screen's own pixels, as a camera would. */
export async function scan(page, purpose) {
  await expect(page.locator(".qr-caption")).toHaveText(`Scan to ${purpose}`);
  const shot = await codeFor(page, purpose).screenshot();
  const { grey, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const greens = canvas.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
    return { grey: Array.from(greens, (level) => String.fromCharCode(level)).join(""), width, height };
  }, shot.toString("base64"));
  const pixels = new Uint8ClampedArray(grey.length * 4).map((_, at) => grey.charCodeAt(at >> 2));
  return jsQR(pixels, width, height).data;
}

export async function startAs(phone, ...names) {
  for (const [index, name] of names.entries())
    await phone.getByLabel(`Bowler ${index + 1}`, { exact: true }).fill(name);
  await key(phone, "Start bowling").click();
}

/** Checks the page, and saves a picture of it if SCREENSHOTS is set to a folder. */
export async function checkPage(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/lane-${name}.png` });
  expect(await seriousFindings(page)).toEqual([]);
}
