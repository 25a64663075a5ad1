import { expect } from "@playwright/test";
import { englishWords, key, seriousFindings, test } from "./fixtures.js";
import { bowlWeek, createKoreanLeague, createLeague, recap, startWeek } from "./league.js";

const PHONE = { width: 340, height: 700 };
/** The printable area of A4, which is narrower than that of Letter. */
const PAPER = { width: 703, height: 1000 };

test.use({ viewport: PHONE, locale: "en-US", timezoneId: "America/Los_Angeles" });

const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name });
const rows = (page, name) => page.getByRole("table", { name, exact: true }).locator("tbody tr");
const matches = (page) => page.getByRole("list", { name: "Matches" }).getByRole("listitem");
const fact = (page, label) => page.locator(`dt:text-is("${label}") + dd`);
const expectRow = (row, cells) =>
  expect(row.locator("th:visible, td:visible")).toHaveText(cells, { useInnerText: true });

/** Ana and Bo Adams beat the Bakers in every game, with handicaps of 63 and 54 against 62 and 53. */
async function bowlFirstMatch(server, league, firstGame = 200) {
  await recap(server, league, 1, 1, [
    { member_number: 1, scores: [firstGame, 190, 180] },
    { member_number: 2, scores: [150, 150, 150] },
  ]);
  await recap(server, league, 1, 2, [
    { member_number: 3, scores: [140, 140, 140] },
    { member_number: 4, scores: [160, 160, 160] },
  ]);
}

/** Runs in the page. Lists text that leaves the screen, or the box that it belongs in. */
function overflowingText() {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) {
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const { right, width } = range.getBoundingClientRect();
    const holder = texts.currentNode.parentElement.closest("li, .roster, section, main").getBoundingClientRect();
    if (width && right > Math.min(holder.right, innerWidth) + 1) found.push(texts.currentNode.data);
  }
  return found;
}

test("a bowler with no key reads the standings, the highs, and a team's and a member's season", async ({
  page,
  server,
}) => {
  const league = await createLeague(server);
  await bowlFirstMatch(server, league);
  await server.kill();
  await server.start("--api-key", "a-key-of-some-length");

  await page.goto(server.page(league.path));
  await expect(page).toHaveTitle("Standings · Tuesday Mixed · tenpin");
  await expectRow(rows(page, "Standings").first(), ["1", "Pin Pals", "4", "0", "1371"]);
  await expect(heading(page, "Week 1 · Tue, Sep 8, 2026")).toBeVisible();
  await expect(matches(page)).toHaveText([/Final.*Pin Pals4 pts467 457 447 1371Splitters0 pts/, /Not started/]);
  await expect(heading(page, "Next: Week 2")).toBeVisible();
  const tabHeight = (await link(page, "Standings").boundingBox()).height;
  expect(tabHeight, "a tab's name is on one line").toBeLessThan(55);

  await link(page, "Highs").click();
  await expect(page.getByLabel("Bowler handicap series").first().getByRole("listitem").first()).toHaveText(
    "Ana Adams 759",
  );
  await link(page, "Averages").click();
  await expectRow(rows(page, "Bowlers").first(), [/Ana Adams\s+Pin Pals/, "3", "190", "150", "63"]);
  await expect(rows(page, "Bowlers").last()).toContainText("Sam SubSubstitute");

  await link(page, "Ana Adams").click();
  await expect(fact(page, "High series")).toHaveText("570");
  await expectRow(rows(page, "Season"), ["1 · Sep 8", /200\s+190\s+180/, "570", "150", "63"]);
  await link(page, "Pin Pals").click();
  await page.reload();
  await expect(fact(page, "Place")).toHaveText("1 of 4");
  await expect(rows(page, "Bowlers")).toHaveText([/Ana Adams/, /Bo Adams/]);
  const weeks = page.getByRole("list", { name: "Season" }).getByRole("listitem");
  await expect(weeks).toHaveCount(6);
  await expect(weeks.first()).toContainText("467 457 447");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(link(page, "League office")).toHaveAttribute("href", `#${league.path}/office`);

  for (const missing of ["/teams/5", "/members/0", "/weeks/7", "/sheet/7", "/sheet/0", "/other"]) {
    await page.goto(server.page(league.path + missing));
    await expect(page.getByText("This league has no such page.")).toBeVisible();
    await link(page, "See the standings").click();
    await expect(rows(page, "Standings")).toHaveCount(4);
  }
});

