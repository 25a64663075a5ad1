// Builds the writes for a ball, an undo or a correction, and predicts the board that the server will return once they
// reach it, so that scoring works offline. tests/browser/predict.spec.js checks that the two agree.
//
// Each write names its place and what the frame held. So a write that arrives late is refused, and cannot land in the
// wrong place or on top of someone else's change.

import { updateBestOf } from "./best-of.js";
import { ballsIn, hasBalls, lastBowledFrame } from "./board.js";
import { byTurn, lineOf, linesOf, linesOfSide, sharedSide } from "./lineup.js";
import { rackOf, replaceFrame, rollOf, rollsIn, tally, whyIllegal } from "./tally.js";
import { changeLineup, throwersAfterCorrection, updateSides } from "./team-games.js";

/** @type {(board: Board, place: Pick<BallPlace, "bowler_number" | "game_number">) => Game} */
export const gameAt = (board, place) => lineOf(board, place.bowler_number).games[place.game_number - 1];

/** @type {(board: Board, place: BallPlace) => string | undefined} */
export const markAt = (board, place) => gameAt(board, place).frames[place.frame - 1]?.rolls[place.ball - 1]?.mark;

/** @type {(one?: ExpectedPlace | null, other?: ExpectedPlace | null) => boolean} */
export const isSamePlace = (one, other) =>
  Boolean(one && other && one.game_id === other.game_id && one.frame === other.frame && one.ball === other.ball);

/** @param {NewWrite} write */
export const isUndo = (write) => write.path.endsWith("/undo");

/** @param {NewWrite} write */
export const isBall = (write) => !isUndo(write) && !write.replaces && !write.lineup;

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
  const { number, team, pending } = board.bowlers[place.bowler_number - 1];
  // The server may give a new substitute another number, but it will know that it is their turn.
  const thrower = pending && team ? { team } : { bowler_number: number };
  const bowlerField = path.startsWith("/matches") ? thrower : {};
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

/** @type {(path: string, lineup: LineupChange) => NewWrite} */
export const lineupWrite = (path, lineup) => ({ board: path, path, body: {}, label: "", lineup });

/** @type {(line: Line, game: Game, thrower?: number) => Omit<BallPlace, "frame" | "ball">} */
const gameRef = (line, game, thrower = line.number) => ({
  bowler_number: thrower,
  game_number: line.games.indexOf(game) + 1,
  game_id: game.id,
});

/** @type {(board: Board, line: Line) => Turn | null} */
export function nextBallOf(board, line) {
  const game = line.games.find(({ next }) => next);
  if (!game?.next) return null;
  const side = sharedSide(board, line.number);
  const { number, bumpers } = side ? byTurn(board, side, game.next.frame, game.thrown_by?.length ?? 0) : line;
  return { ...gameRef(line, game, number), ...game.next, bumpers };
}

/** @type {(line: Line) => BallPlace[]} */
export const lastBallsOf = (line) =>
  line.games.flatMap((game) => {
    const frame = ["in_progress", "complete"].includes(game.status) && lastBowledFrame(game);
    return frame
      ? { ...gameRef(line, game, game.thrown_by?.at(-1)), frame: frame.number, ball: frame.rolls.length }
      : [];
  });

/** @type {(board: Board, place: BallPlace) => number} */
const placeInOrder = (board, place) => board.bowling_order.indexOf(lineOf(board, place.bowler_number).number);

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
 * @type {(board: Board, lines: Line[]) => Turn | null}
 */
const nextTurnAmong = (board, lines) =>
  sortedBy(
    lines.flatMap((line) => nextBallOf(board, line) ?? []),
    (up) => [
      up.game_number,
      Number(board.bowlers[up.bowler_number - 1].away),
      up.ball === 1 ? up.frame : 0,
      placeInOrder(board, up),
    ],
  )[0] ?? null;

/**
 * Returns the most recent ball. `arrivals` lists the balls whose order is known: the server's newest and the unsent
 * ones. For any others, this assumes that they were bowled in turn.
 * @type {(board: Board, lines: Line[], arrivals: (ExpectedPlace | null)[]) => BallPlace | null}
 */
