// Tests that the form for a new match keeps what has been typed, and forgets it when it should.

import { expect } from "@playwright/test";
import { lane, openDesk } from "./desk.js";
import { finish, key, test } from "./fixtures.js";

const bowler = (scope, number) => scope.getByLabel(`Bowler ${number}`, { exact: true });

test("names and settings outlast a reload, but not the start of their match", async ({ page, server }) => {
  await page.goto(server.page());
  for (const [index, name] of ["Ana", "Bo", "Cy"].entries()) await bowler(page, index + 1).fill(name);
  await bowler(page, 2).clear();
  await page.getByLabel("Games", { exact: true }).fill("2");
  await page.getByText("Teams, handicaps and rules").click();
  await page.getByLabel("Bumpers").first().check();
  await page.getByLabel("Match name").fill("Birthday");
  await page.reload();
  await expect(page.getByLabel("Bumpers").first()).toBeVisible();
  await key(page, "Start bowling").click();
  await expect(page.locator(".sheet")).toBeVisible();
  expect(await server.call("GET", new URL(page.url()).hash.slice(1))).toMatchObject({
    name: "Birthday",
    game_count: 2,
    bowlers: [{ name: "Ana", bumpers: true }, { name: "Cy" }],
  });
  await page.goBack();
  await expect(bowler(page, 1)).toHaveValue("");
});

test("a Baker match's sides outlast a reload, for an hour", async ({ page, server }) => {
  await page.goto(server.page());
  await page.getByLabel("Format").selectOption("School match (Baker, best of 7)");
  const visitors = page.getByRole("group", { name: "Visitors" });
  await visitors.getByRole("button").click();
  await bowler(visitors, 6).fill("Flo");
  await page.getByLabel("Match length").selectOption("5");
  await page.reload();
  await expect(bowler(visitors, 6)).toHaveValue("Flo");
  await expect(page.getByLabel("Match length")).toHaveValue("5");

  await page.clock.setFixedTime(Date.now() + 3_700_000);
  await page.reload();
  await expect(bowler(page, 1)).toBeVisible();
  await expect(visitors).toHaveCount(0);
});

test("the desk's names outlast a reload, but not the closing of their dialog", async ({ page, server }) => {
  await openDesk(page, server, 1);
  const startGroup = () => key(lane(page, 1), "Start a group").click();
  await startGroup();
  await bowler(page, 1).fill("Ana");
  await page.reload();
  await startGroup();
  await expect(bowler(page, 1)).toHaveValue("Ana");
  await finish(page, "Close");
  await startGroup();
  await expect(bowler(page, 1)).toHaveValue("");
});
