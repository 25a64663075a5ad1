// Provides the new match form's fields for two Baker or Scotch sides: each one's name, lineup, bench and handicap.

import { button, field, h, mount } from "../dom.js";
import { isSameText } from "../format.js";
import { t } from "../i18n.js";
import { bowlerFields, moveOnWithEnter } from "./bowler-fields.js";
import { nameControls } from "./draft.js";
import { numberInput, readNumber } from "./forms.js";

/** How many of a side may take turns, and how many fields the form starts with. */
export const SIDE_SIZES = {
  individual: { min: 0, usual: 0, max: 0 },
  baker: { min: 2, usual: 5, max: 10 },
  scotch_doubles: { min: 2, usual: 2, max: 2 },
};

/** @typedef {ReturnType<typeof bowlerFields>} Row */
/** @typedef {import("./draft.js").FormDraft} FormDraft */

/** @param {Row} row */
const isFilled = (row) => !row.name.disabled && Boolean(row.name.value.trim());

/**
 * @param {string} id Names the side's fields in the draft.
 * @param {string} usualName The side's legend, and its name unless another is typed.
 * @param {(input: HTMLInputElement) => void} addName Is given each field for a name.
 * @param {FormDraft} draft
 */
function oneSide(id, usualName, addName, draft) {
  const name = h("input", { name: `${id}.name`, placeholder: usualName, autocomplete: "off", autocapitalize: "words" });
  addName(name);
  const handicap = numberInput(0, 300, { name: `${id}.handicap`, placeholder: t("side.handicap_by_bowlers") });
  /** @type {Row[]} */
  const starters = [];
  /** @type {Row[]} */
  const bench = [];
  const starterList = h("div", { class: "stack" });
  const benchList = h("div", { class: "stack" });
  let sizes = SIDE_SIZES.baker;

  /** @param {Row[]} rows */
  const nextRowId = (rows) => `${id}.${rows === bench ? "bench" : "bowler"}.${rows.length}`;

  /** @type {(rows: Row[], list: HTMLElement, label: "new_match.bowler" | "side.bench_number") => Row} */
  function addRow(rows, list, label) {
    const row = bowlerFields(t(label, { number: rows.length + 1 }), { hasTeam: false });
    nameControls(row.element, nextRowId(rows));
    addName(row.name);
    rows.push(row);
    list.append(row.element);
    return row;
  }
  function addToBench() {
    addRow(bench, benchList, "side.bench_number").name.oninput = () => bench.every(isFilled) && addToBench();
  }
  const addStarter = () => addRow(starters, starterList, "new_match.bowler");
  addToBench();
  while (draft.has(`${nextRowId(bench)}.0`)) addToBench();
  while (draft.has(`${nextRowId(starters)}.0`)) addStarter();
  function addPosition() {
    addStarter().name.focus();
    more.hidden = starters.length >= sizes.max;
  }
  const more = button(t("side.add_position"), addPosition, { class: "quiet" });
  const element = h(
    "fieldset",
    {},
    h("legend", {}, usualName),
    h(
      "div",
      { class: "stack" },
      field(t("side.name"), name),
      h("div", { class: "extras" }, field(t("side.handicap"), handicap)),
      starterList,
      more,
      benchList,
    ),
  );

  /**
   * Names that this format has no room for are only put away, so that a slip in choosing it loses nothing.
   * @param {Board["format"]} format
   */
  function fitFormat(format) {
    sizes = SIDE_SIZES[format];
    element.disabled = sizes.max === 0;
    while (starters.length < sizes.usual) addStarter();
    starters.forEach((row, index) => {
      row.element.hidden = index >= sizes.max;
      for (const input of row.element.querySelectorAll("input")) input.disabled = row.element.hidden;
    });
    more.hidden = starters.length >= sizes.max;
  }

  function read() {
    const team = name.value.trim() || usualName;
    const playing = starters.filter(isFilled).map((row) => ({ ...row.read(), team }));
    if (playing.length < sizes.min) {
      starters.find((row) => !isFilled(row))?.name.focus();
      throw new Error(t("side.too_few", { team, min: sizes.min }));
    }
    const waiting = bench.filter(isFilled).map((row) => ({ ...row.read(), team, bench: true }));
    return { team, handicap: readNumber(handicap), bowlers: [...playing, ...waiting] };
  }
  return { element, fitFormat, read };
}

/**
 * @param {HTMLElement} parent
 * @param {HTMLElement} afterNames What takes the focus after the last name.
 * @param {FormDraft} draft
 */
export function sideFields(parent, afterNames, draft) {
  /** @param {HTMLInputElement} input */
  function addName(input) {
    moveOnWithEnter(input, () => {
      /** @type {HTMLInputElement[]} */
      const names = Array.from(parent.querySelectorAll("input[enterkeyhint]:enabled"));
      return names[names.indexOf(input) + 1] ?? afterNames;
    });
  }
  const sides = [
    oneSide("home", t("side.home"), addName, draft),
    oneSide("visitors", t("side.visitors"), addName, draft),
  ];
  mount(
    parent,
    h(
      "div",
      { class: "sides" },
      sides.map(({ element }) => element),
    ),
  );

  /** @param {Board["format"]} format */
  function fitFormat(format) {
    for (const side of sides) side.fitFormat(format);
  }

  function read() {
    const teams = sides.map((side) => side.read());
    if (isSameText(teams[0].team, teams[1].team)) throw new Error(t("side.same_name"));
    return {
      bowlers: teams.flatMap(({ bowlers }) => bowlers),
      side_handicaps: teams.flatMap(({ team, handicap }) => (handicap === null ? [] : { team, handicap })),
    };
  }
  return { fitFormat, read };
}