const lastBallAmong = (board, lines, arrivals) =>
  sortedBy(lines.flatMap(lastBallsOf), (last) => [
    arrivals.map((place) => isSamePlace(place, last)).lastIndexOf(true),
    last.game_number,
    last.frame,
    placeInOrder(board, last),
  ]).at(-1) ?? null;

/**
 * Returns the rolls that a game has after a write that is meant for it, or undefined if the write does not fit.
 * @type {(board: Board, line: Line, game: Game, write: NewWrite) => Roll[] | undefined}
 */
function rollsAfter(board, line, game, write) {
  const { replaces, body } = write;
  if (replaces) {
    const replaced = replaceFrame(game, replaces.frame, body.rolls ?? []);
    const fits = replaced.problem === undefined && hasBalls(game, replaces.frame, replaces.balls);
    return fits ? replaced.rolls : undefined;
  }
  const places = isUndo(write) ? lastBallsOf(line) : [nextBallOf(board, line)];
  if (!body.expect || !places.some((place) => isSamePlace(place, body.expect))) return;
  const { frame, frame_pins } = body.expect;
  if (frame_pins && String(frame_pins) !== String(pinsIn(game, frame))) return;
  const rolls = rollsIn(game.frames);
  if (isUndo(write)) return rolls.slice(0, -1);
  const rack = rackOf(game);
  return whyIllegal(rack, body) ? undefined : [...rolls, rollOf(rack, body)];
}

/**
 * Returns who threw each ball of a Baker or Scotch game, after a write that fits it.
 * @type {(board: Board, side: Standing, before: Game, after: Game, write: NewWrite) => number[]}
 */
function throwersAfter(board, side, before, after, write) {
  if (write.replaces) return throwersAfterCorrection(board, side, before, after);
  const known = before.thrown_by ?? [];
  if (isUndo(write)) return known.slice(0, -1);
  const named = side.bowler_numbers.find((number) => number === write.body.bowler_number);
  return [...known, named ?? byTurn(board, side, before.next?.frame ?? 1, known.length).number];
}

/**
 * Makes a write's change to a board. Returns the game that it changed, or undefined if the write does not fit.
 * @type {(board: Board, write: NewWrite) => Game | undefined}
 */
function apply(board, write) {
  for (const line of linesOf(board)) {
    const index = line.games.findIndex(({ id }) => id === gameIdOf(write));
    const game = line.games[index];
    const rolls = game && rollsAfter(board, line, game, write);
    if (!rolls) continue;
    const scored = tally(game, rolls);
    // The old total may include a share of a blind as well as the handicap.
    const oldTotal = line.totals[index] ?? game.score + line.effective_handicap;
    line.totals[index] = oldTotal + scored.score - game.score;
    const side = sharedSide(board, line.number);
    if (side) game.thrown_by = throwersAfter(board, side, game, { ...game, ...scored }, write);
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
export const fits = (board, write) =>
  write.lineup ? changeLineup(copyOf(board), write.lineup) : Boolean(apply(copyOf(board), write));

/**
 * Returns the board after these writes. A write that does not fit is skipped, because it has either arrived already or
 * will be rejected. The points in `standings` are not predicted, and the pins and wins only in a best of.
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
    if (write.lineup) changeLineup(board, write.lineup);
    const game = apply(board, write);
    // Later writes depend on a side's handicap and on which games are open. An ordinary ball changes neither.
    if (write.lineup || (game && !game.frames.length)) updateSides(board);
    if (board.best_of && game && (!game.next || !isBall(write))) updateBestOf(board);
    const { replaces, body } = write;
    if (game && body.expect && isBall(write)) added.push({ ...body.expect });
    if (!game || !replaces) continue;
    // A corrected frame's balls are as new as those that they replace, though there may be more or fewer of them.
    const ballCount = game.frames[replaces.frame - 1].rolls.length;
    for (const place of [...sides.map((side) => side.last_ball), ...added]) {
      if (isSamePlace(place, { ...replaces, ball: replaces.balls.length }) && place) place.ball = ballCount;
    }
  }
  updateSides(board);
  if (board.best_of) updateBestOf(board);
  for (const side of sides) {
    const lines = "bowlers" in side ? linesOf(board) : linesOfSide(board, side);
    side.up = nextTurnAmong(board, lines);
    side.last_ball = lastBallAmong(board, lines, [side.last_ball, ...added]);
  }
  return board;
}
