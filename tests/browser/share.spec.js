import { expect } from "@playwright/test";
import { frame, key, open, seriousFindings, test } from "./fixtures.js";

test.use({ viewport: { width: 375, height: 667 } });

async function sharedLink(page, kind) {
  await key(page, kind).click();
  await expect(page.getByRole("img", { name: `QR code: ${kind} link` })).toBeVisible();
  return page.getByRole("textbox", { name: `${kind} link` }).inputValue();
}

test("a scoring link lets a second phone keep that match's score, until it is revoked", async ({
  page,
  browser,
  server,
}) => {
  const path = await server.match(["Ana"]);
  const other = await server.match(["Bo"]);
  await server.kill();
  await server.start("--api-key", "sesame");
  await open(page, server, path);
  await key(page, "Share").click();
  expect(await sharedLink(page, "Watching")).toBe(server.page(`${path}/watch`));
  await key(page, "Scoring").click();
  await page.getByRole("textbox", { name: "API key" }).fill("sesame");
  await key(page, "Unlock").click();
  const link = await sharedLink(page, "Scoring");
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/phone-share.png` });
  expect(await seriousFindings(page)).toEqual([]);

  const guest = await (await browser.newContext()).newPage();
  await guest.goto(link);
  await key(guest, "strike").click();
  expect(guest.url()).toBe(server.page(path));
  await expect(frame(page, "1: strike")).toBeAttached();
  await guest.reload();
  await frame(guest, "1:").click();
  await expect(guest.getByRole("dialog")).toBeVisible();
  await guest.keyboard.type("72\n");
  await expect.poll(() => server.notations(path)).toEqual(["72"]);
  await key(guest, "Share").click();
  expect(await sharedLink(guest, "Scoring")).toBe(link);

  await open(guest, server, other);
  await key(guest, "strike").click();
  await expect(guest.getByText("This needs the server's key, or a scoring link. Watching")).toBeVisible();
  await key(guest, "Cancel").click();

  await fetch(`http://127.0.0.1:${server.port}${path}/token`, {
    method: "DELETE",
    headers: { authorization: "Bearer sesame" },
  });
  await open(guest, server, path);
  await key(guest, "strike").click();
  await expect(guest.getByText("Your scoring link no longer works")).toBeVisible();
  expect([await server.notations(path), await server.notations(other)]).toEqual([["72"], [""]]);
  await guest.context().close();
});
