// Shows and changes the lanes on which a director's link may start matches.

import { button, card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { formDialog } from "../../parts/forms.js";
import { changeFields } from "../requests.js";
import { textField } from "./controls.js";

/**
 * Writes lanes that are in order as ranges, such as "1–8, 11".
 * @param {number[]} lanes
 */
export function laneRanges(lanes) {
  const firsts = lanes.filter((lane, index) => lanes[index - 1] !== lane - 1);
  const lasts = lanes.filter((lane, index) => lanes[index + 1] !== lane + 1);
  return firsts.map((first, index) => (first === lasts[index] ? first : `${first}–${lasts[index]}`)).join(", ");
}

/** @param {string} text */
function readLanes(text) {
  const ranges = text
    .replace(/\s*[-–~]\s*/g, "-")
    .split(/[\s,;]+/)
    .filter(Boolean);
  const lanes = ranges.flatMap((range) => {
    const [, first, last = first] = range.match(/^([1-9]\d{0,3})(?:-(\d{1,4}))?$/) ?? [];
    if (!first || Number(last) < Number(first)) throw new Error(t("director.given.unreadable", { text: range }));
    return Array.from({ length: Number(last) - Number(first) + 1 }, (_, index) => Number(first) + index);
  });
  return [...new Set(lanes)].sort((one, other) => one - other);
}

/** @param {DirectorContext} office */
export function givenLanesCard({ tournament, refresh }) {
  const title = t("director.given.title");
  async function change() {
    const lanes = textField(t("director.given.field"), laneRanges(tournament.lanes), { maxlength: null });
    const save = () =>
      changeFields(tournament, "", (current) => current, { lanes: readLanes(lanes.input.value) }, { needsKey: true });
    if (await formDialog(title, [hint(t("director.given.warning")), lanes.element], t("office.lanes.save"), save))
      await refresh(t("office.lanes.saved"));
  }
  return card(
    title,
    h("p", {}, laneRanges(tournament.lanes) || t("office.lanes.none")),
    hint(t("director.given.about")),
    h("div", {}, button(t("office.lanes.choose"), change)),
  );
}
