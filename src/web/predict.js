// Predicts the board that the server will return once the unsent balls reach it, so that scoring works offline. This
// duplicates the server's rules, and tests/browser/predict.spec.js checks that the two agree.

import { scoreFrames } from "./tally.js";

const FRAME_COUNT = 10;
const PIN_COUNT = 10;

/** @type {(board: Board, place: BallPlace) => Game} */
export const gameAt = (board, place) => board.bowlers[place.bowler_number - 1].games[place.game_number - 1];

/** @param {NewWrite} write */
export const isUndo = (write) => write.path.endsWith("/undo");

/** @type {(one?: ExpectedPlace | null, other?: ExpectedPlace | null) => boolean} */
export const isSamePlace = (one, other) =>
  Boolean(one && other && one.game_id === other.game_id && one.frame === other.frame && one.ball === other.ball);

/** @type {(game: Pick<Game, "frames" | "next">) => Rack} */
export function rackOf({ frames, next }) {
  const last = next ? frames[next.frame - 1]?.rolls.at(-1) : undefined;
  const firstBall = last && !"X/".includes(last.mark) ? last : undefined;
  return { standing: PIN_COUNT - (firstBall?.pins ?? 0), firstBall };
}

/** @type {(rack: Rack, ball: Ball) => number} */
function pinsOf(rack, { mark, standing }) {
  if (standing) return rack.standing - standing.length;
  return mark === "X" || mark === "/" ? rack.standing : Number(mark) || 0;
}

/**
 * Returns the reason that a ball is illegal on this rack, or "" if it is legal.
 * @type {(rack: Rack, ball: Ball) => string}
 */
export function whyIllegal(rack, ball) {
  const pins = pinsOf(rack, ball);
  const fallen = ball.standing?.find((pin) => rack.firstBall?.standing?.includes(pin) === false);
  if (ball.split && rack.firstBall) return "Only a first ball leaves a split.";
  if (ball.split && (pins < 1 || pins > 8)) return "A split has from 1 to 8 pins down.";
  if (ball.mark === "X" && rack.firstBall) return "All down on a second ball is a spare, not a strike.";
  if (ball.mark === "/" && !rack.firstBall) return "All down on a first ball is a strike, not a spare.";
  if (fallen) return `Pin ${fallen} is already down.`;
  if (pins < 0 || pins > rack.standing) return `Only ${rack.standing} ${rack.standing > 1 ? "are" : "is"} standing.`;
  return "";
}

/** @type {(rules: string, rack: Rack, pins: number) => string} */
function markFor(rules, rack, pins) {
  if (rack.firstBall) return pins >= rack.standing ? "/" : String(pins || "-");
  const pinsForStrike = rules === "nine_pin_no_tap" ? PIN_COUNT - 1 : PIN_COUNT;
  return pins >= pinsForStrike ? "X" : String(pins || "G");
}

/** @type {(rules: string, rack: Rack, ball: Ball) => Roll} */
export function rollOf(rules, rack, ball) {
  const pins = pinsOf(rack, ball);
  const mark = ball.mark === "F" ? "F" : markFor(rules, rack, pins);
  return { pins, mark, split: ball.split, standing: ball.standing, pending: true };
}

/** @type {(rules: string, frames: Frame[]) => NextBall | null} */
function nextAfter(rules, frames) {
  const marks = frames.at(-1)?.rolls.map((roll) => roll.mark) ?? [];
  const isCleared = marks.includes("X") || marks.includes("/");
  const hasFillBall = isCleared && frames.length === FRAME_COUNT && rules !== "current_frame";
  const hasBallsLeft = hasFillBall ? marks.length < 3 : !isCleared && marks.length === 1;
  if (!hasBallsLeft && frames.length === FRAME_COUNT) return null;
  if (!hasBallsLeft) return { frame: frames.length + 1, ball: 1, pins_standing: PIN_COUNT };
  const next = { frame: frames.length, ball: marks.length + 1, pins_standing: PIN_COUNT };
  return { ...next, pins_standing: rackOf({ frames, next }).standing };
}

/** @type {(game: Game, ball: Ball) => void} */
function addBall(game, ball) {
  const roll = rollOf(game.rules, rackOf(game), ball);
  if (game.next?.ball !== 1) game.frames.at(-1)?.rolls.push(roll);
  else game.frames.push({ number: game.next.frame, kind: "open", rolls: [roll], bonus_pending: 0, total: null });
  game.next = nextAfter(game.rules, game.frames);
}

/** @param {Game} game */
function removeBall(game) {
  game.frames.at(-1)?.rolls.pop();
  game.frames = game.frames.filter((frame) => frame.rolls.length);
  game.next = nextAfter(game.rules, game.frames);
}

/** @type {(bowler: Bowler, game: Game) => void} */
function rescore(bowler, game) {
  const bestCase = structuredClone(game);
  while (bestCase.next) addBall(bestCase, { standing: [] });
  Object.assign(game, scoreFrames(game), {
    max_score: scoreFrames(bestCase).score,
    status: game.next ? "in_progress" : "complete",
  });
  bowler.totals[bowler.games.indexOf(game)] = game.score + bowler.effective_handicap;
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
  return game?.next ? { ...gameRef(bowler, game), ...game.next } : null;
}

/** @type {(bowler: Bowler) => BallPlace[]} */
export const lastBallsOf = (bowler) =>
  bowler.games.flatMap((game) => {
    const frame = ["in_progress", "complete"].includes(game.status) && game.frames.at(-1);
    return frame ? { ...gameRef(bowler, game), frame: frame.number, ball: frame.rolls.length } : [];
  });

/**
 * Sorts by a list of numbers for each item. The first number that differs decides the order.
 * @type {<T>(items: T[], sortKey: (item: T) => number[]) => T[]}
 */
const sortedBy = (items, sortKey) =>
  items.toSorted((one, other) => {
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
    arrivals.findLastIndex((place) => isSamePlace(place, last)),
    last.game_number,
    last.frame,
    board.bowling_order.indexOf(last.bowler_number),
  ]).at(-1) ?? null;

/**
 * Returns the board after these writes. A write that does not fit is skipped, because it has either arrived already or
 * will be rejected. The pins and points in `standings` are not predicted.
 * @type {(confirmed: Board, writes: NewWrite[]) => Board}
 */
export function predict(confirmed, writes) {
  if (!writes.length) return confirmed;
  const board = structuredClone(confirmed);
  /** @type {BallPlace[]} */
  const added = [];
  for (const write of writes) {
    const places = board.bowlers.flatMap((bowler) =>
      isUndo(write) ? lastBallsOf(bowler) : (nextBallOf(bowler) ?? []),
    );
    const place = places.find((other) => isSamePlace(other, write.body.expect));
    if (!place) continue;
    const game = gameAt(board, place);
    if (isUndo(write)) removeBall(game);
    else if (whyIllegal(rackOf(game), write.body)) continue;
    else {
      addBall(game, write.body);
      added.push(place);
    }
    rescore(board.bowlers[place.bowler_number - 1], game);
  }
  // The match as a whole and each of its sides have their own next turn and last ball.
  for (const side of [board, ...board.standings]) {
    const bowlers =
      "bowlers" in side ? board.bowlers : board.bowlers.filter(({ number }) => side.bowler_numbers.includes(number));
    side.up = nextTurnAmong(board, bowlers);
    side.last_ball = lastBallAmong(board, bowlers, [side.last_ball, ...added]);
  }
  return board;
}
