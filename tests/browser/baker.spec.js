// Tests Baker, Scotch doubles and best-of matches, from starting one to its result.

import { expect } from "@playwright/test";
import { lane, matchOn, openDesk } from "./desk.js";
import { correct, dialog, englishWords, finish, goOffline, key, open, sent } from "./fixtures.js";
import { checkPage, MONITOR, scan, test } from "./lane-fixtures.js";
import { layoutProblems } from "./layout-problems.js";

const PHONE = { width: 360, height: 640 };
const NORTH = ["Ana", "Bo", "Cy", "Di", "Ed"];
const SOUTH = ["Gus", "Hal", "Ivy", "Jo", "Kit"];

const side = (team, names, bench = []) => [
  ...names.map((name) => ({ name, team })),
  ...bench.map((name) => ({ name, team, bench: true })),
];
const schoolMatch = (server, settings) =>
  server.match([...side("North", NORTH, ["Fay"]), ...side("South", SOUTH)], {
    format: "baker",
    best_of: 7,
    ...settings,
  });

const sideIn = async (server, path, team) =>
  (await server.call("GET", path)).standings.find(({ name }) => name === team);
const line = (page, team) => page.locator(".sheet").getByRole("group", { name: team });
const lineup = (page, team) => page.getByRole("region", { name: `Lineup of ${team}` });
const menuItems = (page) => dialog(page).getByRole("button");

async function throwers(server, path, team, game = 1) {
  const { bowlers, standings } = await server.call("GET", path);
  return standings
    .find(({ name }) => name === team)
    .games[game - 1].thrown_by.map((number) => bowlers[number - 1].name);
}

/** Sets a side's games from the first on. A number is a total, and a string is marks. */
async function setGames(server, path, team, ...scores) {
  const { games } = await sideIn(server, path, team);
  const replace = (score, index) => ({ id: games[index].id, scores: score.length ? { notation: score } : { score } });
  await server.call("PATCH", `${path}/scores`, { games: scores.map(replace) });
}

async function type(page, marks) {
  for (const mark of marks) await page.keyboard.press(mark);
}

async function typeSide(page, legend, team, names, bench) {
  const fields = page.getByRole("group", { name: legend });
  await fields.getByLabel("Team name").fill(team);
  for (const [index, name] of names.entries()) await fields.getByLabel(`Bowler ${index + 1}`).fill(name);
  if (bench) await fields.getByLabel("Bench 1").fill(bench);
}

async function substitute(page, team, outgoing, incoming, isNew) {
  await key(lineup(page, team), "Substitute").click();
  await dialog(page).getByLabel("Goes out").selectOption(outgoing);
  await dialog(page)
    .getByLabel("Comes in")
    .selectOption(isNew ? "Someone new" : incoming);
  if (isNew) await dialog(page).getByRole("textbox", { name: "Name" }).fill(incoming);
  await finish(page, "Substitute");
}

test("the desk starts a school match on crossing lanes, and each monitor says who throws next", async ({
  page,
  context,
  server,
}) => {
  await openDesk(page, server, 4);
  await key(lane(page, "3"), "Start a group").click();
  await page.getByLabel("Format").selectOption("School match (Baker, best of 7)");
  await typeSide(page, "Home", "North", NORTH, "Fay");
  await key(page, "Start bowling").click();
  await expect(dialog(page).getByRole("alert")).toHaveText("Visitors needs at least 2 bowlers.");
  await typeSide(page, "Visitors", "South", SOUTH);
  await checkPage(page, "baker-desk-form");
  await key(page, "Start bowling").click();
  await expect(dialog(page).getByRole("combobox").first()).toHaveValue("Lane 4");
  await page.locator("dialog .primary").click();
  await expect(lane(page, "4")).toContainText("Gus");
  const path = `/matches/${await matchOn(server, "3")}`;
  expect(await server.call("GET", path)).toMatchObject({ format: "baker", best_of: 7, legal_lineup: 0 });

  const monitor = await context.newPage();
  await monitor.setViewportSize(MONITOR);
  await monitor.goto(server.page(`/lanes/${(await server.call("GET", "/lanes/3")).id}`));
  await expect(monitor.locator(".ticker")).toContainText("Ana is up: frame 1, ball 1");
  await server.bowl("/lanes/3", "X");
  await expect(monitor.locator(".celebration")).toContainText("Ana · North");
  await server.bowl("/lanes/4", "9/");
  await expect(monitor.locator(".ticker")).toContainText("Hal is up: frame 2, ball 1");
  await server.call("PATCH", `${path}/bowlers/6`, { replaces: 2 });
  await expect(line(monitor, "North")).toContainText("Next: Fay");
  await expect(line(monitor, "North").locator(".thrower")).toHaveText("Ana Fay Cy Di Ed Ana Fay Cy Di Ed".split(" "));

  await setGames(server, path, "North", 200, 150, 180, "X X X 9/ X X X X X");
  await setGames(server, path, "South", 190, 170, 180, "X X X X X X X 72 81 9-");
  await expect(monitor.locator(".standings .pins")).toHaveText(["1.5", "1.5"]);
  await expect(monitor.locator(".heading")).toContainText("Baker · Best of 7 · Game 4");
  await expect(monitor.locator(".celebration")).toBeEmpty();
  expect(await monitor.evaluate(layoutProblems, 20)).toEqual([]);
  await checkPage(monitor, "baker-monitor");
  await monitor.setViewportSize(PHONE);
  await checkPage(monitor, "baker-watch-phone");
});

