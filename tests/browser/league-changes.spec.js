// Tests the office through a season that does not go as planned: its rules, roster, dates and matches all change.

import { expect } from "@playwright/test";
import { dialog, finish, key, test } from "./fixtures.js";
import { bowlWeek, createLeague, recap, startWeek } from "./league.js";
import { checkPage, choice, input, link, statusLine, stored } from "./league-office.js";

test.use({ viewport: { width: 375, height: 667 }, timezoneId: "America/Chicago" });

const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
const warnings = (page) => dialog(page).locator(".office-warning p");
const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });
const datesOf = async (server, league) => (await stored(server, league)).weeks.map(({ date }) => date.slice(5));
const matchesOnLanes = async (server) => (await server.call("GET", "/lanes")).lanes.map(({ match_id }) => match_id);
const addLanes = (server) => server.call("PATCH", "/lanes", { lanes: ["1", "2", "3", "4"].map((name) => ({ name })) });

/** Enters one week's recaps for only some of the teams. */
const bowlTeams = (server, league, week, numbers, score) =>
  bowlWeek(server, { ...league, teams: numbers.map((number) => ({ number })) }, week, score);

test("a new league gets a list of dates and the rarer rules, and its settings change them", async ({
  page,
  server,
}) => {
  await page.goto(server.page("/leagues/new"));
  await choice(page, "Start from").selectOption("count");
  await input(page, "League name").fill("Travel League");
  await choice(page, "Meets").selectOption("On a list of dates");
  await textbox(page, "Dates").fill("2027-03-06\n2027-01-09\n2027-02-30");
  for (const title of ["Averages, blinds and forfeits", "Awards and ties", "Notice"]) await unfold(page, title);
  await input(page, "Rolling average, in games").fill("21");
  await input(page, "A blind is the average less").fill("15");
  await choice(page, "Counted in").selectOption("Percent");
  await choice(page, "In match play, a blind or a vacancy").selectOption("Can win its point");
  await input(page, "Games needed for highs and awards").fill("6");
  await choice(page, "Highs and awards are for").selectOption("Only bowlers on a team");
  await choice(page, "A tie for first is decided by").selectOption("A roll-off");
  await textbox(page, "Notice to the bowlers").fill("<b>Banquet</b>\non Friday");
  await page.reload();
  await key(page, "Create the league").click();
  await expect(page.getByRole("alert")).toContainText("“2027-02-30” in the list is not a date");
  await textbox(page, "Dates").fill("2027-03-06\n2027-01-09\n2027-02-13");
  await key(page, "Create the league").click();
  await link(page, "Settings").click();
  const league = { path: `/leagues/${(await server.call("GET", "/leagues")).leagues[0].id}` };
  const rules = {
    average_games: 21,
    blinds_win_points: true,
    award_min_games: 6,
    awards_for_substitutes: false,
    roll_off_for_first: true,
    notice: "<b>Banquet</b>\non Friday",
  };
  expect(await stored(server, league)).toMatchObject({ ...rules, blind_percent: 15, blind_deduction: 10 });
  expect(await datesOf(server, league)).toEqual(["01-09", "02-13", "03-06"]);

  for (const title of ["Averages, blinds and forfeits", "Awards and ties"]) await unfold(page, title);
  await expect(page.getByText("Newer rules")).toHaveCount(0);
  await checkPage(page, "all-settings", ["light"]);
  await choice(page, "Meets").selectOption("Every second week");
  await choice(page, "Counted in").selectOption("Pins");
  await key(page, "Save the settings").click();
  await expect(warnings(page)).toHaveText([/^Week 2 moves from .*13 Feb.* to .*23 Jan/, /^Week 3 moves/]);
  await finish(page, "Change them");
  await expect(statusLine(page)).toHaveText("The settings are saved.");
  expect(await stored(server, league)).toMatchObject({ ...rules, blind_percent: null, blind_deduction: 15, dates: [] });
  expect(await datesOf(server, league)).toEqual(["01-09", "01-23", "02-06"]);
});

