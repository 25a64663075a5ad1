// Tests a season's end: the awards, roll-offs, the prize list, the sheets to print and next season.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { dialog, englishWords, finish, key, seriousFindings, test } from "./fixtures.js";
import { bowlWeek, createKoreanLeague, createLeague } from "./league.js";

test.use({ locale: "en-US" });

const API_KEY = "a-key-for-the-office";
const FEES = [{ from_week: 1, parts: [{ name: "Prizes", amount: 2500, prize_fund: true }] }];

const link = (page, name) => page.getByRole("link", { name, exact: true });
const items = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");
const rows = (page, name) => page.getByRole("table", { name, exact: true }).locator("tbody tr");
const place = (page, group, number) =>
  page.getByRole("group", { name: group, exact: true }).getByLabel(`Place ${number}`);
const balance = (page) => page.locator(".prize-balance");
const rollOffs = async (server, league) => (await server.call("GET", league.path)).roll_offs;
const prizeList = async (server, league) => (await server.call("GET", `${league.path}/accounts`)).prize_list;

/** Gives the two members of each team these scores in every game, the first bowling 10 pins better. */
const teamScores = (scores) => (member) => scores[Math.ceil(member / 2) - 1] + 10 * (member % 2);

/**
 * Bowls a scratch season of two halves of one week. The Pin Pals and the Gutter Club are level on points in the first,
 * and the Splitters win the second. The fees make a fund of $400.
 */
async function splitSeason(server, { weeksBowled = 2 } = {}) {
  const settings = { week_count: 2, segment_starts: [2], roll_off_for_first: true, handicap_formula: null };
  const league = await createLeague(server, settings);
  await server.call("PATCH", `${league.path}/weeks/2`, {
    pairings: [
      [1, 3],
      [2, 4],
    ],
  });
  await server.call("PATCH", `${league.path}/accounts`, { fees: FEES });
  await server.call("PATCH", `${league.path}/members/1`, { division: "Women", association_id: "8812-3456" });
  await server.call("PATCH", `${league.path}/members/7`, { division: "Women", contact: "555-0100" });
  const bowlSecondHalf = () => bowlWeek(server, league, 2, teamScores([170, 230, 170, 120]));
  await bowlWeek(server, league, 1, teamScores([200, 150, 180, 140]));
  if (weeksBowled === 2) await bowlSecondHalf();
  return { ...league, bowlSecondHalf };
}

test("the awards page follows a season to its champions, and reads nothing private", async ({ page, server }) => {
  const league = await splitSeason(server, { weeksBowled: 1 });
  const requested = [];
  page.on("request", (sent) => requested.push(new URL(sent.url()).pathname));
  await page.goto(server.page(league.path));
  await link(page, "Awards").click();
  await expect(page.getByText("First half: Pin Pals and Gutter Club await a roll-off.")).toBeVisible();
  await expect(page.getByText("Second half: no result yet.")).toBeVisible();

  await league.bowlSecondHalf();
  const roll_offs = [{ segment: 1, team_numbers: [3, 1], totals: [410, 388] }];
  await server.call("PATCH", league.path, { roll_offs });
  await expect(page.getByText("The title: Gutter Club and Splitters await a roll-off.")).toBeVisible();
  await expect(page.getByText("First half: Gutter Club (410) beat Pin Pals (388).")).toBeVisible();
  await expect(page.getByText("Prize list")).toHaveCount(0);
  await server.call("PATCH", `${league.path}/accounts`, { prize_list: { places: [25000, 15000] } });
  await server.call("PATCH", league.path, { roll_offs: [...roll_offs, { team_numbers: [3, 2], totals: [400, 400] }] });
  await expect(page.getByText("beat Splitters (400). A tie-break settled the equal pins.")).toBeVisible();
  await expect(page.getByText("Champions: Gutter Club")).toBeVisible();
  await expect(page.locator(".payouts tbody tr").first()).toHaveText(/^Gutter Club.*\$250\.00/);
  await expect(rows(page, "Final places")).toHaveText([/^1Gutter Club/, /^2Splitters/, /^3Pin Pals/, /^4Turkeys/]);
  await expect(items(page, "High average").first()).toHaveText("1 Ana Baker 200.00");
  await expect(items(page, "Most improved").first()).toHaveText("1 Ana Baker +49.00");
  await expect(items(page, "High game, Women")).toHaveText(["1 Ana Adams 210", "2 Ana Diaz 150"]);
  await expect(items(page, "Attendance")).toHaveCount(8);
  await expect(page.locator("main")).not.toContainText(/8812|555-|with handicap/);
  expect(requested.filter((path) => /\/(accounts|contacts)$/.test(path))).toEqual([]);
  expect(await seriousFindings(page)).toEqual([]);
  await page.setViewportSize({ width: 320, height: 640 });
  const lineCount = (tab) => {
    const range = document.createRange();
    range.selectNodeContents(tab);
    return range.getClientRects().length;
  };
  expect(await link(page, "Standings").evaluate(lineCount)).toBe(1);
});

