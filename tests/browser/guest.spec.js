// Tests a guest's phone at a centre: what it says before a match starts, and how it keeps within a visit's limits.

import { expect } from "@playwright/test";
import { dialog, finish, frame, goOffline, key, open, sent } from "./fixtures.js";
import { API_KEY, checkPage, named, scan, startAs, test } from "./lane-fixtures.js";

const nameField = (phone, number = 1) => phone.getByLabel(`Bowler ${number}`, { exact: true });
const notice = (phone) => phone.locator(".guest > [role=status]");
const laneLine = (phone) => phone.locator(".lane-line");
const startLink = async ({ lane, call }) => `${lane}/start?token=${(await call("POST", `${lane}/invitation`)).token}`;
const openVisit = async ({ lane, call }, limits) => `/visits/${(await call("POST", `${lane}/visits`, limits)).id}`;
const scoringLink = async ({ lane, call }, match) =>
  `${match}?lane=${lane.split("/")[2]}&token=${(await call("POST", `${match}/token`)).token}`;
const NINE_FRAMES = "9- 9- 9- 9- 9- 9- 9- 9- 9-";

/** Gives the first bowler these marks in the match's last game. */
async function setMarks({ call }, match, notation) {
  const { id } = (await call("GET", match)).bowlers[0].games.at(-1);
  await call("PUT", `/games/${id}/rolls`, { notation });
}

/** The server's clock cannot be moved, so this hides it from the page, which then goes by the one that the test moves. */
async function useTestClock(phone) {
  await phone.clock.install();
  await phone.route(/\/centre$|\/(lanes|matches)\/(?!.*\/events$)/, async (route) => {
    const { origin, ...sentHeaders } = route.request().headers();
    const url = route.request().url().replace("lanes.test", "127.0.0.1");
    const response = await route.fetch({ url, headers: sentHeaders }).catch(() => undefined);
    if (!response) return route.abort();
    const { date, ...headers } = response.headers();
    await route.fulfill({ response, headers });
  });
}

test("the start page follows the lane, and offers what the visit allows", async ({ phone, server, centre }) => {
  const { lane, call } = centre;
  await call("PATCH", lane, { closed: true, self_service: false });
  await phone.goto(server.page(await startLink(centre)));
  await expect(notice(phone)).toContainText("This lane is closed");
  await expect(nameField(phone)).toBeHidden();
  await call("PATCH", lane, { closed: false });
  await expect(notice(phone)).toContainText("Ask at the desk to open this lane");
  await expect(nameField(phone)).toBeHidden();
  await checkPage(phone, "ask-at-desk");

  const visit = await openVisit(centre, { game_count: 2, bowler_count: 2, minutes: 60 });
  await expect(phone.getByText("2 games left · 60 minutes left · up to 2 bowlers")).toBeVisible();
  await expect(phone.getByLabel("Games")).toHaveValue("2");
  await expect(phone.getByLabel("Games")).toHaveAttribute("max", "2");
  await nameField(phone).fill("Ana");
  await nameField(phone, 2).fill("Bo");
  await nameField(phone, 2).press("Enter");
  await expect(key(phone, "Start bowling")).toBeFocused();
  await expect(nameField(phone, 3)).toHaveCount(0);
  await checkPage(phone, "allowance");

  await call("PATCH", visit, { game_count: 3, bowler_count: 3 });
  await nameField(phone, 3).fill("Cy");
  await key(phone, "Start bowling").click();
  await expect(phone.locator(".bowler-name")).toContainText(["Ana", "Bo", "Cy"]);
  await expect(laneLine(phone)).toContainText("Lane 7");
  await expect(laneLine(phone)).toContainText("3 games left");
  await checkPage(phone, "visit-scoring");
  await key(phone, "Share").click();
  await dialog(phone).getByRole("button", { name: /scor/i }).click();
  await expect(
    dialog(phone)
      .getByLabel(/scoring/i)
      .and(phone.locator("input")),
  ).toHaveValue(new RegExp(`lane=${lane.split("/")[2]}&token=`));
});

