// Makes every picture in docs/images, by following the guides' steps with made-up names and scores.
//
// It needs pngquant. After `cargo build`, run this in tests/browser, adding `-g owner` for one guide's pictures:
//
//     npx playwright test -c screenshots.config.js

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { dialog, finish, frame, key, test } from "./fixtures.js";
import { bowlWeek, TEAMS } from "./league.js";
import { bowlStage, createTournament, enterScores, entriesOf } from "./tournament.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */
/** @typedef {import("@playwright/test").BrowserContext} BrowserContext */

const IMAGES = resolve(import.meta.dirname, "../../docs/images");
const PHONE = { width: 375, height: 700 };
const LAPTOP = { width: 1000, height: 640 };
const MONITOR = { width: 1280, height: 720 };
const API_KEY = "a-made-up-key-for-the-screenshots";

test.use({
  colorScheme: "light",
  deviceScaleFactor: 1.5,
  locale: "en-GB",
  timezoneId: "UTC",
  actionTimeout: 20_000,
});

test.beforeAll(() => mkdirSync(IMAGES, { recursive: true }));

// The page fills in today's date, and the pictures should not depend on the day that they are made.
test.beforeEach(({ context }) => context.clock.setFixedTime("2026-09-08T19:00:00Z"));

/** @type {(page: Page, name: string) => Locator} */
const link = (page, name) => page.getByRole("link", { name, exact: true });

/** @type {(parent: Page | Locator, label: string) => Locator} */
const field = (parent, label) => parent.getByLabel(label, { exact: true });

/** @type {(page: Page, name: string) => Locator} */
const heading = (page, name) => page.getByRole("heading", { name, exact: true });

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
const waitForText = (page, text) => expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();

/** @type {(locator: Locator) => Promise<void>} */
const scrollToTop = (locator) => locator.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 28));

/**
 * Saves a picture of the window, or of one element in it. Reducing the colours keeps the repository small.
 * @type {(page: Page, name: string, subject?: Page | Locator) => Promise<void>}
 */
async function savePicture(page, name, subject = page) {
  // A button under the pointer would be highlighted.
  await page.mouse.move(0, 0);
  const input = await subject.screenshot({ animations: "disabled" });
  execFileSync("pngquant", ["--force", "--strip", "--nofs", "--output", `${IMAGES}/${name}.png`, "128", "-"], {
    input,
  });
}

/** @type {(context: BrowserContext, size: {width: number, height: number}, address: string) => Promise<Page>} */
async function openWindow(context, size, address) {
  const page = await context.newPage();
  await page.setViewportSize(size);
  await page.goto(address);
  return page;
}

/** @type {(parent: Page | Locator, names: string[]) => Promise<void>} */
async function typeNames(parent, names) {
  for (const [index, name] of names.entries()) await field(parent, `Bowler ${index + 1}`).fill(name);
}

/**
 * Enters balls from the keyboard, and waits until the server has them.
 * @type {(page: Page, marks: string) => Promise<void>}
 */
async function typeBalls(page, marks) {
  await expect(page.getByRole("region", { name: "Enter a ball" })).toContainText("is up");
  await page.keyboard.type(marks);
  await expect(page.getByText("Sending:")).toHaveCount(0);
}

/**
 * A CSV file with thirty weeks of three games, from a bowler who improves a little.
 * @returns {string}
 */
function oldScores() {
  const rows = Array.from({ length: 30 }, (_, week) => {
    const date = new Date(Date.UTC(2026, 1, 3 + 7 * week)).toISOString().slice(0, 10);
    const games = [1, 2, 3].map((game) => 128 + week + ((week * 23 + game * 31 + week * game * 11) % 47));
    return [date, ...games].join(",");
  });
  return ["Date,Game 1,Game 2,Game 3", ...rows].join("\n");
}

