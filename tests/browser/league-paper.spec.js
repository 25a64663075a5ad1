// Checks a league's printed sheets as PDFs, on A4 and on Letter.

import { expect } from "@playwright/test";
import { englishWords, seriousFindings, test } from "./fixtures.js";
import { bowlWeek, createKoreanLeague, createLeague, recap, startWeek } from "./league.js";

/** The area that both A4 and Letter leave inside the margins. */
const PAPER = { width: 703, height: 980 };

test.use({ viewport: { width: 340, height: 700 }, locale: "en-US" });

const rows = (page, name) => page.getByRole("table", { name, exact: true }).locator("tbody tr");
const cells = (row) => row.locator("th, td");

/** Prints from the screen's styles, as a browser does. Returns the size of the text, and how much of a page it fills. */
async function expectPages(page, count) {
  await page.emulateMedia({ media: null });
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, path: test.info().outputPath(`${format}-${count}.pdf`) });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(count);
  }
  await page.setViewportSize(PAPER);
  await page.emulateMedia({ media: "print" });
  const { points, height, width } = await page.locator(".league-sheet").evaluate((sheet) => ({
    points: Number.parseFloat(getComputedStyle(sheet).fontSize) * 0.75,
    height: sheet.offsetHeight,
    width: sheet.scrollWidth,
  }));
  expect(width).toBeLessThanOrEqual(PAPER.width);
  return { points, filled: height / PAPER.height };
}

const postpone = (server, league, week, team_number, date) =>
  server.call("PATCH", `${league.path}/weeks/${week}`, { postpone: { team_number, date } });

test("a small league's sheet uses the page, with its notice and the matches that are owed", async ({
  page,
  server,
}) => {
  await server.call("PATCH", "/centre", { name: "Riverside Bowl" });
  const league = await createLeague(server, { teamCount: 6, lineup_size: 4, notice: "Banquet on <b>May 4</b>." });
  await postpone(server, league, 3, 1, "2026-10-31");
  await bowlWeek(server, league, 1);
  await page.goto(server.page(`${league.path}/sheet`));
  await expect(page.getByRole("note")).toHaveText("Banquet on <b>May 4</b>.");
  await expect(rows(page, "Still to be bowled")).toHaveText([/^3 · Sep 22.*Pin Pals.*Postponed to Oct 31$/]);
  const { points, filled } = await expectPages(page, 1);
  expect(points).toBeGreaterThan(8.4);
  expect(filled).toBeGreaterThan(0.88);
});

test("a sheet that needs two pages uses both", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 8, lineup_size: 8, notice: "One\nTwo\nThree" });
  await bowlWeek(server, league, 1);
  await page.goto(server.page(`${league.path}/sheet`));
  await expect(rows(page, "Standings")).toHaveCount(8);
  const { points, filled } = await expectPages(page, 2);
  expect(points).toBeGreaterThan(9);
  expect(filled).toBeGreaterThan(1.6);
});

test("the schedule of 32 teams over 36 weeks prints on one page", async ({ page, server }) => {
  await server.call("PATCH", "/centre", { name: "Riverside Bowl" });
  const teams = Array.from({ length: 32 }, (_, index) => ({ name: `Lucky Strikers ${index + 1}` }));
  const dates_off = ["2026-11-24", "2026-12-22", "2026-12-29"];
  const settings = { teams, week_count: 36, dates_off, position_weeks: [18, 36], segment_starts: [19] };
  const league = await createLeague(server, settings);
  await postpone(server, league, 1, 3, "2026-10-31");
  await page.goto(server.page(`${league.path}/schedule`));
  await expect(page.getByRole("button", { name: "Print" })).toBeVisible();
  await expect(page.getByText("Riverside Bowl")).toBeAttached();
  expect((await expectPages(page, 1)).points).toBeGreaterThanOrEqual(7);

  const weeks = rows(page, "Schedule");
  await expect(weeks).toHaveCount(39);
  const secondWeek = league.weeks[1].pairings.map((pairing) => pairing.team_numbers.join("-"));
  await expect(cells(weeks.nth(1))).toHaveText(["2", "Sep 15", ...secondWeek]);
  await expect(cells(weeks.first()).nth(3)).toHaveText("3-4*");
  await expect(cells(weeks.nth(11))).toHaveText(["", "Nov 24", "No bowling"]);
  await expect(weeks.last()).toContainText("Position week");
  await expect(page.getByRole("list", { name: "Teams" }).getByRole("listitem").last()).toHaveText(
    "32 Lucky Strikers 32",
  );
  await expect(page.getByText("* Week 1 · Lucky Strikers 3 v Lucky Strikers 4 · Postponed to Oct 31.")).toBeVisible();
});