test("the awards page shows a new prize list, of which no stream tells", async ({ page, server }) => {
  const league = await splitSeason(server, { weeksBowled: 1 });
  const setPrize = (amount) => server.call("PATCH", `${league.path}/accounts`, { prize_list: { places: [amount] } });
  const payouts = page.locator(".payouts");
  await setPrize(10000);
  await page.clock.install();
  await page.goto(server.page(`${league.path}/awards`));
  await expect(payouts.first()).toContainText("$100.00");
  await link(page, "Standings").click();
  await expect(payouts).toHaveCount(0);
  await setPrize(20000);
  await link(page, "Awards").click();
  expect(await payouts.first().innerText()).toContain("$200.00");

  await setPrize(30000);
  await expect(async () => {
    await page.clock.fastForward(30_000);
    expect(await payouts.first().innerText()).toContain("$300.00");
  }).toPass();
});

test("a secretary sees what is owed, and records and removes roll-offs", async ({ page, server }) => {
  const league = await splitSeason(server, { weeksBowled: 1 });
  await server.call("PATCH", `${league.path}/weeks/2`, { postpone: { team_number: 2, date: "2026-09-20" } });
  await page.goto(server.page(`${league.path}/office/end`));
  await expect(items(page, "Still to be bowled")).toHaveText([
    /^Week 2: Splitters \S+ Turkeys, postponed to Sep 20$/,
    "1 more week: week 2",
    "First half: a roll-off between Pin Pals and Gutter Club",
  ]);
  await league.bowlSecondHalf();
  await expect(items(page, "Still to be bowled").last()).toContainText("The title");

  await key(page, "Record a roll-off").click();
  await page.getByLabel("Pins: Pin Pals").fill("388");
  await page.keyboard.press("Enter");
  await expect(dialog(page).getByRole("alert")).toHaveText("Type the pins for every team, or for none.");
  await page.getByLabel("Pins: Gutter Club").fill("388");
  await expect(dialog(page)).toContainText(
    "Pin Pals and Gutter Club have equal pins, but a roll-off cannot end in a tie.",
  );
  await expect(dialog(page)).toContainText("This puts Pin Pals first");
  await page.getByLabel("Pins: Gutter Club").fill("410");
  await expect(dialog(page)).toContainText("This puts Gutter Club first");
  await expect(dialog(page)).not.toContainText("have equal pins");
  await finish(page, "Record");
  await expect(page.getByText("First half: won by Gutter Club.")).toBeVisible();

  await key(page, "Record a roll-off").click();
  await key(page, "Move up: Splitters").dblclick();
  await expect(dialog(page)).toContainText("This gives the title to Splitters.");
  await finish(page, "Record");
  await expect(page.getByText("Champions: Splitters")).toBeVisible();
  await expect(page.getByText("Nothing. The season is over.")).toBeVisible();
  const firstHalf = { segment: 1, team_numbers: [3, 1], totals: [410, 388] };
  expect(await rollOffs(server, league)).toEqual([firstHalf, { segment: null, team_numbers: [2, 3], totals: [] }]);

  await key(items(page, "Roll-offs").last(), "Remove").click();
  await finish(page, "Remove");
  await expect(page.getByText("The title: Gutter Club and Splitters await a roll-off.")).toBeVisible();
  expect(await rollOffs(server, league)).toEqual([firstHalf]);
});

test("a roll-off keeps another secretary's, and does not overturn one unseen", async ({ page, server }) => {
  const league = await splitSeason(server);
  await page.goto(server.page(`${league.path}/office/end`));
  await key(page, "Record a roll-off").click();
  const theirs = { segment: 1, team_numbers: [3, 1], totals: [] };
  await server.call("PATCH", league.path, { roll_offs: [theirs] });
  await key(dialog(page), "Record").click();
  await expect(dialog(page).getByRole("alert")).toContainText("meanwhile. First half: Gutter Club beat Pin Pals.");

  await page.getByLabel("It decides").selectOption("Second half");
  await key(page, "Remove: Pin Pals").click();
  await page.getByLabel("Add a team…").selectOption("Turkeys");
  await expect(dialog(page)).toContainText("not in this roll-off: Splitters.");
  await finish(page, "Record");
  expect(await rollOffs(server, league)).toEqual([theirs, { segment: 2, team_numbers: [3, 4], totals: [] }]);
});

