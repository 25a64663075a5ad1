// Draws one bowler's row of a recap.

import { button, h, setText } from "../../dom.js";
import { lineName } from "./conflict.js";
import { canVacate, gamesWithoutBalls, lineMenu, substitute, vacate } from "./line-changes.js";
import { gameScoredByBall } from "./saved.js";
import { parseBox } from "./score-box.js";
import { gamesOf, isAbsentIn, setAbsent } from "./seats.js";
import { lineScores, sum } from "./totals.js";

/**
 * @typedef {object} RowListener
 * @property {() => void} onTyped
 * @property {() => void} onShortcut
 * @property {(next?: {line: RecapLine, index: number}) => void} onRearranged The rows need drawing again, and typing
 *   goes on at the first box from `next`.
 */

/**
 * @param {import("./line-changes.js").LineContext} context
 * @param {string} id Unique among the rows.
 * @param {RowListener} listener
 */
export function recapRow(context, id, { onTyped, onShortcut, onRearranged }) {
  const { night, seat, line } = context;
  const name = lineName(night.league, line);
  const ownGames = gamesOf(seat, line);
  const editableGames = gamesWithoutBalls(context);
  const averageNote = h("small");
  const series = h("b", { class: "recap-series" });
  const errorLine = h("p", { class: "error", role: "alert", id: `${id}-error` });
  /** @type {Map<number, HTMLInputElement>} */
  const inputs = new Map();
  const notes = line.boxes.map(() => h("small"));

  /** @param {number} [index] */
  async function pickSubstitute(index) {
    const picked = await substitute(context, index);
    if (picked) onRearranged({ line: picked, index: 0 });
    else if (index !== undefined) onRearranged({ line, index });
    else onRearranged();
  }

  /** @type {(indexes: number[], isAbsent: boolean) => void} */
  function markAbsent(indexes, isAbsent) {
    setAbsent(line, indexes, isAbsent);
    onRearranged({ line, index: isAbsent ? line.boxes.length : 0 });
  }

  /**
   * Handles typing in a box, including the shortcuts "aa", "v" and "s". They are read from the text because phone
   * keyboards do not report which key was pressed.
   * @type {(input: HTMLInputElement, index: number) => void}
   */
  function onInput(input, index) {
    const typed = input.value.trim().toLowerCase();
    const rest = editableGames.filter((other) => other >= index);
    if (typed === "aa" && rest.includes(index)) {
      markAbsent(rest, true);
      return onShortcut();
    }
    if (typed === "v" && canVacate(context)) {
      onRearranged({ line: vacate(context), index: 0 });
      return onShortcut();
    }
    if (typed === "s" && rest.length) {
      input.value = line.boxes[index];
      return void pickSubstitute(index);
    }
    line.boxes[index] = input.value;
    if (input.ariaInvalid || ![...inputs.values()].some((other) => other.ariaInvalid)) setError("");
    onTyped();
  }

  /** @param {number} index */
  function cell(index) {
    const game = gameScoredByBall(night, line, index);
    const label = `${name}, game ${index + 1}`;
    if (game) {
      const link = { href: `#/matches/${game.match_id}`, "aria-label": `${label}: ${game.score}, from the lanes` };
      return [h("a", link, game.score), h("small", {}, game.next ? "bowling" : "lanes")];
    }
    if (!ownGames.includes(index) && !line.boxes[index]) return h("span");
    if (line.member === null) return h("span", {}, line.boxes[index] || night.league.vacancy_score);
    const input = h("input", {
      value: line.boxes[index],
      inputmode: "numeric",
      enterkeyhint: "enter",
      autocomplete: "off",
      "aria-label": label,
      "aria-describedby": errorLine.id,
      "data-key": `${id} ${index}`,
      onfocus: () => input.select(),
      oninput: () => onInput(input, index),
      onchange: () => validate(index),
    });
    inputs.set(index, input);
    return [input, notes[index]];
  }

  /** @type {(text: string, index?: number) => void} */
  function setError(text, index) {
    setText(errorLine, text);
    for (const [other, input] of inputs) input.ariaInvalid = text && other === index ? "true" : null;
  }

  /**
   * Returns true if the box is valid, and shows its error if it is not.
   * @param {number} index
   */
  function validate(index) {
    const message = parseBox(line.boxes[index]).error;
    if (message) setError(message, index);
    return !message;
  }

  function update() {
    const { average, handicap, pins } = lineScores(night, seat, line);
    const parts = [
      line.from > 1 && `from game ${line.from}`,
      average === null ? "no average yet" : `avg ${average}${line.average && " (set)"}`,
      (night.league.handicap_formula || line.handicap) && `hcp ${handicap}${line.handicap && " (set)"}`,
    ];
    setText(averageNote, parts.filter(Boolean).join(" · "));
    setText(series, pins.some((score) => score !== null) ? String(sum(pins)) : "");
    for (const [index, note] of notes.entries())
      setText(note, parseBox(line.boxes[index]).isAbsent ? `blind ${pins[index]}` : "");
    absent.ariaPressed = String(isAbsentIn(line, editableGames));
  }

  /** @type {(label: string, ariaLabel: string, act: () => unknown) => HTMLButtonElement} */
  const action = (label, ariaLabel, act) =>
    button(label, act, { "aria-label": ariaLabel, "data-key": `${id} ${label}` });
  const absent = action("Absent", `Absent: ${name}`, () => markAbsent(editableGames, !isAbsentIn(line, editableGames)));
  const actions = [
    line.member !== null && editableGames.length > 0 && absent,
    editableGames.length > 0 && action("Sub", `Sub for ${name}`, () => pickSubstitute()),
    action("More", `More for ${name}`, () => lineMenu(context).then(() => onRearranged())),
  ];
  const element = h(
    "div",
    { class: "recap-row", role: "group", "aria-label": name },
    h("div", { class: "recap-who" }, h("strong", {}, name), averageNote),
    h(
      "div",
      { class: "recap-games" },
      line.boxes.map((_, index) => h("div", { class: "recap-box" }, cell(index))),
      series,
    ),
    h("div", { class: "recap-actions" }, actions),
    errorLine,
  );
  return { element, errorLine, line, inputs, update, setError, validate };
}
