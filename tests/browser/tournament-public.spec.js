// Checks what anyone with a tournament's link sees: its standings, its draws, a bowler's page, the monitor and paper.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { englishWords, seriousFindings, test } from "./fixtures.js";
import { bowlStage, createTournament, enterScores, entriesOf, lockServer, someBowlers } from "./tournament.js";

test.use({ viewport: { width: 340, height: 700 }, locale: "en-US" });

const MONITOR = { width: 1280, height: 720 };

const link = (page, name) => page.getByRole("link", { name, exact: true });
const rows = (page) => page.locator(".event-standings tbody tr");
/** Reads what shows in each element, with single spaces. */
const texts = async (elements) => (await elements.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
const expectTexts = (elements, expected) => expect.poll(() => texts(elements)).toEqual(expected);
const isTooWide = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** Bowler 1 scores 249 in every game, bowler 2 scores 248, and so on. */
const byNumber = (bowler) => 250 - bowler;

const startStage = (server, { path }, stage) => server.call("POST", `${path}/events/1/stages/${stage}/start`, {});

const scratchEvent = (server, bowlerCount, stages, more = {}) =>
  createTournament(server, {
    bowlerCount,
    events: [{ name: "Masters", scratch: true, stages, entries: entriesOf(bowlerCount), ...more }],
  });

async function expectPages(page, count) {
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(count);
  }
}

test("the standings have the cash line, the cut and those with no place, and follow live", async ({
  page,
  server,
  context,
}) => {
  const bowlers = [{ name: "<b>Ana</b>", average: 210 }, ...someBowlers(5).slice(1)];
  const event = {
    name: "Singles",
    prizes: [10000, 5000],
    divisions: [{ name: "Low", max_average: 160, prizes: [2000] }],
    stages: [
      { kind: "pins", game_count: 2 },
      { kind: "stepladder", take: 3 },
    ],
    entries: [...entriesOf(4), { bowler_numbers: [5], withdrawn: true }, { bowler_numbers: [1] }],
  };
  const open = await createTournament(server, { bowlers, events: [event], notice: "Check in by 9." });
  const scores = { 1: [[250, 240]], 2: [[180, 170]], 3: [[150, 160]], 4: [[150, 140]], 6: [[100, 100]] };
  await enterScores(server, open, 1, 1, scores);
  await page.goto(server.page(open.path));
  await expect(page.getByRole("note")).toHaveText("Check in by 9.");
  const stream = page.waitForResponse(/standings\/events/);
  await page.getByRole("link", { name: /^Singles 5 entries/ }).click();
  await expectTexts(rows(page), [
    "1 <b>Ana</b> 250 240 · hcp 9 $100.00 508",
    "2 Bo Adams Low #1 180 170 · hcp 58 $50.00 +$20.00 div. 466",
    "Cash line",
    "3 Cy Adams Low #2 150 160 · hcp 54 418",
    "Cut: top 3 to Stepladder · 418 pins",
    "4 Dee Adams 150 140 · hcp 49 388 −30",
    "No place",
    "– <b>Ana</b> Their other entry counts 100 100 · hcp 9 218",
    "– Eli Adams No-show –",
  ]);
  expect(await isTooWide(page)).toBe(false);
  expect(await seriousFindings(page)).toEqual([]);

  await stream;
  await enterScores(server, open, 1, 1, { 4: [[150, 170]] });
  await expect(page.getByRole("note")).toHaveText("Tied at the cut, with a roll-off to come: Cy Adams and Dee Adams.");
  await server.call("POST", `${open.path}/events/1/stages/1/roll-offs`, { entry_numbers: [4, 3] });
  const settled = rows(page).filter({ hasText: "Placed by roll-off" });
  await expect(settled).toHaveText([/^3Dee Adams/, /^4Cy Adams/]);

  await context.setOffline(true);
  await expect(page.locator("#connection")).toHaveText("Offline. Reconnecting…");
  await enterScores(server, open, 1, 1, { 4: [[300, 300]] });
  await context.setOffline(false);
  await expect(rows(page).first()).toContainText("Dee Adams");
  await expect(settled).toHaveCount(0);

  const divisionStream = page.waitForResponse(/standings\/events\?division=Low/);
  await page.getByLabel("Division").selectOption("Low");
  await expect(rows(page).first()).toHaveText(/^1Bo Adams.*466\$20\.00$/);
  expect((await divisionStream).status()).toBe(200);
  const download = page.waitForEvent("download");
  await link(page, "Download CSV").click();
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv).toContain("Bo Adams");
  expect(csv).not.toContain("Dee Adams");

  await fetch(`http://127.0.0.1:${server.port}${open.path}`, { method: "DELETE" });
  await expect(page.getByRole("heading", { name: "This tournament is not here" })).toBeVisible();
});

