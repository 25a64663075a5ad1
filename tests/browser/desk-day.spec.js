// Tests a centre's day at the front desk: selling lanes, the waiting list, bookings, settings and pairing monitors.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import {
  addLanes,
  choose,
  dialogError,
  forward,
  lane,
  loseReply,
  openDesk,
  recordWrites,
  startOn,
  typeGroup,
} from "./desk.js";
import { dialog, finish, key, seriousFindings, test } from "./fixtures.js";

test.use({ viewport: { width: 1366, height: 768 }, timezoneId: "UTC" });

const HOUR_MS = 3_600_000;

const visitOn = async (server, name) => (await server.call("GET", `/lanes/${name}`)).visit;
const openVisit = (server, name, terms) => server.call("POST", `/lanes/${name}/visits`, terms);
const group = (page, name) => page.getByRole("listitem").filter({ hasText: name });
const region = (page, name) => page.getByRole("region", { name });

/** Makes the desk read the server now, as it does when its window comes to the front. */
const refresh = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** The page takes the server's time from its replies, so this moves the server's clock as the page sees it. */
async function serverClock(page) {
  const clock = { aheadMinutes: 0 };
  await page.route(
    ({ pathname }) => /^\/(lanes|matches|visits|bookings|centre|backup)/.test(pathname),
    async (route) => {
      const response = await forward(route);
      const date = new Date(Date.now() + clock.aheadMinutes * 60_000).toUTCString();
      await route.fulfill({ response, headers: { ...response.headers(), date } });
    },
  );
  return clock;
}

test.afterEach(({ page }) => page.unrouteAll({ behavior: "ignoreErrors" }));

test("a lane is sold by the game, added to, closed, moved and ended", async ({ page, server }) => {
  await openDesk(page, server, 2);
  await key(lane(page, 1), "Open the lane").click();
  await page.getByLabel("Name (optional)").fill("<b>Kim</b>");
  await page.getByLabel("Bowlers (optional)").fill("1");
  await key(page, "1 game").dblclick();
  await expect(lane(page, 1)).toContainText("<b>Kim</b>");
  const { id, ...terms } = await visitOn(server, 1);
  expect(terms).toMatchObject({ game_count: 1, bowler_count: 1, minutes: null });
  await expect(lane(page, 1)).toContainText(`From ${terms.started_at.slice(11, 16)}`);

  await key(lane(page, 1), "Start a group").click();
  await typeGroup(page, "Ana");
  await expect(lane(page, 1)).toContainText("Ana is up");
  await server.bowl("/lanes/1", "X".repeat(12));
  await refresh(page);
  await key(lane(page, 1), "No games left").click();
  await key(page, "+2 games").dblclick();
  await expect(lane(page, 1)).toContainText("2 games left");

  await choose(page, 1, "Close the lane");
  await expect(dialog(page)).toContainText("Lane 1 is now closed, but still has <b>Kim</b>");
  await page.route("**/visits/*", loseReply, { times: 1 });
  await key(dialog(page), "Move").click();
  await expect(dialogError(page)).toContainText("cannot be reached");
  await finish(page, "Move");
  await expect(lane(page, 1)).toContainText("Closed");
  expect(await visitOn(server, 2)).toMatchObject({ id, game_count: 3 });
  await key(lane(page, 1), "Reopen").click();
  await key(lane(page, 1), "Open the lane").click();
  await finish(page, "Open the lane");
  await expect(lane(page, 1)).toContainText("No limit");

  await server.call("PUT", "/lanes/2", {});
  await refresh(page);
  await expect(lane(page, 2)).toContainText("No match on the lane");
  await choose(page, 2, "End the visit");
  await expect(dialog(page)).toContainText("They lose what they have not used: 2 games left.");
  await finish(page, "End it");
  await expect(key(lane(page, 2), "Open the lane")).toBeVisible();
  expect((await server.call("GET", "/visits")).visits).toMatchObject([
    { lane: "1", ended_at: null, game_count: null, minutes: null },
    { id, lane: "2", ended_at: expect.any(String), games: 1 },
  ]);
});

