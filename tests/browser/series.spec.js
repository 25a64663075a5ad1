// Tests what the scoring view shows of a whole series: its total, its leaves, the ways on and the shared result.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { dialog, englishWords, finish, frame, key, open, seriousFindings, test } from "./fixtures.js";

test.use({ viewport: { width: 390, height: 844 } });

const waysOn = (page) => page.locator(".ways-on > *");

/** Creates a match, with a list for each round of each bowler's total or marks. */
async function played(server, bowlers, settings, ...rounds) {
  const path = await server.match(bowlers, settings);
  const match = await server.call("GET", path);
  for (const [round, games] of rounds.entries())
    for (const [index, game] of games.entries()) {
      const body = typeof game === "number" ? { score: game } : { notation: game };
      await server.call("PUT", `/games/${match.bowlers[index].games[round].id}/rolls`, body);
    }
  return path;
}

async function picture(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/series-${name}.png` });
}

test("a lone bowler sees the series' total, and the leaves whose pins are known", async ({ page, server }) => {
  const path = await played(server, [{ name: "Ana", handicap: 10 }], { game_count: 3 }, [180]);
  await open(page, server, path);
  const total = page.locator(".series-totals li > *");
  await expect(total).toHaveText(["Ana", "190", "190", "180 without handicap"]);
  for (const standing of [[10, 6], [10], [7], []]) await server.call("POST", `${path}/rolls`, { standing });
  await server.bowl(path, "72");
  await expect(total).toHaveText(["Ana", "190 + 45", "235", "215 without handicap"]);

  await expect(frame(page, "1:")).toHaveAccessibleName(/left 6-10$/);
  await expect(frame(page, "1:").locator(".left")).toHaveCount(2);
  await expect(frame(page, "1:").locator(".missed")).toHaveCount(1);
  await expect(frame(page, "2:").locator(".left:not(.missed)")).toHaveCount(1);
  await expect(page.locator(".frame-leaves svg")).toHaveCount(2);
  await expect(waysOn(page)).toHaveCount(0);
  await picture(page, "leaves");
});

test("another game is added once, after saying that the winner goes", async ({ page, server }) => {
  const path = await played(server, ["Ana", "Bo"], {}, [120, 180]);
  await open(page, server, path);
  const all = ["Bowl another game", "Start again", "Share the result", "See statistics", "Start page"];
  await expect(waysOn(page)).toHaveText(all);
  expect(await seriousFindings(page)).toEqual([]);
  await picture(page, "ways-on");
  await key(page, "Bowl another game").evaluate((button) => [button.click(), button.click()]);
  await expect(dialog(page)).toContainText("Bo");
  await expect(page.getByRole("dialog")).toHaveCount(1);
  expect((await server.call("GET", path)).game_count).toBe(1);
  await finish(page, "Add game 2");
  await expect(key(page, "Game 2")).toBeVisible();
  await expect(waysOn(page)).toHaveCount(0);
  expect((await server.call("GET", path)).game_count).toBe(2);
});

test("the keys give way to the final scores, until Undo brings them back", async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const earlier = Array(4).fill(["9- ".repeat(10), "8- ".repeat(10)]);
  const path = await played(server, ["Ana", "Bo"], { game_count: 5 }, ...earlier, ["X".repeat(12), "X".repeat(11)]);
  await open(page, server, path);
  await expect(page.locator(".tabs button")).toHaveText(["1", "2", "3", "4", "Game 5"]);
  await key(page, "miss").dblclick();
  await expect(key(page, "miss")).toBeHidden();
  await expect(page.locator(".result")).toContainText("300 to 290");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  const line = await page.getByRole("group", { name: "Bo" }).boundingBox();
  expect(line.y + line.height).toBeLessThanOrEqual((await page.locator(".pad").boundingBox()).y);
  await key(page, "Change the match").click();
  await expect(key(page, "Bowling order")).toBeVisible();
  await expect(key(page, "Enter totals")).toHaveCount(0);
  await finish(page, "Close");
  await key(page, "Undo Bo's G").click();
  await expect(key(page, "miss")).toBeEnabled();
});

test("starting again keeps the rules and whoever finished, and leaves the old match alone", async ({
  page,
  server,
}) => {
  const settings = { rules: "nine_pin_no_tap", point_values: { game: 2, series: 3 } };
  const path = await server.match([{ name: "Ana", handicap: 15 }, "Bo"], settings);
  await server.call("POST", `${path}/bowlers`, { name: "Sam", replaces: 2 });
  await server.bowl(path, "X".repeat(24));
  const old = await server.call("GET", path);
  await open(page, server, path);
  await key(page, "Start again").click();
  await expect(dialog(page)).toContainText("1 game for Ana and Sam");
  await finish(page, "Start bowling");
  await expect(page).not.toHaveURL(server.page(path));
  expect(await server.call("GET", page.url().split("#")[1])).toMatchObject({
    ...settings,
    bowlers: [{ name: "Ana", handicap: 15 }, { name: "Sam" }],
  });
  expect(await server.call("GET", path)).toEqual(old);
});

test("a guest is led back to the lane, and is offered only what their link allows", async ({ page, server }) => {
  const lane = `/lanes/${(await server.call("PUT", "/lanes/7", {})).id}`;
  async function bowlAsGuest(address, headers) {
    await page.goto(server.page(address));
    await page.getByLabel("Bowler 1", { exact: true }).fill("Ana");
    await key(page, "Start bowling").click();
    await expect(page.locator(".sheet")).toBeVisible();
    const { match } = await server.call("GET", lane);
    const url = `http://127.0.0.1:${server.port}/games/${match.bowlers[0].games[0].id}/rolls`;
    await fetch(url, { method: "PUT", headers, body: JSON.stringify({ score: 150 }) });
    return `/matches/${match.id}`;
  }
  const first = await bowlAsGuest(`${lane}/start`);
  await page.getByRole("link", { name: "New match on this lane" }).click();
  await expect(page.getByRole("heading", { name: "Who's bowling on lane 7?" })).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await server.kill();
  await server.start("--api-key", "sesame");
  const headers = { authorization: "Bearer sesame" };
  const invitation = await fetch(`http://127.0.0.1:${server.port}${lane}/invitation`, { method: "POST", headers });
  await bowlAsGuest(`${lane}/start?token=${(await invitation.json()).token}`, headers);
  await expect(waysOn(page)).toHaveText(["Bowl another game", "Share the result", "Start page", /scan the code/]);
  await key(page, "Bowl another game").click();
  await expect(key(page, "Game 2")).toBeVisible();

  const refused = page.waitForResponse("**/matches?limit=1");
  await open(page, server, first);
  await refused;
  await expect(waysOn(page)).toHaveText(["Share the result", "Start page"]);
});