test("bowler", async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  await page.goto(server.page("/"));
  await typeNames(page, ["Ana", "Bo"]);
  await key(page, "Start bowling").click();
  await typeBalls(page, "X7/9-XS81X");
  await savePicture(page, "bowler-keypad");

  await key(page, "Pins left").click();
  for (const pin of [6, 10]) await key(page, `pin ${pin}`).click();
  await savePicture(page, "bowler-pins-left");
  await key(page, "6-10 left").click();
  await typeBalls(page, "/9/X8/X729/XX8/9-X7/X9/8");
  await server.call("PATCH", new URL(page.url()).hash.slice(1), { started_at: "2026-09-01T19:00:00Z" });

  await link(page, "tenpin").click();
  await link(page, "Bowlers").first().click();
  await field(page, "Bowler's name").fill("Ana");
  await key(page, "Show").click();
  for (const [index, score] of ["167", "182", "154"].entries()) await field(page, `Game ${index + 1}`).fill(score);
  await page.getByText("Today · No tags").click();
  await field(page, "Tag").fill("ball");
  await field(page, "Its value").fill("Red pearl");
  await page.setViewportSize({ ...PHONE, height: 745 });
  await savePicture(page, "bowler-totals");
  await key(page, "Save scores").click();
  await waitForText(page, "Saved 167");

  const file = { name: "my-scores.csv", mimeType: "text/csv", buffer: Buffer.from(oldScores()) };
  await field(page, "File to import").setInputFiles(file);
  await waitForText(page, "Nothing is stored yet");
  await scrollToTop(heading(page, file.name));
  await savePicture(page, "bowler-import");
  await key(page, "Import 90 games").click();
  await expect(key(page, "Undo the import")).toBeVisible();

  await page.setViewportSize({ width: 1200, height: 800 });
  await page.reload();
  await page.getByLabel("Compare by").selectOption("Tag: ball");
  await waitForText(page, "Not tagged");
  await scrollToTop(page.getByText("Filter by dates and tags"));
  await savePicture(page, "bowler-record");
});

test("owner", async ({ page, context, server }) => {
  await server.kill();
  await server.start("--api-key", API_KEY);

  await page.setViewportSize({ ...LAPTOP, height: 760 });
  await page.goto(server.page("/"));
  await key(page, "Enter the key").click();
  await page.getByRole("textbox", { name: "API key" }).fill(API_KEY);
  await key(page, "Unlock").click();
  await link(page, "Front desk").first().click();
  await key(page, "Add lanes").click();
  await field(page, "Lane numbers or names").fill("1-4");
  await finish(page, "Add");

  await key(page.getByRole("region", { name: "Lane 1" }), "More").click();
  await key(dialog(page), "Monitor's link").click();
  const monitorLink = await page.getByRole("textbox", { name: "Monitor's link" }).inputValue();
  await savePicture(page, "owner-monitor-link", dialog(page));
  await page.reload();

  const monitor = await openWindow(context, { width: 960, height: 540 }, monitorLink);
  await monitor.emulateMedia({ colorScheme: "dark" });
  await waitForText(monitor, "Scan to start bowling");
  await savePicture(monitor, "owner-monitor-free");
  await monitor.close();

  const groups = [
    { lane: 1, sold: "60 min", names: ["Ana", "Bo", "Cy"], marks: "X7/819/X63X9-" },
    { lane: 2, sold: "3 games", names: ["Dee", "Eli"], marks: "9/X72" },
    { lane: 3, sold: "1 game", names: ["Flo"], marks: "X7/9-X818/XX729/8" },
  ];
  for (const { lane, sold, names, marks } of groups) {
    const card = page.getByRole("region", { name: `Lane ${lane}` });
    await key(card, "Open the lane").click();
    await finish(page, sold);
    await card.getByText("Opened").waitFor();
    await key(card, "Start a group").click();
    await typeNames(dialog(page), names);
    await finish(page, "Start bowling");
    await key(card, "Keep score").click();
    await typeBalls(page, marks);
    await page.goBack();
  }
  await key(page, "Add to the waiting list").click();
  await dialog(page).getByLabel("Name").fill("Gus");
  await dialog(page).getByLabel("Bowlers").fill("4");
  await finish(page, "Add");
  await key(page, "To lane 4").waitFor();
  await page.setViewportSize({ ...LAPTOP, height: 540 });
  await waitForText(page, "2 bowling · 1 finished · 1 free");
  await savePicture(page, "owner-desk");
});

