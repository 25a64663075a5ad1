import { expect } from "@playwright/test";
import { frame, key, sent } from "./fixtures.js";
import { API_KEY, checkPage, codeFor, MONITOR, named, scan, startAs, test } from "./lane-fixtures.js";
import { layoutProblems } from "./layout-problems.js";

const LONG = " Wolfeschlegelstein-Montgomery";

test("a guest starts and scores a match from the monitor's code, and the next group follows", async ({
  page,
  phone,
  server,
  centre: { lane, call, send },
}) => {
  await expect(page.getByRole("heading", { name: "Lane 7" })).toBeVisible();
  await expect(page).toHaveURL(server.page(lane));
  const invitation = await scan(page, "start bowling");
  const firstImage = await page.locator(".qr").getAttribute("src");
  await checkPage(page, "idle");
  await phone.goto(invitation);
  await expect(phone.getByRole("heading", { name: "Who's bowling on lane 7?" })).toBeVisible();
  await expect(phone).toHaveURL(server.page(`${lane}/start`));
  await checkPage(phone, "guest");
  await startAs(phone, "Ana", "Bo");
  await key(phone, "strike").click();
  await expect(frame(page, "1: strike")).toBeVisible();
  await sent(phone);
  await frame(phone, "1:").click();
  for (const name of ["Clear", "7", "spare", "Save"]) await key(phone.getByRole("dialog"), name).click();
  await expect(frame(page, "1: 7, spare")).toBeVisible();
  await checkPage(page, "playing");

  const match = `/matches/${(await call("GET", lane)).match_id}`;
  const { token } = await call("POST", `${match}/token`);
  expect(await scan(page, "keep score")).toMatch(new RegExp(`#${match}\\?.*token=${token}`));
  const loads = (src) => Object.assign(new Image(), { src }).decode();
  await expect(page.evaluate(loads, firstImage)).rejects.toThrow();
  for (const [method, path] of [
    ["DELETE", match],
    ["GET", "/matches"],
    ["DELETE", lane],
    ["POST", `${lane}/token`],
    ["POST", `${lane}/invitation`],
  ])
    expect([401, 403], `${method} ${path}`).toContain((await send(method, path, undefined, token)).status);

  await call("PATCH", match, { ended: true });
  const next = await scan(page, "start a new match");
  await expect(page.locator(".ticker")).toContainText("Winner: Ana");
  await checkPage(page, "finished");
  await phone.goto(invitation);
  await expect(phone.getByText("expired or has been used")).toBeVisible();
  await expect(key(phone, "Start bowling")).toBeHidden();
  await phone.goto(next);
  await startAs(phone, "Cy", "Di", "Ed");
  await expect(page.locator(".bowler-name")).toHaveText(["Cy", "Di", "Ed"]);
  await expect(page.locator(".lane-name")).toHaveText("Lane 7");
});

test("a lost reply does not lose the match, after a reload or a change of names", async ({ page, phone, centre }) => {
  for (const [purpose, retry] of [
    ["start bowling", () => phone.reload()],
    ["start a new match", () => startAs(phone, "Anna")],
  ]) {
    await phone.goto(await scan(page, purpose));
    const loseReply = async (route) => {
      const { origin, ...headers } = route.request().headers();
      const reply = await route.fetch({ url: route.request().url().replace("lanes.test", "127.0.0.1"), headers });
      expect(reply.status()).toBe(201);
      await route.abort();
    };
    await phone.route("**/lanes/*/matches", loseReply);
    await startAs(phone, "Ana");
    await expect(phone.getByRole("alert")).toContainText("cannot be reached");
    await phone.unrouteAll();
    await retry();
    await key(phone, "strike").click();
    await expect(frame(page, "1: strike")).toBeVisible();
    await centre.call("PATCH", `/matches/${(await centre.call("GET", centre.lane)).match_id}`, { ended: true });
  }
  expect((await centre.call("GET", "/matches")).matches).toHaveLength(2);
});

test("a guest is told that the lane is busy, and keeps their names", async ({ page, phone, centre }) => {
  await phone.goto(await scan(page, "start bowling"));
  await phone.getByLabel("Bowler 1", { exact: true }).fill("B");
  await phone.reload();
  await phone.getByLabel("Bowler 1", { exact: true }).press("End");
  await phone.keyboard.type("o");
  const match = await centre.start(named("Ana"));
  await expect(phone.getByText("A match is under way")).toBeVisible();
  await key(phone, "Start bowling").click();
  await expect(phone.getByRole("alert")).toContainText("Another group is bowling");
  await expect(phone.getByLabel("Bowler 1", { exact: true })).toHaveValue("Bo");
  await expect(phone.getByRole("dialog")).toHaveCount(0);

  await centre.call("PATCH", match, { ended: true });
  await phone.goto("about:blank");
  await phone.goto(await scan(page, "start a new match"));
  await key(phone, "Start bowling").click();
  await expect(page.locator(".bowler-name")).toHaveText(["Bo"]);
});

