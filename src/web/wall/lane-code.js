// Shows the QR code on a lane's monitor, and renews it for as long as the monitor is on. Where no code would work, it
// shows why in the same place.

import { ApiError, hasErrorCode, request } from "../api.js";
import { raiseFault } from "../connection.js";
import { linkTo, tokensOf } from "../credentials.js";
import { h, mount } from "../dom.js";
import { t } from "../i18n.js";
import { isInUse, NO_TOKEN } from "../lane.js";
import { qrCode } from "../parts/qr.js";
import { askAtDeskText } from "./lane-notices.js";

/** No event tells of a revoked token, so this is how long a dead code can stay on the screen. */
const RENEW_MS = 3_000;

/**
 * A link for guests, a notice in its place, or neither if the monitor must be paired.
 * @typedef {{link?: string, notice?: string, caption: string}} Offer
 */

/**
 * Returns the most useful thing that this token allows: to keep score, to start a match, or only to watch.
 * @type {(path: string, lane: Lane, laneToken: string) => Promise<Offer>}
 */
async function offerWith(path, lane, laneToken) {
  const options = { token: laneToken };
  if (isInUse(lane)) {
    const match = `/matches/${lane.match_id}`;
    try {
      const { token } = await request("POST", `${match}/token`, options);
      return { link: linkTo(`${match}?lane=${lane.id}`, token), caption: t("monitor.scan_to_score") };
    } catch (error) {
      // A lane is not given the token of a league's match.
      if (!hasErrorCode(error, "forbidden")) throw error;
      return { link: linkTo(`${path}/watch`), caption: t("monitor.scan_to_watch") };
    }
  }
  const notice = askAtDeskText(lane);
  // The invitation is fetched even if it is not shown, so that a revoked token is noticed before a group arrives.
  const { token } = await request("POST", `${path}/invitation`, options);
  if (notice) return { notice, caption: "" };
  const caption = t(lane.match ? "monitor.scan_to_start_again" : "monitor.scan_to_start");
  return { link: linkTo(`${path}/start`, token), caption };
}

/** @type {(path: string, lane: Lane) => Promise<Offer>} */
async function currentOffer(path, lane) {
  const tokens = tokensOf(path);
  for (const token of tokens.length ? tokens : [NO_TOKEN]) {
    try {
      return await offerWith(path, lane, token);
    } catch (error) {
      if (!hasErrorCode(error, "unauthorized", "forbidden")) throw error;
    }
  }
  return { caption: t(tokens.length ? "monitor.revoked" : "monitor.not_paired") };
}

/**
 * @typedef {object} LaneCode
 * @property {HTMLElement} picture
 * @property {HTMLElement} caption
 * @property {(lane: Lane, isFirst: boolean) => void} update Call it when the lane changes, and as time passes.
 */

/**
 * @param {string} path The lane's path.
 * @param {AbortSignal} signal
 * @param {HTMLElement} pairingCode It takes the QR code's place while the monitor has no token that works.
 * @returns {LaneCode}
 */
export function laneQrCode(path, signal, pairingCode) {
  const picture = h("div", { class: "lane-qr" });
  const caption = h("p", { class: "qr-caption" });
  /** @type {Offer | undefined} */
  let shown;
  /** @type {HTMLImageElement | undefined} */
  let shownImage;
  let stateKey = "";
  let latestRequest = 0;
  let timer = 0;

  /** @type {(offer?: Offer, image?: HTMLImageElement) => void} */
  function display(offer, image) {
    if (shownImage) URL.revokeObjectURL(shownImage.src);
    shown = offer;
    shownImage = image;
    const notice = offer?.notice && h("p", { class: "lane-notice" }, offer.notice);
    mount(picture, offer && (image || notice || pairingCode));
    caption.textContent = offer?.caption ?? "";
  }

  /** @param {Lane} lane */
  async function renew(lane) {
    clearTimeout(timer);
    const thisRequest = ++latestRequest;
    const isCurrent = () => thisRequest === latestRequest && !signal.aborted;
    try {
      const offer = await currentOffer(path, lane);
      if (isCurrent() && JSON.stringify(offer) !== JSON.stringify(shown)) {
        const image = offer.link ? await qrCode(offer.link, offer.caption) : undefined;
        if (isCurrent()) display(offer, image);
        else if (image) URL.revokeObjectURL(image.src);
      }
    } catch (error) {
      // The current code stays up, because it will probably still be valid when the server is back.
      if (!(error instanceof ApiError)) raiseFault(error);
    }
    if (isCurrent()) timer = setTimeout(renew, RENEW_MS, lane);
  }

  /** @type {LaneCode["update"]} */
  function update(lane, isFirst) {
    const before = stateKey;
    stateKey = `${lane.match_id} ${isInUse(lane) || askAtDeskText(lane)}`;
    // The old code is removed at once, so that a new group never sees the previous group's code while theirs loads.
    if (stateKey !== before) display();
    if (stateKey !== before || isFirst) renew(lane);
  }

  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    display();
  });
  return { picture, caption, update };
}