test("minutes and idleness go by the server's clock, and time added late counts from now", async ({ page, server }) => {
  await page.clock.install({ time: "2020-01-01T00:00:00Z" });
  const clock = await serverClock(page);
  await openDesk(page, server, 1);
  await key(lane(page, 1), "Open the lane").click();
  await finish(page, "60 min");
  await expect(lane(page, 1)).toContainText("60 min left");
  await expect(lane(page, 1)).not.toContainText("Idle");

  clock.aheadMinutes = 20.1;
  await refresh(page);
  await expect(lane(page, 1)).toContainText("40 min left");
  await expect(lane(page, 1)).toContainText("Idle 20 min");
  clock.aheadMinutes = 70.1;
  await refresh(page);
  await expect(key(lane(page, 1), "End the visit")).toBeVisible();
  await key(lane(page, 1), "Time is up").click();
  await finish(page, "+30 min");
  await expect(lane(page, 1)).toContainText("30 min left");
  expect((await visitOn(server, 1)).minutes).toBe(100);
});

test("time is added once after a lost reply, and never over another desk's sale", async ({ page, server }) => {
  await addLanes(server, 2);
  const path = `/visits/${(await openVisit(server, 1, { minutes: 60 })).id}`;
  await openDesk(page, server, 2);
  const onSaving = (act) =>
    page.route(`**${path}`, async (route) => {
      if (route.request().method() !== "PATCH") return route.continue();
      await act(route);
    });

  await onSaving(loseReply);
  await choose(page, 1, "Add games or time", "+30 min");
  await expect(dialogError(page)).toContainText("cannot be reached");
  await page.unrouteAll();
  await finish(page, "+30 min");
  expect((await visitOn(server, 1)).minutes).toBe(90);

  // The other desk sells the same half hour between this desk's last read and its request.
  await onSaving((route) => server.call("PATCH", path, { minutes: 120 }).then(() => route.continue()));
  await choose(page, 1, "Add games or time", "+30 min");
  await expect(dialogError(page)).toContainText("Another desk has changed this visit");
  await page.reload();

  await key(lane(page, 2), "Open the lane").click();
  await openVisit(server, 2, { name: "Lee", game_count: 3 });
  await key(page, "1 game").click();
  await expect(dialogError(page)).toContainText("Lane 2 has changed meanwhile, and now has Lee");
  expect((await visitOn(server, 2)).game_count).toBe(3);
});

test("waiting groups and bookings go onto a lane in one tap, and two desks agree", async ({ page, server }) => {
  // The centre's day began twelve hours ago, so that it cannot end during the test.
  await server.call("PATCH", "/centre", { day_start_hour: (new Date().getUTCHours() + 12) % 24 });
  await server.call("POST", "/bookings", { name: "Tomorrow", size: 2, time: new Date(Date.now() + 24 * HOUR_MS) });
  await openDesk(page, server, 3);
  await key(page, "Add to the waiting list").click();
  await page.getByLabel("Name").fill("Kim");
  await page.getByLabel("Bowlers", { exact: true }).fill("4");
  await page.getByLabel("Games each").fill("2");
  await finish(page, "Add");
  await server.call("POST", "/bookings", { name: "Lee", size: 2 });
  await key(page, "Add a booking").click();
  await page.getByLabel("Name").fill("Party");
  await page.getByLabel("Bowlers", { exact: true }).fill("8");
  const time = new Date(Date.now() + 2 * HOUR_MS).toISOString().slice(0, 16);
  await page.getByLabel("Day and time").fill(new Date(Date.now() - 10 * HOUR_MS).toISOString().slice(0, 16));
  await key(dialog(page), "Add").click();
  await expect(dialog(page)).toContainText("That time has passed");
  await key(dialog(page), "Cancel").click();
  await page.getByLabel("Day and time").fill(time);
  await finish(page, "Add");
  await key(group(page, "Party"), "More").click();
  await key(page, "Edit").click();
  await page.getByLabel("Minutes").fill("90");
  await finish(page, "Save");
  await expect(group(page, "Party")).toContainText(`${time.slice(11)}8 bowlers · 90 min`);
  await expect(region(page, "Today's bookings").getByRole("listitem")).toHaveCount(1);

  // The second desk stops hearing of changes, as it does between two reads.
  const other = await page.context().newPage();
  await other.goto(server.page("/desk"));
  await expect(region(other, "Waiting list").locator("strong")).toHaveText(["Kim", "Lee"]);
  await other.route("**/lanes?*", (route) => route.abort());

  await key(group(page, "Kim"), "To lane 1").click();
  await expect(key(group(page, "Lee"), "To lane 2")).toBeVisible();
  expect(await visitOn(server, 1)).toMatchObject({ name: "Kim", game_count: 2, bowler_count: 4 });
  await key(group(other, "Kim"), "To lane 1").click();
  await expect(dialogError(other)).toContainText("Kim is no longer on the list");
  await finish(other, "Close");
  await other.unrouteAll();
  await expect(region(other, "Waiting list").locator("strong")).toHaveText(["Lee"]);
  await other.close();

  await key(group(page, "Party"), "More").click();
  await key(page, "Choose a lane").click();
  await dialog(page).getByRole("combobox").selectOption("Lane 3");
  await finish(page, "Open the lane");
  expect(await visitOn(server, 3)).toMatchObject({ name: "Party", minutes: 90 });
  await choose(page, 2, "Close the lane");
  await expect(group(page, "Lee")).toContainText("No lane is free");
  await page.getByText("Other days (1)").click();
  await key(group(page, "Tomorrow"), "More").click();
  await key(page, "Remove").click();
  await finish(page, "Remove");
  expect((await server.call("GET", "/bookings")).bookings).toMatchObject([{ name: "Lee" }]);
});

