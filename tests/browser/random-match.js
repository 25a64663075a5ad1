// Bowls a seeded random match against the real server, and notes where the page's prediction differs from it. This runs
// in the browser: predict.spec.js serves it as if it were one of the page's own scripts.

import { ballsIn } from "./board.js";
import { bowlersOfSide, gamesOf, isShared, linesOf, rotationOf } from "./lineup.js";
import { handicapOf, newLocalBoard } from "./local-match.js";
import { ballWrite, correctionWrite, gameAt, isUndo, lineupWrite, predict, undoWrite } from "./predict.js";
import { rackOf, replaceFrame, whyIllegal } from "./tally.js";
import { lineupRequest } from "./team-games.js";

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

const shuffled = ({ below }, items) =>
  items
    .map((item) => [below(100), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);

function anyChange(random, board) {
  const bowling_order = shuffled(random, board.bowling_order);
  if (random.oneIn(2) || isShared(board)) return ["", { bowling_order }];
  const { number, away } = random.pick(board.bowlers);
  return [`/bowlers/${number}`, { away: !away }];
}

/** Returns a new order, or a substitution by a newcomer or from the bench. */
function anyLineupChange(random, board) {
  const side = random.pick(board.standings);
  const refs = (bowlers) => bowlers.map(({ name, number }) => ({ name, number }));
  const playing = refs(rotationOf(board, side));
  const game_id = side.games[0].id;
  if (random.oneIn(3)) return { game_id, order: shuffled(random, playing) };
  const outgoing = random.pick(playing);
  const bench = refs(bowlersOfSide(board, side).filter((bowler) => bowler.bench));
  if (bench.length > 2 || random.oneIn(2)) return { game_id, outgoing, incoming: random.pick(bench) };
  const newcomer = { average: 90 + random.below(100), handicap: null, bumpers: false };
  const incoming = { name: `Sub ${board.bowlers.length}` };
  return { game_id, outgoing, incoming, newcomer, effective_handicap: handicapOf(newcomer, board) };
}

const byName = (board) => [...board.standings].sort((one, other) => one.name.localeCompare(other.name));

const bestOfResult = (board) => ({
  status: board.status,
  sides: byName(board).map(({ wins, winner, games_won, games_forfeited, totals, total }) => ({
    wins,
    winner,
    games_won,
    games_forfeited,
    totals,
    total,
  })),
});

const lineups = (board) => ({
  handicaps: byName(board).map(({ handicap }) => handicap),
  bowlers: board.bowlers.map(({ name, team, bench, position, frames, strikes, spares }) => ({
    name,
    team,
    bench,
    position,
    frames,
    strikes,
    spares,
  })),
});

/** Picks out the parts of a board that the scoring view takes from a prediction. */
const shown = (board) => ({
  turns: [board, ...byName(board)].map(({ up }) => up),
  result: board.best_of ? bestOfResult(board) : null,
  lineups: isShared(board) ? lineups(board) : null,
  games: linesOf(board).flatMap(({ games, totals }) =>
    games.map(({ status, next, score, max_score, frames, thrown_by = [] }, index) => ({
      status,
      thrown_by,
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
  const game = random.pick(gamesOf(board).filter(({ frames, status }) => frames.length && status !== "abandoned"));
  const { number } = random.oneIn(2) ? game.frames.at(-1) : random.pick(game.frames);
  const rolls = Array.from({ length: random.pick([1, 2, 2, 3]) }, () => anyBall(random));
  const { problem } = replaceFrame(game, number, rolls);
  const illegal = { path: `/games/${game.id}/frames/${number}`, body: { rolls } };
  return { method: "PUT", problem, write: problem ? illegal : correctionWrite(path, game, number, rolls) };
}

function anyLineup({ pick }, { format }) {
  const size = { baker: pick([3, 5]), scotch_doubles: 2 }[format];
  const names = size ? [..."ABCDEFGHIJKL"].slice(0, 2 * size + 2) : ["Ana", "Bo", "Cy", "Di"];
  return names.map((name, seat) => ({
    name,
    team: seat % 2 ? "Rivals" : "Pals",
    average: 120 + (size ? 7 : 20) * seat,
    bumpers: seat === 1,
    ...(size
      ? { bench: seat >= 2 * size }
      : pick([{}, {}, { skipped_games: [pick([1, 2])] }, { absent_games: [pick([1, 2])] }])),
  }));
}

/** A best of is reopened this often once it is over, by an undo or a correction. */
const REOPENINGS = 3;

/** Resolves to how many writes of each kind the server took, or to the first `predicted` and `actual` that differ. */
export async function bowlMatch(type, seed) {
  const random = seededRandom(seed);
  const { oneIn, pick } = random;
  const bowlers = anyLineup(random, type);
  const settings = { ...type, game_count: type.best_of ?? 2, handicap_formula: { basis: 200, percent: 90 } };
  let actual = await call("POST", "/matches", { bowlers, ...settings });
  const path = `/matches/${actual.id}`;
  let confirmed = actual;
  let predicted = actual;
  let waiting = [];
  const taken = {
    balls: 0,
    undos: 0,
    corrections: 0,
    ...(isShared(type) && { lineups: 0 }),
    ...(type.best_of && { reopenings: 0 }),
  };

  while (actual.up || taken.reopenings < REOPENINGS) {
    if (oneIn(type.best_of ? 60 : 15)) {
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

    const usualKind = isShared(type) && oneIn(waiting.length ? 8 : 2) ? "lineups" : "balls";
    const kind = actualLast && (oneIn(4) || !actual.up) ? pick(["undos", "corrections"]) : usualKind;
    if (kind === "balls" && !up) continue;
    const attempts = {
      undos: () => ({ write: undoWrite(path, predicted, actualLast, team) }),
      corrections: () => anyCorrection(random, path, predicted),
      lineups(change = anyLineupChange(random, predicted)) {
        const { method, route, body } = lineupRequest(actual, change);
        return { method, write: { ...lineupWrite(path, change), path: path + route, body } };
      },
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
    const wasOver = !actual.up;
    actual = write.replaces ? await call("GET", path) : body;
    if (wasOver && actual.up) taken.reopenings++;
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
    lineups: shown(board).lineups,
    up: [board.up.bowler_number, board.up.bumpers],
    wins: board.standings.map(({ wins }) => wins),
    points: board.point_values,
    bowlers: board.bowlers.map(({ name, effective_handicap, totals }) => [name, effective_handicap, totals]),
    sides: board.standings
      .map(({ name, bowler_numbers, up }) => `${name} ${bowler_numbers} ${up.bowler_number} ${up.bumpers}`)
      .sort(),
  }));
}
