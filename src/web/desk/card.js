// Describes the card for one lane at the front desk.

import { h } from "../dom.js";
import { ownerLabel } from "../format.js";
import { t } from "../i18n.js";
import { laneTitle, staffVisit } from "../lane.js";
import { ownerPath } from "../lineup.js";
import { actionButton } from "../parts/action-button.js";
import { endGroup, startGroup } from "./groups.js";
import { groupName, isHeld, pairingOf, progressOf, STATE_LABELS, stateOf } from "./lane.js";
import { changeLimits, openLane } from "./limits.js";
import { openMenu, openRevokedMenu, openScores } from "./menu.js";
import { moveGroup, reopenLane } from "./moves.js";
import { formatClock, idleText, isLongIdle, isUsedUp, whatIsLeft } from "./visit.js";

/** With more lanes than this, the cards are made smaller so that they all fit on a laptop's screen. */
const MAX_ROOMY_LANES = 9;

/** @param {Lane[]} lanes */
export const hasCompactCards = (lanes) => lanes.length > MAX_ROOMY_LANES;

/**
 * Chooses what the desk is most likely to do next with the lane.
 * @type {(lane: Lane) => [label: string, act: (lane: Lane) => unknown]}
 */
function mainAction(lane) {
  if (lane.closed) return isHeld(lane) ? [t("desk.move_confirm"), moveGroup] : [t("desk.reopen"), reopenLane];
  if (!isHeld(lane)) return [t("desk.open"), openLane];
  if (isUsedUp(lane) || (staffVisit(lane) && lane.match && !lane.in_use)) return [t("desk.end"), endGroup];
  return lane.in_use ? [t("desk.keep_score"), openScores] : [t("desk.start_group"), startGroup];
}

/**
 * A long line is cut short, so it is also its own tooltip.
 * @type {(text: string, className?: string) => HTMLElement}
 */
const line = (text, className) => h("p", { class: className, title: text }, text);

/** @type {(lane: Lane, lanes: Lane[], refresh: () => void) => HTMLElement} */
export function laneCard(lane, lanes, refresh) {
  const title = laneTitle(lane);
  const state = stateOf(lane);
  const isCompact = hasCompactCards(lanes);
  /** @type {(label: string, act: (lane: Lane) => unknown, attributes?: Record<string, unknown>) => HTMLElement} */
  const laneButton = (label, act, attributes) =>
    actionButton(
      label,
      title,
      async () => {
        await act(lane);
        refresh();
      },
      { "data-key": label, ...attributes },
    );
  const revoked = lane.token_revoked && laneButton(t("desk.revoked"), openRevokedMenu, { class: "line error" });

  function freeLines() {
    const access = line(t(lane.self_service ? "desk.self_service" : "desk.desk_only"), "hint");
    return [access, revoked, laneButton(t("desk.start_group"), startGroup, { class: "own-row" })];
  }

  /** @param {string} time */
  function startLine(time) {
    const text = t("desk.since", { time });
    return h("p", { class: "hint", title: text }, isCompact ? time : text);
  }

  function groupLines() {
    const owner = lane.match && ownerPath(lane.match) && ownerLabel(lane.match);
    const notes = [owner, pairingOf(lane, lanes)].filter(Boolean).join(" · ");
    // The line is too short for both, and a competition or a pair matters more than the lack of a limit.
    const left = whatIsLeft(lane) || (lane.visit && isHeld(lane) && !notes && t("desk.no_limit"));
    const leftAttributes = { class: "line left", "data-key": "left", title: t("desk.limits") };
    return [
      line(groupName(lane), "group"),
      revoked || line(progressOf(lane, isCompact)),
      h(
        "div",
        { class: "pieces" },
        left ? laneButton(left, changeLimits, leftAttributes) : null,
        notes && line(notes, "hint"),
      ),
      h(
        "div",
        { class: "pieces times" },
        lane.visit && startLine(formatClock(lane.visit.started_at)),
        line(idleText(lane), isLongIdle(lane) ? "long-idle" : "hint"),
      ),
    ];
  }

  return h(
    "section",
    { class: "card", "aria-label": title, "data-key": lane.id, "data-state": state, "data-used-up": isUsedUp(lane) },
    h("div", { class: "heading" }, h("h2", {}, title), h("b", {}, STATE_LABELS[state])),
    h("div", { class: "lines" }, state === "free" ? freeLines() : groupLines()),
    h(
      "div",
      { class: "actions" },
      laneButton(...mainAction(lane)),
      laneButton(t("desk.more"), () => openMenu(lane, lanes)),
    ),
  );
}
