import { readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { englishWords, key, seriousFindings, test } from "./fixtures.js";

test.use({ timezoneId: "America/Los_Angeles", locale: "en-US" });

const API_KEY = "a-key-of-some-length";

const picker = (page) => page.getByLabel("File to import");
const sample = (name) => join(import.meta.dirname, "../cases/import", name);
const chooseSample = (page, name) => picker(page).setInputFiles(sample(name));
const chooseText = (page, text, name = "log.csv") =>
  picker(page).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const fact = (page, term) => page.locator(`.import dt:text-is("${term}") + dd`);
const choice = (page, name) => page.getByRole("combobox", { name, exact: true });
const shown = (page, name) => choice(page, name).locator("option:checked");
const stored = async (server) => (await server.call("GET", "/games")).games;
const scores = async (server) => (await stored(server)).map((game) => game.score);

async function importGames(page, games) {
  await key(page, `Import ${games}`).click();
  await expect(page.getByRole("heading", { name: `Imported ${games} from` })).toBeVisible();
}

async function undo(page) {
  await key(page, "Undo the import").click();
  await key(page, "Undo it").click();
}

const pastImports = (page) => page.locator(".past-imports li");
const undoButton = (page, file) => page.getByRole("button", { name: `Undo ${file}, imported` });

async function undoPast(page, file) {
  await page.getByText("Past imports").click();
  await undoButton(page, file).click();
  await key(page, "Undo it").click();
}

/** A workbook with a night of three games on each of the first days of March. It names no bowler. */
function season(nights) {
  const rows = Array.from({ length: nights }, (_, night) => {
    const games = [100, 150, 200].map((score) => score + night);
    return `2026-03-${String(night + 1).padStart(2, "0")},${games}`;
  });
  return ["Date,Game 1,Game 2,Game 3", ...rows].join("\n");
}

const importSeason = (server, bowler = "Ana") =>
  server.call("POST", `/games/import?bowler=${bowler}&time_zone=America/Los_Angeles&file_name=old.csv`, season(12));

async function openBowler(page, server, name) {
  await page.goto(server.page(`/bowler?name=${name}`));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
}

const overlapCells = (page) => page.locator(".import-days td");

test.beforeEach(({ page, server }) => page.goto(server.page("/import")));

test("a file is shown before it is stored, leads to its bowlers, and can be undone", async ({ page, server }) => {
  await page.goto(server.page("/bowlers"));
  await page.getByRole("link", { name: "Import games" }).click();
  await chooseSample(page, "series.csv");
  await expect(fact(page, "Bowlers")).toHaveText("Ana (4)");
  await expect(fact(page, "Dates")).toHaveText("Mar 14, 2026 to Mar 21, 2026");
  await expect(fact(page, "Ignored columns")).toContainText("HCP");
  await expect(fact(page, "Left out")).toHaveText("1");
  await expect(shown(page, "Day and month")).toHaveText("Month first (detected)");
  await expect(shown(page, "Gm2")).toHaveText("A game (detected)");
  await expect(page.getByRole("checkbox")).toBeHidden();
  expect(await stored(server)).toEqual([]);

  await importGames(page, "4 games");
  expect(await scores(server)).toEqual([122, 160, 138, 141]);
  expect((await stored(server))[0].started_at).toBe("2026-03-21T07:00:00.000Z");
  await page.getByRole("link", { name: "Ana 4 games in the file" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ana");

  await page.goBack();
  await undoPast(page, "series.csv");
  await expect(page.getByText("Removed 4 games.", { exact: true })).toBeVisible();
  expect(await stored(server)).toEqual([]);
  await expect(pastImports(page)).toHaveText([/series.csv .* 4 games added · AnaUndone/]);
});

test("after a rename, the season's workbook adds only its new night", async ({ page, server }) => {
  await importSeason(server, "Anna");
  await server.call("POST", "/bowlers/rename", { from: "Anna", to: "Ana" });
  await openBowler(page, server, "Ana");
  await chooseText(page, season(13));
  await expect(page.getByText("12 days already have other games")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Import \d/ })).toBeHidden();
  await page.getByLabel("Keep the stored games").check();
  await importGames(page, "3 games");
  expect(await stored(server)).toHaveLength(39);

  await undoPast(page, "old.csv");
  await expect(page.getByText("Removed 36 games.")).toBeVisible();
  expect(await scores(server)).toEqual([212, 162, 112]);
});

test("a corrected night is shown side by side, and is kept, or replaced and put back", async ({ page, server }) => {
  await importSeason(server);
  const before = await scores(server);
  await openBowler(page, server, "Ana");
  await chooseText(page, season(12).replace("151", "115"));
  await expect(overlapCells(page)).toHaveText(["101 151 201", "101 115 201"]);
  await expect(page.locator(".import-days mark")).toHaveText(["151", "115"]);
  await page.getByLabel("Keep the stored games").check();
  await expect(page.getByText("The file has nothing else that is new.")).toBeVisible();
  await page.getByLabel("Replace them").check();
  await expect(page.getByText("Ana loses 151 on Mar 2, 2026.")).toBeVisible();

  // Another phone adds a game to that night, so the question is asked again.
  const { id } = await server.call("POST", "/games", { bowler: "Ana", score: 99, started_at: "2026-03-02T20:00:00Z" });
  await key(page, "Import 1 game").click();
  await expect(overlapCells(page).first()).toHaveText("101 151 201 99");
  await expect(page.getByLabel("Replace them")).not.toBeChecked();
  await page.getByLabel("Replace them").check();
  await expect(page.getByText("Ana loses 151 and 99 on Mar 2, 2026.")).toBeVisible();
  await importGames(page, "1 game");
  expect(await scores(server)).toEqual(before.map((score) => (score === 151 ? 115 : score)));

  await key(page, "Undo the import").click();
  await expect(page.getByRole("dialog")).toContainText(/removes 1 game .* puts back the 2 games/);
  await key(page, "Undo it").click();
  await expect(page.getByText("Put back 2 games.")).toBeVisible();
  expect((await stored(server)).filter((game) => game.id !== id).map((game) => game.score)).toEqual(before);
});

test("a night that was typed by hand is doubled only if the person asks for both", async ({ page, server }) => {
  await importSeason(server);
  const create = [112, 162, 212].map((score) => ({ bowler: "Ana", score, started_at: "2026-03-13T19:30:00-07:00" }));
  await server.call("POST", "/games/batch", { create });
  await openBowler(page, server, "Ana");
  await chooseText(page, season(13));
  await page.getByLabel("Keep the stored games").check();
  await expect(page.getByText("The file has nothing else that is new.")).toBeVisible();
  expect(await stored(server)).toHaveLength(39);
  await page.getByLabel("add the file's too").check();
  await importGames(page, "3 games");
  expect(await stored(server)).toHaveLength(42);
  await undo(page);
  await expect(page.getByText("Removed 3 games.")).toBeVisible();
  expect(await stored(server)).toHaveLength(39);
});

test("after a reload, an import of an export is undone, except for a game that was changed", async ({
  page,
  server,
}) => {
  const rows = [133, 134, 135].map((score) => `${crypto.randomUUID()},2026-03-14T19:00:00Z,Ana,${score}`);
  await chooseText(page, ["id,started_at,bowler,score", ...rows].join("\n"), `${"long".repeat(30)}.csv`);
  await importGames(page, "3 games");
  const { id } = (await stored(server))[0];
  await server.call("PUT", `/games/${id}/rolls`, { score: 151 });
  await page.reload();
  await page.getByText("Past imports").click();
  await undoButton(page, "long".repeat(25)).click();
  await expect(page.getByRole("dialog")).toContainText(/removes 2 games .*1 game stays/);
  expect(await stored(server)).toHaveLength(3);
  await key(page, "Undo it").click();
  const kept = page.getByRole("link", { name: "Ana · Mar 14, 2026 · Score 151" });
  await expect(kept).toHaveAttribute("href", `#/games/${id}`);
  expect(await scores(server)).toEqual([151]);
});

test("a bowler's page shows neither the receipt nor the past imports of another", async ({ page, server }) => {
  await importSeason(server, "Bo");
  await openBowler(page, server, "Ana");
  await chooseText(page, "Score\n133");
  await importGames(page, "1 game");
  await openBowler(page, server, "Bo");
  await page.getByText("Past imports").click();
  await expect(pastImports(page)).toHaveText([/old.csv/]);
  await expect(page.getByText("log.csv")).toBeHidden();
});

test("the person names the bowler, the rules and tags", async ({ page, server }) => {
  await chooseText(page, "Score,Centre\n133,Northside\n");
  await expect(page.getByText("Nobody is named for 1 game.")).toBeVisible();
  await expect(fact(page, "Dates")).toContainText("None in the file");
  await page.getByLabel("Bowler, for rows").fill("Bo");
  await page.getByLabel("Rules, for rows").selectOption("Nine-pin no-tap");
  await choice(page, "Centre").selectOption("Tag");
  await page.getByLabel("Its value").fill("House");
  await expect(page.getByText("Give each tag a name")).toBeVisible();
  await expect(key(page, "Import 1 game")).toBeHidden();
  await page.getByPlaceholder("Tag").fill("oil");
  await key(page, "Add a tag").click();
  await page.keyboard.type("ball");
  await page.getByLabel("Its value").last().fill("Red: pearl");
  await key(page, "Remove this tag").first().click();
  await expect(fact(page, "Bowlers")).toHaveText("Bo (1)");
  await expect(page.getByText("Nobody is named")).toBeHidden();
  await importGames(page, "1 game");
  const [{ bowler, rules, tags }] = await stored(server);
  expect([bowler, rules, tags]).toEqual(["Bo", "nine_pin_no_tap", { ball: "Red: pearl", Centre: "Northside" }]);
  await undo(page);
  await expect(page.getByText("Removed 1 game.", { exact: true })).toBeVisible();
  await expect(key(page, "Import 1 game")).toBeVisible();
});

test("a Ball column is a tag, in English or Korean, unless the person says otherwise", async ({ page, server }) => {
  await chooseText(page, "Score,Ball\n133,Red pearl\n");
  await expect(shown(page, "Ball")).toHaveText("Tag (detected)");
  await importGames(page, "1 game");
  await chooseText(page, "점수,볼\n134,빨강\n");
  await importGames(page, "1 game");
  await chooseText(page, "Score,Ball\n135,Blue\n");
  await choice(page, "Ball").selectOption("Ignored");
  await importGames(page, "1 game");
  await server.call("POST", "/games/import", "Score,Ball\n136,Green\n");
  expect((await stored(server)).map((game) => game.tags)).toEqual([{}, {}, { 볼: "빨강" }, { Ball: "Red pearl" }]);
});

test("the person says what columns mean", async ({ page, server }) => {
  await chooseText(page, `Giorno;Giocatore;Marks;Pista\n14.03.2026;Ana;${"9- ".repeat(10)};4`);
  await expect(fact(page, "Ignored columns")).toHaveText("Giorno, Giocatore, and Pista");
  await choice(page, "Giorno").selectOption("Date");
  await choice(page, "Giocatore").selectOption("Bowler");
  await expect(fact(page, "Ignored columns")).toHaveText("Pista");
  await importGames(page, "1 game");
  expect(await stored(server)).toMatchObject([{ bowler: "Ana", score: 90, started_at: "2026-03-14T07:00:00.000Z" }]);
});

test("a refused file names the cause, and is put right in place", async ({ page, server }) => {
  await chooseText(page, "X\nX 75");
  await expect(page.getByText('Line 2: Frame 2, at "75"')).toBeVisible();

  await chooseSample(page, "refuse-marks-count.csv");
  await expect(page.locator(".import-report")).toContainText(/"150".* set it to Ignored\./);
  await expect(page.getByText("It cannot be imported yet.")).toBeVisible();
  await choice(page, "Marks").selectOption("Ignored");
  await importGames(page, "1 game");
  expect(await scores(server)).toEqual([150]);
});

test("a file that is refused for some rows can be imported without them", async ({ page, server }) => {
  const skip = page.getByLabel("Leave out the rows with mistakes");
  await chooseText(page, "Score\n301");
  await expect(page.getByText("It cannot be imported yet.")).toBeVisible();
  await expect(skip).toBeHidden();

  await chooseSample(page, "blind-row.csv");
  await expect(page.locator(".import-report")).toContainText(/Line 3: .* may be a blind.*, or leave the row out\./);
  await expect(page.getByText("The other rows have 2 games")).toBeVisible();
  await skip.check();
  await page.getByText("1 row left out").click();
  await expect(page.getByText(/Line 3: .*blind/)).toBeVisible();
  await importGames(page, "2 games");
  expect(await scores(server)).toEqual([150, 140]);
  await undo(page);
  await expect(page.getByText("Removed 2 games.", { exact: true })).toBeVisible();
});

test("the person says whether the day or the month comes first", async ({ page }) => {
  await chooseText(page, "Bowler,Date,Score\nAna,03/04/2026,133\n");
  await expect(page.getByText("whether the day or the month comes first")).toBeVisible();
  await expect(choice(page, "Day and month")).toHaveAttribute("aria-invalid", "true");
  await choice(page, "Day and month").selectOption("Day first");
  await expect(fact(page, "Dates")).toHaveText("Apr 3, 2026");
  await expect(choice(page, "Day and month")).not.toHaveAttribute("aria-invalid");
  await choice(page, "Day and month").selectOption("Month first");
  await expect(fact(page, "Dates")).toHaveText("Mar 4, 2026");
});

test("rows with only a total are offered", async ({ page, server }) => {
  await chooseSample(page, "ball-columns.csv");
  await page.getByText("1 row left out").click();
  await expect(page.getByText(/Line 4: .*total/)).toBeVisible();
  await page.getByLabel("Also take 1 row with only a total").check();
  await importGames(page, "4 games");
  expect(await scores(server)).toContain(113);
});

test("unfinished games are counted, and a changed row leads to its stored game", async ({ page, server }) => {
  const { id } = await server.call("POST", "/games", { bowler: "Ana", notation: "X 7/" });
  await chooseText(page, `id,bowler,notation\n${id},Ana,X 8/\n,Ana,X X\n,Ana,${"X".repeat(12)}\n`);
  await expect(fact(page, "Unfinished")).toHaveText("2");
  await page.getByText("1 row changed in the file").click();
  await expect(page.getByRole("link", { name: "Open the stored game" })).toHaveAttribute("href", `#/games/${id}`);
});

test("the person chooses the sheet, or the encoding", async ({ page }) => {
  await chooseSample(page, "series.xlsx");
  await expect(fact(page, "Bowlers")).toContainText("Zoë Müller (3)");
  await expect(shown(page, "Sheet")).toContainText("(detected)");
  await expect(choice(page, "Encoding")).toBeHidden();
  await choice(page, "Sheet").selectOption({ index: 1 });
  await expect(key(page, "Show why")).toBeVisible();
  await choice(page, "Sheet").selectOption({ index: 2 });
  await expect(key(page, "Import 5 games")).toBeVisible();

  await chooseSample(page, "russian-1251.csv");
  await expect(fact(page, "Bowlers")).toHaveText("Алексей (1)");
  await expect(shown(page, "Encoding")).toHaveText("Cyrillic (detected)");
  await choice(page, "Encoding").selectOption("Western European");
  await expect(fact(page, "Bowlers")).toHaveText("Àëåêñåé (1)");
});

test("choosing another encoding clears the columns' meanings at once", async ({ page }) => {
  await chooseText(page, "Score,Centre\n133,Northside\n");
  await choice(page, "Centre").selectOption("Tag");
  await choice(page, "Encoding").selectOption("Greek");
  await expect(key(page, "Import 1 game")).toBeVisible();
  await expect(shown(page, "Centre")).toHaveText("Ignored (detected)");
});

test("a file that changed, vanished or is too large is reported as that", async ({ page, server }) => {
  const path = join(server.folder, "log.csv");
  writeFileSync(path, "Score\n133\n");
  utimesSync(path, 1, 1);
  await picker(page).setInputFiles(path);
  await page.getByLabel("Bowler, for rows").fill("Bo");
  await expect(fact(page, "Bowlers")).toHaveText("Bo (1)");
  writeFileSync(path, "Score\n133\n115\n");
  await key(page, "Import 1 game").click();
  await expect(page.getByText("This file has changed on disk")).toBeVisible();

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), key(page, "Choose again").click()]);
  await chooser.setFiles(path);
  await expect(fact(page, "Bowlers")).toHaveText("Bo (2)");
  rmSync(path);
  await key(page, "Import 2 games").click();
  await expect(page.getByText("This file has been moved or deleted")).toBeVisible();
  expect(await stored(server)).toEqual([]);

  writeFileSync(path, Buffer.alloc(32 * 2 ** 20 + 1, "\n"));
  await picker(page).setInputFiles(path);
  await expect(page.getByText("This file is larger than 32 MiB.")).toBeVisible();
});