test("the schedule has byes, dates off and position weeks, and each half has its standings", async ({
  page,
  server,
}) => {
  const settings = { teamCount: 3, dates_off: ["2026-09-15"], position_weeks: [5], segment_starts: [3], first_lane: 7 };
  const league = await createLeague(server, settings);
  for (const week of [1, 2, 3]) await bowlWeek(server, league, week);

  await page.goto(server.page(`${league.path}/schedule`));
  await expect(page.getByRole("list", { name: "Schedule" }).getByRole("listitem")).toHaveText([
    /Week 1 · Tue, Sep 8.*7–8Pin Pals v Splitters.*Gutter Club \(bye\)/,
    "Tue, Sep 15, 2026: no bowling",
    /Week 2 · Tue, Sep 22/,
    /Week 3.*Second half: points start again/,
    /Week 4/,
    /Week 5.*Position week/,
    /Week 6/,
  ]);
  await expect(page.getByText("Bowling starts at 7:00 PM.")).toBeVisible();
  await key(page, "Go to week 3").click();
  await expect(heading(page, "Week 3")).toBeInViewport();

  async function expectStandings(week, half) {
    await expect(heading(page, `Standings after week ${week}`)).toBeVisible();
    await expect(page.getByText(half, { exact: true })).toBeVisible();
    const { teams } = await server.call("GET", `${league.path}/standings?week=${week}`);
    await expect(rows(page, "Standings").getByRole("link")).toHaveText(teams.map((team) => team.name));
    await expect(rows(page, "Standings").locator("td:visible:nth-last-child(4)")).toHaveText(
      teams.map((team) => String(team.total)),
    );
  }
  await link(page, "Standings").click();
  await expectStandings(3, "Second half");
  await expect(rows(page, "Standings").first()).toContainText("won in all", { useInnerText: true });
  await link(page, "First half's standings").click();
  await expectStandings(2, "First half");
  await page.getByRole("combobox", { name: "Week" }).selectOption("1");
  await expectStandings(1, "First half");
  await expect(matches(page).last()).toContainText(/Gutter Club.*Bye/);
  await link(page, "Averages").click();
  await expect(heading(page, "Averages after week 1")).toBeVisible();
});

test("eight matches are live on one stream, and the standings move as games end", async ({ page, server }) => {
  const teams = Array.from({ length: 16 }, (_, index) => ({ name: `Team ${index + 1}` }));
  const members = teams.map((_, index) => ({ name: `Bowler ${index + 1}`, team_number: index + 1 }));
  const league = await createLeague(server, { teams, members, lineup_size: 1, handicap_formula: null });
  const streams = new Set();
  page.on("request", (sent) => sent.url().endsWith("/events") && streams.add(new URL(sent.url()).pathname));
  const streaming = page.waitForResponse("**/standings/events");
  await page.goto(server.page(league.path));
  await expect(heading(page, "Standings before the first week")).toBeVisible();
  await streaming;

  const paths = await startWeek(server, league, 1);
  await expect(matches(page)).toHaveCount(8);
  await expect(matches(page).last()).toHaveText("Lanes 15–16Awaiting scores ›Team 15Team 16");
  await link(page, "Team 3").first().focus();
  await server.bowl(paths[7], "X7");
  await expect(matches(page).last()).toContainText(/Game 1, frame 1.*Team 15.*10.*Team 16.*7/);
  await expect(link(page, "Team 3").first()).toBeFocused();
  await page.waitForRequest((sent) => sent.url().endsWith(paths[0]) && "if-none-match" in sent.headers());

  await server.bowl(paths[7], `2${"X72".repeat(8)}XXX72`);
  await expectRow(rows(page, "Standings").first(), ["1", "Team 15", "1", "0", "300"]);
  await server.call("PATCH", league.path, { name: "Wednesday Mixed" });
  await expect(heading(page, "Wednesday Mixed")).toBeVisible();
  expect([...streams]).toEqual([`${league.path}/standings/events`]);

  await matches(page).last().getByRole("link").click();
  await expect(page).toHaveURL(server.page(`${paths[7]}/watch`));
});

