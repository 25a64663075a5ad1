import { expect } from "@playwright/test";
import { correct, dialog, finish, key, open, sent, seriousFindings, test } from "./fixtures.js";
import { layoutProblems } from "./layout-problems.js";
import { bowlWeek, createLeague, startWeek } from "./league.js";

const API_KEY = "the-key-of-league-night";
const BUSY = "A league or a tournament is bowling on this lane";

const line = (page, name) => page.getByRole("group", { name });

/** Starts week 1 on lanes 1 and 2. */
async function leagueNight(server) {
  const lane = `/lanes/${(await server.call("PUT", "/lanes/1", {})).id}`;
  await server.call("PUT", "/lanes/2", {});
  const league = await createLeague(server, { teamCount: 2 });
  const [match] = await startWeek(server, league, 1);
  return { league, match, lane };
}

/** Opens a menu, checks all that it offers, and leaves it open. */
async function expectMenu(page, opener, labels) {
  await key(page, opener).click();
  await expect(dialog(page).getByRole("button")).toHaveText([...labels, "Close"]);
}

/** Checks the page, and saves a picture of it if SCREENSHOTS is set to a folder. */
async function checkPage(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/night-${name}.png` });
  expect(await seriousFindings(page), name).toEqual([]);
}

/** This also leaves the page, because a read that the desk had under way would ask for the key again. */
async function forgetKey(page) {
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
}

test("a league's match follows the league, and offers only what it allows", async ({ page, server }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const { league, match, lane } = await leagueNight(server);
  await open(page, server, match);
  await expect(page.getByRole("link", { name: "League week 1" })).toHaveAttribute("href", `#${league.path}`);
  await expect(line(page, "Ana Adams")).toContainText("0 + 63");
  const { version } = await server.call("GET", match);
  await server.call("PATCH", `${league.path}/members/1`, { entering_average: 200 });
  await expect(line(page, "Ana Adams")).toContainText("avg 200");
  await expect(line(page, "Ana Adams")).toContainText("0 + 18");
  expect((await server.call("GET", match)).version).toBe(version);

  await expectMenu(page, "Bo Adams", [
    "Set the average or handicap",
    "Enter game 1 whole",
    "Tag game 1",
    "Stepped away: pass their turns",
    "Absent or sitting out",
    "Bring in a substitute",
    "Withdraw: bowls no more",
    "Statistics",
  ]);
  await key(page, "Bring in a substitute").click();
  await page.getByLabel("Type part of a name").fill("sam");
  await finish(page, "Sam Sub Substitute");
  await expect(line(page, "Sam Sub")).toContainText("for Bo Adams");
  await key(page, "Sam Sub").click();
  await key(page, "Set the average or handicap").click();
  await page.getByLabel("Handicap", { exact: true }).fill("12");
  await finish(page, "Save");
  await expect(line(page, "Sam Sub")).toContainText("0 + 12");
  await checkPage(page, "score");
  const changes = ["Enter totals", "Bowling order", "Enter recaps", "Tags", "End the match now", "Delete the match"];
  await expectMenu(page, "Change the match", changes);
  await finish(page, "Enter recaps");
  await expect(page.locator(".recap-who strong")).toHaveText(["Ana Adams", "Sam Sub"]);

  await page.goto(server.page(`${match}/watch`));
  await expect(page.getByRole("link", { name: "League week 1" })).toBeVisible();
  await expect(page.locator(".chances")).toHaveCount(2);
  await checkPage(page, "watch");

  await page.goto(server.page(`${lane}/start`));
  await expect(page.getByRole("status").getByText(BUSY)).toBeVisible();
  await page.getByLabel("Bowler 1").fill("Walk-in");
  await key(page, "Start bowling").click();
  await expect(page.getByRole("alert")).toContainText(BUSY);
});