test("the monitor outlasts a reload, a restart, a failed code, its token and its lane", async ({
  page,
  server,
  centre: { lane, call, start },
}) => {
  await expect(codeFor(page, "start bowling")).toBeVisible();
  await page.clock.install();
  // A key that was once typed on this computer must not stand in for the lane's token.
  await page.evaluate((key) => localStorage.setItem("tenpin.key", key), API_KEY);
  await page.reload();
  await expect(codeFor(page, "start bowling")).toBeVisible();
  await server.kill();
  await expect(page.getByText("Offline")).toBeVisible();
  await page.route("**/qr", (route) => route.abort());
  await server.start("--api-key", API_KEY);
  const match = await start(named("Ana"));
  await expect(page.locator(".bowler-name")).toHaveText(["Ana"]);
  await page.waitForEvent("requestfailed", (request) => request.url().endsWith("/qr"));
  await expect(page.locator(".qr")).toHaveCount(0);
  await page.unroute("**/qr");
  const first = await scan(page, "keep score");

  await call("DELETE", `${match}/token`);
  const image = await page.locator(".qr").getAttribute("src");
  await page.clock.fastForward(60_000);
  await expect(page.locator(".qr")).not.toHaveAttribute("src", image);
  expect(await scan(page, "keep score")).not.toBe(first);
  await call("DELETE", `${lane}/token`);
  await page.clock.fastForward(60_000);
  await expect(page.locator(".qr-caption")).toContainText("Token revoked");
  await page.evaluate((lane) => localStorage.removeItem(`tenpin.token.${lane}`), lane);
  await page.reload();
  await expect(page.locator(".qr-caption")).toContainText("Not paired");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await call("DELETE", lane);
  await expect(page.getByRole("heading", { name: "This lane is not here" })).toBeVisible();
});

test("with no key the codes have no token, and a guest is asked before ending a match", async ({ page, server }) => {
  const lane = `/lanes/${(await server.call("PUT", "/lanes/7", {})).id}`;
  await page.goto(server.page(lane));
  const link = await scan(page, "start bowling");
  expect(link).toBe(server.page(`${lane}/start`));
  const { id } = await server.call("POST", `${lane}/matches`, { bowlers: named("Ana") });
  expect(await scan(page, "keep score")).toBe(server.page(`/matches/${id}?lane=${lane.split("/")[2]}`));
  await page.goto(link);
  await startAs(page, "Bo");
  await key(page, "Cancel").click();
  expect((await server.call("GET", lane)).match_id).toBe(id);
  await key(page, "Start bowling").click();
  await key(page, "End theirs and start").click();
  await expect(page.locator(".bowler-name")).toHaveText(["Bo"]);
});

test("in cross-lane play a monitor shows its own lane's turn, even with no stream", async ({ page, server }) => {
  const match = await server.match([
    { name: "Ana", team: "Pins" },
    { name: "Bo", team: "Gutters" },
  ]);
  const { id } = await server.call("PUT", "/lanes/8", {
    match_id: match.split("/")[2],
    team: "Gutters",
    cross_lane: true,
  });
  await page.route("**/events", (route) => route.abort());
  await page.goto(server.page(`/lanes/${id}`));
  await expect(page.locator(".ticker strong")).toContainText("Bo is up");
  await expect(page.locator(".line.up .bowler-name")).toHaveText(["Bo"]);
  for (const team of ["Pins", "Gutters"]) await server.call("POST", `${match}/rolls`, { mark: "X", team });
  await expect(page.locator(".ticker strong")).toHaveText("Ana is up: frame 2, ball 1");
  await expect(page.locator(".line.up .bowler-name")).toHaveText(["Ana"]);
});

test("the code can be scanned beside 1 to 24 bowlers, and covers nothing", async ({ page, centre }) => {
  for (const [count, teams, suffix = ""] of [
    [1, 0],
    [2, 0, LONG],
    [6, 0],
    [10, 2],
    [12, 4, LONG],
    [24, 0],
    [24, 4, LONG],
  ]) {
    const bowlers = Array.from({ length: count }, (_, index) => ({
      name: `Dimitri ${index + 1}${suffix}`,
      team: teams ? `Team ${(index % teams) + 1}${suffix}` : null,
      average: 150,
      handicap: 20,
    }));
    const match = await centre.start(bowlers, { game_count: 2 });
    for (const { games } of (await centre.call("GET", match)).bowlers)
      await centre.call("PUT", `/games/${games[0].id}/rolls`, { notation: "X X X X (8)/ X X 8/" });
    await centre.call("POST", `${match}/rolls`, { mark: "9" });
    const { up } = await centre.call("GET", match);
    await expect(page.locator(`[data-game="${up.game_id}"]`).getByLabel("Frame 9: 9")).toBeVisible();
    if (count > 1) await expect(page.locator(".bar").first()).toBeAttached();
    expect(await scan(page, "keep score")).toContain(`${match}?lane=${centre.lane.split("/")[2]}&token=`);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/lane-${count}-${teams}.png` });
    expect.soft(await page.evaluate(layoutProblems, 20), `${count} bowlers`).toEqual([]);
    const code = await page.locator(".qr").boundingBox();
    const sheet = await page.locator(".sheet").boundingBox();
    expect(code.width).toBeGreaterThan(220);
    expect(code.y + code.height).toBeLessThan(sheet.y);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(MONITOR.height);
  }
});
