// Tests the leaders' screen for the bar, and the comparison with a friend on a bowler's page.

import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { dialog, englishWords, finish, key, seriousFindings, test } from "./fixtures.js";

const KEY = "staff-secret";
/** A key may have any punctuation, including what has a meaning in an address. */
const READ_KEY = "r+e&a=d#%/?";
const BOTH_KEYS = ["--api-key", KEY, "--read-key", READ_KEY];
const REFUSED = "Either it is wrong, or the server has no read key.";
/** In New York this is 19:00 on 14 March. */
const TONIGHT = "2025-03-14T23:00:00Z";
const LAST_WEEK = "2025-03-07T23:00:00Z";

test.use({ timezoneId: "America/New_York" });

async function restart(server, ...flags) {
  await server.kill();
  await server.start(...flags);
}

async function callWithKey(server, method, path, body) {
  const headers = { Authorization: `Bearer ${KEY}` };
  const reply = await fetch(`http://127.0.0.1:${server.port}${path}`, { method, headers, body: JSON.stringify(body) });
  expect(reply.ok, path).toBe(true);
  return reply.status === 204 ? null : reply.json();
}

/** Stores one bowler's games, with one start time. */
async function addGames(server, bowler, scores, started_at = TONIGHT) {
  const create = scores.map((score, index) => ({ bowler, score, started_at, game_number: index + 1 }));
  return (await callWithKey(server, "POST", "/games/batch", { create })).games;
}

/** Stores a finished match. Each bowler is given with their `scores`. */
async function addMatch(server, started_at, bowlers, settings = {}) {
  const match = await server.call("POST", "/matches", {
    started_at,
    game_count: bowlers[0].scores.length,
    bowlers: bowlers.map(({ scores, ...bowler }) => bowler),
    ...settings,
  });
  const games = match.bowlers.flatMap((bowler, b) =>
    bowler.games.map(({ id }, g) => ({ id, scores: { score: bowlers[b].scores[g] } })),
  );
  await server.call("PATCH", `/matches/${match.id}/scores`, { games });
}