test("with a key, the monitor only invites watching, and the desk's link only keeps score", async ({
  page,
  server,
}) => {
  const { match, lane } = await leagueNight(server);
  await server.kill();
  await server.start("--api-key", API_KEY);
  await page.goto(server.page("/desk"));
  await page.getByRole("textbox", { name: "API key" }).fill(API_KEY);
  await key(page, "Unlock").click();
  const card = page.getByRole("region", { name: "Lane 1" });
  await expect(card).toContainText("Pin Pals v Splitters");
  await expect(card).toContainText("League week 1 · Paired with lane 2");
  /** Taps through the lane's menu, and closes every dialog after `read` has run. */
  async function fromMenu(labels, read) {
    await key(card, "More").click();
    for (const label of labels) await key(dialog(page), label).click();
    const found = await read();
    await page.reload();
    return found;
  }
  const link = (name) => () => page.getByRole("textbox", { name }).inputValue();
  await fromMenu(["Start another match"], () => expect(dialog(page)).toContainText(BUSY));
  const scoring = await fromMenu(["Share", "Scoring"], link("Scoring link"));
  const monitor = await fromMenu(["Set up the lane", "Monitor's link"], link("Monitor's link"));
  expect(monitor).toContain(`${lane}?token=`);

  await forgetKey(page);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(monitor);
  await expect(page.locator(".qr-caption")).toHaveText("Scan to watch");
  await expect(page.locator(".ticker")).toContainText("Ana Adams is up");
  expect(await page.evaluate(layoutProblems, 20)).toEqual([]);
  await checkPage(page, "monitor");

  await page.goto(scoring);
  await key(page, "strike").click();
  await sent(page);
  const own = ["Enter game 1 whole", "Stepped away: pass their turns", "Absent", "Withdraw: bowls no more"];
  await expectMenu(page, "Bo Baker", own);
  await key(page, "Absent").click();
  await expect(page.getByLabel("Game 1").getByRole("option")).toHaveCount(2);
  await page.getByLabel("Game 1").selectOption("absent");
  await finish(page, "Save");
  await expect(line(page, "Bo Baker")).toContainText("151 + 53");
  await expectMenu(page, "Change the match", ["Enter totals", "Bowling order"]);
  await key(page, "Enter totals").click();
  await page.getByLabel("Bo Adams, game 1").fill("170");
  await finish(page, "Save");
  expect((await server.call("GET", match)).bowlers.map(({ games }) => games[0].score).slice(0, 2)).toEqual([10, 170]);
});

/** Restarts the server with a key, and returns a function that makes a request with that key. */
async function requireKey(server) {
  await server.kill();
  await server.start("--api-key", API_KEY);
  return async (method, path, body) => {
    const options = { method, body: JSON.stringify(body), headers: { Authorization: `Bearer ${API_KEY}` } };
    const response = await fetch(`http://127.0.0.1:${server.port}${path}`, options);
    expect(response.ok, path).toBe(true);
    return response.json();
  };
}

async function unlock(page) {
  await page.getByRole("textbox", { name: "API key" }).fill(API_KEY);
  await key(page, "Unlock").click();
}

test("the desk takes a lane back from a league, and gives it again in the office", async ({ page, server }) => {
  const { league } = await leagueNight(server);
  const call = await requireKey(server);
  await page.goto(server.page("/desk"));
  await unlock(page);
  await key(page.getByRole("region", { name: "Lane 2" }), "More").click();
  await key(dialog(page), "Take the lane back from the league").click();
  await finish(page, "Take it back");
  await expect(page.getByRole("region", { name: "Lane 2" })).toContainText("Free");

  await forgetKey(page);
  await page.setViewportSize({ width: 375, height: 667 });
  const { token } = await call("POST", `${league.path}/token`);
  await page.goto(server.page(`${league.path}/office?token=${token}`));
  await key(page, "Put the week on the lanes").click();
  await expect(dialog(page)).toContainText("Lane 2: not given to this league.");
  await finish(page, "Cancel");
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByText("Lane 2: in the schedule, but not given")).toBeVisible();
  await key(page, "Choose the lanes").click();
  await expect(page.getByLabel("Lane 1")).toBeChecked();
  await page.getByLabel("Lane 2").check();
  await checkPage(page, "given-lanes");
  await key(page, "Save the lanes").click();
  await unlock(page);
  await expect(page.getByText("Lanes 1 and 2.")).toBeVisible();
  expect((await call("GET", league.path)).lanes).toEqual([1, 2]);
});

test("a scoring link is told who can correct a match that has closed", async ({ page, server }) => {
  const { league, match } = await leagueNight(server);
  await server.bowl(match, ["X"]);
  await server.call("PATCH", match, { ended: true });
  const [next] = await startWeek(server, league, 2);
  await server.bowl(next, ["X"]);
  const call = await requireKey(server);
  await open(page, server, `${match}?token=${(await call("POST", `${match}/token`)).token}`);
  await key(page, "Change the match").click();
  await key(page, "Bowling order").click();
  await key(dialog(page), "Save").click();
  await expect(dialog(page)).toContainText("The league's secretary or the desk can still correct it");
});

