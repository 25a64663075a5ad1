import { expect } from "@playwright/test";
import {
  beforeNextRequest,
  choose,
  dialogError,
  lane,
  loseReply,
  matchOn,
  openDesk,
  recordWrites,
  startOn,
  typeGroup,
} from "./desk.js";
import { dialog, englishWords, finish, key, seriousFindings, test } from "./fixtures.js";
import { createLeague, startWeek } from "./league.js";
import { createTournament } from "./tournament.js";

test.use({ viewport: { width: 375, height: 667 }, timezoneId: "UTC" });

const KEY = "the-front-desk-key-0123456789";
const MATCH_MENU = "More for this match";
const TEAMS = [
  { name: "Ana", team: "Pals" },
  { name: "Bo", team: "Splitters" },
];

test("lanes are added, set and deleted, and none loses its group", async ({ page, server }) => {
  await server.call("PUT", "/lanes/2", {});
  const id = await startOn(server, 2, ...TEAMS);
  await server.call("PUT", "/lanes/2", { match_id: id, team: "Pals", cross_lane: true });
  await page.goto(server.page());
  await page.getByRole("banner").getByRole("link", { name: "Front desk" }).click();
  await key(page, "Add lanes").click();
  const mistakes = { "1, a/b": "“a/b” cannot be", "8-1": "as in 1-8", "1-999": "at most", 2: "already", " ": "Type" };
  for (const [text, why] of Object.entries(mistakes)) {
    await page.getByLabel("Lane numbers or names").fill(text);
    await key(page, "Add").click();
    await expect(dialogError(page)).toContainText(why);
  }
  await page.getByLabel("Lane numbers or names").fill("1-3, 10, Party");
  const writes = recordWrites(page);
  await finish(page, "Add");
  expect(writes).toEqual(["PATCH /lanes"]);
  await expect(page.locator(".desk h2")).toHaveText(["1", "2", "3", "10", "party"].map((name) => `Lane ${name}`));

  await choose(page, 2, "Set up the lane", "Ignore double signals");
  await page.getByLabel("Seconds between balls").fill("1.5");
  await finish(page, "Save");
  const kept = { match_id: id, team: "Pals", cross_lane: true, debounce_seconds: 1.5 };
  expect(await server.call("GET", "/lanes/2")).toMatchObject(kept);
  await choose(page, 3, "Delete the lane", "Delete it");
  await expect(lane(page, 3)).toHaveCount(0);
  for (const label of ["Sensor's token", "Monitor's link", "Revoke the token"]) {
    await choose(page, 1, label);
    await expect(page.getByText("it has no tokens")).toBeVisible();
    await expect(page.getByRole("dialog")).toHaveCount(1);
    await finish(page, "Close");
  }
});

test("a group is started, moved, shared, replaced, ended and cleared", async ({ page, server }) => {
  const name = "<img src=x onerror=alert(1)>";
  await openDesk(page, server, 2);
  await server.bowl(`/matches/${await startOn(server, 2, "Earlier")}`, "X".repeat(12));
  await key(lane(page, 1), "Start a group").click();
  await expect(page.getByLabel("Bowler 1")).toBeFocused();
  await typeGroup(page, name);
  await expect(lane(page, 1)).toContainText(`Game 1 of 1 · Frame 1 · ${name} is up`);
  const id = await matchOn(server, 1);
  await choose(page, 1, "Move to another lane");
  await expect(dialog(page)).toContainText(`${name} will carry on`);
  await expect(page.locator("main img, dialog img")).toHaveCount(0);
  await finish(page, "Move");
  expect([await matchOn(server, 1), await matchOn(server, 2)]).toEqual([null, id]);
  expect((await server.call("GET", "/visits")).visits).toMatchObject([
    { lane: "2", ended_at: null },
    { lane: "2", ended_at: expect.any(String), games: 1 },
  ]);

  await page.reload();
  await choose(page, 2, "Share");
  await expect(page.getByLabel("Watching link", { exact: true })).toHaveValue(server.page(`/matches/${id}/watch`));
  await finish(page, "Close");
  await key(lane(page, 2), "Keep score").click();
  const { id: laneId } = await server.call("GET", "/lanes/2");
  await expect(page).toHaveURL(server.page(`/matches/${id}?lane=${laneId}&from=desk`));
  await page.goBack();

  await choose(page, 2, "Start another match");
  await expect(dialog(page)).toContainText("ends their match");
  await key(page, "Replace them").click();
  await page.getByLabel("Bowler 1").waitFor();
  await server.bowl(`/matches/${id}`, "X");
  await typeGroup(page, "Cy");
  await expect(lane(page, 2)).toContainText("Cy is up");
  expect((await server.call("GET", `/matches/${id}`)).ended).toBe(true);
  await choose(page, 2, "End the visit", "End it");
  await expect(lane(page, 2)).toContainText("Ended early");
  await choose(page, 2, "Clear the lane");
  await expect(page.getByText("0 bowling · 0 finished · 2 free")).toBeVisible();
});

