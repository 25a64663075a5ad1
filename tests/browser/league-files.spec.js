import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { key, test } from "./fixtures.js";
import { bowlWeek, createLeague } from "./league.js";

test.use({ viewport: { width: 375, height: 667 } });

const pasted = (page) => page.locator("textarea[name=pasted]");
const warning = (page) => page.locator(".office-warning");

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), key(page, label).click()]);
  return readFileSync(await file.path(), "utf8");
}

test("one corrected row names what would go, and can change only that row", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 2, handicap_formula: null });
  await bowlWeek(server, league, 1, (member) => (member < 3 ? 160 : 150));
  await page.goto(server.page(`${league.path}/office/files`));
  await pasted(page).fill("Week,Bowler,Game 1,Game 2,Game 3\n1,Ana Adams,160,106,160");
  await expect(warning(page)).toContainText("Bo Adams");
  await expect(warning(page)).toContainText(/4–0.*0–4/);
  await expect(key(page, "Import it, and remove those scores")).toBeVisible();

  await key(page, "Change only these rows").click();
  await expect(warning(page)).toContainText(/4–0.*3–1/);
  await expect(warning(page)).not.toContainText("Bo Adams");
  await key(page, "Import it").click();
  await expect(page.getByRole("heading", { name: "Imported" })).toBeVisible();
  const { results } = await server.call("GET", `${league.path}/results`);
  expect(results[0].totals[0]).toEqual([320, 266, 320]);
});

test("a pre-bowl with an unclear date asks for the order, and is then held", async ({ page, server }) => {
  const league = await createLeague(server);
  await page.goto(server.page(`${league.path}/office/files`));
  await pasted(page).fill("Week,Bowler,Game 1,Bowled on\n3,Ana Adams,160,10/9/2026");
  await expect(page.locator(".notes li")).toContainText("more than one way");
  await page.getByLabel("Day and month").selectOption("dmy");
  await expect(page.getByText("The rows for week 3 are pre-bowls")).toBeVisible();
  await key(page, "Import it").click();
  await expect(page.getByRole("heading", { name: "Imported" })).toBeVisible();
  const { pre_bowls } = await server.call("GET", `${league.path}/weeks/3/pre-bowls`);
  expect(pre_bowls[0].lineup[0].bowled_on).toBe("2026-09-10");
});

test("an exported roster rebuilds the league in the new-league form", async ({ page, server }) => {
  const league = await createLeague(server);
  const details = { division: "Women", association_id: "00123", carried_games: 42, carried_pins: 7560 };
  await server.call("PATCH", `${league.path}/members/1`, { ...details, team_number: 2, from_week: 3 });
  await server.call("PATCH", `${league.path}/teams/4`, { withdrawn_from_week: 5 });
  await page.goto(server.page(`${league.path}/office/files`));
  expect(await download(page, "Export the final averages")).toContain('"Ana Adams",00123,"Women","Splitters",0,0,180');
  const roster = await download(page, "Export the roster");

  await page.goto(server.page("/leagues/new"));
  await pasted(page).fill(roster);
  await expect(page.getByText("(150 · Women · 00123 · carries 7560 pins in 42 games)")).toBeVisible();
  await expect(page.getByText("(withdrawn from week 5)")).toBeVisible();
  await page.locator("[name=name]").fill("Rebuilt");
  await page.locator("[name=first_date]").fill("2026-09-08");
  await key(page, "Create the league").click();
  await expect(page).toHaveURL(/\/office/);
  const rebuilt = await server.call("GET", page.url().match(/\/leagues\/[\w-]+/)[0]);
  const { teams, members } = await server.call("GET", league.path);
  expect(rebuilt).toMatchObject({ name: "Rebuilt", teams, members });
});
