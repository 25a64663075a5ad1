// Shows a lane's unattended monitor, which follows each group in turn and displays a QR code for guests.

import { h, mount, redraw } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { laneTitle } from "../lane.js";
import { abortedWith, followResource } from "../live.js";
import { isLocalAddress } from "../parts/qr.js";
import { wallDisplay } from "../wall/display.js";
import { laneQrCode } from "../wall/lane-code.js";
import noLaneView from "./no-lane.js";

const MISSING_LANE_RETRY_MS = 15_000;

/** @type {import("../routes.js").View} */
export default async function monitorView(main, signal, path) {
  while (!signal.aborted) {
    const laneLifetime = abortedWith(signal);
    await showLane(main, path, laneLifetime.signal);
    laneLifetime.abort();
    if (signal.aborted) return;
    noLaneView(main);
    // It keeps checking, because the lane can reappear when the right database or a backup is put back.
    await new Promise((resolve) => setTimeout(resolve, MISSING_LANE_RETRY_MS));
  }
}

/** @type {(main: HTMLElement, path: string, signal: AbortSignal) => Promise<void>} */
function showLane(main, path, signal) {
  const code = laneQrCode(path, signal);
  const laneSign = h("div", { class: "lane-sign" });
  const scores = wallDisplay(signal, laneSign);
  const warning = isLocalAddress() && h("p", { class: "error" }, t("monitor.local_address"));
  const signName = h("p", { class: "lane-name" });
  const idleName = h("h1", { class: "lane-name" });

  // The same QR code moves between the two screens.
  function mountScores() {
    mount(laneSign, code.picture, h("div", {}, signName, code.caption));
    mount(main, scores.element);
  }
  function mountIdle() {
    mount(main, h("div", { class: "idle" }, idleName, h("div", {}, code.picture, code.caption, warning)));
  }

  return followResource(path, signal, (/** @type {Lane} */ lane, isFirst) => {
    document.title = `${laneTitle(lane)} · tenpin`;
    main.style.setProperty("--lane-letters", String(lane.name.length));
    code.update(lane, isFirst);
    const name = lane.match ? signName : idleName;
    if (!name.isConnected) (lane.match ? mountScores : mountIdle)();
    redraw(name, tParts("monitor.lane_sign", { name: h("b", {}, lane.name) }));
    if (lane.match) scores.show(lane.match, isFirst, lane);
  });
}