test("the page catches up after a lost network or a restart, and says when the league is gone", async ({
  page,
  context,
  server,
}) => {
  const league = await createLeague(server);
  await bowlFirstMatch(server, league);
  await page.goto(server.page(`${league.path}/members/1`));
  await expect(fact(page, "High game")).toHaveText("200");
  const banner = page.getByText("Offline. Reconnecting…");

  await context.setOffline(true);
  await expect(banner).toBeVisible();
  await bowlFirstMatch(server, league, 210);
  await context.setOffline(false);
  await expect(fact(page, "High game")).toHaveText("210");
  await expect(banner).toBeHidden();

  await server.kill();
  await expect(banner).toBeVisible();
  await expect(fact(page, "High game")).toHaveText("210");
  await server.start();
  await bowlFirstMatch(server, league, 220);
  await expect(fact(page, "High game")).toHaveText("220");

  await fetch(`http://127.0.0.1:${server.port}${league.path}`, { method: "DELETE" });
  await expect(heading(page, "This league is not here")).toBeVisible();
  await expect(banner).toBeHidden();
  await page.goto(server.page("/leagues/cut-sho"));
  await page.reload();
  await expect(heading(page, "This league is not here")).toBeVisible();
});

test("the sheet of eight teams of five is one page of black on white", async ({ page, server }) => {
  await server.call("PATCH", "/centre", { name: "Riverside Bowl" });
  const league = await createLeague(server, { teamCount: 8, lineup_size: 5 });
  await page.goto(server.page(league.path));
  await link(page, "Standings sheet to print").click();
  await expect(page.getByText("Before the first week", { exact: true })).toBeVisible();
  await expect(rows(page, "Lanes in week 1")).toHaveCount(4);

  await link(page, "Standings").click();
  await bowlWeek(server, league, 1);
  await expect(heading(page, "Standings after week 1")).toBeVisible();
  await link(page, "Standings sheet to print").click();
  await key(page, "Light or dark").click();
  await page.setViewportSize(PAPER);
  await page.emulateMedia({ media: "print" });
  await expect(rows(page, "Standings")).toHaveCount(8);
  await expectRow(rows(page, "Results").first(), ["1–2", "Pin Pals", /^(\d{3,4}\s*){3}$/, /^\d{4}$/, /\d|½/]);
  const edges = (games) => new Set(games.map((game) => Math.round(game.getBoundingClientRect().right))).size;
  expect(await page.locator(".game-row > span").evaluateAll(edges), "columns of games").toBe(3);
  await expect(rows(page, "Lanes in week 2")).toHaveCount(4);
  await expectRow(rows(page, "Substitutes"), ["Sam Sub", "0", "0", "–", "–", "–", "140", "72"]);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(link(page, "Sam Sub")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator("button:visible, select:visible, nav:visible")).toHaveCount(0);
  await expect(page.getByText("Riverside Bowl")).toBeVisible();
  for (const format of ["Letter", "A4"])
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
});

test("a sheet marks a forfeit, and says that scores are still to come", async ({ page, server }) => {
  const league = await createLeague(server);
  await recap(server, league, 1, 1, [{ member_number: 1, scores: [null, 200, 200], absent_games: [1] }]);
  await recap(server, league, 1, 2, [{ member_number: 9, scores: [100, 100, 100] }]);
  await page.goto(server.page(`${league.path}/sheet/1`));
  await expectRow(rows(page, "Results").first(), ["Pin Pals", /forfeit\s+473\s+473/, "946", /\d/]);
  await expect(page.getByText("scores are still to come")).toBeVisible();
  await link(rows(page, "Substitutes"), "Sam Sub").click();
  await expect(rows(page, "Season")).toContainText("for Splitters");

  await page.goto(server.page(`${league.path}/teams/1`));
  await expect(page.getByText("forfeit", { exact: true })).toBeVisible();
  await page.goto(server.page(`${league.path}/recaps/1`));
  await expect(page.getByText("forfeits game 1")).toBeVisible();
});

test("a member's page tells an absence from a game that is not bowled yet", async ({ page, server }) => {
  const league = await createLeague(server);
  const enter = (absent_games) =>
    recap(server, league, 1, 1, [{ member_number: 1, scores: [null, 200], absent_games }]);
  await enter([1]);
  await page.goto(server.page(`${league.path}/members/1`));
  const games = rows(page, "Season").locator(".game-row");
  await expect(games).toHaveText("abs 200 –");
  await enter([3]);
  await expect(games).toHaveText("– 200 abs");
});

