// Shows an unattended monitor: its lane with a QR code for guests, or else the code by which the desk gives it one.

import { button, h, mount } from "../dom.js";
import { t } from "../i18n.js";
import { abortedWith } from "../live.js";
import { isLocalAddress } from "../parts/qr.js";
import { loadItem, saveItem } from "../storage.js";
import { centreName } from "../wall/centre-name.js";
import { laneQrCode } from "../wall/lane-code.js";
import { followLane } from "../wall/lane-screen.js";
import { pairingCode } from "../wall/pairing.js";

/** A monitor that was asked for a code by mistake goes back to its lane by itself. */
const CHANGE_LANE_MS = 300_000;

/**
 * The address is either a lane's own path, or one such as `/monitor`, for which this browser remembers a lane.
 * @type {import("../routes.js").View}
 */
export default function monitorView(main, signal, address) {
  const isLaneAddress = address.startsWith("/lanes/");
  let path = isLaneAddress ? address : loadItem(`lane-of.${address}`);
  let screenLifetime = abortedWith(signal);

  /** Stops the last screen's work, and returns what the next one needs. */
  function nextScreen() {
    screenLifetime.abort();
    screenLifetime = abortedWith(signal);
    const lifetime = screenLifetime.signal;
    return { lifetime, code: pairingCode(lifetime, takeLane), centre: centreName(lifetime) };
  }

  /** @param {string} newPath */
  function takeLane(newPath) {
    if (isLaneAddress && newPath !== address) return location.replace(`#${newPath}`);
    if (!isLaneAddress) saveItem(`lane-of.${address}`, newPath);
    path = newPath;
    show();
  }

  function changeLane() {
    const screen = nextScreen();
    const back = button(t("monitor.keep_lane"), show);
    showCode(t("monitor.pair_title"), screen, back);
    back.focus();
    setTimeout(() => screen.lifetime.aborted || show(), CHANGE_LANE_MS);
  }

  async function show() {
    const screen = nextScreen();
    const lanePath = path;
    if (!lanePath) return showCode(t("monitor.pair_title"), screen);
    const footer = [
      isLocalAddress() && h("p", { class: "error" }, t("monitor.local_address")),
      // A home page that names a lane would undo the change at the next power cut.
      !isLaneAddress && button(t("monitor.change_lane"), changeLane, { class: "quiet change-lane" }),
    ];
    await followLane(main, lanePath, screen.lifetime, {
      showMissing: () => showCode(t("monitor.lane_gone"), screen),
      monitorParts: (laneSignal) => ({ code: laneQrCode(lanePath, laneSignal, screen.code), footer }),
    });
  }

  /** @type {(title: string, screen: ReturnType<typeof nextScreen>, action?: HTMLElement) => void} */
  function showCode(title, { code, centre }, action) {
    document.title = `${title} · tenpin`;
    centre.refresh();
    const content = [centre.element, h("h1", {}, title), code, h("p", {}, t("monitor.pair_how")), action];
    mount(main, h("div", { class: "pairing-screen" }, content));
  }

  return show();
}