test("a round robin shows its rounds and records, and a stepladder climbs to its winner", async ({ page, server }) => {
  const stages = [
    { kind: "pins", game_count: 1 },
    { kind: "round_robin", take: 3 },
    { kind: "stepladder", take: 3 },
  ];
  const open = await scratchEvent(server, 4, stages);
  await bowlStage(server, open, 1, 1, byNumber);
  await startStage(server, open, 2);
  await bowlStage(server, open, 1, 2, byNumber);
  await startStage(server, open, 3);
  await enterScores(server, open, 1, 3, { 2: [[180]], 3: [[200]] });
  await enterScores(server, open, 1, 1, { 4: [[300]] });
  await server.call("POST", `${open.path}/events/1/stages/3/lanes`, {});

  await page.goto(server.page(`${open.path}/events/1?stage=2`));
  await expect(rows(page).first()).toContainText("2–0–0");
  await page.getByRole("combobox", { name: "Round" }).selectOption("Round 1");
  await expectTexts(page.locator(".match-box"), ["1 Ana Adams Bye", "2 Bo Adams 248 3 Cy Adams 247"]);
  await expect(page.getByRole("note")).toHaveText(/^Round robin: a score was corrected after the cut/);

  await link(page, "Overall").click();
  const steps = page.locator(".stepladder li");
  await expectTexts(steps, [
    "Match 1 2 Bo Adams 180 3 Cy Adams 200",
    "Final 1 Ana Adams 3 Cy Adams Lanes 1–2 Watch",
    "Winner",
  ]);
  const [first, final, winner] = await steps.evaluateAll((all) => all.map((step) => step.offsetTop));
  expect(first).toBeGreaterThan(final);
  expect(final).toBeGreaterThan(winner);
  await link(steps, "Watch").click();
  await expect(page.locator(".wall-display")).toContainText("Cy Adams");

  await enterScores(server, open, 1, 3, { 1: [[210]], 3: [[200, 210]] });
  await page.goBack();
  await expect(steps.nth(1)).toContainText("Tied: roll-off next");
  await server.call("POST", `${open.path}/events/1/stages/3/roll-offs`, { entry_numbers: [3, 1] });
  await expectTexts(steps.last(), ["Winner Cy Adams"]);
});

test("a match's lanes are on the monitor, its score card and its bowlers' pages", async ({ page, server }) => {
  const stages = [
    { kind: "pins", game_count: 1 },
    { kind: "stepladder", take: 2 },
  ];
  const open = await scratchEvent(server, 3, stages, { entries: entriesOf(3).map((entry) => ({ ...entry, lane: 1 })) });
  await bowlStage(server, open, 1, 1, byNumber);
  await startStage(server, open, 2);
  await server.call("POST", `${open.path}/events/1/stages/2/lanes`, { first_lane: 5 });

  await page.goto(server.page(`${open.path}/bowlers/3`));
  await expect(page.locator(".entry-facts")).toHaveText("Lane 1");
  await page.goto(server.page(`${open.path}/bowlers/1`));
  await expectTexts(page.locator(".match-note"), ["Lanes 5–6 Watch"]);
  await expect(page.locator(".own-event")).not.toContainText("Lane 1");
  await page.goto(server.page(`${open.path}/cards/1`));
  await expect(page.getByText("Final · Ana Adams v Bo Adams · Lanes 5–6")).toBeVisible();
  await page.setViewportSize(MONITOR);
  await page.goto(server.page(`${open.path}/monitor`));
  await expectTexts(page.locator(".monitor-slide .match-note"), ["Lanes 5–6"]);

  // The monitor's style sheets stay in the page, and must not restyle the list of events.
  await page.goto(server.page(open.path));
  await expect(page.locator(".event-list a")).not.toHaveCSS("text-align", "center");
});

