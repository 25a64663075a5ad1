// Tests the day's report, and the centre's name on printed sheets.

import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { dialog, englishWords, finish, key, seriousFindings, test } from "./fixtures.js";
import { createLeague } from "./league.js";

const CENTRE = "Riverside <b>Bowl</b>";

test.use({ timezoneId: "Europe/London" });

/** Restarts the server with visits of the past. No route can backdate one, so they are restored from a backup. */
async function restoreVisits(server, visits) {
  const lines = visits.map(({ lane = "1", name = null, start, end, lastBall = null, sold, bowled = [0, 0, 0] }) => {
    const [id, [bowlers, games, frames]] = [randomUUID(), bowled];
    const bowlerIds = Array.from({ length: bowlers }, () => randomUUID());
    const record = {
      ...{ id, name, lane_id: randomUUID(), lane_name: lane, started_at: start, ended_at: end ?? null },
      ...{ opened_by_staff: Boolean(sold), limits: { ...sold }, match_id: null, retry_keys: [] },
      earlier: { bowlers: bowlerIds, games, frames, last_ball_at: lastBall, games_each: 0 },
    };
    return JSON.stringify({ key: `visit/${id}`, record });
  });
  lines.sort();
  // A gzip file ends with the CRC-32 and the length of its content. Older versions of Node have no other way to get it.
  const crc32 = gzipSync(lines.join("")).subarray(-8).readUInt32LE();
  const input = ['{"tenpin_backup":5}', ...lines, JSON.stringify({ records: lines.length, crc32 }), ""].join("\n");
  await server.kill();
  server.database = "restored.db";
  execFileSync(server.process.spawnfile, ["restore", "--database", join(server.folder, server.database), "-"], {
    input,
  });
  await server.start();
}

/** The page takes the time from the server's replies. The browser's own clock is stopped at another time. */
async function setServerTime(page, time) {
  await page.clock.setFixedTime("2020-06-01T12:00:00Z");
  await page.route(/\/(centre$|visits\?)/, async (route) => {
    const response = await route.fetch({ url: route.request().url().replace("lanes.test", "127.0.0.1") });
    await route.fulfill({ response, headers: { ...response.headers(), date: new Date(time).toUTCString() } });
  });
}

const saturday = (time) => `2026-01-10T${time}:00Z`;
const SATURDAY = [
  { lane: "1", name: "Friday night", start: "2026-01-10T03:59:59.999Z", end: saturday("05:00"), sold: {} },
  {
    ...{ lane: "10", name: "<i>Party</i>", start: saturday("14:05"), end: saturday("15:10") },
    ...{ lastBall: saturday("15:02"), sold: { minutes: 60 }, bowled: [6, 9, 81] },
  },
  {
    ...{ lane: "2", name: "=1+1", start: saturday("14:30"), end: saturday("15:00"), lastBall: saturday("14:50") },
    ...{ sold: { game_count: 2, bowler_count: 3 }, bowled: [2, 2, 14] },
  },
  { lane: "2", start: saturday("22:00"), end: "2026-01-11T10:00:00Z", lastBall: saturday("22:20"), bowled: [1, 1, 10] },
  {
    lane: "10",
    name: "Late",
    start: "2026-01-11T00:30:00Z",
    lastBall: "2026-01-11T00:40:00Z",
    sold: { game_count: 1 },
    bowled: [2, 2, 5],
  },
  { lane: "1", name: "Sunday", start: "2026-01-11T04:00:00Z", end: "2026-01-11T04:30:00Z", sold: {} },
];

const rows = (page, name) => page.getByRole("table", { name }).locator("tbody tr");
const texts = (rows) =>
  rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")));
const expectRows = (page, name, expected) => expect.poll(() => texts(rows(page, name))).toEqual(expected);
const totals = (page) => page.locator(".report-sheet dd");

/** Prints the page, and returns the text of each sheet of paper. */
async function printed(page, format = "A4") {
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], {
    input: await page.pdf({ format }),
    encoding: "utf8",
  });
  return text.split("\f").slice(0, -1);
}

