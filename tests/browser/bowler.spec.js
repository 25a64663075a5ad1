import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { englishWords, key, open, seriousFindings, test } from "./fixtures.js";

test.use({ timezoneId: "America/Los_Angeles", locale: "en-US", viewport: { width: 390, height: 844 } });

const ANA = "/bowler?name=Ana";
const dialog = (page, name) => page.getByRole("dialog", { name });
const scoreInput = (page, number) => page.getByRole("spinbutton", { name: `Game ${number}` });
const listedScores = (page) => page.locator(".day li b");
const listedGame = (page, score) =>
  page.locator(".day li button", { has: page.getByText(`${score}`, { exact: true }) });
const figure = (page, label) => page.locator(`dt:text-is("${label}") + dd`);
const compared = (page) => page.locator(".comparison tbody tr");
const stored = async (server, bowler = "Ana") => (await server.call("GET", `/games?bowler=${bowler}`)).games.reverse();

/** Stores a night's games at 19:30 in a Los Angeles winter, which is already the next day in UTC. */
async function addNight(server, date, scores, tags = {}, bowler = "Ana") {
  for (const [index, score] of scores.entries()) {
    const started_at = `${date}T19:30:00-08:00`;
    await server.call("POST", "/games", { bowler, started_at, score, tags, game_number: index + 1 });
  }
}

async function addSeason(server) {
  await addNight(server, "2024-12-31", [100, 110, 120], { ball: "Red pearl", event: "practice" });
  await addNight(server, "2025-01-31", [200, 210, 220], { ball: "Blue: solid", event: "league" });
  await addNight(server, "2025-02-07", [140, 150, 160], { ball: "Red pearl", event: "league" });
  await addNight(server, "2025-02-14", [90]);
}

async function typeTag(place, name, value) {
  await place.getByLabel("Tag", { exact: true }).last().fill(name);
  await place.getByLabel("Its value").last().fill(value);
}

/** Returns a list that collects the path of each write that the page sends from now on. */
function writesOf(page) {
  const paths = [];
  page.on("request", (sent) => sent.method() !== "GET" && paths.push(new URL(sent.url()).pathname));
  return paths;
}

async function saveTotals(page, digits) {
  await scoreInput(page, 1).click();
  await page.keyboard.type(digits);
  await key(page, "Save scores").click();
}

test("a bowler is found by any part of their name", async ({ page, server }) => {
  const names = ["Ana Müller", "Bo", "Cy", "Di", "Ed", "Hana", "Zoë <b>"];
  for (const name of names) await addNight(server, "2025-01-07", [150, 161], {}, name);
  await page.goto(server.page("/bowlers"));
  const found = page.locator(".search-results strong");
  const typed = page.getByLabel("Bowler's name");
  await key(page, "More bowlers").click();
  await expect(found).toHaveText(names);
  await typed.fill("ANA");
  await expect(found).toHaveText(["Ana Müller", "Hana"]);
  await expect(page.getByRole("link", { name: "Hana 2 games, average 155.5" })).toBeVisible();
  await typed.fill("müll");
  await expect(found).toHaveText(["Ana Müller"]);
  await typed.fill("ana müller");
  await typed.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ana Müller");

  await page.goBack();
  await typed.fill("Han");
  await page.getByRole("link", { name: "Open a page for “Han”" }).click();
  await expect(page.getByText("No finished games yet")).toBeVisible();
});

test("Show opens the name that was typed, and not a longer one that contains it", async ({ page, server }) => {
  await addNight(server, "2025-01-07", [150], {}, "Joanna Smith");
  await page.goto(server.page("/bowlers"));
  await page.getByLabel("Bowler's name").fill("Ann");
  await key(page, "Show").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ann");
});

test("310 is refused, and a later total at the same time is game 4", async ({ page, server }) => {
  await addNight(server, "2025-01-07", [150, 160, 170]);
  await page.goto(server.page(ANA));
  const writes = writesOf(page);
  await saveTotals(page, "310");
  await expect(page.locator(".series input:invalid")).toHaveValue("310");
  await expect(scoreInput(page, 2)).toHaveValue("");
  await scoreInput(page, 1).fill("290");
  await page.getByText("Today · No tags").click();
  await page.getByLabel("When, if not now").fill("2025-01-07T19:30");
  await key(page, "Save scores").click();
  await expect(listedScores(page)).toHaveText(["150", "160", "170", "290"]);
  await expect(listedGame(page, 290)).toContainText("Game 4");
  await expect(figure(page, "High series")).toHaveText("480");
  expect(writes).toEqual(["/games/batch"]);
});

