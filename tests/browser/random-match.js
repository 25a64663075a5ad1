// Bowls a seeded random match against the real server, and notes where the page's prediction differs from it. This runs
// in the browser: predict.spec.js serves it as if it were one of the page's own scripts.

import { ballsIn } from "./board.js";
import { newLocalBoard } from "./local-match.js";
import { ballWrite, correctionWrite, gameAt, isUndo, predict, undoWrite } from "./predict.js";
import { rackOf, replaceFrame, whyIllegal } from "./tally.js";

export { RULES } from "./rules-table.js";

const MARKS = [..."XXXX////999876543210-F"];
const PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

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
  turns: [board, ...[...board.standings].sort((one, other) => one.name.localeCompare(other.name))].map(({ up }) => up),
  games: board.bowlers.flatMap(({ games, totals }) =>
    games.map(({ status, next, score, max_score, frames }, index) => ({
      status,
      next,
      score,
      max_score,
      total: frames.length ? totals[index] : null,
      balls: frames.map(({ number }) => ballsIn({ frames }, number)),
      frames: frames.map(({ number, kind, free, bonus_pending, total, rolls }) => ({
        number,
        kind,
        free,
        bonus_pending,
        total,
        rolls: rolls.map(({ mark, pins }) => `${mark} ${pins}`),
      })),
    })),
  ),
});

const send = (method, path, body) => fetch(path, { method, body: JSON.stringify(body), cache: "no-store" });
const call = async (...request) => (await send(...request)).json();

/** Writes a value as JSON with its keys in order, so that equal values give equal text. */
const canonical = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
  );

/** Returns a correction of a random frame, with the reason if the page finds it illegal. */
function anyCorrection(random, path, board) {
  const game = random.pick(board.bowlers.flatMap(({ games }) => games).filter(({ frames }) => frames.length));
  const { number } = random.oneIn(2) ? game.frames.at(-1) : random.pick(game.frames);
  const rolls = Array.from({ length: random.pick([1, 2, 2, 3]) }, () => anyBall(random));
  const { problem } = replaceFrame(game, number, rolls);
  const illegal = { path: `/games/${game.id}/frames/${number}`, body: { rolls } };
  return { method: "PUT", problem, write: problem ? illegal : correctionWrite(path, game, number, rolls) };
}

/** Resolves to how many writes of each kind the server took, or to the first `predicted` and `actual` that differ. */
export async function bowlMatch(type, seed) {
  const random = seededRandom(seed);
  const { oneIn, pick } = random;
  const bowlers = ["Ana", "Bo", "Cy", "Di"].map((name, seat) => ({
    name,
    team: seat % 2 ? "Rivals" : "Pals",
    average: 120 + 20 * seat,
    bumpers: seat === 1,
    ...pick([{}, {}, { skipped_games: [pick([1, 2])] }, { absent_games: [pick([1, 2])] }]),
  }));
  const settings = { ...type, game_count: 2, handicap_formula: { basis: 200, percent: 90 } };
  let actual = await call("POST", "/matches", { bowlers, ...settings });
  const path = `/matches/${actual.id}`;
  let confirmed = actual;
  let predicted = actual;
  let waiting = [];
  const taken = { balls: 0, undos: 0, corrections: 0 };

  while (actual.up) {
    if (oneIn(15)) {
      const [part, change] = anyChange(random, actual);
      await call("PATCH", path + part, change);
      actual = await call("GET", path);
      confirmed = actual;
      predicted = actual;
      waiting = [];
    }
    const team = pick([undefined, "Pals", "Rivals"]);
    const sideOf = (board) => board.standings.find(({ name }) => name === team) ?? board;
    const { up, last_ball } = sideOf(predicted);
    const actualLast = sideOf(actual).last_ball;
    // After an undo or a correction the page may have to guess which ball arrived last, so that is not compared.
    const isLastKnown = !waiting.some((write) => isUndo(write) || write.replaces);
    if (isLastKnown && canonical(last_ball) !== canonical(actualLast))
      return { predicted: last_ball, actual: actualLast };

    const kind = actualLast && oneIn(4) ? pick(["undos", "corrections"]) : "balls";
    if (kind === "balls" && !up) continue;
    const attempts = {
      undos: () => ({ write: undoWrite(path, predicted, actualLast, team) }),
      corrections: () => anyCorrection(random, path, predicted),
      balls: (ball = anyBall(random)) => ({
        write: ballWrite(path, predicted, up, ball),
        problem: whyIllegal(rackOf(gameAt(predicted, up)), ball),
      }),
    };
    const { method = "POST", write, problem } = attempts[kind]();
    const reply = await send(method, write.path, write.body);
    const body = await reply.json();
    if (reply.ok === Boolean(problem))
      return { predicted: { write, problem }, actual: { write, problem: body.detail } };
    if (!reply.ok) continue;
    taken[kind]++;
    actual = write.replaces ? await call("GET", path) : body;
    waiting.push(write);
    predicted = predict(confirmed, waiting);
    if (canonical(shown(predicted)) !== canonical(shown(actual)))
      return { predicted: shown(predicted), actual: shown(actual) };
  }
  return { taken };
}

/** Returns what the scoring view reads of a new match, as the page builds it offline and as the server creates it. */
export async function startBothWays(body) {
  const boards = [newLocalBoard("local-test", body), await call("POST", "/matches", body)];
  return boards.map((board) => ({
    games: shown(board).games,
    points: board.point_values,
    bowlers: board.bowlers.map(({ name, effective_handicap, totals }) => [name, effective_handicap, totals]),
    sides: board.standings
      .map(({ name, bowler_numbers, up }) => `${name} ${bowler_numbers} ${up.bowler_number} ${up.bumpers}`)
      .sort(),
  }));
}
