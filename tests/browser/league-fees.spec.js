import { expect } from "@playwright/test";
import { dialog, englishWords, finish, key, seriousFindings, test } from "./fixtures.js";
import { createKoreanLeague, createLeague } from "./league.js";

test.use({ viewport: { width: 375, height: 667 }, locale: "en-US", timezoneId: "America/Chicago" });

const PARTS = [
  { name: "Lineage", amount: 1200 },
  { name: "Prize fund", amount: 800, prize_fund: true },
];

const input = (scope, name) => scope.getByLabel(name, { exact: true });
const choice = (scope, name) => scope.getByRole("combobox", { name, exact: true });
const fee = (page, payer, week = 3) => page.getByRole("button", { name: `${payer}, week ${week}:` });
const notices = (page) => page.locator(".fees-notices");
const accounts = (server, league) => server.call("GET", `${league.path}/accounts?week=3`);
const amounts = async (server, league) => (await accounts(server, league)).entries.map((entry) => entry.amount);
const share = (member_number, amount, week = null) => ({ member_number, amount, week });
const enter = (server, league, kind, ...shares) =>
  server.call("POST", `${league.path}/accounts/entries`, { kind, date: "2026-09-22", shares });
const rows = (page, name) =>
  page
    .getByRole("table", { name })
    .locator("tbody tr")
    .evaluateAll((lines) => lines.map((line) => [...line.cells].map((cell) => cell.textContent).join("|")));

/** Creates a league of two teams of two, with a fee of $20. */
async function leagueWithFee(server) {
  const league = await createLeague(server, { teamCount: 2 });
  await server.call("PATCH", `${league.path}/accounts`, { fees: [{ from_week: 1, parts: PARTS }] });
  return league;
}

/** Opens the Fees tab on the night of week 3. */
async function openFees(page, server, league) {
  await page.clock.install({ time: new Date("2026-09-22T19:00:00-05:00") });
  await page.goto(server.page(`${league.path}/office/fees`));
  await expect(page.locator(".fees-controls")).toBeVisible();
}

/** Runs `intercept` in place of the next request that adds an entry. */
const onNextEntry = (page, intercept) => page.route("**/accounts/entries", intercept, { times: 1 });

async function loseReply(route) {
  const { origin, ...headers } = route.request().headers();
  const url = route.request().url().replace("lanes.test", "127.0.0.1");
  await fetch(url, { method: "POST", headers, body: route.request().postDataBuffer() });
  await route.abort();
}

