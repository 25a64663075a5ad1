// Sets a tournament up and manages its events and entries, as a director does.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { dialog, englishWords, finish, key, test } from "./fixtures.js";
import { checkPage, choice, input, link, statusLine, stored } from "./league-office.js";
import { createTournament, enterScores, entriesOf, lockServer, standingsOf } from "./tournament.js";

const openTab = (page, server, tournament, tab) => page.goto(server.page(`${tournament.path}/office/${tab}`));
const rows = (page) => page.locator(".search-rows button");
const row = (page, text) => rows(page).filter({ hasText: text });
const entriesIn = async (server, tournament, event) => (await stored(server, tournament)).events[event - 1].entries;

/** Fills in the rest of a ready format's form, and returns the tournament that it makes. */
async function create(page, server, name) {
  await input(page, "Name").fill(name);
  await key(page, "Create it").click();
  await expect(page.getByRole("heading", { level: 1, name })).toBeVisible();
  const [path] = page.url().match(/\/tournaments\/[\w-]+/);
  return { ...(await server.call("GET", path)), path };
}

/** Lets the next real write to a path reach the server, and loses its reply. */
const loseReply = (page, path) =>
  page.route(
    (url) => url.pathname === path && !url.search,
    (route) => route.fetch({ url: route.request().url().replace("lanes.test", "127.0.0.1") }).then(() => route.abort()),
    { times: 1 },
  );

test("a weekend tournament goes from a ready format and a pasted list to its lanes", async ({ page, server }) => {
  await page.goto(server.page("/tournaments"));
  await link(page, "New tournament").click();
  await expect(page.getByRole("link", { name: /^School match/ })).toHaveAttribute("href", "#/");
  await checkPage(page, "formats", ["light"]);
  await page.getByRole("link", { name: /^Weekend/ }).click();
  await choice(page, "Events").selectOption("Singles and doubles");
  await input(page, "Divisions begin at these averages").fill("180, 150");
  await page.reload();
  await expect(input(page, "Bowlers in a team")).toBeHidden();
  await expect(input(page, "Divisions begin at these averages")).toHaveValue("180, 150");
  await checkPage(page, "weekend", ["light"]);
  const tournament = await create(page, server, "Spring Open");
  expect(tournament.handicap_formula).toMatchObject({ basis: 220, percent: 90 });
  expect(tournament.events).toMatchObject([{ team_size: 1 }, { team_size: 2 }, { combines: [1, 2] }]);
  const bands = tournament.events[2].divisions.map(({ min_average = null, max_average = null }) => [
    min_average,
    max_average,
  ]);
  expect(bands).toEqual([
    [180, null],
    [150, 179],
    [null, 149],
  ]);

  await link(page, "Paste the entry list").click();
  const list = [
    "Name,Average,Partner,Squad,Paid",
    "Ana Adams,169,Bo Baker,A,$25",
    "Bo Baker,201,Ana Adams,A,",
    "Cy Clark,150,,A,",
    "Dee Diaz,,,B,",
  ].join("\n");
  await input(page, "Paste the rows").fill(list.replace("169", "1699"));
  await expect(page.locator(".notes")).toContainText("Line 2");
  await input(page, "Paste the rows").fill(list);
  await expect(page.locator(".office-summary")).toContainText("Doubles: 1 new entry Ana Adams / Bo Baker");
  expect((await stored(server, tournament)).bowlers).toEqual([]);
  await checkPage(page, "import", ["light"]);
  await key(page, "Import it").click();
  await link(page, "Carry on").click();
  expect((await server.call("GET", `${tournament.path}/accounts`)).bowlers[0].paid).toBe(2500);

  await expect(page.getByText("1 bowler has no average")).toBeVisible();
  await checkPage(page, "entries");
  await key(page, "Dee Diaz").click();
  await input(page, "Average").fill("140");
  await finish(page, "Save");
  await expect(row(page, "Dee Diaz")).toContainText("Average 140");
  await expect(page.getByText("has no average")).toBeHidden();

  await row(page, "Bo Baker").click();
  await input(page, "Lane").fill("5");
  await finish(page, "Save");
  await expect(row(page, "Bo Baker")).toContainText("Lane 5");
  await key(page, "Assign lanes").click();
  await input(page, "First lane").fill("5");
  await input(page, "Entries on a lane").fill("2");
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    "Squad A 3 entries on lanes 5–6",
    "Squad B 1 entry on lane 5",
  ]);
  await checkPage(page, "lanes", ["light"]);
  await finish(page, "Save the lanes");
  expect((await entriesIn(server, tournament, 1)).map(({ lane }) => lane)).toEqual([5, 5, 6, 5]);
});