test("a changed tag outlasts a reload, and text in only the Tag box is stored", async ({ page, server }) => {
  await page.addInitScript(() => localStorage.setItem("tenpin.tags.ana", '{"ball":"Red"}'));
  await page.goto(server.page(ANA));
  await page.getByText("Today · ball: Red").click();
  await page.getByLabel("Its value").fill("Blue");
  await key(page, "Add a tag").click();
  await page.keyboard.type("oil");
  await page.reload();
  await page.getByText("Today · ball: Blue").click();
  await saveTotals(page, "150");
  await expect(page.getByText("Give the tag “oil” a value")).toBeVisible();
  await page.getByLabel("Tag", { exact: true }).last().fill("New shoes");
  await key(page, "Save scores").click();
  await expect(listedScores(page)).toHaveText(["150"]);
  expect((await stored(server))[0].tags).toEqual({ ball: "Blue", note: "New shoes" });
});

test("the statistics count 200s, 300s, runs and frames, and an older saved record shows without them", async ({
  page,
  server,
}) => {
  await addNight(server, "2025-01-07", [199, 200]);
  for (const notation of ["X".repeat(12), `7/ ${"9- ".repeat(9)}`])
    await server.call("POST", "/games", { bowler: "Ana", notation });
  await page.goto(server.page(ANA));
  await expect(figure(page, "200 or more")).toHaveText("2");
  await expect(figure(page, "Perfect 300s")).toHaveText("1");
  await expect(figure(page, "Strikes in a row")).toHaveText("12");
  const frames = page.locator(".by-frame tbody tr");
  await expect(frames.first().locator("td")).toHaveText(["50%", "50%", "0%"]);
  await expect(frames.nth(9).locator("td")).toHaveText(["50%", "0%", "50%"]);

  await page.evaluate(() => {
    const visit = JSON.parse(localStorage.getItem("tenpin.expendable.bowler.ana"));
    for (const name of ["games_of_200", "games_of_300", "longest_strike_run", "frames"])
      delete visit.record.stats[name];
    localStorage.setItem("tenpin.expendable.bowler.ana", JSON.stringify(visit));
  });
  await page.route("**/stats?*", (route) => route.abort());
  await page.reload();
  await expect(page.locator("main dt")).toHaveText([
    "Average",
    "Games",
    "High game",
    "High series",
    "Clean games",
    "First ball",
  ]);
  await expect(frames).toHaveCount(0);
});

test("a date that was imported in New York is the same day in Los Angeles", async ({ page, server }) => {
  await server.call("POST", "/games/import?time_zone=America/New_York", "Bowler,Date,Score\nAna,2025-03-05,150");
  await page.goto(server.page(`${ANA}&compare=month`));
  await expect(page.locator(".day h3")).toHaveText(["Wed, Mar 5, 2025"]);
  await expect(page.locator(".chart circle")).toContainText("Mar 5, 2025");
  await expect(compared(page).locator("th")).toHaveText(["Mar 2025"]);
  await listedGame(page, 150).click();
  await expect(dialog(page, "Mar 5, 2025")).toBeVisible();
  await key(page, "Name and date").click();
  await expect(page.getByLabel("Started")).toHaveValue(/^2025-03-05/);
  await key(page, "Cancel").click();
  await key(page, "Delete the game").click();
  await expect(dialog(page, "Delete the game")).toContainText("Mar 5, 2025");
});

