// Turns a typed recap into a request, and a refusal back into the box that it is about.

import { Refusal } from "../../api.js";
import { reason } from "../../parts/forms.js";
import { readBox } from "./box.js";

/** @param {string} text */
export const overrideIn = (text) => (text === "" ? null : Number(text));

/**
 * As the server takes them: the starters in bowling order, and then the substitutes.
 * @param {Recap} recap
 */
const linesInOrder = ({ seats }) => [...seats.map((seat) => seat[0]), ...seats.flatMap((seat) => seat.slice(1))];

/** @param {Recap} recap */
export function bodyOf(recap) {
  const lineup = linesInOrder(recap).map((line) => {
    const position = recap.seats.findIndex((seat) => seat.includes(line)) + 1;
    const takeover = line.from > 1 && { replaces_position: position, from_game: line.from };
    const boxes = line.boxes.map(readBox);
    /** @param {"isAbsent" | "sitsOut"} kind */
    const games = (kind) => boxes.flatMap((box, index) => (box[kind] ? index + 1 : []));
    const who =
      line.member === null
        ? { vacant: true }
        : { member_number: line.member, scores: boxes.map((box) => box.score), absent_games: games("isAbsent") };
    return {
      ...who,
      ...takeover,
      skipped_games: games("sitsOut"),
      average: overrideIn(line.average),
      handicap: overrideIn(line.handicap),
    };
  });
  return { lineup, points_override: overrideIn(recap.points) };
}

/** @type {(one: Recap, other: Recap) => boolean} */
export const saysTheSame = (one, other) => JSON.stringify(bodyOf(one)) === JSON.stringify(bodyOf(other));

/**
 * The first box that cannot be sent.
 * @type {(recap: Recap) => RecapFault | undefined}
 */
export const firstMistake = (recap) =>
  recap.seats
    .flat()
    .flatMap((line) => line.boxes.map((text, index) => ({ line, index, text: readBox(text).fault })))
    .find((fault) => fault.text);

/** @param {unknown} error */
export const refusedField = (error) => (error instanceof Refusal && error.problem?.field) || "";

/** @type {(recap: Recap, error: unknown) => RecapFault} */
export function faultOf(recap, error) {
  const [, place, index] = refusedField(error).match(/^lineup\[(\d+)\](?:\.scores\[(\d+)\])?/) ?? [];
  return { text: reason(error), line: linesInOrder(recap)[Number(place)], index: index ? Number(index) : undefined };
}
