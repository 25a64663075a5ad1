// Checks that the page's prediction agrees with the real server, on seeded random matches.

import { cpSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { test } from "./fixtures.js";

const MARKS = [..."XXXX////999876543210-F"];
const PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Imports a copy of the page's scripts. Node needs a package.json beside them, which the server should not serve. */
async function pageScripts(folder) {
  cpSync(resolve(import.meta.dirname, "../../src/web"), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  return { ...(await import(join(folder, "predict.js"))), ...(await import(join(folder, "pending-writes.js"))) };
}

function seededRandom(seed) {
  let state = seed * 7919;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  return { oneIn: (count) => below(count) === 0, pick: (items) => items[below(items.length)], below };
}

/** Returns a random ball, which may be illegal. */
function anyBall({ oneIn, pick }) {
  if (oneIn(4)) return { standing: PINS.filter(() => oneIn(6)) };
  const mark = pick(MARKS);
  // The server lets a foul be marked as a split, and ignores it. The page does not offer that.
  return mark !== "F" && oneIn(6) ? { mark, split: true } : { mark };
}

function anyChange({ oneIn, pick, below }, board) {
  const order = board.bowling_order.map((number) => [below(100), number]).sort(([one], [other]) => one - other);
  if (oneIn(2)) return ["", { bowling_order: order.map(([, number]) => number) }];
  const { number, away } = pick(board.bowlers);
  return [`/bowlers/${number}`, { away: !away }];
}

/** Picks out the parts of a board that the scoring view takes from a prediction. */
const shown = (board) => ({
  turns: [board, ...board.standings.toSorted((one, other) => one.name.localeCompare(other.name))].map(({ up }) => up),
  games: board.bowlers.flatMap(({ games, totals }) =>
    games.map(({ status, next, score, max_score, frames }, index) => ({
      status,
      next,
      score,
      max_score,
      total: frames.length ? totals[index] : null,
      frames: frames.map(({ number, kind, bonus_pending, total, rolls }) => ({
        number,
        kind,
        bonus_pending,
        total,
        rolls: rolls.map(({ mark, pins }) => `${mark} ${pins}`),
      })),
    })),
  ),
});

for (const [index, rules] of ["standard", "nine_pin_no_tap", "current_frame"].entries()) {
  test(`waiting balls are predicted as the server scores them, under ${rules}`, async ({ server }) => {
    const scripts = await pageScripts(join(server.folder, "web"));
    for (const seed of [index + 1, index + 11]) await bowlMatch(scripts, server, rules, seededRandom(seed));
  });
}

async function bowlMatch(scripts, server, rules, random) {
  const { ballWrite, undoWrite, whyIllegal, gameAt, predict, rackOf } = scripts;
  const { oneIn, pick } = random;
  const bowlers = ["Ana", "Bo", "Cy", "Di"].map((name, seat) => ({
    name,
    team: seat % 2 ? "Rivals" : "Pals",
    average: 120 + 20 * seat,
    ...pick([{}, {}, { skipped_games: [pick([1, 2])] }, { absent_games: [pick([1, 2])] }]),
  }));
  const path = await server.match(bowlers, { rules, game_count: 2, handicap_formula: { basis: 200, percent: 90 } });
  let actual = await server.call("GET", path);
  let confirmed = actual;
  let waiting = [];
  const post = (write) =>
    fetch(`http://127.0.0.1:${server.port}${write.path}`, { method: "POST", body: JSON.stringify(write.body) });

  while (actual.up) {
    if (oneIn(15)) {
      const [part, change] = anyChange(random, actual);
      await server.call("PATCH", path + part, change);
      actual = await server.call("GET", path);
      confirmed = actual;
      waiting = [];
    }
    const team = pick([undefined, "Pals", "Rivals"]);
    const sideOf = (board) => board.standings.find(({ name }) => name === team) ?? board;
    const predicted = predict(confirmed, waiting);
    const { up, last_ball } = sideOf(predicted);
    const ball = anyBall(random);
    const isUndo = oneIn(8) && sideOf(actual).last_ball;
    if (!isUndo && !up) continue;
    // After an undo the page can only guess which earlier ball arrived last, so that is not compared.
    if (!waiting.some((write) => write.path.endsWith("/undo"))) expect(last_ball).toEqual(sideOf(actual).last_ball);

    const write = isUndo
      ? undoWrite(path, predicted, sideOf(actual).last_ball, team)
      : ballWrite(path, predicted, up, ball);
    const reply = await post(write);
    const body = await reply.json();
    const problem = isUndo ? "" : whyIllegal(rackOf(gameAt(predicted, up)), ball);
    expect(reply.ok, `${JSON.stringify(write.body)}: ${problem || body.detail}`).toBe(!problem);
    if (!reply.ok) continue;
    actual = body;
    waiting.push(write);
    expect(shown(predict(confirmed, waiting))).toEqual(shown(actual));
  }
}
