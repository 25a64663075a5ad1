// Edits a recap's lineup. A seat is one position in the lineup, shared by a starter and any substitutes for them.

import { ABSENT, parseBox } from "./score-box.js";

/** @type {(member: number | null, gameCount: number, from?: number) => RecapLine} */
export const emptyLine = (member, gameCount, from = 1) => ({
  member,
  from,
  boxes: Array(gameCount).fill(""),
  average: "",
  handicap: "",
  bowledOn: "",
});

/**
 * Lists the seats, and then each extra bowler as if in a seat of their own.
 * @type {(recap: Recap) => RecapSeat[]}
 */
export const seatsAndExtras = ({ seats, extras }) => [...seats, ...extras.map((line) => [line])];

/** @param {Recap} recap */
export const allLines = (recap) => seatsAndExtras(recap).flat();

/**
 * Returns every line of this line's member. They share one average, handicap and date.
 * @type {(recap: Recap, line: RecapLine) => RecapLine[]}
 */
export const linesOfBowler = (recap, line) =>
  line.member === null
    ? (recap.seats.find((seat) => seat.includes(line)) ?? []).filter(({ member }) => member === null)
    : allLines(recap).filter(({ member }) => member === line.member);

/**
 * Returns the indexes of the games in which this line's bowler has the seat.
 * @type {(seat: RecapSeat, line: RecapLine) => number[]}
 */
export function gamesOf(seat, line) {
  const until = seat[seat.indexOf(line) + 1]?.from ?? Number.POSITIVE_INFINITY;
  return [...line.boxes.keys()].filter((index) => index + 1 >= line.from && index + 1 < until);
}

/** @type {(seat: RecapSeat, index: number) => RecapLine} */
export const lineInGame = (seat, index) => seat.filter((line) => line.from <= index + 1).at(-1) ?? seat[0];

/**
 * Returns the seat in which a member bowls that game, if they have one.
 * @type {(recap: Recap, member: number, index: number) => RecapSeat | undefined}
 */
export const seatInGame = (recap, member, index) =>
  recap.seats.find((seat) => {
    const line = lineInGame(seat, index);
    return line.member === member && !parseBox(line.boxes[index]).sitsOut;
  });

/**
 * Builds a seat from who has it in each game. Each run of games by one bowler becomes a line.
 * @type {(bowlers: RecapLine[]) => RecapSeat}
 */
export function seatOfGames(bowlers) {
  /** @type {RecapSeat} */
  const seat = [];
  for (const [index, bowler] of bowlers.entries()) {
    if (seat.at(-1)?.member !== bowler.member) seat.push({ ...bowler, from: index + 1, boxes: bowlers.map(() => "") });
    seat[seat.length - 1].boxes[index] = bowler.boxes[index];
  }
  return seat;
}

/**
 * Puts a bowler into a seat for these games, with the text that their line has for them. The seat gets new lines.
 * @type {(seat: RecapSeat, bowler: RecapLine, indexes: number[]) => void}
 */
function putInSeat(seat, bowler, indexes) {
  const bowlers = bowler.boxes.map((_, index) => (indexes.includes(index) ? bowler : lineInGame(seat, index)));
  seat.splice(0, seat.length, ...seatOfGames(bowlers));
}

/**
 * Gives some of a line's games to another member, or leaves them vacant. Typed scores move to the new bowler with their
 * date, because often only the name was wrong.
 * @type {(recap: Recap, seat: RecapSeat, line: RecapLine, member: number | null, indexes: number[]) => void}
 */
export function giveGames(recap, seat, line, member, indexes) {
  const boxes = line.boxes.map((text) => {
    const { isAbsent, sitsOut } = parseBox(text);
    return member === null || isAbsent || sitsOut ? "" : text;
  });
  const known = (member === null ? seat : allLines(recap)).find((other) => other.member === member);
  const bowledOn = indexes.some((index) => boxes[index]) ? line.bowledOn : "";
  putInSeat(seat, { ...(known ?? { ...emptyLine(member, boxes.length), bowledOn }), boxes }, indexes);
}

/**
 * Has the bowlers of two seats change places for these games. Each keeps their own scores.
 * @type {(one: RecapSeat, other: RecapSeat, indexes: number[]) => void}
 */
export function swapGames(one, other, indexes) {
  const [first, second] = [one, other].map((seat) => lineInGame(seat, indexes[0]));
  putInSeat(one, second, indexes);
  putInSeat(other, first, indexes);
}

/** @type {(recap: Recap, one: RecapSeat, other: RecapSeat) => void} */
export function swapSeats(recap, one, other) {
  recap.seats = recap.seats.map((seat) => (seat === one ? other : seat === other ? one : seat));
}

/** @type {(line: RecapLine, indexes: number[]) => boolean} */
export const isAbsentIn = (line, indexes) => indexes.every((index) => parseBox(line.boxes[index]).isAbsent);

/**
 * The text that marking an absence overwrote, so that an accidental tap can be reversed.
 * @type {WeakMap<RecapLine, string[]>}
 */
const textBeforeAbsence = new WeakMap();

/** @type {(line: RecapLine, indexes: number[], isAbsent: boolean) => void} */
export function setAbsent(line, indexes, isAbsent) {
  const before = textBeforeAbsence.get(line) ?? [];
  textBeforeAbsence.set(line, isAbsent ? line.boxes.map((text) => (parseBox(text).isAbsent ? "" : text)) : []);
  for (const index of indexes) line.boxes[index] = isAbsent ? ABSENT : (before[index] ?? "");
}