test("a change on a match's page says which points move in a later week", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 2, lineup_size: 1, game_count: 1, entering_average_games: 0 });
  const [match] = await startWeek(server, league, 1);
  // Ana Adams bowls 90 and Ana Baker 80, so in week 2 equal scores are won by Ana Baker's higher handicap.
  await server.bowl(match, "9-8-".repeat(10));
  await bowlWeek(server, league, 2, () => 150);
  const laterWeek = /Week 2, Splitters v Pin Pals: the points go from 2–0 to 0–2\./;
  await open(page, server, match);
  await key(page, "Ana Adams").click();
  await key(page, "Enter game 1 whole").click();
  await page.getByLabel("Total, without handicap").fill("60");
  await key(page, "Save").click();
  await expect(dialog(page)).toContainText(laterWeek);
  await expect(dialog(page)).not.toContainText("Week 1,");

  await page.reload();
  await correct(
    page,
    line(page, "Ana Baker")
      .getByLabel(/^Frame 1\b/)
      .first(),
    "X",
  );
  await expect(dialog(page)).toContainText("Week 2, Splitters v Pin Pals: the points go from 2–0 to 1–1.");
});

test("a correction in an unfinished match lists what moves in a later week, and offline warns of it", async ({
  page,
  server,
}) => {
  const league = await createLeague(server, { teamCount: 2, lineup_size: 1, game_count: 2, entering_average_games: 0 });
  const [match] = await startWeek(server, league, 1);
  await server.bowl(match, "9-8-".repeat(10));
  await bowlWeek(server, league, 2, () => 150);
  await open(page, server, match);
  await key(page, "Game 1").click();
  const firstFrame = line(page, "Ana Baker").getByLabel(/^Frame 1\b/);
  await correct(page, firstFrame.first(), "X");
  await expect(dialog(page)).toContainText("Week 2, Splitters v Pin Pals: the points go from 3–0 to 1½–1½.");
  await expect(dialog(page)).not.toContainText("cannot be listed");

  await key(dialog(page), "Cancel").click();
  await page.context().setOffline(true);
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("may also move the points of the league's other finished matches");
});

const LATE_WARNING = "Weeks 2 and 3 have already begun. Games that are finished here can change their averages";

/** Starts week 1, leaves its match unbowled, and enters two later weeks. */
async function owedMatch(server, settings) {
  const league = await createLeague(server, { teamCount: 2, lineup_size: 1, game_count: 1, ...settings });
  const [match] = await startWeek(server, league, 1);
  for (const week of [2, 3]) await bowlWeek(server, league, week);
  const postpone = (date) => server.call("PATCH", `${league.path}/weeks/1`, { postpone: { team_number: 1, date } });
  return { league, match, postpone };
}

test("an owed match warns that later weeks can change, until it is dated after them", async ({ page, server }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const { match, postpone } = await owedMatch(server);
  await open(page, server, match);
  const warning = page.locator(".late-match");
  await expect(warning).toContainText(LATE_WARNING);
  await expect(warning).toContainText("give it its new date first");
  await checkPage(page, "late");

  await postpone("2026-09-16");
  await expect(warning).toContainText("Week 3 has already begun.");
  await postpone("2026-09-23");
  await expect(warning).toHaveCount(0);
});

test("where averages go by weeks, a postponed match warns until it is finished", async ({ page, server }) => {
  const { league, match, postpone } = await owedMatch(server, { average_order: "week" });
  await postpone("2026-09-23");
  await page.route(`**${league.path}`, (route) => route.abort(), { times: 1 });
  await open(page, server, match);
  const warning = page.locator(".late-match");
  await expect(warning).toContainText(LATE_WARNING);
  await expect(warning).not.toContainText("new date");

  await server.bowl(match, "9-8-".repeat(10));
  await expect(warning).toHaveCount(0);
});

test("an undo that reopens the week's last match says that a bye loses its points", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 3, lineup_size: 1, game_count: 1, earn_within: null });
  const [match] = await startWeek(server, league, 1);
  await server.bowl(match, "9-8-".repeat(10));
  await open(page, server, match);
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(dialog(page)).toContainText(/Week 1, Gutter Club.*: the points go from 2 to 0\./);
});
