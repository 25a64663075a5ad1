// Builds the writes for a ball, an undo or a correction, and predicts the board that the server will return once they
// reach it, so that scoring works offline. tests/browser/predict.spec.js checks that the two agree.
//
// Each write names its place and what the frame held. So a write that arrives late is refused, and cannot land in the
// wrong place or on top of someone else's change.

import { ballsIn, hasBalls, lastBowledFrame } from "./board.js";
import { rackOf, replaceFrame, rollOf, rollsIn, tally, whyIllegal } from "./tally.js";

/** @type {(board: Board, place: Pick<BallPlace, "bowler_number" | "game_number">) => Game} */
export const gameAt = (board, place) => board.bowlers[place.bowler_number - 1].games[place.game_number - 1];

/** @type {(board: Board, place: BallPlace) => string | undefined} */
export const markAt = (board, place) => gameAt(board, place).frames[place.frame - 1]?.rolls[place.ball - 1]?.mark;

/** @type {(one?: ExpectedPlace | null, other?: ExpectedPlace | null) => boolean} */
export const isSamePlace = (one, other) =>
  Boolean(one && other && one.game_id === other.game_id && one.frame === other.frame && one.ball === other.ball);

/** @param {NewWrite} write */
export const isUndo = (write) => write.path.endsWith("/undo");

/**
 * Returns the marks that a write adds or takes back. Earlier releases stored the word "undo" in front of an undo's.
 * @param {NewWrite} write
 */
export const marksOf = (write) => write.label.replace(/^undo /, "");

/** @param {NewWrite} write */
export const gameIdOf = (write) => (write.replaces ?? write.body.expect)?.game_id;

/** @param {Roll[]} rolls */
export const toNotation = (rolls) => rolls.map((roll) => (roll.split ? `(${roll.mark})` : roll.mark)).join("");

/** @type {(game: Game, frame: number) => number[]} */
const pinsIn = (game, frame) => game.frames[frame - 1]?.rolls.map(({ pins }) => pins) ?? [];

/** @type {(board: Board, place: BallPlace) => ExpectedPlace} */
function expectationAt(board, place) {
  const { game_id, frame, ball } = place;
  return { game_id, frame, ball, frame_pins: pinsIn(gameAt(board, place), frame) };
}

/** @type {(path: string, board: Board, place: BallPlace, ball: Ball) => NewWrite} */
export function ballWrite(path, board, place, ball) {
  // Naming the bowler keeps the ball valid even if the turn has since passed to someone else.
  const bowlerField = path.startsWith("/matches") ? { bowler_number: place.bowler_number } : {};
  return {
    board: path,
    path: `${path}/rolls`,
    body: { ...ball, ...bowlerField, expect: expectationAt(board, place) },
    label: rollOf(rackOf(gameAt(board, place)), ball).mark,
  };
}

/** @type {(path: string, board: Board, place: BallPlace, team?: string) => NewWrite} */
export const undoWrite = (path, board, place, team) => ({
  board: path,
  path: `${path}/undo`,
  body: { team, expect: expectationAt(board, place) },
  label: markAt(board, place) ?? "",
});

/**
 * Builds the write that replaces a frame. It throws an error for the user if the balls cannot be that frame.
 * @type {(path: string, game: Game, frame: number, balls: Ball[]) => NewWrite}
 */
export function correctionWrite(path, game, frame, balls) {
  const replaced = replaceFrame(game, frame, balls);
  if (replaced.problem !== undefined) throw new Error(replaced.problem);
  const corrected = tally(game, replaced.rolls);
  return {
    board: path,
    path: `/games/${game.id}/frames/${frame}`,
    body: { rolls: ballsIn(corrected, frame) },
    label: toNotation(corrected.frames[frame - 1].rolls),
    replaces: { game_id: game.id, frame, balls: ballsIn(game, frame) },
  };
}

/** @type {(bowler: Bowler, game: Game) => Omit<BallPlace, "frame" | "ball">} */
const gameRef = (bowler, game) => ({
  bowler_number: bowler.number,
  game_number: bowler.games.indexOf(game) + 1,
  game_id: game.id,
});

/** @type {(bowler: Bowler) => Turn | null} */
export function nextBallOf(bowler) {
  const game = bowler.games.find(({ next }) => next);
  return game?.next ? { ...gameRef(bowler, game), ...game.next, bumpers: bowler.bumpers } : null;
}

/** @type {(bowler: Bowler) => BallPlace[]} */
export const lastBallsOf = (bowler) =>
  bowler.games.flatMap((game) => {
    const frame = ["in_progress", "complete"].includes(game.status) && lastBowledFrame(game);
    return frame ? { ...gameRef(bowler, game), frame: frame.number, ball: frame.rolls.length } : [];
  });

/**
 * Sorts by a list of numbers for each item. The first number that differs decides the order.
 * @type {<T>(items: T[], sortKey: (item: T) => number[]) => T[]}
 */
const sortedBy = (items, sortKey) =>
  [...items].sort((one, other) => {
    const otherKey = sortKey(other);
    const differences = sortKey(one).map((value, index) => value - otherKey[index]);
    return differences.find(Boolean) ?? 0;
  });

