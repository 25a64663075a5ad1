// Draws the selects that let the user correct what each column of an imported file means.

import { field, h } from "../dom.js";
import { pluralize } from "../format.js";
import { detectedSelect } from "./detected-select.js";

const SELECTABLE_MEANINGS = {
  bowler: "Bowler",
  date: "Date",
  score: "Score",
  notation: "Marks",
  tag: "Tag",
  ignore: "Ignored",
};

/** @type {Record<string, string>} */
const MEANINGS = {
  ...SELECTABLE_MEANINGS,
  frame: "A frame",
  ball: "A ball",
  game: "A game",
  series: "Series",
  other: "Details",
};

/** @param {ImportColumn} column */
const holdsBalls = ({ meaning }) => meaning === "frame" || meaning === "ball";

/** @type {(columns: ImportColumn[], chosenMeanings: Map<string, string>, onChange: () => void) => Child} */
export function columnFields(columns, chosenMeanings, onChange) {
  /** @param {ImportColumn} column */
  function columnField({ header, meaning }) {
    const state = { chosen: chosenMeanings.get(header), detected: MEANINGS[meaning] };
    const control = detectedSelect(`column ${header}`, Object.entries(SELECTABLE_MEANINGS), state, (value) => {
      if (value) chosenMeanings.set(header, value);
      else chosenMeanings.delete(header);
      onChange();
    });
    return field(header, control);
  }

  // A choice for a column that is no longer in the file stays visible, so that the user can remove it.
  const missing = [...chosenMeanings].filter(([header]) => !columns.some((column) => column.header === header));
  const all = [...columns.filter(({ header }) => header), ...missing.map(([header, meaning]) => ({ header, meaning }))];
  const balls = all.filter(holdsBalls);
  return (
    all.length > 0 &&
    h(
      "fieldset",
      {},
      h("legend", {}, "What the columns mean"),
      h("div", { class: "import-fields" }, all.filter((column) => !holdsBalls(column)).map(columnField)),
      balls.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, `${pluralize(balls.length, `${balls[0].meaning} column`)}, from ${balls[0].header}`),
          h("div", { class: "import-fields" }, balls.map(columnField)),
        ),
    )
  );
}