test("an import can be undone after its file is gone", async ({ page, server }) => {
  const path = join(server.folder, "log.txt");
  writeFileSync(path, "Ana: 133");
  await picker(page).setInputFiles(path);
  await importGames(page, "1 game");
  rmSync(path);
  await undo(page);
  await expect(page.getByText("Removed 1 game.", { exact: true })).toBeVisible();
  expect(await stored(server)).toEqual([]);
});

test("a lost network is reported as that, and each step can be tried again", async ({ page, context, server }) => {
  const unreachable = page.getByText("The server cannot be reached.");
  await expect(key(page, "Choose a file")).toBeVisible();
  await context.setOffline(true);
  await chooseSample(page, "totals.csv");
  await expect(unreachable).toBeVisible();
  await context.setOffline(false);
  await key(page, "Try again").click();
  await expect(key(page, "Import 3 games")).toBeVisible();

  // The server stores the games, and its reply is lost.
  const loseReply = async (route) => {
    const { pathname, search } = new URL(route.request().url());
    await server.call("POST", pathname + search, readFileSync(sample("totals.csv"), "utf8"));
    await route.abort();
  };
  await page.route("**/games/import?*", loseReply, { times: 1 });
  await key(page, "Import 3 games").click();
  await expect(unreachable).toBeVisible();
  await key(page, "Try again").click();
  await expect(page.getByRole("heading", { name: "Imported 3 games" })).toBeVisible();
  expect(await stored(server)).toHaveLength(3);

  await key(page, "Undo the import").click();
  await expect(key(page, "Undo it")).toBeVisible();
  await page.route("**/games/import/undo?*", loseReply, { times: 1 });
  await key(page, "Undo it").click();
  await expect(unreachable).toBeVisible();
  await key(page, "Undo it").click();
  await expect(page.getByText("Removed 3 games.", { exact: true })).toBeVisible();
  expect(await stored(server)).toEqual([]);
});

