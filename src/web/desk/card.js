// One lane at the desk, and its menu.

import { button, h } from "../dom.js";
import { freshMenu } from "../manage/menu.js";
import { reason } from "../parts/forms.js";
import { share } from "../parts/share.js";
import { revokeToken, showMonitor, showSensor, showWatchingLink } from "./equipment.js";
import { clearLanes, endGroup, startGroup } from "./groups.js";
import {
  groupOn,
  isBowling,
  matchPathOf,
  pairingOf,
  partnersOf,
  pathOf,
  progressOf,
  stateOf,
  twoTeams,
} from "./lane.js";
import { keepToOneLane, moveGroup, pairLanes } from "./moves.js";
import { hint, notice } from "./notice.js";
import { deleteLane, setDebounce } from "./setup.js";

/** @param {Lane} lane */
const openScores = (lane) => location.assign(`#${matchPathOf(lane)}`);

/** @type {(lane: Lane, lanes: Lane[]) => import("../manage/menu.js").Choice[]} */
function choices(lane, lanes) {
  const [hasGroup, isInUse, teams] = [Boolean(lane.match), isBowling(lane), twoTeams(lane)];
  const isSplit = Boolean(lane.team) || partnersOf(lane, lanes).length > 0;
  return [
    hasGroup && !isInUse && ["Clear the lane", () => clearLanes(lane)],
    hasGroup && !isInUse && ["See the scores", () => openScores(lane)],
    hasGroup && ["Share", () => share(matchPathOf(lane))],
    isInUse && ["Move to another lane", () => moveGroup(lane)],
    isInUse && teams !== null && ["Bowl on a pair of lanes", () => pairLanes(lane, teams)],
    isInUse && isSplit && ["Bowl on this lane only", () => keepToOneLane(lane)],
    isInUse && ["End the match", () => endGroup(lane)],
    isInUse && ["Take off without ending", () => clearLanes(lane)],
    isInUse && ["Start another group", () => startGroup(lane)],
    ...(hasGroup
      ? [/** @type {[string, () => unknown]} */ (["Set up the lane", () => openSetup(lane)])]
      : setupChoices(lane)),
  ];
}

/** @type {(lane: Lane) => import("../manage/menu.js").Choice[]} */
const setupChoices = (lane) => [
  ["Sensor's token", () => showSensor(lane)],
  ["Monitor's link", () => showMonitor(lane)],
  ["Link for watching only", () => showWatchingLink(lane)],
  ["Ignore double signals", () => setDebounce(lane)],
  ["Revoke the token", () => revokeToken(lane)],
  ["Delete the lane", () => deleteLane(lane)],
];

/** @param {Lane} lane */
const describe = (lane) => hint(lane.match ? `${groupOn(lane)} · ${progressOf(lane)}` : "Free");

/** @param {Lane} lane */
const openSetup = (lane) => freshMenu(`Set up lane ${lane.name}`, pathOf(lane), setupChoices, describe);

/**
 * Its elements last and only their text changes, so news takes away neither the focus nor a tap.
 * @param {Lane} lane
 */
export function laneCard(lane) {
  const name = `Lane ${lane.name}`;
  let shown = { lane, lanes: [lane] };
  let isOpening = false;
  /**
   * A dialog waits for the server, and a second tap meanwhile would open two.
   * @param {() => unknown} open
   */
  const once = (open) => async () => {
    if (isOpening) return;
    isOpening = true;
    try {
      await open();
    } catch (error) {
      notice(name, h("p", { class: "error", role: "alert" }, reason(error)));
    }
    isOpening = false;
  };
  const first = button(
    "",
    once(() => (isBowling(shown.lane) ? openScores : startGroup)(shown.lane)),
  );
  const more = button(
    "More",
    once(() => freshMenu(name, pathOf(lane), (now) => choices(now, shown.lanes), describe)),
  );
  const [state, group, progress, pairing] = [h("b"), h("strong"), h("p"), hint("")];
  const element = h(
    "section",
    { class: "card", "aria-label": name },
    h("div", { class: "heading" }, h("h2", {}, name), state),
    h("p", {}, group),
    progress,
    pairing,
    h("div", { class: "actions" }, first, more),
  );

  /** @type {(now: Lane, lanes: Lane[]) => void} */
  function update(now, lanes) {
    shown = { lane: now, lanes };
    element.dataset.state = stateOf(now);
    write(state, stateOf(now));
    write(group, groupOn(now));
    write(progress, progressOf(now));
    write(pairing, pairingOf(now, lanes));
    write(first, isBowling(now) ? "Keep score" : "Start a group");
  }
  return { element, update };
}

/** @type {(element: HTMLElement, text: string) => void} */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
