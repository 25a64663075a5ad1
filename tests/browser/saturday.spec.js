// Runs one busy day at a centre of twelve lanes, from the desk, two monitors and a phone, and checks the day's report.

import { expect } from "@playwright/test";
import { choose, lane, typeGroup } from "./desk.js";
import { dialog, finish, frame, key, sent, test } from "./fixtures.js";
import { API_KEY, scan, startAs } from "./lane-fixtures.js";

test.use({ viewport: { width: 1366, height: 768 }, actionTimeout: 20_000, timezoneId: "UTC" });
test.setTimeout(180_000);

test("a Saturday with a party, a walk-off, a broken lane and a power cut adds up", async ({
  page,
  browser,
  server,
}) => {
  const desk = page;
  const newScreen = async (viewport) => (await browser.newContext({ viewport })).newPage();
  const picture = (screen, name) =>
    process.env.SCREENSHOTS && screen.screenshot({ path: `${process.env.SCREENSHOTS}/saturday-${name}.png` });
  async function call(method, path, body, token = API_KEY) {
    const request = { method, body: JSON.stringify(body), headers: { Authorization: `Bearer ${token}` } };
    const response = await fetch(`http://127.0.0.1:${server.port}${path}`, request);
    expect(response.ok, path).toBe(true);
    return response.json();
  }
  async function sensor(name, marks) {
    const { token } = await call("POST", `/lanes/${name}/token`);
    for (const mark of marks) await call("POST", `/lanes/${name}/rolls`, { mark }, token);
  }
  async function pairMonitor(name) {
    const monitor = await newScreen({ width: 1280, height: 720 });
    await monitor.goto(server.page("/monitor"));
    const code = monitor.locator(".pairing-code b");
    await expect(code).toHaveText(/^\w{4}-\w{4}$/);
    await choose(desk, name, "Pair a monitor");
    await desk.getByLabel("Code on the monitor").fill(await code.textContent());
    await key(desk, "Pair").click();
    await expect(dialog(desk)).toContainText(`The monitor now shows lane ${name}.`);
    await finish(desk, "Close");
    return monitor;
  }
  async function endVisit(name) {
    await choose(desk, name, "End the visit");
    await finish(desk, "End it");
  }

  await server.kill();
  await server.start("--api-key", API_KEY);
  // The centre's day began twelve hours ago, so that it cannot end during the test.
  await call("PATCH", "/centre", { name: "Star Lanes", day_start_hour: (new Date().getUTCHours() + 12) % 24 });

  await test.step("the owner opens up", async () => {
    await desk.goto(server.page());
    await key(desk, "Enter the key").click();
    await dialog(desk).locator("input").fill(API_KEY);
    await finish(desk, "Unlock");
    await desk.getByRole("link", { name: "Front desk" }).first().click();
    await key(desk, "Add lanes").click();
    await dialog(desk).getByRole("textbox").fill("1-12");
    await finish(desk, "Add");
    await key(desk, "Settings").click();
    await key(desk, "Self-service on all lanes").click();
    await desk.getByLabel("Guests may start").selectOption("Only once the desk opens the lane");
    await finish(desk, "Save");
  });
  const partyMonitor = await pairMonitor(1);
  const brokenMonitor = await pairMonitor(3);
  const phone = await newScreen({ width: 360, height: 640 });

  await test.step("a booked party bowls five frames with bumpers", async () => {
    await expect(partyMonitor.locator(".lane-notice")).toContainText("desk");
    await key(desk, "Add a booking").click();
    await desk.getByLabel("Name").fill("Party");
    await desk.getByLabel("Bowlers", { exact: true }).fill("2");
    await desk.getByLabel("Minutes").fill("90");
    await desk.getByLabel("Day and time").fill(new Date().toISOString().slice(0, 16));
    await finish(desk, "Add");
    await key(desk, "To lane 1").click();

    await phone.goto(await scan(partyMonitor, "start bowling"));
    await phone.getByLabel("Bowler 1", { exact: true }).fill("Mia");
    await phone.getByText("Teams, handicaps and rules").click();
    await phone.getByLabel("Bumpers").first().check();
    await phone.getByLabel("Game length").selectOption("5 frames");
    await startAs(phone, "Mia", "Noah");
    await expect(key(phone, "7")).toBeVisible();
    await phone.keyboard.type("7281".repeat(2));
    await sent(phone);
    await expect(partyMonitor.locator(".line.bumpers")).toContainText("Mia");
  });

  await test.step("ten more lanes are sold by the game", async () => {
    for (let number = 2; number <= 11; number++) {
      await key(lane(desk, number), "Open the lane").click();
      await desk.getByLabel("Name (optional)").fill(`Group ${number}`);
      await finish(desk, "1 game");
      await key(lane(desk, number), "Start a group").click();
      await typeGroup(desk, `Guest ${number}`);
      await expect(desk.getByRole("dialog")).toHaveCount(0);
      await sensor(number, "9-".repeat(4));
    }
    await expect(lane(desk, 11)).toContainText("Frame 5");
    await picture(desk, "desk");
  });

  await test.step("one group walks off, and another's lane breaks", async () => {
    await endVisit(2);
    await choose(desk, 3, "Close the lane");
    await dialog(desk).getByRole("combobox").selectOption("Lane 12");
    await finish(desk, "Move");
    await expect(brokenMonitor.getByText("Lane closed")).toBeVisible();
    await expect(lane(desk, 12)).toContainText("Group 3");
  });

  await test.step("the power fails, and the phone keeps the balls that are thrown meanwhile", async () => {
    await server.kill();
    await phone.keyboard.type("7281");
    await expect(phone.locator(".queue")).not.toBeEmpty();
    await server.start("--api-key", API_KEY);
    for (const screen of [desk, partyMonitor, brokenMonitor]) await screen.reload();
    await sent(phone);
    await expect(frame(partyMonitor, "3:")).toHaveCount(2);
    await expect(brokenMonitor.getByText("Lane closed")).toBeVisible();
    await picture(partyMonitor, "monitor");
  });

  await test.step("everyone finishes and goes home", async () => {
    await phone.keyboard.type("7281".repeat(2));
    await sent(phone);
    await picture(phone, "phone");
    for (let number = 4; number <= 12; number++) await sensor(number, "9-".repeat(6));
    await expect(lane(desk, 12)).toContainText("No games left");
    for (const number of [1, 4, 5, 6, 7, 8, 9, 10, 11, 12]) await endVisit(number);
  });

  await desk.getByRole("link", { name: "Day's report" }).click();
  const rows = desk.getByRole("table", { name: "Visits" }).locator("tbody tr");
  await expect(rows).toHaveCount(11);
  await picture(desk, "report");
  const cells = await rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  // These are the lane, the name, what was sold, and the bowlers, games and frames.
  expect(cells.map((row) => [...row.slice(0, 2), ...row.slice(-4)].join("|"))).toEqual([
    "1|Party|90 min|2|2|10",
    "2|Group 2|1 game each|1|1|4",
    "12|Group 3|1 game each|1|1|10",
    ...[4, 5, 6, 7, 8, 9, 10, 11].map((number) => `${number}|Group ${number}|1 game each|1|1|10`),
  ]);
  await expect(desk.getByText("still open")).toHaveCount(0);
  const { games } = await call("GET", "/games");
  expect(games.map(({ score }) => score).sort()).toEqual([36, 45, 45, ...Array(9).fill(90)]);
  for (const screen of [partyMonitor, brokenMonitor, phone]) await screen.context().close();
});