test("a bowler's page gives them the rows that name nobody, and exports them", async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(server.page("/bowler?name=Zoë Müller"));
  await expect(key(page, "Export as CSV")).toBeVisible();
  await chooseText(page, "X 7/ 9- X -8 8/ -6 X X X81\nX X X 72 8/ F9 X 7/ 9- XX8");
  await expect(fact(page, "Dates")).toBeInViewport();
  await importGames(page, "2 games");
  await expect(page.getByText("173.5").first()).toBeVisible();
  await expect(page.getByRole("img", { name: "2 scores from 167 to 180" })).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), key(page, "Export as CSV").click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain("X X X 72 8/ F9 X 7/ 9- XX8");
});

test("a file's own text stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await chooseText(page, `Bowler,Score,${markup}\n${markup},133,a\n`, `${markup}.csv`);
  await expect(fact(page, "Bowlers")).toHaveText(`${markup} (1)`);
  await expect(choice(page, markup)).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
  await importGames(page, "1 game");
  await expect(page.getByRole("link", { name: markup })).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR", viewport: { width: 390, height: 844 } });

  test("no step has any English, the server's notes included", async ({ page }) => {
    async function inspect(step, landmark) {
      await expect(landmark).toBeVisible();
      const path = `${process.env.SCREENSHOTS}/import-korean-${step}.png`;
      if (process.env.SCREENSHOTS) await page.screenshot({ path, fullPage: true });
      expect(await englishWords(page, "xlsx", "xls", "ods", "UTF", "KOI"), step).toEqual([]);
    }
    const buffer = Buffer.from("이름,날짜,점수\n민수,2026-03-14,150\n민수,2026-03-15,301\n민수,어제,140\n");
    await page.getByLabel("가져올 파일").setInputFiles({ name: "기록", mimeType: "text/csv", buffer });
    await inspect("refused", key(page, "이유 보기"));
    await page.getByLabel("오류가 있는 행은 빼고").check();
    await inspect("review", page.getByText("제외한 행 2개"));
    await key(page, "1게임 가져오기").click();
    await key(page, "가져오기 되돌리기").click();
    await inspect("undo", key(page, "되돌리기"));
    await page.keyboard.press("Escape");
    const corrected = Buffer.from("이름,날짜,점수\n민수,2026-03-14,155\n");
    await page.getByLabel("가져올 파일").setInputFiles({ name: "수정", mimeType: "text/csv", buffer: corrected });
    await page.getByLabel("파일의 게임으로 교체").check();
    await page.getByText("지난 가져오기").click();
    await expect(pastImports(page)).toHaveCount(1);
    await inspect("overlap", key(page, "1게임 가져오기"));
  });
});

