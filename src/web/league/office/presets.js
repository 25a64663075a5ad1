// Lists the common handicap formulas and point systems, and provides the select that applies one.

import { select } from "../../dom.js";

/** @typedef {Record<string, (number | "")[]>} Presets Maps each preset's name to the values for its inputs. */

/** @type {Presets} Each lists the percent, the basis and the maximum. */
export const HANDICAPS = {
  "90% of 220": [90, 220, ""],
  "90% of 210": [90, 210, ""],
  "90% of 200": [90, 200, ""],
  "80% of 220": [80, 220, ""],
  "80% of 200": [80, 200, ""],
  "100% of 220": [100, 220, ""],
  "100% of 200": [100, 200, ""],
  "Scratch: no handicap": ["", "", ""],
};

/** @type {Presets} Each lists the points for a team's game and series, and then for a bowler's. */
export const POINT_SYSTEMS = {
  "4-point: 1 a game, 1 the series": [1, 1, 0, 0],
  "7-point: 2 a game, 1 the series": [2, 1, 0, 0],
  "8-point: 2 a game, 2 the series": [2, 2, 0, 0],
  "3-point: 1 a game, no series": [1, 0, 0, 0],
  "Match play: bowler 1, team 1": [1, 1, 1, 1],
  "Match play: bowler 1, team 5": [5, 5, 1, 1],
};

const CUSTOM = "Custom";

/**
 * Builds a select that fills `inputs` from a preset. The `custom` element is shown only when Custom is chosen.
 * @type {(name: string, presets: Presets, inputs: HTMLInputElement[], custom: HTMLElement) => HTMLSelectElement}
 */
export function presetSelect(name, presets, inputs, custom) {
  const labels = Object.keys(presets);
  const choice = select(Object.fromEntries([...labels, CUSTOM].map((label) => [label, label])));
  const matchesInputs = (/** @type {string} */ label) =>
    inputs.every((input, index) => input.value === `${presets[label][index]}`);
  function apply() {
    custom.hidden = choice.value !== CUSTOM;
    for (const [index, value] of presets[choice.value]?.entries() ?? []) inputs[index].value = String(value);
  }
  choice.name = name;
  choice.value = labels.find(matchesInputs) ?? CUSTOM;
  // This listener runs before the event bubbles up to `persistInputs`, so the filled values are saved too.
  choice.addEventListener("input", apply);
  apply();
  return choice;
}