test("substitutions wait offline in order with the balls, and the deciding ball ends the match", async ({
  page,
  context,
  server,
}) => {
  const path = await schoolMatch(server);
  await setGames(server, path, "North", 200, 200, 200, "X X X X X X X X X");
  await setGames(server, path, "South", 100, 100, 100, "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-");
  await page.setViewportSize(PHONE);
  await open(page, server, path);
  await goOffline(context);

  await type(page, "X");
  await substitute(page, "North", "Ed", "Zoe", true);
  await expect(page.locator(".turn")).toContainText("Zoe is up");
  await type(page, "7");
  await substitute(page, "North", "Zoe", "Ed");
  await expect(page.locator(".queue")).toHaveText("Sending: X, Zoe for Ed, 7, Ed for Zoe");
  await checkPage(page, "baker-phone-offline");
  await type(page, "/");
  await expect(page.locator(".standings li").first()).toContainText("Winner · 4 games won");
  await expect(key(page, "Game 5")).toHaveCount(0);
  await expect(lineup(page, "North").getByRole("row", { name: "Zoe" }).getByRole("cell")).toHaveText([
    "Bench",
    "1",
    "0",
    "0",
  ]);

  // The other coach's newcomer takes the number that this phone had guessed for Zoe.
  await server.call("POST", `${path}/bowlers`, { name: "Lee", team: "South", bench: true });
  await context.setOffline(false);
  await sent(page);
  expect((await throwers(server, path, "North", 4)).slice(9)).toEqual(["Ed", "Zoe", "Ed"]);
  await expect(page.locator(".turn")).toHaveText("Winner: North, 4–0");
  await expect(key(page, "Bowl another game")).toHaveCount(0);
  await key(page, "Share the result").click();
  await expect(dialog(page).getByRole("textbox")).toHaveValue(
    /Baker · Best of 7\nWinner: North, 4–0\n.*\n {2}Ana, Bo, Cy, Di, Ed, Zoe\n/,
  );
  await checkPage(page, "baker-result");
  await finish(page, "Close");

  await page.keyboard.press("Backspace");
  await expect(page.locator(".turn")).toContainText("Ed is up");
  await sent(page);
  expect((await server.call("GET", path)).status).toBe("in_progress");
});

test("a substitution that another phone has overtaken is held, and its balls are kept", async ({
  page,
  context,
  server,
}) => {
  const path = await schoolMatch(server);
  await open(page, server, path);
  await goOffline(context);
  await substitute(page, "North", "Ana", "Fay");
  await type(page, "8");
  await server.call("POST", `${path}/bowlers`, { name: "Zoe", replaces: 1 });
  await context.setOffline(false);
  await expect(page.locator(".blocked-panel")).toContainText("The lineup has changed meanwhile");
  await key(page, "Mend or drop").click();
  await expect(dialog(page).getByRole("group", { name: "Lineup: Fay for Ana" })).toContainText("Will be dropped.");
  await finish(page, "Save");
  await sent(page);
  expect(await throwers(server, path, "North")).toEqual(["Zoe"]);
});