test("a league on the older rules is offered the newer ones, and sees which points move", async ({ page, server }) => {
  const older = { average_order: "week", blind_without_average: "no_handicap" };
  const league = await createLeague(server, { teamCount: 2, entering_average_games: 3, ...older });
  await server.call("PATCH", `${league.path}/weeks/1`, { postpone: { team_number: 1, date: "2026-09-20" } });
  // By weeks, the Pin Pals' late 250s take away their handicap for week 2. By dates, they keep it and win that week.
  await bowlWeek(server, league, 2, () => 160);
  await bowlWeek(server, league, 1, (member) => (member <= 2 ? 250 : 160));
  await page.goto(server.page(`${league.path}/office/settings`));
  await input(page, "League name").fill("Typed meanwhile");
  await key(page, "Switch to averages by date").click();
  await key(page, "Switch").click();
  await expect(warnings(page)).toHaveText([/^Week 2, .*: the points go from (0–4 to 4–0|4–0 to 0–4)\.$/]);
  expect(await stored(server, league)).toMatchObject(older);
  await finish(page, "Change them");
  await key(page, "Give such blinds a handicap").click();
  await finish(page, "Switch");
  await expect(page.getByText("Newer rules")).toHaveCount(0);
  await key(page, "Save the settings").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Typed meanwhile");
  expect(await stored(server, league)).toMatchObject({ average_order: "date", blind_without_average: "vacancy" });
});

test("a held pre-bowl is shown in its week, and fixes the size of the lineup", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 2 });
  await recap(server, league, 1, 2, [{ member_number: 3, scores: [150, 150, 150], bowled_on: "2026-09-05" }]);
  await page.goto(server.page(`${league.path}/office`));
  await expect(link(page, "Splitters Pre-bowl held")).toBeVisible();
  await link(page, "Settings").click();
  await expect(input(page, "Bowlers in a lineup")).toBeDisabled();
});

test("Teams shows current averages, and keeps a member's details, move and leaving", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 2 });
  await server.call("PATCH", `${league.path}/members/1`, { entering_average: null });
  await bowlWeek(server, league, 1, (member) => (member <= 2 ? 210 : 190));
  await page.goto(server.page(`${league.path}/office/teams`));
  await key(page, "Ana Adams 210").click();
  await choice(page, "Division").fill("Women");
  await unfold(page, "Association id and contact");
  await input(page, "Association id").fill("1234-567");
  await input(page, "Phone or email").fill("ana@example.com");
  await unfold(page, "Games from before this league");
  await input(page, "Carried games").fill("42");
  await key(page, "Save").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Give both, or neither");
  await input(page, "Carried pins").fill("7560");
  await choice(page, "Team").selectOption("Splitters");
  await choice(page, "Starting with").selectOption("4");
  await checkPage(page, "member", ["light"]);
  await key(page, "Save").click();
  // Her carried average of 180 gives her more handicap in week 1 than that night's 210 did.
  await expect(warnings(page)).toHaveText([/^Week 1, Pin Pals v Splitters: the points go/]);
  await finish(page, "Change them");

  await key(page.getByRole("region", { name: "Splitters" }), "Ana Adams Women 182").click();
  await expect(input(page, "Phone or email")).toHaveValue("ana@example.com");
  await expect(dialog(page)).toContainText("Was on Pin Pals up to week 3.");
  await input(page, "Association id").fill("");
  await unfold(page, "Leaving the league");
  await choice(page, "Has left from").selectOption("6");
  await finish(page, "Save");
  await key(page, "Ana Adams Women · Left from week 6 182").click();
  await choice(page, "Has left from").selectOption("Still in the league");
  await finish(page, "Save");
  expect((await stored(server, league)).members[0]).toMatchObject({
    left_from_week: null,
    former_teams: [{ team_number: 1, last_week: 3 }],
  });
  const { members } = await server.call("GET", `${league.path}/contacts`);
  expect(members[0]).toMatchObject({ association_id: null, contact: "ana@example.com" });
  await link(page, "Standings").click();
  await page.getByRole("link", { name: "Splitters" }).first().click();
  await page.getByRole("link", { name: "Ana Adams" }).first().click();
  await expect(page.getByRole("heading", { name: "Ana Adams" })).toBeVisible();
  expect(await page.content()).not.toContain("ana@example.com");
});

