// Tests the office's Scores tab, and a tournament's matches on the lanes.

import { expect } from "@playwright/test";
import { dialog, englishWords, finish, key, open, sent, seriousFindings, test } from "./fixtures.js";
import { createTournament, enterScores, entriesOf, lockServer, standingsOf } from "./tournament.js";

const box = (within, name, game) => within.getByLabel(`${name}, game ${game}`, { exact: true });
const grid = (page) => page.getByRole("region", { name: "Scores" });
const progress = (page) => page.locator(".stage-progress");
const cards = (page) => page.locator(".typed-card");

const scoresOf = async (server, { path }, event, stage = 1) =>
  (await server.call("GET", `${path}/events/${event}/stages/${stage}`)).entries.map(({ scores }) => scores);

/** Types each score and Enter, without waiting for any save. */
const type = (page, ...scores) => page.keyboard.type(scores.map((score) => `${score}\n`).join(""));

/** Checks the page, and saves a picture of it if SCREENSHOTS is set to a folder. */
async function checkPage(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/scores-${name}.png` });
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name).toBeLessThanOrEqual(0);
  expect(await seriousFindings(page), name).toEqual([]);
}

/** Chooses from a menu, then from the dialog that this opens. */
async function choose(page, opener, ...labels) {
  await opener.click();
  for (const label of labels) await key(dialog(page), label).press("Enter");
}

test("a scratch event goes from qualifying, by a roll-off and a round robin, to a stepladder", async ({
  page,
  server,
}) => {
  test.slow();
  const stages = [
    { kind: "pins", game_count: 2 },
    { kind: "round_robin", take: 4 },
    { kind: "stepladder", take: 3 },
  ];
  const events = [{ name: "Masters", scratch: true, stages, prizes: [30000, 20000], entries: entriesOf(6) }];
  const tournament = await createTournament(server, { bowlerCount: 6, events });
  for (const lane of [1, 2]) await server.call("PUT", `/lanes/${lane}`, {});
  await server.call("PATCH", tournament.path, { lanes: [1, 2] });
  const token = await lockServer(server, tournament);
  await page.goto(server.page(`${tournament.path}/office/scores?token=${token}`));

  await box(page, "Ana Adams", 1).focus();
  await type(page, 230, 230, 220, 220, 210, 210, 200, 200, 190, 210, 150, 150);
  await expect(progress(page)).toContainText("Tie across the cut: Dee Adams and Eli Adams");
  await progress(page).getByText("Who makes the cut").click();
  await expect(progress(page)).toContainText("Flo Adams 100 pins short");
  await checkPage(page, "tie");
  await key(page, "Record a roll-off").click();
  await page.getByLabel("Pins: #4 Dee Adams").fill("40");
  await page.getByLabel("Pins: #5 Eli Adams").fill("40");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("Equal pins settle nothing");
  await page.getByLabel("Pins: #5 Eli Adams").fill("49");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("Dee Adams: place from 4 to 5");
  await finish(page, "Change them");
  await expect(page.getByText("The roll-off is recorded.")).toBeVisible();
  await expect(progress(page)).toContainText("Roll-off: Eli Adams beat Dee Adams.");
  await key(page, "Start Round robin").press("Enter");
  await expect(dialog(page).getByRole("listitem")).toHaveText([/Ana/, /Bo/, /Cy/, /Eli/]);
  await finish(page, "Start");

  // Ana meets Eli, Cy and Bo in turn. The typing goes on from one round into the next.
  await expect(cards(page)).toHaveText([/Ana.*Eli/, /Bo.*Cy/]);
  await box(page, "Ana Adams", 1).focus();
  await type(page, 200, 180, 190, 190, 200, 170, 160, 210, 200, 180, 220, 150);
  await expect(progress(page)).toContainText("Every score is in.");
  const totals = (await standingsOf(server, tournament, 1)).entries.slice(0, 4).map(({ name, total }) => [name, total]);
  expect(totals).toEqual([
    ["Ana Adams", 460 + 600 + 90],
    ["Bo Adams", 440 + 580 + 45],
    ["Cy Adams", 420 + 580 + 45],
    ["Eli Adams", 400 + 490],
  ]);
  await key(page, "Start Stepladder").click();
  await finish(page, "Start");

  await expect(cards(page)).toHaveText([/Match 1.*Bo.*Cy/, /Final.*Waits for an earlier match.*Ana/]);
  await choose(page, key(page, "Start on the lanes"), "Start");
  await expect(page.getByText("The matches are on their lanes.")).toBeVisible();
  await checkPage(page, "stepladder");
  await choose(page, key(page, "More for #2 Bo Adams"), "Open the scoresheet");
  await expect(page.getByRole("heading", { name: "Bo Adams v Cy Adams" })).toBeVisible();
  // Bo misses every ball, and Cy knocks one pin down with each.
  await page.keyboard.type("0011".repeat(10));
  await sent(page);
  await expect(page.locator(".result")).toContainText("Cy Adams");
  await choose(page, key(page, "Change the match"), "Open the tournament's scores");

  await expect(cards(page).first()).toContainText("Cy Adams won, 20–0");
  await box(cards(page).last(), "Ana Adams", 1).focus();
  await type(page, 215, 215);
  await expect(progress(page)).toContainText("Tied match (Final): Ana Adams and Cy Adams");
  await choose(page, key(page, "Record a roll-off"), "Move up: #3 Cy Adams", "Record", "Change them");
  await expect(progress(page)).toContainText("the event is over");
  const { entries } = await standingsOf(server, tournament, 1);
  expect(entries.map(({ name, prize }) => `${name} ${prize}`).slice(0, 5)).toEqual([
    "Cy Adams 30000",
    "Ana Adams 20000",
    "Bo Adams 0",
    "Eli Adams 0",
    "Dee Adams 0",
  ]);

  // A total that is typed over balls says so first, and an Enter that was typed ahead does not answer.
  await box(cards(page).first(), "Bo Adams", 1).focus();
  await type(page, 100, "");
  await expect(dialog(page)).toContainText("Bo Adams goes from 0 to 100 in game 1. Its ball-by-ball record is lost.");
  await page.keyboard.press("Enter");
  await finish(page, "Save the changes");
  await expect(cards(page).last()).toContainText(/Games that do not count.*Cy Adams/);
  await expect(box(cards(page).last(), "Cy Adams", 2)).toHaveValue("215");

  await page.getByRole("link", { name: "Qualifying" }).click();
  await box(page, "Flo Adams", 2).focus();
  await type(page, 299);
  await expect(dialog(page)).toContainText("other entries would have made the cut");
  await finish(page, "Save the changes");
  await expect(progress(page)).toContainText("other entries would have made the cut for Round robin");
});

test("typing outlasts a reload and a lost network, and a second typist is noticed", async ({
  context,
  page,
  server,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const tournament = await createTournament(server, { bowlerCount: 4 });
  await page.goto(server.page(`${tournament.path}/office/scores/2`));
  await box(page, "Ana Adams", 1).focus();
  await type(page, 18, 350);
  await expect(cards(page).first()).toContainText("unusual");
  await expect(cards(page).first()).toContainText("A game is at most 300, not 350.");
  await type(page, 150);
  await page.reload();
  await expect(box(page, "Ana Adams", 2)).toHaveValue("150");
  await box(page, "Ana Adams", 1).fill("180");
  await expect(cards(page).first().getByRole("group", { name: "Total" })).toHaveText(`Total${180 + 63}${150 + 63}456`);
  await checkPage(page, "doubles");

  await context.setOffline(true);
  await key(page, "Save").click();
  await expect(grid(page).locator(".save-bar .error")).toBeFocused();
  await enterScores(server, tournament, 2, 1, { 1: [[181], [170]] });
  await context.setOffline(false);
  const conflict = page.getByRole("region", { name: "Someone else has entered these games" });
  await expect(conflict).toContainText("Theirs: Ana Adams, game 1: 181");
  await key(page, "Save mine instead").click();
  await expect(dialog(page)).toContainText("Ana Adams goes from 181 to 180 in game 1.");
  await finish(page, "Save the changes");
  await expect(grid(page)).toContainText("Saved Ana Adams / Bo Adams.");
  expect((await scoresOf(server, tournament, 2))[0]).toEqual([
    [180, 150, null],
    [170, null, null],
  ]);

  // This time the other typist gets in just ahead of the save, with another game of the same entry.
  await page.route(
    /dry_run/,
    async (route) => {
      await enterScores(server, tournament, 2, 1, { 2: [[], [140]] });
      await route.continue();
    },
    { times: 1 },
  );
  await box(page, "Cy Adams", 1).fill("200");
  await key(page, "Save").press("Enter");
  await expect(grid(page)).toContainText("Saved 1 score.");
  expect((await scoresOf(server, tournament, 2))[1].map(([first]) => first)).toEqual([200, 140]);
});

test("typing goes on from card to card with no network, and the list returns after a conflict", async ({
  context,
  page,
  server,
}) => {
  const entries = ["A", "a", "A"].map((squad, index) => ({
    bowler_numbers: [index + 1],
    squad,
    withdrawn: index === 2,
  }));
  const tournament = await createTournament(server, { bowlerCount: 3, events: [{ name: "Singles", entries }] });
  await page.goto(server.page(`${tournament.path}/office/scores`));
  await expect(grid(page).getByLabel("Squad").getByRole("option")).toHaveText(["All", "A"]);
  await expect(progress(page)).toContainText("2 of 2");
  await box(page, "Ana Adams", 1).focus();
  await context.setOffline(true);
  await type(page, 150, 160, 170, 180, 190);
  await expect(grid(page)).toContainText("5 scores are not saved yet");
  await enterScores(server, tournament, 1, 1, { 1: [[151]] });
  await context.setOffline(false);
  await expect(key(page, "Use theirs")).toBeVisible();
  await key(page, "Save").click();
  await expect(cards(page)).toHaveCount(2);
  await key(page, "Use theirs").click();
  await key(page, "Save").click();
  await expect(grid(page)).toContainText("Saved 4 scores.");
  await expect(cards(page)).toHaveCount(3);
  expect((await scoresOf(server, tournament, 1)).slice(0, 2)).toEqual([[[151, 160, 170]], [[180, 190, null]]]);
});

test("a first ball that lands just before a total is saved is asked about", async ({ page, server }) => {
  const bowlers = [{ name: "Ana Adams" }];
  const events = [{ name: "Singles", entries: [{ bowler_numbers: [1], lane: 1 }] }];
  const tournament = await createTournament(server, { bowlers, events });
  await server.call("PUT", "/lanes/1", {});
  await server.call("POST", `${tournament.path}/events/1/stages/1/lanes`, {});
  await page.goto(server.page(`${tournament.path}/office/scores`));
  const isSave = (url) => url.pathname.endsWith("/entries") && !url.searchParams.has("dry_run");
  const bowlFirst = (route) => server.call("POST", "/lanes/1/rolls", { pins: 7 }).then(() => route.continue());
  await page.route(isSave, bowlFirst, { times: 1 });
  await box(page, "Ana Adams", 1).fill("300");
  await key(page, "Save").click();
  await expect(dialog(page)).toContainText("Ana Adams goes from 7 to 300 in game 1. Its ball-by-ball record is lost.");
  await finish(page, "Save the changes");
  await expect(grid(page)).toContainText("Saved 1 score.");

  // The match works an average out from that game, but the tournament does not use it.
  const { match } = await server.call("GET", "/lanes/1");
  expect(match.bowlers[0].effective_average).toBe(300);
  await open(page, server, `/matches/${match.id}`);
  await expect(page.locator(".sheet")).toContainText("Ana Adams");
  await expect(page.locator(".sheet")).not.toContainText("avg");
});

test("a correction that shortens a best of says which game moves to the next round", async ({ page, server }) => {
  const events = [{ name: "Cup", scratch: true, stages: [{ kind: "bracket", best_of: 3 }], entries: entriesOf(3) }];
  const tournament = await createTournament(server, { bowlerCount: 3, events });
  await enterScores(server, tournament, 1, 1, { 2: [[200, 150, 210]], 3: [[180, 180, 180]] });
  await page.goto(server.page(`${tournament.path}/office/scores`));
  await grid(page).getByLabel("Round").selectOption("Semifinals");
  await box(page, "Bo Adams", 2).fill("190");
  await key(page, "Save").click();
  await expect(dialog(page)).toContainText("Cup: game 3 of Bo Adams moves from round 1 to round 2.");
});

test("among 1,000 entries, one is found by number, name or lane, and a squad is typed game by game", async ({
  page,
  server,
}) => {
  const bowlers = Array.from({ length: 1000 }, (_, index) => ({ name: `Bowler ${index + 1}x`, average: 200 }));
  const entries = entriesOf(1000).map((entry, index) => ({
    ...entry,
    squad: "AB"[index % 2],
    lane: 1 + Math.floor(index / 4),
  }));
  const tournament = await createTournament(server, { bowlers, events: [{ name: "Singles", entries }] });
  await page.goto(server.page(`${tournament.path}/office/scores`));
  await expect(grid(page)).toContainText("1–20 of 1000");
  await checkPage(page, "singles");
  const find = page.getByLabel("Find an entry");
  await find.fill("lane 7");
  await expect(cards(page)).toHaveText([/^#25 /, /^#26 /, /^#27 /, /^#28 /]);
  await find.fill("R 999X");
  await expect(cards(page)).toHaveText([/^#999 /]);
  await find.fill("");
  await type(page, 77, 201, 202, 203, 900, 150, 151, 152);
  await expect(grid(page)).toContainText("Saved Bowler 900x.");
  await expect(cards(page).first()).toContainText(`Total ${453 + 3 * 18}`);

  await find.fill("");
  await grid(page).getByLabel("Squad").selectOption("B");
  await grid(page).getByRole("combobox", { name: "Game" }).selectOption("Game 2");
  await page.reload();
  await box(page, "Bowler 38x", 2).focus();
  await type(page, 138, "", 142);
  await expect(grid(page)).toContainText("Saved Bowler 42x.");
  await expect(grid(page)).toContainText("21–40 of 500");
  const saved = (await scoresOf(server, tournament, 1)).flatMap(([games], index) =>
    games.some(Boolean) ? [[index + 1, ...games]] : [],
  );
  expect(saved).toEqual([
    [38, null, 138, null],
    [42, null, 142, null],
    [77, 201, 202, 203],
    [900, 150, 151, 152],
  ]);
});

test("a Baker bracket has a field set by hand, a bye, a best of and a forfeit", async ({ page, server }) => {
  const stages = [
    { kind: "pins", game_count: 1 },
    { kind: "bracket", take: 2, best_of: 3 },
  ];
  const names = ["Owls", "Bees", "Cats", "Elks"];
  const entries = entriesOf(8, 2).map((entry, index) => ({ ...entry, name: names[index], lane: 12 - index }));
  const events = [{ name: "Schools", format: "baker", team_size: 2, scratch: true, stages, entries }];
  const tournament = await createTournament(server, { events });
  await enterScores(server, tournament, 1, 1, { 1: [[200]], 2: [[190]], 3: [[180]] });
  await page.goto(server.page(`${tournament.path}/office/scores`));
  await expect(cards(page).first().getByRole("textbox")).toHaveCount(1);
  await choose(page, key(page, "More"), "Start Bracket");
  await expect(dialog(page)).toContainText("1 entry still lacks scores.");
  await finish(page, "Start");
  await choose(page, key(page, "Start on the lanes"), "Start");
  // The bracket is offered the lanes on which the qualifying began.
  await expect(dialog(page)).toContainText("Lanes 9 and 10: not set up on this server.");
  await finish(page, "Create the missing lanes");
  await expect(page.getByText("The matches are on their lanes.")).toBeVisible();
  await choose(page, key(page, "More"), "Take back the start of Bracket", "Change them");
  await expect(page.getByText("Bracket (not started)")).toBeVisible();
  expect((await server.call("GET", "/lanes/9")).match_id).toBeNull();

  await choose(page, key(page, "More"), "Set the field of Bracket by hand");
  await page.getByLabel("Add an entry").selectOption("#3 Cats");
  await finish(page, "Start");
  await expect(cards(page)).toHaveText([/Bye.*Owls/, /Bees.*Cats/]);
  // The third game has no box until the first two are split.
  await expect(grid(page).getByRole("textbox")).toHaveCount(4);
  await box(page, "Bees", 1).focus();
  await type(page, 200, 150, 180, 190);
  await expect(box(page, "Bees", 3)).toBeFocused();
  await checkPage(page, "best-of");
  await type(page, 160, 170);
  await expect(cards(page)).toHaveText([/Final.*Owls.*Cats/]);
  await choose(page, key(page, "More for #1 Owls"), "Withdraw this entry");
  await expect(dialog(page)).toContainText("forfeits every match that is not finished");
  await finish(page, "Change them");
  await expect(cards(page)).toContainText("Cats won by forfeit");
  await page.getByRole("link", { name: "See the results" }).click();
  await expect(page.getByText("Winner: Cats")).toBeVisible();
  await expect(page.locator(".match-winner")).toContainText("Cats");
});

test("entries that share lanes have no winner, and their menus offer only what the tournament allows", async ({
  page,
  server,
}) => {
  const entries = entriesOf(5).map((entry, index) => ({
    ...entry,
    squad: index < 4 ? "A" : "B",
    lane: 7 + (index % 2),
  }));
  const events = [{ name: "Singles", stages: [{ kind: "pins", game_count: 1 }], entries }];
  const tournament = await createTournament(server, { bowlerCount: 5, events });
  for (const lane of [7, 8]) await server.call("PUT", `/lanes/${lane}`, {});
  await page.goto(server.page(`${tournament.path}/office/scores`));
  await key(page, "Start on the lanes").click();
  await page.getByLabel("Cross lanes").check();
  await finish(page, "Start");
  await choose(page, key(page, "Scoring links"), "Lanes 7–8 · Ana Adams, Cy Adams, Bo Adams, Dee Adams");
  const match = `/matches/${(await server.call("GET", "/lanes/7")).match_id}`;
  await expect(dialog(page).getByRole("textbox")).toHaveValue(new RegExp(match));

  await page.goto(server.page("/desk"));
  await expect(page.getByRole("region", { name: "Lane 7" })).toContainText("Spring Open, Singles");
  await open(page, server, match);
  await expect(page.getByRole("link", { name: "Spring Open, Singles" })).toHaveAttribute("href", `#${tournament.path}`);
  await key(page, "Change the match").click();
  await expect(dialog(page).getByRole("button")).toHaveText([
    /totals/,
    /order/,
    /tournament's scores/,
    "Tags",
    /^End/,
    /^Delete/,
    "Close",
  ]);
  await page.keyboard.press("Escape");
  await key(page, "Bo Adams").press("Enter");
  await expect(dialog(page).getByRole("button")).toHaveText([
    /^Enter game/,
    /^Tag/,
    /^Stepped away/,
    /^Withdraw/,
    "Statistics",
    "Close",
  ]);
  await finish(page, "Withdraw: bowls no more");
  await key(page, "Bo Adams").press("Enter");
  await dialog(page)
    .getByRole("button", { name: /^(Rejoin|Back)/ })
    .press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await enterScores(server, tournament, 1, 1, { 1: [[200]], 2: [[150]], 3: [[200]], 4: [[150]] });
  await expect(page.getByRole("link", { name: "Tournament standings" })).toBeVisible();
  await expect(page.locator("main")).not.toContainText(/\bwins?\b|winner|\bwon\b/i);
  await open(page, server, `${match}/watch`);
  await checkPage(page, "monitor");
  await expect(page.locator("main")).not.toContainText(/\bwins?\b|winner|\bwon\b/i);
  await expect(page.locator(".leading")).toHaveCount(0);

  await page.goto(server.page(`${tournament.path}/office/scores`));
  await choose(page, key(page, "More"), "Take it off the lanes", "Take them off");
  await expect(page.getByText("The lanes are free.")).toBeVisible();
  expect((await server.call("GET", "/lanes/8")).match_id).toBeNull();
});

