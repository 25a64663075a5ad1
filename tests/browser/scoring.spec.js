import { expect } from "@playwright/test";
import { frame, key, open, test } from "./fixtures.js";

test("a whole game by keypad, which offers only legal balls", async ({ page, server }) => {
  await page.goto(server.page());
  expect(await page.evaluate(() => typeof crypto.randomUUID)).toBe("undefined");
  await page.getByLabel("Bowler 1").fill("Ana");
  await key(page, "Start bowling").click();
  await expect(key(page, "spare")).toBeDisabled();
  for (const name of ["strike", "Split", "7"]) await key(page, name).click();

  await expect(frame(page, "1: strike, waiting for 1 ball").locator(".box")).toHaveText(["", "X"]);
  await expect(frame(page, "2: 7 split").locator(".split")).toBeVisible();
  await expect(page.locator('.keys [aria-disabled="false"]')).toHaveText(["/", "1", "2", "–", "Foul"]);
  const rest = "spare 9 miss strike Foul 8 8 spare miss 6 strike strike strike 8 1";
  for (const name of rest.split(" ")) await key(page, name.replace("Foul", "foul")).click();
  await expect(frame(page, "10: strike, 8, 1, total 167")).toBeVisible();
  await expect(key(page, "1")).toBeDisabled();
});

test("quick keys keep their order, and undo takes back the right bowler's ball", async ({ page, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await open(page, server, path);
  await page.keyboard.type("x7/90x");
  await expect(page.getByText("Ana is up: frame 3, ball 1")).toBeVisible();
  expect(await server.notations(path)).toEqual(["X 9-", "7/ X"]);
  await key(page, "Undo Bo's X").click();
  await expect(key(page, "Undo Ana's -")).toBeEnabled();
  await page.reload();
  await expect(key(page, "Undo Ana's -")).toBeEnabled();
  await page.keyboard.press("Backspace");
  await expect.poll(() => server.notations(path)).toEqual(["X 9", "7/"]);
});

test("the pin deck records what is left", async ({ page, server }) => {
  await open(page, server, await server.match(["Ana"]));
  for (const name of ["Pins left", "pin 10", "pin 7", "7-10 left"]) await key(page, name).click();
  await expect(key(page, "pin 5")).toBeDisabled();
  await key(page, "All down").click();
  await expect(frame(page, "1: 8 split, spare")).toBeVisible();
});

test("a correction shows the server's refusal in place, then rescores", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await server.bowl(path, "7281");
  await open(page, server, path);
  await frame(page, "1:").click();
  await page.keyboard.type("75\n");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText("only 3 are standing");
  for (const name of ["Clear", "strike", "Save"]) await key(dialog, name).click();
  await expect(frame(page, "2: 8, 1, total 28")).toBeVisible();
});

test("a second window follows live, with odds and what is needed", async ({ page, context, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await server.bowl(path, `${"9-".repeat(18)}9/-`);
  await open(page, server, path);
  const [wall] = await Promise.all([context.waitForEvent("page"), page.getByText("Watch on a screen").click()]);
  await expect(wall.getByText(/Needs 1 spare \(.*\) to win the game: \d+% chance/)).toBeVisible();
  await expect(wall.locator(".bar b")).toHaveText([/\d%/, /\d%/]);
  await page.keyboard.type("xxx");
  await expect(wall.getByText("Winner: Bo")).toBeVisible();
});

test("balls tapped while the server is down arrive once it is back", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  await page.keyboard.type("x");
  await expect(key(page, "Undo X")).toBeEnabled();
  await server.kill();
  await expect(page.getByText("Offline")).toBeVisible();
  await page.keyboard.type("7/5");
  await key(page, "Undo 5").click();
  await server.start();
  await expect(frame(page, "1: strike, total 20")).toBeVisible();
  await expect(page.getByText("Offline")).toBeHidden();
  expect(await server.notations(path)).toEqual(["X 7/"]);
});

test("a ball whose reply is lost counts once, across a reload", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  await page.route("**/rolls", async (route) => {
    const headers = { "idempotency-key": route.request().headers()["idempotency-key"] };
    await fetch(`http://127.0.0.1:${server.port}${path}/rolls`, {
      method: "POST",
      headers,
      body: route.request().postData(),
    });
    await route.abort();
  });
  await page.keyboard.type("3491");
  await expect(page.getByText("Offline")).toBeVisible();
  await page.reload();
  await page.unrouteAll({ behavior: "wait" });
  await expect(frame(page, "2: 9, spare")).toBeVisible();
  expect(await server.notations(path)).toEqual(["34 9/"]);
});

test("a refused ball stops the ones behind it, and says which", async ({ page, context, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  await context.setOffline(true);
  await page.keyboard.type("751");
  await context.setOffline(false);
  await expect(page.getByRole("alert")).toContainText("only 3 are standing. Not recorded: 5, 1.");
  expect(await server.notations(path)).toEqual(["7"]);
});

test("scoring asks for the key, and watching does not", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await server.kill();
  await server.start("--api-key", "sesame");
  await open(page, server, `${path}/watch`);
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goto(server.page(path));
  await key(page, "strike").click();
  await page.getByRole("textbox", { name: "API key" }).fill("wrong");
  await key(page, "Unlock").click();
  await expect(page.getByText("not this server's API key")).toBeVisible();
  await page.getByRole("textbox", { name: "API key" }).fill("sesame");
  await key(page, "Unlock").click();
  await expect(frame(page, "1: strike")).toBeVisible();
});

test("undo after a correction still takes back the last ball thrown", async ({ page, server }) => {
  await open(page, server, await server.match(["Ana", "Bo"]));
  await page.keyboard.type("xx");
  await expect(key(page, "Undo Bo's X")).toBeEnabled();
  await frame(page, "1:").first().click();
  await page.keyboard.type("72\n");
  await expect(frame(page, "1: 7, 2")).toBeVisible();
  await expect(key(page, "Undo Bo's X")).toBeEnabled();
});
