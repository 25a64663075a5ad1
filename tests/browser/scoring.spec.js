import { expect } from "@playwright/test";
import { correct, dialog, englishWords, finish, frame, goOffline, key, open, sent, test } from "./fixtures.js";

test("a whole game by keypad, which offers only legal balls", async ({ page, server }) => {
  await page.goto(server.page());
  expect(await page.evaluate(() => typeof crypto.randomUUID)).toBe("undefined");
  await page.getByLabel("Bowler 1").fill("Ana");
  await key(page, "Start bowling").click();
  await expect(key(page, "spare")).toBeDisabled();
  for (const name of ["strike", "Split", "7"]) await key(page, name).click();

  await expect(frame(page, "1: strike, waiting for 1 ball").locator(".box")).toHaveText(["", "X"]);
  await expect(frame(page, "2: 7 split").locator(".split")).toBeVisible();
  await expect(page.locator('.keys [aria-disabled="false"]')).toHaveText(["/", "1", "2", "–", "Foul"]);
  const rest = "spare 9 miss strike Foul 8 8 spare miss 6 strike strike strike 8 1";
  for (const name of rest.split(" ")) await key(page, name.replace("Foul", "foul")).click();
  await expect(frame(page, "10: strike, 8, 1, total 167")).toBeVisible();
  await expect(key(page, "1")).toBeDisabled();
});

test("quick keys keep their order, and undo takes back the right bowler's ball", async ({ page, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await open(page, server, path);
  await page.keyboard.type("x7/90x");
  await expect(page.getByText("Ana is up: frame 3, ball 1")).toBeVisible();
  await sent(page);
  expect(await server.notations(path)).toEqual(["X 9-", "7/ X"]);
  await key(page, "Undo Bo's X").click();
  await sent(page);
  await expect(key(page, "Undo Ana's -")).toBeEnabled();
  await page.reload();
  await expect(key(page, "Undo Ana's -")).toBeEnabled();
  await page.keyboard.press("Backspace");
  await expect.poll(() => server.notations(path)).toEqual(["X 9", "7/"]);
});

test("the pin deck records what is left", async ({ page, server }) => {
  await open(page, server, await server.match(["Ana"]));
  for (const name of ["Pins left", "pin 10", "pin 7", "7-10 left"]) await key(page, name).click();
  await expect(key(page, "pin 5")).toBeDisabled();
  await key(page, "All down").click();
  await expect(frame(page, "1: 8 split, spare")).toBeVisible();
});

test("a correction says in place why it cannot be, then rescores", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await server.bowl(path, "7281");
  await open(page, server, path);
  await frame(page, "1:").click();
  for (const [marks, why] of [
    ["75", "Only 3 are standing"],
    ["7", "needs another ball"],
    ["X1", "too many balls"],
    ["7?", "“?” is not a mark"],
    ["", "Enter this frame's balls"],
  ]) {
    await dialog(page).getByRole("textbox").fill(marks);
    await page.keyboard.press("Enter");
    await expect(dialog(page).getByRole("alert")).toContainText(why);
  }
  for (const name of ["8", "Clear", "strike", "Save"]) await key(dialog(page), name).click();
  await expect(frame(page, "2: 8, 1, total 28")).toBeVisible();
});

test("a second window follows live, with what is needed", async ({ page, context, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await server.bowl(path, `${"9-".repeat(18)}9/-`);
  await open(page, server, path);
  await key(page, "Share").click();
  const [wall] = await Promise.all([context.waitForEvent("page"), page.getByText("Watch on this device").click()]);
  await key(page, "Close").click();
  await expect(wall.getByText(/needs .* to win/i)).toBeVisible();
  await page.keyboard.type("xxx");
  await expect(wall.getByText("Winner: Bo")).toBeVisible();
});

test("scoring asks for the key, and watching does not", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await server.kill();
  await server.start("--api-key", "sesame");
  await open(page, server, `${path}/watch`);
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goto(server.page(path));
  await key(page, "strike").click();
  await page.getByRole("textbox", { name: "API key" }).fill("wrong");
  await key(page, "Unlock").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("That is not this server's API key.");
  expect(await page.evaluate(() => localStorage.getItem("tenpin.key"))).toBeNull();
  await page.getByRole("textbox", { name: "API key" }).fill("sesame");
  await key(page, "Unlock").click();
  await expect(frame(page, "1: strike")).toBeVisible();

  await sent(page);
  await server.kill();
  await server.start("--api-key", "another");
  await page.keyboard.type("7");
  await expect(page.getByRole("dialog")).toContainText("The key saved in this browser no longer works.");
});