const ROSTER = [
  "Team,Bowler,Average",
  ...[
    ["Ana Adams,150", "Bo Baker,172", "Cy Clark,164"],
    ["Dee Diaz,181", "Eli Evans,143", "Flo Frost,158"],
    ["Gus Green,169", "Hal Hill,155", "Ivy Ito,176"],
    ["Jo Jones,148", "Kit Kerr,190", "Lou Lane,161"],
  ].flatMap((bowlers, team) => bowlers.map((bowler) => `${TEAMS[team]},${bowler}`)),
  ",Sam Stone,162",
].join("\n");

test("secretary", async ({ page, context, server }) => {
  for (const lane of [1, 2, 3, 4]) await server.call("PUT", `/lanes/${lane}`, {});
  await page.setViewportSize({ width: 760, height: 840 });
  await page.goto(server.page("/"));
  await link(page.getByRole("main"), "Leagues").click();
  await link(page, "Set up a league").click();
  const roster = page.getByRole("textbox", { name: "Paste the roster" });
  await roster.fill(ROSTER);
  await waitForText(page, "4 teams and 13 bowlers");
  await field(page, "League name").fill("Tuesday Trios");
  await field(page, "Weeks").fill("12");
  await roster.evaluate((element) => element.scrollTo(0, 0));
  await page.evaluate(() => scrollTo(0, 0));
  await savePicture(page, "secretary-setup");
  await key(page, "Create the league").click();

  await page.setViewportSize({ ...LAPTOP, height: 700 });
  await key(page, "Start the week on the lanes").click();
  await waitForText(page, "Week 1 is on the lanes");
  await savePicture(page, "secretary-week");

  await page.setViewportSize({ ...LAPTOP, height: 740 });
  await link(page, "Enter recaps").click();
  await expect(heading(page, "Recaps for week 1")).toBeVisible();
  await link(page, "Enter recaps").click();
  await expect(page.getByRole("textbox", { name: "Ana Adams, game 1" })).toBeFocused();
  await page.keyboard.type("180\n165\n141\na\n150\n169\n158\n177\n190");
  await savePicture(page, "secretary-recap");
  await key(page, "Save and next team").click();
  await expect(heading(page, "Splitters")).toBeVisible();

  const [league] = (await server.call("GET", "/leagues")).leagues;
  const path = `/leagues/${league.id}`;
  for (const week of [1, 2, 3]) await bowlWeek(server, { ...(await server.call("GET", path)), path }, week);
  await context.clock.setFixedTime("2026-09-22T22:00:00Z");
  await page.goto(server.page(`${path}/office`));
  await link(page, "Print the sheet").click();
  await waitForText(page, "Season highs");
  await page.setViewportSize({ ...LAPTOP, height: 800 });
  await savePicture(page, "secretary-sheet");

  await page.goto(server.page(`${path}/office`));
  await link(page, "Fees").click();
  await key(page, "Set the weekly fee").click();
  await field(page, "Amount").first().fill("12");
  await field(page, "Amount").last().fill("8");
  await key(page, "Save").click();
  await finish(page, "Change");
  // Each amount is what one member has paid so far, in cents.
  const shares = [6000, 6000, 6000, 4000, 3000, 6000, 4000, 4000, 4000].map((amount, index) => ({
    member_number: index + 1,
    amount,
  }));
  await server.call("POST", `${path}/accounts/entries`, { kind: "payment", date: "2026-09-22", shares });
  await page.reload();
  await key(page, "Collect").click();
  await waitForText(page, "$30.00 owed");
  await page.setViewportSize({ ...LAPTOP, height: 660 });
  await savePicture(page, "secretary-fees");

  await page.goto(server.page(`${path}/office`));
  await link(page, "Sharing").click();
  await waitForText(page, "For the bowlers");
  await key(page, "Share the public link").click();
  const publicLink = await page.getByRole("textbox", { name: "Public link" }).inputValue();
  const phone = await openWindow(context, PHONE, publicLink);
  await waitForText(phone, "Pins include handicap");
  await savePicture(phone, "secretary-public");
});