test("a Baker event's cards have no averages, and its names and games are not broken up", async ({ page, server }) => {
  const stages = [
    { kind: "pins", game_count: 8 },
    { kind: "bracket", take: 8 },
  ];
  const entries = entriesOf(16, 2).map((entry, index) => ({ ...entry, name: `Northumberland ${index + 1}` }));
  const open = await scratchEvent(server, 16, stages, { name: "Baker", format: "baker", team_size: 2, entries });
  await page.goto(server.page(`${open.path}/lanes/1`));
  await expectTexts(page.locator(".lane-card thead th"), ["No lane yet"]);
  await page.goto(server.page(`${open.path}/cards/1`));
  const headings = page.locator(".score-card thead").first();
  await expectTexts(headings, ["Northumberland 1 Game 1 Game 2 Game 3 Game 4 Subtotal"]);

  await bowlStage(server, open, 1, 1, byNumber);
  await startStage(server, open, 2);
  await page.goto(server.page(`${open.path}/events/1`));
  await expect(page.locator(".event-tabs + header .hint")).toHaveText(/^Results so far · Qualifying/);
  const linesOfFirstWord = (name) => {
    const word = new Range();
    word.setStart(name.firstChild, 0);
    word.setEnd(name.firstChild, name.textContent.indexOf(" "));
    return word.getClientRects().length;
  };
  expect(await page.locator(".match-name span").first().evaluate(linesOfFirstWord)).toBe(1);

  await page.setViewportSize(MONITOR);
  await page.goto(server.page(`${open.path}/office/scores/1/1`));
  const boxes = page.locator(".typed-card .recap-games").first();
  const columnCount = (grid) => getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  expect(await boxes.evaluate(columnCount)).toBe(9);
});

test("a bracket of 60 comes in sections, with each match between the two that feed it", async ({ page, server }) => {
  const open = await scratchEvent(server, 60, [{ kind: "bracket" }]);
  await bowlStage(server, open, 1, 1, byNumber);
  await page.goto(server.page(`${open.path}/sheet/1`));
  const sections = page.locator(".bracket");
  await expect(sections).toHaveCount(5);
  const boxes = sections.first().locator(".match-box");
  expect((await texts(boxes)).slice(0, 2)).toEqual(["1 Ana Adams Bye", "32 Hal Diaz 218 33 Ana Evans 217"]);
  const middles = await boxes.evaluateAll((all) =>
    all.map((box) => box.getBoundingClientRect()).map(({ top, height }) => top + height / 2),
  );
  for (let match = 0; match < 7; match++)
    expect(Math.abs(middles[8 + match] - (middles[2 * match] + middles[2 * match + 1]) / 2)).toBeLessThan(1);
  expect(await isTooWide(page)).toBe(false);
  await page.setViewportSize({ width: 703, height: 980 });
  await page.emulateMedia({ media: "print" });
  expect(await sections.evaluateAll((all) => all.some((one) => one.scrollWidth > one.clientWidth))).toBe(false);
});

test("a field of 1,000 is drawn a hundred at a time, and searched as a whole", async ({ page, server }) => {
  const bowlers = Array.from({ length: 1000 }, (_, index) => ({ name: `Bowler ${index + 1}` }));
  bowlers[999].name = "Zoë Young";
  const open = await createTournament(server, { bowlers, events: [{ name: "Singles", entries: entriesOf(1000) }] });
  await page.goto(server.page(`${open.path}/events/1`));
  await expect(rows(page)).toHaveCount(100);
  await page.locator("button.more").click();
  await expect(rows(page)).toHaveCount(200);
  await page.getByLabel("Find a bowler").fill("young zoe");
  await expect(rows(page)).toHaveText([/Zoë Young/]);
  await page.reload();
  await expect(rows(page)).toHaveText([/Zoë Young/]);
  await page.getByLabel("Find a bowler").fill("nobody");
  await expect(page.getByText("Nobody here has that name.")).toBeVisible();
});

test("a bowler with no key finds their lanes, entries and side brackets in one place", async ({ page, server }) => {
  const open = await createTournament(server);
  await server.call("PATCH", `${open.path}/events/1/entries/2`, { squad: "A", lane: 7 });
  const entries = open.bowlers.map(({ number }) => ({ bowler_number: number, count: number === 2 ? 3 : 1 }));
  const pot = `${open.path}/events/1/side-brackets/1`;
  await server.call("PUT", pot, { name: "Early", scratch: true, prizes: [2500], entries });
  await server.call("POST", `${pot}/draw`, {});
  await bowlStage(server, open, 2, 1, byNumber);

  const stream = page.waitForResponse(/standings\/events/);
  await page.goto(server.page(`${open.path}/events/1/brackets`));
  await expect(page.locator(".match-box")).toHaveCount(8);
  await stream;
  await bowlStage(server, open, 1, 1, (bowler) => (bowler === 2 ? 270 : byNumber(bowler)));
  await expectTexts(page.locator(".match-winner"), ["Winner Bo Adams"]);

  await lockServer(server, open);
  await link(page, "Events").click();
  await expect(link(page, "Events")).toHaveAttribute("aria-current", "page");
  await page.getByLabel("Find a bowler").fill("bo");
  await link(page, "Bo Adams").click();
  const events = page.locator(".own-event");
  await expect(events.locator("h2")).toHaveText(["Singles", "Doubles", "All events"]);
  await expect(events.first()).toContainText("Squad A · Lane 7");
  await expect(events.first()).toContainText("Bo Adams: 3 brackets · 2 refunded · won $25.00");
  await expect(events.nth(1)).toContainText("Own games: 248 248 248");
  await expectTexts(rows(events.last()), ["1 Bo Adams 984 918 1902"]);
  expect(await isTooWide(page)).toBe(false);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await seriousFindings(page)).toEqual([]);

  await page.goto(server.page(`${open.path}/events/9`));
  await expect(page.getByText("This tournament has no such page.")).toBeVisible();
});