test("a double tap gives a lane to one group, though the next one's button takes its place", async ({
  page,
  server,
}) => {
  for (const name of ["Kim", "Lee"]) await server.call("POST", "/bookings", { name, size: 2 });
  await page.clock.install();
  await openDesk(page, server, 2);
  await page.clock.pauseAt(Date.now() + 10_000);
  const { x, y } = await key(group(page, "Kim"), "To lane 1").boundingBox();
  await page.mouse.click(x + 20, y + 15);
  await expect.poll(() => page.clock.runFor(1).then(() => key(page, "To lane 2").count())).toBe(1);
  const writes = recordWrites(page);
  await page.mouse.click(x + 20, y + 15);
  await page.clock.resume();
  await choose(page, 2, "Close the lane");
  await expect(group(page, "Lee")).toContainText("No lane is free");
  expect(writes).toEqual([expect.stringMatching(/^PATCH \/lanes/)]);
});

test("the centre's name, its day and self-service are set, and the backups are reported", async ({ page, server }) => {
  const selfService = async () => (await server.call("GET", "/lanes")).lanes.map((each) => each.self_service);
  await openDesk(page, server, 2);
  await expect(page.getByRole("link", { name: "Day's report" })).toHaveAttribute("href", "#/desk/report");
  await key(page, "Settings").click();
  await key(page, "Centre's name and day").click();
  await dialog(page).getByRole("textbox").fill("Star Lanes");
  await page.getByLabel("A new day starts at").selectOption("06:00");
  await finish(page, "Save");
  expect(await server.call("GET", "/centre")).toEqual({ name: "Star Lanes", day_start_hour: 6 });

  const match_id = await startOn(server, 2, "Ana");
  await key(page, "Settings").click();
  await key(page, "Self-service on all lanes").click();
  await page.getByLabel("Guests may start").selectOption("Only once the desk opens the lane");
  await finish(page, "Save");
  expect(await selfService()).toEqual([false, false]);
  await expect(lane(page, 1)).toContainText("The desk must open it");
  await choose(page, 2, "Set up the lane", "Self-service");
  await page.getByLabel("Guests may start").selectOption("Whenever the lane is free");
  await finish(page, "Save");
  expect(await selfService()).toEqual([false, true]);
  expect(await server.call("GET", "/lanes/2")).toMatchObject({ match_id });

  const backup = page.locator(".backup");
  await expect(backup).toHaveText("Daily backups are switched off.");
  async function restartWithBackups() {
    await server.kill();
    await server.start("--backup-dir", join(server.folder, "disk", "backups"));
    const hasTried = ({ error, last_succeeded_at }) => Boolean(error ?? last_succeeded_at);
    await expect.poll(() => server.call("GET", "/backup/daily").then(hasTried)).toBe(true);
    await refresh(page);
  }
  await restartWithBackups();
  await expect(backup).toContainText("The daily backup is failing");
  mkdirSync(join(server.folder, "disk"));
  await restartWithBackups();
  await expect(backup).toHaveText(/^Last backup: .* \d{1,2}:\d\d$/);
  (await serverClock(page)).aheadMinutes = 27 * 60;
  await refresh(page);
  await expect(backup).toContainText("overdue");
});

