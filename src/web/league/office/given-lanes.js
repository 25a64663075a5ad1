// Shows and changes the lanes on which a league's secretary may start weeks.

import { request } from "../../api.js";
import { button, card, h, hint } from "../../dom.js";
import { formatNumberList } from "../../format.js";
import { t } from "../../i18n.js";
import { formDialog } from "../../parts/forms.js";
import { leaguePath } from "./requests.js";

/**
 * Returns the values for a message that lists lanes.
 * @param {number[]} lanes
 */
export const laneValues = (lanes) => ({ count: lanes.length, lanes: formatNumberList(lanes) });

/**
 * Returns the lanes that are in the schedule or were given to the league, in order.
 * @param {League} league
 */
function lanesToOffer(league) {
  const scheduled = league.weeks.flatMap((week) => week.pairings.flatMap((pairing) => pairing.lanes));
  return [...new Set([...scheduled, ...league.lanes])].sort((one, other) => one - other);
}

/** @param {League} league */
function chooseLanes(league) {
  const offered = lanesToOffer(league);
  const boxes = offered.map((lane) => h("input", { type: "checkbox", checked: league.lanes.includes(lane) }));
  const choices = boxes.map((box, index) =>
    h("label", { class: "check" }, box, t("term.lane_name", { name: String(offered[index]) })),
  );
  const content = [hint(t("office.lanes.warning")), h("div", { class: "office-fields" }, choices)];
  return formDialog(t("office.lanes.title"), content, t("office.lanes.save"), () => {
    const chosen = offered.filter((_, index) => boxes[index].checked);
    // With null, the league's lanes follow its teams.
    const lanes = chosen.length === offered.length ? null : chosen;
    return request("PATCH", leaguePath(league), { body: { lanes }, needsKey: true });
  });
}

/** @param {OfficeContext} office */
export function lanesCard({ league, refresh }) {
  const lacking = lanesToOffer(league).filter((lane) => !league.lanes.includes(lane));
  async function change() {
    if (await chooseLanes(league)) await refresh(t("office.lanes.saved"));
  }
  return card(
    t("office.lanes.title"),
    h("p", {}, league.lanes.length ? t("office.lanes.given", laneValues(league.lanes)) : t("office.lanes.none")),
    lacking.length > 0 && h("p", {}, t("office.lanes.lacking", laneValues(lacking))),
    hint(t("office.lanes.about")),
    h("div", {}, button(t("office.lanes.choose"), change)),
  );
}
