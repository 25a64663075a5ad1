// Draws the card for one lane at the front desk.

import { button, h, hint, setText } from "../dom.js";
import { isInUse } from "../lane.js";
import { errorMessage } from "../parts/forms.js";
import { leagueWeek } from "../parts/league-link.js";
import { noticeDialog } from "../parts/simple-dialogs.js";
import { startGroup } from "./groups.js";
import { groupName, pairingOf, progressOf, stateOf } from "./lane.js";
import { openMenu, openScores } from "./menu.js";

/**
 * The elements are created once and only their text is updated, so a refresh cannot lose the focus or a tap.
 * @param {Lane} lane
 */
export function laneCard(lane) {
  const name = `Lane ${lane.name}`;
  let shown = { lane, lanes: [lane] };
  let isOpening = false;
  /**
   * Opening a dialog waits for the server, so a second tap during that wait is ignored instead of opening another.
   * @param {() => unknown} open
   */
  const withoutDoubleTap = (open) => async () => {
    if (isOpening) return;
    isOpening = true;
    try {
      await open();
    } catch (error) {
      noticeDialog(name, h("p", { class: "error", role: "alert" }, errorMessage(error)));
    }
    isOpening = false;
  };
  const mainButton = button(
    "",
    withoutDoubleTap(() => (isInUse(shown.lane) ? openScores : startGroup)(shown.lane)),
  );
  const moreButton = button(
    "More",
    withoutDoubleTap(() => openMenu(lane, shown.lanes)),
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
    h("div", { class: "actions" }, mainButton, moreButton),
  );

  /** @type {(current: Lane, lanes: Lane[]) => void} */
  function update(current, lanes) {
    shown = { lane: current, lanes };
    element.dataset.state = stateOf(current);
    setText(state, stateOf(current));
    setText(group, groupName(current));
    setText(progress, progressOf(current));
    setText(
      pairing,
      [current.match?.league_id && leagueWeek(current.match), pairingOf(current, lanes)].filter(Boolean).join(" · "),
    );
    setText(mainButton, isInUse(current) ? "Keep score" : "Start a group");
  }
  return { element, update };
}
