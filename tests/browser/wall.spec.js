import { expect } from "@playwright/test";
import { frame, key, open, test } from "./fixtures.js";
import { layoutProblems } from "./layout-problems.js";

const MONITOR = { width: 1920, height: 1080 };
const PHONE = { width: 360, height: 640 };

const nines = (frames) => "9- ".repeat(frames);
const teamOf = (team, ...names) => names.map((name) => ({ name, team }));
const line = (page, name) => page.getByRole("group", { name: new RegExp(`^${name}(, up now)?$`) });
const remark = (page) => page.locator(".ticker span");
const cards = (page) => page.locator(".standings li");

/** Gives each bowler, by number, their game: a notation, a total, or nothing to leave it alone. */
async function fill(server, path, games, gameNumber = 1) {
  const { bowlers } = await server.call("GET", path);
  for (const [index, game] of games.entries()) {
    const body = typeof game === "number" ? { score: game } : { notation: game };
    if (game) await server.call("PUT", `/games/${bowlers[index].games[gameNumber - 1].id}/rolls`, body);
  }
}

/** Opens the wall of a new match, with a list of games for each round. */
async function watch(page, server, bowlers, settings, ...rounds) {
  const path = await server.match(bowlers, settings);
  for (const [index, games] of rounds.entries()) await fill(server, path, games, index + 1);
  await page.goto("about:blank");
  await open(page, server, `${path}/watch`);
  return path;
}