test("both pages say when time is up, and go on when the desk adds more", async ({ phone, server, centre }) => {
  const visit = await openVisit(centre, { minutes: 5 });
  await useTestClock(phone);
  await phone.goto(server.page(await startLink(centre)));
  await expect(phone.getByText("5 minutes left")).toBeVisible();
  await phone.clock.fastForward("06:00");
  await expect(notice(phone)).toContainText("Time is up");
  await expect(nameField(phone)).toBeHidden();
  await centre.call("PATCH", visit, { minutes: 10 });
  await startAs(phone, "Ana");
  await expect(laneLine(phone)).toContainText(/[34] minutes left/);

  await setMarks(centre, `/matches/${(await centre.call("GET", centre.lane)).match_id}`, `${NINE_FRAMES} 9`);
  await expect(frame(phone, "10: 9")).toBeVisible();
  await phone.clock.fastForward("05:00");
  await expect(laneLine(phone)).toContainText("Time is up");
  await key(phone, "miss").click();
  await sent(phone);
  await expect(phone.locator(".ways-on")).toContainText("Time is up on this lane");
  await expect(key(phone, "Bowl another game")).toHaveCount(0);
  await centre.call("PATCH", visit, { minutes: 40 });
  await expect(key(phone, "Bowl another game")).toBeVisible();
  await phone.unrouteAll({ behavior: "ignoreErrors" });
});

test("a guest is offered only what the visit allows, until the desk adds to it", async ({ phone, server, centre }) => {
  const visit = await openVisit(centre, { game_count: 1, bowler_count: 1 });
  const match = await centre.start(named("Ana"));
  await setMarks(centre, match, `${NINE_FRAMES} 9`);
  await open(phone, server, await scoringLink(centre, match));
  await expect(laneLine(phone)).toContainText("Last game");
  await key(phone, "Change the match").click();
  await expect(dialog(phone).locator(".hint")).toHaveText([/limit on bowlers .* is 1/, /limit on games .* is 1/]);
  await expect(dialog(phone).getByRole("button", { name: /^Add|Delete/ })).toHaveCount(0);
  await checkPage(phone, "limited-menu");
  await finish(phone, "Close");
  await phone.getByRole("button", { name: /^Ana/ }).click();
  await expect(dialog(phone)).toContainText("Ana");
  await expect(dialog(phone)).not.toContainText(/statistics/i);
  await finish(phone, "Close");

  await key(phone, "miss").click();
  await sent(phone);
  await expect(phone.locator(".ways-on")).toContainText("You have bowled all your games");
  await expect(phone.locator(".ways-on")).not.toContainText(/another game|statistics|scan/i);
  await checkPage(phone, "games-used-up");
  await phone.goto(server.page(await startLink(centre)));
  await expect(notice(phone)).toContainText("You have bowled all your games");
  await expect(nameField(phone)).toBeHidden();

  await open(phone, server, match);
  await expect(phone.locator(".ways-on")).toContainText("You have bowled all your games");
  await centre.call("PATCH", visit, { game_count: 2, bowler_count: 2 });
  await key(phone, "Bowl another game").click();
  await expect(key(phone, "Game 2")).toBeVisible();
  await key(phone, "Change the match").click();
  await expect(key(phone, "Add a bowler")).toBeVisible();
  await finish(phone, "Close");

  await setMarks(centre, match, `${NINE_FRAMES} 9-`);
  await centre.call("PATCH", visit, { ended: true });
  await expect(phone.locator(".ways-on")).toContainText("The desk has ended this visit");
  await phone.locator(".undo").click({ force: true });
  await expect(phone.locator(".pad-hint")).toContainText("The desk has ended this visit");
});

test("balls entered offline behind a forbidden undo are all kept", async ({ phone, server, centre }) => {
  await openVisit(centre, { game_count: 1 });
  const match = await centre.start(named("Ana"));
  await setMarks(centre, match, "X X X X X");
  await open(phone, server, await scoringLink(centre, match));
  await expect(laneLine(phone)).toContainText("Last game");
  await goOffline(phone.context());
  await phone.clock.install();
  async function undo(number) {
    // Undo ignores a second tap that comes too soon.
    await phone.clock.fastForward(1000);
    await phone.locator(".undo").click();
    await expect(frame(phone, `${number}: strike`)).toHaveCount(0);
  }
  for (const number of [5, 4, 3, 2]) await undo(number);
  for (const name of ["strike", "7", "spare", "8", "1", "6"]) await key(phone, name).click();
  await phone.context().setOffline(false);
  await expect(phone.locator(".blocked-panel")).toContainText("Only the desk can take back that much");
  await checkPage(phone, "blocked-keypad");
  await key(phone, "Mend or drop").click();
  await expect(key(phone, "Save")).toBeVisible();
  await checkPage(phone, "forbidden-undo");
  await finish(phone, "Save");
  await expect.poll(async () => (await centre.call("GET", match)).bowlers[0].games[0].notation).toBe("X X 7/ 81 6");
  await sent(phone);
  await expect(key(phone, "spare")).toBeVisible();
});

