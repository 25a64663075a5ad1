import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { correct, dialog, englishWords, finish, frame, key, test } from "./fixtures.js";
import { bowlWeek, createLeague, recap } from "./league.js";
import { checkPage, choice, input, link, statusLine, stored } from "./league-office.js";

test.use({ viewport: { width: 375, height: 667 }, timezoneId: "America/Chicago" });

const KEY = "the-league-office-key-0123456789";
const ROSTER = [
  "Team\tBowler\tAverage\tPhone",
  "Pin Pals\tAna\t150\t555",
  "Pin Pals\tBo\t\t",
  "<b>Splitters</b>\tCy\t171\t",
  "<b>Splitters</b>\tDee\t182\t",
  "\tSam\t140\t",
].join("\n");

const pasted = (page) => page.getByRole("textbox", { name: /^Paste the/ });
const allLeagues = async (server) => (await server.call("GET", "/leagues")).leagues;
const csv = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

/** Lets the next matching write reach the server, and drops its reply. */
async function loseNextReply(page, pattern) {
  await page.route(pattern, async function lose(route) {
    if (route.request().method() === "GET") return route.fallback();
    const url = route.request().url().replace("lanes.test", "127.0.0.1");
    const { origin, ...headers } = route.request().headers();
    const body = route.request().postDataBuffer();
    await fetch(url, { method: route.request().method(), headers, body });
    await route.abort();
    await page.unroute(pattern, lose);
  });
}

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), key(page, label).click()]);
  return readFileSync(await file.path(), "utf8");
}

async function unlock(page) {
  await page.getByRole("textbox", { name: "API key" }).fill(KEY);
  await key(page, "Unlock").click();
}

test("a pasted roster becomes one league, through a reload and a lost reply", async ({ page, server }) => {
  await page.goto(server.page("/"));
  await link(page.getByRole("main"), "Leagues").click();
  await expect(page.getByText("No leagues yet")).toBeVisible();
  await link(page, "Set up a league").click();
  await pasted(page).fill(ROSTER.replace("171", "lots"));
  await expect(page.getByText("Line 4:")).toBeVisible();
  await input(page, "League name").fill("Tuesday Mixed");
  await key(page, "Create the league").click();
  await expect(page.getByText("The roster comes first")).toBeVisible();

  await pasted(page).fill(ROSTER);
  await expect(page.getByText("2 teams and 5 bowlers")).toBeVisible();
  await input(page, "First date").fill("2026-09-08");
  await choice(page, "Point system").selectOption("7-point: 2 a game, 1 the series");
  await choice(page, "Handicap").selectOption("Custom");
  await input(page, "Percent").fill("85");
  await page.reload();
  await expect(page.locator(".office-summary li")).toHaveText([
    "1. Pin Pals Ana (150 · 555), Bo",
    "2. <b>Splitters</b> Cy (171), Dee (182)",
    "Substitutes Sam (140)",
  ]);
  await checkPage(page, "setup");

  await loseNextReply(page, "**/leagues");
  await key(page, "Create the league").click();
  await expect(page.getByText("The server cannot be reached")).toBeVisible();
  await page.reload();
  await expect(page.getByText("2 teams and 5 bowlers")).toBeVisible();
  await input(page, "Weeks").fill("30");
  await key(page, "Create the league").click();
  await expect(dialog(page)).toContainText("An earlier try had gone through");
  await finish(page, "Close");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tuesday Mixed");
  expect(await allLeagues(server)).toMatchObject([
    {
      first_date: "2026-09-08",
      time_zone: "America/Chicago",
      week_count: 32,
      lineup_size: 2,
      handicap_formula: { basis: 220, percent: 85 },
      point_values: { game: 2, series: 1 },
    },
  ]);

  await link(page.getByRole("main"), "Leagues").click();
  await expect(page.getByRole("link", { name: /^Tuesday Mixed 2 teams/ })).toBeVisible();
  await checkPage(page, "list");
  await link(page, "Set up a league").click();
  await expect(pasted(page)).toHaveValue("");
  await input(page, "File to read").setInputFiles(csv("fall.csv", "Team,Bowler\nA,Ana\nB,Bo\nC,Cy"));
  await expect(page.getByText("3 teams and 3 bowlers, from fall.csv")).toBeVisible();
  await input(page, "League name").fill("Singles");
  await choice(page, "Handicap").selectOption("Scratch: no handicap");
  await page.reload();
  await key(page, "Create the league").click();
  await expect(page.getByText("0 of 3 recaps in")).toBeVisible();
  const singles = (await allLeagues(server)).find(({ name }) => name === "Singles");
  expect(singles).toMatchObject({ lineup_size: 1, handicap_formula: null, members: { length: 3 } });
});

