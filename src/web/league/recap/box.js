// What can be typed in a game's box.

const PERFECT = 300;

export const ABSENT = "a";
export const SITS_OUT = "-";

/**
 * A score with `isAbsent` is a typed blind.
 * @param {string} text
 * @returns {{score: number | null, isAbsent: boolean, sitsOut: boolean, fault: string}}
 */
export function readBox(text) {
  const typed = text.trim();
  const parts = typed.match(/^([ab]?) ?(\d*)$/i);
  const score = parts?.[2] ? Number(parts[2]) : null;
  const sitsOut = typed === SITS_OUT;
  const box = { score: null, isAbsent: false, sitsOut, fault: "" };
  if (!parts) return sitsOut ? box : { ...box, fault: "Type a score, a for absent, or a blind such as b150." };
  if (score !== null && score > PERFECT) return { ...box, fault: `A game is at most ${PERFECT}, not ${score}.` };
  return { ...box, score, isAbsent: parts[1] !== "" };
}

/** @param {number | null} blind */
export const absence = (blind) => (blind === null ? ABSENT : `b${blind}`);