// With SCREENSHOTS set to a folder, this also saves a picture of each step.
for (const [size, width, height, colorScheme] of [
  ["phone", 360, 740, "light"],
  ["phone", 360, 740, "dark"],
  ["monitor", 1280, 900, "dark"],
]) {
  test(`every step fits a ${colorScheme} ${size}, with no serious axe finding`, async ({ page, server }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    async function inspect(step, landmark) {
      await expect(landmark).toBeInViewport();
      const path = `${process.env.SCREENSHOTS}/${size}-${colorScheme}-import-${step}.png`;
      if (process.env.SCREENSHOTS) await page.screenshot({ path, fullPage: true });
      expect(await seriousFindings(page), step).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), step).toBe(width);
    }
    await inspect("empty", key(page, "Choose a file"));
    await chooseText(page, `Date,Score,${"Long".repeat(20)}\n03/04/2026,133,\n`, `${"long".repeat(20)}.csv`);
    await inspect("refused", key(page, "Show why"));
    await chooseSample(page, "ball-columns.csv");
    await page.getByText("1 row left out").click();
    await key(page, "Add a tag").click();
    await inspect("review", key(page, "Import 3 games"));
    await importGames(page, "3 games");
    await inspect("receipt", key(page, "Undo the import"));
    await key(page, "Undo the import").click();
    await inspect("undo", page.getByRole("dialog"));
    await key(page, "Cancel").click();
    await importSeason(server);
    await page.getByText("Past imports").click();
    await chooseText(page, season(12).replace("151", "115").replace("204", "240"));
    await page.getByLabel("Bowler, for rows").fill("Ana");
    await page.getByLabel("Replace them").check();
    await inspect("overlap", key(page, "Import 2 games"));
  });
}

