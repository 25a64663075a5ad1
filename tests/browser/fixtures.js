// Provides the test server and the helpers that all the browser tests share.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

const binary = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target", "debug/tenpin");

export const PAGE_SOURCE = resolve(import.meta.dirname, "../../src/web");

/** Runs the real binary on a temporary SQLite file. */
class Server {
  folder = mkdtempSync(join(tmpdir(), "tenpin-"));
  database = "games.db";
  port = 0;
  /** With PAGE_FROM_DISK set, the page can be edited and tested without building the binary again. */
  pageFolder = process.env.PAGE_FROM_DISK && PAGE_SOURCE;

  async start(...flags) {
    const store = ["--database", join(this.folder, this.database), "--allow-origin", "http://lanes.test"];
    const env = { ...process.env, ...(this.pageFolder && { TENPIN_PAGE_DIR: this.pageFolder }) };
    this.process = spawn(binary, ["--listen", `127.0.0.1:${this.port}`, ...store, ...flags], { env });
    const [output] = await once(this.process.stdout, "data");
    this.port = String(output).match(/:(\d+)/)[1];
  }

  async kill() {
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  page(path = "/") {
    return `http://lanes.test:${this.port}/#${path}`;
  }

  /** On localhost the page is a secure context, as it is on HTTPS. */
  securePage(path = "/") {
    return `http://localhost:${this.port}/#${path}`;
  }

  async call(method, path, body) {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(`http://127.0.0.1:${this.port}${path}`, { method, body: text });
    expect(response.ok, path).toBe(true);
    return response.json();
  }

  async match(names, settings = {}) {
    const bowlers = names.map((name) => (typeof name === "string" ? { name } : name));
    return `/matches/${(await this.call("POST", "/matches", { bowlers, ...settings })).id}`;
  }

  async bowl(path, marks) {
    for (const mark of marks) await this.call("POST", `${path}/rolls`, { mark });
  }

  async notations(path) {
    return (await this.call("GET", path)).bowlers.map((bowler) => bowler.games[0].notation);
  }
}

export const test = base.extend({
  server: async ({ context }, use) => {
    const server = new Server();
    const pageErrors = [];
    context.on("weberror", (event) => pageErrors.push(event.error().message));
    context.on("console", (line) => /Content Security|Trusted/.test(line.text()) && pageErrors.push(line.text()));
    context.on(
      "request",
      (sent) => /^(blob:)?http:\/\/(lanes\.test|localhost):/.test(sent.url()) || pageErrors.push(sent.url()),
    );
    await server.start();
    await use(server);
    await server.kill();
    rmSync(server.folder, { recursive: true });
    expect(pageErrors).toEqual([]);
  },
});

export const key = (page, name) => page.getByRole("button", { name, exact: true });
export const frame = (page, text) => page.getByLabel(`Frame ${text}`);
export const dialog = (page) => page.getByRole("dialog").last();

/** Taps a button in the topmost dialog, and waits for them all to close. */
export async function finish(page, label) {
  await key(dialog(page), label).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Taps a frame on the score sheet, types its new marks, and presses Enter. */
export async function correct(page, frameButton, marks) {
  await frameButton.click();
  await dialog(page).getByRole("textbox").fill(marks);
  await page.keyboard.press("Enter");
}

/** Opens a game or match, and waits for its sheet. */
export async function open(page, server, path) {
  await page.goto(server.page(path));
  await expect(page.locator(".sheet")).toBeVisible();
}

/**
 * Cuts the network, once each scoring view has fetched its dialogs. That takes about two seconds, which a test is
 * quicker than and a bowler is not.
 */
export async function goOffline(context) {
  for (const page of context.pages()) {
    if (!(await page.locator(".pad").count())) continue;
    await page.waitForFunction(() => {
      const files = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/web/"));
      const isQuiet = files.every(({ responseEnd }) => performance.now() - responseEnd > 400);
      return isQuiet && files.some(({ name }) => name.endsWith("/local-match-dialogs.js"));
    });
  }
  await context.setOffline(true);
}

/** Waits until every ball and undo has been sent, because the sheet shows them before the server has them. */
export const sent = (page) => expect(page.locator(".queue")).toBeEmpty();

/**
 * Lists the English words that the page shows or reads out, apart from those in `allowed`. A test in Korean gives its
 * bowlers Korean names, so any such word is text that did not come from the catalogue.
 */
export async function englishWords(page, ...allowed) {
  const text = await page.evaluate(() => {
    const labelled = [...document.querySelectorAll("[aria-label], [placeholder], [title], [alt]")];
    const labels = labelled.flatMap((element) =>
      ["aria-label", "placeholder", "title", "alt"].map((name) => element.getAttribute(name)),
    );
    const texts = [...document.querySelectorAll("body, body :not(noscript)")].flatMap((element) =>
      [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    );
    return [document.title, ...texts, ...labels].join(" ");
  });
  const known = ["tenpin", "English", "API", "CSV", "JSON", "QR", ...allowed];
  return [...new Set(text.match(/[A-Za-z]{2,}/g))].filter((word) => !known.includes(word));
}

/** Lists the serious and critical accessibility problems that axe finds on the page. */
export async function seriousFindings(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