test("a league of bare teams is filled in, beside a second secretary", async ({ page, server }) => {
  await page.goto(server.page("/leagues/new"));
  await choice(page, "Start from").selectOption("count");
  await input(page, "Number of teams").fill("3");
  await input(page, "League name").fill("Doubles");
  await key(page, "Create the league").click();
  await link(page, "Add the bowlers").click();
  const league = { path: `/leagues/${(await allLeagues(server))[0].id}` };
  const team = (name) => page.getByRole("region", { name, exact: true });

  await key(team("Team 1"), "Change").click();
  await input(page, "Team name").fill("Team 2");
  await key(page, "Save").click();
  await expect(dialog(page).getByRole("alert")).not.toBeEmpty();
  await input(page, "Team name").fill("Pin Pals");
  await finish(page, "Save");
  await key(team("Pin Pals"), "Add a bowler").click();
  await input(page, "Name").fill("Ana");
  await input(page, "Entering average").fill("150");
  await loseNextReply(page, "**/members");
  await key(page, "Add").click();
  await expect(dialog(page)).toContainText("cannot be reached");
  await finish(page, "Add");
  await key(page, "Add a substitute").click();
  await input(page, "Name").fill("Sam");
  await finish(page, "Add");
  await key(page, "Add a team").click();
  await input(page, "Team name").fill("Hooks");
  await key(page, "Add").click();
  await expect(dialog(page)).toContainText("Weeks 1–32 get other pairings.");
  await loseNextReply(page, "**/teams");
  await key(page, "Change them").click();
  await expect(dialog(page)).toContainText("cannot be reached");
  await finish(page, "Add");
  await expect(team("Hooks")).toBeVisible();

  await key(page, "Ana 150").click();
  await server.call("PATCH", `${league.path}/members/1`, { entering_average: 155 });
  await choice(page, "Team").selectOption("Hooks");
  await finish(page, "Save");
  await key(team("Hooks"), "Ana 155").click();
  await server.call("PATCH", `${league.path}/members/1`, { entering_average: 160 });
  await input(page, "Entering average").fill("140");
  await key(page, "Save").click();
  await expect(dialog(page)).toContainText("Someone else has changed this");
  await finish(page, "Cancel");
  await expect(key(page, "Ana 160")).toBeVisible();
  await checkPage(page, "teams");
  expect((await stored(server, league)).members).toMatchObject([
    { name: "Ana", team_number: 4, entering_average: 160 },
    { name: "Sam", team_number: null, entering_average: null },
  ]);
});

