// Provides the dialogs that show or revoke the token and links for a lane's sensor and monitor.

import { request } from "../api.js";
import { linkTo } from "../credentials.js";
import { h, hint } from "../dom.js";
import { copyField, isLocalAddress, linkWithQrCode } from "../parts/qr.js";
import { confirmDialog, noticeDialog } from "../parts/simple-dialogs.js";
import { lanePath } from "./lane.js";

const NO_TOKENS = "This server has no key, so it has no tokens: anyone who can reach it can keep score.";

/** @type {(lane: Lane) => Promise<string | null>} */
const laneToken = async (lane) => (await request("POST", `${lanePath(lane)}/token`)).token;

/** @type {(label: string, text: string) => Child} */
const labelledCopyField = (label, text) => h("div", { class: "field" }, h("span", {}, label), copyField(label, text));

/** @param {Lane} lane */
export async function showSensor(lane) {
  const token = await laneToken(lane);
  noticeDialog(
    `Sensor for lane ${lane.name}`,
    h("p", {}, "Set the sensor up once. Its balls go to whoever is up on this lane."),
    labelledCopyField("Address for balls", `${location.origin}/lanes/${lane.name}/rolls`),
    isLocalAddress() && hint("For a sensor elsewhere, put this computer's name or network address in it."),
    token && labelledCopyField("Sensor's token", token),
    hint(token ? "Keep the token private. It works on this lane only, until you revoke it." : NO_TOKENS),
  );
}

/** @param {Lane} lane */
export async function showMonitor(lane) {
  const token = await laneToken(lane);
  const explanation =
    "It has the lane's token, so the monitor can show guests a code to start and score a match. Keep it private.";
  noticeDialog(
    `Monitor for lane ${lane.name}`,
    h("p", {}, "Open this once on the lane's monitor. It follows each new group."),
    await linkWithQrCode(linkTo(lanePath(lane), token), "Monitor's link"),
    hint(token ? explanation : NO_TOKENS),
  );
}

/** @param {Lane} lane */
export async function showWatchingLink(lane) {
  noticeDialog(
    `Watch lane ${lane.name}`,
    await linkWithQrCode(linkTo(lanePath(lane)), "Watching link"),
    hint("It shows whoever is on this lane, and has no token in it."),
  );
}

/** @param {Lane} lane */
export async function revokeToken(lane) {
  if (!(await laneToken(lane))) return noticeDialog("Nothing to revoke", h("p", {}, NO_TOKENS));
  const text =
    "The sensor's balls will be refused, and the monitor can no longer invite guests, until you give them the new token and link. Codes that guests have not used stop working. So do the scoring links of the groups that are or were on this lane, which must scan a new code. A league's scoring links carry on.";
  return confirmDialog(`Revoke lane ${lane.name}'s token`, text, "Revoke it", () =>
    request("DELETE", `${lanePath(lane)}/token`),
  );
}
