// Finds and checks things on the pages of a league's office.

import { expect } from "@playwright/test";
import { seriousFindings } from "./fixtures.js";

export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const input = (page, name) => page.getByLabel(name, { exact: true });
export const choice = (page, name) => page.getByRole("combobox", { name, exact: true });
export const statusLine = (page) => page.locator(".office-status");
export const stored = (server, league) => server.call("GET", league.path);

/** Checks in each theme that axe finds nothing serious, and that nothing is wider than the phone. */
export async function checkPage(page, name, themes = ["dark", "light"]) {
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/office-${name}-${colorScheme}.png`, fullPage: true });
    expect(await seriousFindings(page)).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}