test("a night's visits are listed, added up and downloaded, on the day that they began", async ({ page, server }) => {
  await restoreVisits(server, SATURDAY);
  await setServerTime(page, "2026-01-11T01:15:00Z");
  await page.goto(server.page("/desk/report?day=2026-02-30"));
  await expect(page.getByLabel("Day", { exact: true })).toHaveValue("2026-01-10");
  await expectRows(page, "Visits", [
    "10|<i>Party</i>|14:05|15:02|15:10|65|60 min|6|9|81",
    "2|=1+1|14:30|14:50|15:00|30|2 games each · 3 bowlers|2|2|14",
    "2|–|22:00|22:20|11 Jan 2026, 10:00|20|Not sold|1|1|10",
    "10|Late|00:30|00:40|Still open|45|1 game each|2|2|5",
  ]);
  await expect(totals(page)).toHaveText(["4", "11", "160", "60", "14", "8", "110"]);
  await expectRows(page, "By lane", ["2|2|3|50|0|3|6|24", "10|2|8|110|60|11|2|86"]);
  await expectRows(page, "By starting hour", [
    "14:00|2|8|95|60|11|6|95",
    "22:00|1|1|20|0|1|0|10",
    "00:00|1|2|45|0|2|2|5",
  ]);
  await expect(page.getByText("1 visit is still open")).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);

  const [download] = await Promise.all([page.waitForEvent("download"), key(page, "Download CSV").click()]);
  expect(download.suggestedFilename()).toBe("visits-2026-01-10.csv");
  const lines = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n");
  expect(lines.map((line) => line.split(",")[2].replaceAll('"', ""))).toEqual([
    "name",
    "Late",
    "",
    "'=1+1",
    "<i>Party</i>",
  ]);

  // Nobody ends the late visit, and by the morning its minutes stop at its last ball.
  await setServerTime(page, "2026-01-11T09:00:00Z");
  await page.goto(server.page("/desk/report?day=2026-01-10"));
  await expect.poll(() => texts(rows(page, "Visits"))).toContain("10|Late|00:30|00:40|Still open|10|1 game each|2|2|5");

  await key(page, "The day after").click();
  await expectRows(page, "Visits", ["1|Sunday|04:00|–|04:30|30|No limit|0|0|0"]);
  await page.getByLabel("Day", { exact: true }).fill("2026-01-09");
  await expect(rows(page, "Visits")).toContainText(["Friday night"]);
  await key(page, "The day before").click();
  await page.reload();
  await expect(page.getByText("Thu, 8 Jan 2026", { exact: true })).toBeVisible();
  await expect(page.getByText("No visit started on this day.")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a day on which the clocks change has 23 or 25 hours", async ({ page, server }) => {
  const visit = (start) => ({ start, end: start, sold: {} });
  const spring = ["2026-03-29T02:59:00Z", "2026-03-29T03:00:00Z"];
  const autumn = ["2026-10-25T00:30:00Z", "2026-10-25T01:30:00Z", "2026-10-25T03:59:00Z", "2026-10-25T04:00:00Z"];
  await restoreVisits(server, [...spring, ...autumn].map(visit));
  const hours = rows(page, "By starting hour").getByRole("rowheader");
  await page.goto(server.page("/desk/report?day=2026-03-28"));
  await expect(hours).toHaveText(["03:00 BST"]);
  await page.goto(server.page("/desk/report?day=2026-10-24"));
  await expect(hours).toHaveText(["01:00 BST", "01:00 GMT", "03:00 GMT"]);

  // On this day there is no one o'clock, so the day begins when the clocks jump.
  await server.call("PATCH", "/centre", { day_start_hour: 1 });
  await page.goto(server.page("/desk/report?day=2026-03-29"));
  await expect(page.getByText("between 29 Mar 2026, 02:00 and 30 Mar 2026, 01:00")).toBeVisible();
  await expect(hours).toHaveText(["03:00", "04:00"]);
});

test("a busy day is read to its end, and every row is printed", async ({ page, server }) => {
  const visits = Array.from({ length: 130 }, (_, index) => {
    const start = Date.parse(saturday("10:00")) + index * 300_000;
    const [begins, ends] = [start, start + 3_600_000].map((time) => new Date(time).toISOString());
    const name = `Group-${index} ${index % 10 ? "" : "W".repeat(40)}`.trim();
    const sold = { minutes: 60, game_count: 2, bowler_count: 4 };
    return { lane: `${1 + (index % 12)}`, name, start: begins, end: ends, lastBall: ends, sold, bowled: [4, 8, 77] };
  });
  await restoreVisits(server, visits);
  await server.call("PATCH", "/centre", { name: CENTRE });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(server.page("/desk/report?day=2026-01-10"));
  await expect(totals(page)).toHaveText(["130", "520", "7800", "7800", "1040", "1040", "10,010"]);
  await expect(page.getByText(CENTRE)).toBeAttached();
  for (const format of ["A4", "Letter"]) {
    const sheets = await printed(page, format);
    expect(sheets[0].trim().split("\n")[0]).toBe(CENTRE);
    // A row that ran off the paper would lack its last column.
    expect(sheets.join("").match(/Group-\d+.* 77$/gm), format).toHaveLength(130);
    for (const sheet of sheets) expect(sheet, format).toMatch(/Start.*End.*Frames/);
    expect(sheets.join("")).not.toContain("Download");
  }
});