test("a result is copied as text, and saved or shared as a picture", async ({ page, server }) => {
  const bowlers = [
    { name: "Ana", team: "Pins", handicap: 10 },
    { name: "<b>Al</b>", team: "Pins" },
    { name: "Bo", team: "Gutters" },
  ];
  const settings = { game_count: 2, started_at: "2026-03-31T12:00:00Z" };
  const marks = "X 7/ 9- X -8 (8)/ F6 X X X81";
  await open(page, server, await played(server, bowlers, settings, [marks, 100, 200], [150, 110, "X".repeat(12)]));
  await key(page, "Share the result").click();
  const text = [
    "Pins v Gutters",
    "31 Mar 2026 · Totals include handicap",
    "Winner: Pins",
    "Pins: 547 (2 points)",
    "  Ana: 177 + 160 = 337",
    "  <b>Al</b>: 100 + 110 = 210",
    "Gutters: 500 (1 point)",
    "  Bo: 200 + 300 = 500",
  ].join("\n");
  await expect(page.getByLabel("The result as text")).toHaveValue(text);
  expect(await seriousFindings(page)).toEqual([]);
  await picture(page, "share");

  const downloading = page.waitForEvent("download");
  await key(page, "Save the picture").click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("tenpin-2026-03-31.png");
  const png = readFileSync(await download.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1080]);
  if (process.env.SCREENSHOTS) await download.saveAs(`${process.env.SCREENSHOTS}/series-result.png`);

  await key(page, "Copy the text").click();
  await page.evaluate(() => document.querySelector("dialog").append(document.createElement("textarea")));
  await page.locator("textarea").last().press("ControlOrMeta+v");
  await expect(page.locator("textarea").last()).toHaveValue(text);
  await page.keyboard.press("Escape");

  // Chromium on Linux has no share sheet, so this stands in for a phone's.
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type, size }] }) => {
      window.shared = { type, size };
    };
  });
  await key(page, "Share the result").press("Enter");
  await key(page, "Share the picture").click();
  expect(await page.evaluate(() => window.shared)).toEqual({ type: "image/png", size: png.length });
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR", colorScheme: "dark" });

  test("the end of a series and its dialogs have no English", async ({ page, server }) => {
    await open(page, server, await played(server, ["민준"], { game_count: 2 }, [180], [`${"9/ ".repeat(10)}X`]));
    await expect(key(page, "한 게임 더")).toBeVisible();
    await picture(page, "korean");
    for (const [label, text] of [
      ["결과 공유", "민준: 180 + 191 = 371"],
      ["같은 멤버로 새 경기", "볼러: 민준"],
      ["공유", "점수를 실시간으로"],
    ]) {
      await key(page, label).press("Enter");
      await expect(dialog(page)).toContainText(text);
      expect(await englishWords(page)).toEqual([]);
      await page.keyboard.press("Escape");
    }
  });
});