test.describe("the leaders' screen", () => {
  test.beforeEach(({ page }) => page.clock.install({ time: "2025-03-15T01:00:00Z" }));

  const rows = (page, period, list) =>
    page.getByRole("region", { name: period }).getByRole("list", { name: list }).getByRole("listitem");
  const textsOf = async (locator) => (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
  const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage, ...sessionStorage }));

  /** Moves the page's clock on, past its pauses, until `read` gives what is expected. */
  const eventually = (page, read) =>
    expect.poll(
      async () => {
        await page.clock.fastForward(5000);
        return read();
      },
      { intervals: [100] },
    );
  const todaysGames = (page) => eventually(page, () => textsOf(rows(page, "Today", "High game")));

  async function typeKey(page, text, action = "Show the leaders") {
    await page.getByLabel("Read key", { exact: true }).fill(text);
    await key(page, action).click();
  }

  test("follows results, corrections and the turn of the day and the month", async ({ page, server }) => {
    await page.goto(server.page("/leaders"));
    await expect(page.getByText("No scores yet this month")).toBeVisible();
    await addGames(server, "February", [300], "2025-03-01T04:00:00Z");
    await addGames(server, "Ben", [250, 150, 150, 150, 150, 150, 150, 150, 140], LAST_WEEK);
    const [best] = await addGames(server, "Ana", [210, 180, 190]);
    await addMatch(server, TONIGHT, [{ name: "<b>Mike</b>", guest: true, scores: [210, 100, 100] }]);
    await todaysGames(page).toEqual(["1 <b>Mike</b> Guest 210", "1 Ana 210"]);
    const series = ["1 Ana 580 210 180 190", "2 <b>Mike</b> Guest 410 210 100 100"];
    expect(await textsOf(rows(page, "Today", "High series"))).toEqual(series);
    expect(await textsOf(rows(page, "Today", "Average"))).toEqual(["1 Ana 193.3 3 games"]);
    expect((await textsOf(rows(page, "This month", "High game")))[0]).toBe("1 Ben 250 7 Mar");
    expect(await textsOf(rows(page, "This month", "Average"))).toEqual(["1 Ben 160.0 9 games"]);
    expect(await seriousFindings(page)).toEqual([]);

    await callWithKey(server, "DELETE", `/games/${best.id}`);
    await todaysGames(page).toEqual(["1 <b>Mike</b> Guest 210", "2 Ana 190"]);

    await page.clock.setSystemTime("2025-03-15T04:00:00Z");
    await todaysGames(page).toEqual([]);
    await expect(page.getByText("No scores yet today")).toBeVisible();
    await expect(rows(page, "This month", "High game")).toHaveCount(3);
    await page.clock.setSystemTime("2025-04-01T04:00:00Z");
    await eventually(page, () => page.getByText("No scores yet this month").count()).toBe(1);
  });

  test("reads the leaders once for a burst of results, and not at all without news", async ({ page, server }) => {
    const paths = [];
    page.on("request", (sent) => paths.push(new URL(sent.url()).pathname));
    const count = (path) => paths.filter((other) => other === path).length;
    const pollThreeTimes = () => {
      const before = count("/games/changes");
      return eventually(page, () => count("/games/changes")).toBeGreaterThanOrEqual(before + 3);
    };
    await page.goto(server.page("/leaders"));
    await pollThreeTimes();
    await pollThreeTimes();
    expect(count("/leaders")).toBe(2);

    await page.clock.pauseAt("2025-03-15T02:00:00Z");
    for (let batch = 1; batch <= 10; batch++) await addGames(server, "Ana", Array(30).fill(100 + batch));
    await todaysGames(page).toEqual(["1 Ana 110"]);
    await pollThreeTimes();
    // The poll that was due when the clock stopped may have seen the burst's beginning.
    expect([4, 6]).toContain(count("/leaders"));
    expect(count("/games/changes/events")).toBe(0);
  });

  test("starts before the server answers, and outlasts an outage and a lost feed", async ({ page, server }) => {
    await addGames(server, "Ana", [200]);
    await restart(server, ...BOTH_KEYS);
    // One visit puts the page into the browser's cache.
    await page.goto(server.page("/leaders"));
    await expect(page.getByText("This screen needs the server's read key")).toBeVisible();
    await page.goto("about:blank");
    await server.kill();
    await page.goto(server.page(`/leaders?read_key=${encodeURIComponent(READ_KEY)}`));
    await expect(page.locator(".leaders")).toContainText("Waiting for the server");
    await server.start(...BOTH_KEYS);
    await todaysGames(page).toEqual(["1 Ana 200"]);

    await server.kill();
    await eventually(page, () => page.locator("#connection").innerText()).toContain("Offline");
    await expect(rows(page, "Today", "High game")).toHaveCount(1);
    await server.start(...BOTH_KEYS);
    await addGames(server, "Ben", [220]);
    await todaysGames(page).toEqual(["1 Ben 220", "2 Ana 200"]);
    await expect(page.locator("#connection")).toBeEmpty();

    // Another database takes the first one's place between two polls, so the feed refuses the cursor.
    const statuses = [];
    page.on("response", (reply) => statuses.push(reply.status()));
    const heldPolls = [];
    await page.route(/after=/, (route) => heldPolls.push(route), { times: 1 });
    await eventually(page, () => heldPolls.length).toBe(1);
    await server.kill();
    for (const file of readdirSync(server.folder)) rmSync(join(server.folder, file));
    await server.start(...BOTH_KEYS);
    await addGames(server, "Cy", [120]);
    await heldPolls[0].continue();
    await todaysGames(page).toEqual(["1 Cy 120"]);
    expect(statuses).toContain(410);
  });

  test("asks for the read key once, and never keeps the API key or a bowler's token", async ({ page, server }) => {
    await addGames(server, "Ana", [200]);
    await restart(server, ...BOTH_KEYS);
    const { token } = await callWithKey(server, "POST", "/bowlers/token", { name: "Ana" });
    await page.goto(server.page(`/leaders?read_key=${KEY}`));
    await expect(page.getByText("That is the API key")).toBeVisible();
    await expect(page).toHaveURL(server.page("/leaders"));
    await page.reload();
    await expect(page.getByText("This screen needs the server's read key")).toBeVisible();
    for (const [text, message] of [
      ["wrong", REFUSED],
      [KEY, "That is the API key"],
      ["열쇠", REFUSED],
      [token, REFUSED],
    ]) {
      await typeKey(page, text);
      await expect(page.getByRole("alert")).toContainText(message);
      expect(await stored(page)).not.toContain(text);
    }
    await typeKey(page, ` ${READ_KEY} `);
    await expect(rows(page, "Today", "High game")).toHaveCount(1);
    expect(JSON.parse(await stored(page))).toEqual({ "tenpin.read-key": READ_KEY });

    // An old link does not replace the key that works.
    await page.goto(server.page("/leaders?read_key=old"));
    await expect(page).toHaveURL(server.page("/leaders"));
    await expect(rows(page, "Today", "High game")).toBeVisible();

    await restart(server, "--api-key", KEY);
    await eventually(page, () => page.getByText(REFUSED).isVisible()).toBe(true);
    await expect(page.getByText("Ana").first()).toBeHidden();
    await restart(server, ...BOTH_KEYS);
    await todaysGames(page).toEqual(["1 Ana 200"]);
  });

  test("is opened from the desk, which makes a link with the read key", async ({ page, server }) => {
    await addGames(server, "Ana", [200]);
    await page.goto(server.page("/desk"));
    await key(page, "Leaders' screen").click();
    const linkField = dialog(page).getByRole("textbox", { name: "Link to the leaders" });
    await expect(linkField).toHaveValue(server.page("/leaders"));

    await restart(server, ...BOTH_KEYS);
    await page.reload();
    await page.getByLabel("API key", { exact: true }).fill(READ_KEY);
    await key(page, "Unlock").click();
    await expect(dialog(page).getByRole("alert")).toContainText("That key only reads");
    expect(await stored(page)).not.toContain(READ_KEY);
    await page.getByLabel("API key", { exact: true }).fill(KEY);
    await finish(page, "Unlock");
    await key(page, "Leaders' screen").click();
    await typeKey(page, KEY, "Make the link");
    await expect(dialog(page).getByRole("alert")).toContainText("That is the API key");
    await typeKey(page, READ_KEY, "Make the link");
    const link = await linkField.inputValue();
    await page.getByRole("link", { name: "Open it here" }).click();
    await expect(rows(page, "Today", "High game")).toHaveCount(1);

    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
    await expect(page).toHaveURL(server.page("/leaders"));
    await expect(rows(page, "Today", "High game")).toHaveCount(1);
    expect(JSON.parse(await stored(page))).toEqual({ "tenpin.read-key": READ_KEY });
  });

  /** Runs in the page. Lists the text that is too small, is cut short, or leaves its row or the screen. */
  function unreadable({ minNameSize, height }) {
    const problems = [];
    for (const element of document.querySelectorAll(".leader-list li > *")) {
      const box = element.getBoundingClientRect();
      const row = element.parentElement.getBoundingClientRect();
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      const isOutside =
        box.top < row.top - 1 || box.bottom > Math.min(row.bottom + 1, height) || box.right > innerWidth;
      const isCut = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + size / 2;
      const isSmall = element.matches(".leader-name") && size < minNameSize;
      if (isOutside || isCut || isSmall) problems.push(element.textContent);
    }
    return problems;
  }

  test("fits full lists with long names on televisions and a phone", async ({ page, server }) => {
    const names = ["Maximiliana Featherstonehaugh", "남궁민수 (수요 직장인 클럽)", "Jo", "Meg Gaylord"];
    for (const [index, name] of names.entries()) await addGames(server, name, Array(9).fill(290 - 17 * index));
    await addGames(server, "김서연", Array(9).fill(150));
    await addMatch(server, TONIGHT, [{ name: "Christopher Wojcik", guest: true, scores: [300, 245, 199] }]);
    await page.goto(server.page("/leaders"));
    await expect(page.locator(".leader-list li")).toHaveCount(30);
    for (const [width, height, limits] of [
      [1920, 1080, { minNameSize: 28, height: 1080 }],
      [1366, 768, { minNameSize: 20, height: 768 }],
      [390, 844, { minNameSize: 15, height: Infinity }],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await page.evaluate(unreadable, limits), `${width} px`).toEqual([]);
    }
  });
});