test("a monitor is paired by its code, and a mistyped code is reported", async ({ page, server }) => {
  await page.clock.install();
  await openDesk(page, server, 2);
  const askAsMonitor = () => server.call("POST", "/pairing", { secret: "a-monitor-secret-".repeat(3) });
  const { code } = await askAsMonitor();
  async function typeCode(text) {
    await page.getByLabel("Code on the monitor").fill(text);
    await key(page, "Pair").click();
    await expect(page.getByText("Waiting for the monitor")).toBeVisible();
  }
  await choose(page, 2, "Pair a monitor");
  const mistyped = (code[0] === "7" ? "9" : "7") + code.slice(1);
  await typeCode(mistyped);
  await page.clock.fastForward(11_000);
  await expect(dialogError(page)).toContainText("No monitor shows that code");
  expect((await askAsMonitor()).lane_id).toBe(null);

  // This time the slip is noticed while the desk is still waiting.
  await typeCode(mistyped);
  await page.getByLabel("Code on the monitor").fill(code.toLowerCase());
  await expect(page.getByText("Waiting for the monitor")).toHaveCount(0);
  await expect(page.getByText("No monitor shows that code")).toHaveCount(0);
  await typeCode(code.toLowerCase());
  expect((await askAsMonitor()).lane_id).toBe((await server.call("GET", "/lanes/2")).id);
  await expect(dialog(page)).toContainText("The monitor now shows lane 2.");
});

/** Returns a time zone in which it is now between ten and eleven in the morning, when a time takes the most room. */
function zoneAtTen() {
  const hoursBehind = ((new Date().getUTCHours() - 10 + 36) % 24) - 12;
  return `Etc/GMT${hoursBehind < 0 ? "" : "+"}${hoursBehind}`;
}

for (const locale of ["en-US", "ko-KR"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, timezoneId: zoneAtTen() });

    test("24 busy lanes and a long waiting list fit 1366 by 768 without scrolling", async ({ page, server }) => {
      const name = "Maximiliana Featherstonehaugh's birthday party";
      await addLanes(server, 24);
      for (let number = 1; number <= 20; number++) {
        await openVisit(server, number, { name, minutes: number * 10, game_count: number % 2 ? 12 : null });
        if (number % 5) await startOn(server, number, "Bartholomew", "Maximiliana", "Cy");
        await server.call("POST", "/bookings", { name, size: 12, time: number % 2 ? new Date() : null });
      }
      await server.bowl(`/matches/${await startOn(server, 21, "Di")}`, "X".repeat(12));
      await server.call("PATCH", "/lanes/22", { closed: true });
      (await serverClock(page)).aheadMinutes = 25;
      await page.goto(server.page("/desk"));
      await expect(page.locator(".desk .card")).toHaveCount(24);
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/desk-24-${locale}.png` });
      const layout = await page.evaluate(() => ({
        size: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
        cutShort: [...document.querySelectorAll(".desk :is(h2, button, .times p)")]
          .filter((element) => element.scrollWidth > element.clientWidth)
          .map((element) => element.textContent),
      }));
      expect(layout).toEqual({ size: [1366, 768], cutShort: [] });
      for (const part of await page.locator(".desk .card, .desk-side > *").all())
        await expect(part).toBeInViewport({ ratio: 0.99 });
      if (locale === "en-US") expect(await seriousFindings(page)).toEqual([]);
    });
  });
}
