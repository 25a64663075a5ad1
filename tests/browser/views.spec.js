import { expect } from "@playwright/test";
import { key, open, seriousFindings, test } from "./fixtures.js";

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

test("the start page puts bowling first, and leads four kinds of people to their own pages", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(server.page());
  await expect(key(page, "Start bowling")).toBeInViewport({ ratio: 1 });
  await expect(key(page, "Bowl a random game")).not.toBeInViewport();

  await page.setViewportSize({ width: 1366, height: 660 });
  const pages = { Bowlers: /^Bowlers/, "Front desk": /^Front desk/, Leagues: /^Leagues/, "API docs": /API/ };
  const links = page.getByRole("navigation").getByRole("link");
  await expect(links).toHaveText(Object.keys(pages));
  for (const [label, title] of Object.entries(pages)) {
    await page.goto(server.page());
    await expect(links.getByText(label)).toBeInViewport({ ratio: 1 });
    await links.getByText(label).click();
    await expect(page).toHaveTitle(title);
  }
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
    start: () => page.goto(server.page()).then(() => page.locator(".recent").waitFor()),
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
