// Shows the QR code on a lane's monitor, and renews it for as long as the monitor is on.

import { ApiError, hasErrorCode, request } from "../api.js";
import { raiseFault } from "../connection.js";
import { linkTo, tokenOf } from "../credentials.js";
import { h, mount } from "../dom.js";
import { t } from "../i18n.js";
import { isInUse, NO_TOKEN } from "../lane.js";
import { qrCode } from "../parts/qr.js";

/**
 * The code is renewed on a timer. Tokens can be revoked without notice, and the monitor's clock may be too wrong to
 * rely on `expires_at`.
 */
const RENEW_MS = 60_000;
const RETRY_MS = 3_000;

/**
 * Returns the most useful link that this monitor is allowed to offer: to keep score, to start a match, or only to
 * watch.
 * @type {(path: string, lane: Lane) => Promise<{link: string, text: string}>}
 */
async function guestLink(path, lane) {
  const match = `/matches/${lane.match_id}`;
  const [source, target, text] = isInUse(lane)
    ? [`${match}/token`, match, t("monitor.scan_to_score")]
    : [`${path}/invitation`, `${path}/start`, t(lane.match ? "monitor.scan_to_start_again" : "monitor.scan_to_start")];
  try {
    const { token } = await request("POST", source, { token: tokenOf(path) ?? NO_TOKEN });
    return { link: linkTo(target, token), text };
  } catch (error) {
    if (!hasErrorCode(error, "unauthorized", "forbidden")) throw error;
    return { link: linkTo(path), text: t("monitor.scan_to_watch") };
  }
}

/**
 * @param {string} path The lane's path.
 * @param {AbortSignal} signal
 * @returns {{picture: HTMLElement, caption: HTMLElement, update: (lane: Lane, isFirst: boolean) => void}}
 */
export function laneQrCode(path, signal) {
  const picture = h("div", { class: "lane-qr" });
  const caption = h("p", { class: "qr-caption" });
  /** @type {{link: string, image: HTMLImageElement} | undefined} */
  let shown;
  let groupKey = "";
  let latestRequest = 0;
  let timer = 0;

  /** @type {(code?: typeof shown, text?: string) => void} */
  function display(code, text = "") {
    if (shown) URL.revokeObjectURL(shown.image.src);
    shown = code;
    mount(picture, code?.image);
    caption.textContent = text;
  }

  /** @param {Lane} lane */
  async function renew(lane) {
    clearTimeout(timer);
    const thisRequest = ++latestRequest;
    const isCurrent = () => thisRequest === latestRequest && !signal.aborted;
    let wait = RENEW_MS;
    try {
      const { link, text } = await guestLink(path, lane);
      if (isCurrent() && link !== shown?.link) {
        const image = await qrCode(link, text);
        if (isCurrent()) display({ link, image }, text);
        else URL.revokeObjectURL(image.src);
      }
    } catch (error) {
      // The current code stays up, because it will probably still be valid when the server is back.
      if (error instanceof ApiError) wait = RETRY_MS;
      else raiseFault(error);
    }
    if (isCurrent()) timer = setTimeout(renew, wait, lane);
  }

  /** @type {(lane: Lane, isFirst: boolean) => void} */
  function update(lane, isFirst) {
    const before = groupKey;
    groupKey = `${lane.match_id} ${isInUse(lane)}`;
    // The old code is removed at once, so that a new group never sees the previous group's code while theirs loads.
    if (groupKey !== before) display();
    if (groupKey !== before || isFirst) renew(lane);
  }

  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    display();
  });
  return { picture, caption, update };
}