/** With SCREENSHOTS set to a folder, saves the wall as a monitor and a phone show it. */
async function picture(page, name) {
  if (!process.env.SCREENSHOTS) return;
  const before = page.viewportSize();
  for (const [size, viewport] of Object.entries({ monitor: MONITOR, phone: PHONE })) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/wall-${size}-${name}.png` });
  }
  await page.setViewportSize(before);
}

test("what a bowler is told to do wins, a pending spare's bonus included", async ({ page, server }) => {
  const path = await watch(page, server, ["Ana", "Bo"], {}, [98, `${nines(8)}9/`]);
  await expect(remark(page)).toHaveText("Bo needs 9 on this ball to win the game");
  await server.bowl(path, "6");
  await expect(remark(page)).toHaveText("Bo needs a spare and 1 to win the game");
  await server.bowl(path, "/-");
  await expect(page.locator(".ticker strong")).toHaveText("A tie: Ana and Bo");
});

test("the goal minds handicaps, other bowlers' balls, forfeits, the series, a tie and 300", async ({
  page,
  server,
}) => {
  const teams = [...teamOf("Pins", "Ana", "Al"), ...teamOf("Gutters", "Bo", "Cy")];
  const short = teams.with(3, { ...teams[3], absent_games: [1], average: 200 });
  const cases = [
    [[{ name: "Ana", handicap: 10 }, "Bo"], {}, [[80, nines(9)]], "Bo needs a mark to win the game"],
    [["Ana", "Bo"], {}, [[111, nines(9)]], "Bo needs three strikes to tie the game"],
    [["Ana", "Bo"], {}, [[nines(9), nines(9)]], "Ana can take the lead in the game with 1 in two balls"],
    [["Ana", "Bo"], {}, [[nines(9), `${nines(7)}----`]], "Ana can clinch the game with a spare and 3"],
    [teams, {}, [[nines(9), nines(9), 85, 86]], "Ana can clinch the game with a mark"],
    [["Ana", "Bo"], {}, [[100, "X".repeat(9)]], "Bo needs three strikes to bowl 300"],
    [["Ana"], {}, [[nines(9)]], "Ana needs a spare and 9 to bowl 100"],
    [
      ["Ana", "Bo"],
      { game_count: 2 },
      [
        [110, 100],
        [90, nines(9)],
      ],
      "Bo needs a mark to win the game, and needs two marks to win the series on pins",
    ],
    [
      [...short, ...teamOf("Spares", "Di", "Ed")],
      { legal_lineup: 2 },
      [[100, nines(9), 250, null, 100, 90]],
      "Al needs a mark to win the game",
    ],
  ];
  for (const [bowlers, settings, rounds, words] of cases) {
    await watch(page, server, bowlers, settings, ...rounds);
    await expect(remark(page)).toHaveText(words);
  }
});

test("chances include a tie, and show only while every average is known", async ({ page, server }) => {
  const path = await watch(page, server, ["Ana", { name: "Bo", average: 150 }], {}, [90, nines(9)]);
  await expect(page.locator(".bar b")).toHaveText([/^\d+%, tie \d+%$/, /^\d+%, tie \d+%$/]);
  await expect(remark(page)).toHaveText(/^Bo needs a mark to win the game \(\d+%\)$/);
  await picture(page, "tie");
  await server.call("PATCH", `${path}/bowlers/2`, { average: null });
  await expect(remark(page)).toHaveText("Bo needs a mark to win the game");
  await expect(page.locator(".bar")).toHaveCount(0);
});

test("the winner has the most points, and a forfeit loses whatever its pins", async ({ page, server }) => {
  const settings = { game_count: 3, point_values: { game: 2, series: 1 } };
  await watch(page, server, ["Ana", "Bo"], settings, [250, 100], [100, 101], [nines(10), 91]);
  await expect(page.locator(".ticker strong")).toHaveText("Winner: Bo");
  await expect(cards(page)).toHaveText([/^1Bo292Winner · 4 points/, /^2Ana4403 points/]);
  await expect(page.locator(".leading .name")).toHaveText(["Bo"]);
  await picture(page, "finished");

  const short = [...teamOf("Pins", "Ana", "Al"), ...teamOf("Gutters", "Bo")];
  await watch(page, server, short, { game_count: 2, legal_lineup: 2 }, [50, 50, 200]);
  await expect(remark(page)).toHaveText("Pins won game 1 by forfeit.");
  await expect(cards(page)).toHaveText([/^1Pins100/, /^2Gutters200.*Forfeit/]);
});

test("a finished game stays whole until the next one's first ball", async ({ page, server }) => {
  const bowlers = [
    { name: "Ana", average: 150, handicap: 20 },
    { name: "Bo", average: 150 },
  ];
  const path = await watch(page, server, bowlers, { game_count: 2 }, [nines(10), `${nines(9)}XX`]);
  await expect(page.locator(".bar")).toHaveCount(4);
  await server.bowl(path, "X");
  await expect(page.locator(".ticker > *")).toHaveText(["Ana starts game 2", "Bo won game 1, 111 to 110."]);
  await expect(page.getByText("Game 1 of 2")).toBeVisible();
  await expect(page.locator(".pins")).toHaveText(["111", "110"]);
  await expect(page.locator(".bar, .line.up")).toHaveCount(0);
  await picture(page, "between");
  await server.bowl(path, "7");
  await expect(page.getByText("Game 2 of 2")).toBeVisible();
  await expect(page.locator(".pins")).toHaveText(["137", "111"]);
  await expect(remark(page)).toHaveText("");
});

test("a team that starts the next game first has its balls shown", async ({ page, server }) => {
  const teams = [...teamOf("Pins", "Ana", "Al"), ...teamOf("Gutters", "Bo", "Cy")];
  const path = await watch(page, server, teams, { game_count: 2 }, [nines(10), nines(10), nines(8), nines(8)]);
  await server.call("POST", `${path}/rolls`, { mark: "7", team: "Pins" });
  await expect(frame(line(page, "Ana"), "1: 7")).toBeVisible();
  await expect(frame(line(page, "Bo"), "8: 9, miss")).toBeVisible();
  await expect(page.locator(".caption")).toHaveText(["PinsGame 27", "GuttersGame 1144"]);
  await expect(page.locator(".pins")).toHaveText(["180", "144"]);
  await picture(page, "ahead");
});

test("every kind of line says what it is, in bowling order", async ({ page, server }) => {
  const bowlers = [
    { name: "Ana", handicap: 24 },
    { name: "Bo" },
    { name: "Cy", average: 160, absent_games: [1] },
    { vacant: true },
    { name: "Di" },
    { name: "Ed" },
    { name: "Flo" },
    { name: "Gus", skipped_games: [1] },
  ];
  const path = await watch(page, server, bowlers, {}, [nines(2), 181, null, null, "X7/", "9-"]);
  await server.call("PATCH", path, { bowling_order: [2, 1, 3, 4, 5, 6, 7, 8] });
  await server.call("PATCH", `${path}/bowlers/5`, { withdrawn: true });
  await server.call("PATCH", `${path}/bowlers/6`, { away: true });
  await server.call("POST", `${path}/bowlers`, { name: "Hal", replaces: 7 });
  await expect(page.locator(".bowler-name")).toHaveText([
    "Bo",
    "Ana",
    "Cy",
    "Vacant",
    "Distopped",
    "Edaway",
    "Halfor Flo",
  ]);
  await expect(page.locator(".game-total strong")).toHaveText(["181", "42", "150", "120", "30", "9", "0"]);
  await expect(line(page, "Ana")).toContainText("18 + 24");
  await expect(page.locator(".no-frames")).toHaveText([/Only the total/, /Absent/, /Empty seat/]);
  await picture(page, "lines");

  await page.goto(server.page(path));
  await expect(line(page, "Flo")).toContainText("Hal bowls this game");
  await expect(page.locator(".bowler-name button")).toHaveCount(9);
});

const NAMES = "Ana Bo Cy Dimitri Ed Flo Gus Hana Ivy Jo Kwame Lena".split(" ");
const LONG = " Wolfeschlegelstein-Montgomery";

for (const [count, teamCount, suffix] of [
  [1, 0, ""],
  [2, 0, LONG],
  [6, 0, ""],
  [10, 2, ""],
  [12, 4, LONG],
  [16, 2, ""],
  [24, 0, ""],
  [24, 4, LONG],
  [24, 12, LONG],
  [24, 3, LONG.repeat(3)],
]) {
  const name = `${count}-bowlers-${teamCount}-teams${suffix && `-${suffix.length}-letters`}`;
  test(`the wall can be read on a monitor and a phone: ${name}`, async ({ page, server }) => {
    const bowlers = Array.from({ length: count }, (_, index) => ({
      name: NAMES[index % NAMES.length] + (index < NAMES.length ? "" : " Jr") + suffix,
      team: teamCount ? `Team ${Math.floor((index * teamCount) / count) + 1}${suffix}` : null,
      average: 150 + index,
    }));
    const settings = {
      game_count: 2,
      name: `Tuesday league${suffix && LONG.repeat(2)}`,
      handicap_formula: { basis: 210, percent: 90 },
    };
    const late = bowlers.map((_, index) => `X X X X (8)/ X X 9/ X ${index < count - 1 ? "X X 8" : ""}`);
    await page.setViewportSize(MONITOR);
    await watch(page, server, bowlers, settings, Array(count).fill(220), late);
    await expect(page.locator(".bowler-name strong")).toHaveCount(count);
    if (count > 1) await expect(page.locator(".bar").first()).toBeAttached();
    await picture(page, name);
    expect(await page.evaluate(layoutProblems, 20)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(MONITOR.height);
    const isWhole = (names) => names.every((text) => text.scrollHeight <= text.clientHeight + 4);
    if (count <= 12) expect(await page.locator("h1, .bowler-name strong").evaluateAll(isWhole)).toBe(true);

    await page.setViewportSize(PHONE);
    // The ticker overlaps the sheet on purpose.
    await page.locator(".ticker").evaluate((ticker) => ticker.remove());
    expect(await page.evaluate(layoutProblems, 11)).toEqual([]);
  });
}

test("many sides' standings take turns", async ({ page, server }) => {
  await page.clock.install();
  await page.setViewportSize(MONITOR);
  await watch(page, server, NAMES.slice(0, 6), {}, [200, 190, 180, 170, 160, 150]);
  const shown = page.locator(".standings .name:visible");
  await expect(shown).toHaveText(["Ana", "Bo", "Cy"]);
  await page.clock.fastForward(7_000);
  await expect(shown).toHaveText(["Dimitri", "Ed", "Flo"]);
});

test("on a phone, who is up stays in view", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  const path = await watch(page, server, NAMES, {}, Array(11).fill("X"));
  for (const name of ["Lena", "Ana"]) {
    await expect(page.getByRole("group", { name: `${name}, up now` })).toBeInViewport({ ratio: 1 });
    await expect(page.getByText(`${name} is up`)).toBeInViewport({ ratio: 1 });
    const up = await line(page, name).boundingBox();
    const ticker = await page.locator(".ticker").boundingBox();
    expect(up.y + up.height).toBeLessThan(ticker.y);
    await server.bowl(path, "X");
  }
});

test("twelve walls stay live in one browser, and scoring works beside them", async ({ page, context, server }) => {
  const walls = [];
  for (const name of NAMES) {
    const tab = await context.newPage();
    walls.push({ tab, path: await watch(tab, server, [name], {}) });
  }
  await open(page, server, walls[11].path);
  await key(page, "strike").click();
  for (const { path } of walls.slice(0, 11)) await server.bowl(path, "X");
  for (const { tab } of walls) await expect(frame(tab, "1: strike")).toBeVisible();

  const inherited = walls[3].tab.waitForRequest("**/events");
  await walls[0].tab.close();
  await inherited;
});

test("a proxy's error pages do not end the wall, and a deletion does", async ({ page, server }) => {
  const path = await watch(page, server, ["Ana"], {});
  for (const [index, status] of [404, 500, 521].entries()) {
    let refused = 0;
    await page.route(`**${path}{,/events}`, (route) => {
      refused++;
      return route.fulfill({ status, json: { message: "no backend" } });
    });
    // Cuts the stream, as a proxy that loses the server does.
    await expect
      .poll(() => page.evaluate(() => dispatchEvent(new Event("offline"))).then(() => refused))
      .toBeGreaterThan(1);
    await expect(page.getByText("Offline")).toBeVisible();
    await server.bowl(path, "X");
    await page.unrouteAll({ behavior: "wait" });
    await expect(frame(page, `${index + 1}: strike`)).toBeVisible();
    await expect(page.getByText("Offline")).toBeHidden();
  }
  await fetch(`http://127.0.0.1:${server.port}${path}`, { method: "DELETE" });
  await expect(page.locator(".sheet")).toBeHidden();
});