test("the schedule and the settings are changed, and the league is deleted", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 5 });
  await page.goto(server.page(`${league.path}/office/schedule`));
  async function change(week, label) {
    await key(page, `Change week ${week}`).click();
    await key(dialog(page), label).click();
  }
  await change(1, "Set the pairings");
  await choice(page, "Lane 2").selectOption("Alley Cats");
  await checkPage(page, "pairings");
  await finish(page, "Save");
  await expect(page.locator(".office-pairings").first()).toContainText("Splitters (bye)");
  await change(2, "Take this date off");
  await key(page, "Save").click();
  await finish(page, "Change them");
  await expect(page.getByText("No bowling · Tue, 15 Sept 2026")).toBeVisible();
  await change(3, "Move the date");
  await input(page, "Date").fill("2026-09-30");
  await finish(page, "Save");
  await change(6, "Make it a position week");
  await finish(page, "Change them");
  await expect(page.getByText("Position week", { exact: true })).toBeVisible();
  await key(page, "Split into halves").click();
  await finish(page, "Split the season");
  await expect(page.getByText("Points start again")).toBeVisible();
  await checkPage(page, "schedule");
  const scheduled = await stored(server, league);
  expect(scheduled).toMatchObject({ dates_off: ["2026-09-15"], position_weeks: [6], segment_starts: [4] });
  expect(scheduled.weeks.slice(1, 3).map(({ date }) => date)).toEqual(["2026-09-22", "2026-09-30"]);
  await page.getByRole("button", { name: "Remove the date off on" }).click();
  await key(page, "Remove the date off").click();
  await finish(page, "Change them");
  await expect(page.getByText("No bowling")).toHaveCount(0);

  await link(page, "Settings").click();
  await expect(choice(page, "Handicap")).toHaveValue("90% of 220");
  await choice(page, "Handicap").selectOption("80% of 200");
  await choice(page, "Point system").selectOption("Custom");
  await input(page, "A bowler's game").fill("0.5");
  await page.getByText("Averages, blinds and forfeits").click();
  await input(page, "Earn points within, in pins").fill("");
  await server.call("PATCH", league.path, { name: "Tuesday Trios", vacancy_score: 125 });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tuesday Trios");
  await key(page, "Save the settings").click();
  await expect(statusLine(page)).toHaveText("The settings are saved.");
  await checkPage(page, "settings");
  expect(await stored(server, league)).toMatchObject({
    name: "Tuesday Trios",
    vacancy_score: 125,
    earn_within: null,
    handicap_formula: { basis: 200, percent: 80 },
    point_values: { game: 1, series: 1, bowler_game: 0.5 },
  });

  await key(page, "Delete the league").click();
  await input(page, "Type the league's name").fill("Tuesday");
  await key(page, "Delete it").click();
  await expect(dialog(page)).toContainText("That is not this league's name");
  await input(page, "Type the league's name").fill("tuesday trios");
  await key(page, "Delete it").click();
  await expect(page.getByText("No leagues yet")).toBeVisible();
  await page.goto(server.page(`${league.path}/office`));
  await expect(page.getByText("This league is not here")).toBeVisible();
});

test("a week starts on the lanes once they exist and are free, and its recaps are ticked off", async ({
  page,
  server,
}) => {
  const league = await createLeague(server, { first_date: "2020-09-08" });
  await server.call("PUT", "/lanes/1", {});
  const guests = await server.call("POST", "/lanes/1/matches", { bowlers: [{ name: "Zed" }] });
  await page.goto(server.page(`${league.path}/office`));
  await key(page, "Start the week on the lanes").click();
  await expect(dialog(page)).toContainText("Lanes 2, 3 and 4: not set up");
  await expect(dialog(page)).toContainText("Lane 1: in use by Zed");
  await checkPage(page, "lanes");
  await key(page, "Create the missing lanes").click();
  await expect(key(page, "Try again")).toBeVisible();
  await server.call("PATCH", `/matches/${guests.id}`, { ended: true });
  await finish(page, "Try again");
  await expect(statusLine(page)).toHaveText("Week 1 is on the lanes.");
  const [first, second] = (await stored(server, league)).weeks[0].pairings.map(({ match_id }) => match_id);
  const { lanes } = await server.call("GET", "/lanes");
  expect(lanes.map(({ match_id }) => match_id)).toEqual([first, first, second, second]);

  const lineup = [1, 2].map((member_number) => ({ member_number, scores: [150, 160, 170] }));
  await recap(server, league, 1, 1, lineup);
  await server.bowl(`/matches/${second}`, ["X"]);
  await expect(page.getByText("1 of 4 recaps in")).toBeVisible();
  await expect(page.locator(".office-members li")).toHaveText([
    "Pin Pals Recap in",
    "Splitters Not in yet",
    "Gutter Club Partly in",
    "Turkeys Not in yet",
  ]);
  await expect(page.locator(".primary")).toHaveText("Enter recaps");
  await checkPage(page, "week");
  await server.call("POST", `/matches/${second}/undo`);
  await bowlWeek(server, league, 1);
  await expect(page.getByText("4 of 4 recaps in")).toBeVisible();
  await expect(page.locator(".primary")).toHaveText("Print the sheet");
  await page.reload();
  await expect(choice(page, "Week")).toHaveValue("2");
  await expect(link(page, "Print the sheet")).toHaveAttribute("href", `#${league.path}/sheet`);
  await expect(link(page, "Enter recaps")).toHaveAttribute("href", `#${league.path}/recaps/2`);
  await choice(page, "Week").selectOption("1");
  await expect(page.getByText("4 of 4 recaps in")).toBeVisible();
  await key(page, "Share the public link").click();
  await expect(page.getByRole("img", { name: "QR code: Public link" })).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Public link" })).toHaveValue(server.page(league.path));
});

