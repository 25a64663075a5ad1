import { expect } from "@playwright/test";
import { test as base, dialog, englishWords, finish, key, seriousFindings } from "./fixtures.js";

const API_KEY = "sesame";
const PHONE = { width: 390, height: 844 };

const test = base.extend({
  /** A server with a key. `page` is the front desk, which has typed it. */
  centre: async ({ server, page }, use) => {
    await server.kill();
    await server.start("--api-key", API_KEY);
    await page.addInitScript((apiKey) => localStorage.setItem("tenpin.key", apiKey), API_KEY);
    async function call(method, path, body) {
      const options = { method, body: JSON.stringify(body), headers: { Authorization: `Bearer ${API_KEY}` } };
      const response = await fetch(`http://127.0.0.1:${server.port}${path}`, options);
      expect(response.ok, path).toBe(true);
      return response.status === 204 ? null : response.json();
    }
    const linkOf = async (name, read_only) =>
      server.page(`/me?token=${(await call("POST", "/bowlers/token", { name, read_only })).token}`);
    const scoresOf = async (name) =>
      (await call("GET", `/games?bowler=${name}`)).games.map((game) => game.score).sort();
    async function laneCode() {
      const lane = `/lanes/${(await call("PUT", "/lanes/7", {})).id}`;
      return server.page(`${lane}/start?token=${(await call("POST", `${lane}/invitation`)).token}`);
    }
    await use({ call, linkOf, scoresOf, laneCode });
  },
  /** A bowler's phone, which shares no storage with the desk. It must never be asked for the key. */
  phone: async ({ browser, locale }, use) => {
    const context = await browser.newContext({ viewport: PHONE, locale });
    const faults = [];
    context.on("weberror", (event) => faults.push(event.error().message));
    await context.exposeFunction("noteKeyPrompt", () => faults.push("The page asked for the key."));
    await context.addInitScript(() =>
      addEventListener("focusin", ({ target }) => target.type === "password" && window.noteKeyPrompt()),
    );
    await use(await context.newPage());
    await context.close();
    expect(faults).toEqual([]);
  },
});

const link = (page, name) => page.getByRole("link", { name, exact: true });
const title = (page) => page.getByRole("heading", { level: 1 });
const field = (page, label) => page.getByLabel(label, { exact: true });
const menuItems = (page) => dialog(page).getByRole("button");
const listedGame = (page, score) => page.getByRole("button", { name: new RegExp(`\\b${score}\\b`) });
const matchPath = (page) => new URL(page.url()).hash.slice(1);

async function openLink(page, address, name) {
  await page.goto(address);
  await expect(title(page)).toHaveText(name);
}

async function saveTotal(page, score) {
  await field(page, "Game 1").fill(score);
  await key(page, "Save scores").click();
}

async function guestMarks(centre, path) {
  const { bowlers } = await centre.call("GET", path);
  return Object.fromEntries(bowlers.map(({ name, guest }) => [name, guest]));
}

