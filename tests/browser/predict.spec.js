// Checks that the page's prediction agrees with the real server, under every rule set that the server has.

import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "./fixtures.js";

/** Opens the page, and returns a handle to the exports of random-match.js inside it. */
async function loadRandomMatch(page, server) {
  await page.route("**/random-match.js", (route) =>
    route.fulfill({ path: join(import.meta.dirname, "random-match.js") }),
  );
  await page.goto(server.page());
  await expect(page.locator(".new-match")).toBeVisible();
  const script = await page.evaluateHandle(() => import(`${window.boot.index.base}random-match.js`));
  await page.unrouteAll();
  return script;
}

async function expectAgreement(script, types) {
  for (const [index, type] of types.entries()) {
    const name = `${JSON.stringify(type)}, seed ${index + 1}`;
    const { predicted, actual, taken } = await script.evaluate(
      (own, args) => own.bowlMatch(...args),
      [type, index + 1],
    );
    expect(predicted, name).toEqual(actual);
    expect(Object.values(taken), name).not.toContain(0);
  }
}

test("waiting balls, undos and corrections are predicted as the server scores them", async ({ page, server }) => {
  const script = await loadRandomMatch(page, server);
  const ruleSets = await script.evaluate(({ RULES }) => Object.keys(RULES));
  expect(ruleSets).toContain("nine_pin_no_tap");
  const short = [
    { rules: "standard", frame_count: 5 },
    { rules: "current_frame", frame_count: 3 },
    { rules: "seven_pin_no_tap", frame_count: 2 },
  ];
  const types = [...[...ruleSets, "standard", "three_six_nine"].map((rules) => ({ rules })), ...short];
  await expectAgreement(script, types);
});

test("throwers, substitutions and the end of a best of are predicted too", async ({ page, server }) => {
  await expectAgreement(await loadRandomMatch(page, server), [
    { format: "baker" },
    { format: "baker", rules: "three_six_nine" },
    { format: "scotch_doubles", side_handicaps: [{ team: "pals", handicap: 9 }] },
    { format: "baker", best_of: 7, frame_count: 2 },
    { format: "baker", best_of: 3, frame_count: 4 },
    { format: "scotch_doubles", best_of: 5, frame_count: 1 },
    { best_of: 5, frame_count: 1 },
    { best_of: 3, frame_count: 2 },
    { best_of: 5, frame_count: 1, legal_lineup: 2 },
  ]);
});

test("a match that is started offline looks like the one that the server creates", async ({ page, server }) => {
  const script = await loadRandomMatch(page, server);
  const [local, real] = await script.evaluate((own, body) => own.startBothWays(body), {
    rules: "current_frame",
    frame_count: 7,
    game_count: 3,
    handicap_formula: { basis: 220, percent: 70, max: 80 },
    point_values: { game: 2, series: null },
    bowlers: [
      { name: " Ana ", team: "Pals", average: 130.9, bumpers: true },
      { name: "Bo", average: 230 },
      { name: "Cy", team: "pals", average: 60 },
      { name: "Di", team: "Rivals", average: 100, handicap: 5 },
    ],
  });
  expect(local).toEqual(real);

  const [localBaker, realBaker] = await script.evaluate((own, body) => own.startBothWays(body), {
    rules: "standard",
    format: "baker",
    best_of: 7,
    handicap_formula: { basis: 220, percent: 90 },
    side_handicaps: [{ team: "South", handicap: 3 }],
    bowlers: [
      { name: "Ana", team: "North", bench: true },
      { name: "Bo", team: "North", average: 170, bumpers: true },
      { name: "Cy", team: "North", handicap: 10 },
      { name: "Di", team: "South", average: 100 },
      { name: "Ed", team: "South", average: 110 },
    ],
  });
  expect(localBaker).toEqual(realBaker);
});
