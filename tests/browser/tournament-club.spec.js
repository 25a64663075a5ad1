// Tests a club's nights: who came, the draw of teams, changes to them, and the yearly ranking.

import { expect } from "@playwright/test";
import { dialog, englishWords, finish, key, seriousFindings, test } from "./fixtures.js";
import { bowlStage, createTournament, standingsOf } from "./tournament.js";

test.use({ locale: "en-US", viewport: { width: 390, height: 844 } });

const RANKING = { name: "Yearly ranking", combines_all: true, rank_by: "average" };

const link = (page, name) => page.getByRole("link", { name, exact: true });
const team = (page, number) => page.getByRole("region", { name: `Team ${number}` });
const member = (page, name) => page.locator(".night-teams").getByRole("button", { name });
const nightOf = async (server, club, number) => (await server.call("GET", club.path)).events[number - 1];
const entryOf = (night, bowler) => night.entries.find((entry) => entry.bowler_numbers.includes(bowler));

async function addNight(page, date) {
  await page.getByRole("button", { name: /^Add (tonight|a night)$/ }).click();
  await page.getByLabel("Date").fill(date);
  await finish(page, "Add");
}

test("a club that has no members is offered the import of a list", async ({ page, server }) => {
  const club = await createTournament(server, { bowlers: [], events: [RANKING, { name: "First night" }] });
  await page.goto(server.page(`${club.path}/office`));
  await link(page, "Paste a list").click();
  await page.getByLabel("Paste the rows").fill("Name,Average\nAna Adams,169");
  await key(page, "Import it").click();
  await link(page, "Carry on").click();
  await expect(page.getByLabel("Ana Adams")).not.toBeChecked();
  await expect(link(page, "Paste a list")).toBeHidden();
});

