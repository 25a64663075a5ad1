// Parses the text in a recap's score box: a score, "a" for absent, "b150" for a blind, or "-" for sitting out.

import { t } from "../../i18n.js";

const PERFECT_SCORE = 300;

export const ABSENT = "a";
export const SITS_OUT = "-";

/**
 * The letters that the shortcuts' keys type in the standard Korean layout.
 * @type {Record<string, string | undefined>}
 */
const KEY_OF_LETTER = { ㅁ: "a", ㅠ: "b", ㄴ: "s", ㅍ: "v" };

/**
 * Returns a box's text as the keys that typed it, in lower case.
 * @param {string} text
 */
export const keysTyped = (text) =>
  Array.from(text.trim().toLowerCase(), (letter) => KEY_OF_LETTER[letter] ?? letter).join("");

/**
 * Parses a box. A result with both `isAbsent` and a score is a blind that was typed in.
 * @param {string} text
 * @returns {{score: number | null, isAbsent: boolean, sitsOut: boolean, error: string}}
 */
export function parseBox(text) {
  const typed = keysTyped(text);
  const parts = typed.match(/^([ab]?) ?(\d*)$/);
  const score = parts?.[2] ? Number(parts[2]) : null;
  const sitsOut = typed === SITS_OUT;
  const box = { score: null, isAbsent: false, sitsOut, error: "" };
  if (!parts) return sitsOut ? box : { ...box, error: t("recap.box_invalid") };
  if (score !== null && score > PERFECT_SCORE)
    return { ...box, error: t("recap.box_too_high", { max: PERFECT_SCORE, score }) };
  return { ...box, score, isAbsent: parts[1] !== "" };
}

/** @param {number | null} blind */
export const absenceText = (blind) => (blind === null ? ABSENT : `b${blind}`);

/**
 * Returns true for a score that was bowled, and false for a blind or anything else.
 * @param {string} text
 */
export function hasScore(text) {
  const { score, isAbsent } = parseBox(text);
  return score !== null && !isAbsent;
}