test("the other ready formats make their stages", async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const formats = {
    stepladder: {
      stages: [
        { game_count: 6 },
        { kind: "round_robin", take: 8, position_round: true },
        { kind: "stepladder", take: 5 },
      ],
    },
    bracket: { stages: [{ game_count: 6 }, { kind: "bracket", take: 16, best_of: 3 }] },
    baker: { format: "baker", team_size: 5, stages: [{ game_count: 8 }, { kind: "bracket", take: 8, best_of: 5 }] },
    club: { combines_all: true, rank_by: "average" },
  };
  for (const [name, event] of Object.entries(formats)) {
    await page.goto(server.page(`/tournaments/new/${name}`));
    // In a narrower field, the calendar's icon covers the end of the year.
    expect((await page.getByLabel("Date", { exact: true }).boundingBox()).width).toBeGreaterThanOrEqual(160);
    const tournament = await create(page, server, `My ${name}`);
    expect(tournament.events).toMatchObject([event]);
    expect(Boolean(tournament.handicap_formula)).toBe(name === "club");
    await page.getByRole("link", { name: "Import and export" }).click();
    const headings = { baker: /^Name, Average, Team/, club: /^Name, Average\n/ }[name] ?? /^Name, Average, Partner/;
    await expect(page.getByLabel("Paste the rows")).toHaveAttribute("placeholder", headings);
    // A Baker event can have no side brackets, and a new club has no night to sell them for.
    const tab = page.getByRole("link", { name: "Side brackets" });
    await expect(tab).toHaveCount(name === "baker" || name === "club" ? 0 : 1);
  }
});

test("a corrected average, a new partner, a no-show and a re-entry each say what they change", async ({
  page,
  server,
}) => {
  const tournament = await createTournament(server, { bowlerCount: 4 });
  await enterScores(server, tournament, 1, 1, { 1: [[150, 150, 150]], 2: [[150, 150, 150]] });
  await enterScores(server, tournament, 2, 1, { 1: [[100], [110]] });
  await openTab(page, server, tournament, "bowlers");
  await row(page, "Ana Adams").click();
  await input(page, "Average").fill("180");
  await key(dialog(page), "Save").click();
  await expect(dialog(page)).toContainText(
    "Singles, Ana Adams: total from 639 to 558, place from 1 to 2, prize from US$100.00 to US$50.00.",
  );
  await checkPage(page, "effects", ["light"]);
  await key(dialog(page), "Cancel").click();
  await expect(dialog(page)).toContainText("Nothing was changed.");
  expect((await stored(server, tournament)).bowlers[0].average).toBe(150);
  await key(dialog(page), "Save").click();
  await key(page, "Change them").click();
  await expect(row(page, "Ana Adams")).toContainText("Average 180");
  expect((await standingsOf(server, tournament, 1)).entries[1]).toMatchObject({ name: "Ana Adams", total: 558 });

  await openTab(page, server, tournament, "entries/2");
  await row(page, "Ana Adams / Bo Adams").click();
  await input(page, "Bowler 2").fill("Wes Walker");
  await key(dialog(page), "Save").click();
  await expect(dialog(page).getByRole("alert")).toContainText("“Wes Walker” is not in this tournament yet.");
  await key(page, "Add “Wes Walker” as a new bowler").click();
  await input(page, "Average").fill("200");
  await key(dialog(page), "Add").click();
  await expect(dialog(page)).toContainText("Average 200");
  await checkPage(page, "entry", ["light"]);
  await key(dialog(page), "Save").click();
  await expect(dialog(page)).toContainText("the scores go to Ana Adams / Wes Walker");
  await finish(page, "Change them");
  expect((await entriesIn(server, tournament, 2))[0].bowler_numbers).toEqual([1, 5]);

  await link(page, "Singles").click();
  await row(page, /^3 Cy Adams/).click();
  await input(page, "No-show, or withdrawn").check();
  await finish(page, "Save");
  await expect(row(page, "Cy Adams")).toContainText("Withdrawn");

  await row(page, "Bo Adams").click();
  await key(page, "Enter again").click();
  await input(dialog(page), "Squad").fill("B");
  await loseReply(page, `${tournament.path}/events/1/entries`);
  await key(dialog(page), "Add").click();
  await expect(dialog(page).getByRole("alert")).not.toBeEmpty();
  await finish(page, "Add");
  await expect(row(page, "Re-entry")).toHaveText(/^5 Bo Adams Squad B/);
  expect(await entriesIn(server, tournament, 1)).toHaveLength(5);

  await key(page, "Add an entry").click();
  await input(page, "Bowler").fill("dee");
  await page.keyboard.press("Enter");
  await expect(input(page, "Bowler")).toHaveValue("Dee Adams");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("This repeats entry 4, so it is a re-entry.");
});