async function checkPage(page) {
  expect(await seriousFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test("a typed amount is read right or refused", async ({ page, server }) => {
  await openFees(page, server, await leagueWithFee(server));
  const cases = {
    USD: { 12: 1200, "12,50": 1250, 12.5: 1250, "1,200": 120000, "1.200,50": 120050, "$19.99": 1999, ".5": 50 },
    KRW: { "15,000": 15000, "₩15000": 15000, "１２": 12, "12,50": null, 12.5: null, "15.000": null },
    KWD: { "1.200": 1200, "1,200": null },
    EUR: { "1.200": null, "1,200,50": null, "0,200": null, "12 50": null, "-3": null, "1e3": null, $3: null, "": null },
  };
  const read = await page.evaluate(async (cases) => {
    const { parseMoney } = await import(`${window.boot.index.base}money.js`);
    const map = (object, change) => Object.fromEntries(Object.keys(object).map((name) => [name, change(name)]));
    return map(cases, (currency) => map(cases[currency], (text) => parseMoney(text, currency)));
  }, cases);
  expect(read).toEqual(cases);
});

test("the fee is set and changed, after saying what that does to the weeks due", async ({ page, server }) => {
  const league = await createLeague(server, { teamCount: 2 });
  await openFees(page, server, league);
  await key(page, "Set the weekly fee").click();
  await input(page, "Amount").first().fill("12.505");
  await key(page, "Save").click();
  await expect(dialog(page)).toContainText("Amount: write an amount like 12.50.");
  await input(page, "Amount").first().fill("12");
  await input(page, "Amount").last().fill("8,00");
  await key(page, "Save").click();
  await expect(dialog(page)).toContainText("Weeks 1–3, already due: each bowler’s fee goes from $0.00 to $20.00.");
  await finish(page, "Change");

  await enter(server, league, "prepayment", share(1, 2000, 6));
  await key(page, "New fee from a given week").click();
  await choice(page, "From").selectOption("3");
  await input(page, "Amount").first().fill("13.5");
  await key(page, "Save").click();
  await expect(dialog(page).getByRole("listitem")).toContainText(["$20.00 to $21.50", "rise by $6.00", "Week 6: some"]);
  // Even on a slow network, Save works again as soon as the question is declined.
  await page.route("**/accounts?*", (route) => setTimeout(() => route.continue(), 500), { times: 1 });
  await key(dialog(page), "Cancel").press("Enter");
  expect((await accounts(server, league)).totals.due).toBe(24000);
  await key(page, "Save").press("Enter");
  await finish(page, "Change");
  expect((await accounts(server, league)).totals.due).toBe(24600);

  await key(page, "Change currency").click();
  await input(page, "Currency code").fill("krw");
  await key(page, "Save").click();
  await expect(dialog(page)).toContainText("$20.00 becomes ₩2,000");
  await finish(page, "Change");
  await expect(page.getByText("From week 3: ₩2,150")).toBeVisible();
  await key(page, "Remove: From week 3").click();
  await expect(dialog(page)).toContainText("fall by ₩600");
  await finish(page, "Change");
  await expect(page.getByText("From week 3")).toHaveCount(0);
});

test("a double tap, a lost reply and a second phone record a week's fee once", async ({ page, server }) => {
  const league = await leagueWithFee(server);
  await enter(server, league, "payment", share(2, 500, 3));
  await openFees(page, server, league);
  await expect(fee(page, "Bo Adams")).toHaveText("Part paid · $15.00 left");
  await fee(page, "Pin Pals").evaluate((button) => {
    button.click();
    button.click();
  });
  await expect(notices(page)).toContainText("Pin Pals, week 3: $35.00 paid.");
  await expect(fee(page, "Bo Adams")).toHaveText("✓ Paid");
  expect(await amounts(server, league)).toEqual([500, 3500]);
  await checkPage(page);
  await key(page, "Undo").click();
  await expect(fee(page, "Pin Pals")).toHaveText("Team paid · $35.00");

  await onNextEntry(page, loseReply);
  await fee(page, "Ana Adams").click();
  await expect(notices(page)).toContainText("Ana Adams, week 3 is not confirmed.");
  await key(page, "Try again").click();
  await expect(notices(page)).toContainText("Ana Adams, week 3: $20.00 paid.");
  expect(await amounts(server, league)).toEqual([500, 2000]);

  // The other phone's payment arrives after this one has read what is unpaid.
  await onNextEntry(page, async (route) => {
    await enter(server, league, "payment", share(3, 2000, 3));
    await route.fallback();
  });
  await fee(page, "Splitters").click();
  await expect(notices(page)).toContainText("Splitters, week 3: $20.00 paid. The rest was already recorded");
  const { entries } = await accounts(server, league);
  expect(entries.slice(2).map((entry) => entry.shares)).toEqual([[share(3, 2000, 3)], [share(4, 2000, 3)]]);

  await enter(server, league, "payment", share(2, 1500, 3));
  await page.clock.fastForward(3000);
  await expect(fee(page, "Pin Pals")).toHaveText("✓ Paid");
  await choice(page, "Team").selectOption("Pin Pals");
  await expect(fee(page, "Splitters")).toBeHidden();
  await choice(page, "Week").selectOption("2");
  await expect(fee(page, "Pin Pals", 2)).toHaveText("Team paid · $40.00");
  await page.reload();
  await expect(fee(page, "Pin Pals", 2)).toBeVisible();
});

test("a week that a refund has left unpaid is not paid again by each tap", async ({ page, server }) => {
  const league = await leagueWithFee(server);
  await enter(server, league, "payment", share(1, 2000, 3));
  await enter(server, league, "refund", share(1, 6000));
  await openFees(page, server, league);
  await fee(page, "Ana Adams").click();
  await expect(notices(page)).toContainText("nothing was added");
  expect(await amounts(server, league)).toEqual([2000, 6000]);
});

test("the form enters every other kind of money, once", async ({ page, server }) => {
  const league = await leagueWithFee(server);
  await openFees(page, server, league);
  const lastEntry = async () => (await accounts(server, league)).entries.at(-1);
  async function begin(kind, bowler) {
    await key(page, "New entry").press("Enter");
    await choice(page, "Kind").selectOption(kind);
    await choice(page, "Bowler").selectOption(bowler);
  }

  await begin("Payment", "Ana Adams");
  await choice(page, "For").selectOption("1");
  await key(page, "Add another bowler").click();
  await choice(page, "Bowler").last().selectOption("Bo Adams");
  await input(page, "Amount").last().fill("7,50");
  await input(page, "Paid by").fill("Sam Sub");
  await expect(dialog(page)).toContainText("Total: $27.50");
  await checkPage(page);
  await onNextEntry(page, loseReply);
  await key(page, "Save").click();
  await expect(dialog(page).getByRole("alert")).not.toBeEmpty();
  await finish(page, "Save");
  expect((await accounts(server, league)).entries).toMatchObject([
    { payer: "Sam Sub", date: "2026-09-22", shares: [share(1, 2000, 1), share(2, 750)] },
  ]);

  await begin("Prepayment", "Ana Baker");
  await expect(dialog(page)).toContainText("Weeks 4–5: $40.00");
  await choice(page, "For").selectOption("last");
  await finish(page, "Save");
  expect(await lastEntry()).toMatchObject({ kind: "prepayment", shares: [share(3, 2000, 5), share(3, 2000, 6)] });

  await begin("Refund", "Ana Baker");
  await input(page, "Amount").fill("25");
  await finish(page, "Save");
  expect(await lastEntry()).toMatchObject({ kind: "refund", shares: [share(3, 2000, 6), share(3, 500, 5)] });

  await begin("Write-off", "Bo Baker");
  await expect(input(page, "Amount")).toHaveValue("60.00");
  await enter(server, league, "payment", share(4, 2000, 1));
  await key(page, "Save").click();
  await expect(dialog(page)).toContainText("this has just been recorded: Payment · $20.00 · Bo Baker");
  await finish(page, "Cancel");
  await begin("Write-off", "Bo Baker");
  await finish(page, "Save");
  expect(await lastEntry()).toMatchObject({ kind: "write_off", shares: [share(4, 2000, 2), share(4, 2000, 3)] });
  await expect(fee(page, "Bo Baker")).toHaveText("× Written off");

  await key(page, "Ana Baker $60.00 owed · $15.00 prepaid").click();
  const listed = page.locator(".fees-entries strong");
  await expect(listed).toHaveText(["Refund · $25.00 · Ana Baker", "Prepayment · $40.00 · Ana Baker"]);
  await choice(page, "Entries of").selectOption("Sam Sub");
  await key(page, "Delete: Payment · $27.50 · Sam Sub").click();
  await finish(page, "Delete");
  await expect(listed).toHaveCount(0);
  expect(await amounts(server, league)).toEqual([4000, 2500, 2000, 4000]);
});

test("the season's grid, the arrears and the statement agree with the entries", async ({ page, server }) => {
  const league = await leagueWithFee(server);
  await server.call("PATCH", `${league.path}/members/4`, { left_from_week: 3 });
  await enter(server, league, "payment", share(1, 6000), share(2, 2500));
  await enter(server, league, "prepayment", share(3, 2000, 5), share(3, 2000, 6));
  await enter(server, league, "refund", share(3, 2000, 6));
  await enter(server, league, "write_off", share(4, 2000, 1));
  await page.setViewportSize({ width: 1280, height: 800 });
  await openFees(page, server, league);
  expect((await rows(page, "Fees by week")).map((row) => row.replace(/^.*?\|/, ""))).toEqual([
    "✓|½|Team paid · $20.00|||",
    "✓|✓|✓ Paid|||",
    "✓|½|Unpaid · $20.00|||",
    "½|!|Team paid · $20.00||✓|",
    "!|!|Unpaid · $20.00||✓|",
    "×|!|– Not owed|–|–|–",
  ]);

  await key(page, "Arrears").click();
  expect(await rows(page, "Arrears")).toEqual([
    "Bo Adams|Pin Pals|Weeks 2–3|$35.00",
    "Ana Baker|Splitters|Weeks 1–3|$60.00",
    "Bo Baker (left from week 3)|Splitters|Week 2|$20.00",
    "Total|||$115.00",
  ]);
  await key(page, "Statement").click();
  expect(await rows(page, "Fees by part")).toEqual([
    "Lineage|$132.00|$240.00",
    "Prize fund|$88.00|$160.00",
    "Total|$220.00|$400.00",
  ]);
  expect(await rows(page, "By team")).toEqual([
    "Pin Pals|$120.00|$85.00|$0.00|$0.00|$0.00|$35.00",
    "Splitters|$100.00|$40.00|$20.00|$20.00|$20.00|$80.00",
    "Total|$220.00|$125.00|$20.00|$20.00|$20.00|$115.00",
  ]);
  expect(await rows(page, "Money collected")).toContain("= Money collected|$105.00");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "Treasurer’s statement · Tuesday Mixed" })).toBeVisible();
  await expect(page.locator("main :is(button, a, select):visible")).toHaveCount(0);
});