test("a group that has finished cannot lock the next one out", async ({ page, phone, server, centre }) => {
  const first = await centre.start(named("Ana"));
  await setMarks(centre, first, `${NINE_FRAMES} 9`);
  await open(phone, server, await scoringLink(centre, first));
  await key(phone, "miss").click();
  await expect(frame(page, "10: 9, miss")).toBeVisible();
  await phone.locator(".undo").click();
  await expect(frame(page, "10: 9, miss")).toHaveCount(0);
  await phone.goto(await scan(page, "start a new match"));
  await startAs(phone, "Bo");
  await expect(page.locator(".bowler-name")).toHaveText(["Bo"]);

  await centre.call("PATCH", `/matches/${(await centre.call("GET", centre.lane)).match_id}`, { ended: true });
  await key(phone, "Change the match").click();
  await expect(dialog(phone)).toContainText("only the desk can reopen it");
  await expect(dialog(phone).getByRole("button", { name: /Reopen/ })).toHaveCount(0);
  await phone.goto(await scan(page, "start a new match"));
  await startAs(phone, "Cy");
  await expect(page.locator(".bowler-name")).toHaveText(["Cy"]);
});

test("a phone that only scanned never holds the next group's token", async ({ page, phone, browser, centre }) => {
  const link = await scan(page, "start bowling");
  const other = await browser.newPage();
  await other.goto(link);
  await expect(nameField(other)).toBeVisible();
  await phone.goto(link);
  await startAs(phone, "Ana");
  await expect(notice(other)).toContainText("A match is under way");
  await expect(nameField(other)).toBeHidden();

  const match = `/matches/${(await centre.call("GET", centre.lane)).match_id}`;
  const held = await other.evaluate((lane) => localStorage.getItem(`tenpin.token.${lane}/start`), centre.lane);
  expect(held).toBeTruthy();
  for (const token of [held, new URLSearchParams(link.split("?")[1]).get("token")])
    expect((await centre.send("POST", `${match}/rolls`, { mark: "X" }, token)).status).toBe(401);

  await other.goto(await scan(page, "keep score"));
  await key(other, "strike").click();
  await expect(frame(phone, "1: strike")).toBeVisible();
  await other.close();
});

test("the desk's Keep score names the lane, leads back, and is not limited", async ({ page, server, centre }) => {
  const visit = await openVisit(centre, { game_count: 1 });
  const match = await centre.start(named("Ana"));
  await setMarks(centre, match, `${NINE_FRAMES} 9-`);
  await page.evaluate((key) => localStorage.setItem("tenpin.key", key), API_KEY);
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(page, server, `${match}?lane=${centre.lane.split("/")[2]}&from=desk`);
  await expect(laneLine(page)).toContainText("Lane 7");
  await key(page, "Bowl another game").click();
  await expect(key(page, "Game 2")).toBeVisible();
  await checkPage(page, "from-desk");
  await centre.call("PUT", "/lanes/8", {});
  await centre.call("PATCH", visit, { lane: "8" });
  await expect(laneLine(page)).not.toContainText("Lane 7");
  await page.getByRole("link", { name: "Back to the desk" }).click();
  await expect(page).toHaveURL(server.page("/desk"));
});

test("a start page that was left open says when its code has expired", async ({ phone, server, centre }) => {
  await useTestClock(phone);
  await phone.goto(server.page(await startLink(centre)));
  await expect(nameField(phone)).toBeVisible();
  // This cancels the invitation on the server, whose own clock would take 15 minutes to do so.
  await centre.call("DELETE", `${centre.lane}/token`);
  await phone.clock.fastForward("16:00");
  await expect(notice(phone)).toContainText("This code has expired");
  await expect(nameField(phone)).toBeHidden();
  await phone.unrouteAll({ behavior: "ignoreErrors" });
});