test("two teams take a pair of lanes, move one of them, and come off", async ({ page, server }) => {
  const placings = async () =>
    (await server.call("GET", "/lanes")).lanes.map((it) => it.match_id && [it.team, it.cross_lane]);
  await openDesk(page, server, 3);
  const id = await startOn(server, 1, ...TEAMS);
  const writes = recordWrites(page);
  await choose(page, 1, MATCH_MENU, "Bowl on a pair of lanes");
  await page.getByLabel("Starts on lane 1").selectOption("Splitters");
  await finish(page, "Pair the lanes");
  await expect(lane(page, 2)).toContainText("Paired with lane 1 · starting here: Pals");
  await choose(page, 2, "Move to another lane");
  await finish(page, "Move");
  expect(await placings()).toEqual([["Splitters", true], null, ["Pals", true]]);
  await choose(page, 3, MATCH_MENU, "Bowl on this lane only");
  await finish(page, "Use one lane");
  expect(await placings()).toEqual([null, null, [null, false]]);
  await choose(page, 3, MATCH_MENU, "Bowl on a pair of lanes");
  await finish(page, "Pair the lanes");
  await choose(page, 3, MATCH_MENU, "Take off without ending");
  await finish(page, "Take them off");
  expect(await placings()).toEqual([null, null, null]);
  expect(writes).toEqual(Array(5).fill("PATCH /lanes"));
  expect((await server.call("GET", `/matches/${id}`)).ended).toBe(false);
});

test("a pair's lane says that the other is missing only while its match is unfinished", async ({ page, server }) => {
  await openDesk(page, server, 1);
  const match_id = await startOn(server, 1, ...TEAMS);
  await server.call("PUT", "/lanes/1", { match_id, team: "Pals", cross_lane: true });
  await expect(lane(page, 1)).toContainText("missing");
  await server.bowl(`/matches/${match_id}`, "X".repeat(24));
  await expect(lane(page, 1)).toContainText("Finished");
  await expect(lane(page, 1)).not.toContainText("missing");
});

test("a stale tap leaves a newer group alone", async ({ page, server }) => {
  await openDesk(page, server, 2);
  await startOn(server, 1, "Ana");
  async function refused(name, tap) {
    const id = await startOn(server, name, "Guest");
    await tap();
    await expect(dialogError(page)).toContainText(`Lane ${name} has changed meanwhile, and now has Guest`);
    expect((await server.call("GET", `/lanes/${name}`)).match).toMatchObject({ id, ended: false });
    await page.reload();
  }
  for (const [name, labels, action] of [
    [1, ["End the visit"], "End it"],
    [1, [MATCH_MENU, "Take off without ending"], "Take them off"],
    [1, ["Move to another lane"], "Move"],
    [2, ["Move to another lane"], "Move"],
  ]) {
    await choose(page, 1, ...labels);
    await key(page, action).waitFor();
    await refused(name, () => key(page, action).click());
  }
  await choose(page, 1, "Set up the lane", "Delete the lane");
  await refused(1, () => key(page, "Delete it").click());

  await server.call("PUT", "/lanes/2", {});
  await key(lane(page, 2), "Start a group").click();
  await page.getByLabel("Bowler 1").waitFor();
  // A guest starts a match between the desk's last read of the lane and its request.
  await beforeNextRequest(page, "**/lanes/*/matches", () => startOn(server, 2, "Guest"));
  await typeGroup(page, "Late");
  await expect(dialogError(page)).toContainText("now has Guest");
});

