import { expect } from "@playwright/test";
import { correct, dialog, englishWords, finish, frame, goOffline, key, open, sent, test } from "./fixtures.js";

const turn = (page) => page.locator(".turn");
const padError = (page) => page.locator(".pad").getByRole("alert");

/** Does something with no network, and then brings it back. */
async function offline(context, act) {
  await goOffline(context);
  await act();
  await context.setOffline(false);
}

/** Corrects a frame of the first bowler's game, as another phone would. */
async function replaceFrame(server, path, number, notation) {
  const [game] = (await server.call("GET", path)).bowlers[0].games;
  await server.call("PUT", `/games/${game.id}/frames/${number}`, { notation });
}

async function startMatch(page, ...names) {
  for (const [index, name] of names.entries()) await page.getByLabel(`Bowler ${index + 1}`).fill(name);
  await key(page, "Start bowling").click();
  await expect(page.getByText("only on this device")).toBeVisible();
}

async function allNotations(server) {
  const { matches } = await server.call("GET", "/matches");
  return Promise.all(matches.map(({ id }) => server.notations(`/matches/${id}`)));
}

test("balls tapped while the server is down arrive once it is back", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  await page.keyboard.type("x");
  await sent(page);
  await server.kill();
  await expect(page.getByText("Offline")).toBeVisible();
  await page.keyboard.type("7/5");
  await key(page, "Undo 5").click();
  await server.start();
  await sent(page);
  await expect(frame(page, "1: strike, total 20")).toBeVisible();
  await expect(page.getByText("Offline")).toBeHidden();
  expect(await server.notations(path)).toEqual(["X 7/"]);
});

test("a ball whose reply is lost counts once, across a reload", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  await page.route("**/rolls", async (route) => {
    const headers = { "idempotency-key": route.request().headers()["idempotency-key"] };
    await fetch(`http://127.0.0.1:${server.port}${path}/rolls`, {
      method: "POST",
      headers,
      body: route.request().postData(),
    });
    await route.abort();
  });
  await page.keyboard.type("349/");
  await expect(page.getByText("Offline")).toBeVisible();
  await page.reload();
  await page.unrouteAll({ behavior: "wait" });
  await expect(page.locator(".sheet")).toBeVisible();
  await sent(page);
  expect(await server.notations(path)).toEqual(["34 9/"]);
});

