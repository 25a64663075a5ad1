// Provides the dialog that pairs a monitor with a lane, by the code that the monitor shows.

import { request } from "../api.js";
import { retryDelay } from "../connection.js";
import { linkTo } from "../credentials.js";
import { field, h, setText } from "../dom.js";
import { t } from "../i18n.js";
import { formDialog } from "../parts/forms.js";
import { isLocalAddress } from "../parts/qr.js";
import { noticeDialog } from "../parts/simple-dialogs.js";
import { lanePath } from "./lane.js";

/** A monitor asks the server every second or two, so one that has not answered by now does not show the code. */
const WAIT_FOR_MONITOR_MS = 10_000;

/** @param {Lane} lane */
export async function pairMonitor(lane) {
  const input = h("input", {
    required: true,
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const status = h("p", { class: "hint", role: "status" });
  const nextEdit = () => new Promise((resolve) => input.addEventListener("input", resolve, { once: true }));

  /** @param {string} code */
  async function offerLane(code) {
    const deadline = performance.now() + WAIT_FOR_MONITOR_MS;
    // The field leaves the page if the user cancels. If they correct the code, the form must be free to send the new one.
    while (input.isConnected && input.value.trim() === code) {
      if ((await request("POST", `${lanePath(lane)}/monitor`, { body: { code } })).paired) return true;
      if (performance.now() > deadline) throw new Error(t("desk.no_such_monitor"));
      setText(status, t("desk.waiting_for_monitor"));
      await Promise.race([retryDelay(), nextEdit()]);
    }
    return false;
  }

  const title = t("desk.monitor_title", { lane: lane.name });
  // A phone has no room for the address on one line, and a break inside a word would make it hard to copy.
  const addressParts = linkTo("/monitor")
    .split(/(?=#)/)
    .map((part) => h("span", {}, part));
  const content = [
    h("p", {}, t("desk.pair_monitor_about")),
    h("p", { class: "desk-address" }, addressParts),
    isLocalAddress() && h("p", { class: "error" }, t("share.local_address")),
    field(t("desk.monitor_code"), input),
    status,
  ];
  const isPaired = await formDialog(title, content, t("desk.pair_monitor_confirm"), () =>
    offerLane(input.value.trim()).finally(() => setText(status, "")),
  );
  if (isPaired) noticeDialog(title, h("p", {}, t("desk.monitor_paired", { lane: lane.name })));
  return isPaired;
}