test("a page that waits on screen for the next one takes no typing, which would be lost", async ({ page, server }) => {
  const open = await createTournament(server);
  await page.goto(server.page(open.path));
  const search = page.getByLabel("Find a bowler");
  await expect(search).toBeEnabled();

  const heldRequest = new Promise((resolve) => page.route(`**${open.path}`, resolve, { times: 1 }));
  await page.locator(".event-tabs").getByRole("link", { name: "Bowlers" }).click();
  await expect(search).toBeDisabled();
  await (await heldRequest).continue();
  await search.fill("bo adams");
  await expect(page.locator(".found-bowlers li")).toHaveText(["Bo Adams"]);
});

test("the monitor turns through pages and events on one stream, and outlasts a restart", async ({ page, server }) => {
  const stages = [
    { kind: "pins", game_count: 6 },
    { kind: "bracket", take: 16, best_of: 3 },
  ];
  const events = [
    { name: "Masters", scratch: true, stages, entries: entriesOf(20), prizes: [10000] },
    { name: "Later", entries: entriesOf(20) },
    { name: "Doubles", team_size: 2, entries: entriesOf(20, 2) },
  ];
  const open = await createTournament(server, { bowlerCount: 20, events });
  await bowlStage(server, open, 1, 1, byNumber);
  await bowlStage(server, open, 3);
  await page.setViewportSize(MONITOR);
  // The test turns the slides itself, and leaves every other timer running.
  await page.addInitScript(() => {
    const { setInterval, EventSource } = window;
    window.setInterval = (act, pause) => {
      if (pause === 10_000) window.turnSlide = act;
      return pause === 10_000 ? 0 : setInterval(act, pause);
    };
    window.streams = [];
    window.EventSource = class extends EventSource {
      constructor(path) {
        super(path);
        window.streams.push(this);
      }
    };
  });
  const turn = () => page.evaluate(() => window.turnSlide());
  const streamedEvents = () =>
    page.evaluate(() =>
      window.streams.filter((one) => one.readyState < 2).map(({ url }) => url.match(/events\/(\d)/)[1]),
    );
  const overflow = () =>
    page.locator(".monitor-slide").evaluate((slide) => {
      const isCut = (box) => box.scrollWidth > box.clientWidth || box.getBoundingClientRect().bottom > innerHeight;
      return [...slide.querySelectorAll("table, .is-name, .match-box, .match-name > span")].filter(isCut).length;
    });

  await page.goto(server.page(`${open.path}/monitor`));
  await expect(rows(page)).toHaveCount(14);
  await expect(page.locator(".monitor-cut")).toHaveText("Cut: top 16 to Bracket 1404");
  await expect(page.getByRole("img", { name: /Scan to follow/ })).toBeVisible();
  expect(await overflow()).toBe(0);
  await expect.poll(streamedEvents).toEqual(["1"]);
  await turn();
  expect((await texts(rows(page))).slice(2, 5)).toEqual([
    "16 Hal Baker 6 234 1404",
    "Cut: top 16 to Bracket · 1404 pins",
    "17 Ana Clark 6 233 1398 −6",
  ]);
  await turn();
  await expect(page.locator("h1")).toHaveText("Doubles");
  await expect.poll(streamedEvents).toEqual(["3"]);
  await turn();

  await server.kill();
  await expect(page.locator("#connection")).toHaveText("Offline. Reconnecting…");
  await expect(rows(page)).toHaveCount(14);
  await server.start();
  await startStage(server, open, 2);
  await bowlStage(server, open, 1, 2, byNumber);
  await expect(page.locator(".match-box.is-due")).toHaveCount(4);
  await expect(page.locator("#connection")).toBeEmpty();
  expect(await overflow()).toBe(0);
});