test("tonight's totals share a time, keep their order, and leave their tags for next time", async ({
  page,
  server,
}) => {
  await page.goto(server.page(ANA));
  await page.getByText("Today · No tags").click();
  await typeTag(page, "ball!", "Red pearl");
  await saveTotals(page, "180095201");
  await expect(page.getByText("Give each tag a name")).toBeVisible();
  await typeTag(page, "ball", "Red pearl");
  const writes = writesOf(page);
  await key(page, "Save scores").dblclick();
  await expect(page.getByText("Saved 180, 95, and 201.")).toBeVisible();
  await expect(page.getByText("Type a score first.")).toHaveCount(0);
  await expect(listedScores(page)).toHaveText(["180", "95", "201"]);
  expect(writes).toEqual(["/games/batch"]);
  await expect(figure(page, "High series")).toHaveText("476");
  await expect(page.getByText("Ball by ball")).toBeHidden();
  const games = await stored(server);
  expect(games.map((game) => game.game_number)).toEqual([1, 2, 3]);
  expect(new Set(games.map((game) => game.started_at)).size).toBe(1);

  await page.reload();
  await page.getByText("Today · ball: Red pearl").click();
  await page.getByLabel("When, if not now").fill("2025-01-07T19:30");
  await key(page, "Another game").click();
  await page.keyboard.type("133");
  await page.reload();
  await key(page, "Save scores").click();
  await expect(page.getByRole("heading", { name: "Tue, Jan 7, 2025" })).toBeVisible();
  expect((await stored(server))[0]).toMatchObject({
    score: 133,
    game_number: 4,
    started_at: "2025-01-08T03:30:00.000Z",
    tags: { ball: "Red pearl" },
  });
});

test("totals outlast lost replies and a reload, and count once", async ({ page, server }) => {
  await page.goto(server.page(ANA));
  await page.route("**/games/batch", async (route) => {
    const headers = route.request().headers();
    const body = route.request().postData();
    const sameKey = { "idempotency-key": headers["idempotency-key"] };
    await fetch(`http://127.0.0.1:${server.port}/games/batch`, { method: "POST", headers: sameKey, body });
    await route.abort();
  });
  await saveTotals(page, "150150170");
  await expect(page.getByText("Offline. Reconnecting…")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Sending 150, 150, and 170.")).toBeVisible();
  await expect(scoreInput(page, 1)).toHaveValue("");
  expect(await stored(server)).toHaveLength(3);
  await key(page, "Rename or merge").click();
  await key(page, "Rename").click();
  await expect(page.getByText("Some scores are not saved yet.")).toBeVisible();
  await key(page, "Cancel").click();

  await page.unrouteAll({ behavior: "wait" });
  await expect(page.getByText("Saved 150, 150, and 170.")).toBeVisible();
  await expect(listedScores(page)).toHaveText(["150", "150", "170"]);
});

test("totals saved with no network join another phone's once it is back", async ({ page, context, server }) => {
  await page.goto(server.page(ANA));
  await expect(page.getByText("No finished games yet")).toBeVisible();
  await context.setOffline(true);
  await saveTotals(page, "150");
  await expect(page.getByText("Offline. Reconnecting…")).toBeVisible();
  await addNight(server, "2025-01-07", [222]);
  await context.setOffline(false);
  await expect(listedScores(page)).toHaveText(["150", "222"]);
});

test("totals that an earlier release queued one by one are shown and sent", async ({ page, server }) => {
  await page.goto(server.page("/bowlers"));
  await page.route("**/games", (route) => route.abort());
  await page.evaluate(() => {
    for (const [order, score] of [150, 160].entries()) {
      const body = { bowler: "Ana", started_at: "2025-01-08T03:30:00Z", score, game_number: order + 1 };
      const write = {
        board: "bowler:ana",
        path: "/games",
        body,
        label: `${score}`,
        key: `${score}`.padStart(32, "0"),
        order,
      };
      localStorage.setItem(`tenpin.parcel.${write.key}`, JSON.stringify(write));
    }
  });
  await page.goto(server.page(ANA));
  await saveTotals(page, "170180");
  await expect(page.getByText("Sending 150, 160, 170, and 180.")).toBeVisible();
  await page.unrouteAll();
  await expect(listedScores(page)).toHaveText(["170", "180", "150", "160"]);
});

test("with no server, the page opens on the last record, and refreshes by itself", async ({ page, server }) => {
  await addSeason(server);
  await addNight(server, "2025-01-07", [150], {}, "Hana");
  await page.clock.setFixedTime("2025-03-01T20:15:00-08:00");
  await page.goto(server.securePage(ANA));
  await expect(figure(page, "Average")).toHaveText("150.0");
  await expect(page.getByText("As of")).toBeHidden();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.kill();
  await page.clock.setFixedTime("2025-03-05T09:00:00-08:00");

  await page.goto("about:blank");
  await page.goto(server.securePage("/bowlers"));
  await page.getByLabel("Bowler's name").fill("an");
  await expect(page.locator(".search-results strong")).toHaveText(["Ana"]);
  await page.getByRole("link", { name: "Ana", exact: true }).click();
  await expect(page.getByText(/As of Mar 1, 2025, 8:15\sPM\./)).toBeVisible();
  await expect(figure(page, "Average")).toHaveText("150.0");
  await expect(listedScores(page)).toHaveCount(10);
  await expect(page.locator(".chart circle")).toHaveCount(10);
  await expect(page.getByText("Offline. Reconnecting…")).toBeVisible();

  await server.start();
  await expect(page.getByText("As of")).toBeHidden();
  await expect(page.getByLabel("Compare by")).toBeVisible();
  await expect(page.getByText("Offline. Reconnecting…")).toBeHidden();
});

test("a slow reply shows the last record meanwhile, but never a filtered one", async ({ page, server }) => {
  await addSeason(server);
  await page.goto(server.page(ANA));
  await expect(figure(page, "Games")).toHaveText("10");
  await page.goto(server.page(`${ANA}&from=2025-02-01`));
  await expect(figure(page, "Games")).toHaveText("4");
  await addNight(server, "2025-02-21", [200]);
  const held = [];
  await page.route("**/stats?*", (route) => held.push(route));
  await page.goto(server.page(ANA));
  await expect(page.getByText("As of")).toBeVisible();
  await expect(figure(page, "Games")).toHaveText("10");
  await held[0].continue();
  await expect(figure(page, "Games")).toHaveText("11");
});

test("saved records are few and short, and give way to queued scores", async ({ page, server }) => {
  const tags = Object.fromEntries([..."abcdefghijklmnop"].map((name) => [name, "long".repeat(15)]));
  const names = [..."BCDEFGHI", "Ana"];
  await addNight(server, "2025-01-07", Array(15).fill(150), tags);
  for (const name of names) {
    await page.goto(server.page(`/bowler?name=${name}`));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
  await expect(listedScores(page)).toHaveCount(15);
  const savedLengths = () =>
    page.evaluate(() =>
      Object.entries(localStorage).flatMap(([name, text]) => (name.includes(".bowler.") ? text.length : [])),
    );
  expect(await savedLengths()).toHaveLength(8);
  expect(Math.max(...(await savedLengths()))).toBeGreaterThan(10_000);
  expect(Math.max(...(await savedLengths()))).toBeLessThan(12_100);

  await page.evaluate(() => {
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(length));
      } catch {}
    }
  });
  await page.route("**/games/batch", (route) => route.abort());
  await saveTotals(page, "170");
  await page.reload();
  await expect(page.getByText("Sending 170. They are kept on this device")).toBeVisible();
});