test("scores and a roster are checked before they are imported, and the season exports", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 2, game_count: 2 });
  const scores = [
    "Week,Team,Bowler,Game 1,Game 2,Handicap",
    "1,Pin Pals,Ana Adams,180,165,7",
    "1,Pin Pals,Bo Adams,absent,150,7",
    "1,Splitters,Ana Baker,140,141,7",
    "1,Splitters,Nat New,200,201,7",
  ].join("\n");
  await page.goto(server.page(`${league.path}/office/files`));
  await pasted(page).fill(scores);
  await page.reload();
  await expect(page.locator(".notes li")).toHaveText([/^Line 5: .*Nat New.*tick “Add bowlers who/]);
  await checkPage(page, "faults");
  await page.getByLabel("Add bowlers who are not").check();
  await page.getByLabel("Use the Average and Handicap").check();
  await expect(page.getByText("4 rows of scores, for week 1.")).toBeVisible();
  await expect(page.getByText("New bowlers: Nat New")).toBeVisible();
  await checkPage(page, "import");
  expect((await stored(server, league)).members).toHaveLength(5);
  await server.call("PATCH", league.path, { name: "Renamed" });
  await key(page, "Import it").click();
  await expect(page.getByText("The league has changed since the check")).toBeVisible();
  await key(page, "Import it").click();
  await expect(page.getByRole("heading", { name: "Imported" })).toBeVisible();
  const { results } = await server.call("GET", `${league.path}/results`);
  expect(results[0].members[0]).toMatchObject({ scores: [180, 165], handicap: 7 });

  await input(page, "File to read").setInputFiles(csv("roster.csv", "Team,Bowler\nSplitters,Sam Sub\nHooks,Hal"));
  await expect(page.getByText("New teams: Hooks")).toBeVisible();
  await expect(page.getByText("Changed bowlers: Sam Sub")).toBeVisible();
  await key(page, "Import it").click();
  await expect(page.getByRole("heading", { name: "Imported" })).toBeVisible();
  expect((await stored(server, league)).teams).toHaveLength(3);
  expect(await download(page, "Export the season")).toContain('"Nat New",200,201');
  expect(await download(page, "Export the standings")).toContain("Hooks");
});

test("the secretary's link runs the league without the key, until it is revoked", async ({ page, browser, server }) => {
  const league = await createLeague(server, { teamCount: 2 });
  await server.kill();
  await server.start("--api-key", KEY);
  await page.goto(server.page(`${league.path}/office/sharing`));
  await expect(key(page, "Share the secretary's link")).toBeVisible();
  await checkPage(page, "sharing");
  await key(page, "Share the secretary's link").click();
  await unlock(page);
  const address = await page.getByRole("textbox", { name: "Secretary's link" }).inputValue();
  await finish(page, "Close");

  const phone = await (await browser.newContext()).newPage();
  await phone.goto(address);
  await key(phone, "Start the week on the lanes").click();
  await expect(dialog(phone)).toContainText("Lanes 1 and 2: in use, or not set up");
  expect(phone.url()).toBe(server.page(`${league.path}/office`));
  await finish(phone, "Cancel");
  await link(phone, "Scoresheet").click();
  await key(phone, "strike").click();
  await correct(phone, frame(phone, "1: strike"), "72");
  const match = `/matches/${(await stored(server, league)).weeks[0].pairings[0].match_id}`;
  await expect.poll(async () => (await server.notations(match))[0]).toBe("72");

  await phone.goto(server.page(`${league.path}/recaps/1/2`));
  await expect(phone.getByRole("textbox", { name: "Ana Baker, game 1" })).toBeFocused();
  await phone.keyboard.type("150\n151\n152\n160\n161\n162\n");
  await expect.poll(async () => (await server.call("GET", match)).bowlers[3].games[2].score).toBe(162);

  await phone.goto(server.page("/leagues"));
  await phone.getByRole("link", { name: /^Tuesday Mixed/ }).click();
  await link(phone, "Import and export").click();
  expect(await download(phone, "Export the season")).toContain("Week,Team,Bowler");
  await link(phone, "Sharing").click();
  await key(phone, "Share the secretary's link").click();
  await expect(phone.getByRole("textbox", { name: "Secretary's link" })).toHaveValue(address);
  await finish(phone, "Close");
  await link(phone, "Settings").click();
  await input(phone, "Start time").fill("18:30");
  await key(phone, "Save the settings").click();
  await expect(statusLine(phone)).toHaveText("The settings are saved.");
  await input(phone, "First lane").fill("5");
  await key(phone, "Save the settings").click();
  await expect(dialog(phone)).toContainText("This needs the server's key");
  await finish(phone, "Cancel");
  await key(phone, "Cancel").click();
  await expect(input(phone, "First lane")).toHaveValue("1");

  await key(page, "Revoke the secretary's link").click();
  await finish(page, "Revoke it");
  await input(phone, "Start time").fill("20:00");
  await key(phone, "Save the settings").click();
  await expect(dialog(phone)).toContainText("Your secretary's link no longer works");
  await finish(phone, "Cancel");
  await expect(phone.getByText("This needs the server's key, or a link that allows it.")).toBeVisible();
  expect(await stored(server, league)).toMatchObject({ start_time: "18:30", first_lane: 1 });
  await phone.context().close();
});