test("starting a round again keeps its lanes and links, and its sheets name each bowler once", async ({
  page,
  server,
}) => {
  const stages = [
    { kind: "pins", game_count: 1 },
    { kind: "round_robin", take: 4 },
  ];
  const events = [{ name: "Singles", scratch: true, stages, entries: entriesOf(4) }];
  const tournament = await createTournament(server, { bowlerCount: 4, events });
  const stage = `${tournament.path}/events/1/stages/2`;
  await server.call("PATCH", "/lanes", { lanes: [{ name: "5" }, { name: "6" }] });
  await enterScores(server, tournament, 1, 1, { 1: [[200]], 2: [[190]], 3: [[180]], 4: [[170]] });
  await server.call("POST", `${stage}/start`, {});
  await enterScores(server, tournament, 1, 2, { 1: [[200]], 4: [[150]] });
  await server.call("POST", `${stage}/lanes`, { first_lane: 3 });
  const { match_id } = await server.call("GET", "/lanes/5");

  await page.goto(server.page(`${tournament.path}/office/scores`));
  await key(page, "Start on the lanes").click();
  await expect(dialog(page)).toContainText("their scorers will need new links");
  await expect(page.getByLabel("First lane")).toHaveValue("3");
  await finish(page, "Start");
  await expect(page.getByText("The matches are on their lanes.")).toBeVisible();
  expect((await server.call("GET", "/lanes/5")).match_id).toBe(match_id);

  await open(page, server, `/matches/${match_id}`);
  await expect(page.locator(".sheet").getByText("Bo Adams")).toHaveCount(1);
  await open(page, server, `/matches/${match_id}/watch`);
  await expect(page.locator(".wall-display .sheet").getByText("Bo Adams")).toHaveCount(1);
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR", colorScheme: "dark", viewport: { width: 375, height: 667 } });

  test("sides that are named after their lanes have no English", async ({ page, server }) => {
    const bowlers = ["김하나", "이두리", "박세나", "최네오"].map((name) => ({ name, average: 170 }));
    const entries = entriesOf(4).map((entry, index) => ({ ...entry, lane: 7 + (index % 2) }));
    const { path } = await createTournament(server, {
      name: "봄 대회",
      bowlers,
      events: [{ name: "개인전", entries }],
    });
    for (const lane of [7, 8]) await server.call("PUT", `/lanes/${lane}`, {});
    await server.call("POST", `${path}/events/1/stages/1/lanes`, { cross_lane: true });
    const match = `/matches/${(await server.call("GET", "/lanes/7")).match_id}`;
    for (const address of [match, `${match}/watch`, "/desk"]) {
      await page.goto("about:blank");
      await page.goto(server.page(address));
      await expect(page.locator("main")).toContainText("7번 레인, 8번 레인");
      await expect(page.locator("main")).not.toContainText("Lane");
    }
  });

  test("the Scores tab has no English", async ({ page, server }) => {
    const bowlers = ["김하나", "이두리", "박세나"].map((name) => ({ name, average: 170 }));
    const stages = [
      { kind: "pins", game_count: 6 },
      { kind: "stepladder", take: 2 },
    ];
    const tournament = await createTournament(server, {
      name: "봄 대회",
      bowlers,
      events: [{ name: "개인전", stages, entries: entriesOf(3) }],
    });
    const series = (score) => [Array(6).fill(score)];
    await enterScores(server, tournament, 1, 1, { 1: series(200), 2: series(180), 3: series(180) });
    await page.goto(server.page(`${tournament.path}/office/scores`));
    await key(page, "롤오프 기록").waitFor();
    await page.evaluate(() => scrollTo(0, 300));
    await checkPage(page, "korean");
    await key(page, "롤오프 기록").click();
    expect(await englishWords(page)).toEqual([]);
  });
});
