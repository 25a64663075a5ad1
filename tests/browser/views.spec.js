import { expect } from "@playwright/test";
import { key, open, seriousFindings, test } from "./fixtures.js";
import { createLeague } from "./league.js";

const API_KEY = "a-key-of-sixteen-letters";
const headerLinks = (page) => page.getByRole("navigation", { name: "Pages" }).getByRole("link");
const listIn = (page, title) =>
  page.locator("section", { has: page.getByRole("heading", { name: title }) }).getByRole("link");

test("a name made of HTML stays text in every view", async ({ page, server }) => {
  const name = '<img src=x onerror="alert(1)"> & #?';
  const path = await server.match([{ name, team: name }, "Bo"], { name });
  for (const view of [`${path}/watch`, "/", path]) {
    await page.goto(server.page(view));
    await expect(page.getByText(name, { exact: true }).first()).toBeVisible();
    await expect(page.locator("main img")).toHaveCount(0);
  }
  await page.getByRole("button", { name, exact: true }).click();
  await key(page, "Statistics").click();
  await expect(page.getByText("No finished games")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
});

test("the start page puts bowling first, and leads each kind of person to their own pages", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(server.page());
  await expect(key(page, "Start bowling")).toBeInViewport({ ratio: 1 });
  await expect(key(page, "Bowl a random game")).not.toBeInViewport();

  await page.setViewportSize({ width: 1366, height: 660 });
  const pages = {
    Bowlers: /^Bowlers/,
    "Front desk": /^Front desk/,
    Leagues: /^Leagues/,
    Tournaments: /^Tournaments/,
    "API docs": /API/,
  };
  const links = page.getByRole("navigation", { name: "Where to go" }).getByRole("link");
  await expect(links).toHaveText(Object.keys(pages));
  for (const [label, title] of Object.entries(pages)) {
    await page.goto(server.page());
    await expect(links.getByText(label)).toBeInViewport({ ratio: 1 });
    await links.getByText(label).click();
    await expect(page).toHaveTitle(title);
  }
});