test("undo after a correction still takes back the last ball thrown", async ({ page, server }) => {
  await open(page, server, await server.match(["Ana", "Bo"]));
  await page.keyboard.type("xx");
  await expect(key(page, "Undo Bo's X")).toBeEnabled();
  await correct(page, frame(page, "1:").first(), "72");
  await expect(frame(page, "1: 7, 2")).toBeVisible();
  await expect(key(page, "Undo Bo's X")).toBeEnabled();
});

test("a split offers only the counts that can be one, and a dimmed key says why", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  await key(page, "Undo").click({ force: true });
  await expect(page.getByText("There is no ball to take back.")).toBeVisible();
  await key(page, "Split").click();
  await expect(page.locator('.keys [aria-disabled="true"]')).toHaveText(["9", "X", "/", "–", "Foul"]);
  await key(page, "9").click({ force: true });
  await expect(page.getByText("A split has from 1 to 8 pins down.")).toBeVisible();
  await key(page, "8").click();
  await sent(page);
  expect(await server.notations(path)).toEqual(["(8)"]);
});

test("a double tap counts once, on the deck, the keys and undo", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await page.clock.install();
  await open(page, server, path);
  await page.clock.pauseAt(Date.now() + 10_000);
  async function doubleTap(name, apartMs, notation) {
    const { x, y } = await key(page, name).boundingBox();
    for (const pauseMs of [apartMs, 1000]) {
      await page.mouse.click(x + 20, y + 20);
      await page.clock.runFor(pauseMs);
    }
    await sent(page);
    expect(await server.notations(path)).toEqual([notation]);
  }
  await doubleTap("strike", 200, "X");
  await doubleTap("strike", 400, "X X X");
  await doubleTap("Undo X", 200, "X X");
  for (const name of ["Pins left", "pin 10"]) await key(page, name).click();
  await doubleTap("10 left", 500, "X X 9");
});

test("the deck takes a foul, a gutter ball and a miss in one tap each", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  for (const name of ["Pins left", "Gutter", "Foul", "pin 7", "7 left", "Miss"]) await key(page, name).click();
  await sent(page);
  expect(await server.notations(path)).toEqual(["GF 9-"]);
});

test("a correction has a split key", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await server.bowl(path, "81");
  await open(page, server, path);
  await frame(page, "1:").click();
  for (const name of ["Split", "8", "spare", "Save"]) await key(page.getByRole("dialog"), name).click();
  await expect(frame(page, "1: 8 split, spare")).toBeVisible();
});

test("a correction left open does not erase a ball bowled meanwhile", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await server.bowl(path, "7");
  await open(page, server, path);
  await frame(page, "1:").click();
  await expect(dialog(page)).toBeVisible();
  await server.bowl(path, "1");
  await expect(frame(page, "1: 7, 1")).toBeVisible();
  await page.keyboard.type("8\n");
  const alert = dialog(page).getByRole("alert");
  await expect(alert).toContainText("Frame 1 is now 71");
  expect(await server.notations(path)).toEqual(["71"]);

  // This change arrives between the page's read of the game and its own change.
  const [game] = (await server.call("GET", path)).bowlers[0].games;
  const interfere = () => server.call("PUT", `/games/${game.id}/frames/1`, { notation: "62" });
  await page.route("**/frames/1", (route) => interfere().then(() => route.continue()), { times: 1 });
  await page.keyboard.type("1\n");
  await expect(alert).toHaveText("Someone else has changed the score meanwhile.");
  expect(await server.notations(path)).toEqual(["62"]);
});

test("correcting a second ball keeps the pins that the first left", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  for (const standing of [[7, 10], [10]]) await server.call("POST", `${path}/rolls`, { standing });
  const leaves = async () =>
    (await server.call("GET", path)).bowlers[0].games[0].frames[0].rolls.map((roll) => roll.standing ?? null);
  await open(page, server, path);
  await correct(page, frame(page, "1:"), "(8)/");
  await expect.poll(leaves).toEqual([[7, 10], null]);
  await correct(page, frame(page, "1:"), "7/");
  await expect.poll(leaves).toEqual([null, null]);
});

