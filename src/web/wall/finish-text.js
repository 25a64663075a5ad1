// Words a way to finish a game, such as "a spare and 8", from the parts that the server gives.

import { t } from "../i18n.js";

/**
 * The words for each kind of mark: for one of them, for two in a row, and so on.
 * @type {Record<string, string[]>}
 */
const RUNS = {
  mark: [t("finish.mark"), t("finish.two_marks")],
  spare: [t("finish.spare"), t("finish.two_spares")],
  strike: [t("finish.strike"), t("finish.two_strikes"), t("finish.three_strikes"), t("finish.four_strikes")],
};

/** @param {NonNullable<Target["phrase"]>} phrase */
export function finishText({ marks, rack_pins, ball_pins }) {
  if (ball_pins !== null) return t("finish.on_this_ball", { pins: ball_pins });
  if (rack_pins !== null && !marks.length) return t("finish.in_two_balls", { pins: rack_pins });
  /** @type {string[]} */
  const steps = [];
  let runLength = 0;
  marks.forEach((mark, index) => {
    runLength = mark === marks[index - 1] ? runLength + 1 : 1;
    if (mark !== marks[index + 1]) steps.push(RUNS[mark][runLength - 1]);
  });
  if (rack_pins !== null) steps.push(t("finish.pins", { pins: rack_pins }));
  if (steps.length === 1) return steps[0];
  return t("finish.in_order", { earlier: steps.slice(0, -1).join(", "), last: steps[steps.length - 1] });
}
