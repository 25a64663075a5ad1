// Provides what a league's recap and a tournament's score cards share: the score boxes, the keys that move between them,
// the rows of totals, and the notice of a conflict. Their styles are in `league/recap.css`.

import { button, h } from "../dom.js";
import { t, tParts } from "../i18n.js";

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/**
 * @typedef {object} ScoreInput
 * @property {string} name Whose game it is.
 * @property {number} index The game's index, which is also the box's column.
 * @property {string} text
 * @property {string} errorId The element that says what is wrong in its row.
 * @property {boolean} isInvalid
 * @property {(input: HTMLInputElement) => void} onInput
 * @property {() => unknown} onChange
 * @property {string} [placeholder]
 */

/** @param {ScoreInput} box */
export const scoreInput = ({ name, index, text, errorId, isInvalid, onInput, onChange, placeholder }) =>
  h("input", {
    value: text,
    placeholder,
    inputmode: "numeric",
    enterkeyhint: "enter",
    autocomplete: "off",
    "aria-label": t("recap.box", { name, game: index + 1 }),
    "aria-describedby": errorId,
    "aria-invalid": isInvalid && "true",
    "data-game": index,
    onfocus: (/** @type {Event} */ event) => inputOf(event).select(),
    // A letter that an input method is still composing would follow the focus into the next box, so it is left alone.
    oninput: (/** @type {InputEvent} */ event) => event.isComposing || onInput(inputOf(event)),
    oncompositionend: (/** @type {Event} */ event) => onInput(inputOf(event)),
    onchange: onChange,
  });

/** @typedef {{input: HTMLInputElement, row: number, index: number}} Box */

/**
 * Lists a grid's boxes in typing order, each with the indexes of its row and its game.
 * @type {(grid: Element) => Box[]}
 */
export const boxesIn = (grid) =>
  [...grid.querySelectorAll(".recap-row")].flatMap((drawn, row) =>
    [...drawn.querySelectorAll("input")].map((input) => ({ input, row, index: Number(input.dataset.game) })),
  );

/**
 * Returns the first empty box, which after a reload is where the typing stopped, or else the first box.
 * @type {(grid: Element) => HTMLInputElement | undefined}
 */
export function boxToType(grid) {
  const all = boxesIn(grid);
  return (all.find(({ input }) => !input.value) ?? all[0])?.input;
}

/**
 * Handles a key in a grid. Enter goes to the next box if this one is valid, and the arrows go up and down a game.
 * @param {KeyboardEvent} event
 * @param {Element} grid
 * @param {(box: Box) => boolean} validate
 * @param {() => void} onLastEnter
 * @param {(place: number) => boolean} [isPassedOver] Whether Enter skips the box that has this place in `boxesIn`.
 */
export function moveByKey(event, grid, validate, onLastEnter, isPassedOver) {
  // An input method uses the key to finish its letter, and then the browser sends the same key again.
  if (event.isComposing || !["Enter", "ArrowUp", "ArrowDown"].includes(event.key)) return;
  const all = boxesIn(grid);
  const at = all.findIndex(({ input }) => input === event.target);
  if (at < 0) return;
  event.preventDefault();
  const column = all.filter((box) => box.index === all[at].index);
  const placeInColumn = column.indexOf(all[at]);
  const next = all.find((_, place) => place > at && !isPassedOver?.(place));
  if (event.key === "ArrowUp") column[placeInColumn - 1]?.input.focus();
  else if (event.key === "ArrowDown") column[placeInColumn + 1]?.input.focus();
  else if (event.shiftKey) all[at - 1]?.input.focus();
  else if (!validate(all[at])) all[at].input.select();
  else if (next) next.input.focus();
  // Auto-repeat is ignored, so that holding Enter down does not run through the following grids.
  else if (!event.repeat) onLastEnter();
}

/** @type {(label: string, numbers: Child[], last: Child, attributes: object) => HTMLElement} */
const numberRow = (label, numbers, last, attributes) =>
  h(
    "div",
    { class: "recap-numbers", ...attributes },
    h("strong", {}, label),
    h(
      "div",
      { class: "recap-games" },
      numbers.map((number) => h("span", {}, number)),
      h("b", { class: "recap-series" }, last),
    ),
  );

/** @param {number[]} indexes The games that have a column. */
export const headRow = (indexes) =>
  numberRow(
    "",
    indexes.map((index) => t("term.game_number", { number: index + 1 })),
    t("league.series"),
    { class: "recap-numbers recap-head", "aria-hidden": "true" },
  );

/**
 * Adds up the games that have a score. It returns null if none has.
 * @type {(games: (number | null)[]) => number | null}
 */
export const seriesTotal = (games) => games.reduce((sum, pins) => (pins === null ? sum : (sum ?? 0) + pins), null);

/** @type {(label: string, totals: (number | null)[], series?: number | null) => HTMLElement} */
export const totalRow = (label, totals, series = seriesTotal(totals)) =>
  numberRow(label, totals, series, { role: "group", "aria-label": label });

/** @typedef {{useTheirs: () => unknown, saveMine: () => unknown}} ConflictChoices */

/**
 * Shows the lines in which someone else's save differs from what was typed here.
 * @type {(title: string, saved: string[], typed: string[], choices: ConflictChoices) => HTMLElement}
 */
export function conflictCard(title, saved, typed, { useTheirs, saveMine }) {
  const differences = saved.map(
    (text, index) =>
      text !== typed[index] &&
      h(
        "li",
        {},
        h("p", {}, tParts("recap.theirs", { line: h("b", {}, text) })),
        h("p", {}, t("recap.yours", { line: typed[index] })),
      ),
  );
  return h(
    "section",
    { class: "card recap-conflict", "aria-label": title, tabindex: -1 },
    h("h2", {}, title),
    h("ul", { class: "stack" }, differences),
    h("div", { class: "actions" }, button(t("recap.use_theirs"), useTheirs), button(t("recap.save_mine"), saveMine)),
  );
}

/**
 * Blocks a form's input during a save, because a change made then would never be sent.
 * @type {(element: Element, isSaving: () => boolean) => void}
 */
export function blockWhileSaving(element, isSaving) {
  /** @param {Event} event */
  function block(event) {
    if (!isSaving()) return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const type of ["beforeinput", "click"]) element.addEventListener(type, block, { capture: true });
}