test("Scotch doubles starts with no network, and reaches the server with its changes of lineup", async ({
  page,
  context,
  server,
}) => {
  await page.setViewportSize(PHONE);
  const scripts = ["manage/side.js", "parts/side-fields.js", "parts/lineups.js", "local-match-dialogs.js"];
  const fetched = scripts.map((name) => page.waitForEvent("requestfinished", (asked) => asked.url().endsWith(name)));
  await page.goto(server.page());
  await Promise.all(fetched);
  await page.waitForLoadState("networkidle");
  await context.setOffline(true);
  await checkPage(page, "baker-start");
  await page.getByLabel("Format").selectOption("Baker");
  await typeSide(page, "Home", "", ["Ana", "Al", "Left over"]);
  await page.getByLabel("Format").selectOption("Scotch doubles");
  await typeSide(page, "Visitors", "South", ["Gus", "Hal"], "Ivy");
  await checkPage(page, "baker-scotch-form");
  await key(page, "Start bowling").click();

  await key(lineup(page, "South"), "Change the order").click();
  await key(dialog(page), "Move Hal up").click();
  await finish(page, "Save");
  await type(page, "X7");
  await substitute(page, "South", "Gus", "Ivy");
  await type(page, "281");
  await expect(line(page, "Home").locator(".thrower:not(:empty)")).toHaveText(["Ana", "Al·An", "Al"]);
  await checkPage(page, "baker-scotch-sheet");
  await context.setOffline(false);
  await expect(page).not.toHaveURL(/local-/);
  await sent(page);
  const path = new URL(page.url()).hash.slice(1);
  expect(await throwers(server, path, "Home")).toEqual(["Ana", "Al", "Ana"]);
  expect(await throwers(server, path, "South")).toEqual(["Hal", "Ivy"]);
  expect((await server.call("GET", path)).bowlers).toHaveLength(5);
});

test("a change that reopens or ends a best of says so first", async ({ page, server }) => {
  const path = await schoolMatch(server, { best_of: 3, frame_count: 2 });
  await setGames(server, path, "North", 40, "9- 9-");
  await setGames(server, path, "South", 30, "8- 8-");
  await open(page, server, path);
  const firstFrame = line(page, "South").getByLabel("Frame 1:");
  await correct(page, firstFrame, "X");
  await expect(dialog(page).getByRole("paragraph")).toHaveText([
    "South's score in game 2 goes from 16 to 26.",
    "Game 2 then goes to South.",
    "The match is undecided again, and goes on with game 3.",
  ]);
  await finish(page, "Change it");
  await expect(page.locator(".turn")).toContainText("Ana is up");
  await correct(page, firstFrame, "7-");
  await expect(dialog(page)).toContainText("That ends the match, which goes to North, 2–0.");
  await finish(page, "Change it");
  await sent(page);

  await key(line(page, "South"), "South").click();
  await key(dialog(page), "Team handicap").click();
  await dialog(page).getByRole("spinbutton").fill("11");
  await key(dialog(page), "Save").click();
  await expect(dialog(page)).toContainText("The match's winner changes from North to South.");
  await finish(page, "Change it");
  await expect(page.locator(".turn")).toHaveText("Winner: South, 2–0");

  await key(page, "Start again").click();
  await finish(page, "Start bowling");
  await expect(page.locator(".turn")).toContainText("Ana is up");
  const again = await server.call("GET", new URL(page.url()).hash.slice(1));
  expect(again).toMatchObject({ format: "baker", best_of: 3, side_handicaps: [{ team: "South", handicap: 11 }] });
  expect(again.bowlers.filter(({ bench }) => bench).map(({ name }) => name)).toEqual(["Fay"]);
});

test("the menus offer what the format allows, and change a side", async ({ page, server }) => {
  const path = await schoolMatch(server);
  await server.bowl(path, "72");
  await open(page, server, path);
  await key(page, "Change the match").click();
  await expect(menuItems(page)).toContainText(["Which team goes first", "Match length"]);
  await expect(menuItems(page).filter({ hasText: /^(Add|Drop)/ })).toHaveCount(0);
  await key(dialog(page), "Which team goes first").click();
  await key(dialog(page), "Move South up").click();
  await finish(page, "Save");
  await expect(page.locator(".bowler-name button")).toHaveText(["South", "North"]);

  await key(line(page, "North"), "North").click();
  await key(dialog(page), "Who threw in game 1").click();
  await dialog(page).getByLabel("Frame 1, ball 1: 7").selectOption("Fay");
  await checkPage(page, "baker-throwers");
  await finish(page, "Save");
  expect(await throwers(server, path, "North")).toEqual(["Fay", "Fay"]);

  await key(line(page, "North"), "North").click();
  await key(dialog(page), "Rename the team").click();
  await dialog(page).getByRole("textbox").fill("south");
  await key(dialog(page), "Save").click();
  await expect(dialog(page).getByRole("alert")).toHaveText("Give the teams different names.");
  await dialog(page).getByRole("textbox").fill("East");
  await finish(page, "Save");

  await key(lineup(page, "East"), "Fay").click();
  await expect(menuItems(page)).toHaveText(["Name and average", "Take turns too, replacing nobody", "Close"]);
  await finish(page, "Close");
  await key(lineup(page, "East"), "Ana").click();
  await key(dialog(page), "Remove from the match").click();
  await finish(page, "Remove");
  await expect(line(page, "East").locator(".thrower").first()).toHaveText("Fay");
  await key(line(page, "East"), "East").click();
  await key(dialog(page), "Add someone to the bench").click();
  await dialog(page).getByRole("textbox").fill("Zoe");
  await finish(page, "Add");
  await expect(lineup(page, "East").getByRole("row", { name: "Zoe" })).toContainText("Bench");
  await checkPage(page, "baker-desk-sheet");
});