test("a lost reply starts one group, and moves it once", async ({ page, server }) => {
  await openDesk(page, server, 2);
  await page.route("**/lanes/*/matches", loseReply, { times: 1 });
  await key(lane(page, 1), "Start a group").click();
  await typeGroup(page, "Ana");
  await expect(dialogError(page)).toContainText("cannot be reached");
  await finish(page, "Start bowling");
  expect((await server.call("GET", "/matches")).matches).toHaveLength(1);

  const id = await matchOn(server, 1);
  await page.route("**/lanes", loseReply, { times: 1 });
  await choose(page, 1, "Move to another lane", "Move");
  await expect(dialogError(page)).toContainText("cannot be reached");
  expect([await matchOn(server, 1), await matchOn(server, 2)]).toEqual([null, id]);
  await finish(page, "Move");
  expect([await matchOn(server, 1), await matchOn(server, 2)]).toEqual([null, id]);
});

test("a pair is not half cleared when a guest takes one of its lanes at the last moment", async ({ page, server }) => {
  await openDesk(page, server, 2);
  const match_id = await startOn(server, 1, ...TEAMS);
  await server.call("PUT", "/lanes/2", { match_id });
  await choose(page, 1, MATCH_MENU, "Take off without ending");
  await beforeNextRequest(page, "**/lanes", () => startOn(server, 2, "Guest"));
  await key(page, "Take them off").click();
  await expect(dialogError(page)).toContainText("Lane 2 has changed meanwhile, and now has Guest");
  expect(await matchOn(server, 1)).toBe(match_id);
});

test("a lane is taken back from a league with one request, whether or not it was given", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 2, lanes: [1] });
  await openDesk(page, server, 2);
  await startWeek(server, league, 1);
  const writes = recordWrites(page);
  for (const name of [1, 2]) {
    await choose(page, name, "Take the lane back from the league");
    await finish(page, "Take it back");
    expect(await matchOn(server, name)).toBe(null);
  }
  expect(writes).toEqual([`PATCH ${league.path}`, "PATCH /lanes"]);
  expect((await server.call("GET", league.path)).lanes).toEqual([]);
});

test("a tournament's office says that the desk has taken a lane back", async ({ page, server }) => {
  const entries = [1, 2].map((lane) => ({ bowler_numbers: [lane], lane }));
  const events = [{ name: "Singles", entries }];
  const { path } = await createTournament(server, { bowlerCount: 2, lanes: [1, 2], events });
  await openDesk(page, server, 2);
  await server.call("POST", `${path}/events/1/stages/1/lanes`, {});
  await choose(page, 2, "Take the lane back from the tournament");
  await finish(page, "Take it back");
  expect(await matchOn(server, 2)).toBe(null);

  await page.goto(server.page(`${path}/office/scores`));
  const warning = page.locator(".stage-progress .office-warning");
  await expect(warning).toContainText("Lane 2 has an unfinished match, but is not one of this tournament's lanes.");
  await server.call("PATCH", path, { lanes: [1, 2] });
  await page.reload();
  await expect(key(page, "Start on the lanes")).toBeVisible();
  await expect(warning).toHaveCount(0);
});

test("a fault in the desk's own code is not reported as being offline", async ({ browser, server }) => {
  // The shared context fails a test on any uncaught error, so this one has its own.
  const page = await browser.newPage();
  await page.route("**/lanes?*", (route) => route.fulfill({ json: { lanes: [null] } }));
  await page.goto(server.page("/desk"));
  await expect(page.locator("#connection")).toHaveText("Something went wrong in this page. Reload it.");
  await expect(page.getByText("cannot be reached")).toHaveCount(0);
  await page.unrouteAll();
  await expect(page.getByText("No lanes yet")).toBeVisible();
  await page.close();
});