test("a team withdraws, the teams with byes are paired by hand, and it comes back", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 5 });
  const pairingsOfWeek1 = async () => (await stored(server, league)).weeks[0].pairings.map((it) => it.team_numbers);
  async function withdrawTurkeys(week) {
    await link(page, "Teams").click();
    await key(page.getByRole("region", { name: "Turkeys" }), "Change").click();
    await choice(page, "Withdrawn from").selectOption(week);
    await key(page, "Save").click();
    await expect(warnings(page)).toHaveText([/get other pairings/]);
    await finish(page, "Change them");
  }
  async function pairWeek1() {
    await link(page, "Schedule").click();
    await key(page, "Change week 1").click();
    await key(page, "Set the pairings").click();
  }
  await page.goto(server.page(`${league.path}/office/teams`));
  await withdrawTurkeys("1");
  await expect(page.getByText("Withdrawn from week 1")).toBeVisible();
  await pairWeek1();
  await expect(choice(page, "Lane 4")).not.toContainText("Turkeys");
  await choice(page, "Lane 4").selectOption("Alley Cats");
  await finish(page, "Save");
  expect(await pairingsOfWeek1()).toEqual([
    [1, 2],
    [3, 5],
  ]);

  await withdrawTurkeys("Still in the league");
  expect(await pairingsOfWeek1()).toEqual([[1, 2], [3, 4], [5]]);
});

test("a week of nothing but free byes says when its points count", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 2, earn_within: null });
  await server.call("PATCH", `${league.path}/teams/2`, { withdrawn_from_week: 1 });
  await page.goto(server.page(`${league.path}/office`));
  await expect(page.getByRole("heading", { name: "Every team has a bye" })).toBeVisible();
  await expect(page.getByText("The points count once a later week has a result")).toBeVisible();
});

test("bowled weeks keep their dates unless the secretary moves them, and the rest is previewed", async ({
  page,
  server,
}) => {
  const league = await createLeague(server, { teamCount: 2, week_count: 10 });
  for (const week of [1, 2]) await bowlWeek(server, league, week);
  async function addDateOff(date) {
    await key(page, "Add a date off").click();
    await input(page, "Date").fill(date);
    await key(page, "Save").click();
  }
  await page.goto(server.page(`${league.path}/office/schedule`));
  await addDateOff("2026-09-23");
  await expect(warnings(page)).toHaveText([/^No week is bowled on Wed, 23 Sept 2026/]);
  await expect(key(dialog(page), "Add it anyway")).toBeVisible();
  await key(dialog(page), "Cancel").click();
  await expect(dialog(page)).toContainText("Nothing was changed.");
  await finish(page, "Cancel");

  await addDateOff("2026-09-15");
  await expect(warnings(page)).toHaveText(["Week 2 has started, and keeps its date."]);
  await checkPage(page, "redating", ["light"]);
  await finish(page, "Change them");
  await addDateOff("2026-09-22");
  await expect(warnings(page).filter({ hasText: "Week 3 moves from Tue, 22 Sept 2026 to Tue, 29 Sept" })).toBeVisible();
  await expect(warnings(page).last()).toHaveText("Weeks 8–10 move too.");
  await finish(page, "Change them");
  expect((await datesOf(server, league)).slice(0, 3)).toEqual(["09-08", "09-15", "09-29"]);

  await link(page, "Settings").click();
  await input(page, "First date").fill("2026-09-09");
  await key(page, "Save the settings").click();
  await page.getByLabel("Also move weeks 1 and 2, which have started").check();
  await expect(warnings(page).first()).toHaveText("Week 1 moves from Tue, 8 Sept 2026 to Wed, 9 Sept 2026.");
  await finish(page, "Change them");
  await expect(statusLine(page)).toHaveText("The settings are saved.");
  expect((await datesOf(server, league)).slice(0, 3)).toEqual(["09-09", "09-30", "10-07"]);
});