test("a no-show's other entries are withdrawn and brought back with it, if they are ticked", async ({
  page,
  server,
}) => {
  const tournament = await createTournament(server, { bowlerCount: 4 });
  await server.call("POST", `${tournament.path}/events/1/entries`, { bowler_numbers: [1] });
  const withdrawn = async () =>
    (await stored(server, tournament)).events.flatMap(({ name, entries }) =>
      entries.filter((entry) => entry.withdrawn).map(({ number }) => `${name} ${number}`),
    );
  const doubles = input(page, "Doubles, entry 1: Ana Adams / Bo Adams");
  await openTab(page, server, tournament, "entries");
  await row(page, /^1 Ana Adams/).click();
  await expect(doubles).toBeHidden();
  await input(page, "No-show, or withdrawn").check();
  await expect(page.getByRole("group", { name: "Withdraw these entries too?" }).getByRole("checkbox")).toHaveCount(2);
  await doubles.check();
  await checkPage(page, "no-show", ["light"]);
  await loseReply(page, `${tournament.path}/events/2/entries/1`);
  await key(dialog(page), "Save").click();
  await expect(dialog(page).getByRole("alert")).not.toBeEmpty();
  await finish(page, "Save");
  await expect(page.getByText("The entry is saved.")).toBeVisible();
  expect(await withdrawn()).toEqual(["Singles 1", "Doubles 1"]);

  await row(page, /^1 Ana Adams.*Withdrawn/).click();
  await input(page, "No-show, or withdrawn").uncheck();
  await doubles.check();
  await finish(page, "Save");
  expect(await withdrawn()).toEqual([]);

  // The partner has found a stand-in on another device, so that entry is no longer the no-show's.
  await expect(row(page, "Withdrawn")).toHaveCount(0);
  await row(page, /^1 Ana Adams/).click();
  await input(page, "No-show, or withdrawn").check();
  await doubles.check();
  await server.call("PATCH", `${tournament.path}/events/2/entries/1`, { bowler_numbers: [3, 2] });
  await key(dialog(page), "Save").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Someone else has changed this");
  expect(await withdrawn()).toEqual(["Singles 1"]);
});

