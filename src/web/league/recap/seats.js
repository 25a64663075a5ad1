// Edits a recap's lineup. A seat is one position in the lineup, shared by a starter and any substitutes for them.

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
 * Returns the indexes of the games in which this line's bowler has the seat.
 * @type {(seat: RecapSeat, line: RecapLine) => number[]}
 */
export function gamesOf(seat, line) {
  const until = seat[seat.indexOf(line) + 1]?.from ?? Number.POSITIVE_INFINITY;
  return [...line.boxes.keys()].filter((index) => index + 1 >= line.from && index + 1 < until);
}

/**
 * Gives the seat to another member from game `from` onwards. Typed scores move to the new bowler, because often only
 * the name was wrong.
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
 * Removes a substitute, and gives their games back to the previous bowler in the seat.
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