test("the desk hands out a link, and that phone keeps its own record", async ({ page, phone, server, centre }) => {
  const match = await centre.call("POST", "/matches", { bowlers: [{ name: "Ana" }] });
  await centre.call("PUT", `/games/${match.bowlers[0].games[0].id}/rolls`, { score: 199 });
  await page.goto(server.page("/bowler?name=Ana"));
  await key(page, "Links").click();
  await expect(page.getByRole("img", { name: "QR code: Own link" })).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);
  await openLink(phone, await page.getByRole("textbox", { name: "Own link" }).inputValue(), "Ana");
  expect(phone.url()).toBe(server.page("/bowler?name=Ana"));

  await phone.goto("about:blank");
  await openLink(phone, server.page().replace("#/", ""), "Ana");
  await expect(link(phone, "My page")).toHaveAttribute("aria-current", "page");
  await expect(key(phone, "Rename or merge")).toHaveCount(0);
  await saveTotal(phone, "150");
  await listedGame(phone, 150).click();
  await key(dialog(phone), "Date").click();
  await expect(dialog(phone).getByLabel("Bowler")).toHaveCount(0);
  await dialog(phone).getByLabel("Started").fill("2025-03-01T19:00");
  await finish(phone, "Save");
  expect((await centre.call("GET", "/games?bowler=Ana&to=2025-03-03")).games).toHaveLength(1);

  await listedGame(phone, 199).click();
  await expect(menuItems(phone)).toHaveText(["Open the score sheet", "Open its match", "Close"]);
  await finish(phone, "Close");
  const file = { name: "old.csv", mimeType: "text/csv", buffer: Buffer.from("Date,Score\n2024-01-05,123\n") };
  await phone.getByLabel("File to import").setInputFiles(file);
  await phone.getByRole("button", { name: /^Import 1 game/ }).click();
  await expect.poll(() => centre.scoresOf("Ana")).toEqual([123, 150, 199]);
  const download = phone.waitForEvent("download");
  await key(phone, "Export as CSV").click();
  expect((await download).suggestedFilename()).toBe("Ana.csv");
  await listedGame(phone, 150).click();
  await phone.getByRole("button", { name: /^Delete/ }).click();
  await finish(phone, "Delete");
  expect(await centre.scoresOf("Ana")).toEqual([123, 199]);

  await key(phone, "Forget this link").click();
  await finish(phone, "Forget it");
  await expect(title(phone)).toHaveText("Who's bowling?");
  await expect(link(phone, "My page")).toHaveCount(0);
});

test("a revoked link says so, and a new one sends the scores that waited", async ({ page, phone, server, centre }) => {
  const old = await centre.linkOf("Ana");
  await openLink(phone, old, "Ana");
  await page.goto(server.page("/bowler?name=Ana"));
  await key(page, "Links").click();
  await key(page, "Revoke this link").click();
  await key(page, "Revoke it").click();
  await expect(page.getByText("It is revoked.")).toBeVisible();

  await saveTotal(phone, "150");
  await expect(phone.getByText("Not saved: 150. This bowler link no longer works.")).toBeVisible();
  await expect(phone.getByText("Your link was revoked.")).toBeVisible();
  await field(phone, "Game 1").fill("160");
  await openLink(phone, old, "A bowler's link");
  await expect(phone.getByRole("alert")).toContainText("no longer works");
  await openLink(phone, await centre.linkOf("Ana"), "Ana");
  await expect.poll(() => centre.scoresOf("Ana")).toEqual([150]);
  await expect(field(phone, "Game 1")).toHaveValue("160");
});

test("a link follows a rename, and each queued total is stored once", async ({ phone, centre }) => {
  await openLink(phone, await centre.linkOf("Ana"), "Ana");
  // The first total arrives and loses its reply. The second waits behind it.
  await phone.route("**/games/batch", async (route) => {
    const headers = route.request().headers();
    await fetch(route.request().url().replace("lanes.test", "127.0.0.1"), {
      method: "POST",
      headers: { authorization: headers.authorization, "idempotency-key": headers["idempotency-key"] },
      body: route.request().postData(),
    });
    await route.abort();
  });
  await saveTotal(phone, "150");
  await expect.poll(() => centre.scoresOf("Ana")).toEqual([150]);
  await saveTotal(phone, "160");
  await field(phone, "Game 1").fill("170");
  await centre.call("POST", "/bowlers/rename", { from: "Ana", to: "Anna" });
  await phone.unrouteAll({ behavior: "ignoreErrors" });
  await phone.reload();

  await expect(title(phone)).toHaveText("Anna");
  await expect(listedGame(phone, 160)).toBeVisible();
  await expect(field(phone, "Game 1")).toHaveValue("170");
  expect([await centre.scoresOf("Anna"), await centre.scoresOf("Ana")]).toEqual([[150, 160], []]);
  await centre.call("POST", "/bowlers/rename", { from: "Anna", to: "Annie" });
  await link(phone, "Home").click();
  await expect(field(phone, "Bowler 1")).toHaveValue("Annie");
});