test("a bowler's own link undoes only its own imports, and a friend's link only reads", async ({ page, server }) => {
  await importSeason(server);
  await importSeason(server, "Bo");
  await server.kill();
  await server.start("--api-key", API_KEY);
  async function linkOf(name, read_only) {
    const reply = await fetch(`http://127.0.0.1:${server.port}/bowlers/token`, {
      method: "POST",
      headers: { Authorization: `Bearer ${API_KEY}` },
      body: JSON.stringify({ name, read_only }),
    });
    return { name, token: (await reply.json()).token };
  }
  await page.evaluate(
    ([own, friend]) => {
      localStorage.clear();
      localStorage.setItem("tenpin.own-link", JSON.stringify(own));
      localStorage.setItem("tenpin.friend-links", JSON.stringify([friend]));
    },
    [await linkOf("Ana", false), await linkOf("Bo", true)],
  );
  const changeDay = page.getByRole("button", { name: "Change the games of" });

  await openBowler(page, server, "Ana");
  await expect(changeDay.first()).toBeVisible();
  await expect(key(page, "Rename or merge")).toBeHidden();
  await chooseText(page, "Score\n133");
  await expect(page.getByLabel("Rules, for rows")).toBeVisible();
  await expect(page.getByLabel("Bowler, for rows")).toBeHidden();
  await importGames(page, "1 game");
  await undoPast(page, "log.csv");
  await expect(pastImports(page)).toHaveText([/log.csv.*Undone/, /old.csv.*Ask the staff/]);

  await openBowler(page, server, "Bo");
  await page.locator(".day li button").first().click();
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["Open the score sheet", "Close"]);
  await key(page, "Close").click();
  await expect(key(page, "Export as CSV")).toBeVisible();
  await expect(changeDay).toHaveCount(0);
  for (const name of ["Save scores", "Choose a file", "Rename or merge"]) await expect(key(page, name)).toBeHidden();
});
