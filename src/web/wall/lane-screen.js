// Follows a lane from one group to the next: its number, the centre's name, what its visit has left, and the scores.

import { h, mount, redraw } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { laneTitle } from "../lane.js";
import { abortedWith, followResource } from "../live.js";
import { centreName } from "./centre-name.js";
import { wallDisplay } from "./display.js";
import { statusBadges } from "./lane-notices.js";

const TICK_MS = 1_000;
const MISSING_LANE_RETRY_MS = 15_000;

/**
 * @typedef {object} MonitorParts What a monitor has, and a screen that only watches has not.
 * @property {import("./lane-code.js").LaneCode} code
 * @property {Child} footer It is shown while the lane has no match.
 */

/**
 * @typedef {object} LaneScreenOptions
 * @property {() => void} showMissing Draws the screen for a lane that does not exist.
 * @property {(signal: AbortSignal) => MonitorParts} [monitorParts]
 */

/** @type {(main: HTMLElement, path: string, signal: AbortSignal, options: LaneScreenOptions) => Promise<void>} */
export async function followLane(main, path, signal, { showMissing, monitorParts }) {
  while (!signal.aborted) {
    const lifetime = abortedWith(signal);
    await showLane(main, path, lifetime.signal, monitorParts?.(lifetime.signal));
    lifetime.abort();
    if (signal.aborted) return;
    showMissing();
    // It keeps checking, because the lane can reappear when the right database or a backup is put back.
    await new Promise((resolve) => setTimeout(resolve, MISSING_LANE_RETRY_MS));
  }
}

/** @type {(main: HTMLElement, path: string, signal: AbortSignal, parts?: Partial<MonitorParts>) => Promise<void>} */
function showLane(main, path, signal, { code, footer } = {}) {
  const badges = h("span", { class: "badges" });
  const centre = centreName(signal);
  const status = h("p", { class: "lane-status" }, centre.element, badges);
  const sign = h("div", { class: "lane-sign" });
  const scores = wallDisplay(signal, sign);
  const signName = h("p", { class: "lane-name" });
  const idleName = h("h1", { class: "lane-name" });
  /** @type {Lane | undefined} */
  let shown;

  // The same QR code and status move between the two screens.
  function mountScores() {
    mount(sign, code?.picture, h("div", {}, signName, code?.caption));
    sign.after(status);
    mount(main, scores.element);
  }
  function mountIdle() {
    const content = code
      ? [code.picture, code.caption, footer]
      : h("p", { class: "qr-caption" }, t("monitor.no_match"));
    const invitation = h("div", { class: "invitation" }, content);
    mount(main, h("div", { class: "idle" }, h("div", {}, idleName, status), invitation));
  }

  /** @type {(lane: Lane, isFirst: boolean) => void} */
  function showStatus(lane, isFirst) {
    redraw(badges, statusBadges(lane));
    code?.update(lane, isFirst);
  }

  // Time runs out without any event from the server.
  const timer = setInterval(() => shown && showStatus(shown, false), TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  return followResource(path, signal, (/** @type {Lane} */ lane, isFirst) => {
    shown = lane;
    if (isFirst) centre.refresh();
    document.title = `${laneTitle(lane)} · tenpin`;
    main.style.setProperty("--lane-letters", String(lane.name.length));
    showStatus(lane, isFirst);
    const name = lane.match ? signName : idleName;
    if (!name.isConnected) (lane.match ? mountScores : mountIdle)();
    redraw(name, tParts("monitor.lane_sign", { name: h("b", {}, lane.name) }));
    if (lane.match) scores.show(lane.match, isFirst, lane);
  });
}
