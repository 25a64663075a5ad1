// Tests a tournament's money: fees and prize lists, payments, payouts and side brackets.

import { expect } from "@playwright/test";
import { loseReply } from "./desk.js";
import { dialog, englishWords, finish, key, seriousFindings, test } from "./fixtures.js";
import { bowlStage, createTournament, enterScores, entriesOf, lockServer } from "./tournament.js";

test.use({ locale: "en-US" });

const link = (page, name) => page.getByRole("link", { name, exact: true });
const rows = (page, name) => page.getByRole("list", { name, exact: true }).locator("> li");
const place = (page, group, number) =>
  page.getByRole("group", { name: group, exact: true }).getByLabel(`Place ${number}`, { exact: true });
const accountsOf = (server, { path }) => server.call("GET", `${path}/accounts`);
const potsOf = async (server, { path }) => (await server.call("GET", `${path}/events/1/side-brackets`)).pots;
const countsOf = async (server, tournament) =>
  Object.fromEntries((await potsOf(server, tournament))[0].entries.map((own) => [own.bowler_number, own.count]));
const pageCount = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

/** Bowler 1 bowls 240 in every game, and each of the others ten pins fewer than the one before. */
const inOrder = (bowler) => 250 - 10 * bowler;

/** Sells so many brackets to bowler 1, to bowler 2 and so on, in the first pot of Singles. */
const sell = (server, { path }, counts, name = "Handicap brackets") =>
  server.call("PUT", `${path}/events/1/side-brackets/1`, {
    name,
    entry_fee: 500,
    prizes: [2500, 1000],
    entries: counts.map((count, index) => ({ bowler_number: index + 1, count })),
  });

test("a suggested prize list uses up the fund, and one prize is set by hand", async ({ page, server }) => {
  const divisions = [{ name: "B", max_average: 174 }];
  const events = [
    { name: "Singles", divisions, entries: entriesOf(20) },
    { name: "All events", combines: [1] },
  ];
  const tournament = await createTournament(server, { bowlerCount: 20, events });
  await page.goto(server.page(`${tournament.path}/office/money`));
  await key(page, "Set the fee and prizes").first().click();
  await key(page, "Suggest a list").click();
  await expect(dialog(page)).toContainText("There is nothing to share out yet.");
  await page.getByLabel("Entry fee for each bowler").fill("30");
  await expect(dialog(page)).not.toContainText("There is nothing to share out yet.");
  const balance = dialog(page).locator(".prize-balance");
  await expect(balance).toHaveText("Prize fund $600.00 Paid in prizes $600.00 Left $0.00");
  await page.getByLabel("Prize fund").fill("400");
  await expect(balance).toHaveText("Prize fund $400.00 Paid in prizes $400.00 Left $0.00");
  await place(page, "Overall", 5).fill("15");
  await expect(balance).toContainText("Over the fund by $15.00");
  expect(await seriousFindings(page)).toEqual([]);
  await finish(page, "Save");
  await expect(page.locator(".prize-balance")).toHaveText("Fees $600.00 Paid in prizes $415.00 Left $185.00");
  const [singles] = (await server.call("GET", tournament.path)).events;
  expect(singles.prizes).toEqual([8800, 4900, 3500, 2800, 1500]);
  expect(singles.divisions).toMatchObject([{ name: "B", max_average: 174, prizes: [12800, 7200] }]);

  await key(page, "Set the fee and prizes").first().click();
  await place(page, "Overall", 1).fill("90");
  await server.call("PATCH", `${tournament.path}/events/1`, { prizes: [100] });
  await key(page, "Save").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Someone else has changed this");
  await finish(page, "Cancel");

  await key(page, "Set a prize by hand").last().click();
  await dialog(page).getByRole("combobox").selectOption("Cy Adams");
  await dialog(page).getByRole("textbox").fill("12.50");
  await finish(page, "Save");
  await expect(page.getByText("Cy Adams wins $12.50, set by hand.")).toBeVisible();
  expect((await accountsOf(server, tournament)).bowlers[2].payout).toBe(1250);
  await key(page, "Go by the list: Cy Adams").click();
  await finish(page, "Change them");
  await expect(page.getByText("set by hand.")).toHaveCount(0);

  await server.call("PATCH", `${tournament.path}/bowlers/1`, { paid: 3000 });
  await page.reload();
  await key(page, "Set the fee and prizes").last().click();
  await page.getByLabel("Entry fee for each bowler").fill("5");
  await key(page, "Save").click();
  await expect(dialog(page)).toContainText("1 bowler who has paid in full will owe the difference.");
});

