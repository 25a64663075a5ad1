// Converts a typed recap into a request body, and traces a server error back to the box that caused it.

import { ApiError } from "../../api.js";
import { errorMessage } from "../../parts/forms.js";
import { dateOf } from "./dates.js";
import { parseBox, SITS_OUT } from "./score-box.js";
import { allLines, lineInGame, seatsAndExtras } from "./seats.js";

/** @param {string} text */
export const parseOverride = (text) => (text === "" ? null : Number(text));

/**
 * Lists the request's lines. The server takes one for each bowler in each seat, however often they come back to it, so
 * only the first of their lines is listed.
 * @param {Recap} recap
 */
const sentLines = (recap) =>
  seatsAndExtras(recap).flatMap((seat) =>
    seat.filter((line) => seat.find(({ member }) => member === line.member) === line).map((line) => ({ seat, line })),
  );

/**
 * @param {Recap} recap
 * @param {(line: RecapLine) => string | undefined} [defaultDate] The date to send for a line that has none.
 */
export function requestBodyOf(recap, defaultDate) {
  const lineup = sentLines(recap).map(({ seat, line }) => {
    const boxes = line.boxes.map((_, index) => {
      const bowler = lineInGame(seat, index);
      return parseBox(bowler.member === line.member ? bowler.boxes[index] : SITS_OUT);
    });
    /** @param {"isAbsent" | "sitsOut"} kind */
    const games = (kind) => boxes.flatMap((box, index) => (box[kind] ? index + 1 : []));
    return {
      ...(line.member === null ? { vacant: true } : { member_number: line.member }),
      ...(line.from > 1 && { replaces_position: recap.seats.indexOf(seat) + 1, from_game: line.from }),
      ...(recap.extras.includes(line) && { extra: true }),
      scores: boxes.map((box) => box.score),
      absent_games: games("isAbsent"),
      skipped_games: games("sitsOut"),
      average: parseOverride(line.average),
      handicap: parseOverride(line.handicap),
      bowled_on: dateOf(recap, line) || defaultDate?.(line),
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
  allLines(recap)
    .flatMap((line) => line.boxes.map((text, index) => ({ line, index, text: parseBox(text).error })))
    .find((problem) => problem.text);

/** @param {unknown} error */
export const rejectedField = (error) => (error instanceof ApiError && error.problem?.field) || "";

/** @type {(recap: Recap, error: unknown) => RecapError} */
export function locateError(recap, error) {
  const [, place, index] = rejectedField(error).match(/^lineup\[(\d+)\](?:\.scores\[(\d+)\])?/) ?? [];
  const text = errorMessage(error);
  const sent = sentLines(recap)[Number(place)];
  if (!sent || !index) return { text, line: sent?.line };
  return { text, line: lineInGame(sent.seat, Number(index)), index: Number(index) };
}
