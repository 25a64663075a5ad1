// Describes the card for one lane at the front desk.

import { h, hint } from "../dom.js";
import { t } from "../i18n.js";
import { isInUse, laneTitle } from "../lane.js";
import { actionButton } from "../parts/action-button.js";
import { leagueWeek } from "../parts/league-link.js";
import { startGroup } from "./groups.js";
import { groupName, pairingOf, progressOf, STATE_LABELS, stateOf } from "./lane.js";
import { openMenu, openScores } from "./menu.js";

/** @type {(lane: Lane, lanes: Lane[]) => HTMLElement} */
export function laneCard(lane, lanes) {
  const title = laneTitle(lane);
  const state = stateOf(lane);
  const notes = [lane.match?.league_id && leagueWeek(lane.match), pairingOf(lane, lanes)];
  const mainButton = isInUse(lane)
    ? actionButton(t("desk.keep_score"), title, () => openScores(lane))
    : actionButton(t("desk.start_group"), title, () => startGroup(lane));
  const moreButton = actionButton(t("desk.more"), title, () => openMenu(lane, lanes));
  return h(
    "section",
    { class: "card", "aria-label": title, "data-key": lane.id, "data-state": state },
    h("div", { class: "heading" }, h("h2", {}, title), h("b", {}, STATE_LABELS[state])),
    h("p", {}, h("strong", {}, groupName(lane))),
    h("p", {}, progressOf(lane)),
    hint(notes.filter(Boolean).join(" · ")),
    h("div", { class: "actions" }, mainButton, moreButton),
  );
}
