import { expect } from "@playwright/test";
import { englishWords, frame, key, open, test } from "./fixtures.js";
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
  await expect(remark(page)).toHaveText("Bo needs a score of 99 to win the game: 9 on this ball would do it");
  await server.bowl(path, "6");
  await expect(remark(page)).toHaveText("Bo needs a spare and 1 to win the game");
  await server.bowl(path, "/-");
  await expect(page.locator(".ticker strong")).toHaveText("A tie: Ana and Bo");
});

test("a strike is not called needed when a spare can win too, and the chance is that of the score", async ({
  page,
  server,
}) => {
  const path = await watch(page, server, ["Ana", { name: "Bo", average: 170 }], {}, [101, `${"72 ".repeat(8)}7/`]);
  const { up } = await server.call("GET", path);
  const { target } = await server.call("GET", `/games/${up.game_id}/odds?target_score=102`);
  const chance = Math.round(100 * target.probability);
  await expect(remark(page)).toHaveText(`Bo needs a score of 102 to win the game (${chance}%): a strike would do it`);
  await server.bowl(path, "9/5");
  await expect(page.locator(".ticker strong")).toHaveText("Winner: Bo");
});

test("the page's English for a finish is the server's own summary", async ({ page, server }) => {
  const path = await watch(page, server, ["Ana", "Bo", "Cy"], {}, [nines(8), `${nines(8)}7`, `${nines(8)}7/`]);
  const targets = [];
  for (const { games } of (await server.call("GET", path)).bowlers) {
    const [{ id, score, max_score }] = games;
    for (let goal = score + 1; goal <= max_score; goal++)
      targets.push((await server.call("GET", `/games/${id}/odds?target_score=${goal}`)).target);
  }
  const worded = targets.filter(({ phrase }) => phrase);
  const texts = await page.evaluate(async (worded) => {
    const { finishText } = await import(`${window.boot.index.base}wall/finish-text.js`);
    return worded.map(({ phrase }) => finishText(phrase));
  }, worded);
  expect(new Set(texts).size).toBeGreaterThan(40);
  expect(texts).toEqual(worded.map(({ summary }) => summary));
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
    [["Ana"], {}, [[nines(9)]], "Ana can still bowl 100: a spare and 9 would do it"],
    [
      ["Ana", "Bo"],
      { game_count: 2 },
      [
        [110, 100],
        [90, nines(9)],
      ],
      "Bo needs a mark to win the game · Bo needs two marks to win the series on pins",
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

test("a chance is 100% or 0% only once no balls could change it, and says what it is of", async ({ page, server }) => {
  const bowlers = [
    { name: "Ana", average: 250 },
    { name: "Bo", average: 50 },
  ];
  // Bo would have to bowl 300 three times over.
  await watch(page, server, bowlers, { game_count: 3 }, [299, "X"]);
  await expect(page.locator(".bar b")).toHaveText([">99%", ">99%", "<1%", "<1%"]);
  await expect(cards(page).first().locator(".bar > :first-child")).toHaveText(["To win game 1", "Most series pins"]);

  const path = await watch(page, server, bowlers, {}, [111, nines(9)]);
  await expect(page.locator(".bar b")).toHaveText([">99%", "0%, tie <1%"]);
  await server.bowl(path, "9");
  await expect(page.locator(".bar b")).toHaveText(["100%", "0%"]);
});

test("old chances are hidden while new ones cannot be had, and the request is retried", async ({ page, server }) => {
  const path = await watch(page, server, ["Ana", { name: "Bo", average: 150 }], {}, [90, nines(9)]);
  await expect(page.locator(".chances:visible")).toHaveCount(2);
  await page.route(/\/odds/, (route) => route.abort());
  await server.bowl(path, "7");
  await expect(frame(page, "10: 7")).toBeVisible();
  await expect(page.locator(".chances:visible")).toHaveCount(0);
  await expect(remark(page)).toHaveText("");
  await page.unrouteAll();
  await expect(page.locator(".chances:visible")).toHaveCount(2);
  await expect(remark(page)).toHaveText(/^Bo needs a spare to win the game \(\d+%\)$/);
});

test("a fault while a forecast loads is raised, and not taken for the network", async ({ page, server }) => {
  await page.route(/\/odds/, (route) => route.fulfill({ json: { game_number: 1 } }));
  await page.addInitScript(() => addEventListener("error", (event) => event.preventDefault()));
  await watch(page, server, ["Ana", { name: "Bo", average: 150 }], {}, [90]);
  await expect(page.locator("#connection")).toContainText("Something went wrong in this page");
});

test("a substitute who wins is named", async ({ page, server }) => {
  const path = await watch(page, server, ["Ana", "Bo"], {});
  await server.call("POST", `${path}/bowlers`, { name: "Sam", replaces: 2 });
  await fill(server, path, [100, null, 150]);
  await expect(page.locator(".ticker strong")).toHaveText("Winner: Sam");
  await expect(page.locator("h1")).toHaveText("Ana v Sam");
  await expect(page.locator(".standings .name")).toHaveText(["Sam", "Ana"]);
  await page.goto(server.page("/"));
  await expect(page.getByRole("link", { name: /^Ana v Sam/ }).first()).toBeVisible();

  const series = await watch(page, server, ["Ana", "Bo"], { game_count: 2 }, [100, 120]);
  await server.call("POST", `${series}/bowlers`, { name: "Sam", replaces: 2 });
  await expect(page.locator("h1")).toHaveText("Ana v Bo / Sam");
  await expect(remark(page)).toHaveText("Bo won game 1, 120 to 100.");
  await fill(server, series, [100, null, 150], 2);
  await expect(page.locator(".ticker > *")).toHaveText(["Winner: Bo / Sam", "Sam won game 2, 150 to 100."]);
});

test("open play shows games won in place of points, which teams keep", async ({ page, server }) => {
  await watch(page, server, ["Ana", "Bo"], { game_count: 2 }, [120, 100], [130, 100]);
  await expect(cards(page).locator("small")).toHaveText(["Winner · 2 games won · 120 + 130", "100 + 100"]);
  await watch(page, server, ["Ana", "Bo"], { game_count: 3 }, [101, 100], [101, 100], [100, 150]);
  await expect(cards(page).locator("small")).toHaveText([
    /^Tied · 1 game won · most pins · 1/,
    /^Tied · 2 games won · 1/,
  ]);
  await watch(page, server, [...teamOf("Pins", "Ana"), ...teamOf("Gutters", "Bo")], { game_count: 2 }, [120, 100]);
  await expect(cards(page).locator("small")).toHaveText(["1 point", "0 points"]);
});

test("a new strike, spare or 300 is celebrated briefly, and nothing else is", async ({ page, server }) => {
  const banner = page.locator(".celebration p");
  await page.clock.install();
  await page.setViewportSize(MONITOR);
  const path = await watch(page, server, ["Ana"], {}, ["X"]);
  const { up } = await server.call("GET", path);
  const retype = (notation) => server.call("PUT", `/games/${up.game_id}/rolls`, { notation });
  async function expectNoBanner(frameText) {
    await expect(frame(page, frameText)).toBeVisible();
    expect(await banner.count()).toBe(0);
  }
  await expectNoBanner("1: strike");
  for (const [mark, text] of [
    ["X", "Double!"],
    ["X", "Turkey!"],
    ["X", "4 in a row!"],
    ["7/", "Spare!"],
    ["X", "Strike!"],
  ]) {
    if (mark.length > 1) {
      await server.bowl(path, mark[0]);
      await expect(frame(page, "5: 7")).toBeVisible();
    }
    await server.bowl(path, mark.at(-1));
    await expect(banner).toHaveText(`${text}Ana`);
  }
  await page.clock.fastForward(3_000);
  await expectNoBanner("6: strike");
  await server.call("POST", `${path}/undo`);
  await expect(frame(page, "6: strike")).toBeHidden();
  await expectNoBanner("5: 7, spare");
  await retype("X".repeat(5));
  await expectNoBanner("5: strike");
  await retype("X".repeat(11));
  await expectNoBanner("10: strike, strike");

  await server.bowl(path, "X");
  await expect(banner).toHaveText("A perfect 300!Ana");
  const animationCount = () =>
    page.locator(".celebration").evaluate((all) => all.getAnimations({ subtree: true }).length);
  expect(await animationCount()).toBeGreaterThan(0);
  await picture(page, "perfect");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animationCount()).toBe(0);
  const { y, height } = await banner.boundingBox();
  expect(y + height).toBeLessThan((await line(page, "Ana").boundingBox()).y);
  await page.clock.fastForward(6_000);
  await expect(banner).toBeHidden();
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("the wall and a lane's monitor have no English", async ({ page, server }) => {
    const lane = `/lanes/${(await server.call("PUT", "/lanes/7", {})).id}`;
    await page.goto(server.page(lane));
    await expect(page.getByText("스캔하고 볼링 시작")).toBeVisible();
    expect(await englishWords(page)).toEqual([]);
    await picture(page, "korean-idle");

    const bowlers = [
      { name: "민준", team: "번개", average: 150 },
      { vacant: true, team: "번개" },
      { name: "지우", team: "천둥", average: 130, absent_games: [1] },
      { name: "서연", team: "천둥", average: 170 },
    ];
    const path = `/matches/${(await server.call("POST", `${lane}/matches`, { bowlers, game_count: 2 })).id}`;
    await fill(server, path, [101, null, null, `${"72 ".repeat(8)}7`]);
    await expect(page.getByLabel("9프레임: 7")).toBeVisible();
    await server.bowl(path, "/");
    await expect(page.locator(".celebration strong")).toHaveText("스페어!");
    await expect(remark(page)).toHaveText(
      /^서연, 게임 승리까지 최종 102점 필요 \(확률 \d+%\): 스트라이크 기록 시 성공$/,
    );
    await expect(page.locator(".chances:visible")).toHaveCount(2);
    expect(await englishWords(page)).toEqual([]);
    await picture(page, "korean");
  });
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
