import { expect } from "@playwright/test";
import { dialog, englishWords, goOffline, key, open, seriousFindings, test } from "./fixtures.js";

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
const listed = (page) => dialog(page).getByRole("listitem");

/** Collects the requests that change something, leaving out dry runs. */
function writesOf(page) {
  const writes = [];
  page.on("request", (sent) => {
    const { pathname, search } = new URL(sent.url());
    if (sent.method() !== "GET" && !search) writes.push(`${sent.method()} ${pathname}`);
  });
  return writes;
}

/** Enters a total for each bowler in one game, and passes over a null. */
async function enterScores(server, path, game, scores) {
  const { bowlers } = await server.call("GET", path);
  const games = scores.flatMap((score, index) =>
    score === null ? [] : { id: bowlers[index].games[game - 1].id, scores: { score } },
  );
  await server.call("PATCH", `${path}/scores`, { games });
}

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
  const writes = writesOf(page);
  await save(page, "Add");
  expect(writes).toEqual([`POST ${path}/bowlers`]);
  const { standings, bowlers } = await server.call("GET", path);
  expect(column(standings, "games_won")).toEqual([[1], []]);
  expect(bowlers[1].totals).toEqual([null, 0]);
});

test("totals from paper, a substitute, an absence and an early end", async ({ page, server }) => {
  const path = await server.match(teams, { game_count: 3 });
  await open(page, server, path);
  await tap(page, "Change the match", "Enter totals");
  for (const [index, { name }] of teams.entries()) await fill(page, `${name}, game 1`, String(100 + index));
  const writes = writesOf(page);
  await save(page);
  expect(writes).toEqual([`PATCH ${path}/scores`]);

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
  await expect(listed(page).first()).toHaveText("The match, won by Splitters, is undecided again.");
  await save(page, "Change it");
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

  await goOffline(context);
  await tap(page, "Change the match");
  await expect(dialog(page).getByRole("alert")).toContainText("cannot be reached");
  await context.setOffline(false);
  await key(dialog(page), "Try again").click();
  await page.setViewportSize({ width: 360, height: 640 });
  await key(dialog(page), "Handicaps and points").click();
  await expect(key(dialog(page), "Save")).toBeInViewport({ ratio: 1 });
  await fill(page, "Handicap basis", "220");
  await key(dialog(page), "Save").click();
  await expect(dialog(page).getByRole("alert")).toContainText(/Ana.* needs an average or a handicap/);
  await expect(dialog(page).getByRole("alert")).toBeInViewport({ ratio: 1 });
});

test("a handicap that turns a finished match is spelled out first, and can be declined", async ({ page, server }) => {
  const path = await server.match([
    { name: "Ana", average: 100 },
    { name: "Bo", average: 200 },
  ]);
  await enterScores(server, path, 1, [120, 180]);
  await open(page, server, path);
  const writes = writesOf(page);
  await tap(page, "Change the match", "Handicaps and points");
  await fill(page, "Handicap basis", "200");
  await key(dialog(page), "Save").click();
  await expect(listed(page)).toHaveText([
    "The match's winner changes from Bo to Ana.",
    "The winner of game 1 changes from Bo to Ana.",
    "Bo: the points change from 2 to 0.",
    "Ana: the points change from 0 to 2.",
    "Ana, game 1: the total changes from 120 to 210.",
  ]);
  expect(await seriousFindings(page)).toEqual([]);
  await key(dialog(page), "Cancel").click();
  await expect(dialog(page).getByLabel("Handicap basis")).toHaveValue("200");
  expect(writes).toEqual([]);

  // Another phone corrects a score while the question is open, so the answer no longer covers what would happen.
  await key(dialog(page), "Save").click();
  await expect(listed(page)).toHaveCount(5);
  await enterScores(server, path, 1, [50, null]);
  await key(dialog(page), "Change it").click();
  await expect(listed(page)).toHaveText(["Ana, game 1: the total changes from 50 to 140."]);
  expect((await server.call("GET", path)).handicap_formula).toBeNull();
  await save(page, "Change it");
  expect(column((await server.call("GET", path)).bowlers, "totals")).toEqual([[140], [180]]);
});