test("score cards go by squad, lane and entry, or by match, and the standings print on a page", async ({
  page,
  server,
}) => {
  const entries = entriesOf(12).map((entry, index) => ({
    ...entry,
    squad: index < 8 ? "A" : "B",
    lane: 4 - Math.floor((index % 8) / 2),
    withdrawn: index === 7,
  }));
  const stages = [
    { kind: "pins", game_count: 3 },
    { kind: "round_robin", take: 4 },
  ];
  const open = await createTournament(server, {
    bowlerCount: 12,
    events: [{ name: "Singles", stages, entries, prizes: [500] }],
  });
  await page.goto(server.page(`${open.path}/cards/1`));
  const titles = page.locator(".score-card h2");
  await expect(titles).toHaveCount(6);
  await expectPages(page, 2);
  await page.getByLabel("Squad").selectOption("B");
  await expect(titles).toHaveText(["Lane 3 · Squad B", "Lane 4 · Squad B"]);
  await expectTexts(page.locator(".score-card").first().locator("tr"), [
    "Bowler Avg Hcp Game 1 Game 2 Game 3 Series With hcp",
    "Cy Baker 200 18",
    "Dee Baker 205 13",
  ]);
  await page.getByLabel("One card for each").selectOption("Entry");
  await expect(titles).toHaveCount(4);

  await bowlStage(server, open, 1, 1, byNumber);
  await startStage(server, open, 2);
  await page.goto(server.page(`${open.path}/cards/1?round=2`));
  await expect(titles).toHaveText([/^Round 2 · Ana Adams v Cy Adams/, /^Round 2 · Dee Adams v Bo Adams/]);
  await page.goto(server.page(`${open.path}/sheet/1`));
  await expect(rows(page).nth(2)).toHaveText("Cash line");
  await expectPages(page, 1);
});

test("the cards of two lanes of handicap doubles share a page", async ({ page, server }) => {
  const entries = entriesOf(16, 2).map((entry, index) => ({ ...entry, lane: 1 + Math.floor(index / 2) }));
  const events = [{ name: "Doubles", team_size: 2, entries }];
  const open = await createTournament(server, { bowlerCount: 16, events });
  await page.goto(server.page(`${open.path}/cards/1`));
  await expect(page.locator(".score-card")).toHaveCount(4);
  await expectPages(page, 2);
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("a club's front page is its ranking, and leads to a night's teams and lane card", async ({ page, server }) => {
    const bowlers = ["김민준", "이서연", "박지호", "최수아"].map((name, index) => ({
      name,
      average: 150 + 10 * index,
    }));
    const events = [
      { name: "연간 순위", combines_all: true, rank_by: "average", min_events: 2 },
      { name: "첫 모임", date: "2026-03-05" },
      { name: "둘째 모임", date: "2026-04-02" },
    ];
    const club = await createTournament(server, { name: "목요 클럽", bowlers, events });
    for (const [night, bowler_numbers] of [
      [2, [1, 2, 3, 4]],
      [3, [2, 3, 4]],
    ]) {
      const draw = { bowler_numbers, team_count: 2, method: "balanced", first_lane: 7 };
      await server.call("POST", `${club.path}/events/${night}/draw`, draw);
      await bowlStage(server, club, night, 1, (bowler) => byNumber(bowler) - 10 * night);
    }
    await page.goto(server.page(club.path));
    await expectTexts(rows(page), [
      "1 이서연 223.00 2 228.0 218.0",
      "2 박지호 222.00 2 227.0 217.0",
      "3 최수아 221.00 2 226.0 216.0",
      "순위 없음",
      "– 김민준 참석 1회 부족 229.00 1 229.0 –",
    ]);
    expect(await seriousFindings(page)).toEqual([]);
    expect(await englishWords(page)).toEqual([]);
    expect(await isTooWide(page)).toBe(false);

    await page.locator("thead a").first().click();
    const teams = page.getByRole("table", { name: "팀" }).locator("tbody tr");
    await expect(teams).toHaveCount(2);
    await expect(teams.filter({ hasText: "김민준" })).toHaveText(/최수아.*1662277\.0$/);
    expect(await englishWords(page)).toEqual([]);

    await link(page, "레인 배정표").click();
    const lanes = page.locator(".lane-card .roster");
    await expect(lanes.locator("thead .is-name")).toHaveText(["7번 레인 · 1번 팀", "8번 레인 · 2번 팀"]);
    await expectTexts(lanes.locator("tr", { hasText: "김민준" }), ["김민준 150 63"]);
    expect(await englishWords(page)).toEqual([]);
    await expectPages(page, 1);
  });
});