test("while balls wait, the sheet, the name and the legal keys move on", async ({ page, context, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await open(page, server, path);
  await offline(context, async () => {
    await page.keyboard.type("728");
    await expect(turn(page)).toContainText("Bo is up: frame 1, ball 2");
    await expect(key(page, "strike")).toBeDisabled();
    await page.keyboard.type("x");
    await expect(page.getByText("is a spare, not a strike")).toBeVisible();
    await page.keyboard.type("/9-");
    await expect(frame(page, "2: 9").locator(".total")).toHaveText("18");
    await expect(page.locator(".sheet .pending")).toHaveCount(6);
  });
  await sent(page);
  await expect(page.locator(".sheet .pending")).toHaveCount(0);
  expect(await server.notations(path)).toEqual(["72 9-", "8/"]);
});

test("balls whose place was taken are held through a reload, and mended", async ({ page, context, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await open(page, server, path);
  await offline(context, async () => {
    await page.keyboard.type("x81");
    await server.bowl(path, "7");
  });
  await expect(padError(page)).toContainText("Ana, frame 1, ball 1: X");
  await page.reload();
  await expect(padError(page)).toContainText("Bo, frame 1, ball 2: 1");
  expect(await server.notations(path)).toEqual(["7", ""]);

  await key(page, "Mend or drop").click();
  const ball = page.getByRole("group", { name: "Ana, frame 1" }).getByRole("combobox", { name: "Ball" });
  await ball.selectOption("keep");
  await key(page, "Save").click();
  await expect(page.getByText("Change or drop each one that does not fit.")).toBeVisible();
  await ball.selectOption("/");
  await key(page, "Save").click();
  await expect.poll(() => server.notations(path)).toEqual(["7/", "81"]);
  await expect(key(page, "strike")).toBeEnabled();
});

test("a ball that two phones scored is offered for dropping", async ({ page, context, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await open(page, server, path);
  await offline(context, async () => {
    await page.keyboard.type("x8");
    await server.bowl(path, "X");
  });
  for (const name of ["Mend or drop", "Save"]) await key(page, name).click();
  await expect.poll(() => server.notations(path)).toEqual(["X", "8"]);
});

test("a refused ball is mended against the score that refused it, though the stream lags", async ({ page, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await page.route("**/events", () => {});
  await open(page, server, path);
  await server.bowl(path, "X");
  await page.keyboard.type("x");
  await key(page, "Mend or drop").click();
  await expect(page.getByText("The sheet already has X there.")).toBeVisible();
});

test("a late undo leaves a later ball alone, and can still take its own", async ({ page, context, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await server.bowl(path, "X");
  await open(page, server, path);
  await offline(context, async () => {
    await key(page, "Undo Ana's X").click();
    await server.bowl(path, "8");
  });
  await expect(padError(page)).toContainText("Ana, frame 1, ball 1: undo X");
  expect(await server.notations(path)).toEqual(["X", "8"]);
  for (const name of ["Mend or drop", "Save"]) await key(page, name).click();
  await expect.poll(() => server.notations(path)).toEqual(["", "8"]);
});

test("a ball taken back while it waits never undoes another phone's", async ({ page, context, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  await offline(context, async () => {
    await page.keyboard.type("x");
    await key(page, "Undo X").click();
    await server.bowl(path, "8");
  });
  await sent(page);
  await expect(key(page, "Undo 8")).toBeEnabled();
  expect(await server.notations(path)).toEqual(["8"]);
});

test("an undo is held if its ball has been corrected meanwhile", async ({ page, context, server }) => {
  const path = await server.match(["Ana"]);
  await server.bowl(path, "7");
  await open(page, server, path);
  await offline(context, async () => {
    await key(page, "Undo 7").click();
    await replaceFrame(server, path, 1, "8");
  });
  await expect(padError(page)).toContainText("undo 7");
  await key(page, "Mend or drop").click();
  await finish(page, "Save");
  await expect(key(page, "Undo 8")).toBeEnabled();
  expect(await server.notations(path)).toEqual(["8"]);
});

test("a frame that two phones entered differently is dropped whole", async ({ page, context, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  await offline(context, async () => {
    await page.keyboard.type("7254");
    await server.bowl(path, "X");
  });
  await key(page, "Mend or drop").click();
  await finish(page, "Save");
  await expect.poll(() => server.notations(path)).toEqual(["X 54"]);

  // The other phone has only begun frame 3, so the ball for frame 4 must not slip into it unasked.
  await sent(page);
  await offline(context, async () => {
    await page.keyboard.type("721");
    await server.bowl(path, "8");
  });
  for (const name of ["Mend or drop", "Save"]) await key(page, name).click();
  await expect(dialog(page).getByRole("alert")).toContainText("Change or drop");
  await dialog(page).getByRole("combobox").last().selectOption("move");
  await finish(page, "Save");
  await expect.poll(() => server.notations(path)).toEqual(["X 54 81"]);
});

test("a released page's undo and ball, which name no pins, are still shown and sent", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await server.bowl(path, "7");
  const place = { game_id: (await server.call("GET", path)).up.game_id, frame: 1, ball: 1 };
  const writes = [
    { path: `${path}/undo`, body: { expect: place }, label: "undo 7", refusal: "The server has no room for more." },
    { path: `${path}/rolls`, body: { mark: "9", bowler_number: 1, expect: place }, label: "9" },
  ].map((write, order) => ({ ...write, board: path, whose: "Ana, frame 1, ball 1", key: `old-${order}`, order }));
  await page.addInitScript((writes) => {
    localStorage.setItem("tenpin.entry", "Pins left");
    for (const write of writes) localStorage.setItem(`tenpin.parcel.${write.key}`, JSON.stringify(write));
  }, writes);
  await open(page, server, path);
  await expect(padError(page)).toContainText("no room for more. Not recorded: Ana, frame 1, ball 1: undo 7");
  await key(page, "Mend or drop").click();
  await finish(page, "Save");
  await expect.poll(() => server.notations(path)).toEqual(["9"]);
  await expect(key(page, "All down")).toBeVisible();
});

test("a correction waits in the queue, and is held if its frame has changed", async ({ page, context, server }) => {
  const path = await server.match(["Ana"]);
  await server.bowl(path, "7281");
  await open(page, server, path);
  await offline(context, async () => {
    await correct(page, frame(page, "1:"), "X");
    await expect(frame(page, "2: 8, 1, total 28")).toBeVisible();
    await correct(page, frame(page, "2:"), "9/");
    await expect(frame(page, "2: 9, spare")).toBeVisible();
    await replaceFrame(server, path, 2, "63");
  });
  await expect(padError(page)).toContainText("Ana: frame 2 as 9/");
  expect(await server.notations(path)).toEqual(["X 63"]);
  await key(page, "Mend or drop").click();
  await expect(dialog(page)).toContainText("Will be dropped");
  await dialog(page).getByRole("combobox").selectOption("Correct it");
  await expect(dialog(page)).toContainText("Replaces 63 with 9/");
  await finish(page, "Save");
  await expect.poll(() => server.notations(path)).toEqual(["X 9/"]);
});

test("with no server, a match is started, bowled, corrected and reloaded, and then sent once", async ({
  page,
  context,
  server,
}) => {
  await page.goto(server.securePage());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.kill();
  await page.reload();
  await startMatch(page, "Ana", "Bo");
  const localAddress = page.url();
  await page.keyboard.type("x72815");
  await key(page, "Undo Bo's 5").click();
  await correct(page, frame(page, "2: 8, 1"), "X");
  await expect(frame(page, "2: strike")).toBeVisible();
  await page.reload();
  await key(page, "Undo Ana's X").click();
  await page.keyboard.type("9/");
  await key(page, "Change the match").click();
  await expect(dialog(page)).toContainText("does not have this match yet");
  await finish(page, "Close");

  const other = await context.newPage();
  await other.goto(server.securePage());
  await other.getByRole("link", { name: /Ana v Bo.*On this device/ }).click();
  await expect(turn(other)).toContainText("Bo is up: frame 2, ball 1");
  await frame(page, "1: 7, 2").click();
  await dialog(page).getByRole("textbox").fill("63");
  const restartedAt = new Date();
  await server.start();
  await sent(page);
  await finish(page, "Save");

  const { matches } = await server.call("GET", "/matches");
  expect(matches).toHaveLength(1);
  expect(new Date(matches[0].started_at) < restartedAt).toBe(true);
  const path = `/matches/${matches[0].id}`;
  await expect.poll(() => server.notations(path)).toEqual(["X 9/", "63"]);
  for (const tab of [page, other]) await expect(tab).toHaveURL(server.securePage(path));
  await other.goto(localAddress);
  await expect(other).toHaveURL(server.securePage(path));
  await expect(key(other, "Undo Ana's /")).toBeEnabled();
});

test("a match whose reply is lost is created once", async ({ page, server }) => {
  await page.goto(server.page());
  await page.route("**/matches", async (route) => {
    const headers = { "idempotency-key": route.request().headers()["idempotency-key"] };
    await fetch(`http://127.0.0.1:${server.port}/matches`, {
      method: "POST",
      headers,
      body: route.request().postData(),
    });
    await route.abort();
  });
  await startMatch(page, "Ana");
  await page.keyboard.type("x7");
  await page.reload();
  await expect(page.getByText("only on this device")).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  await sent(page);
  expect(await allNotations(server)).toEqual([["X 7"]]);
});

test("a match that is sent while the start page is open moves to the top of its lists", async ({ page, server }) => {
  await open(page, server, await server.match(["Bo", "Cy"]));
  await page.goto(server.page());
  await page.route("**/matches", (route) => route.abort());
  await startMatch(page, "Ana");
  await page.goBack();
  await expect(page.getByRole("link", { name: /Ana.*On this device/ })).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  await expect(page.getByText("Not sent yet")).toBeHidden();
  await expect(page.locator(".own strong")).toHaveText(["Ana", "Bo v Cy"]);
  await expect(page.getByRole("link", { name: /^Ana/ })).toHaveCount(2);
});

test("a match that needs the key, and is then refused, loses no ball", async ({ page, server }) => {
  await page.goto(server.page());
  await page.route("**/matches", (route) => route.abort());
  await startMatch(page, "A".repeat(101));
  await page.keyboard.type("x");
  await server.kill();
  await server.start("--api-key", "sesame");
  await page.unrouteAll({ behavior: "wait" });
  await expect(dialog(page)).toContainText("or a bowler's own link");
  await finish(page, "Cancel");
  await key(page, "7").click();
  await expect(page.locator(".queue")).toHaveText("The balls wait until you review the match.");
  for (const name of ["Review", "Send again"]) await key(page, name).click();
  await page.getByRole("textbox", { name: "API key" }).fill("sesame");
  await finish(page, "Unlock");

  await key(page, "Review").click();
  await expect(dialog(page)).toContainText("100");
  await key(page, "Discard this match").click();
  await expect(dialog(page)).toContainText("its 2 balls will be gone");
  await key(dialog(page), "Cancel").click();
  await page.getByLabel("Bowler 1").fill("Ana");
  await finish(page, "Send again");
  await sent(page);
  expect(await server.notations(new URL(page.url()).hash.slice(1))).toEqual(["X 7"]);
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("a match that is not sent has no English, and can be discarded once it is refused", async ({ page, server }) => {
    await page.goto(server.page());
    await page.route("**/matches", (route) => route.abort());
    await page.getByRole("textbox").first().fill("가".repeat(101));
    await page.locator(".new-match button.primary").click();
    await key(page, "스트라이크").click();
    await page.unrouteAll({ behavior: "wait" });
    await key(page, "살펴보기").click();
    await key(page, "이 경기 버리기").click();
    expect(await englishWords(page)).toEqual([]);
    await finish(page, "삭제");
    await expect(page.locator(".new-match")).toBeVisible();
    expect(await page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes("parcel")))).toEqual([]);
  });
});

test("the balls of a deleted match stay on show until they are dropped", async ({ page, context, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  await offline(context, async () => {
    await page.keyboard.type("x7");
    await fetch(`http://127.0.0.1:${server.port}${path}`, { method: "DELETE" });
  });
  await expect(padError(page)).toContainText("Ana, frame 2, ball 1: 7");
  for (const name of ["Mend or drop", "Drop all", "Save"]) await key(page, name).click();
  await expect(page.getByText("This game is not here")).toBeVisible();
});

test("going back while offline keeps the keypad", async ({ page, context, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await open(page, server, path);
  await offline(context, async () => {
    await page.keyboard.type("x");
    await page.getByRole("link", { name: "tenpin" }).click();
    await expect(turn(page)).toBeHidden();
    await page.goBack();
    await expect(turn(page)).toContainText("Bo is up");
    await page.keyboard.type("7");
  });
  await sent(page);
  expect(await server.notations(path)).toEqual(["X", "7"]);
});

test("two tabs share their waiting balls, and each counts once", async ({ page, context, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, server, path);
  await offline(context, async () => {
    await page.keyboard.type("x");
    await expect(turn(other)).toContainText("Bo is up");
    await other.keyboard.type("72");
    await expect(turn(page)).toContainText("Ana is up");
    await page.keyboard.type("9");
  });
  for (const tab of [page, other]) {
    await sent(tab);
    await expect(key(tab, "Undo Ana's 9")).toBeEnabled();
  }
  expect(await server.notations(path)).toEqual(["X 9", "72"]);
});

test("another tab leaves a ball to the tab that took it, and sends it only if it is stuck", async ({
  page,
  context,
  server,
}) => {
  const path = await server.match(["Ana"]);
  const other = await context.newPage();
  await context.clock.install();
  for (const tab of [page, other]) await open(tab, server, path);
  await context.clock.pauseAt(Date.now() + 60_000);
  let sentByOther = 0;
  other.on("request", (request) => request.method() === "POST" && sentByOther++);
  await page.keyboard.type("x");
  await expect.poll(() => server.notations(path)).toEqual(["X"]);
  await expect(frame(other, "1: strike")).toBeVisible();
  await sent(other);
  await context.clock.runFor(2000);

  // This request is never answered.
  await page.route("**/rolls", () => {});
  await page.keyboard.type("7");
  await expect(other.locator(".queue")).toContainText("7");
  // The strike's three seconds end here, but the 7's do not.
  await context.clock.runFor(2000);
  await other.waitForTimeout(300);
  expect(sentByOther).toBe(0);
  await context.clock.runFor(1500);
  await expect.poll(() => server.notations(path)).toEqual(["X 7"]);
  expect(sentByOther).toBe(1);
});

/**
 * Runs in a tab, and stops it from seeing what other tabs store until `catchUp` is called. Its own changes still reach
 * them. A busy browser does the same for a moment.
 */
function fallBehind() {
  const shared = localStorage;
  const seen = Object.create({
    getItem: (name) => seen[name] ?? null,
    setItem(name, value) {
      seen[name] = value;
      shared.setItem(name, value);
    },
    removeItem(name) {
      delete seen[name];
      shared.removeItem(name);
    },
  });
  const use = (value) => Object.defineProperty(window, "localStorage", { value, configurable: true });
  use(Object.assign(seen, shared));
  window.catchUp = () => {
    use(shared);
    dispatchEvent(new StorageEvent("storage"));
  };
}

test("a tab that lags behind never brings back a correction that another has sent", async ({
  page,
  context,
  server,
}) => {
  const path = await server.match(["Ana"]);
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await open(tab, server, path);
    await tab.route("**/rolls", (route) => route.abort());
  }
  await page.keyboard.type("81");
  await correct(page, frame(page, "1: 8, 1"), "X");
  await key(page, "Undo X").click();
  await page.keyboard.type("9/");
  await expect(other.locator(".queue")).toContainText("undo X, 9, /");
  await other.evaluate(fallBehind);
  await page.unrouteAll({ behavior: "wait" });
  await sent(page);

  // The other tab now goes through the same writes, and finds that the frame holds neither 81 nor X.
  await other.unrouteAll({ behavior: "wait" });
  await expect(padError(other)).toContainText("frame 1 as X");
  await other.evaluate(() => window.catchUp());
  for (const tab of [other, page]) {
    await expect(key(tab, "Undo /")).toBeEnabled();
    await expect(padError(tab)).toBeEmpty();
  }
  await page.keyboard.type("7");
  await expect.poll(() => server.notations(path)).toEqual(["9/ 7"]);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain("parcel");
});

test("a proxy's own error pages are retried", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  const statuses = [404, 500, 521];
  await page.route("**/rolls", (route) =>
    statuses.length ? route.fulfill({ status: statuses.shift(), body: "No backend" }) : route.continue(),
  );
  await page.keyboard.type("x7");
  await expect.poll(() => server.notations(path)).toEqual(["X 7"]);
});

test("with storage that refuses writes, an old page's ball and new ones are sent once", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await page.addInitScript((board) => {
    const write = { board, path: `${board}/rolls`, body: { mark: "X" }, label: "X", key: "left-behind" };
    localStorage.setItem("tenpin.outbox", JSON.stringify([write]));
    Storage.prototype.setItem = Storage.prototype.removeItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  }, path);
  let posts = 0;
  page.on("request", (request) => request.url().endsWith("/rolls") && posts++);
  await open(page, server, path);
  await expect(key(page, "Undo X")).toBeEnabled();
  await offline(page.context(), async () => {
    await page.keyboard.type("7");
    await expect(page.getByText("Keep this page open")).toBeVisible();
  });
  await sent(page);
  const before = posts;
  await page.keyboard.type("2");
  await sent(page);
  expect(posts).toBe(before + 1);
  expect(await server.notations(path)).toEqual(["X 72"]);
});