/**
 * Returns whose turn it is. The earliest unfinished game goes first. Within it, bowlers who are away go last, a bowler
 * in mid-frame goes first, and otherwise the one furthest behind is up.
 * @type {(board: Board, bowlers: Bowler[]) => Turn | null}
 */
const nextTurnAmong = (board, bowlers) =>
  sortedBy(
    bowlers.flatMap((bowler) => nextBallOf(bowler) ?? []),
    (up) => [
      up.game_number,
      Number(board.bowlers[up.bowler_number - 1].away),
      up.ball === 1 ? up.frame : 0,
      board.bowling_order.indexOf(up.bowler_number),
    ],
  )[0] ?? null;

/**
 * Returns the most recent ball. `arrivals` lists the balls whose order is known: the server's newest and the unsent
 * ones. For any others, this assumes that they were bowled in turn.
 * @type {(board: Board, bowlers: Bowler[], arrivals: (ExpectedPlace | null)[]) => BallPlace | null}
 */
const lastBallAmong = (board, bowlers, arrivals) =>
  sortedBy(bowlers.flatMap(lastBallsOf), (last) => [
    arrivals.map((place) => isSamePlace(place, last)).lastIndexOf(true),
    last.game_number,
    last.frame,
    board.bowling_order.indexOf(last.bowler_number),
  ]).at(-1) ?? null;

/**
 * Returns the rolls that a game has after a write that is meant for it, or undefined if the write does not fit.
 * @type {(bowler: Bowler, game: Game, write: NewWrite) => Roll[] | undefined}
 */
function rollsAfter(bowler, game, write) {
  const { replaces, body } = write;
  if (replaces) {
    const replaced = replaceFrame(game, replaces.frame, body.rolls ?? []);
    const fits = replaced.problem === undefined && hasBalls(game, replaces.frame, replaces.balls);
    return fits ? replaced.rolls : undefined;
  }
  const places = isUndo(write) ? lastBallsOf(bowler) : [nextBallOf(bowler)];
  if (!body.expect || !places.some((place) => isSamePlace(place, body.expect))) return;
  const { frame, frame_pins } = body.expect;
  if (frame_pins && String(frame_pins) !== String(pinsIn(game, frame))) return;
  const rolls = rollsIn(game.frames);
  if (isUndo(write)) return rolls.slice(0, -1);
  const rack = rackOf(game);
  return whyIllegal(rack, body) ? undefined : [...rolls, rollOf(rack, body)];
}

/**
 * Makes a write's change to a board. Returns the game that it changed, or undefined if the write does not fit.
 * @type {(board: Board, write: NewWrite) => Game | undefined}
 */
function apply(board, write) {
  for (const bowler of board.bowlers) {
    const index = bowler.games.findIndex(({ id }) => id === gameIdOf(write));
    const game = bowler.games[index];
    const rolls = game && rollsAfter(bowler, game, write);
    if (!rolls) continue;
    const scored = tally(game, rolls);
    // The old total may include a share of a blind as well as the handicap.
    const oldTotal = bowler.totals[index] ?? game.score + bowler.effective_handicap;
    bowler.totals[index] = oldTotal + scored.score - game.score;
    const isStopped = game.status === "abandoned" && scored.next;
    const status = scored.next ? "in_progress" : "complete";
    return Object.assign(game, scored, isStopped ? { next: null } : { status });
  }
}

/** @type {(board: Board) => Board} */
const copyOf = (board) => JSON.parse(JSON.stringify(board));

/**
 * Returns true if a write's place on this board is still as the write expects.
 * @type {(board: Board, write: NewWrite) => boolean}
 */
export const fits = (board, write) => Boolean(apply(copyOf(board), write));

/**
 * Returns the board after these writes. A write that does not fit is skipped, because it has either arrived already or
 * will be rejected. The pins and points in `standings` are not predicted.
 * @type {(confirmed: Board, writes: NewWrite[]) => Board}
 */
export function predict(confirmed, writes) {
  if (!writes.length) return confirmed;
  const board = copyOf(confirmed);
  // The match as a whole and each of its sides have their own next turn and last ball.
  const sides = [board, ...board.standings];
  /** @type {ExpectedPlace[]} */
  const added = [];
  for (const write of writes) {
    const game = apply(board, write);
    const { replaces, body } = write;
    if (game && body.expect && !isUndo(write)) added.push({ ...body.expect });
    if (!game || !replaces) continue;
    // A corrected frame's balls are as new as those that they replace, though there may be more or fewer of them.
    const ballCount = game.frames[replaces.frame - 1].rolls.length;
    for (const place of [...sides.map((side) => side.last_ball), ...added]) {
      if (isSamePlace(place, { ...replaces, ball: replaces.balls.length }) && place) place.ball = ballCount;
    }
  }
  for (const side of sides) {
    const bowlers =
      "bowlers" in side ? board.bowlers : board.bowlers.filter(({ number }) => side.bowler_numbers.includes(number));
    side.up = nextTurnAmong(board, bowlers);
    side.last_ball = lastBallAmong(board, bowlers, [side.last_ball, ...added]);
  }
  return board;
}
