// Shows a banner while any part of the page cannot reach the server, or after a fault in the page itself. It also
// notes the server's time for `server-clock.js`, which a guest's first screen does not load.

import { setText } from "./dom.js";
import { t } from "./i18n.js";

const FAULT_SHOWN_MS = 15_000;
/** A `Date` header has whole seconds and takes time to arrive, so a smaller difference than this means nothing. */
const CLOCK_TOLERANCE_MS = 2000;

/** @type {Set<string>} */
const offlineSources = new Set();
let faultTimer = 0;
let clockLead = 0;
let reconnected = () => {};

function showBanner() {
  const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));
  setText(banner, faultTimer ? t("page.fault") : offlineSources.size ? t("page.offline") : "");
}

/** @type {(source: string, isOnline: boolean) => void} */
export function reportConnection(source, isOnline) {
  if (!isOnline) offlineSources.add(source);
  else if (offlineSources.delete(source) && !offlineSources.size) reconnected();
  showBanner();
}

/** @param {() => void} listener It is called whenever the server answers again after an outage. */
export function onReconnect(listener) {
  reconnected = listener;
}

/** Every error that nothing catches ends here. */
export function reportFault() {
  clearTimeout(faultTimer);
  faultTimer = setTimeout(() => {
    faultTimer = 0;
    showBanner();
  }, FAULT_SHOWN_MS);
  showBanner();
}

/**
 * Raises an error as an uncaught one, without stopping the caller. A loop that retries on network failures uses this for
 * a fault in its own code, which must not be mistaken for one of those.
 * @param {unknown} error
 */
export function raiseFault(error) {
  setTimeout(() => {
    throw error;
  });
}

/** Waits about a second. The jitter stops many devices from retrying at the same moment. */
export const retryDelay = () => new Promise((resolve) => setTimeout(resolve, 700 + 600 * Math.random()));

/** @param {string | null} date The `Date` header of a reply that has just arrived. */
export function noteServerTime(date) {
  const lead = Date.parse(date ?? "") - Date.now();
  if (Math.abs(lead - clockLead) > CLOCK_TOLERANCE_MS) clockLead = lead;
}

/** Returns how many milliseconds the server's clock is ahead of this device's. */
export const serverClockLead = () => clockLead;