test("a merge warns that it revokes links, and the new link can take the unsaved scores", async ({
  page,
  phone,
  server,
  centre,
}) => {
  for (const bowler of ["Ann", "Ana"]) await centre.call("POST", "/games", { bowler, score: 100 });
  await openLink(phone, await centre.linkOf("Ann"), "Ann");
  await page.goto(server.page("/bowler?name=Ann"));
  await key(page, "Rename or merge").click();
  await page.getByLabel("New name").fill("Ana");
  await key(page, "Rename").click();
  await expect(dialog(page)).toContainText("The links of both names are revoked");
  await finish(page, "Merge");

  await saveTotal(phone, "150");
  await expect(phone.getByText("Not saved: 150.")).toBeVisible();
  await phone.goto(await centre.linkOf("Ana"));
  const keep = key(phone, "Still Ann's: only view Ana");
  await expect(keep).toBeVisible();
  await phone.getByLabel("Ann and Ana are one person").check();
  await expect(keep).toBeHidden();
  await key(phone, "Make it Ana's").click();
  await expect.poll(() => centre.scoresOf("Ana")).toEqual([100, 100, 150]);
});

test("other bowlers' links are read-only, and do not replace the phone's own", async ({ phone, centre }) => {
  for (const score of [180, 190]) await centre.call("POST", "/games", { bowler: "Bo", score });
  await openLink(phone, await centre.linkOf("Ana"), "Ana");
  await openLink(phone, await centre.linkOf("Bo", true), "Bo");
  await expect(phone.getByText("Your link to this page is read-only.")).toBeVisible();
  await listedGame(phone, 180).click();
  await expect(menuItems(phone)).toHaveText(["Open the score sheet", "Close"]);
  await finish(phone, "Close");
  await expect(phone.getByRole("button", { name: /Save scores|Rename|Change|Links|Undo/ })).toHaveCount(0);
  await expect(phone.getByLabel("File to import")).toHaveCount(0);

  await openLink(phone, await centre.linkOf("Cy"), "Whose phone is this?");
  await phone.reload();
  await key(phone, "Still Ana's: only view Cy").click();
  await expect(phone.getByText("Your link to this page is read-only.")).toBeVisible();
  // Her own read-only link takes nothing from her.
  await openLink(phone, await centre.linkOf("Ana", true), "Ana");
  await saveTotal(phone, "150");
  await expect.poll(() => centre.scoresOf("Ana")).toEqual([150]);
  await link(phone, "Home").click();
  await expect(phone.locator(".card", { hasText: "Bowlers on this phone" }).getByRole("link")).toHaveText([
    "Ana My page",
    "Bo Friend",
    "Cy Friend",
  ]);
});

test("a bowler starts matches with their link, also with no network", async ({ phone, centre }) => {
  await openLink(phone, await centre.linkOf("Ana"), "Ana");
  await link(phone, "Home").click();
  await expect(field(phone, "Bowler 1")).toHaveValue("Ana");
  await field(phone, "Bowler 2").fill("Mike");
  await phone.route("**/matches", (route) => route.abort());
  await key(phone, "Start bowling").click();
  await key(phone, "strike").click();
  await expect(phone.locator(".bowler-name")).toHaveText(["Ana", "Mikeguest"]);
  await phone.unrouteAll();
  await expect(phone).not.toHaveURL(/local-/);
  const first = matchPath(phone);
  await expect.poll(async () => (await centre.call("GET", first)).bowlers[0].games[0].notation).toBe("X");

  await centre.call("PATCH", first, { ended: true });
  await key(phone, "Start again").click();
  await finish(phone, "Start bowling");
  await expect.poll(() => matchPath(phone)).not.toBe(first);
  expect(await guestMarks(centre, matchPath(phone))).toEqual({ Ana: false, Mike: true });
  await key(phone, "Change the match").click();
  await key(dialog(phone), "Delete the match").click();
  await finish(phone, "Delete");
  expect((await centre.call("GET", "/matches")).matches).toHaveLength(1);
});

