// Scores a game in the browser, for when it includes balls that the server has not yet received. It knows no rule set
// itself: it follows the table that the server writes from its own state machine.

import { frameCountOf } from "./board.js";
import { t } from "./i18n.js";
import { RULES } from "./rules-table.js";

/** @typedef {import("./rules-table.js").Transition} Transition */
/** @typedef {Transition & {frame: number, roll?: Roll}} Throw */
/** @typedef {{frame: number, ball: number, state: import("./rules-table.js").FrameState}} Position */

/** @type {(type: GameType, frame: number) => import("./rules-table.js").FrameState[]} */
const statesOf = (type, frame) => RULES[type.rules][frame === frameCountOf(type) ? "last_frame" : "frame"];

/** @type {(type: GameType, frame: number) => boolean} */
const isFree = (type, frame) => RULES[type.rules].free_frames.includes(frame);

/**
 * Returns where the first ball from this frame on is bowled, or null if the game has no more.
 * @type {(type: GameType, frame: number) => Position | null}
 */
function startOfFrame(type, frame) {
  if (isFree(type, frame)) return startOfFrame(type, frame + 1);
  return frame > frameCountOf(type) ? null : { frame, ball: 1, state: statesOf(type, frame)[0] };
}

/**
 * Returns where the game stands after one more ball, or null if that ends it.
 * @type {(type: GameType, position: Position, pins: number) => Position | null}
 */
function advance(type, { frame, ball, state }, pins) {
  const { next } = state.balls[pins];
  if (next === null) return startOfFrame(type, frame + 1);
  return { frame, ball: ball + 1, state: statesOf(type, frame)[next] };
}

/** @type {(type: GameType, frame: number) => Throw} */
function freeStrike(type, frame) {
  const { balls } = statesOf(type, frame)[0];
  return { ...balls[balls.length - 1], frame };
}

/**
 * Looks up what each of these legal rolls does, and where the game stands after them. A free strike is among the
 * throws, with no roll.
 * @type {(type: GameType, rolls: Roll[]) => {throws: Throw[], end: Position | null}}
 */
function play(type, rolls) {
  let end = startOfFrame(type, 1);
  const throws = rolls.flatMap((roll) => {
    const position = /** @type {Position} */ (end);
    end = advance(type, position, roll.pins);
    const thrown = { ...position.state.balls[roll.pins], frame: position.frame, roll };
    const following = position.frame + 1;
    return thrown.next === null && isFree(type, following) ? [thrown, freeStrike(type, following)] : [thrown];
  });
  return { throws, end };
}

/** @param {Position} position */
const pinsStanding = ({ state }) => state.balls.length - 1;

/** @param {Frame[]} frames */
export const rollsIn = (frames) => frames.flatMap((frame) => frame.rolls);

/**
 * Returns the rack that the ball after these rolls is bowled at, or null if the game is over.
 * @type {(type: GameType, rolls: Roll[]) => Rack | null}
 */
export function rackAfter(type, rolls) {
  const { end } = play(type, rolls);
  if (!end) return null;
  const firstBall = end.state.is_fresh_rack ? undefined : rolls.at(-1);
  return { frame: end.frame, standing: pinsStanding(end), marks: end.state.balls.map(({ mark }) => mark), firstBall };
}

/** @param {Game} game It must have a ball left to bowl. */
export const rackOf = (game) => /** @type {Rack} */ (rackAfter(game, rollsIn(game.frames)));

/** @type {(rack: Rack, ball: Ball) => number} */
function pinsOf(rack, { pins, mark, standing }) {
  if (standing) return rack.standing - standing.length;
  return pins ?? (mark === "X" || mark === "/" ? rack.standing : Number(mark) || 0);
}

/**
 * Returns the reason that a ball is illegal on this rack, or "" if it is legal.
 * @type {(rack: Rack, ball: Ball) => string}
 */
