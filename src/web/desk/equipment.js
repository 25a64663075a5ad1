// What a lane's sensor and monitor need.

import { request } from "../api.js";
import { linkTo } from "../credentials.js";
import { h, hint } from "../dom.js";
import { copyable, isLocalAddress, sharedLink } from "../parts/qr.js";
import { pathOf } from "./lane.js";
import { confirmed, notice } from "./notice.js";

const NO_TOKENS = "This server has no key, so it has no tokens: anyone who can reach it can keep score.";

/** @type {(lane: Lane) => Promise<string | null>} */
const laneToken = async (lane) => (await request("POST", `${pathOf(lane)}/token`)).token;

/** @type {(label: string, text: string) => Child} */
const captioned = (label, text) => h("div", { class: "field" }, h("span", {}, label), copyable(label, text));

/** @param {Lane} lane */
export async function showSensor(lane) {
  const token = await laneToken(lane);
  notice(
    `Sensor for lane ${lane.name}`,
    h("p", {}, "Set the sensor up once. Its balls go to whoever is up on this lane."),
    captioned("Address for balls", `${location.origin}/lanes/${lane.name}/rolls`),
    isLocalAddress() && hint("For a sensor elsewhere, put this computer's name or network address in it."),
    token && captioned("Sensor's token", token),
    hint(token ? "Keep the token private. It works on this lane only, until you revoke it." : NO_TOKENS),
  );
}

/** @param {Lane} lane */
export async function showMonitor(lane) {
  const token = await laneToken(lane);
  const reach =
    "It has the lane's token, so the monitor can show guests a code to start and score a match. Keep it private.";
  notice(
    `Monitor for lane ${lane.name}`,
    h("p", {}, "Open this once on the lane's monitor. It follows each new group."),
    await sharedLink(linkTo(pathOf(lane), token), "Monitor's link"),
    hint(token ? reach : NO_TOKENS),
  );
}

/** @param {Lane} lane */
export async function showWatchingLink(lane) {
  notice(
    `Watch lane ${lane.name}`,
    await sharedLink(linkTo(pathOf(lane)), "Watching link"),
    hint("It shows whoever is on this lane, and has no token in it."),
  );
}

/** @param {Lane} lane */
export async function revokeToken(lane) {
  if (!(await laneToken(lane))) return notice("Nothing to revoke", h("p", {}, NO_TOKENS));
  const text =
    "The sensor's balls will be refused, and the monitor can no longer invite guests, until you give them the new token and link. Codes that guests have not used stop working. Guests who are scoring already carry on.";
  return confirmed(`Revoke lane ${lane.name}'s token`, text, "Revoke it", () =>
    request("DELETE", `${pathOf(lane)}/token`),
  );
}