test("a change to a finished game says first what it changes, except the ball just bowled", async ({
  page,
  server,
}) => {
  const path = await server.match(["Ana", "Bo"]);
  await server.bowl(path, `${"9-".repeat(19)}8`);
  await open(page, server, path);
  await page.keyboard.type("1");
  await key(page, "Undo Bo's 1").click();
  await page.keyboard.type("0");
  await sent(page);

  await correct(page, frame(page, "1:").first(), "7-");
  await expect(dialog(page)).toContainText("Ana's score in game 1 goes from 90 to 88.Game 1 then goes to Bo.");
  await key(dialog(page), "Cancel").click();
  await expect(dialog(page)).toContainText("Correct frame 1");
  expect((await server.notations(path))[0]).toMatch(/^9-/);
  await key(page, "Save").click();
  await finish(page, "Change it");
  expect((await server.notations(path))[0]).toMatch(/^7-/);

  await page.reload();
  await key(page, "Undo Bo's -").click();
  await expect(dialog(page)).toContainText("Bo's game 1 will be unfinished again.");
  await finish(page, "Take it back");
  await expect(page.locator(".turn")).toContainText("Bo is up: frame 10, ball 2");
});

test("a correction in a series names who then wins the game and the match", async ({ page, server }) => {
  const path = await server.match(["Ana", "Bo", { name: "Sam", replaces: 2, from_game: 2 }], { game_count: 2 });
  const { bowlers } = await server.call("GET", path);
  const enter = (game, body) => server.call("PUT", `/games/${game.id}/rolls`, body);
  await enter(bowlers[0].games[0], { score: 100 });
  await enter(bowlers[1].games[0], { score: 100 });
  await enter(bowlers[0].games[1], { notation: "9- ".repeat(10) });
  await enter(bowlers[2].games[1], { score: 89 });
  await open(page, server, path);
  await correct(page, frame(page, "1:"), "7-");
  await expect(dialog(page)).toContainText("Game 2 then goes to Sam.The match goes to Bo / Sam.");
  await finish(page, "Change it");
  expect((await server.call("GET", path)).standings.find((side) => side.winner).bowler_numbers).toEqual([2, 3]);
});

test("the server says who would win a match with points between bowlers", async ({ page, server }) => {
  const bowlers = ["Ana", "Bo", "Cy", "Di"].map((name, seat) => ({ name, team: seat % 2 ? "Rivals" : "Pals" }));
  const path = await server.match(bowlers, { point_values: { game: 0, series: 0, bowler_game: 1 } });
  const { bowlers: stored } = await server.call("GET", path);
  for (const { games } of stored)
    await server.call("PUT", `/games/${games[0].id}/rolls`, { notation: "9- ".repeat(10) });
  await open(page, server, path);
  await correct(page, frame(page, "1:").first(), "8-");
  await expect(dialog(page)).toContainText("Game 1 then goes to Rivals.");
  await expect(dialog(page)).not.toContainText("will work out the points");
  expect((await server.notations(path))[0]).toMatch(/^9-/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 600 }, hasTouch: true });

  test("a double tap on a dialog's button over the keypad records no ball", async ({ page, server }) => {
    const path = await server.match(["Ana"]);
    await server.bowl(path, "72");
    await open(page, server, path);
    const keys = await page.locator(".pad .keys").boundingBox();
    const touch = await page.context().newCDPSession(page);
    async function doubleTap(name) {
      const box = await key(dialog(page), name).boundingBox();
      const point = { x: box.x + 25, y: box.y + box.height / 2 };
      expect(point.y, `${name} is over the keypad`).toBeGreaterThan(keys.y);
      // Nothing waits between these, as happens when a busy phone gets to both taps at once.
      const events = [[point], [], [point], []].map((touchPoints) => ({
        type: touchPoints.length ? "touchStart" : "touchEnd",
        touchPoints,
      }));
      await Promise.all(events.map((event) => touch.send("Input.dispatchTouchEvent", event)));
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await expect(page.locator(".tap-cover")).toHaveCount(0);
      await sent(page);
      expect(await server.notations(path), name).toEqual(["72"]);
    }
    for (const [opener, name] of [
      [frame(page, "1:"), "Save"],
      [frame(page, "1:"), "Cancel"],
      [key(page, "Change the match"), "Close"],
    ]) {
      await opener.dblclick();
      await expect(page.getByRole("dialog")).toHaveCount(1);
      await expect(page.locator(".tap-cover")).toHaveCount(0);
      await doubleTap(name);
    }
  });
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("the pad and its dialogs have no English", async ({ page, context, server }) => {
    const path = await server.match([
      { name: "민수", team: "번개" },
      { name: "지영", team: "천둥" },
    ]);
    await server.bowl(path, `${"9-".repeat(19)}8`);
    await open(page, server, path);
    const expectKorean = async () => expect(await englishWords(page)).toEqual([]);
    await expectKorean();
    await key(page, "남은 핀").click();
    await key(page, "7번 핀").click();
    await expectKorean();
    await correct(page, page.locator("button.frame").first(), "7-");
    await expect(dialog(page)).toContainText("90점에서 88점으로");
    await expectKorean();
    await finish(page, "변경");
    await goOffline(context);
    await key(page, "7번 남음").click();
    await server.bowl(path, "/");
    await context.setOffline(false);
    await key(page, "고치거나 버리기").click();
    await expect(dialog(page)).toContainText("버려집니다");
    await expectKorean();
  });
});

