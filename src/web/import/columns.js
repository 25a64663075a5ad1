// Draws the selects that let the user correct what each column of an imported file means.

import { field, h } from "../dom.js";
import { t } from "../i18n.js";
import { detectedSelect } from "./detected-select.js";

const SELECTABLE_MEANINGS = {
  bowler: t("term.bowler"),
  date: t("term.date"),
  score: t("import.meaning.score"),
  notation: t("import.meaning.notation"),
  tag: t("import.meaning.tag"),
  ignore: t("import.meaning.ignore"),
};

/** @type {Record<string, string>} */
const MEANINGS = {
  ...SELECTABLE_MEANINGS,
  frame: t("import.meaning.frame"),
  ball: t("import.meaning.ball"),
  game: t("import.meaning.game"),
  series: t("import.meaning.series"),
  other: t("import.meaning.other"),
};

/** @param {ImportColumn} column */
const holdsBalls = ({ meaning }) => meaning === "frame" || meaning === "ball";

/** @param {ImportColumn[]} columns */
function describeBallColumns(columns) {
  const { meaning, header } = columns[0];
  return t(meaning === "frame" ? "import.frame_columns" : "import.ball_columns", { count: columns.length, header });
}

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
      h("legend", {}, t("import.columns")),
      h("div", { class: "import-fields" }, all.filter((column) => !holdsBalls(column)).map(columnField)),
      balls.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, describeBallColumns(balls)),
          h("div", { class: "import-fields" }, balls.map(columnField)),
        ),
    )
  );
}
