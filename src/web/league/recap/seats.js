// Who has which seat in which game, and the changes that a secretary makes to that.

import { ABSENT, parseBox } from "./score-box.js";

/** @type {(member: number | null, gameCount: number, from?: number) => RecapLine} */
export const emptyLine = (member, gameCount, from = 1) => ({
  member,
  from,
  boxes: Array(gameCount).fill(""),
  average: "",
  handicap: "",
});

/**
 * The indexes of the games in which the line has the seat.
 * @type {(seat: RecapSeat, line: RecapLine) => number[]}
 */
export function gamesOf(seat, line) {
  const until = seat[seat.indexOf(line) + 1]?.from ?? Number.POSITIVE_INFINITY;
  return [...line.boxes.keys()].filter((index) => index + 1 >= line.from && index + 1 < until);
}

/**
 * Gives the line's seat to someone else from a game on. Scores typed there stay, as when only the name was wrong.
 * @type {(seat: RecapSeat, line: RecapLine, member: number | null, from: number) => RecapLine}
 */
export function replaceBowler(seat, line, member, from) {
  const successor = emptyLine(member, line.boxes.length, from);
  for (const index of gamesOf(seat, line).filter((index) => index + 1 >= from)) {
    const { isAbsent, sitsOut } = parseBox(line.boxes[index]);
    if (member !== null && !isAbsent && !sitsOut) successor.boxes[index] = line.boxes[index];
    line.boxes[index] = "";
  }
  if (from === line.from) seat[seat.indexOf(line)] = successor;
  else seat.splice(seat.indexOf(line) + 1, 0, successor);
  return successor;
}

/**
 * Takes a substitute out. Their games go back to the line before.
 * @type {(seat: RecapSeat, line: RecapLine) => void}
 */
export function removeSubstitute(seat, line) {
  const lineIndex = seat.indexOf(line);
  const before = seat[lineIndex - 1];
  if (before.member !== null) for (const index of gamesOf(seat, line)) before.boxes[index] = line.boxes[index];
  seat.splice(lineIndex, 1);
}

/** @type {(recap: Recap, one: RecapSeat, other: RecapSeat) => void} */
export function swapSeats(recap, one, other) {
  recap.seats = recap.seats.map((seat) => (seat === one ? other : seat === other ? one : seat));
}

/** @type {(line: RecapLine, indexes: number[]) => boolean} */
export const isAbsentIn = (line, indexes) => indexes.every((index) => parseBox(line.boxes[index]).isAbsent);

/**
 * What an absence was put over, so that a slip of the finger can be taken back.
 * @type {WeakMap<RecapLine, string[]>}
 */
const textBeforeAbsence = new WeakMap();

/** @type {(line: RecapLine, indexes: number[], isAbsent: boolean) => void} */
export function setAbsent(line, indexes, isAbsent) {
  const before = textBeforeAbsence.get(line) ?? [];
  textBeforeAbsence.set(line, isAbsent ? line.boxes.map((text) => (parseBox(text).isAbsent ? "" : text)) : []);
  for (const index of indexes) line.boxes[index] = isAbsent ? ABSENT : (before[index] ?? "");
}