test("one tap on a phone marks one of a thousand bowlers paid, and can be undone", async ({ page, server }) => {
  const bowlers = Array.from({ length: 999 }, (_, index) => ({ name: `Bowler ${index + 1}` }));
  bowlers.push({ name: "Zoë Young", paid: 1000 });
  const events = [{ name: "Singles", entry_fee: 3000, entries: entriesOf(1000) }];
  const tournament = await createTournament(server, { bowlers, events });
  const account = async (number) => (await accountsOf(server, tournament)).bowlers[number - 1];
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(server.page(`${tournament.path}/office/money`));
  await key(page, "Payments").click();
  await expect(rows(page, "Payments")).toHaveCount(50);
  await key(page, "Mark paid: Bowler 1").dblclick();
  await expect(rows(page, "Payments").first()).toContainText("Paid $30.00");
  await expect(key(page, "To settle (999)")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.getByRole("searchbox").fill("zoe");
  await expect(rows(page, "Payments")).toHaveText([/Zoë Young.*Owes \$20\.00/]);
  await key(page, "Mark paid: Zoë Young").click();
  await key(page, "Undo: Zoë Young").click();
  await expect(rows(page, "Payments")).toContainText("Owes $20.00");

  await page.getByRole("button", { name: /^Zoë Young/ }).click();
  await page.getByLabel("Phone or email").fill("555-0100");
  await server.call("PATCH", `${tournament.path}/bowlers/1000`, { paid: 2000 });
  await finish(page, "Save");
  expect(await account(1000)).toMatchObject({ contact: "555-0100", paid: 2000 });
  expect((await account(1)).paid).toBe(3000);
  await page.reload();
  await expect(page.locator(".prize-balance")).toHaveText("Fees $30,000.00 Collected $50.00 Still owed $29,950.00");
});

test("each bowler has one payout, which is flagged if it changes after it was handed over", async ({
  page,
  server,
}) => {
  const tournament = await createTournament(server);
  await server.call("PATCH", `${tournament.path}/events/2`, { prizes: [6000] });
  await sell(server, tournament, [2, 1, 1, 1, 1, 1, 1, 1]);
  await server.call("POST", `${tournament.path}/events/1/side-brackets/1/draw`);
  await bowlStage(server, tournament, 1, 1, inOrder);
  await enterScores(server, tournament, 2, 1, { 1: [[200], [200]] });
  await page.goto(server.page(`${tournament.path}/office/money`));
  await key(page, "Payouts").click();
  await expect(page.getByText("1 event is not complete, so its prizes may still change: Doubles.")).toBeVisible();
  const ana = rows(page, "Payouts").filter({ hasText: "Ana Adams" });
  await expect(ana.getByRole("listitem")).toHaveText([
    "Singles, place 1 $100.00",
    "Singles, Handicap brackets $25.00",
    "Singles, refund for Handicap brackets $5.00",
    "Doubles, place 1 $30.00",
  ]);
  await expect(ana).toContainText("Still owes $10.00 in fees.");
  await key(page, "Mark paid out: Ana Adams").click();
  await expect(dialog(page)).toContainText("Doubles");
  await finish(page, "Change them");
  await expect(ana).toContainText("Paid out.");

  await bowlStage(server, tournament, 2, 1, (bowler) => 100 + 10 * bowler);
  await expect(page.getByText("1 payout has changed since it was handed over: Ana Adams.")).toBeVisible();
  await expect(ana).toContainText("Changed since $160.00 was handed over: take back $30.00.");
  await expect(page.getByText("not complete")).toHaveCount(0);
  expect(await seriousFindings(page)).toEqual([]);

  await link(page, "Print the payout list").click();
  await expect(page.getByRole("row", { name: /Ana Adams/ })).toContainText(/take back \$30\.00.*\$130\.00/);
  await expect(page.getByRole("columnheader", { name: "Received by" })).toBeVisible();
  for (const format of ["Letter", "A4"]) expect(await pageCount(page, format), format).toBe(1);
  await link(page, "Back to the office").click();
  await key(page, "Mark returned: Ana Adams").click();
  await expect(page.getByText("has changed since")).toHaveCount(0);
  expect((await accountsOf(server, tournament)).bowlers[0].paid_out).toBe(13000);
});

test("side brackets are sold from two phones, drawn, bowled and printed", async ({ page, server }) => {
  const tournament = await createTournament(server);
  await page.goto(server.page(`${tournament.path}/office/brackets`));
  await key(page, "Add handicap brackets").click();
  await expect(dialog(page)).toContainText("A full bracket takes in $40.00, and pays $35.00.");
  await finish(page, "Save");

  // Another phone sells to Ana while this one is selling to Hal.
  await key(page, "Sell: Hal Adams").click();
  await sell(server, tournament, [2]);
  await key(page, "Sell 5").dblclick();
  await expect(page.getByText("7 sold to 2 bowlers.")).toBeVisible();
  expect(await countsOf(server, tournament)).toEqual({ 1: 2, 8: 5 });

  // This time the other phone sells the same number to the same bowler, after this one has read the pot.
  await key(page, "Sell: Bo Adams").click();
  const isSale = (url) => url.pathname.endsWith("/side-brackets/1") && !url.search;
  await page.route(isSale, (route) => sell(server, tournament, [2, 2, 2, 2, 2, 2, 1, 5]).then(() => route.continue()), {
    times: 1,
  });
  await key(page, "Sell 2").click();
  await expect(dialog(page).getByRole("alert")).toContainText("sold to Bo Adams, who now has 2");
  await finish(page, "Cancel");
  await expect(page.getByText("18 sold to 8 bowlers.")).toBeVisible();

  await key(page, "Draw the brackets").click();
  await expect(page.getByText("That fills 1 bracket.")).toBeVisible();
  // The reply to a late sale is lost, and trying again sells nothing more.
  await page.getByRole("searchbox").first().fill("d");
  await page.keyboard.press("Enter");
  // Every name here has a d, but only one starts with it.
  await expect(dialog(page).getByRole("heading")).toHaveText("Dee Adams");
  await finish(page, "Cancel");
  await page.getByRole("searchbox").first().fill("gus");
  await page.keyboard.press("Enter");
  await page.route(isSale, loseReply, { times: 1 });
  await key(page, "Sell 1").click();
  await expect(dialog(page)).toContainText("this undoes the draw");
  await key(page, "Change them").click();
  await expect(dialog(page).getByRole("alert")).not.toBeEmpty();
  await finish(page, "Sell 1");
  await key(page, "Mark paid: Gus Adams").click();
  await expect(rows(page, "Sell brackets")).toContainText(/2 brackets.*Paid \$10\.00/);
  await page.getByRole("searchbox").fill("");

  await key(page, "Draw the brackets").click();
  await expect(page.getByText("19 sold to 8 bowlers. That fills 2 brackets.")).toBeVisible();
  await expect(page.getByText("Refunds: Hal Adams ($15.00).")).toBeVisible();
  await key(page, "Draw again").click();
  await finish(page, "Change them");
  await expect(page.getByText("The brackets are drawn.")).toBeVisible();

  await bowlStage(server, tournament, 1, 1, inOrder);
  await expect(rows(page, "Winnings").first()).toHaveText(/Ana Adams.*2 brackets · won \$50\.00/);
  await expect(page.getByRole("button", { name: /^(Sell|Draw)/ })).toHaveCount(0);
  expect(await seriousFindings(page)).toEqual([]);
  await key(page, "Fee and prizes").click();
  await page.getByLabel("Winner's prize").fill("30");
  await key(page, "Save").click();
  await expect(dialog(page)).toContainText("this can change who wins them and how much");
  await expect(dialog(page)).toContainText(
    /bracket 1 will pay Ana Adams \(\$30\.00\) and .*, instead of Ana Adams \(\$25\.00\)/,
  );
  await finish(page, "Change them");
  expect((await accountsOf(server, tournament)).bowlers[0]).toMatchObject({ fees: 1000, payout: 16000 });

  await link(page, "Print the brackets").click();
  await expect(page.locator(".season-sheet .match-winner")).toHaveText([/Ana Adams/, /Ana Adams/]);
  for (const format of ["Letter", "A4"]) expect(await pageCount(page, format), format).toBe(1);
  await link(page, "Back to the office").click();
  await key(page, "Delete").click();
  await finish(page, "Change them");
  await expect(page.getByText("Deleted: Handicap brackets.")).toBeVisible();
  expect(await potsOf(server, tournament)).toEqual([]);
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("the money is private, and the director's link opens it", async ({ page, server }) => {
    const bowlers = [..."가나다라마바사아"].map((letter) => ({ name: `김${letter}은`, average: 170 }));
    const events = [{ name: "개인전", entry_fee: 30_000, prizes: [100_000], entries: entriesOf(8) }];
    const tournament = await createTournament(server, { name: "봄 대회", currency: "KRW", bowlers, events });
    await sell(server, tournament, [2, 1, 1, 1, 1, 1, 1, 1], "핸디");
    await server.call("POST", `${tournament.path}/events/1/side-brackets/1/draw`);
    const token = await lockServer(server, tournament);
    await page.goto(server.page(`${tournament.path}/office/money`));
    await expect(page.getByText("금액과 연락처는 비공개입니다.")).toBeVisible();

    await page.goto(server.page(`${tournament.path}/office?token=${token}`));
    await link(page, "정산").click();
    for (const section of ["상금표", "지급", "납부"]) {
      await key(page, section).click();
      expect(await englishWords(page)).toEqual([]);
    }
    await key(page, "납부 처리: 김가은").click();
    await expect(rows(page, "납부").first()).toContainText("₩31,000 납부");
    await link(page, "사이드 브래킷").click();
    await expect(page.getByText("환불: 김가은 (₩500).")).toBeVisible();
    expect(await englishWords(page)).toEqual([]);
  });
});
