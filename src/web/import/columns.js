// What each column means, for the person to put right.

import { field, h } from "../dom.js";
import { counted } from "../words.js";
import { override } from "./override.js";

const CAN_BE_SAID = {
  bowler: "Bowler",
  date: "Date",
  score: "Score",
  notation: "Marks",
  tag: "Tag",
  ignore: "Ignored",
};

/** @type {Record<string, string>} */
const MEANINGS = {
  ...CAN_BE_SAID,
  frame: "A frame",
  ball: "A ball",
  game: "A game",
  series: "Series",
  other: "Details",
};

/** @param {ImportColumn} column */
const holdsBalls = ({ meaning }) => meaning === "frame" || meaning === "ball";

/** @type {(columns: ImportColumn[], said: Map<string, string>, onChange: () => void) => Child} */
export function columnFields(columns, said, onChange) {
  /** @param {ImportColumn} column */
  function columnField({ header, meaning }) {
    const state = { chosen: said.get(header), detected: MEANINGS[meaning] };
    const control = override(`column ${header}`, Object.entries(CAN_BE_SAID), state, (value) => {
      if (value) said.set(header, value);
      else said.delete(header);
      onChange();
    });
    return field(header, control);
  }

  // What was said of a column that the file no longer has must stay in reach, to be taken back.
  const lost = [...said].filter(([header]) => !columns.some((column) => column.header === header));
  const all = [...columns.filter(({ header }) => header), ...lost.map(([header, meaning]) => ({ header, meaning }))];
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
          h("summary", {}, `${counted(balls.length, `${balls[0].meaning} column`)}, from ${balls[0].header}`),
          h("div", { class: "import-fields" }, balls.map(columnField)),
        ),
    )
  );
}
