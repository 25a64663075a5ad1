import { expect } from "@playwright/test";
import { dialog, key, open, test } from "./fixtures.js";

test.use({ viewport: { width: 375, height: 667 } });

/** Taps buttons in turn, each in the topmost dialog if one is open. */
async function tap(page, first, ...more) {
  await key(page, first).click();
  for (const name of more) await key(dialog(page), name).click();
}

async function save(page, action = "Save") {
  if (process.env.SCREENSHOTS) {
    const title = await dialog(page).getAttribute("aria-label");
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/phone-dialog-${title.replace(/\W+/g, "-")}.png` });
  }
  await key(dialog(page), action).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

const fill = (page, label, text) => dialog(page).getByLabel(label, { exact: true }).fill(text);
const column = (rows, field) => rows.map((row) => row[field]);
const teams = ["Ana", "Bo", "Cy", "Di"].map((name, index) => ({
  name,
  team: index < 2 ? "Pals" : "Splitters",
  average: 150,
}));

test("a team match made on the page has forfeits, and a family's has none", async ({ page, server }) => {
  for (const [names, lineup] of [
    [["A", "A", "A", "B", "B", "B"], 2],
    [["", ""], 0],
  ]) {
    await page.goto(server.page());
    await page.getByText("Teams, handicaps and rules").click();
    for (const [index, team] of names.entries()) {
      await page.getByLabel(`Bowler ${index + 1}`).fill(`Kim ${index}`);
      await page.getByLabel("Team", { exact: true }).nth(index).fill(team);
    }
    await key(page, "Start bowling").click();
    await expect(page.locator(".sheet")).toBeVisible();
    expect((await server.call("GET", page.url().split("#")[1])).legal_lineup).toBe(lineup);
  }
});

test("a late friend with an average does not win a finished game", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await server.bowl(path, "1-".repeat(10));
  await open(page, server, path);
  await tap(page, "Change the match", "Add a bowler", "Add");
  await expect(dialog(page).getByRole("alert")).toHaveText("Type their name.");
  await fill(page, "Name", "Bo");
  await fill(page, "Average", "200");
  await save(page, "Add");
  const { standings, bowlers } = await server.call("GET", path);
  expect(column(standings, "games_won")).toEqual([[1], []]);
  expect(bowlers[1].totals).toEqual([null, 0]);
});

test("totals from paper, a substitute, an absence and an early end", async ({ page, server }) => {
  const path = await server.match(teams, { game_count: 3 });
  await open(page, server, path);
  await tap(page, "Change the match", "Enter totals");
  for (const [index, { name }] of teams.entries()) await fill(page, `${name}, game 1`, String(100 + index));
  await save(page);

  await tap(page, "Bo", "Bring in a substitute");
  await fill(page, "Name", "Ed");
  await save(page, "Add");
  await tap(page, "Cy", "Absent or sitting out");
  await dialog(page).getByLabel("Game 2").selectOption("absent");
  await save(page);
  await page.reload();
  await tap(page, "Ed", "Enter game 2 whole");
  await fill(page, "Or every mark, such as X 7/ 9-", "X 7/ 9");
  await save(page);
  await tap(page, "Change the match", "End the match now");
  await save(page, "End it");

  const { bowlers, status } = await server.call("GET", path);
  expect(status).toBe("complete");
  expect(column(bowlers, "totals")).toEqual([
    [100, null, null],
    [101, null, null],
    [102, 140, null],
    [103, null, null],
    [null, 48, null],
  ]);
  await tap(page, "Change the match", "Reopen the match");
  await expect.poll(async () => (await server.call("GET", path)).status).toBe("in_progress");
});

test("stepping away, withdrawing, the order, a vacancy, the settings and the date", async ({ page, server }) => {
  const path = await server.match(teams, { started_at: "2026-03-01T19:04:05.120Z" });
  const state = () => server.call("GET", path);
  const up = async () => (await state()).up.bowler_number;
  await open(page, server, path);
  await tap(page, "Ana", "Stepped away: pass their turns");
  await expect.poll(up).toBe(2);
  await tap(page, "Bo", "Withdraw: bowls no more");
  await expect.poll(up).toBe(3);
  await tap(page, "Change the match", "Bowling order", "Move Di up");
  await save(page);
  expect(await up()).toBe(4);

  await tap(page, "Cy", "Leave the seat vacant");
  await save(page, "Leave vacant");
  await tap(page, "Change the match", "Handicaps and points");
  const settings = {
    "Handicap basis": "220",
    "Most for one bowler": "70",
    "A vacant seat scores": "100",
    "Each game, head to head": "0.5",
  };
  for (const [label, text] of Object.entries(settings)) await fill(page, label, text);
  await save(page);
  await tap(page, "Change the match", "Name and date");
  await fill(page, "Match name", "Final");
  await save(page);
  expect(await state()).toMatchObject({
    name: "Final",
    started_at: "2026-03-01T19:04:05.120Z",
    point_values: { bowler_game: 0.5 },
  });
  expect((await state()).bowlers[2]).toMatchObject({ name: "Vacant", totals: [170] });

  await tap(page, "Change the match", "Name and date");
  await fill(page, "Started", "2026-02-14T12:00");
  await save(page);
  expect((await state()).bowlers[0].games[0].started_at).toMatch(/^2026-02-1[345]/);
});

test("a change goes to the bowler who was tapped, though a second phone moves the numbers", async ({
  page,
  context,
  server,
}) => {
  const path = await server.match(["Ana", "Bo", "Cy"]);
  await open(page, server, path);
  await tap(page, "Bo", "Name, team and average");
  await fill(page, "Name", "Bob");

  const other = await context.newPage();
  await open(other, server, path);
  await tap(other, "Ana", "Remove from the match");
  await save(other, "Remove");
  await save(page);
  expect(column((await server.call("GET", path)).bowlers, "name")).toEqual(["Bob", "Cy"]);
});

test("a total left open does not erase a ball, and a lost network says so", async ({ page, context, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  await tap(page, "Ana", "Enter game 1 whole");
  await fill(page, "Total, without handicap", "150");
  await server.bowl(path, "X");
  await key(dialog(page), "Save").click();
  await expect(dialog(page).getByRole("alert")).toContainText("has changed meanwhile");
  expect(await server.notations(path)).toEqual(["X"]);
  await key(dialog(page), "Cancel").click();
  await key(dialog(page), "Close").click();

  await context.setOffline(true);
  await tap(page, "Change the match");
  await expect(dialog(page).getByRole("alert")).toContainText("cannot be reached");
  await context.setOffline(false);
  await key(dialog(page), "Try again").click();
  await key(dialog(page), "Handicaps and points").click();
  await fill(page, "Handicap basis", "220");
  await key(dialog(page), "Save").click();
  await expect(dialog(page).getByRole("alert")).toHaveText(
    'With a handicap formula, "Ana" needs an average or a handicap.',
  );
});