test("director", async ({ context, server }) => {
  const names = ["Ana Adams", "Bo Baker", "Cy Clark", "Dee Diaz", "Eli Evans"];
  const stages = [
    { kind: "pins", game_count: 3 },
    { kind: "stepladder", take: 5 },
  ];
  const open = await createTournament(server, {
    bowlers: names.map((name) => ({ name })),
    events: [{ name: "Masters", scratch: true, stages, entries: entriesOf(5) }],
  });
  await bowlStage(server, open, 1, 1, (bowler) => 230 - 5 * bowler);
  const ladder = `${open.path}/events/1/stages/2`;
  await server.call("POST", `${ladder}/start`, {});
  await enterScores(server, open, 1, 2, { 4: [[194]], 5: [[217]] });
  await enterScores(server, open, 1, 2, { 3: [[205]], 5: [[217, 236]] });
  await enterScores(server, open, 1, 2, { 2: [[228]], 5: [[217, 236, 201]] });
  await server.call("POST", `${ladder}/lanes`, { first_lane: 7 });
  const monitor = await openWindow(context, MONITOR, server.page(`${open.path}/monitor`));
  await monitor.emulateMedia({ colorScheme: "dark" });
  await waitForText(monitor, "Lanes 7–8");
  await waitForText(monitor, "Scan to follow");
  await savePicture(monitor, "director-stepladder");
});

/** Each bowler's team, average, first game, and second game so far. */
const TEAM_NIGHT = [
  ["Ana", "Pin Pals", 166, 171, "81 X 9- 9- 9/ 8/ (8)/ 81 8/ 7/8"],
  ["Bo", "Pin Pals", 200, 214, "9/ 8/ X X 9/ 9- 81 9/ X 8/X"],
  ["Cy", "Pin Pals", 188, 192, "9/ 9/ (8)1 X X 9/ 9/ X 8/ 9-"],
  ["Dee", "Pin Pals", 176, 180, "9/ 9/ X 9/ X X 72 9/ 9- 81"],
  ["Eli", "Splitters", 197, 185, "8/ X 9/ (8)1 9- X X 8/ 9- 9/X"],
  ["Flo", "Splitters", 186, 169, "9/ X 7/ 81 9/ 9- X 9- X X81"],
  ["Gus", "Splitters", 175, 190, "X X 8/ 9/ 7/ (8)1 9/ 9/ X"],
  ["Hal", "Splitters", 196, 178, "9/ X X 9/ 9/ X 9/ 8/ 9-"],
];

test("scoreboard", async ({ page, context, server }) => {
  const bowlers = TEAM_NIGHT.map(([name, team, average]) => ({ name, team, average }));
  const settings = { name: "Lanes 7 and 8", game_count: 3, handicap_formula: { basis: 220, percent: 90 } };
  const teamMatch = await server.match(bowlers, settings);
  for (const [index, { games }] of (await server.call("GET", teamMatch)).bowlers.entries()) {
    const [score, notation] = TEAM_NIGHT[index].slice(3);
    await server.call("PUT", `/games/${games[0].id}/rolls`, { score });
    await server.call("PUT", `/games/${games[1].id}/rolls`, { notation });
  }
  const monitor = await openWindow(context, MONITOR, server.page(`${teamMatch}/watch`));
  await monitor.emulateMedia({ colorScheme: "dark" });
  await waitForText(monitor, /\d%/);
  await waitForText(monitor, /Gus (can|needs)/);
  await savePicture(monitor, "monitor");
  await monitor.close();

  const match = await server.match(["Ana", "Bo"]);
  await page.setViewportSize(PHONE);
  await page.goto(server.page(match));
  await typeBalls(page, "X7/9-X");
  await frame(page, "2").first().click();
  await savePicture(page, "scoreboard-correction");
  await finish(page, "Cancel");

  // A reload takes the focus outline off the frame.
  await page.reload();
  await waitForText(page, "is up");
  await server.kill();
  await page.keyboard.type("8/X");
  await waitForText(page, "Sending:");
  await waitForText(page, /offline|reconnect/i);
  await savePicture(page, "scoreboard-offline");
  await server.start();
  await expect(page.getByText("Sending:")).toHaveCount(0);
});