test("the secretary's link settles a tie for the title and saves prizes, but starts no season", async ({
  page,
  server,
}) => {
  const league = await createLeague(server, { week_count: 1, roll_off_for_first: true, handicap_formula: null });
  await bowlWeek(server, league, 1, teamScores([200, 150, 180, 140]));
  await server.kill();
  await server.start("--api-key", API_KEY);
  const asOwner = { method: "POST", headers: { Authorization: `Bearer ${API_KEY}` } };
  const { token } = await (await fetch(`http://127.0.0.1:${server.port}${league.path}/token`, asOwner)).json();
  await page.goto(server.page(`${league.path}/office/end?token=${token}`));
  await expect(items(page, "Still to be bowled")).toHaveText([
    "The title: a roll-off between Pin Pals and Gutter Club",
  ]);
  await key(page, "Record a roll-off").click();
  await key(page, "Move up: Gutter Club").click();
  await finish(page, "Record");
  await expect(page.getByText("Champions: Gutter Club")).toBeVisible();

  await key(page, "Set up the prize list").click();
  await page.getByLabel("Prize fund").fill("1000");
  await key(page, "Save the prize list").click();
  await expect(balance(page)).toContainText("Prize fund $1,000.00");
  await key(page, "Start next season").click();
  await key(page, "Create the league").click();
  await expect(dialog(page).getByLabel("API key")).toBeVisible();
});

test("a suggested prize list is edited until it balances, and is printed", async ({ page, server }) => {
  const league = await splitSeason(server);
  const roll_offs = [{ segment: 1, team_numbers: [3, 1] }, { team_numbers: [3, 2] }];
  await server.call("PATCH", league.path, { roll_offs });
  await page.goto(server.page(`${league.path}/office/end`));
  await key(page, "Set up the prize list").click();
  await expect(place(page, "Teams by final place", 1)).toHaveValue("106.00");
  await page.getByLabel("Prize fund").fill("4000");
  await expect(place(page, "Teams by final place", 1)).toHaveValue("1060.00");
  await page.getByLabel("Prize fund").fill("");
  await key(page, "Save the prize list").click();
  await expect(balance(page)).toHaveText(/^Prize fund \$400.00 Paid in prizes \$399.9\d Left \$0.0\d/);

  await page.getByLabel("Money for points").selectOption("A set amount for each point");
  await page.getByLabel("For each point", { exact: true }).fill("5");
  await place(page, "Teams by final place", 3).fill("ten");
  await place(page, "Teams by final place", 4).fill("40");
  await key(page, "Save the prize list").click();
  await expect(page.getByRole("alert")).toContainText(/^Teams by final place: .*Place 3/);
  await place(page, "Teams by final place", 3).fill("46");
  await key(page, "Save the prize list").click();
  await expect(balance(page)).toContainText("Over the fund by $25.00");

  // Ana Baker leads in everything, so she gets whichever award is first.
  await key(page, "Move up: High series").click();
  await key(page, "Remove: Most improved").click();
  await page.getByLabel("Add an award…").selectOption("High game, Women");
  await place(page, "High game, Women", 1).fill("30");
  await place(page, "Teams by final place", 4).fill("");
  await page.reload();
  await expect(page.getByText("This list is not saved yet.")).toBeVisible();
  await expect(link(page, "Print the prize list")).toHaveCount(0);
  await key(page, "Save the prize list").click();
  await expect(page.getByText("The list pays out exactly the fund.")).toBeVisible();
  await expect(page.getByText("This list is not saved yet.")).toBeHidden();
  expect(await seriousFindings(page)).toEqual([]);

  await page.reload();
  await link(page, "Print the prize list").click();
  await expect(rows(page, "Payouts to teams")).toHaveCount(4);
  await expect(rows(page, "Payouts to teams").first()).toHaveText(
    "Gutter ClubPlace 1 $106.00First half $20.00Points: 6 $30.00$156.00",
  );
  await expect(rows(page, "Payouts to bowlers").first()).toHaveText("Ana BakerHigh series (720) $15.00$15.00");
  await expect(rows(page, "Payouts to bowlers").last()).toHaveText("Ana DiazHigh game, Women (150) $30.00$30.00");
  await expect(balance(page)).toHaveText("Prize fund $400.00 Paid in prizes $400.00 Left $0.00");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible, a:visible")).toHaveCount(0);
  for (const format of ["Letter", "A4"])
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
});