test("a change to started weeks is announced first, and the settings keep their typing", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 2 });
  await page.goto(server.page(`${league.path}/office/settings`));
  await input(page, "Games a night").fill("4");
  await choice(page, "Point system").selectOption("7-point: 2 a game, 1 the series");
  await page.getByText("Averages, blinds and forfeits").click();
  await input(page, "A blind is the average less").fill("15");
  for (const week of [1, 2, 3, 5]) await bowlWeek(server, league, week);
  for (const control of [input(page, "Games a night"), input(page, "Bowlers in a lineup"), choice(page, "Scoring")])
    await expect(control).toBeDisabled();
  await expect(input(page, "Games a night")).toHaveValue("3");
  await expect(input(page, "A blind is the average less")).toBeFocused();
  await key(page, "Save the settings").click();
  const pointsOfWeek1 = async () => (await server.call("GET", `${league.path}/results?week=1`)).results[0].points;
  const before = await pointsOfWeek1();
  const moves = dialog(page).locator(".office-warning p");
  await expect(moves).toHaveText([/^Week 1,/, /^Week 2,/, /^Week 3,/, /^Week 5,/]);
  const announced = await moves.first().textContent();
  await finish(page, "Cancel");
  await expect(page.getByText("Nothing was changed.")).toBeVisible();
  expect((await stored(server, league)).blind_deduction).toBe(10);

  await key(page, "Save the settings").click();
  await key(page, "Change them").waitFor();
  await bowlWeek(server, league, 4);
  await key(page, "Change them").click();
  await expect(moves).toHaveCount(5);
  await finish(page, "Change them");
  await expect(statusLine(page)).toHaveText("The settings are saved.");
  expect((await stored(server, league)).blind_deduction).toBe(15);
  const after = await pointsOfWeek1();
  expect(announced).toBe(`Week 1, Pin Pals v Splitters: the points go from ${before.join("–")} to ${after.join("–")}.`);
  // Nobody was absent, so another blind moves nothing, and nothing is asked.
  await input(page, "A blind is the average less").fill("20");
  await key(page, "Save the settings").click();
  await expect(statusLine(page)).toHaveText("The settings are saved.");
  await key(page, "Delete the league").click();
  await expect(dialog(page)).toContainText("Weeks 1–5 have started");
  await finish(page, "Cancel");

  await link(page, "Teams").click();
  await page.getByRole("button", { name: /^Ana Adams/ }).click();
  await input(page, "Entering average").fill("20");
  await key(page, "Save").click();
  await expect(dialog(page)).toContainText(/Week [123], .*: the points go from/);
  await finish(page, "Change them");
  await expect(page.getByRole("button", { name: /^Ana Adams/ })).toBeFocused();

  await link(page, "Schedule").click();
  await key(page, "Split into halves").click();
  await key(page, "Split the season").click();
  await expect(dialog(page)).toContainText("Weeks 4 and 5 have started. Their points will be added up");
  await finish(page, "Change them");

  await link(page, "Import and export").click();
  await pasted(page).fill("Week,Bowler,Game 1,Game 2,Game 3\n2,Ana Adams,100,100,100");
  await expect(page.locator(".office-warning p").first()).toHaveText(/^Week 2 has started already.*are dropped/);
});

