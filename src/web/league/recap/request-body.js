// Converts a typed recap into a request body, and traces a server error back to the box that caused it.

import { ApiError } from "../../api.js";
import { errorMessage } from "../../parts/forms.js";
import { parseBox } from "./score-box.js";

/** @param {string} text */
export const parseOverride = (text) => (text === "" ? null : Number(text));

/**
 * Lists the lines in the order that the server expects: the starters in bowling order, and then the substitutes.
 * @param {Recap} recap
 */
const linesInOrder = ({ seats }) => [...seats.map((seat) => seat[0]), ...seats.flatMap((seat) => seat.slice(1))];

/** @param {Recap} recap */
export function requestBodyOf(recap) {
  const lineup = linesInOrder(recap).map((line) => {
    const position = recap.seats.findIndex((seat) => seat.includes(line)) + 1;
    const takeover = line.from > 1 && { replaces_position: position, from_game: line.from };
    const boxes = line.boxes.map(parseBox);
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
      average: parseOverride(line.average),
      handicap: parseOverride(line.handicap),
    };
  });
  return { lineup, points_override: parseOverride(recap.points) };
}

/** @type {(one: Recap, other: Recap) => boolean} */
export const isSameRecap = (one, other) => JSON.stringify(requestBodyOf(one)) === JSON.stringify(requestBodyOf(other));

/**
 * Returns the first box whose text is invalid, with its error.
 * @type {(recap: Recap) => RecapError | undefined}
 */
export const firstInvalidBox = (recap) =>
  recap.seats
    .flat()
    .flatMap((line) => line.boxes.map((text, index) => ({ line, index, text: parseBox(text).error })))
    .find((problem) => problem.text);

/** @param {unknown} error */
export const rejectedField = (error) => (error instanceof ApiError && error.problem?.field) || "";

/** @type {(recap: Recap, error: unknown) => RecapError} */
export function locateError(recap, error) {
  const [, place, index] = rejectedField(error).match(/^lineup\[(\d+)\](?:\.scores\[(\d+)\])?/) ?? [];
  return {
    text: errorMessage(error),
    line: linesInOrder(recap)[Number(place)],
    index: index ? Number(index) : undefined,
  };
}