test("long names stay text and fit a phone and paper, with no serious axe finding", async ({ page, server }) => {
  const teams = ["<img src=x> & Sons", "W".repeat(40), "The Extraordinarily Long Named Rollers"].map((name) => ({
    name,
  }));
  const members = teams.flatMap(({ name }, index) =>
    ["A", "B"].map((initial) => ({ name: `${initial} ${name}`, team_number: index + 1, entering_average: 180 })),
  );
  const point_values = { game: 2, series: 1, bowler_game: 1, bowler_series: 1 };
  const league = await createLeague(server, { teams, members, point_values, game_count: 6, segment_starts: [2] });
  for (const week of [1, 2]) await bowlWeek(server, league, week);
  await server.bowl((await startWeek(server, league, 3))[0], "X");

  for (const address of ["", "/highs", "/averages", "/schedule", "/teams/2", "/members/3", "/sheet/2"]) {
    await page.goto("about:blank");
    await page.goto(server.page(league.path + address));
    await expect(link(page, "League office")).toBeVisible();
    await expect(page.locator("main img")).toHaveCount(0);
    expect(await page.evaluate(overflowingText), address).toEqual([]);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await seriousFindings(page), `${address} ${colorScheme}`).toEqual([]);
    }
  }
  await page.setViewportSize(PAPER);
  await page.emulateMedia({ media: "print" });
  expect(await page.evaluate(overflowingText)).toEqual([]);
});

test("a page stays until the next is ready, and Back returns to the same place", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 8, lineup_size: 5 });
  await page.goto(server.page(league.path));
  await expect(rows(page, "Standings")).toHaveCount(8);
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/standings", (route) => released.then(() => route.continue()));
  await Promise.all([page.waitForRequest("**/standings"), link(page, "Averages").click()]);
  await expect(rows(page, "Standings")).toHaveCount(8);
  release();

  await link(page, "Sam Sub").click();
  await expect(heading(page, "Sam Sub")).toBeInViewport();
  await page.goBack();
  await expect(rows(page, "Bowlers").last()).toBeInViewport();
});

test("a team's link keeps the focus when the standings change places", async ({ page, server }) => {
  const league = await createLeague(server);
  await page.goto(server.page(league.path));
  const turkeys = link(rows(page, "Standings"), "Turkeys");
  await turkeys.focus();
  await bowlWeek(server, league, 1, (member) => 100 + 20 * member);
  await expect(rows(page, "Standings").first()).toContainText("Turkeys");
  await expect(turkeys).toBeFocused();
});

test("a week is not over until its matches are bowled or postponed, and those stay listed", async ({
  page,
  server,
}) => {
  const league = await createLeague(server, { notice: "Lanes are oiled at six." });
  await bowlFirstMatch(server, league);
  const headings = {
    "/highs": "Season highs so far in week 1",
    "/averages": "Averages so far in week 1",
    "/sheet": "Rosters in week 1",
    "": "Standings so far in week 1",
  };
  for (const [address, text] of Object.entries(headings)) {
    await page.goto(server.page(league.path + address));
    await expect(heading(page, text)).toBeVisible();
    await expect(page.getByText("after week")).toHaveCount(0);
  }
  await expect(page.getByRole("note")).toHaveText("Lanes are oiled at six.");
  await expectRow(rows(page, "Still to be bowled"), ["1 · Sep 8", "Gutter Club v Turkeys", "Not started"]);

  await server.call("PATCH", `${league.path}/weeks/1`, { postpone: { team_number: 3, date: "2026-09-19" } });
  await expect(heading(page, "Standings after week 1")).toBeVisible();
  await expect(matches(page).last()).toContainText("Postponed to Sep 19");
  await bowlWeek(server, league, 2);
  await expect(heading(page, "Standings after week 2")).toBeVisible();
  await expectRow(rows(page, "Still to be bowled"), ["1 · Sep 8", "Gutter Club v Turkeys", "Postponed to Sep 19"]);
  expect(await page.evaluate(overflowingText)).toEqual([]);

  await bowlWeek(server, league, 1);
  await expect(heading(page, "Still to be bowled")).toBeHidden();
  await link(rows(page, "Standings"), "Turkeys").click();
  await expect(page.getByRole("list", { name: "Season" }).getByRole("listitem").first()).toContainText(
    "Bowled on Sep 19",
  );
});