export function whyIllegal(rack, ball) {
  const pins = pinsOf(rack, ball);
  const mark = rack.marks[pins];
  const fallen = ball.standing?.find((pin) => rack.firstBall?.standing?.includes(pin) === false);
  // A split leaves at least two pins.
  const max = rack.standing - 2;
  if (ball.split && rack.firstBall) return t("ball.split_on_second");
  if (ball.split && (pins < 1 || pins > max)) return t("ball.split_count", { max });
  if (ball.mark === "X" && mark !== "X") return t("ball.not_a_strike");
  if (ball.mark === "/" && mark !== "/") return t("ball.not_a_spare");
  if (fallen) return t("ball.pin_down", { pin: fallen });
  return mark ? "" : t("ball.too_many_pins", { count: rack.standing });
}

/** @type {(rack: Rack, ball: Ball) => Roll} */
export function rollOf(rack, ball) {
  const pins = pinsOf(rack, ball);
  const mark = ball.mark === "F" ? "F" : rack.marks[pins];
  // A no-tap strike may leave a split standing, but it is not marked as one.
  const split = mark === "X" ? undefined : ball.split;
  return { pins, mark, split, standing: ball.standing, pending: true };
}

/** @param {Transition[]} throws */
const countOf = (throws) => throws.reduce((total, { counts }) => total + counts, 0);

/** @type {(throws: Transition[]) => Frame["kind"]} */
function kindOf([first, second]) {
  if (first.mark === "X") return "strike";
  if (second?.mark === "/") return "spare";
  return second || first.next === null ? "open" : "in_progress";
}

/** @type {(type: GameType, rolls: Roll[]) => Pick<Game, "frames" | "score">} */
function scoreFrames(type, rolls) {
  const { throws } = play(type, rolls);
  let score = 0;
  let isTotalKnown = true;
  const frames = [...new Set(throws.map(({ frame }) => frame))].map((number) => {
    const own = throws.filter(({ frame }) => frame === number);
    let bonusPending = 0;
    for (const each of own) {
      const following = throws.indexOf(each) + 1;
      const bonus = throws.slice(following, following + each.bonus_balls);
      score += each.points + countOf(bonus);
      bonusPending += each.bonus_balls - bonus.length;
    }
    isTotalKnown &&= bonusPending === 0 && own.at(-1)?.next === null;
    return {
      number,
      kind: kindOf(own),
      ...(isFree(type, number) && { free: true }),
      rolls: own.flatMap(({ roll }) => roll ?? []),
      bonus_pending: bonusPending,
      total: isTotalKnown ? score : null,
    };
  });
  return { frames, score };
}

/**
 * Returns the fields of a game that follow from its rolls.
 * @type {(type: GameType, rolls: Roll[]) => Pick<Game, "frames" | "score" | "max_score" | "next">}
 */
export function tally(type, rolls) {
  const { end } = play(type, rolls);
  const bestCase = [...rolls];
  for (let position = end; position; position = advance(type, position, pinsStanding(position))) {
    bestCase.push({ pins: pinsStanding(position), mark: "" });
  }
  return {
    ...scoreFrames(type, rolls),
    max_score: scoreFrames(type, bestCase).score,
    next: end && { frame: end.frame, ball: end.ball, pins_standing: pinsStanding(end) },
  };
}

/**
 * Returns a game's rolls with one frame's replaced, or the reason that these balls cannot be that frame.
 * @type {(game: Game, number: number, balls: Ball[]) => {rolls: Roll[], problem?: undefined} | {problem: string}}
 */
export function replaceFrame(game, number, balls) {
  const { frames } = game;
  if (isFree(game, number)) return { problem: t("fault.frame_is_free", { frame: number }) };
  if (number > frames.length) return { problem: t("ball.frame_not_begun", { frame: number }) };
  const rolls = rollsIn(frames.slice(0, number - 1));
  for (const ball of balls) {
    const rack = rackAfter(game, rolls);
    if (rack?.frame !== number) return { problem: t("ball.frame_too_long", { frame: number }) };
    const problem = whyIllegal(rack, ball);
    if (problem) return { problem };
    rolls.push(rollOf(rack, ball));
  }
  const later = rollsIn(frames.slice(number));
  const isUnfinished = rackAfter(game, rolls)?.frame === number;
  if (later.length && isUnfinished) return { problem: t("ball.frame_too_short", { frame: number }) };
  return { rolls: [...rolls, ...later] };
}