test("unsaved settings survive another tab and a reload, and overwrite nobody's change", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 2 });
  const restored = page.getByText("Some of these settings are not saved yet");
  const notice = page.getByRole("textbox", { name: "Notice to the bowlers" });
  await page.goto(server.page(`${league.path}/office/settings`));
  await notice.fill("Banquet on Friday");
  await expect(restored).toBeHidden();
  await link(page, "the schedule").click();
  await server.call("PATCH", league.path, { name: "Tuesday Doubles" });
  await link(page, "Settings").click();
  await expect(restored).toBeVisible();
  await key(page, "Save the settings").click();
  await expect(restored).toBeHidden();
  expect(await stored(server, league)).toMatchObject({ name: "Tuesday Doubles", notice: "Banquet on Friday" });

  await notice.fill("Banquet on Saturday");
  await server.call("PATCH", league.path, { notice: "No banquet" });
  await page.reload();
  await expect(notice).toHaveValue("Banquet on Saturday");
  await key(page, "Save the settings").click();
  await expect(page.getByRole("alert")).toContainText(/changed/);
  await key(page, "Cancel").click();
  await page.reload();
  await expect(notice).toHaveValue("No banquet");
  await expect(restored).toBeHidden();
});

test("a draft that names its presets in English is still read", async ({ page, server }) => {
  const handicap = { handicap: "80% of 200", percent: "80", basis: "200", max: "" };
  const draft = JSON.stringify({ ...handicap, points: "Custom", game: "3", series: "2" });
  await page.addInitScript((text) => localStorage.setItem("tenpin.new-league.typed", text), draft);
  await page.goto(server.page("/leagues/new"));
  await expect(choice(page, "Handicap")).toHaveValue("80% of 200");
  await expect(choice(page, "Point system")).toHaveValue("Custom");
  await expect(input(page, "A team's game")).toHaveValue("3");
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("a league is set up from the example, and its office has no English", async ({ page, server }) => {
    async function checkWords(name, text) {
      await page.getByText(text).first().waitFor();
      // Time zones, file types and encodings keep their international names.
      const zones = await page.evaluate(() =>
        Intl.supportedValuesOf("timeZone")
          .join()
          .match(/[A-Za-z]+/g),
      );
      expect(await englishWords(page, ...zones, "UTC", "UTF", "KOI", "Mac", "xlsx", "xls", "ods"), name).toEqual([]);
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/korean-${name}.png`, fullPage: true });
    }
    const pasteBox = page.locator("textarea[name=pasted]");
    const pasteExample = async () => pasteBox.fill(await pasteBox.getAttribute("placeholder"));
    await page.goto(server.page("/leagues/new"));
    await pasteExample();
    await input(page, "리그 이름").fill("화요 리그");
    await input(page, "시작일").fill("2026-09-08");
    await checkWords("setup", /김민수.\(150\)/);
    await key(page, "리그 생성").click();
    await key(page, "레인에서 주차 시작").click();
    await checkWords("lanes", "1, 2번 레인: 이 서버에 등록되지 않았습니다");
    await finish(page, "없는 레인 만들기");
    await checkWords("week", "1주차 경기를 레인에 올렸습니다.");
    await link(page, "가져오기/내보내기").click();
    await pasteExample();
    await checkWords("files", "1주차는 이미 시작했습니다.");
    await link(page, "팀").click();
    await key(page, "김민수 150").click();
    await checkWords("teams", "리그 탈퇴");
    await finish(page, "취소");
    await link(page, "일정").click();
    await key(page, "2주차 변경").click();
    await key(page, "대진 정하기").click();
    await checkWords("schedule", "2주차 대진");
    await key(dialog(page), "취소").click();
    await finish(page, "닫기");
    await link(page, "설정").click();
    await key(page, "설정 저장").waitFor();
    for (const summary of await page.locator("summary").all()) await summary.click();
    await input(page, "시작일").fill("2026-09-09");
    await key(page, "설정 저장").click();
    await checkWords("settings", "이미 시작한 1주차의 날짜는 그대로입니다.");
    await finish(page, "변경");
    await link(page, "공유").click();
    await checkWords("sharing", "총무용");
    await page.goto(server.page("/leagues"));
    await checkWords("list", "2026년 9월 9일");
  });
});
