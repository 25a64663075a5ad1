// Shows the short code that the desk types to give a monitor its lane, and waits for that to happen.

import { ApiError, randomKey, request } from "../api.js";
import { raiseFault, reportConnection, retryDelay } from "../connection.js";
import { saveToken } from "../credentials.js";
import { h, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { NO_TOKEN } from "../lane.js";

/**
 * @param {AbortSignal} signal
 * @param {(lanePath: string) => void} onPaired It is called once, after the lane's token has been stored.
 * @returns {HTMLElement} The code. The server is asked only while this is on the screen.
 */
export function pairingCode(signal, onPaired) {
  const secret = randomKey();
  const element = h("p", { class: "pairing-code", role: "status" });

  /** @returns {Promise<Api["PairingReply"] | undefined>} */
  const ask = () =>
    request("POST", "/pairing", { body: { secret }, token: NO_TOKEN }).catch((error) => {
      if (!(error instanceof ApiError)) raiseFault(error);
    });

  /** @param {Api["PairingReply"] | undefined} reply */
  function describe(reply) {
    // With no reply the code is taken down, since it may have changed by the time that the server is back.
    if (!reply) return t("monitor.waiting_for_server");
    return reply.code ? h("b", {}, reply.code) : t("monitor.no_lanes");
  }

  async function wait() {
    while (!signal.aborted) {
      const isShown = element.isConnected;
      const reply = isShown ? await ask() : undefined;
      if (signal.aborted) return;
      reportConnection("pairing", Boolean(reply) || !isShown);
      if (reply?.lane_id) {
        const path = `/lanes/${reply.lane_id}`;
        if (reply.token) saveToken(path, reply.token);
        return onPaired(path);
      }
      redraw(element, isShown && describe(reply));
      await retryDelay();
    }
  }

  signal.addEventListener("abort", () => reportConnection("pairing", true));
  // The caller gets the chance to put the element on the screen first.
  queueMicrotask(wait);
  return element;
}