test("each tab keeps its team through a renaming and a reload, for balls and for undo", async ({
  page,
  context,
  server,
}) => {
  const path = await server.match([
    { name: "Ana", team: "Pals" },
    { name: "Bo", team: "Rivals" },
  ]);
  const other = await context.newPage();
  for (const [tab, team] of [
    [page, "Rivals"],
    [other, "Pals"],
  ]) {
    await open(tab, server, path);
    await tab.getByLabel("Scoring for").selectOption(team);
  }
  await server.call("PATCH", `${path}/bowlers/2`, { team: "Renamed" });
  await expect(page.getByLabel("Scoring for")).toHaveValue("Renamed");
  await page.reload();
  await key(page, "strike").click();
  await sent(page);
  await key(other, "7").click();
  await sent(other);
  expect(await server.notations(path)).toEqual(["7", "X"]);
  await key(page, "Undo Bo's X").click();
  await sent(page);
  expect(await server.notations(path)).toEqual(["7", ""]);
});

test("undo after a reload takes the newest ball, though it was out of turn", async ({ page, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  for (const bowler_number of [2, 1]) await server.call("POST", `${path}/rolls`, { mark: "X", bowler_number });
  await open(page, server, path);
  await key(page, "Undo Ana's X").click();
  await sent(page);
  expect(await server.notations(path)).toEqual(["", "X"]);
});

test("the rules show, and a finished game stays with its winner until the next begins", async ({ page, server }) => {
  const path = await server.match(["Ana", "Bo"], { game_count: 2, rules: "current_frame" });
  await server.bowl(path, "X".repeat(19));
  await open(page, server, path);
  await expect(page.getByText("Current frame scoring")).toBeVisible();
  await page.keyboard.type("72");
  await expect(page.getByText("Ana won game 1, 300 to 279.")).toBeVisible();
  await expect(key(page, "Game 1")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.type("x");
  await expect(key(page, "Game 2")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("won game 1")).toBeHidden();
});

test("after a game of totals, the next sheet shows under the result", async ({ page, server }) => {
  const path = await server.match(["Ana", "Bo"], { game_count: 2 });
  for (const { number, games } of (await server.call("GET", path)).bowlers)
    await server.call("PUT", `/games/${games[0].id}/rolls`, { score: 100 * number });
  await open(page, server, path);
  await expect(page.getByText("Bo won game 1, 200 to 100.")).toBeVisible();
  await expect(key(page, "Game 2")).toHaveAttribute("aria-pressed", "true");
});

for (const [width, height] of [
  [375, 553],
  [667, 320],
  [844, 390],
]) {
  test(`at ${width}×${height} the keys stay put, and whoever is up stays in view`, async ({ page, server }) => {
    await page.setViewportSize({ width, height });
    await open(
      page,
      server,
      await server.match(["Ana", "Bo", "Cy", "Wolfeschlegelsteinhausen the Third", "Ed", "Flo"]),
    );
    const place = await key(page, "strike").boundingBox();
    for (let ball = 0; ball < 7; ball++) {
      await page.keyboard.type("x");
      await sent(page);
      expect(await key(page, "strike").boundingBox()).toEqual(place);
      await expect(page.locator(".pad")).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator(".line.up")).toBeInViewport({ ratio: 0.95 });
      const line = await page.locator(".line.up").boundingBox();
      const pad = await page.locator(".pad").boundingBox();
      expect(line.y + line.height <= pad.y || line.x + line.width <= pad.x).toBe(true);
    }
  });
}