test.describe("the comparison with a friend", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  const card = (page) => page.locator(".friend");
  const cells = (page, label) =>
    card(page)
      .getByRole("row")
      .filter({ has: page.getByRole("rowheader", { name: label }) })
      .getByRole("cell");
  const record = (page) => card(page).getByRole("definition");

  async function compareWith(page, name) {
    await card(page).getByLabel("Friend", { exact: true }).fill(name);
    await key(card(page), "Compare").click();
  }

  async function addRivalry(server) {
    const pair = (ana, ben) => [
      { name: "Ana", scores: ana },
      { name: "Ben", scores: ben, handicap: 50 },
    ];
    await addMatch(server, LAST_WEEK, pair([200, 150, 170], [180, 160, 170]));
    await addMatch(server, TONIGHT, pair([220], [130]));
    // None of these is a meeting: other rules, a guest of the same name, and games outside matches.
    await addMatch(server, TONIGHT, pair([100], [290]), { rules: "nine_pin_no_tap" });
    await addMatch(server, "2025-03-10T23:00:00Z", [
      { name: "Ana", scores: [110] },
      { name: "Ben", scores: [280], guest: true },
    ]);
    await addGames(server, "Ana", [110], "2025-03-12T23:00:00Z");
    await addGames(server, "Ben", [240], "2025-03-12T23:00:00Z");
  }

  test("takes anyone on a server with no key, and follows the filter", async ({ page, server }) => {
    await addRivalry(server);
    await page.goto(server.page("/bowler?name=Ana"));
    await compareWith(page, "ana");
    await expect(card(page).getByRole("alert")).toHaveText("Type another bowler's name.");
    await compareWith(page, "Nobody");
    await expect(card(page)).toContainText("Nobody has no finished games.");
    await compareWith(page, "Ben");
    await expect(cells(page, "Average")).toHaveText(["160.0", "176.0"]);
    await expect(cells(page, "Average").locator("strong")).toHaveText("176.0");
    await expect(record(page)).toHaveText(["2", "1", "1"]);
    const latest = card(page).getByRole("table", { name: "Latest games together" }).locator("tbody td");
    await expect(latest).toHaveText(["220", "130", "170", "170", "150", "160", "200", "180"]);
    await expect(card(page)).not.toContainText("goes back only");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await seriousFindings(page)).toEqual([]);

    await page.goto(server.page("/bowler?name=Ana&from=2025-03-13"));
    await expect(cells(page, "Average")).toHaveText(["220.0", "130.0"]);
    await expect(record(page)).toHaveText(["1", "0", "0"]);
    await page.getByRole("button", { name: /^Remove the filter/ }).click();
    await expect(record(page)).toHaveText(["2", "1", "1"]);
    await key(card(page), "Ben").click();
    await expect(card(page).getByRole("table")).toHaveCount(0);
  });

  test("needs a friend's link on a server with a key, through a rename and until it is revoked", async ({
    page,
    server,
  }) => {
    await addRivalry(server);
    await restart(server, "--api-key", KEY);
    const linkOf = async (name, read_only) => {
      const { token } = await callWithKey(server, "POST", "/bowlers/token", { name, read_only });
      return server.page(`/me?token=${token}`);
    };
    await page.goto(await linkOf("Ana", false));
    await expect(card(page)).toContainText("Ask a friend for their read-only link");
    await expect(card(page).getByLabel("Friend", { exact: true })).toBeHidden();

    await page.goto(await linkOf("Ben", true));
    await key(card(page), "Ana").click();
    await expect(record(page)).toHaveText(["1", "2", "1"]);

    await callWithKey(server, "POST", "/bowlers/rename", { from: "Ben", to: "Benjamin" });
    await page.goto(server.page("/bowler?name=Ana"));
    await card(page).getByRole("button", { name: /^Ben/ }).click();
    await expect(record(page)).toHaveText(["2", "1", "1"]);
    await expect(card(page).getByRole("columnheader").last()).toHaveText("Benjamin");

    await callWithKey(server, "DELETE", "/bowlers/token?name=Benjamin");
    await page.reload();
    await expect(card(page)).toContainText("link no longer works. Ask them for a new one.");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("pages through a long career, and says how far back it looked", async ({ page, server }) => {
    const meet = (time) =>
      addMatch(server, time, [
        { name: "Ana", scores: [200] },
        { name: "Ben", scores: [100] },
      ]);
    await meet("2024-01-01T23:00:00Z");
    for (let day = 10; day < 17; day++) await addGames(server, "Ana", Array(300).fill(150), `2024-02-${day}T23:00:00Z`);
    await meet("2024-02-11T12:00:00Z");
    await meet(TONIGHT);
    await page.goto(server.page("/bowler?name=Ana"));
    await compareWith(page, "Ben");
    await expect(record(page)).toHaveText(["2", "0", "0"]);
    await expect(card(page)).toContainText("goes back only to 10 Feb 2024");
  });
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR", colorScheme: "dark" });

  test("the leaders, their link and the comparison have no English", async ({ page, server }) => {
    await page.clock.install({ time: TONIGHT });
    await addMatch(server, TONIGHT, [
      { name: "김서연", scores: [200, 190, 180] },
      { name: "박준", scores: [150, 210, 180] },
      { name: "이손님", scores: [120, 130, 90], guest: true },
    ]);
    await page.goto(server.page("/bowler?name=김서연"));
    await page.getByLabel("친구 이름").fill("박준");
    await key(page, "비교").click();
    await expect(page.locator(".friend dd")).toHaveText(["1", "1", "1"]);
    expect(await englishWords(page, "xlsx", "xls", "ods")).toEqual([]);

    await page.goto(server.page("/desk"));
    await key(page, "최고 기록 화면").click();
    await expect(dialog(page).getByRole("img")).toBeVisible();
    expect(await englishWords(page)).toEqual([]);
    await page.getByRole("link", { name: "여기서 열기" }).click();
    await expect(page.getByText("게스트").first()).toBeVisible();
    expect(await englishWords(page, "read", "key")).toEqual([]);
  });
});
