// One bowler's row of a recap.

import { button, h, say } from "../../dom.js";
import { readBox } from "./box.js";
import { canVacate, freeGames, lineMenu, substitute, vacate } from "./line-changes.js";
import { lineName } from "./rival.js";
import { laneGame } from "./saved.js";
import { gamesOf, isAbsentIn, setAbsent } from "./seats.js";
import { lineFigures, sum } from "./totals.js";

/**
 * @typedef {object} Listener
 * @property {() => void} onTyped
 * @property {() => void} onShortcut
 * @property {(next?: {line: RecapLine, index: number}) => void} onRearranged The rows need drawing again, and typing
 *   goes on at the first box from `next`.
 */

/**
 * @param {import("./line-changes.js").Place} place
 * @param {string} id Unique among the rows.
 * @param {Listener} listener
 */
export function recapRow(place, id, { onTyped, onShortcut, onRearranged }) {
  const { night, seat, line } = place;
  const name = lineName(night.league, line);
  const own = gamesOf(seat, line);
  const free = freeGames(place);
  const allowance = h("small");
  const series = h("b", { class: "recap-series" });
  const fault = h("p", { class: "error", role: "alert", id: `${id}-fault` });
  /** @type {Map<number, HTMLInputElement>} */
  const inputs = new Map();
  const notes = line.boxes.map(() => h("small"));

  /** @param {number} [index] */
  async function bringIn(index) {
    const picked = await substitute(place, index);
    onRearranged(picked ? { line: picked, index: 0 } : index === undefined ? undefined : { line, index });
  }

  /** @type {(indexes: number[], isAbsent: boolean) => void} */
  function markAbsent(indexes, isAbsent) {
    setAbsent(line, indexes, isAbsent);
    onRearranged({ line, index: isAbsent ? line.boxes.length : 0 });
  }

  /**
   * Letters that act at once. They are read from the text, since a phone's keyboard reports no keys.
   * @type {(input: HTMLInputElement, index: number) => void}
   */
  function onInput(input, index) {
    const typed = input.value.trim().toLowerCase();
    const rest = free.filter((other) => other >= index);
    if (typed === "aa" && rest.includes(index)) {
      markAbsent(rest, true);
      return onShortcut();
    }
    if (typed === "v" && canVacate(place)) {
      onRearranged({ line: vacate(place), index: 0 });
      return onShortcut();
    }
    if (typed === "s" && rest.length) {
      input.value = line.boxes[index];
      return void bringIn(index);
    }
    line.boxes[index] = input.value;
    if (input.ariaInvalid || ![...inputs.values()].some((other) => other.ariaInvalid)) complain("");
    onTyped();
  }

  /** @param {number} index */
  function cell(index) {
    const game = laneGame(night, line, index);
    const label = `${name}, game ${index + 1}`;
    if (game) {
      const link = { href: `#/matches/${game.match_id}`, "aria-label": `${label}: ${game.score}, from the lanes` };
      return [h("a", link, game.score), h("small", {}, game.next ? "bowling" : "lanes")];
    }
    if (!own.includes(index) && !line.boxes[index]) return h("span");
    if (line.member === null) return h("span", {}, line.boxes[index] || night.league.vacancy_score);
    const input = h("input", {
      value: line.boxes[index],
      inputmode: "numeric",
      enterkeyhint: "enter",
      autocomplete: "off",
      "aria-label": label,
      "aria-describedby": fault.id,
      "data-focus": `${id} ${index}`,
      onfocus: () => input.select(),
      oninput: () => onInput(input, index),
      onchange: () => isSound(index),
    });
    inputs.set(index, input);
    return [input, notes[index]];
  }

  /** @type {(text: string, index?: number) => void} */
  function complain(text, index) {
    say(fault, text);
    for (const [other, input] of inputs) input.ariaInvalid = text && other === index ? "true" : null;
  }

  /**
   * Says so at the box if it is not.
   * @param {number} index
   */
  function isSound(index) {
    const mistake = readBox(line.boxes[index]).fault;
    if (mistake) complain(mistake, index);
    return !mistake;
  }

  function update() {
    const { average, handicap, pins } = lineFigures(night, seat, line);
    const parts = [
      line.from > 1 && `from game ${line.from}`,
      average === null ? "no average yet" : `avg ${average}${line.average && " (set)"}`,
      (night.league.handicap_formula || line.handicap) && `hcp ${handicap}${line.handicap && " (set)"}`,
    ];
    say(allowance, parts.filter(Boolean).join(" · "));
    say(series, pins.some((score) => score !== null) ? String(sum(pins)) : "");
    for (const [index, note] of notes.entries())
      say(note, readBox(line.boxes[index]).isAbsent ? `blind ${pins[index]}` : "");
    absent.ariaPressed = String(isAbsentIn(line, free));
  }

  /** @type {(label: string, spoken: string, act: () => unknown) => HTMLButtonElement} */
  const action = (label, spoken, act) => button(label, act, { "aria-label": spoken, "data-focus": `${id} ${label}` });
  const absent = action("Absent", `Absent: ${name}`, () => markAbsent(free, !isAbsentIn(line, free)));
  const actions = [
    line.member !== null && free.length > 0 && absent,
    free.length > 0 && action("Sub", `Sub for ${name}`, () => bringIn()),
    action("More", `More for ${name}`, () => lineMenu(place).then(() => onRearranged())),
  ];
  const element = h(
    "div",
    { class: "recap-row", role: "group", "aria-label": name },
    h("div", { class: "recap-who" }, h("strong", {}, name), allowance),
    h(
      "div",
      { class: "recap-games" },
      line.boxes.map((_, index) => h("div", { class: "recap-box" }, cell(index))),
      series,
    ),
    h("div", { class: "recap-actions" }, actions),
    fault,
  );
  return { element, fault, line, inputs, update, complain, isSound };
}