test("today's report asks for the key, follows the lanes and outlasts an outage", async ({ page, server }) => {
  // The day begins twelve hours from now, so that it cannot change during the test.
  await server.call("PATCH", "/centre", { day_start_hour: (new Date().getUTCHours() + 12) % 24 });
  await server.call("PUT", "/lanes/7", {});
  await server.call("POST", "/lanes/7/visits", { name: "Lee", game_count: 1 });
  const match = await server.call("POST", "/lanes/7/matches", { bowlers: [{ name: "Ana" }, { name: "Bo" }] });
  await server.bowl(`/matches/${match.id}`, "X");
  await server.kill();
  await server.start("--api-key", "sesame");

  await page.clock.install();
  await page.goto(server.page("/desk/report"));
  await finish(page, "Cancel");
  await expect(page.getByText("The day's report needs the key.")).toBeVisible();
  await key(page, "Enter the key").click();
  await dialog(page).locator("input").fill("sesame");
  await finish(page, "Unlock");
  await expectRows(page, "Visits", [expect.stringMatching(/^7\|Lee\|.*\|Still open\|\d+\|1 game each\|1\|1\|1$/)]);

  await server.kill();
  await page.clock.fastForward(30_000);
  await expect(key(page, "Try again")).toBeVisible();
  await expect(rows(page, "Visits")).toHaveCount(1);

  await server.start();
  await server.bowl(`/matches/${match.id}`, "XX");
  await page.clock.fastForward(30_000);
  await expectRows(page, "Visits", [expect.stringMatching(/\|2\|2\|3$/)]);
  await expect(key(page, "Try again")).toHaveCount(0);
});

test("a late reply for another day does not replace the chosen one", async ({ page, server }) => {
  await restoreVisits(server, SATURDAY);
  await page.goto(server.page("/desk/report?day=2026-01-09"));
  await expect(rows(page, "Visits")).toHaveCount(1);
  const held = new Promise((resolve) => page.route("**/visits?from=2026-01-10*", resolve));
  await key(page, "The day after").click();
  const route = await held;
  await key(page, "The day after").click();
  await expect(rows(page, "Visits")).toContainText(["Sunday"]);
  await Promise.all([page.waitForEvent("requestfinished", (sent) => sent === route.request()), route.continue()]);
  const [download] = await Promise.all([page.waitForEvent("download"), key(page, "Download CSV").click()]);
  expect(download.suggestedFilename()).toBe("visits-2026-01-11.csv");
  await expect(rows(page, "Visits")).toContainText(["Sunday"]);
});

test("other sheets carry the centre's name on paper only, even if it cannot be read again", async ({
  page,
  server,
}) => {
  await server.call("PATCH", "/centre", { name: CENTRE });
  const league = await createLeague(server, { teamCount: 8, lineup_size: 5 });
  await page.clock.install();
  for (const [path, text] of [
    [`${league.path}/sheet`, "Before the first week"],
    [`${league.path}/schedule`, "Tuesday Mixed"],
    [await server.match(["Ana"]), "Ana"],
  ]) {
    await page.goto("about:blank");
    await page.goto(server.page(path));
    await expect(page.locator("main")).toContainText(text);
    await page.clock.fastForward(5000);
    await expect(page.getByText(CENTRE)).toBeAttached();
    await expect(page.getByText(CENTRE)).toBeHidden();
    const [first] = await printed(page);
    expect(first.trim().split("\n")[0]).toBe(CENTRE);
    expect(first).toContain(text);
    await page.route("**/centre", (route) => route.abort());
  }
});

test.describe("on a Korean phone", () => {
  test.use({ locale: "ko-KR", viewport: { width: 360, height: 700 } });

  test("the report has no English, and only its tables scroll sideways", async ({ page, server }) => {
    await restoreVisits(
      server,
      SATURDAY.map((visit) => ({ ...visit, name: "생일 파티" })),
    );
    await page.goto(server.page("/desk/report?day=2026-01-10"));
    await expect(rows(page, "이용 내역")).toHaveCount(4);
    expect(await englishWords(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
