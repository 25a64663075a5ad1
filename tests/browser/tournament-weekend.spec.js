// Takes a weekend tournament from its entry list to its payouts, wholly on the page.

import { expect } from "@playwright/test";
import { dialog, finish, key, test } from "./fixtures.js";
import { choice, input, link } from "./league-office.js";

test.use({ locale: "en-US" });

// At 90% of 220, the handicaps are 45, 18, 63 and 27.
const ENTRY_LIST = `Name,Average,Partner,Paid
Ana Adams,170,Bo Baker,yes
Bo Baker,200,Ana Adams,yes
Cy Clark,150,Dee Diaz,yes
Dee Diaz,190,Cy Clark,no`;

const SCORES = `Name,Event,Game 1
Bo Baker,Singles,210
Cy Clark,Singles,140
Ana Adams,Doubles,160
Bo Baker,Doubles,190
Cy Clark,Doubles,200
Dee Diaz,Doubles,180`;

const moneyRows = (page, name) => page.getByRole("list", { name, exact: true }).locator("> li");

test("typed, imported and bowled scores all reach the payouts", async ({ page, server }) => {
  await page.goto(server.page("/tournaments/new/weekend"));
  await input(page, "Name").fill("Spring Open");
  await choice(page, "Events").selectOption("Singles and doubles");
  await input(page, "Games in each event").fill("1");
  await input(page, "Divisions begin at these averages").fill("180");
  await key(page, "Create it").click();

  await link(page, "Paste the entry list").click();
  await input(page, "Paste the rows").fill(ENTRY_LIST);
  await expect(page.locator(".office-warning")).toContainText("3 bowlers are marked as paid but have no fees yet");
  await link(page, "the entry fees").click();
  for (const [event, list, prize] of [
    [0, "Division B", "40"],
    [1, "Overall", "30"],
    [2, "Overall", "25"],
  ]) {
    await page.getByRole("button", { name: "Set the fee and prizes" }).nth(event).click();
    await input(page, "Entry fee for each bowler").fill("10");
    await input(page.getByRole("group", { name: list, exact: true }), "Place 1").fill(prize);
    await finish(page, "Save");
  }
  await link(page, "Import and export").click();
  await expect(key(page, "Import it")).toBeVisible();
  await expect(page.locator(".office-warning")).toHaveCount(0);
  await key(page, "Import it").click();
  await link(page, "Carry on").click();
  await key(page, "Assign lanes").click();
  await input(page, "Entries on a lane").fill("1");
  await finish(page, "Save the lanes");

  await link(page, "Enter scores").click();
  await input(page, "Ana Adams, game 1").fill("180");
  await page.keyboard.press("Enter");
  await expect(page.getByText("still to come: 3 of 4")).toBeVisible();
  await link(page, "Import and export").click();
  await input(page, "Paste the rows").fill(SCORES);
  await key(page, "Import it").click();
  await expect(link(page, "Carry on")).toBeVisible();

  await link(page, "Scores").click();
  await key(page, "Start on the lanes").click();
  await key(dialog(page), "Start").click();
  await finish(page, "Create the missing lanes");
  await expect(page.getByText("The matches are on their lanes.")).toBeVisible();
  await key(page, "Scoring links").click();
  await key(page, "Lane 4 · Dee Diaz").click();
  const scorer = await page.context().newPage();
  await scorer.goto(await dialog(page).getByRole("textbox").inputValue());
  await expect(scorer.getByText("Dee Diaz is up")).toBeVisible();
  await scorer.keyboard.type("x".repeat(12));
  await page.reload();
  await expect(input(page, "Dee Diaz, game 1")).toHaveValue("300");

  // Ana's 225 beats Cy's 203 in their division, 470 beats 413 in doubles, and Dee has 327 and 207 for all-events.
  await link(page, "Money").click();
  await key(page, "Payouts").click();
  await expect(moneyRows(page, "Payouts")).toHaveText([
    /^Ana Adams\s*\$40\.00.*Singles, Division B, place 1/,
    /^Cy Clark\s*\$15\.00.*Doubles, place 1/,
    /^Dee Diaz\s*\$40\.00.*Doubles, place 1.*All events, place 1/,
  ]);
  await key(page, "Payments").click();
  await expect(moneyRows(page, "Payments")).toHaveText([/^Dee Diaz\s*Owes \$30\.00/]);
});
