// Lists the common handicap formulas and point systems, and provides the select that applies one.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";

/** @typedef {{label: string, values: (number | "")[]}} Preset The values are for its inputs, in order. */

/** @type {(percent: number, basis: number) => Preset} */
const handicap = (percent, basis) => ({
  label: t("office.preset.handicap", { percent, basis }),
  values: [percent, basis, ""],
});

/** @type {Preset[]} Each lists the percent, the basis and the maximum. */
export const HANDICAPS = [
  handicap(90, 220),
  handicap(90, 210),
  handicap(90, 200),
  handicap(80, 220),
  handicap(80, 200),
  handicap(100, 220),
  handicap(100, 200),
  { label: t("office.preset.scratch"), values: ["", "", ""] },
];

/** @type {(game: number, series: number) => Preset} */
function teamPoints(game, series) {
  // These systems are known by the points at stake on a night of three games.
  const values = { total: 3 * game + series, game, series };
  const label = t(series ? "office.preset.points" : "office.preset.points_no_series", values);
  return { label, values: [game, series, 0, 0] };
}

/** @type {(bowler: number, team: number) => Preset} */
const matchPlay = (bowler, team) => ({
  label: t("office.preset.match_play", { bowler, team }),
  values: [team, team, bowler, bowler],
});

/** @type {Preset[]} Each lists the points for a team's game and series, and then for a bowler's. */
export const POINT_SYSTEMS = [
  teamPoints(1, 1),
  teamPoints(2, 1),
  teamPoints(2, 2),
  teamPoints(1, 0),
  matchPlay(1, 1),
  matchPlay(1, 5),
];

/**
 * Builds a select that fills `inputs` from a preset. The `custom` element is shown only when Custom is chosen. The
 * select has no name, so a draft stores only the inputs, and `follow` picks the preset that they match.
 * @type {(presets: Preset[], inputs: HTMLInputElement[], custom: HTMLElement) => {element: HTMLSelectElement, follow: () => void}}
 */
export function presetSelect(presets, inputs, custom) {
  const labels = [...presets.map(({ label }) => label), t("office.preset.custom")];
  // This listener runs before the event bubbles up to `persistInputs`, so the filled values are saved too.
  const element = h(
    "select",
    { oninput: apply },
    labels.map((label) => h("option", {}, label)),
  );
  function apply() {
    const preset = presets[element.selectedIndex];
    custom.hidden = Boolean(preset);
    for (const [index, value] of preset?.values.entries() ?? []) inputs[index].value = String(value);
  }
  function follow() {
    const found = presets.findIndex(({ values }) => inputs.every((input, index) => input.value === `${values[index]}`));
    element.selectedIndex = found < 0 ? presets.length : found;
    apply();
  }
  follow();
  return { element, follow };
}