test("the desk follows two pages of lanes through an outage, and keeps the focus", async ({ page, server }) => {
  await openDesk(page, server, 101);
  const path = `/matches/${await startOn(server, 101, "Ana", "Bo")}`;
  await key(lane(page, 101), "More").focus();
  await expect(lane(page, 101)).toContainText("Frame 1");
  await server.kill();
  await expect(page.getByText("Offline")).toBeVisible();
  await server.start();
  await server.bowl(path, "XXX");
  await expect(lane(page, 101)).toContainText("Frame 2");
  await expect(page.getByText("Offline")).toHaveCount(0);
  await expect(key(lane(page, 101), "More")).toBeFocused();

  // This does not change the match, so the desk's next read of it is answered with "not modified".
  const reread = page.waitForResponse((reply) => reply.url().endsWith(path) && reply.status() === 304);
  await server.call("PUT", "/lanes/1", { match_id: path.split("/")[2] });
  await reread;
  await expect(lane(page, 1)).toContainText("Also on lane 101");
  await expect(lane(page, 1)).toContainText("Ana v Bo");
});

test("with a key, the desk asks once, and hands out and revokes a lane's token", async ({ page, server }) => {
  const { id } = await server.call("PUT", "/lanes/1", {});
  await server.kill();
  await server.start("--api-key", KEY);
  await page.goto(server.page("/desk"));
  await finish(page, "Cancel");
  await expect(page.getByText("behind a key")).toBeVisible();
  const asksAgain = page.waitForRequest("**/lanes?*", { timeout: 3000 });
  await expect(asksAgain).rejects.toThrow("Timeout");
  await key(page, "Enter the key").click();
  await page.getByLabel("API key", { exact: true }).fill(KEY);
  await finish(page, "Unlock");
  await page.reload();
  await key(lane(page, 1), "Start a group").click();
  await typeGroup(page, "Ana");

  async function shown(label, name) {
    await choose(page, 1, "Set up the lane", label);
    const text = await page.getByRole("textbox", { name }).inputValue();
    await expect(page.getByRole("dialog")).toHaveCount(1);
    await finish(page, "Close");
    return text;
  }
  const token = await shown("Sensor's token", "Sensor's token");
  const address = (await shown("Sensor's token", "Address for balls")).replace("lanes.test", "127.0.0.1");
  const ball = { method: "POST", headers: { Authorization: `Bearer ${token}` }, body: '{"pins": 10}' };
  expect((await fetch(address, ball)).ok).toBe(true);
  expect(await shown("Monitor's link", "Monitor's link")).toBe(server.page(`/lanes/${id}?token=${token}`));
  expect(await shown("Link for watching only", "Watching link")).toBe(server.page(`/lanes/${id}/watch`));

  const matchAddress = address.replace(/lanes.*/, `matches/${(await server.call("GET", `/lanes/${id}`)).match_id}`);
  const phone = await (await fetch(`${matchAddress}/token`, { ...ball, body: null })).json();
  const phonesBall = { ...ball, headers: { Authorization: `Bearer ${phone.token}` } };
  expect((await fetch(`${matchAddress}/rolls`, phonesBall)).ok).toBe(true);
  await choose(page, 1, MATCH_MENU, "Revoke the phones' scoring link");
  await finish(page, "Revoke it");
  expect((await fetch(`${matchAddress}/rolls`, phonesBall)).status).toBe(401);
  expect((await fetch(address, ball)).ok).toBe(true);

  await choose(page, 1, "Set up the lane", "Revoke the token");
  await finish(page, "Revoke it");
  expect((await fetch(address, ball)).status).toBe(401);
  await key(lane(page, 1), "Token revoked").click();
  await key(dialog(page), "Sensor's token").click();
  await expect(page.getByRole("textbox", { name: "Sensor's token" })).not.toHaveValue(token);
  await finish(page, "Close");
  await expect(lane(page, 1)).not.toContainText("Token revoked");
});

