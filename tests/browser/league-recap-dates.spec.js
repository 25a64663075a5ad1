import { expect } from "@playwright/test";
import { dialog, finish, key, test } from "./fixtures.js";
import { bowlWeek, createLeague, recap, startWeek } from "./league.js";
import {
  box,
  changes,
  checkPage,
  matchOf,
  onTeam,
  openRecap,
  receipt,
  row,
  scoresOf,
  shownTotals,
  sideOf,
  type,
} from "./recap-form.js";

const save = (page) => page.getByRole("button", { name: /^Save and/ }).click();
const datesOf = (match, team) =>
  sideOf(match, team).bowler_numbers.map((number) => match.bowlers[number - 1].bowled_on);
const heldFor = async (server, league, week) =>
  (await server.call("GET", `${league.path}/weeks/${week}/pre-bowls`)).pre_bowls;

test.use({ viewport: { width: 390, height: 844 } });

test("a week that is entered late asks when it was bowled, and keeps the date", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 2, entering_average_games: 3 });
  await bowlWeek(server, league, 1, () => 150);
  await bowlWeek(server, league, 3, (member) => (member <= 2 ? 170 : 160));
  const laterWeek = async () => (await matchOf(server, league, 3, 1)).standings;
  const before = await laterWeek();
  await openRecap(page, server, league, "2/1");
  await expect(box(page, "Ana Adams", 1)).toBeFocused();
  // The secretary goes on to type the next team's scores without looking up.
  await type(page, 250, 250, 250, 250, 250, 250);
  await expect(dialog(page)).toContainText("When was week 2 bowled?");
  await type(page, 150, 151);
  await page.getByLabel("On its own date").check();
  await key(page, "Continue").click();
  await expect(changes(page)).toHaveText([/[Ww]eek 3/]);
  await checkPage(page, "points-move");
  await finish(page, "Cancel");

  await save(page);
  await page.getByLabel("It was made up on another date").check();
  await dialog(page).getByLabel("Bowled on").fill("2026-09-25");
  await checkPage(page, "make-up");
  await key(page, "Continue").click();
  await expect(receipt(page)).toContainText("Saved Pin Pals.");
  await openRecap(page, server, league, "2/2");
  await expect(box(page, "Ana Baker", 1)).toBeFocused();
  await type(page, 140, 140, 140, 140, 140, 140);
  await page.getByLabel("It was made up on another date").check();
  await expect(dialog(page).getByLabel("Bowled on")).toHaveValue("2026-09-25");
  await key(page, "Continue").click();
  await expect(receipt(page)).toContainText("Saved Splitters.");
  expect(await laterWeek()).toEqual(before);

  await openRecap(page, server, league, "2/1");
  await expect(page.getByLabel("The team bowled on")).toHaveValue("2026-09-25");
  await expect(row(page, "Ana Adams")).toContainText("avg 160 · hcp 54");
  await box(page, "Ana Adams", 1).fill("251");
  await key(page, "More for Bo Adams").click();
  await key(page, "Bowled on another date").click();
  await page.getByLabel("This bowler bowled on").fill("2026-09-10");
  await key(page, "Set").click();
  await expect(row(page, "Bo Adams")).toContainText("pre-bowled 10 Sept · avg 150 · hcp 63");
  await page.reload();
  await expect(row(page, "Bo Adams")).toContainText("pre-bowled 10 Sept · avg 150 · hcp 63");
  await checkPage(page, "dates");
  const totals = await shownTotals(page);
  await save(page);
  await finish(page, "Save the changes");
  await expect(receipt(page)).toBeVisible();
  const match = await matchOf(server, league, 2, 1);
  expect(datesOf(match, 1)).toEqual(["2026-09-25", "2026-09-10"]);
  expect(sideOf(match, 1).totals).toEqual(totals);
});

test("a pre-bowl is held, corrected and keeps its seat until the night", async ({ page, server }) => {
  const league = await createLeague(server, { position_weeks: [3] });
  await page.clock.setFixedTime(new Date("2026-09-12T12:00:00"));
  await bowlWeek(server, league, 1);
  await openRecap(page, server, league, "3/1");
  await expect(box(page, "Ana Adams", 1)).toBeFocused();
  await type(page, 201, 202, 203);
  await save(page);
  await page.getByLabel("Yes: hold these scores").check();
  await expect(dialog(page).getByLabel("Bowled on")).toHaveValue("2026-09-12");
  await checkPage(page, "pre-bowl");
  await key(page, "Continue").click();
  await expect(receipt(page)).toHaveText("The pre-bowl of Pin Pals is saved for week 3.");
  await expect(page.getByRole("listitem").filter({ hasText: "Pin Pals" })).toContainText("Pre-bowl held");
  expect((await server.call("GET", `${league.path}/standings`)).week).toBe(1);

  await openRecap(page, server, league, "3/1");
  await expect(row(page, "Ana Adams")).toContainText("pre-bowled 12 Sept");
  await checkPage(page, "held");
  await box(page, "Ana Adams", 2).fill("222");
  await save(page);
  await expect(changes(page)).toHaveText([/Ana Adams.*202.*222/]);
  await finish(page, "Save the changes");
  await onTeam(page, "Recaps for week 3");

  await bowlWeek(server, league, 2);
  await page.clock.setFixedTime(new Date("2026-09-22T22:00:00"));
  await openRecap(page, server, league, "3/1");
  await key(page, "Sub for Ana Adams").click();
  await finish(page, "Sam Sub Substitute");
  await box(page, "Bo Adams", 1).focus();
  await type(page, 150, 150, 150);
  await expect(page.getByText(/has pre-bowled.* Put them back in a seat/)).toBeFocused();
  await key(page, "Sub for Sam Sub").click();
  await finish(page, "Ana Adams Pin Pals");
  await save(page);
  await expect(receipt(page)).toContainText("Saved Pin Pals.");
  const match = await matchOf(server, league, 3, 1);
  expect(scoresOf(match, "Ana Adams")).toEqual([201, 222, 203]);
  expect(datesOf(match, 1)).toEqual(["2026-09-12", undefined]);

  await openRecap(page, server, league, "3/1");
  await key(page, "More for Ana Adams").click();
  await key(page, "Bowled on another date").click();
  await page.getByLabel("This bowler bowled on").fill("");
  await key(page, "Set").click();
  await save(page);
  await expect(receipt(page)).toBeVisible();
  expect(datesOf(await matchOf(server, league, 3, 1), 1)).toEqual(["2026-09-22", undefined]);
});

