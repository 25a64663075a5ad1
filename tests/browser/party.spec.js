// Tests short games, free strikes and bumpers on a phone and on a monitor.

import { expect } from "@playwright/test";
import { correct, dialog, englishWords, frame, goOffline, key, open, sent, seriousFindings, test } from "./fixtures.js";

test.use({ viewport: { width: 390, height: 844 } });

async function picture(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/party-${name}.png` });
}

/** Enters each mark on the keyboard. */
async function type(page, marks) {
  await expect(key(page, "7")).toBeVisible();
  await page.keyboard.type(marks);
}

test("a short match with bumpers starts offline, and the server scores it the same", async ({
  page,
  context,
  server,
}) => {
  // Scoring once fetches the files that scoring needs, as a few seconds on the start page would.
  await open(page, server, await server.match(["Bo"]));
  await goOffline(context);
  await context.setOffline(false);
  await page.goto(server.page());
  await page.getByLabel("Bowler 1").fill("Ana");
  await page.getByText("Teams, handicaps and rules").click();
  await page.getByLabel("Bumpers").first().check();
  const length = page.getByLabel("Game length");
  await length.selectOption("2 frames");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("3-6-9");
  await expect(length).toBeDisabled();
  await expect(length).toHaveValue("10");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Seven-pin no-tap");
  await length.selectOption("2 frames");
  expect(await seriousFindings(page)).toEqual([]);
  await picture(page, "form");
  await goOffline(context);
  await key(page, "Start bowling").click();

  await expect(page.locator(".line.bumpers .frame")).toHaveCount(2);
  await expect(page.locator(".game-total")).toContainText("max 60");
  await type(page, "76/8");
  await expect(frame(page, "2:")).toHaveAccessibleName(/6, spare, strike, total 40/);
  await context.setOffline(false);
  await expect(page).not.toHaveURL(/local-/);
  await sent(page);
  const { games } = await server.call("GET", "/games?bowler=Ana");
  expect(games).toMatchObject([{ status: "complete", score: 40, frame_count: 2, bumpers: true }]);
  await picture(page, "short");

  await key(page, "Start again").click();
  await dialog(page).locator("button.primary").click();
  await expect(page.locator(".game-total")).toContainText("max 60");
  await expect(page.locator(".line.bumpers")).toHaveCount(1);

  await page.goto(server.page("/bowler?name=Ana"));
  await expect(page.getByText("Short games and games with bumpers are not in these figures.")).toBeVisible();
  await expect(page.locator(".day li").first()).toContainText("2 frames · Bumpers");
});

test("a free strike appears, survives a correction and is undone, all offline", async ({ page, context, server }) => {
  const path = await server.match(["Ana"], { rules: "three_six_nine" });
  await open(page, server, path);
  await goOffline(context);
  await type(page, "728/");
  await expect(frame(page, "3:")).toHaveAccessibleName(/free strike/);
  await expect(frame(page, "3:")).toHaveRole("img");
  await expect(frame(page, "2:")).toHaveAccessibleName(/total 29/);
  await picture(page, "free-strike");
  await correct(page, frame(page, "2:"), "81");
  await expect(frame(page, "2:")).toHaveAccessibleName(/total 18/);
  await expect(frame(page, "3:")).toBeVisible();
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(frame(page, "3:")).toHaveCount(0);
  await type(page, "/5");
  await context.setOffline(false);
  await sent(page);
  expect((await server.call("GET", path)).bowlers[0].games[0].notation).toBe("72 8/ X 5");
});

test("the length and the bumpers can be changed from the menus", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  await key(page, "Change the match").click();
  await key(page, "Handicaps and points").click();
  await dialog(page).getByLabel("Game length").selectOption("5 frames");
  await key(page, "Save").click();
  await expect(page.locator(".frame")).toHaveCount(5);

  await key(page, "Ana").click();
  await key(page, "Bowl with bumpers").click();
  await expect(page.locator(".line.bumpers")).toHaveCount(1);
  await server.bowl(path, "X");
  await key(page, "Ana").click();
  await key(page, "Bowl without bumpers").click();
  await expect(page.locator(".line.bumpers")).toHaveCount(0);
  const hasMark = async () => Boolean((await server.call("GET", path)).bowlers[0].games[0].bumpers);
  expect(await hasMark()).toBe(true);
  await key(page, "Ana").click();
  await key(page, "This game had no bumpers").click();
  await key(page, "Save").click();
  await expect.poll(hasMark).toBe(false);
});

test.describe("on a monitor", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test("bumpers are marked, and a short game has its own perfect score", async ({ page, server }) => {
    const path = await server.match([{ name: "Ana", bumpers: true }, "Bo"], { frame_count: 3 });
    await server.bowl(path, "X72X72XX");
    await page.goto(server.page(`${path}/watch`));
    await expect(page.locator(".line.bumpers .bowler-name")).toHaveText("AnaBumpers");
    await expect(page.locator(".ticker")).toContainText("Bumpers up");
    await expect(page.locator(".ticker")).toContainText("Ana needs a strike to bowl 90");
    await picture(page, "monitor");
    await server.bowl(path, "X");
    await expect(page.locator(".celebration")).toContainText("A perfect 90!");
    await expect(page.locator(".ticker")).not.toContainText("Bumpers up");
  });
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("a party's sheet has no English", async ({ page, server }) => {
    const path = await server.match([{ name: "민준", bumpers: true }], { rules: "three_six_nine" });
    await server.bowl(path, "7272");
    await open(page, server, path);
    await expect(page.getByLabel("자동 스트라이크")).toBeVisible();
    expect(await englishWords(page)).toEqual([]);
  });
});
