// Lays matches out as a bracket or a stepladder. bracket.css draws the lines between them.

import { h } from "../../dom.js";

/**
 * @typedef {object} DrawnSide
 * @property {Child} name
 * @property {number | null} [seed]
 * @property {Child} [score]
 * @property {string} [games] The games that make up the score.
 * @property {"winner" | "loser" | "absent" | false} [state] An absent side is a bye, or is not known yet.
 */

/**
 * @typedef {object} DrawnMatch
 * @property {DrawnSide[]} sides
 * @property {Child} [note]
 * @property {boolean} [isDue] It is ready to be bowled, or needs a roll-off.
 * @property {Child} [winner] Whoever has come out of it.
 */

/** @typedef {{title: string, matches: DrawnMatch[]}} DrawnRound */

/**
 * @param {DrawnMatch} match
 * @param {string} [title]
 */
export function matchBox({ sides, note, isDue }, title) {
  const hasSeeds = sides.some(({ seed }) => seed !== undefined);
  const lines = sides.map(({ name, seed, score, games, state }) =>
    h(
      "p",
      { class: state && `is-${state}` },
      hasSeeds && h("span", { class: "match-seed" }, seed),
      h("span", { class: "match-name" }, h("span", {}, name), games && h("small", {}, games)),
      h("span", { class: "match-score" }, score),
    ),
  );
  return h(
    "div",
    { class: isDue ? "match-box is-due" : "match-box" },
    title && h("small", { class: "match-title" }, title),
    lines,
    note && h("small", { class: "match-note" }, note),
  );
}

/** @type {(title: string, match: DrawnMatch) => HTMLElement} */
const winnerBox = (title, { winner }) =>
  h(
    "div",
    { class: "match-box match-winner" },
    h("small", { class: "match-title" }, title),
    h("p", {}, h("span", { class: "match-name" }, h("span", {}, winner))),
  );

/**
 * On a phone a drawing scrolls sideways, which a keyboard can do only to an element that takes the focus.
 * @type {(kind: string, label: string, content: Child) => HTMLElement}
 */
const drawing = (kind, label, content) =>
  h("div", { class: `drawing ${kind}`, role: "group", "aria-label": label, tabindex: 0 }, content);

/**
 * Each round has half the matches of the one before, and the last has one.
 * @type {(label: string, rounds: DrawnRound[], winnerTitle: string) => HTMLElement}
 */
export function bracket(label, rounds, winnerTitle) {
  /** @type {(match: DrawnMatch, isLast: boolean) => HTMLElement} */
  const item = (match, isLast) => h("li", {}, matchBox(match), isLast && winnerBox(winnerTitle, match));
  const columns = rounds.map(({ title, matches }, index) => {
    const items = matches.map((match) => item(match, index === rounds.length - 1));
    return h("div", { class: "bracket-round" }, h("strong", {}, title), h("ol", {}, items));
  });
  return drawing("bracket", label, columns);
}

/**
 * Each round has one match, whose lower side comes from the round before.
 * @type {(label: string, rounds: DrawnRound[], winnerTitle: string) => HTMLElement}
 */
export function stepladder(label, rounds, winnerTitle) {
  const count = rounds.length;
  const steps = rounds.map(({ title, matches }, index) =>
    h("li", { style: `grid-area: ${count - index + 1} / ${index + 1} / span 2;` }, matchBox(matches[0], title)),
  );
  const top = h("li", { style: `grid-area: 1 / ${count};` }, winnerBox(winnerTitle, rounds[count - 1].matches[0]));
  return drawing("stepladder", label, h("ol", {}, steps, top));
}