test("the page opens without the importer, the menus or the score sheet", async ({ page, server }) => {
  await addSeason(server);
  const loaded = [];
  page.on("request", (sent) => sent.resourceType() !== "fetch" && loaded.push(sent.url()));
  await page.goto(server.page(ANA));
  await expect(listedScores(page)).toHaveCount(10);
  expect(loaded).toContainEqual(expect.stringContaining("views/bowler.js"));
  expect(loaded.filter((url) => /\/(manage\/|import\/(?!importer)|import\.css|sheet\.|keypad)/.test(url))).toEqual([]);
});

test("refused totals are held, to send again or drop", async ({ page, server }) => {
  await page.goto(server.page(ANA));
  await page.getByText("Today · No tags").click();
  await typeTag(page, "note", "long ".repeat(100));
  await saveTotals(page, "150");
  await expect(page.getByText("Not saved: 150.")).toBeVisible();
  await key(page, "Drop them").click();
  await expect(page.getByRole("dialog")).toContainText("will be gone for good: 150.");
  await key(page, "Drop").click();
  await page.locator("summary", { hasText: "Today" }).click();
  await key(page, "Remove this tag").click();

  await server.kill();
  await server.start("--api-key", "a-key-of-some-length");
  await saveTotals(page, "160170");
  await key(page, "Cancel").click();
  await expect(page.getByText("Not saved: 160 and 170.")).toBeVisible();
  await key(page, "Send again").click();
  await page.getByLabel("API key", { exact: true }).fill("a-key-of-some-length");
  await key(page, "Unlock").click();
  await expect(listedScores(page)).toHaveText(["160", "170"]);
});