test("a tie for first awaits its roll-off, and then shows how that ended", async ({ page, server }) => {
  const league = await createLeague(server, { week_count: 1, roll_off_for_first: true, handicap_formula: null });
  await bowlWeek(server, league, 1, (member) => 100 + 10 * member);
  await page.goto(server.page(league.path));
  await expect(rows(page, "Standings")).toHaveText([/^T1.*Awaits a roll-off/, /^T1.*Awaits a roll-off/, /^3/, /^4/]);
  await link(page, "Standings sheet to print").click();
  await expect(page.locator("article")).toContainText(
    "Turkeys and Splitters are tied for first, and await a roll-off.",
  );

  await server.call("PATCH", league.path, { roll_offs: [{ segment: 1, team_numbers: [2, 4], totals: [410, 388] }] });
  await expect(rows(page, "Standings")).toHaveText([/^1Splitters/, /^2Turkeys/, /^3/, /^4/]);
  await expect(page.getByText("Splitters 410, Turkeys 388")).toBeVisible();
  await expect(page.getByText(/awaits? a roll-off/i)).toHaveCount(0);
});

test("old sheets keep that week's rosters, and the pages say who has moved, left or withdrawn", async ({
  page,
  server,
}) => {
  const league = await createLeague(server);
  const change = (path, body) => server.call("PATCH", league.path + path, body);
  await bowlWeek(server, league, 1);
  await change("/members/2", { team_number: 2, from_week: 2 });
  await change("/members/4", { left_from_week: 2 });
  await change("/teams/4", { withdrawn_from_week: 3 });
  await server.call("POST", `${league.path}/members`, { name: "New Comer", team_number: 1, from_week: 2 });
  await bowlWeek(server, await server.call("GET", league.path).then((now) => ({ ...league, ...now })), 2);
  const names = (title) => rows(page, title).getByRole("link");

  await page.goto(server.page(`${league.path}/sheet/1`));
  await expect(names("1. Pin Pals")).toHaveText(["Ana Adams", "Bo Adams"]);
  await expect(names("2. Splitters")).toHaveText(["Ana Baker", "Bo Baker"]);
  await expect(names("Substitutes")).toHaveText(["Sam Sub"]);
  await expect(page.getByText("Withdrawn")).toHaveCount(0);
  await page.goto(server.page(`${league.path}/sheet/2`));
  await expect(names("1. Pin Pals")).toHaveText(["Ana Adams", "New Comer"]);
  await expect(names("2. Splitters")).toHaveText(["Bo Adams", "Ana Baker"]);
  await expect(names("Former members")).toHaveText(["Bo Baker"]);
  await expect(rows(page, "Standings").filter({ hasText: "Turkeys" })).toContainText("Withdrawn from week 3");

  await page.goto(server.page(`${league.path}/teams/1`));
  await expect(rows(page, "Former members")).toHaveText([/^Bo AdamsOn the team until week 1/]);
  await page.goto(server.page(`${league.path}/teams/2`));
  await expect(rows(page, "Former members")).toHaveText([/^Bo BakerLeft as of week 2/]);
  await link(page, "Bo Adams").click();
  await expect(page.getByText("Splitters · Pin Pals until week 1")).toBeVisible();
  await link(page, "Schedule").click();
  await expect(page.getByText("Turkeys: withdrawn from this week on.")).toBeVisible();
});

test("a member's page shows carried games, extra games and the date of a make-up", async ({ page, server }) => {
  const league = await createLeague(server, { average_games: 21 });
  const details = { carried_games: 42, carried_pins: 7560, contact: "555-0100", association_id: "12-3456" };
  await server.call("PATCH", `${league.path}/members/9`, details);
  await recap(server, league, 1, 1, [
    { member_number: 1, scores: [150, 150, 150] },
    { member_number: 9, scores: [210, 210, 210], extra: true, bowled_on: "2026-09-10" },
  ]);
  await page.goto(server.page(`${league.path}/members/9`));
  await expect(fact(page, "Average")).toHaveText("184");
  await expect(fact(page, "Carried games")).toHaveText("42");
  await expect(rows(page, "Season")).toContainText(/Bowled on Sep 10.*Extra games, for the average only/);
  await expect(page.getByText("Averages are over the latest 21 games at most.")).toBeVisible();
  await expect(page.getByText(/555-0100|12-3456/)).toHaveCount(0);
});

