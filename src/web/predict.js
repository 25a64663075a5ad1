// What the server will say once the waiting balls reach it: the marks, whose ball is next, and which balls are legal.
// This repeats the server's rules, and tests/browser/predict.spec.js holds the two together.

import { tally } from "./tally.js";

const FRAMES = 10;
const RACK = 10;

/** @type {(board: Board, place: Place) => Game} */
export const gameAt = (board, place) => board.bowlers[place.bowler_number - 1].games[place.game_number - 1];

/** @param {Draft} parcel */
export const isUndo = (parcel) => parcel.path.endsWith("/undo");

/** @type {(one?: Expect | null, other?: Expect | null) => boolean} */
export const isSamePlace = (one, other) =>
  Boolean(one && other && one.game_id === other.game_id && one.frame === other.frame && one.ball === other.ball);

/** @type {(game: Pick<Game, "frames" | "next">) => Rack} */
export function rackOf({ frames, next }) {
  const last = next ? frames[next.frame - 1]?.rolls.at(-1) : undefined;
  const firstBall = last && !"X/".includes(last.mark) ? last : undefined;
  return { standing: RACK - (firstBall?.pins ?? 0), firstBall };
}

/** @type {(rack: Rack, ball: Ball) => number} */
function pinsOf(rack, { mark, standing }) {
  if (standing) return rack.standing - standing.length;
  return mark === "X" || mark === "/" ? rack.standing : Number(mark) || 0;
}

/**
 * Why a ball cannot come next, or "" if it can.
 * @type {(rack: Rack, ball: Ball) => string}
 */
export function fault(rack, ball) {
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

/** @type {(rules: string, rack: Rack, ball: Ball) => Roll} */
export function rollOf(rules, rack, ball) {
  const pins = pinsOf(rack, ball);
  const [enough, cleared, none] = rack.firstBall
    ? [rack.standing, "/", "-"]
    : [rules === "nine_pin_no_tap" ? RACK - 1 : RACK, "X", "G"];
  const mark = ball.mark === "F" ? "F" : pins >= enough ? cleared : String(pins || none);
  return { pins, mark, split: ball.split, standing: ball.standing, pending: true };
}

/** @type {(rules: string, frames: Frame[]) => Next | null} */
function nextAfter(rules, frames) {
  const marks = frames.at(-1)?.rolls.map((roll) => roll.mark) ?? [];
  const isCleared = marks.includes("X") || marks.includes("/");
  const hasFill = isCleared && frames.length === FRAMES && rules !== "current_frame";
  const isOpen = hasFill ? marks.length < 3 : !isCleared && marks.length === 1;
  if (!isOpen && frames.length === FRAMES) return null;
  if (!isOpen) return { frame: frames.length + 1, ball: 1, pins_standing: RACK };
  const next = { frame: frames.length, ball: marks.length + 1, pins_standing: RACK };
  return { ...next, pins_standing: rackOf({ frames, next }).standing };
}

/** @type {(game: Game, ball: Ball) => void} */
function addBall(game, ball) {
  const roll = rollOf(game.rules, rackOf(game), ball);
  if (game.next?.ball !== 1) game.frames.at(-1)?.rolls.push(roll);
  else game.frames.push({ number: game.next.frame, kind: "", rolls: [roll], bonus_pending: 0, total: null });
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
  const best = structuredClone(game);
  while (best.next) addBall(best, { standing: [] });
  Object.assign(game, tally(game), { max_score: tally(best).score, status: game.next ? "in_progress" : "complete" });
  bowler.totals[bowler.games.indexOf(game)] = game.score + bowler.effective_handicap;
}

/** @type {(bowler: Bowler, game: Game) => Omit<Place, "frame" | "ball">} */
const seatOf = (bowler, game) => ({
  bowler_number: bowler.number,
  game_number: bowler.games.indexOf(game) + 1,
  game_id: game.id,
});

/** @type {(bowler: Bowler) => Up | null} */
export function nextBallOf(bowler) {
  const game = bowler.games.find(({ next }) => next);
  return game?.next ? { ...seatOf(bowler, game), ...game.next } : null;
}

/** @type {(bowler: Bowler) => Place[]} */
export const lastBallsOf = (bowler) =>
  bowler.games.flatMap((game) => {
    const frame = ["in_progress", "complete"].includes(game.status) && game.frames.at(-1);
    return frame ? { ...seatOf(bowler, game), frame: frame.number, ball: frame.rolls.length } : [];
  });

/** @type {<T>(items: T[], rank: (item: T) => number[]) => T[]} */
const ranked = (items, rank) =>
  items.toSorted(
    (one, other) =>
      rank(one)
        .map((value, index) => value - rank(other)[index])
        .find(Boolean) ?? 0,
  );

/**
 * In the earliest unfinished game: a bowler in mid-frame, else the one furthest behind. One who is away comes last.
 * @type {(board: Board, bowlers: Bowler[]) => Up | null}
 */
const upAmong = (board, bowlers) =>
  ranked(
    bowlers.flatMap((bowler) => nextBallOf(bowler) ?? []),
    (up) => [
      up.game_number,
      Number(board.bowlers[up.bowler_number - 1].away),
      up.ball === 1 ? up.frame : 0,
      board.bowling_order.indexOf(up.bowler_number),
    ],
  )[0] ?? null;

/**
 * The server names only its newest ball. Behind that and the waiting ones, this goes by the order of turns.
 * @type {(board: Board, bowlers: Bowler[], arrivals: (Expect | null)[]) => Place | null}
 */
const lastAmong = (board, bowlers, arrivals) =>
  ranked(bowlers.flatMap(lastBallsOf), (last) => [
    arrivals.findLastIndex((place) => isSamePlace(place, last)),
    last.game_number,
    last.frame,
    board.bowling_order.indexOf(last.bowler_number),
  ]).at(-1) ?? null;

/**
 * The board after these parcels. One that does not fit is passed over: it has arrived already, or will be refused.
 * The pins and points in `standings` stay the server's.
 * @type {(known: Board, parcels: Draft[]) => Board}
 */
export function predict(known, parcels) {
  if (!parcels.length) return known;
  const board = structuredClone(known);
  /** @type {Place[]} */
  const added = [];
  for (const parcel of parcels) {
    const places = board.bowlers.flatMap((bowler) =>
      isUndo(parcel) ? lastBallsOf(bowler) : (nextBallOf(bowler) ?? []),
    );
    const place = places.find((other) => isSamePlace(other, parcel.body.expect));
    if (!place) continue;
    const game = gameAt(board, place);
    if (isUndo(parcel)) removeBall(game);
    else if (fault(rackOf(game), parcel.body)) continue;
    else {
      addBall(game, parcel.body);
      added.push(place);
    }
    rescore(board.bowlers[place.bowler_number - 1], game);
  }
  for (const side of [board, ...board.standings]) {
    const bowlers = board.bowlers.filter(({ number }) => "bowlers" in side || side.bowler_numbers.includes(number));
    side.up = upAmong(board, bowlers);
    side.last_ball = lastAmong(board, bowlers, [side.last_ball, ...added]);
  }
  return board;
}