test("whatever would drop scores or undo a result says so, and a new name asks nothing", async ({ page, server }) => {
  const path = await server.match(["Ana", "Bo"]);
  await server.bowl(path, "9-1-".repeat(10));
  await open(page, server, path);
  await tap(page, "Ana", "Name, team and average");
  await fill(page, "Name", "Anna");
  await save(page);
  const before = await server.call("GET", path);
  async function expectAndDecline(sentence) {
    await expect(listed(page).filter({ hasText: sentence })).toHaveCount(1);
    await key(dialog(page), "Cancel").click();
    await page.reload();
  }

  await tap(page, "Anna", "Absent or sitting out");
  await dialog(page).getByLabel("Game 1").selectOption("skipped");
  await key(dialog(page), "Save").click();
  await expectAndDecline("Anna, game 1: the score of 90 no longer counts.");
  await tap(page, "Bo", "Enter game 1 whole");
  await fill(page, "Total, without handicap", "10");
  await key(dialog(page), "Save").click();
  await expectAndDecline(/Bo, game 1: the balls 1-.* \(10\) are replaced/);
  await tap(page, "Change the match", "Add game 2");
  await expectAndDecline("The match, won by Anna, is undecided again.");
  await tap(page, "Change the match", "Delete the match");
  await expectAndDecline("Anna: 90");
  expect(await server.call("GET", path)).toEqual(before);
});

test("a bowler rejoins at the next game, and a withdrawal by mistake can still be undone", async ({ page, server }) => {
  const path = await server.match(["Ana", "Bo", "Cy"], { game_count: 3 });
  await server.bowl(path, "XX");
  await server.call("PATCH", `${path}/bowlers/2`, { withdrawn: true });
  await enterScores(server, path, 1, [150, null, 100]);
  await enterScores(server, path, 2, [100, null, 140]);
  await open(page, server, path);
  await tap(page, "Bo");
  await save(page, "Rejoin the match");
  const { standings, bowlers, up } = await server.call("GET", path);
  expect(column(standings, "games_won")).toEqual([[1], [2], []]);
  expect(column(bowlers[1].games, "status")).toEqual(["abandoned", "skipped", "in_progress"]);
  expect(up.game_number).toBe(3);

  await tap(page, "Bo", "Undo the withdrawal: it was a slip");
  await expect(listed(page).first()).toHaveText("Game 1, won by Ana, is undecided again.");
  await save(page, "Change it");
  expect((await server.call("GET", path)).up).toMatchObject({ bowler_number: 2, game_number: 1 });
});

test("a refused newcomer adds no game to a finished match", async ({ page, server }) => {
  const path = await server.match([{ name: "Ana", average: 150 }], { handicap_formula: { basis: 200, percent: 90 } });
  await enterScores(server, path, 1, [120]);
  await open(page, server, path);
  await tap(page, "Change the match", "Add a bowler");
  await fill(page, "Name", "Bo");
  await key(dialog(page), "Add").click();
  await expect(dialog(page).getByRole("alert")).toContainText("needs an average");
  expect(await server.call("GET", path)).toMatchObject({ game_count: 1, status: "complete" });
});