test("with no network the tab says that it needs one, and then fills in", async ({ page, context, server }) => {
  const league = await leagueWithFee(server);
  const notice = page.getByText("This tab needs the network.");
  await page.goto(server.page(`${league.path}/office`));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(league.name);
  await context.setOffline(true);
  await page.getByRole("link", { name: "Fees" }).click();
  await expect(notice).toBeVisible();
  await context.setOffline(false);
  await expect(page.locator(".fees-controls")).toBeVisible();
  await expect(notice).toBeHidden();

  await context.setOffline(true);
  await expect(page.getByText("Offline. Reconnecting…")).toBeVisible();
  await expect(page.locator(".fees-controls")).toBeVisible();
  await expect(notice).toBeHidden();
});

test("the money needs a credential, and none of it is left in the browser", async ({ page, server }) => {
  const apiKey = "the-treasurers-key-0123456789abcdef";
  const league = await leagueWithFee(server);
  await server.kill();
  await server.start("--api-key", apiKey);
  await page.goto(server.securePage(`${league.path}/office/fees/3`));
  await finish(page, "Cancel");
  await expect(page.getByRole("main")).not.toContainText("$");
  await key(page, "Try again").click();
  await page.getByRole("textbox", { name: "API key" }).fill(apiKey);
  await finish(page, "Unlock");
  await fee(page, "Pin Pals").click();
  await expect(fee(page, "Pin Pals")).toHaveText("✓ Paid");

  await page.getByRole("link", { name: "Standings" }).click();
  await expect(page.locator(".league-public")).toContainText("Pin Pals");
  await expect(page.locator("body")).not.toContainText("$");
  const { stored, cached } = await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return { stored: JSON.stringify([localStorage, sessionStorage]), cached: requests.flat().map(({ url }) => url) };
  });
  expect(stored).not.toMatch(/Lineage|amount|arrears/);
  expect(cached.filter((url) => !url.includes("/web/"))).toEqual([`http://localhost:${server.port}/`]);
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  test("won have no decimals, and no English is shown", async ({ page, server }) => {
    const league = await createKoreanLeague(server);
    const fees = [{ from_week: 1, parts: [{ name: "게임비", amount: 15000 }] }];
    await server.call("PATCH", `${league.path}/accounts`, { currency: "KRW", fees });
    await openFees(page, server, league);
    await key(page, "번개, 3주차: 팀 납부 · ₩30,000").click();
    await expect(notices(page)).toContainText("₩30,000 납부");
    for (const section of ["수납", "내역", "미납 명단", "보고서", "주 회비"]) {
      await key(page, section).click();
      expect(await englishWords(page, "KRW")).toEqual([]);
    }
  });
});