test("a bowler whose pre-bowl was emptied bowls on the night's date", async ({ page, server }) => {
  const league = await createLeague(server);
  const lineup = [1, 2].map((member_number) => ({ member_number, scores: [201, 202, 203], bowled_on: "2026-09-05" }));
  await recap(server, league, 1, 1, lineup);
  await page.clock.setFixedTime(new Date("2026-09-08T22:00:00"));
  await openRecap(page, server, league, "1/1");
  for (const game of [1, 2, 3]) await box(page, "Bo Adams", game).fill("");
  await save(page);
  await finish(page, "Save the changes");
  await onTeam(page, "Recaps for week 1");

  await openRecap(page, server, league, "1/1");
  await expect(box(page, "Bo Adams", 1)).toBeFocused();
  await type(page, 150, 150, 150);
  await expect(receipt(page)).toContainText("Saved Pin Pals.");
  expect(datesOf(await matchOf(server, league, 1, 1), 1)).toEqual(["2026-09-05", undefined]);
});

test("a pre-bowl outlasts a lost network, notices a second phone, and can be discarded", async ({ page, server }) => {
  const league = await createLeague(server);
  await openRecap(page, server, league, "2/1");
  await expect(box(page, "Ana Adams", 1)).toBeFocused();
  await type(page, 101, 102, 103, 104, 105, 106);
  await page.getByLabel("Yes: hold these scores").check();
  await dialog(page).getByLabel("Bowled on").fill("2026-09-05");
  await page.route("**/leagues/**", (route) => route.abort());
  await key(page, "Continue").click();
  await expect(page.getByText("The averages for that date could not be read")).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByLabel("The team bowled on")).toHaveValue("2026-09-05");

  await recap(server, league, 2, 1, [{ member_number: 1, scores: [101, 102, 103], bowled_on: "2026-09-06" }]);
  await save(page);
  await expect(page.getByText("Theirs: Ana Adams 101 102 103, bowled Sun, 6 Sept 2026")).toBeVisible();
  await key(page, "Save mine instead").click();
  await expect(receipt(page)).toBeVisible();
  expect(await heldFor(server, league, 2)).toMatchObject([
    { lineup: [{ bowled_on: "2026-09-05" }, { bowled_on: "2026-09-05", scores: [104, 105, 106] }] },
  ]);

  await openRecap(page, server, league, "2/1");
  await key(page, "Discard the pre-bowl").dblclick();
  await expect(changes(page)).toHaveText([/Ana Adams loses 101/, /Bo Adams loses 104/]);
  await finish(page, "Discard");
  await expect(box(page, "Ana Adams", 1)).toHaveValue("");
  expect(await heldFor(server, league, 2)).toEqual([]);

  await type(page, 101, 102, 103, 104, 105, 106);
  await page.getByLabel("No: week 2 has been bowled").check();
  await key(page, "Continue").click();
  await expect(receipt(page)).toContainText("Saved Pin Pals.");
  expect(datesOf(await matchOf(server, league, 2, 1), 1)).toEqual([undefined, undefined]);
});

test("a postponed match is skipped on the night, and a draft with no dates still opens", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 6 });
  await server.call("PATCH", `${league.path}/weeks/1`, { postpone: { team_number: 3, date: "2026-09-12" } });
  await startWeek(server, league, 1);
  const line = (member, ...boxes) => [{ member, from: 1, boxes, average: "", handicap: "" }];
  const base = { seats: [line(3, "", "", ""), line(4, "", "", "")], points: "" };
  const typed = { seats: [line(3, "101", "102", "103"), line(4, "104", "105", "")], points: "" };
  await page.addInitScript(
    ([name, draft]) => localStorage.setItem(name, draft),
    [`tenpin.recap.${league.id}.1.2`, JSON.stringify({ typed, base, wasEntered: false })],
  );
  await openRecap(page, server, league, 1);
  await expect(page.getByText("Postponed to Sat, 12 Sept 2026")).toHaveCount(2);
  await openRecap(page, server, league, "1/2");
  await expect(box(page, "Bo Baker", 3)).toBeFocused();
  await type(page, 106);
  await onTeam(page, "Alley Cats");

  await page.clock.setFixedTime(new Date("2026-09-08T22:00:00"));
  await bowlWeek(server, { ...league, teams: league.teams.filter(({ number }) => ![3, 4].includes(number)) }, 1);
  await openRecap(page, server, league, 1);
  await expect(page.getByText("Only the postponed teams are still to come.")).toBeVisible();
});