test("the start page lists the tournaments that were opened, and leads a director to the office", async ({
  page,
  server,
}) => {
  const watched = await createTournament(server, { name: "Autumn Open" });
  const directed = await createTournament(server);
  const token = await lockServer(server, directed);
  for (const address of [`${watched.path}/events/1`, `${directed.path}/office?token=${token}`]) {
    await page.goto(server.page(address));
    await expect(
      page.getByRole("heading", { level: 1, name: address.includes("office") ? "Spring" : "Autumn" }),
    ).toBeVisible();
  }
  await link(page, "Home").click();
  const listed = page.locator(".own").getByRole("link");
  await expect(listed).toHaveText([/^Spring Open.*Director's office$/, /^Autumn Open.*Tournament standings$/]);
  await expect(listed.first()).toHaveAttribute("href", `#${directed.path}/office`);
  await expect(listed.last()).toHaveAttribute("href", `#${watched.path}`);
});

test("events are changed, added and deleted", async ({ page, server }) => {
  const divisions = [{ name: "High", min_average: 160, prizes: [700] }];
  const events = [
    { name: "Singles", divisions, entries: entriesOf(4) },
    { name: "Doubles", team_size: 2 },
  ];
  const tournament = await createTournament(server, { bowlerCount: 4, events });
  await enterScores(server, tournament, 1, 1, { 1: [[150, 150, 150]] });
  await openTab(page, server, tournament, "events");
  await key(page, "Change Singles").click();
  await input(page, "Games").fill("2");
  await key(dialog(page), "Save").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Ana Adams");
  await input(page, "Games").fill("3");
  await dialog(page).getByText("Name and tie-breaks").click();
  await choice(page, "Tie-break 1").selectOption("Higher last game");
  await choice(page, "Tie-break 2").selectOption("Higher best game");
  await key(page, "Add a stage").click();
  const second = page.getByRole("group", { name: "Stage 2" });
  await choice(second, "Kind").selectOption("Round robin");
  await input(second, "Pins carry over from the stage before").uncheck();
  await input(page, "Lowest average").fill("162");
  await checkPage(page, "event", ["light"]);
  await finish(page, "Save");
  expect((await stored(server, tournament)).events[0]).toMatchObject({
    stages: [
      { game_count: 3, tie_breaks: ["last_game", "high_game"] },
      { kind: "round_robin", take: 5, carry_pins: false, win_bonus: 30 },
    ],
    divisions: [{ name: "High", min_average: 162, prizes: [700] }],
  });

  await key(page, "Add a combined event").click();
  await input(page, "Name").fill("Series");
  await choice(page, "Ranked by").selectOption("Points for places");
  await input(page, "Points for first, second and so on").fill("5, 2.5");
  await input(page, "Only for those who enter it").check();
  await finish(page, "Add");
  await expect(page.getByText("Combines Singles and Doubles · Points for places")).toBeVisible();
  expect((await stored(server, tournament)).events[2]).toMatchObject({ place_points: [5, 2.5], opt_in: true });
  await checkPage(page, "events", ["dark"]);

  // Someone else's deletion renumbers the events, so the open dialog's number would now mean Doubles.
  await key(page, "Delete Singles").click();
  await key(dialog(page), "Delete").click();
  await expect(dialog(page)).toContainText("Singles: Ana Adams loses the 150 in game 1.");
  const address = `http://127.0.0.1:${server.port}${tournament.path}`;
  const headers = { "If-Match": (await fetch(address)).headers.get("ETag") };
  expect((await fetch(`${address}/events/1`, { method: "DELETE", headers })).ok).toBe(true);
  await key(page, "Change them").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Someone else has changed this");
  await key(dialog(page), "Cancel").click();
  await expect(key(page, "Delete Singles")).toBeHidden();
  await key(page, "Delete Series").click();
  await finish(page, "Delete");
  expect((await stored(server, tournament)).events.map(({ name }) => name)).toEqual(["Doubles"]);
});

test("an import asks again if it would replace a score that was typed after its preview", async ({ page, server }) => {
  const tournament = await createTournament(server, { bowlerCount: 2 });
  await openTab(page, server, tournament, "files");
  await choice(page, "The rows are for").selectOption("Singles");
  const buffer = Buffer.from("Name,Game 1\nAna Adams,180\n");
  await page.locator("input[type=file]").setInputFiles({ name: "scores.csv", mimeType: "text/csv", buffer });
  await expect(page.getByText("Singles: 1 score")).toBeVisible();
  await enterScores(server, tournament, 1, 1, { 1: [[150]] });
  await key(page, "Import it").click();
  await expect(page.getByText("Singles: Ana Adams goes from 150 to 180 in game 1.")).toBeVisible();
  await key(page, "Import it").click();
  await expect(link(page, "Carry on")).toBeVisible();
  const download = page.waitForEvent("download");
  await key(page, "Export entries and scores").click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/Ana Adams.*,180/);
});

test("a director's link changes the settings, and only the key gives lanes, revokes or deletes", async ({
  page,
  server,
}) => {
  const tournament = await createTournament(server);
  const token = await lockServer(server, tournament);
  await page.goto(server.page(`${tournament.path}/office?token=${token}`));
  await link(page, "Tournaments").click();
  await page.getByRole("link", { name: /^Spring Open.*8 bowlers/ }).click();
  await link(page, "Settings").click();
  await input(page, "Name").fill("Autumn Open");
  await page.locator("[name=currency]").fill("krw");
  await key(page, "Save the settings").click();
  await expect(dialog(page)).toContainText("$100.00 becomes ₩10,000");
  await finish(page, "Change them");
  await expect(statusLine(page)).toHaveText("The settings are saved.");
  expect(await stored(server, tournament)).toMatchObject({ name: "Autumn Open", currency: "KRW" });
  await checkPage(page, "settings", ["light"]);
  await key(page, "Share the director's link").click();
  await expect(dialog(page).getByRole("textbox")).toHaveValue(server.page(`${tournament.path}/office?token=${token}`));
  await finish(page, "Close");

  await key(page, "Choose the lanes").click();
  await dialog(page).getByRole("textbox").fill("7, 1 - 3");
  await key(dialog(page), "Save the lanes").click();
  await input(page, "API key").fill("sesame");
  await finish(page, "Unlock");
  await expect(page.getByText("1–3, 7")).toBeVisible();
  await key(page, "Revoke the director's link").click();
  await finish(page, "Revoke it");
  const address = `http://127.0.0.1:${server.port}${tournament.path}`;
  expect((await fetch(`${address}/accounts`, { headers: { Authorization: `Bearer ${token}` } })).status).toBe(401);
  await key(page, "Delete the tournament").click();
  await dialog(page).getByRole("textbox").fill("autumn open");
  await finish(page, "Delete it");
  await expect(page.getByText("No tournaments yet.")).toBeVisible();
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("a thousand entries are searched, and dealt onto lanes at random", async ({ page, server }) => {
    const bowlers = Array.from({ length: 1000 }, (_, index) => ({ name: `볼러${index + 1}호`, average: 150 }));
    const entries = entriesOf(1000).map((entry, index) => ({ ...entry, squad: String(1 + (index % 10)) }));
    const tournament = await createTournament(server, {
      name: "봄 대회",
      bowlers,
      events: [{ name: "개인전", entries }],
    });
    await openTab(page, server, tournament, "entries");
    await expect(rows(page)).toHaveCount(50);
    await key(page, "레인 배정").click();
    await choice(page, "순서").selectOption("무작위 추첨");
    expect(await englishWords(page)).toEqual([]);
    await finish(page, "레인 저장");
    const places = (await entriesIn(server, tournament, 1)).map(({ squad, lane }) => `${squad} ${lane}`);
    const counts = [...new Set(places)].map((place) => places.filter((other) => other === place).length);
    expect(counts).toEqual(Array(250).fill(4));
    await page.getByRole("searchbox").fill("러987");
    await expect(rows(page)).toHaveText([/볼러987호.*번 레인/]);
    await rows(page).click();
    await checkPage(page, "korean", ["dark"]);
    expect(await englishWords(page)).toEqual([]);
  });
});