test("a blank recap has each lineup's figures, with a vacancy, a bye and a postponed pairing", async ({
  page,
  server,
}) => {
  await server.call("PATCH", "/centre", { name: "Riverside Bowl" });
  const league = await createLeague(server, { teamCount: 5, lineup_size: 5, blind_percent: 10 });
  await server.call("PATCH", `${league.path}/members/10`, { left_from_week: 1 });
  await server.call("PATCH", `${league.path}/members/9`, { entering_average: null });
  await server.call("POST", `${league.path}/members`, { name: "Flo Adams", team_number: 1, entering_average: 120 });
  await postpone(server, league, 1, 3, "2026-10-31");
  await page.goto(server.page(`${league.path}/recap-sheets/1`));

  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "Lanes 1–2 · Pin Pals v Splitters",
    /Alley Cats \(bye\)/,
    "Lanes 3–4 · Gutter Club v Turkeys · Postponed to Oct 31",
  ]);
  await expect(cells(rows(page, "Pin Pals").first())).toHaveText(["1. Ana Adams", "150", "135", "63", "", "", "", ""]);
  await expect(cells(rows(page, "Splitters").nth(3))).toHaveText(["4. Dee Baker", "", "120", "", "", "", "", ""]);
  await expect(cells(rows(page, "Splitters").nth(4))).toHaveText([
    "5. Vacant",
    "120",
    "",
    "90",
    "120",
    "120",
    "120",
    "",
  ]);
  await expect(rows(page, "Splitters").last()).toHaveText("Substitute");
  await expect(page.getByText("Also on the team: Flo Adams (avg 120, hcp 90)")).toBeVisible();
  await expect(page.getByText("Substitutes: Sam Sub (avg 140, hcp 72)", { exact: true })).toHaveCount(3);
  await expect(page.getByText("less 10 a game for each bowler")).toBeVisible();
  await expect(page.getByText("Captain's signature", { exact: true })).toHaveCount(5);
  expect(await seriousFindings(page)).toEqual([]);
  await expectPages(page, 3);
});

test("a pre-bowl keeps its seat and its own average on a blank recap, and is held from the public", async ({
  page,
  server,
}) => {
  const league = await createLeague(server, { entering_average_games: 3 });
  await bowlWeek(server, league, 1, () => 200);
  await bowlWeek(server, league, 2, () => 100);
  await recap(server, league, 3, 1, [{ member_number: 2, scores: [181, 182, 183], bowled_on: "2026-09-10" }]);
  async function expectLineup() {
    const lines = rows(page, "Pin Pals");
    await expect(cells(lines.first())).toHaveText([
      /Bo AdamsPre-bowled on Sep 10/,
      "200",
      "",
      "18",
      "181",
      "182",
      "183",
      "",
    ]);
    await expect(cells(lines.nth(1))).toHaveText(["2. Ana Adams", "150", "140", "63", "", "", "", ""]);
  }
  await page.goto(server.page(`${league.path}/recap-sheets`));
  await expectLineup();

  await server.kill();
  await server.start("--api-key", "a-key-of-some-length");
  await page.reload();
  await expect(page.getByText("The secretary has their scores.")).toBeVisible();
  await expect(rows(page, "Pin Pals").filter({ hasText: "181" })).toHaveCount(0);

  await server.kill();
  await server.start();
  await startWeek(server, league, 3);
  await page.reload();
  await expectLineup();
});

test("a blank recap lists the regular whom a substitute's pre-bowl names, with their blind", async ({
  page,
  server,
}) => {
  const league = await createLeague(server);
  const substitute = league.members.find((member) => member.name === "Sam Sub").number;
  const preBowl = { member_number: substitute, scores: [181, 182, 183], bowled_on: "2026-09-05" };
  await recap(server, league, 1, 1, [preBowl, { member_number: 2 }]);
  async function expectLineup() {
    await expect(rows(page, "Pin Pals").first()).toContainText("1. Sam SubPre-bowled on Sep 5");
    await expect(cells(rows(page, "Pin Pals").nth(1))).toHaveText(["2. Bo Adams", "160", "150", "54", "", "", "", ""]);
  }
  await page.goto(server.page(`${league.path}/recap-sheets`));
  await expectLineup();
  await startWeek(server, league, 1);
  await page.reload();
  await expectLineup();
});

test("lineups of eight over twelve games get more pages, and many substitutes get their own", async ({
  page,
  server,
}) => {
  const point_values = { game: 2, series: 1, bowler_game: 1, bowler_series: 1 };
  const league = await createLeague(server, { teamCount: 2, lineup_size: 8, game_count: 12, point_values });
  for (const letter of "ABCDEFGH") await server.call("POST", `${league.path}/members`, { name: `Spare ${letter}` });
  await page.goto(server.page(`${league.path}/recap-sheets/1`));
  await expect(page.getByRole("columnheader", { name: "Game 12" })).toHaveCount(2);
  await expect(page.getByText("Spare H (no average)")).toHaveCount(1);
  expect((await expectPages(page, 5)).points).toBeGreaterThanOrEqual(9);
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("blank recaps have no English, and print a page for each pairing", async ({ page, server }) => {
    const league = await createKoreanLeague(server);
    await page.goto(server.page(`${league.path}/recap-sheets/1`));
    await expect(rows(page, "번개")).toHaveCount(4);
    expect(await englishWords(page)).toEqual([]);
    await expectPages(page, 2);
  });
});