test("a prize list does not replace one that was saved meanwhile", async ({ page, server }) => {
  const league = await splitSeason(server, { weeksBowled: 1 });
  await page.goto(server.page(`${league.path}/office/end`));
  await key(page, "Set up the prize list").click();
  await server.call("PATCH", `${league.path}/accounts`, { prize_list: { places: [12345] } });
  await key(page, "Save the prize list").click();
  await expect(page.getByRole("alert")).toContainText("Someone else has changed the prize list");
  await page.reload();
  await key(page, "Save the prize list").click();
  await expect(page.getByRole("alert")).toContainText("Someone else has changed the prize list");
  expect((await prizeList(server, league)).places).toEqual([12345]);
  await key(page, "Cancel").click();
  await page.reload();
  await key(page, "Change the prize list").click();
  await expect(place(page, "Teams by final place", 1)).toHaveValue("123.45");
});

test("prizes and association ids need the key, and final averages print and download", async ({ page, server }) => {
  const league = await splitSeason(server);
  await server.call("PATCH", `${league.path}/members/9`, { name: "Sam Featherstonehaugh" });
  await server.kill();
  await server.start("--api-key", API_KEY);
  await page.goto(server.page(`${league.path}/office/end`));
  await expect(page.getByText("This is private.")).toBeVisible();
  await link(page, "Print the final averages").click();
  await expect(page.getByRole("article")).toContainText("This is private.");
  await key(page, "Unlock").click();
  await dialog(page).getByLabel("API key").fill(API_KEY);
  await finish(page, "Unlock");
  await expect(rows(page, "Final averages")).toHaveCount(9);
  const ana = rows(page, "Final averages").first().locator("th, td");
  await expect(ana).toHaveText(["Ana Adams", "8812-3456", "Pin Pals", "6", /^1,?170$/, "195", "210", "630"]);
  await expect(page.locator("main")).not.toContainText("555-0100");

  const [file] = await Promise.all([page.waitForEvent("download"), key(page, "Download as CSV").click()]);
  expect(file.suggestedFilename()).toBe("Tuesday Mixed final averages.csv");
  expect(readFileSync(await file.path(), "utf8")).toMatch(/Ana Adams.*8812-3456.*195/);

  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.locator(".final-averages").evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
});

test("next season is created once, despite a lost reply, an edit and a double tap", async ({ page, server }) => {
  const league = await splitSeason(server, { weeksBowled: 1 });
  await server.call("PATCH", league.path, { name: "Tuesday 2026–27" });
  await page.goto(server.page(`${league.path}/office/end`));
  await key(page, "Start next season").click();
  await expect(page.getByLabel("First date")).toHaveValue("2027-09-07");
  await expect(dialog(page)).toContainText("This season is not over.");
  async function loseReply(route) {
    const headers = { "Idempotency-Key": route.request().headers()["idempotency-key"] };
    const url = route.request().url().replace("lanes.test", "127.0.0.1");
    expect((await fetch(url, { method: "POST", headers, body: route.request().postData() })).status).toBe(201);
    await route.abort();
  }
  await page.route("**/next-season", loseReply, { times: 1 });
  await key(page, "Create the league").click();
  await expect(dialog(page).getByRole("alert")).not.toBeEmpty();
  await page.getByLabel("League name").fill("Another name");
  await key(page, "Create the league").dblclick();
  await expect(dialog(page)).toContainText("An earlier try had gone through");
  await finish(page, "Close");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tuesday 2027–28");

  const { leagues } = await server.call("GET", "/leagues");
  expect(leagues).toHaveLength(2);
  const { id } = leagues.find((other) => other.id !== league.id);
  await expect(page).toHaveURL(server.page(`/leagues/${id}/office`));
  expect((await server.call("GET", `/leagues/${id}`)).members[0].entering_average).toBe(210);
});

test.describe("in Korean, on a small phone", () => {
  test.use({ locale: "ko-KR", viewport: { width: 320, height: 640 } });

  test("the season's end has no English, fits the screen and counts in won", async ({ page, server }) => {
    const league = await createKoreanLeague(server, { week_count: 1 });
    await server.call("PATCH", `${league.path}/accounts`, { currency: "KRW", prize_list: { fund: 3_000_000 } });
    await bowlWeek(server, league, 1);
    async function expectToFit() {
      expect(await englishWords(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
    await page.goto(server.page(`${league.path}/office/end`));
    await key(page, "상금 목록 만들기").click();
    await key(page, "상금 목록 저장").click();
    await expect(balance(page)).toContainText("₩3,000,000");
    expect((await prizeList(server, league)).places).toEqual([800_000, 400_000]);
    await expectToFit();
    const titles = { "office/end/prizes": "상금 목록", "office/end/averages": "최종 에버리지", awards: "시상" };
    for (const [address, title] of Object.entries(titles)) {
      await page.goto(server.page(`${league.path}/${address}`));
      await expect(page).toHaveTitle(`${title} · 화요 리그 · tenpin`);
      await expectToFit();
    }
  });
});
