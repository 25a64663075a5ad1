// One lane at the desk.

import { button, h, hint, say } from "../dom.js";
import { isInUse } from "../lane.js";
import { reason } from "../parts/forms.js";
import { leagueWeek } from "../parts/league-link.js";
import { startGroup } from "./groups.js";
import { groupOn, pairingOf, progressOf, stateOf } from "./lane.js";
import { openMenu, openScores } from "./menu.js";
import { notice } from "./notice.js";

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
    once(() => (isInUse(shown.lane) ? openScores : startGroup)(shown.lane)),
  );
  const more = button(
    "More",
    once(() => openMenu(lane, shown.lanes)),
  );
  const state = h("b");
  const group = h("strong");
  const progress = h("p");
  const pairing = hint("");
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
    say(state, stateOf(now));
    say(group, groupOn(now));
    say(progress, progressOf(now));
    say(pairing, [now.match?.league_id && leagueWeek(now.match), pairingOf(now, lanes)].filter(Boolean).join(" · "));
    say(first, isInUse(now) ? "Keep score" : "Start a group");
  }
  return { element, update };
}