test("games are listed by this device's days, whole days at a time, and charted in order", async ({ page, server }) => {
  for (const day of [1, 2, 3, 4, 5])
    await addNight(
      server,
      `2025-01-0${day}`,
      [1, 2, 3, 4].map((game) => 100 + 10 * day + game),
    );
  // This time is midnight in UTC.
  await server.call("POST", "/games", { bowler: "Ana", started_at: "2025-01-06T16:00:00-08:00", score: 200 });
  await page.goto(server.page(ANA));
  await expect(page.locator(".day h3")).toHaveText([/Jan 6/, /Jan 5/, /Jan 4/, /Jan 3/]);
  await expect(page.locator(".day").nth(1).locator("b")).toHaveText(["151", "152", "153", "154"]);
  await key(page, "Earlier games").click();
  await expect(listedScores(page)).toHaveCount(21);
  await expect(page.locator(".day").last()).toContainText("450 in 4 games");
  await expect(key(page, "Earlier games")).toBeHidden();
  const charted = (await page.locator(".chart circle").allTextContents()).map((text) => Number.parseInt(text, 10));
  expect(charted).toHaveLength(21);
  expect(charted).toEqual(charted.toSorted((one, other) => one - other));

  await page.setViewportSize({ width: 844, height: 390 });
  const chartScale = () => page.locator(".chart").evaluate((chart) => chart.clientWidth / chart.viewBox.baseVal.width);
  await expect.poll(chartScale).toBeCloseTo(1, 1);
});

test("a game is corrected, tagged, moved and deleted from the list", async ({ page, server }) => {
  await addNight(server, "2025-01-07", [150, 160, 170], { ball: "Red", oil: "house" });
  await page.goto(server.page(ANA));
  await listedGame(page, 150).click();
  await key(page, "Enter the game whole").click();
  await page.getByLabel("Or every mark").fill("185");
  await key(page, "Save").click();
  await expect(page.getByText("185 looks like a total")).toBeVisible();
  await page.getByLabel("Or every mark").fill("X X X X X X X X X XXX");
  await key(page, "Save").click();
  await key(page, "Change it").click();
  await expect(figure(page, "High game")).toHaveText("300");
  await expect(page.getByText("From the 1 game with balls.")).toBeVisible();

  await listedGame(page, 160).click();
  await key(page, "Tags").click();
  await key(dialog(page, "Tags"), "Remove this tag").last().click();
  await typeTag(dialog(page, "Tags"), "ball", "<i>Blue</i>");
  await key(page, "Save").click();
  await expect(listedGame(page, 160)).toContainText("ball: <i>Blue</i>");
  expect((await stored(server))[1].tags).toEqual({ ball: "<i>Blue</i>" });

  await listedGame(page, 170).click();
  await key(page, "Name and date").click();
  await page.getByLabel("Started").fill("2025-01-09T23:30");
  await key(page, "Save").click();
  await expect(page.locator(".day h3")).toHaveText([/Jan 9/, /Jan 7/]);

  await listedGame(page, 170).click();
  await key(page, "Delete the game").click();
  await key(page, "Delete").click();
  await expect(listedScores(page)).toHaveText(["300", "160"]);
  await listedGame(page, 300).click();
  await key(page, "Open the score sheet").click();
  await expect(page.getByLabel(/Frame 10: .* total/)).toBeVisible();
});

test("a day's games are tagged and moved together", async ({ page, server }) => {
  await addNight(server, "2025-01-07", [150, 160]);
  await page.goto(server.page(ANA));
  await key(page, "Change the games of Tue, Jan 7, 2025").click();
  await key(page, "Tag these games").click();
  await typeTag(dialog(page, "Tags"), "oil pattern", "Shark");
  await key(page, "Save").click();
  await expect(page.getByText("310 in 2 games · oil-pattern: Shark")).toBeVisible();
  await key(page, "Change the games of Tue, Jan 7, 2025").click();
  await key(page, "Move to another date").click();
  await page.getByLabel("Date", { exact: true }).fill("2025-07-01");
  const writes = writesOf(page);
  await key(page, "Move").click();
  await expect(page.locator(".day h3")).toHaveText(["Tue, Jul 1, 2025"]);
  expect(writes).toEqual(["/games/batch"]);
  expect((await stored(server)).map((game) => game.started_at)).toEqual(Array(2).fill("2025-07-02T02:30:00.000Z"));
});

async function moveDay(page, day, date) {
  await key(page, `Change the games of ${day}`).click();
  await key(page, "Move to another date").click();
  await page.getByLabel("Date", { exact: true }).fill(date);
  await key(page, "Move").click();
}

