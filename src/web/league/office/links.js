// Shows the office tab that shares the league's public link and the secretary's link.

import { hasErrorCode, request } from "../../api.js";
import { linkTo, removeToken, tokenOf } from "../../credentials.js";
import { card, h, hint } from "../../dom.js";
import { form } from "../../parts/forms.js";
import { linkWithQrCode } from "../../parts/qr.js";
import { confirmDialog, noticeDialog } from "../../parts/simple-dialogs.js";
import { leaguePath } from "./requests.js";

/** @type {(label: string, act: () => unknown) => HTMLElement} */
export const actionForm = (label, act) => form(null, h("button", { "data-key": label }, label), act);

/** @param {League} league */
export async function showPublicLink(league) {
  noticeDialog(
    "Public link",
    await linkWithQrCode(linkTo(leaguePath(league)), "Public link"),
    hint("It shows the standings, the schedule and live scores, and can change nothing."),
  );
}

/**
 * Returns the league's token, or null on a server without an API key. A secretary may not request the token, so their
 * own stored copy is shared instead.
 * @type {(path: string) => Promise<string | null>}
 */
async function secretaryToken(path) {
  try {
    return (await request("POST", `${path}/token`)).token;
  } catch (error) {
    if (hasErrorCode(error, "forbidden")) return tokenOf(path);
    throw error;
  }
}

/** @param {string} path */
async function showSecretaryLink(path) {
  const token = await secretaryToken(path);
  const explanation = token
    ? "Whoever has it can change anything in this league, until it is revoked. Keep it private."
    : "This server has no key, so anyone who can reach it can change this league.";
  noticeDialog(
    "Secretary's link",
    await linkWithQrCode(linkTo(`${path}/office`, token), "Secretary's link"),
    hint(explanation),
  );
}

/** @type {OfficeTab} */
export function linksTab({ league, refresh }) {
  const path = leaguePath(league);
  async function revoke() {
    const text =
      "Everyone who has the link loses the right to change this league. The scoring links of its matches stop working too, even in a match that is under way. You can then make new ones. Sensors carry on.";
    const isRevoked = await confirmDialog("Revoke the secretary's link", text, "Revoke it", async () => {
      await request("DELETE", `${path}/token`, { needsKey: true });
      removeToken(path);
    });
    if (isRevoked) await refresh("The secretary's link is revoked.");
  }
  return [
    card(
      "For the bowlers",
      hint("Standings, the schedule, live scores and everyone's season. Pin its QR code up at the lanes."),
      actionForm("Share the public link", () => showPublicLink(league)),
    ),
    card(
      "For a secretary",
      hint(
        "Opens this office, the recaps and the league's matches without the server's key. It cannot delete the league, change its lanes, or reopen a match that the desk ended.",
      ),
      actionForm("Share the secretary's link", () => showSecretaryLink(path)),
      actionForm("Revoke the secretary's link", revoke),
    ),
  ];
}