test("a match is postponed, listed as owed, and made up on the averages of its night", async ({ page, server }) => {
  await page.clock.setFixedTime(new Date("2026-09-20T18:00:00Z"));
  await addLanes(server);
  const league = await createLeague(server, { entering_average_games: 3 });
  await bowlTeams(server, league, 1, [1, 2]);
  async function postpone() {
    await key(page, "Change week 1").click();
    await key(page, "Postpone one match").click();
    await choice(page, "Match").selectOption("Gutter Club v Turkeys");
    await input(page, "Date").fill("2026-09-13");
    await finish(page, "Save");
    await expect(page.getByText("Postponed to Sun, 13 Sept 2026")).toBeVisible();
  }
  await page.goto(server.page(`${league.path}/office/schedule`));
  await postpone();
  await key(page, "Change week 1").click();
  await finish(page, "Take back the postponement of Gutter Club v Turkeys");
  await expect(page.getByText("Postponed to")).toHaveCount(0);
  await postpone();

  await link(page, "This week").click();
  await expect(choice(page, "Week")).toHaveValue("2");
  await expect(link(page, "Print blank recaps")).toHaveAttribute("href", `#${league.path}/recap-sheets/2`);
  await bowlWeek(server, league, 2, () => 200);
  await recap(server, league, 4, 2, [{ member_number: 3, scores: [150, 150, 150], bowled_on: "2026-09-19" }]);
  const owed = page.locator(".office-owed li");
  await expect(owed).toHaveText([/^Gutter Club v Turkeys.*Week 1.*Postponed to Sun, 13 Sept/]);
  await expect(link(owed, "Enter its recaps")).toHaveAttribute("href", `#${league.path}/recaps/1/3`);
  await expect(page.getByRole("link", { name: /^Splitters Week 4/ })).toBeVisible();
  await checkPage(page, "owed", ["light"]);

  await key(owed, "More for Gutter Club v Turkeys, week 1").click();
  await key(page, "Start it on the lanes as a make-up").click();
  await expect(input(page, "Bowled on")).toHaveValue("2026-09-20");
  await finish(page, "Start it");
  await expect(statusLine(page)).toHaveText("Gutter Club v Turkeys is on the lanes.");
  const { match_id } = (await stored(server, league)).weeks[0].pairings[1];
  expect(await matchesOnLanes(server)).toEqual([null, null, match_id, match_id]);
  const { bowlers } = await server.call("GET", `/matches/${match_id}`);
  // Everyone has averaged 200 since week 2, and 90% of the 20 pins to the basis is 18.
  expect(bowlers.map((bowler) => bowler.effective_handicap)).toEqual([18, 18, 18, 18]);

  await key(owed, "More for Gutter Club v Turkeys, week 1").click();
  await key(page, "Free its lanes").click();
  await finish(page, "Free its lanes");
  expect(await matchesOnLanes(server)).toEqual([null, null, null, null]);
  await bowlTeams(server, league, 1, [3, 4]);
  await expect(owed).toHaveCount(0);
});

for (const holder of ["the key", "a secretary's link"]) {
  test(`with ${holder}, the lanes of a bye that stayed at home are freed for the next week`, async ({
    page,
    server,
  }) => {
    await addLanes(server);
    const league = await createLeague(server, { teamCount: 3 });
    await startWeek(server, league, 1);
    await bowlTeams(server, league, 1, [1, 2]);
    let query = "";
    if (holder === "the key") {
      // A match that is postponed once it is on its lanes holds them too.
      await server.call("PATCH", `${league.path}/weeks/1`, { postpone: { team_number: 3, date: "2026-09-20" } });
    } else {
      await server.kill();
      await server.start("--api-key", "the-key-of-the-bye-week");
      const options = { method: "POST", headers: { Authorization: "Bearer the-key-of-the-bye-week" } };
      const reply = await fetch(`http://127.0.0.1:${server.port}${league.path}/token`, options);
      query = `?token=${(await reply.json()).token}`;
    }
    await page.goto(server.page(`${league.path}/office/weeks/2${query}`));
    await expect(page.locator(".office-owed li")).toHaveText([/^Gutter Club \(bye\)/]);
    await key(page, "Start the week on the lanes").click();
    await expect(warnings(page).first()).toContainText("Lanes 3–4: Gutter Club (bye), from week 1");
    await finish(page, "Free the lanes and start");
    await expect(statusLine(page)).toHaveText("Week 2 is on the lanes.");
  });
}
