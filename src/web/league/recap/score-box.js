// Parses the text in a recap's score box: a score, "a" for absent, "b150" for a blind, or "-" for sitting out.

const PERFECT_SCORE = 300;

export const ABSENT = "a";
export const SITS_OUT = "-";

/**
 * Parses a box. A result with both `isAbsent` and a score is a blind that was typed in.
 * @param {string} text
 * @returns {{score: number | null, isAbsent: boolean, sitsOut: boolean, error: string}}
 */
export function parseBox(text) {
  const typed = text.trim();
  const parts = typed.match(/^([ab]?) ?(\d*)$/i);
  const score = parts?.[2] ? Number(parts[2]) : null;
  const sitsOut = typed === SITS_OUT;
  const box = { score: null, isAbsent: false, sitsOut, error: "" };
  if (!parts) return sitsOut ? box : { ...box, error: "Type a score, a for absent, or a blind such as b150." };
  if (score !== null && score > PERFECT_SCORE)
    return { ...box, error: `A game is at most ${PERFECT_SCORE}, not ${score}.` };
  return { ...box, score, isAbsent: parts[1] !== "" };
}

/** @param {number | null} blind */
export const absenceText = (blind) => (blind === null ? ABSENT : `b${blind}`);