test("a night that is moved onto another keeps its order and its own series", async ({ page, server }) => {
  await addNight(server, "2025-01-07", [200, 100, 101]);
  await addNight(server, "2025-01-08", [210, 110, 111]);
  await page.goto(server.page(ANA));
  await moveDay(page, "Wed, Jan 8, 2025", "2025-01-07");
  await expect(listedScores(page)).toHaveText(["200", "100", "101", "210", "110", "111"]);
  await expect(figure(page, "High series")).toHaveText("431");
});

test("games with times of their own make no new series by a move, unless the user agrees", async ({ page, server }) => {
  await addNight(server, "2025-01-07", [290, 280]);
  await addNight(server, "2025-01-09", [270, 260]);
  for (const [index, score] of [150, 160, 170].entries())
    await server.call("POST", "/games", { bowler: "Ana", score, started_at: `2025-01-08T19:${index * 2}0:00-08:00` });
  await page.goto(server.page(ANA));
  await moveDay(page, "Wed, Jan 8, 2025", "2025-01-07");
  await expect(listedScores(page)).toHaveText(["270", "260", "290", "280", "150", "160", "170"]);
  await expect(figure(page, "High series")).toHaveText("480");

  await moveDay(page, "Thu, Jan 9, 2025", "2025-01-07");
  await expect(page.getByText("would count as one series: 290, 280, and 270.")).toBeVisible();
  await key(page, "Move anyway").click();
  await expect(figure(page, "High series")).toHaveText("840");
});

test("a night is deleted at once, but not with a score that the user has not seen", async ({ page, server }) => {
  await addNight(server, "2025-01-07", [150, 160, 170]);
  await addNight(server, "2025-01-14", [200]);
  await page.goto(server.page(ANA));
  async function deleteNight(scores) {
    await key(page, "Change the games of Tue, Jan 7, 2025").click();
    await key(page, "Delete these games").click();
    await expect(dialog(page, "Delete 3 games")).toContainText(scores);
    await key(page, "Delete").click();
  }
  await expect(listedScores(page)).toHaveCount(4);
  await server.call("PUT", `/games/${(await stored(server))[2].id}/rolls`, { score: 250 });
  await deleteNight("150, 160, and 170");
  await expect(page.getByText("One of these games has changed meanwhile.")).toBeVisible();
  await key(page, "Cancel").click();
  await key(page, "Close").click();
  await expect(listedScores(page)).toHaveText(["200", "150", "160", "250"]);
  const writes = writesOf(page);
  await deleteNight("150, 160, and 250");
  await expect(listedScores(page)).toHaveText(["200"]);
  expect(writes).toEqual(["/games/batch"]);
});

test("a game that another phone changed is not deleted unseen", async ({ page, server }) => {
  await addNight(server, "2025-01-07", [150]);
  await page.goto(server.page(ANA));
  await listedGame(page, 150).click();
  await key(page, "Delete the game").click();
  await server.call("PUT", `/games/${(await stored(server))[0].id}/rolls`, { score: 250 });
  await key(page, "Delete").click();
  await expect(page.getByText("This game has changed meanwhile.")).toBeVisible();
  await key(page, "Cancel").click();
  await key(page, "Close").click();
  await expect(listedScores(page)).toHaveText(["250"]);
});

test("a match is tagged from its menu, and its game leads there to be deleted", async ({ page, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await open(page, server, path);
  await key(page, "Change the match").click();
  await key(page, "Tags").click();
  await typeTag(page, "centre", "Sunset");
  await key(page, "Save").click();
  await key(page, "Ana").click();
  await key(page, "Tag game 1").click();
  await expect(page.getByText("From its match: centre: Sunset.")).toBeVisible();
  await typeTag(page, "ball", "Red");
  await key(page, "Save").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await stored(server))[0].tags).toEqual({ ball: "Red", centre: "Sunset" });
  expect((await stored(server, "Bo"))[0].tags).toEqual({ centre: "Sunset" });

  await page.goto(server.page(ANA));
  await page.getByRole("button", { name: "Game 1 Not finished · In a match" }).click();
  await key(page, "Delete the game").click();
  await key(page, "Go to the match").click();
  await key(page, "Change the match").click();
  await key(page, "Delete the match").click();
  await key(page, "Delete").click();
  await expect(page.getByText("This game is not here")).toBeVisible();
});

