import { expect } from "@playwright/test";
import { frame, key, open, sent, test } from "./fixtures.js";

const turn = (page) => page.locator(".turn");
const padError = (page) => page.locator(".pad").getByRole("alert");

/** Does something with no network, and then brings it back. */
async function offline(context, act) {
  await context.setOffline(true);
  await act();
  await context.setOffline(false);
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

  for (const name of ["Mend or drop", "Save"]) await key(page, name).click();
  await expect(page.getByText("Change or drop each one that does not fit.")).toBeVisible();
  await page.getByRole("group", { name: "Ana, frame 1" }).getByRole("combobox", { name: "Ball" }).selectOption("/");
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

test("a correction waits for the balls before it", async ({ page, context, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  await offline(context, async () => {
    await page.keyboard.type("72x");
    await frame(page, "1:").click();
    await page.keyboard.type("81\n");
    await expect(page.getByText("Some balls have yet to be sent")).toBeVisible();
  });
  await key(page, "Save").click();
  await expect.poll(() => server.notations(path)).toEqual(["81 X"]);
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