test("two bowlers play a best of 3, whose skipped game is not taken for a withdrawal", async ({ page, server }) => {
  await page.goto(server.page());
  await page.getByLabel("Format").selectOption("Head to head (best of 3)");
  await page.getByLabel("Bowler 1").fill("Ana");
  await page.getByLabel("Bowler 2").fill("Bo");
  await key(page, "Start bowling").click();
  await key(page, "Change the match").click();
  await menuItems(page).filter({ hasText: "totals" }).click();
  for (const [index, total] of ["150", "160", "", "140", "130"].entries())
    await dialog(page).getByRole("spinbutton").nth(index).fill(total);
  await key(dialog(page), "Save").click();
  await expect(dialog(page)).toContainText("That ends the match, which goes to Ana, 2–0.");
  await finish(page, "Change it");
  await key(line(page, "Bo"), "Bo").click();
  await expect(menuItems(page).first()).toBeVisible();
  await expect(menuItems(page).filter({ hasText: /withdraw|Remove/i })).toHaveCount(0);
  await page.goto(server.page());
  await expect(page.locator(".recent b").last()).toHaveText("2 – 0");
});

test("a guest starts Baker at a lane, within the visit's games, and substitutes", async ({ page, phone, centre }) => {
  await centre.call("POST", `${centre.lane}/visits`, { game_count: 4, bowler_count: 4 });
  await phone.goto(await scan(page, "start bowling"));
  await expect(phone.locator(".allowance")).toContainText("4 games");
  await phone.getByLabel("Format").selectOption("School match (Baker, best of 7)");
  await expect(phone.getByLabel("Match length")).toHaveValue("3");
  await typeSide(phone, "Home", "North", ["Ana", "Bo"]);
  await typeSide(phone, "Visitors", "South", ["Gus", "Hal"]);
  await key(phone, "Start bowling").click();
  await substitute(phone, "North", "Ana", "Zoe", true);
  await expect(page.locator(".ticker")).toContainText("Zoe is up");
  const { match } = await centre.call("GET", centre.lane);
  expect(match.bowlers.map(({ guest }) => guest)).toEqual(Array(5).fill(true));
});

test("the monitor has room for long names, odds and many sides", async ({ page, server }) => {
  const names = [
    "Maximiliana Vanderbilt",
    "Bartholomew Featherstone",
    "Konstantinos Papadopoulos",
    "Jo",
    "Wolfgang Hinterberger",
  ];
  await page.setViewportSize(MONITOR);
  for (const [format, count, size] of [
    ["baker", 2, 5],
    ["scotch_doubles", 4, 2],
    ["scotch_doubles", 8, 2],
  ]) {
    const teams = Array.from({ length: count }, (_, index) =>
      side(`Washington Heights High ${index + 1}`, names.slice(0, size)),
    );
    const bowlers = teams.flat().map((bowler) => ({ ...bowler, average: 150 }));
    const path = await server.match(bowlers, { format, game_count: 3, handicap_formula: { basis: 200, percent: 90 } });
    await server.bowl(path, "9/".repeat(count));
    await page.goto(server.page(`${path}/watch`));
    await expect(page.locator(".bar")).toHaveCount(2 * count);
    await checkPage(page, `baker-${count}-sides`);
    expect(await page.evaluate(layoutProblems, 20), `${count} sides`).toEqual([]);
  }
});

test.describe("in Korean, in the dark", () => {
  test.use({ locale: "ko-KR", colorScheme: "dark", viewport: PHONE });

  test("a Baker match has no English", async ({ page, server }) => {
    const bowlers = [
      ...side("북고", ["김민준", "김서연", "박지호"], ["최하은"]),
      ...side("남고", ["이도윤", "정수아"]),
    ];
    const path = await server.match(bowlers, { format: "baker", best_of: 7 });
    await server.bowl(path, "X9/72X");
    await open(page, server, path);
    await page.locator(".lineups .actions button").first().click();
    await expect(dialog(page)).toBeVisible();
    expect(await englishWords(page)).toEqual([]);
    await checkPage(page, "baker-korean-substitute");
    await page.keyboard.press("Escape");
    await checkPage(page, "baker-korean");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
});