test("a lone game is tagged from its own menu", async ({ page, server }) => {
  await open(page, server, `/games/${(await server.call("POST", "/games", { bowler: "Ana" })).id}`);
  await key(page, "Ana").click();
  await key(page, "Tags").click();
  await typeTag(page, "event", "practice");
  await key(page, "Save").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await stored(server))[0].tags).toEqual({ event: "practice" });
});

test("a filter by dates and tags outlasts a reload, and narrows the export", async ({ page, server }) => {
  await addSeason(server);
  await page.goto(server.page(ANA));
  await page.getByText("Filter by dates and tags").click();
  await page.getByLabel("To", { exact: true }).fill("2025-01-31");
  await expect(figure(page, "Games")).toHaveText("6");
  await page.getByLabel("With the tag").selectOption("event");
  await page.getByLabel("Set to").selectOption("league");
  await page.reload();
  await expect(listedScores(page)).toHaveText(["200", "210", "220"]);
  await expect(figure(page, "Average")).toHaveText("210.0");

  const [download] = await Promise.all([page.waitForEvent("download"), key(page, "Export as CSV").click()]);
  const [header, ...rows] = readFileSync(await download.path(), "utf8")
    .trim()
    .split(/\r?\n/);
  expect(header).toMatch(/status,match_id,game_number,tags,guest,plain_date,frame_count,bumpers$/);
  expect(rows).toEqual(Array(3).fill(expect.stringContaining("Blue: solid")));

  await key(page, "Remove the filter To Jan 31, 2025").click();
  await expect(listedScores(page)).toHaveText(["140", "150", "160", "200", "210", "220"]);
  await server.kill();
  await page.getByText("Filter by dates and tags").click();
  await page.getByLabel("From", { exact: true }).fill("2025-02-01");
  await expect(page.getByText("The server cannot be reached.")).toBeVisible();
  await expect(figure(page, "Average")).toBeHidden();
  await server.start();
  await expect(figure(page, "Games")).toHaveText("3");
});

test("games are compared by a tag, by month and by year", async ({ page, server }) => {
  await addSeason(server);
  await page.goto(server.page(ANA));
  const cells = (...texts) => texts.join("");
  await page.getByLabel("Compare by").selectOption("Month");
  await expect(compared(page)).toHaveText([
    cells("Feb 2025", 4, "135.0", 160, 450),
    cells("Jan 2025", 3, "210.0", 220, 630),
    cells("Dec 2024", 3, "110.0", 120, 330),
  ]);
  await page.getByLabel("Compare by").selectOption("Year");
  await expect(compared(page).locator("th")).toHaveText(["2025", "2024"]);
  await key(page, "2025").click();
  await expect(figure(page, "Games")).toHaveText("7");
  await page.getByLabel("Compare by").selectOption("Tag: ball");
  await expect(compared(page)).toHaveText([
    cells("Blue: solid", 3, "210.0", 220, 630),
    cells("Red pearl", 3, "150.0", 160, 450),
    cells("Not tagged", 1, "90.0", 90, "–"),
  ]);
  await key(page, "Blue: solid").click();
  await expect(key(page, "Remove the filter ball: Blue: solid")).toBeInViewport();
  await expect(listedScores(page)).toHaveText(["200", "210", "220"]);
});

test("games under other rules are listed, and counted once the filter names them", async ({ page, server }) => {
  await server.call("POST", "/games", { bowler: "Ana", score: 250, rules: "nine_pin_no_tap" });
  await page.goto(server.page(ANA));
  await expect(listedGame(page, 250)).toContainText("Nine-pin no-tap");
  await expect(page.getByText("The figures count standard games.")).toBeVisible();
  await page.getByText("Filter by dates and tags").click();
  await page.locator(".filter").getByLabel("Rules").selectOption("Nine-pin no-tap");
  await expect(figure(page, "Average")).toHaveText("250.0");
});