test("highs are listed by division, and averages keep their order and filters", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 2 });
  const change = (member, body) => server.call("PATCH", `${league.path}/members/${member}`, body);
  for (const [index, division] of ["Women", "Men", "women", "Men"].entries()) await change(index + 1, { division });
  // Ana Adams bowls the highest games, but those that she carries give her the lowest average.
  await change(1, { carried_games: 30, carried_pins: 3000 });
  await bowlFirstMatch(server, league);
  await page.goto(server.page(`${league.path}/highs`));
  await expect(page.getByLabel("Women · Bowler scratch game").first().getByRole("listitem")).toHaveText([
    "Ana Adams 200",
    "Ana Baker 140",
  ]);

  const expectNames = (...names) => expect(rows(page, "Bowlers").getByRole("link")).toHaveText(names);
  const choose = (name, label) => page.getByRole("combobox", { name }).selectOption({ label });
  await link(page, "Averages").click();
  await expectNames("Bo Baker", "Bo Adams", "Ana Baker", "Ana Adams", "Sam Sub");
  await choose("Sort by", "High game");
  await expectNames("Ana Adams", "Bo Baker", "Bo Adams", "Ana Baker", "Sam Sub");
  await key(page, "HG").click();
  await expectNames("Ana Baker", "Bo Adams", "Bo Baker", "Ana Adams", "Sam Sub");
  await expect(page.getByRole("columnheader", { name: "HG" })).toHaveAttribute("aria-sort", "ascending");
  expect(await page.evaluate(overflowingText)).toEqual([]);
  await choose("Substitutes", "Only them");
  await expectNames("Sam Sub");
  await choose("Substitutes", "Included");
  await page.getByLabel("Games, at least").fill("3");
  await expectNames("Ana Baker", "Bo Adams", "Bo Baker", "Ana Adams");
  await choose("Team", "Splitters");
  await expectNames("Ana Baker", "Bo Baker");
  await choose("Team", "All");
  await choose("Division", "Women");
  await expectNames("Ana Baker", "Ana Adams");
  await choose("Division", "All");
  await page.getByRole("searchbox").pressSequentially("ADAMS");
  await expectNames("Bo Adams", "Ana Adams");

  await bowlWeek(server, league, 2, (member) => (member === 2 ? 280 : 100));
  await expectNames("Ana Adams", "Bo Adams");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.reload();
  await expectNames("Ana Adams", "Bo Adams");
  await expect(page.getByRole("searchbox")).toHaveValue("ADAMS");
  await page.getByRole("combobox", { name: "Week" }).selectOption("1");
  await expectNames("Bo Adams", "Ana Adams");

  await page.goto(server.page(`${league.path}/averages?sort=nothing&team=99&games=x&division=none`));
  await expect(rows(page, "Bowlers")).toHaveCount(5);
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("no page has English or overflows, and the sheet prints alone on one page", async ({ page, server }) => {
    const settings = { dates_off: ["2026-09-15"], position_weeks: [5], segment_starts: [2] };
    const league = await createKoreanLeague(server, settings);
    for (const week of [1, 2]) await bowlWeek(server, league, week);
    await server.bowl((await startWeek(server, league, 3))[0], "X");
    const titles = {
      "": "순위",
      "/highs": "최고 기록",
      "/averages": "에버리지",
      "/schedule": "일정",
      "/teams/1": "번개",
      "/members/1": "김하나",
      "/other": "페이지 없음",
      "/sheet/2": "2주차 순위표",
    };
    for (const [address, title] of Object.entries(titles)) {
      await page.goto(server.page(league.path + address));
      await expect(page).toHaveTitle(`${title} · 화요 리그 · tenpin`);
      expect(await englishWords(page), address).toEqual([]);
      expect(await page.evaluate(overflowingText), address).toEqual([]);
    }
    await page.setViewportSize(PAPER);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".top:visible, button:visible, select:visible, nav:visible, h1:visible")).toHaveCount(0);
    expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);

    // The start page lists the league, and prints as usual again.
    await page.goto(server.page("/"));
    await expect(page.getByRole("link", { name: /^화요 리그/ }).first()).toBeVisible();
    await expect(page.locator("html")).not.toHaveClass(/prints-sheet/);
  });
});