test("in a match of teams, everyone's team is asked for", async ({ page, server }) => {
  await page.goto(server.page());
  await page.getByText("Teams, handicaps and rules").click();
  for (const [index, name] of ["Ana", "Bo"].entries()) await page.getByLabel(`Bowler ${index + 1}`).fill(name);
  await page.getByLabel("Team", { exact: true }).first().fill("Pals");
  await key(page, "Start bowling").click();
  await expect(page.getByRole("alert").first()).toContainText("Which team is Bo on?");
  await page.keyboard.type("Splitters");
  await key(page, "Start bowling").click();

  const team = dialog(page).getByRole("combobox", { name: "Team" });
  await tap(page, "Change the match", "Add a bowler");
  await fill(page, "Name", "Cy");
  await key(dialog(page), "Add").click();
  await expect(team).toBeFocused();
  await team.selectOption("Splitters");
  await save(page, "Add");
  await tap(page, "Bo", "Name, team and average");
  await expect(team.locator(":checked")).toHaveText("Splitters");
  await team.selectOption("Pals");
  await save(page);
  const { bowlers } = await server.call("GET", page.url().split("#")[1]);
  expect(column(bowlers, "team")).toEqual(["Pals", "Pals", "Splitters"]);
});

test("a double tap opens one menu, however slow the server is", async ({ page, server }) => {
  const path = await server.match(["Ana"]);
  await open(page, server, path);
  const held = [];
  await page.route(`**${path}`, (route) =>
    route.request().resourceType() === "xhr" ? held.push(route) : route.continue(),
  );
  await key(page, "Change the match").dblclick();
  await expect.poll(() => held.length).toBeGreaterThan(0);
  for (const route of held) await route.continue();
  await save(page, "Close");
  expect(held).toHaveLength(1);
});

test("a menu takes a choice that comes straight after its dialog was cancelled", async ({ page, server }) => {
  await open(page, server, await server.match(["Ana"]));
  await tap(page, "Change the match", "Name and date");
  await key(dialog(page), "Cancel").evaluate(async (cancel) => {
    cancel.click();
    // A real key press is a task of its own, and can come before the next frame.
    await new Promise((resolve) => setTimeout(resolve));
    [...document.querySelectorAll(".menu button")].find((item) => item.textContent === "Tags").click();
  });
  await expect(page.getByRole("dialog", { name: "Tags" })).toBeVisible();
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("the start page, the guest's page and every dialog of a match have no English", async ({ page, server }) => {
    const bowlers = teams.map((bowler, index) => ({ ...bowler, name: `민수${index}`, team: index < 2 ? "가" : "나" }));
    const path = await server.match(bowlers, { game_count: 2 });
    await enterScores(server, path, 1, [100, 110, 120, 130]);
    const lane = await server.call("PUT", "/lanes/1", {});
    await open(page, server, path);
    /** Other views are checked by their own tests, so only the words that a dialog adds count here. */
    const known = await englishWords(page);
    const menus = {
      "경기 변경": [
        "볼러 추가",
        "총점 입력",
        "투구 순서",
        "핸디와 포인트",
        "이름과 날짜",
        "태그",
        "지금 경기 종료",
        "경기 삭제",
      ],
      민수0: ["이름, 팀, 에버리지", "대체 선수 투입", "결석 또는 쉬기"],
    };
    for (const [menu, items] of Object.entries(menus)) {
      await tap(page, menu);
      for (const item of items) {
        await key(dialog(page), item).press("Enter");
        await expect(page.getByRole("dialog")).toHaveCount(2);
        expect(await englishWords(page, ...known), item).toEqual([]);
        await key(dialog(page), "취소").press("Enter");
        await expect(page.getByRole("dialog")).toHaveCount(1);
      }
      await save(page, "닫기");
    }
    await tap(page, "경기 변경", "총점 입력");
    await fill(page, "민수0, 1게임", "200");
    await key(dialog(page), "저장").click();
    await expect(listed(page).first()).toHaveText("1게임 승자: 나 → 가");
    expect(await englishWords(page, ...known)).toEqual([]);

    await page.goto(server.page());
    await expect(page.locator(".recent:visible")).toHaveCount(2);
    expect(await englishWords(page)).toEqual([]);
    await page.goto(server.page(`/lanes/${lane.id}/start`));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("1번 레인, 누가 치나요?");
    expect(await englishWords(page)).toEqual([]);
  });
});