// With SCREENSHOTS set to a folder, this also saves a picture of each state.
for (const [size, width, height] of [
  ["phone", 375, 667],
  ["monitor", 1920, 1080],
]) {
  test(`the desk fits a ${size}, with no serious axe finding`, async ({ page, server }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme: size === "phone" ? "light" : "dark" });
    await openDesk(page, server, 6);
    const match_id = await startOn(server, 1, ...TEAMS);
    await server.call("PUT", "/lanes/1", { match_id, team: "Pals", cross_lane: true });
    await server.call("PUT", "/lanes/2", { match_id, team: "Splitters", cross_lane: true });
    await server.bowl(`/matches/${await startOn(server, 3, "Cy")}`, "X".repeat(12));
    await startOn(server, 4, "Maximiliana Featherstonehaugh", "Bartholomew", "Di", "Ed");
    const states = {
      lanes: () => page.getByText("3 bowling · 1 finished · 2 free").waitFor(),
      menu: () => choose(page, 1).then(() => key(page, "Share").waitFor()),
      pair: () =>
        choose(page, 1, MATCH_MENU, "Bowl on a pair of lanes").then(() => key(page, "Pair the lanes").waitFor()),
      start: () =>
        key(lane(page, 5), "Start a group")
          .click()
          .then(() => page.getByLabel("Bowler 1").waitFor()),
      monitor: () => choose(page, 5, "Monitor's link").then(() => page.locator(".qr").waitFor()),
    };
    for (const [name, show] of Object.entries(states)) {
      await show();
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${size}-desk-${name}.png` });
      expect(await seriousFindings(page), name).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
      await page.reload();
    }
  });
}

test("a match that is on no lane can be brought to a free one", async ({ page, server }) => {
  await openDesk(page, server, 2);
  await startOn(server, 1, "Ana");
  await choose(page, 2, "Bring a match here");
  await expect(dialogError(page)).toHaveText("Every unfinished match is on a lane already.");
  const path = await server.match(["Bo"]);
  await key(dialog(page), "Bring a match here").click();
  await finish(page, "Bring it here");
  expect(`/matches/${await matchOn(server, 2)}`).toBe(path);
  await expect(lane(page, 2)).toContainText("Bo is up");
});

test("a match can be brought to a lane however many unfinished ones are newer", async ({ page, server }) => {
  const oldest = await server.match(["Ana"], { started_at: "2025-01-07T19:00:00Z" });
  await Promise.all(Array.from({ length: 100 }, () => server.match(["Bo"])));
  await openDesk(page, server, 1);
  await choose(page, 1, "Bring a match here");
  await expect(dialog(page).getByRole("option")).toHaveCount(101);
  await expect(dialog(page).getByRole("option").last()).toHaveText("Ana · 7 Jan 2025 19:00");
  await dialog(page).getByRole("combobox").selectOption({ index: 100 });
  await finish(page, "Bring it here");
  expect(`/matches/${await matchOn(server, 1)}`).toBe(oldest);
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("the desk and its dialogs have no English", async ({ page, server }) => {
    await openDesk(page, server, 1);
    await key(page, "레인 추가").click();
    expect(await englishWords(page)).toEqual([]);
    await page.getByLabel("레인 번호 또는 이름").fill("2~3");
    await finish(page, "추가");
    await startOn(server, 1, { name: "민수", team: "핀친구" }, { name: "서연", team: "터키" });
    const card = page.getByRole("region", { name: "1번 레인" });
    await expect(card).toContainText("1프레임 · 민수 님 차례");
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/korean-desk.png` });
    async function check(label) {
      await key(dialog(page), label).click();
      await key(dialog(page), "취소").waitFor();
      // The dialog that pairs a monitor shows its address.
      expect(await englishWords(page, ...server.page("/monitor").split(/\W+/)), label).toEqual([]);
      await key(dialog(page), "취소").click();
    }
    await key(card, "더 보기").click();
    for (const label of ["게임·시간 추가", "다른 레인으로 이동", "이용 종료", "다른 경기 시작"]) await check(label);
    await key(dialog(page), "경기 관련 더 보기").click();
    for (const label of ["두 레인에서 교대로 치기", "종료하지 않고 내리기"]) await check(label);
    await finish(page, "닫기");
    await key(card, "더 보기").click();
    await key(dialog(page), "레인 설정").click();
    for (const label of ["모니터 연결", "셀프 이용", "중복 신호 무시", "레인 삭제"]) await check(label);
    await key(dialog(page), "센서 토큰").click();
    await page.getByText("토큰도 없습니다").waitFor();
    expect(await englishWords(page)).toEqual([]);

    await server.call("PUT", "/lanes/party", {});
    await page.reload();
    await expect(page.getByRole("region", { name: "party 레인", exact: true })).toBeVisible();
  });
});
