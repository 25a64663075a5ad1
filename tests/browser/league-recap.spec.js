import { expect } from "@playwright/test";
import { dialog, englishWords, finish, key, test } from "./fixtures.js";
import { bowlWeek, createKoreanLeague, createLeague, recap, startWeek } from "./league.js";
import {
  box,
  changes,
  checkPage,
  figures,
  matchOf,
  onTeam,
  openRecap,
  receipt,
  row,
  saveOverStoredScores,
  scoresOf,
  shownTotals,
  sideOf,
  type,
} from "./recap-form.js";

test("a week is entered from the keyboard alone, and its totals are the server's", async ({ page, server }) => {
  const league = await createLeague(server);
  await openRecap(page, server, league, 1);
  await expect(page.getByRole("link", { name: "Enter recaps" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(box(page, "Ana Adams", 1)).toBeFocused();
  await expect(row(page, "Ana Adams")).toContainText("avg 150 · hcp 63");
  await type(page, 180, 301);
  await expect(row(page, "Ana Adams").getByRole("alert")).toHaveText("A game is at most 300, not 301.");
  await expect(box(page, "Ana Adams", 2)).toBeFocused();
  await type(page, 165, 201, "a", "b155");
  await expect(row(page, "Ana Adams").getByRole("alert")).toBeEmpty();
  await page.keyboard.type("149");
  await expect(figures(page, "Scratch")).toHaveText(["330", "320", "350", "1000"]);
  await expect(figures(page, "Handicap")).toHaveText(["117", "117", "117", "351"]);
  await expect(figures(page, "Total")).toHaveText(["447", "437", "467", "1351"]);

  // The typing goes on to the next team before the server has answered.
  const saving = new Promise((resolve) => page.route("**/teams/1", resolve));
  await type(page, "", "", "aa140");
  await (await saving).continue();
  await expect(box(page, "Bo Baker", 2)).toBeFocused();
  await expect(box(page, "Bo Baker", 1)).toHaveValue("140");
  await expect(receipt(page)).toContainText("447 + 437 + 467 = 1351");
  await type(page, "ssam");
  await expect(box(page, "Sam Sub", 2)).toBeFocused();
  await type(page, 200);
  await page.keyboard.type("100");
  await checkPage(page, "wide");
  const splitters = await shownTotals(page);
  await page.keyboard.press("Enter");

  await expect(box(page, "Ana Clark", 1)).toBeFocused();
  await expect(receipt(page).getByRole("listitem")).toContainText(["Pin Pals3 points", "Splitters1 point"]);
  await type(page, "v");
  await expect(box(page, "Bo Clark", 1)).toBeFocused();
  await type(page, "s<i>Zoë</i>", "");
  await expect(box(page, "<i>Zoë</i>", 1)).toBeFocused();
  await type(page, 100, 111);
  await page.keyboard.type("120");
  await expect(row(page, "<i>Zoë</i>")).toContainText("avg 110 · hcp 99");
  const gutterClub = await shownTotals(page);
  await page.keyboard.press("Enter");

  await expect(box(page, "Ana Diaz", 1)).toBeFocused();
  await type(page, "sbo d");
  await expect(page.locator(".recap-who strong")).toHaveText(["Bo Diaz", "Ana Diaz"]);
  await type(page, 150, 151, 152, 130, 131, "-");
  await onTeam(page, "Recaps for week 1");
  await expect(page.getByText("Every team is in.")).toBeVisible();
  await checkPage(page, "week");

  expect(sideOf(await matchOf(server, league, 1, 2), 2).totals).toEqual(splitters);
  const second = await matchOf(server, league, 1, 3);
  expect(sideOf(second, 3).totals).toEqual(gutterClub);
  expect(scoresOf(second, "Bo Diaz")).toEqual([150, 151, 152]);

  await page.getByRole("link", { name: "Splitters" }).click();
  await expect(box(page, "Sam Sub", 2)).toHaveValue("200");
  await expect(box(page, "Ana Baker", 3)).toHaveValue("a");
  await openRecap(page, server, league, "1/1");
  await expect(box(page, "Bo Adams", 2)).toHaveValue("b155");
  await openRecap(page, server, league, "1/4");
  await expect(box(page, "Ana Diaz", 3)).toHaveValue("-");
  await openRecap(page, server, league, "2/4");
  await expect(page.getByText("Week 2")).toBeVisible();
  await expect(page.locator(".recap-who strong")).toHaveText(["Bo Diaz", "Ana Diaz"]);
});

test("a past week is corrected by touch, with overrides, and refusals show in place", async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  const league = await createLeague(server, { teamCount: 3, entering_average_games: 3 });
  for (const week of [1, 2]) await bowlWeek(server, league, week, () => 150);
  await openRecap(page, server, league, "1/1");
  await box(page, "Ana Adams", 1).fill("240");
  await key(page, "Sub for Bo Adams").click();
  await expect(page.locator(".member-list button").first()).toHaveText("Sam Sub Substitute");
  await page.getByLabel("Type part of a name").fill("cla");
  await checkPage(page, "finder");
  await key(page, "Bo Clark Gutter Club").click();
  await key(page, "Save and next team").click();
  await expect(row(page, "Bo Clark").getByRole("alert")).toBeFocused();
  await checkPage(page, "refused");
  await key(page, "Sub for Bo Clark").click();
  await key(page, "Bo Adams Pin Pals").click();

  await key(page, "More for Bo Adams").click();
  await key(page, "Set the average or handicap").click();
  await page.getByLabel("Average", { exact: true }).fill("200");
  await key(page, "Set").click();
  await expect(row(page, "Bo Adams")).toContainText("avg 200 (set) · hcp 18");
  await key(page, "More for Bo Adams").click();
  await key(page, "Absent for a game, or a blind").click();
  await page.getByLabel("Blind for game 3").fill("133");
  await key(page, "Set").click();
  await expect(box(page, "Bo Adams", 3)).toHaveValue("b133");
  await page.getByText("Set the points by hand").click();
  await page.getByLabel("Points won this week").fill("9");
  await key(page, "Save and next team").click();
  await expect(page.locator("details").getByRole("alert")).toBeFocused();
  await page.getByLabel("Points won this week").fill("1.5");
  const totals = await shownTotals(page);
  await saveOverStoredScores(page);
  await expect(receipt(page)).toContainText("Pin Pals1½ points");
  await key(page, "Absent: Ana Baker").click();
  await expect(row(page, "Ana Baker")).toContainText("blind 141");
  await checkPage(page, "phone");
  await key(page, "Absent: Ana Baker").click();
  await expect(box(page, "Ana Baker", 3)).toHaveValue("150");
  await box(page, "Ana Baker", 1).fill("99");
  expect(sideOf(await matchOf(server, league, 1, 1), 1)).toMatchObject({ totals, points_override: 1.5 });

  await key(page, "Discard what I typed").click();
  await key(page, "Discard").click();
  await expect(box(page, "Ana Baker", 1)).toHaveValue("150");
  await openRecap(page, server, league, "2/1");
  await expect(row(page, "Ana Adams")).toContainText("avg 180 · hcp 36");
});

test("typing outlasts a reload and a lost network, and another secretary is noticed", async ({ page, server }) => {
  const league = await createLeague(server);
  const line = (member_number, ...scores) => ({ member_number, scores });
  await openRecap(page, server, league, "1/1");
  await expect(box(page, "Ana Adams", 1)).toBeFocused();
  await type(page, 101, 102, 103, 104);
  await page.reload();
  await expect(box(page, "Bo Adams", 2)).toBeFocused();
  await server.kill();
  await type(page, 105, 106);
  await expect(page.getByText("The server cannot be reached")).toBeVisible();
  // The secretary goes on to type the next team's scores without looking up.
  await type(page, 150, 151);
  await server.start();
  await page.getByRole("link", { name: "All teams" }).click();
  await expect(page.getByRole("listitem").first()).toContainText("Typed, but not saved");
  await page.getByRole("link", { name: "Pin Pals" }).click();
  await expect(box(page, "Bo Adams", 3)).toHaveValue("106");

  // The other team's recap changes the match, but is no conflict.
  await recap(server, league, 1, 2, [line(3, 150, 150, 150), line(4, 160, 160, 160)]);
  await key(page, "Save and next team").click();
  await onTeam(page, "Splitters");
  expect(scoresOf(await matchOf(server, league, 1, 1), "Bo Adams")).toEqual([104, 105, 106]);

  const rival = page.getByRole("region", { name: "Someone else has changed this recap" });
  await box(page, "Ana Baker", 1).fill("151");
  await recap(server, league, 1, 2, [line(3, 150, 150, 150), line(4, 160, 199, 160)]);
  await key(page, "Save and next team").click();
  await expect(rival).toContainText("Theirs: Bo Baker 160 199 160");
  await checkPage(page, "rival");
  await key(page, "Use theirs").click();
  await expect(box(page, "Bo Baker", 2)).toHaveValue("199");

  await box(page, "Ana Baker", 1).fill("152");
  await recap(server, league, 1, 2, [line(3, 153, 150, 150), line(4, 160, 199, 160)]);
  await page.reload();
  await expect(rival).toContainText("Yours: Ana Baker 152 150 150");
  await key(page, "Save mine instead").click();
  await finish(page, "Save the changes");
  await onTeam(page, "Gutter Club");
  expect(scoresOf(await matchOf(server, league, 1, 2), "Ana Baker")).toEqual([152, 150, 150]);
});

test("an absence moves on by one bowler, with or without Enter", async ({ page, server }) => {
  await openRecap(page, server, await createLeague(server, { lineup_size: 4 }), "1/1");
  await expect(box(page, "Ana Adams", 1)).toBeFocused();
  await type(page, "aa", "aa101", "");
  await expect(box(page, "Cy Adams", 1)).toHaveValue("101");
  await expect(box(page, "Cy Adams", 3)).toBeFocused();
});

test("games from the lanes are shown, and kept", async ({ page, server }) => {
  const league = await createLeague(server);
  const [path] = await startWeek(server, league, 1);
  const { bowlers } = await server.call("GET", path);
  const bowl = (bowler, game) =>
    server.call("PUT", `/games/${bowlers[bowler].games[game].id}/rolls`, { notation: "X".repeat(12) });
  await bowl(0, 0);
  await openRecap(page, server, league, "1/1");
  await expect(page.getByRole("link", { name: "Ana Adams, game 1: 300, from the lanes" })).toBeVisible();
  await expect(box(page, "Ana Adams", 2)).toBeFocused();
  await type(page, 120, 130, 140, 150);
  await expect(figures(page, "Scratch")).toHaveText(["440", "270", "130", "840"]);

  await bowl(1, 0);
  await type(page, 160);
  await expect(box(page, "Bo Adams", 1)).toHaveAttribute("aria-invalid", "true");
  await checkPage(page, "lanes");
  await box(page, "Bo Adams", 1).fill("");
  await key(page, "Save and next team").click();
  await onTeam(page, "Splitters");
  const match = await server.call("GET", path);
  expect(scoresOf(match, "Bo Adams")).toEqual([300, 150, 160]);
  expect(match.bowlers.slice(0, 2).map(({ games }) => games[0].frames.length)).toEqual([10, 10]);
});

test("a save says which stored scores change or go, and is one request", async ({ page, server }) => {
  const league = await createLeague(server);
  await bowlWeek(server, league, 1, (member) => 140 + member);
  const writes = [];
  page.on(
    "request",
    (sent) => sent.method() !== "GET" && !sent.url().includes("dry_run") && writes.push(sent.method()),
  );
  await openRecap(page, server, league, "1/1");
  await expect(box(page, "Ana Adams", 1)).toBeFocused();
  await type(page, 200, "a", "", "", "", "ssam");
  await expect(box(page, "Sam Sub", 3)).toBeFocused();
  // The secretary goes on to type the next team's scores without looking up.
  await type(page, "", 150, 151);
  await expect(changes(page)).toHaveText([
    "Week 1: Ana Adams loses 141 in game 2.",
    "Week 1: Bo Adams loses 142 in game 3.",
    "Week 1: Ana Adams goes from 141 to 200 in game 1.",
    "Week 1, Pin Pals v Splitters: the points go from 0–4 to 3–1.",
    "Pin Pals, game 1: the total changes from 400 to 459.",
    "Pin Pals, game 2: the total changes from 400 to 399.",
    "Pin Pals, game 3: the total changes from 400 to 418.",
  ]);
  await type(page, 152, "");
  await checkPage(page, "overwrite");
  await finish(page, "Cancel");
  await expect(box(page, "Ana Adams", 1)).toHaveValue("200");
  expect(writes).toEqual([]);

  await saveOverStoredScores(page);
  await onTeam(page, "Splitters");
  expect(writes).toEqual(["PUT"]);
  expect(sideOf(await matchOf(server, league, 1, 1), 1).totals).toEqual([459, 399, 418]);
  await expect(box(page, "Ana Baker", 1)).toHaveValue("143");

  await key(page, "More for Bo Baker").click();
  await finish(page, "Move up");
  await expect(key(page, "More for Bo Baker")).toBeFocused();
  await page.getByText("Set the points by hand").click();
  await page.getByLabel("Points won this week").fill("2");
  await key(page, "Save and next team").click();
  await expect(changes(page)).toHaveText(["Week 1, Pin Pals v Splitters: the points go from 3–1 to 3–2."]);
});

test("later games are added with no question, unless they move a finished game's total", async ({ page, server }) => {
  const league = await createLeague(server);
  await server.call("PATCH", `${league.path}/members/3`, { entering_average: null });
  const firstGames = (...members) => members.map((member_number) => ({ member_number, scores: [120] }));
  await recap(server, league, 1, 1, firstGames(1, 2));
  await recap(server, league, 1, 2, firstGames(3, 4));
  await openRecap(page, server, league, "1/1");
  await expect(box(page, "Ana Adams", 2)).toBeFocused();
  await type(page, 150, 150, "", 150, 150);
  await expect(box(page, "Ana Baker", 2)).toBeFocused();
  // Ana Baker has no average, so tonight's games set her handicap: 90 after the first, and 54 after all three.
  await type(page, 180, 180, "", 150, 150);
  await expect(changes(page)).toHaveText(["Splitters, game 1: the total changes from 383 to 347."]);
  await finish(page, "Save the changes");
  await onTeam(page, "Gutter Club");
  expect(sideOf(await matchOf(server, league, 1, 2), 2).totals[0]).toBe(347);
});

test("a vacancy keeps its imported score, and v or a skipped box loses nothing", async ({ page, server }) => {
  const league = await createLeague(server);
  const file =
    "Week,Team,Bowler,Game 1,Game 2,Game 3\n1,Pin Pals,Ana Adams,150,150,150\n1,Pin Pals,Vacant,140,140,140\n";
  await server.call("POST", `${league.path}/import`, file);
  await openRecap(page, server, league, "1/1");
  await expect(figures(page, "Scratch")).toHaveText(["290", "290", "290", "870"]);
  await box(page, "Ana Adams", 1).fill("151");
  await saveOverStoredScores(page);

  await expect(box(page, "Ana Baker", 1)).toBeFocused();
  await type(page, 101, 102, "v", 104, "", 106);
  await expect(changes(page)).toHaveText(["Bo Baker has no score for game 2."]);
  await finish(page, "Cancel");
  await expect(box(page, "Bo Baker", 2)).toBeFocused();
  await type(page, "v");
  await expect(box(page, "Bo Baker", 3)).toHaveValue("106");
  await expect(figures(page, "Scratch")).toHaveText(["205", "222", "226", "653"]);
  const totals = await shownTotals(page);
  await key(page, "Save and next team").click();
  await expect(box(page, "Ana Clark", 1)).toBeFocused();
  const match = await matchOf(server, league, 1, 1);
  expect(match.bowlers[1]).toMatchObject({ vacant: true, blinds: [140, 140, 140] });
  expect(sideOf(match, 2).totals).toEqual(totals);

  await type(page, 150, 150, 150, 160, 160);
  await key(page, "More for Bo Clark").click();
  await key(page, "Leave the seat vacant").click();
  await key(page, "Set").click();
  await key(page, "More for Vacant").click();
  await key(page, "Set the vacant seat's scores").click();
  await dialog(page).last().getByLabel("Game 3").fill("135");
  await key(page, "Set").click();
  await expect(figures(page, "Scratch")).toHaveText(["310", "310", "285", "905"]);
  await box(page, "Ana Clark", 3).fill("");
  await key(page, "Save and next team").click();
  await finish(page, "Save without them");
  await onTeam(page, "Turkeys");
});

test("a starter comes back in any seat, and an extra bowler counts for no total", async ({ page, server }) => {
  const league = await createLeague(server);
  const names = page.locator(".recap-who strong");
  await openRecap(page, server, league, "1/1");
  await expect(box(page, "Ana Adams", 1)).toBeFocused();
  await type(page, 101, "ssam", 102, "sana ad", 103, 104, 105, "ssam");
  await page.keyboard.type("106");
  await key(page, "Add an extra bowler").click();
  await type(page, "bo di", 200, 210);
  await expect(figures(page, "Scratch")).toHaveText(["205", "207", "209", "621"]);
  await page.reload();
  await expect(names).toHaveText(["Ana Adams", "Sam Sub", "Ana Adams", "Bo Adams", "Sam Sub", "Bo Diaz"]);
  await checkPage(page, "seats");
  const totals = await shownTotals(page);
  await key(page, "Save and next team").click();

  // These two change places for the last game.
  await expect(box(page, "Ana Baker", 1)).toBeFocused();
  await type(page, 111, 112, "sbo bak", 113, 114, 115, 116);
  await onTeam(page, "Gutter Club");
  const match = await matchOf(server, league, 1, 1);
  expect(sideOf(match, 1).totals).toEqual(totals);
  expect(match.extras).toMatchObject([{ member_number: 8, scores: [200, 210, null] }]);
  const seats = match.bowlers.map(({ name, position, skipped_games }) => `${position} ${name} skips ${skipped_games}`);
  expect(seats).toEqual([
    "1 Ana Adams skips 2",
    "2 Bo Adams skips 3",
    "1 Sam Sub skips 1,3",
    "2 Sam Sub skips 1,2",
    "1 Ana Baker skips 3",
    "2 Bo Baker skips 3",
    "1 Bo Baker skips 1,2",
    "2 Ana Baker skips 1,2",
  ]);

  await openRecap(page, server, league, "1/1");
  await expect(names).toHaveText(["Ana Adams", "Sam Sub", "Ana Adams", "Bo Adams", "Sam Sub", "Bo Diaz"]);
  await key(page, "More for Bo Diaz").click();
  await finish(page, "Take this extra bowler out");
  await key(page, "Save and next team").click();
  await expect(changes(page)).toHaveText(["Week 1: Bo Diaz loses 200 in game 1 and 210 in game 2."]);
});

test("totals follow the league's own averages and blinds, and leavers are not offered", async ({ page, server }) => {
  const league = await createLeague(server, { lineup_size: 3, average_games: 21, blind_percent: 10 });
  const change = (part, body) => server.call("PATCH", `${league.path}/${part}`, body);
  await change("members/1", { carried_games: 42, carried_pins: 7560 });
  await change("members/2", { left_from_week: 2 });
  await change("members/3", { entering_average: null });
  await change("teams/4", { withdrawn_from_week: 2 });
  await recap(server, league, 1, 1, [{ member_number: 1, scores: [210, 210, 210] }, { member_number: 2 }]);
  await openRecap(page, server, league, "2/1");
  await expect(page.locator(".recap-who strong")).toHaveText(["Ana Adams", "Cy Adams", "Vacant"]);
  await key(page, "Sub for Vacant").click();
  await expect(page.locator(".member-list")).not.toContainText("Bo Adams");
  await page.getByLabel("Type part of a name").fill("bo");
  await expect(page.locator(".member-list small")).toHaveText(["Splitters", "Gutter Club", /Left/, /Left/]);
  await finish(page, "Bo Baker Splitters");
  await type(page, 150, 150);
  await page.keyboard.type("150");
  await box(page, "Ana Adams", 1).focus();
  await type(page, "a", 200, 200, "aa");
  await expect(row(page, "Ana Adams")).toContainText("avg 184 · hcp 32");
  await expect(row(page, "Ana Adams")).toContainText("blind 165");
  await expect(figures(page, "Total")).toHaveText(["610", "645", "645", "1900"]);
  await page.getByRole("button", { name: /^Save and/ }).click();
  await expect(receipt(page)).toContainText("610 + 645 + 645 = 1900");
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR", viewport: { width: 390, height: 844 } });

  test("the recaps have no English, and their shortcuts work with the Korean layout", async ({ page, server }) => {
    const league = await createKoreanLeague(server);
    const expectKorean = async () => expect(await englishWords(page, "Enter", "aa")).toEqual([]);
    const koreanBox = (name, game) => page.getByRole("textbox", { name: `${name} ${game}게임` });
    const inputMethod = await page.context().newCDPSession(page);
    /** Types as an input method does: each letter is composed, and is committed only by what follows it. */
    async function compose(letters) {
      for (const text of letters) {
        await inputMethod.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
        await inputMethod.send("Input.insertText", { text });
      }
    }
    await openRecap(page, server, league, 1);
    await onTeam(page, "1주차 기록지");
    await expectKorean();
    await page.keyboard.press("Enter");
    await expect(koreanBox("김하나", 1)).toBeFocused();
    await compose("ㅠ");
    await type(page, 155);
    await compose("ㅁㅁ");
    await expect(koreanBox("이두리", 1)).toBeFocused();
    await expect(koreanBox("이두리", 1)).toHaveValue("");
    await expect(row(page, "김하나").locator(".recap-box small")).toHaveText([/155/, /140/, /140/]);
    await type(page, "", 170);
    await compose("ㄴ");
    await page.getByLabel("이름 일부 입력").fill("오새봄");
    await expect(dialog(page)).toContainText("추가하면 바로 리그 회원이 됩니다.");
    await expectKorean();
    await finish(page, "“오새봄” 님을 리그에 추가");
    await expect(koreanBox("오새봄", 2)).toBeFocused();
    await type(page, 180);
    await checkPage(page, "korean");
    await type(page, 190);

    await expect(koreanBox("박세찬", 1)).toBeFocused();
    await compose("ㅍ");
    await expect(page.locator(".recap-who strong")).toHaveText(["공석", "최네모"]);
    await key(page, "더 보기: 최네모").click();
    await key(page, "게임별 결석·블라인드").click();
    await expectKorean();
    const { bowlers } = await matchOf(server, league, 1, 1);
    expect(bowlers[0]).toMatchObject({ absent_games: [1, 2, 3], blinds: [155, null, null] });

    await openRecap(page, server, league, "1/1");
    await koreanBox("이두리", 1).fill("171");
    await key(page, "저장 후 다음 팀").click();
    await expect(changes(page).first()).toHaveText(/이두리.*170.*171/);
    await expectKorean();
  });
});
