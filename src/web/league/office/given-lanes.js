// Shows and changes the lanes on which a league's secretary may start weeks.

import { request } from "../../api.js";
import { button, card, h, hint } from "../../dom.js";
import { formatList } from "../../format.js";
import { formDialog } from "../../parts/forms.js";
import { leaguePath, withLatestLeague } from "./requests.js";

/** @param {number[]} lanes */
export const laneNames = (lanes) => `${lanes.length === 1 ? "Lane" : "Lanes"} ${formatList(lanes.map(String))}`;

/**
 * Returns the lanes that are in the schedule or were given to the league, in order.
 * @param {League} league
 */
function lanesToOffer(league) {
  const scheduled = league.weeks.flatMap((week) => week.pairings.flatMap((pairing) => pairing.lanes));
  return [...new Set([...scheduled, ...league.lanes])].sort((one, other) => one - other);
}

/**
 * Gives the league the lanes that `choose` picks from its present ones. Null lets its lanes follow its teams.
 * @type {(league: League, choose: (present: number[]) => number[] | null) => Promise<void>}
 */
export const giveLanes = (league, choose) =>
  withLatestLeague(league, (current, ifMatch) =>
    request("PATCH", leaguePath(league), { body: { lanes: choose(current.lanes) }, ifMatch, needsKey: true }),
  );

/** @param {League} league */
function chooseLanes(league) {
  const offered = lanesToOffer(league);
  const boxes = offered.map((lane) => h("input", { type: "checkbox", checked: league.lanes.includes(lane) }));
  const content = [
    hint(
      "This needs the server's key. A lane that you take back is cleared of this league's match at once. The match is not ended, and keeps its scores.",
    ),
    boxes.map((box, index) => h("label", { class: "check" }, box, `Lane ${offered[index]}`)),
  ];
  return formDialog("The league's lanes", content, "Save the lanes", () => {
    const chosen = offered.filter((_, index) => boxes[index].checked);
    return giveLanes(league, () => (chosen.length === offered.length ? null : chosen));
  });
}

/** @param {OfficeContext} office */
export function lanesCard({ league, refresh }) {
  const lacking = lanesToOffer(league).filter((lane) => !league.lanes.includes(lane));
  async function change() {
    if (await chooseLanes(league)) await refresh("The lanes are saved.");
  }
  return card(
    "The league's lanes",
    h("p", {}, league.lanes.length ? `${laneNames(league.lanes)}.` : "None."),
    lacking.length > 0 && h("p", {}, `${laneNames(lacking)}: in the schedule, but not given to this league.`),
    hint(
      "The secretary's link starts weeks only on these lanes. The front desk decides them, so a team that a secretary adds brings no new lanes.",
    ),
    h("div", {}, button("Choose the lanes", change, { "data-key": "lanes" })),
  );
}