test("the header and the start page follow what this browser holds", async ({ page, context, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await server.match(["Someone else"]);
  const league = await createLeague(server);
  const { name } = await server.call("GET", league.path);
  await server.kill();
  await server.start("--api-key", API_KEY);
  async function linkTo(owner, rest = "") {
    const headers = { Authorization: `Bearer ${API_KEY}` };
    const reply = await fetch(`http://127.0.0.1:${server.port}${owner}/token`, { method: "POST", headers });
    return server.page(`${owner}${rest}?token=${(await reply.json()).token}`);
  }

  await page.goto(await linkTo(path));
  await key(page, "Change the match").click();
  await expect(key(page, "Enter totals")).toBeVisible();
  await expect(key(page, "Delete the match")).toHaveCount(0);
  await page.goto(server.page());
  await expect(page.getByText("behind a key")).toBeVisible();
  await expect(headerLinks(page)).toHaveText(["Home"]);
  await expect(page.getByRole("link", { name: "Front desk" })).toHaveCount(0);
  const own = listIn(page, "Your leagues, tournaments and matches");
  await expect(own).toHaveText([/^Ana v Bo.*Live$/]);

  await page.goto(await linkTo(league.path, "/office"));
  await expect(headerLinks(page)).toHaveText(["Home", "League office"]);
  await expect(headerLinks(page).last()).toHaveAttribute("aria-current", "page");
  await headerLinks(page).first().click();
  await expect(own).toHaveText([`${name}League office`, /^Ana v Bo/]);

  await key(page, "Enter the key").click();
  await page.getByLabel("API key", { exact: true }).fill(API_KEY);
  await key(page, "Unlock").click();
  await expect(headerLinks(page)).toHaveText([
    "Home",
    "Bowlers",
    "Front desk",
    "Leagues",
    "League office",
    "Tournaments",
  ]);
  await expect(listIn(page, "Recent")).toHaveCount(2);

  await open(page, server, path);
  await context.setOffline(true);
  await headerLinks(page).first().click();
  await expect(page.getByText("cannot be reached")).toBeVisible();
  await expect(own).toHaveText([`${name}League office`, /^Ana v Bo/]);
});

test("a result is listed in the order of its names, and a deleted match leaves the list", async ({ page, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await server.bowl(path, "1-9-".repeat(10));
  const deleted = await server.match(["Cy"]);
  await open(page, server, deleted);
  await page.goto(server.page(`${path}/watch`));
  await expect(page.getByLabel("Language")).toBeVisible();
  await expect(headerLinks(page)).toHaveCount(0);
  await fetch(`http://127.0.0.1:${server.port}${deleted}`, { method: "DELETE" });
  await page.goto(server.page());
  const own = listIn(page, "Your leagues, tournaments and matches");
  for (const list of [own, listIn(page, "Recent")]) await expect(list).toHaveText([/^Ana v Bo.*10 – 90$/]);
  await expect(own).toHaveAttribute("href", `#${path}/watch`);
});

test("on a small phone the current link stays in view when the header is drawn again", async ({ page, server }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(server.page("/tournaments"));
  await expect(headerLinks(page)).toHaveCount(5);
  await page.evaluate(() => dispatchEvent(new StorageEvent("storage")));
  await expect(headerLinks(page).last()).toBeInViewport({ ratio: 0.95 });
});

test("the header fits a small phone, and the offline banner covers and moves nothing", async ({
  page,
  context,
  server,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(server.page("/bowlers"));
  await expect(headerLinks(page)).toHaveText(["Home", "Bowlers", "Front desk", "Leagues", "Tournaments"]);
  await expect(page.locator("header [aria-current]")).toHaveText("Bowlers");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await open(page, server, await server.match(["Ana"]));
  const header = page.locator("header.top");
  expect((await header.boundingBox()).height).toBeLessThan(50);
  await key(page, "Menu").click();
  await expect(headerLinks(page)).toHaveCount(5);
  await key(page, "Menu").click();
  await expect(headerLinks(page)).toHaveCount(0);

  await page.evaluate(() => scrollTo(0, 0));
  const boxes = () => Promise.all([header, page.locator("h1"), key(page, "strike")].map((part) => part.boundingBox()));
  const before = await boxes();
  await context.setOffline(true);
  await expect(page.locator("#connection")).toContainText("Offline");
  expect(await boxes()).toEqual(before);
  const banner = await page.locator("#connection").boundingBox();
  expect(banner.y).toBeGreaterThanOrEqual(before[0].y + before[0].height);
  expect(banner.y + banner.height).toBeLessThanOrEqual(before[1].y);
  await page.emulateMedia({ media: "print" });
  await expect(header).toBeHidden();
});

test("the theme follows the device until it is switched", async ({ page, server }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(server.page());
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(11, 16, 32)");
  await key(page, "Light or dark").click();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(244, 241, 234)");
  await page.emulateMedia({ colorScheme: "light" });
  await key(page, "Light or dark").click();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(11, 16, 32)");
});

test("Enter goes to the next name, and a bad value is shown even if it is folded away", async ({ page, server }) => {
  await page.goto(server.page());
  const first = page.getByLabel("Bowler 1");
  await first.fill("민수");
  await first.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(first).toBeFocused();
  await first.press("Enter");
  await page.keyboard.type("Bo\n\n");
  await expect(page.getByLabel("Bowler 2")).toHaveValue("Bo");
  await expect(key(page, "Start bowling")).toBeFocused();

  const games = page.getByLabel("Games", { exact: true });
  await games.fill("15");
  await key(page, "Start bowling").click();
  await expect(games).toBeFocused();
  await games.fill("3");
  const fold = page.getByText("Teams, handicaps and rules");
  await fold.click();
  for (const input of [page.getByLabel("Handicap percent"), page.getByLabel("Average", { exact: true }).first()]) {
    await input.fill("999");
    await fold.click();
    await expect(input).toBeHidden();
    await key(page, "Start bowling").click();
    await expect(input).toBeFocused();
    await input.fill("90");
  }
  await key(page, "Start bowling").click();
  await expect(page.locator(".sheet")).toBeVisible();
  expect((await server.call("GET", "/matches")).matches).toMatchObject([{ game_count: 3 }]);
});

test("a random game, and one that is gone", async ({ page, server }) => {
  await page.goto(server.page());
  await key(page.getByRole("listitem").filter({ hasText: "Building an app?" }), "Bowl a random game").click();
  await expect(page.getByLabel(/Frame 10: .* total/)).toBeVisible();
  await fetch(`http://127.0.0.1:${server.port}${page.url().split("#")[1]}`, { method: "DELETE" });
  await expect(page.getByText("This game is not here")).toBeVisible();
});

test("the API reference draws itself with no outside request", async ({ page, server }) => {
  await page.goto(server.page().replace("#/", "docs"));
  await expect(page.getByText("Post a ball for whoever is up", { exact: true })).toBeVisible();
});

/** Two teams late in their second game, and a season of Ana's. */
async function leagueNight(server) {
  const names = ["Ana", "Bo", "Cy", "Dimitri", "Ed", "Flo", "Gus", "Hana", "Ivy", "Jo"];
  const bowlers = names.map((name, index) => ({
    name,
    team: index < 5 ? "Pin Pals" : "Splitters",
    average: 150 + ((index * 37) % 50),
  }));
  const path = await server.match(bowlers, {
    name: "Lanes 7 and 8",
    game_count: 3,
    handicap_formula: { basis: 210, percent: 80 },
  });
  const leaves = [[], [10], [], [7], [6, 10], [], [2, 4, 5], [10], [7, 10], [], [3, 10], [5], [4, 7]];
  let seed = 11;
  const random = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  let { up } = await server.call("GET", path);
  while (!(up.game_number === 2 && up.frame === 10 && up.bowler_number === 8)) {
    const ball =
      up.pins_standing === 10
        ? { standing: leaves[random(leaves.length)] }
        : { pins: up.pins_standing - Number(random(3) === 0) };
    ({ up } = await server.call("POST", `${path}/rolls`, ball));
  }
  for (let week = 0; week < 40; week++) {
    const { frames } = await server.call("POST", "/games/random", { average: 140 + week, seed: week });
    const started_at = new Date(Date.UTC(2025, 0, 7 * week + 1)).toISOString();
    await server.call("POST", "/games", { bowler: "Ana", started_at, rolls: frames.flatMap((frame) => frame.rolls) });
  }
  return path;
}

// With SCREENSHOTS set to a folder, this also saves a picture of each view.
test("every view fits a phone and a monitor, with no serious axe finding", async ({ page, server }) => {
  test.setTimeout(300_000);
  const league = await leagueNight(server);
  const family = await server.match(["Ana", "Bo", "Cy"]);
  await server.bowl(family, "X7/9-X81X7/X6/9-X72XX8");
  const views = {
    score: () => open(page, server, family),
    correct: () =>
      page
        .getByLabel("Frame 2:")
        .first()
        .click()
        .then(() => page.getByRole("dialog").waitFor()),
    start: () => page.goto(server.page()).then(() => page.locator(".recent:visible").first().waitFor()),
    options: () => page.getByText("Teams, handicaps and rules").click(),
    watch: () => page.goto(server.page(`${league}/watch`)).then(() => page.getByText("can clinch").waitFor()),
    deck: () => page.goto(server.page(league)).then(() => key(page, "Pins left").click()),
    bowler: () => page.goto(server.page("/bowler?name=Ana")).then(() => page.locator(".chart").waitFor()),
    family: () => page.goto(server.page(`${family}/watch`)).then(() => page.getByText("Ana, Bo, Cy").waitFor()),
  };
  for (const [size, width, height, colorScheme] of [
    ["monitor", 1920, 1080, "dark"],
    ["phone", 390, 844, "light"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    for (const [name, show] of Object.entries(views)) {
      await show();
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${size}-${name}.png` });
      expect.soft(await seriousFindings(page), `${size} ${name}`).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${size} ${name}`).toBe(width);
      if (name === "correct") await page.keyboard.press("Escape");
      if (name === "deck") await key(page, "Keypad").click();
    }
  }
});