test("a club goes through two nights to its yearly ranking", async ({ page, server }) => {
  const club = await createTournament(server, { name: "Tuesday Club", events: [RANKING] });
  const nameOf = (entry) => club.bowlers[entry.bowler_numbers[0] - 1]?.name ?? "Ivy";
  await page.goto(server.page(`${club.path}/office`));
  await addNight(page, "2026-10-13");
  await key(page, "Tick all members").click();
  await page.getByLabel("Hal Adams").uncheck();
  await key(page, "Add a guest").click();
  await page.getByLabel("Name").fill("Ivy");
  await page.getByLabel("Average").fill("185");
  await finish(page, "Add");
  await page.reload();
  await expect(page.getByText("8 ticked")).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);

  await key(page, "Draw teams").click();
  await expect(dialog(page)).toContainText("8 bowlers, 4 to a team.");
  await page.getByLabel("First lane").fill("7");
  await finish(page, "Draw");
  // The averages are 150 to 185 in steps of five, so their mean is 167.5.
  await expect(team(page, 1)).toContainText(/Lane 7.*Mean average 16[678]\./);
  await expect(team(page, 2)).toContainText(/Lane 8.*Mean average 16[678]\./);
  const drawn = await nightOf(server, club, 2);
  const [one, other] = [1, 2].map((number) => drawn.entries.find((entry) => entry.team === number));
  await member(page, nameOf(one)).click();
  expect(await seriousFindings(page)).toEqual([]);
  await member(page, nameOf(other)).dblclick();
  await expect(team(page, 2)).toContainText(nameOf(one));
  const swapped = drawn.entries.map((entry) => {
    if (entry === one) return { ...one, team: 2, lane: 8 };
    return entry === other ? { ...other, team: 1, lane: 7 } : entry;
  });
  expect((await nightOf(server, club, 2)).entries).toEqual(swapped);
  await link(page, "Print the lane card").click();
  await expect(page.getByRole("button", { name: "Print" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText("Ivy");
  await page.goBack();
  await bowlStage(server, club, 2, 1, (bowler) => 100 + 10 * bowler);
  await server.call("PATCH", `${club.path}/events/2`, { entry_fee: 1200, prizes: [2000] });
  await expect(page.locator(".night-teams")).toContainText("Place 1, with a mean game of");

  await addNight(page, "2026-10-20");
  await key(page, "Tick those from last time").click();
  await page.getByLabel("Gus Adams").uncheck();
  await key(page, "Draw teams").click();
  await finish(page, "Draw");
  await expect(member(page, "Ana Adams")).toHaveText("Ana Adams 110");
  await key(page, "Draw again").click();
  await page.getByLabel("Kind of draw").selectOption("At random");
  await finish(page, "Draw");

  await member(page, "Bo Adams").click();
  await key(page, "Correct average").click();
  await page.getByLabel("Average for this night").fill("140");
  await finish(page, "Save");
  await server.call("PATCH", "/lanes", { lanes: [{ name: "7" }, { name: "8" }] });
  await key(page, "Add a late arrival").click();
  await dialog(page).getByRole("combobox").first().selectOption("Gus Adams");
  await finish(page, "Add");
  await expect(team(page, 1)).toContainText("Gus Adams 170");
  await key(page, "Start on the lanes").click();
  await finish(page, "Start");
  await expect(page.getByText("The matches are on their lanes.")).toBeVisible();
  await bowlStage(server, club, 3, 1, (bowler) => (bowler === 1 ? 290 : 150));
  await expect(page.locator(".night-teams")).toContainText("Place 1");
  await member(page, "Cy Adams").click();
  await key(page, "Has left").click();
  await expect(member(page, "Cy Adams")).toContainText("left");

  const second = await nightOf(server, club, 3);
  expect(second).toMatchObject({ name: "Oct 20", date: "2026-10-20", prizes: [2000] });
  expect(entryOf(second, 2).averages).toEqual([140]);
  expect(entryOf(second, 7)).toMatchObject({ team: 1, lane: 7, averages: [170] });
  expect((await server.call("GET", `${club.path}/accounts`)).events[2].entry_fee).toBe(1200);
  const ranking = (await standingsOf(server, club, 1)).entries.map(({ name, value }) => `${name} ${value}`);
  expect(ranking.slice(0, 2)).toEqual(["Ana Adams 200", "Gus Adams 160"]);
  expect(ranking).toHaveLength(7);
  await link(page, "Standings").click();
  await expect(page.getByRole("table").first().locator("tbody tr").first()).toContainText(/Ana Adams.*200/);
});

test("a second phone neither adds a night twice nor swaps from an old draw", async ({ page, server }) => {
  const club = await createTournament(server, { bowlerCount: 4, events: [RANKING] });
  await page.goto(server.page(`${club.path}/office`));
  await key(page, "Add tonight").click();
  await page.getByLabel("Date").fill("2026-10-13");
  await server.call("POST", `${club.path}/events`, { name: "Doubles night", date: "2026-10-13", team_size: 2 });
  await finish(page, "Add");
  await expect(page.getByRole("heading", { name: "Doubles night" })).toBeVisible();
  expect((await server.call("GET", club.path)).events).toHaveLength(2);

  await key(page, "Tick all members").click();
  await key(page, "Draw teams").click();
  await finish(page, "Draw");
  await member(page, "Ana Adams").click();
  await member(page, "Bo Adams").click();
  await expect(page.getByText("Ana Adams and Bo Adams have swapped teams.")).toBeVisible();
  const night = await nightOf(server, club, 2);
  const pair = entryOf(night, 1);
  expect([[...pair.bowler_numbers].sort(), [...pair.averages].sort()]).toEqual([
    [1, 3],
    [150, 160],
  ]);

  await member(page, "Ana Adams").click();
  const entries = [{ bowler_numbers: [1, 2] }, { bowler_numbers: [3, 4] }];
  await page.route(
    "**/entries?dry_run=true",
    (route) => server.call("PATCH", `${club.path}/events/2`, { entries }).then(() => route.continue()),
    { times: 1 },
  );
  await member(page, "Dee Adams").click();
  await expect(dialog(page)).toContainText("Someone else has changed this");
  expect((await nightOf(server, club, 2)).entries).toMatchObject(entries);
});

test("a new draw says what the old entries lose, and a swap which teams change places", async ({ page, server }) => {
  const entries = [1, 2, 3, 4].map((number) => ({ bowler_numbers: [number], team: number < 3 ? 1 : 2 }));
  entries[0].prize = 500;
  const club = await createTournament(server, { events: [RANKING, { name: "First night", scratch: true, entries }] });
  await page.goto(server.page(`${club.path}/office`));
  await key(page, "Draw again").click();
  await key(page, "Draw").click();
  await expect(dialog(page)).toContainText("First night loses 1 prize that was set by hand.");

  await bowlStage(server, club, 2, 1, (bowler) => (bowler === 1 ? 250 : 150));
  await page.reload();
  await member(page, "Ana Adams").press("Enter");
  await member(page, "Cy Adams").press("Enter");
  await expect(dialog(page)).toContainText("First night, Team 2: place from 2 to 1.");
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("moving someone once there are scores asks first", async ({ page, server }) => {
    const bowlers = [..."가나다라"].map((letter) => ({ name: `김${letter}은`, average: 170 }));
    const entries = [1, 2, 3, 4].map((number) => ({ bowler_numbers: [number], team: number < 3 ? 1 : 2 }));
    const events = [
      { ...RANKING, name: "연간 순위" },
      { name: "첫 모임", entries },
    ];
    const club = await createTournament(server, { name: "화요 클럽", bowlers, events });
    await bowlStage(server, club, 2);
    await page.goto(server.page(`${club.path}/office`));
    await member(page, "김가은").click();
    expect(await englishWords(page)).toEqual([]);
    await key(page, "팀 이동").click();
    await key(dialog(page), "팀 이동").click();
    await expect(dialog(page)).toContainText("팀 성적이 바뀝니다");
    await finish(page, "변경");
    expect(entryOf(await nightOf(server, club, 2), 1).team).toBe(2);
  });
});