test("on a lane, everyone is a guest but the bowler whose phone it is", async ({ page, phone, server, centre }) => {
  await openLink(phone, await centre.linkOf("Ana"), "Ana");
  await phone.goto(await centre.laneCode());
  await expect(field(phone, "Bowler 1")).toHaveValue("Ana");
  await field(phone, "Bowler 2").fill("Mike");
  await key(phone, "Start bowling").click();
  await key(phone, "Change the match").click();
  await key(dialog(phone), "Add a bowler").click();
  await field(dialog(phone), "Name").fill("Bo");
  await finish(phone, "Add");
  const match = matchPath(phone);
  expect(await guestMarks(centre, match)).toEqual({ Ana: false, Mike: true, Bo: true });
  await key(phone, "Mike").click();
  await expect(dialog(phone)).toContainText("A guest's games go on nobody's page.");
  await expect(menuItems(phone).filter({ hasText: /tatistics|guest|This is me/ })).toHaveCount(0);
  await finish(phone, "Close");

  await page.goto(server.page(match));
  for (const [name, item] of [
    ["Mike", "Not a guest"],
    ["Ana", "Make a guest"],
  ]) {
    await key(page, name).click();
    await key(dialog(page), item).click();
    await finish(page, "Save");
  }
  expect(await guestMarks(centre, match)).toEqual({ Ana: true, Mike: false, Bo: true });
  await key(phone, "Ana").click();
  await finish(phone, "This is me");

  // Another name in a credited seat is a walk-in again.
  await key(phone, "Mike").click();
  await menuItems(phone).first().click();
  await field(dialog(phone), "Name").fill("Cy");
  await finish(phone, "Save");
  expect(await guestMarks(centre, match)).toEqual({ Ana: false, Cy: true, Bo: true });
});

test("a desk that holds a bowler's link still works with its key", async ({ page, centre }) => {
  await openLink(page, await centre.linkOf("Ana"), "Ana");
  await link(page, "Home").click();
  await field(page, "Bowler 2").fill("Bo");
  await key(page, "Start bowling").click();
  await key(page, "strike").click();
  expect(await guestMarks(centre, matchPath(page))).toEqual({ Ana: false, Bo: false });
  await link(page, "Home").click();
  await field(page, "Bowler 1").fill("Mike");
  await page.getByText("Teams, handicaps and rules").click();
  await page.getByLabel("They are guests").check();
  await key(page, "Start bowling").click();
  await expect(page.locator(".bowler-name")).toHaveText(["Mikeguest"]);
});

test("with no key, a link says whose phone it is, and nobody becomes a guest", async ({ page, phone, server }) => {
  const lane = `/lanes/${(await server.call("PUT", "/lanes/7", {})).id}`;
  await page.goto(server.page(`/bowler?name=${encodeURIComponent("Zoë & <b>")}`));
  await key(page, "Links").click();
  await openLink(phone, await page.getByRole("textbox", { name: "Own link" }).inputValue(), "Zoë & <b>");
  await phone.goto(server.page(`${lane}/start`));
  await expect(field(phone, "Bowler 1")).toHaveValue("Zoë & <b>");
  await field(phone, "Bowler 2").fill("Mike");
  await key(phone, "Start bowling").click();
  await expect(phone.locator(".bowler-name")).toHaveText(["Zoë & <b>", "Mike"]);
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("links and guests have no English", async ({ page, phone, server, centre }) => {
    await page.goto(server.page("/bowler?name=민준"));
    await key(page, "링크").click();
    await key(page, "친구용").click();
    await expect(page.getByRole("textbox", { name: "친구용 링크" })).toBeVisible();
    await key(page, "링크 해지").click();
    expect(await englishWords(page, "xlsx", "xls", "ods")).toEqual([]);

    await openLink(phone, await centre.linkOf("민준"), "민준");
    await key(phone, "이 기기에서 링크 삭제").click();
    await expect(dialog(phone)).toBeVisible();
    expect(await englishWords(phone, "xlsx", "xls", "ods")).toEqual([]);
    await openLink(phone, await centre.linkOf("서연"), "누구의 휴대폰인가요?");
    expect(await englishWords(phone)).toEqual([]);
    await phone.goto(await centre.laneCode());
    await field(phone, "볼러 2").fill("지호");
    expect(await englishWords(phone)).toEqual([]);
    await phone.locator(".new-match .primary").click();
    await key(phone, "지호").click();
    await expect(dialog(phone)).toContainText("게스트");
    expect(await englishWords(phone)).toEqual([]);
  });
});
