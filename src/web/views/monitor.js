// Shows a lane's unattended monitor, which follows each group in turn and displays a QR code for guests.

import { draw, h } from "../dom.js";
import { laneTitle } from "../lane.js";
import { abortedWith, followResource } from "../live.js";
import { isLocalAddress } from "../parts/qr.js";
import { wallDisplay } from "../wall/display.js";
import { laneQrCode } from "../wall/lane-code.js";
import noLaneView from "./no-lane.js";

const MISSING_LANE_RETRY_MS = 15_000;
const LOCAL_WARNING = "Phones cannot reach this address. Open this page by the computer's name on the network.";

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
  const idle = h("div", { class: "idle" });
  const warning = isLocalAddress() && h("p", { class: "error" }, LOCAL_WARNING);

  return followResource(path, signal, (/** @type {Lane} */ lane, isFirst) => {
    document.title = `${laneTitle(lane)} · tenpin`;
    main.style.setProperty("--lane-letters", String(lane.name.length));
    code.update(lane, isFirst);
    const name = h(lane.match ? "p" : "h1", { class: "lane-name" }, h("span", {}, "Lane"), " ", h("b", {}, lane.name));
    if (lane.match) draw(laneSign, code.picture, h("div", {}, name, code.caption));
    else draw(idle, name, h("div", {}, code.picture, code.caption, warning));
    const screen = lane.match ? scores.element : idle;
    if (!screen.isConnected) draw(main, screen);
    if (lane.match) scores.show(lane.match, lane);
  });
}