test("a bowler is renamed everywhere, and merged only after a warning", async ({ page, server }) => {
  await addNight(server, "2025-01-07", [150], {}, "Anna");
  await addNight(server, "2025-01-14", [170]);
  const path = await server.match(["Anna", "Bo"]);
  await page.goto(server.page("/bowler?name=Anna"));
  for (const name of ["Ann & co", "Ana"]) {
    await key(page, "Rename or merge").click();
    await page.getByLabel("New name").fill(name);
    await key(page, "Rename").click();
    if (name === "Ana") await key(page, "Merge").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
  await expect(figure(page, "Average")).toHaveText("160.0");
  expect((await server.call("GET", path)).bowlers[0].name).toBe("Ana");
});

test("a merge does not overwrite scores that are typed under the other name", async ({ page, server }) => {
  for (const name of ["Ana", "Anna"]) {
    await page.goto(server.page(`/bowler?name=${name}`));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await scoreInput(page, 1).fill("150");
  }
  await key(page, "Rename or merge").click();
  await page.getByLabel("New name").fill("Ana");
  await key(page, "Rename").click();
  await expect(page.getByText("both here and on Ana's page")).toBeVisible();
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("the finder, the page and its dialogs have no English", async ({ page, server }) => {
    async function inspect(state, landmark) {
      await expect(landmark).toBeVisible();
      const path = `${process.env.SCREENSHOTS}/bowler-korean-${state}.png`;
      if (process.env.SCREENSHOTS) await page.screenshot({ path, fullPage: true });
      expect(await englishWords(page, "xlsx", "xls", "ods"), state).toEqual([]);
    }
    await addNight(server, "2025-01-07", [150, 160], { 볼: "빨강" }, "민수");
    const { id } = await server.call("POST", "/games", { bowler: "민수" });
    await server.call("POST", `/games/${id}/rolls`, { standing: [6, 10] });
    await server.bowl(`/games/${id}`, `/${"9-".repeat(9)}`);
    await page.goto(server.page("/bowlers"));
    await inspect("finder", page.getByText("3게임, 에버리지"));
    await page.getByRole("link", { name: "민수" }).click();
    await page.getByLabel("비교 기준").selectOption("월");
    await inspect("record", compared(page).first());
    await page.getByRole("button", { name: "의 게임 변경" }).click();
    await key(page, "다른 날짜로 옮기기").click();
    await inspect("move", dialog(page, "2게임 옮기기"));
    await page.keyboard.press("Escape");
    await key(page, "이 게임들 삭제").click();
    await inspect("delete", dialog(page, "2게임 삭제"));
    await page.reload();
    await listedGame(page, 150).click();
    await inspect("game", key(page, "점수표 열기"));
    await page.keyboard.press("Escape");
    await key(page, "이름 변경·합치기").click();
    await inspect("rename", page.getByLabel("새 이름"));
    await page.keyboard.press("Escape");
    await page.context().setOffline(true);
    await page.getByRole("spinbutton").first().fill("170");
    await key(page, "점수 저장").click();
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await inspect("offline", page.getByText("기준 기록입니다"));
  });
});

// With SCREENSHOTS set to a folder, this also saves a picture of each state.
test("the page fits a small phone, light and dark, with no serious axe finding", async ({ page, server }) => {
  await addSeason(server);
  const tags = { centre: "W".repeat(60), ball: "Red pearl" };
  await server.call("POST", "/games", { bowler: "Ana", notation: "X 7/ 9- X X 81 7/ X 9/ X81", tags });
  await page.setViewportSize({ width: 340, height: 720 });
  const states = {
    record: async () => {
      await page.goto(server.page(`${ANA}&from=2024-01-01&compare=tag:ball`));
      await compared(page).first().waitFor();
      expect(await page.locator(".comparison").evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
      for (const summary of await page.locator("details:not([open]) summary").elementHandles()) await summary.click();
    },
    menu: () =>
      listedGame(page, 150)
        .click()
        .then(() => key(page, "Tags").waitFor()),
    tags: () => key(page, "Tags").click(),
    finder: () => page.goto(server.page("/bowlers")).then(() => page.locator(".search-results").waitFor()),
  };
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    for (const [state, show] of Object.entries(states)) {
      await show();
      const name = `bowler-${colorScheme}-${state}`;
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: state === "record" });
      expect.soft(await seriousFindings(page), name).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(340);
    }
  }
});

test("another tab's write to storage does no harm while the catalogue is on its way", async ({ page, server }) => {
  await page.route("**/languages/en.json", async (route) => {
    await page.waitForSelector(".header-bar", { state: "attached" });
    await page.evaluate(() => dispatchEvent(new StorageEvent("storage")));
    await route.continue();
  });
  await page.goto(server.page(ANA), { waitUntil: "commit" });
  // The server's fixture fails the test on any uncaught error.
  await expect(page.getByRole("link", { name: "Bowlers" })).toBeVisible();
});
