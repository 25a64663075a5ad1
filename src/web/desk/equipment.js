// Provides the dialogs that show or revoke the token and links for a lane's sensor, monitor and phones.

import { request } from "../api.js";
import { linkTo } from "../credentials.js";
import { h, hint } from "../dom.js";
import { t } from "../i18n.js";
import { copyField, isLocalAddress, linkWithQrCode } from "../parts/qr.js";
import { confirmDialog, noticeDialog } from "../parts/simple-dialogs.js";
import { groupName, lanePath, matchPathOf } from "./lane.js";

const NO_TOKENS = t("desk.no_tokens");

/** @type {(lane: Lane) => Promise<string | null>} */
const laneToken = async (lane) => (await request("POST", `${lanePath(lane)}/token`)).token;

/** @type {(label: string, text: string) => Child} */
const labelledCopyField = (label, text) => h("div", { class: "field" }, h("span", {}, label), copyField(label, text));

/** @param {Lane} lane */
export async function showSensor(lane) {
  const token = await laneToken(lane);
  noticeDialog(
    t("desk.sensor_title", { lane: lane.name }),
    h("p", {}, t("desk.sensor_about")),
    labelledCopyField(t("desk.sensor_address"), `${location.origin}/lanes/${lane.name}/rolls`),
    isLocalAddress() && hint(t("desk.sensor_elsewhere")),
    token && labelledCopyField(t("desk.sensor_token"), token),
    hint(token ? t("desk.token_private") : NO_TOKENS),
  );
}

/** @param {Lane} lane */
export async function showMonitor(lane) {
  const token = await laneToken(lane);
  const explanation = t("desk.monitor_private");
  noticeDialog(
    t("desk.monitor_title", { lane: lane.name }),
    h("p", {}, t("desk.monitor_about")),
    await linkWithQrCode(linkTo(lanePath(lane), token), t("desk.monitor_link")),
    hint(token ? explanation : NO_TOKENS),
  );
}

/** @param {Lane} lane */
export async function showWatchingLink(lane) {
  noticeDialog(
    t("desk.watching_title", { lane: lane.name }),
    await linkWithQrCode(linkTo(`${lanePath(lane)}/watch`), t("desk.watching_link")),
    hint(t("desk.watching_about")),
  );
}

/** @param {Lane} lane */
export async function revokeToken(lane) {
  if (!(await laneToken(lane))) return noticeDialog(t("desk.nothing_to_revoke"), h("p", {}, NO_TOKENS));
  const text = t("desk.revoke_warning");
  return confirmDialog(t("desk.revoke_title", { lane: lane.name }), text, t("desk.revoke_confirm"), () =>
    request("DELETE", `${lanePath(lane)}/token`),
  );
}

/**
 * Cuts off every phone that can score the lane's match.
 * @param {Lane} lane
 */
export async function revokeScoringLink(lane) {
  const path = `${matchPathOf(lane)}/token`;
  const { token } = await request("POST", path);
  if (!token) return noticeDialog(t("desk.nothing_to_revoke"), h("p", {}, NO_TOKENS));
  const text = t("desk.revoke_phones_warning", { group: groupName(lane) });
  return confirmDialog(t("desk.revoke_phones"), text, t("desk.revoke_confirm"), () => request("DELETE", path));
}
