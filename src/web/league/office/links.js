// Shows the office tab that shares the league's public link and the secretary's link.

import { hasErrorCode, request } from "../../api.js";
import { linkTo, removeToken, tokenOf } from "../../credentials.js";
import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { actionButton } from "../../parts/action-button.js";
import { linkWithQrCode } from "../../parts/qr.js";
import { confirmDialog, noticeDialog } from "../../parts/simple-dialogs.js";
import { leaguePath } from "./requests.js";

/** @type {(label: string, act: () => unknown) => HTMLElement} */
const actionRow = (label, act) => h("div", { class: "actions" }, actionButton(label, label, act));

/** @param {League} league */
export async function showPublicLink(league) {
  noticeDialog(
    t("office.share.public_link"),
    await linkWithQrCode(linkTo(leaguePath(league)), t("office.share.public_link")),
    hint(t("office.share.public_link_about")),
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
  const explanation = token ? t("office.share.secretary_private") : t("office.share.no_key");
  noticeDialog(
    t("office.share.secretary_link"),
    await linkWithQrCode(linkTo(`${path}/office`, token), t("office.share.secretary_link")),
    hint(explanation),
  );
}

/** @type {OfficeTab} */
export function linksTab({ league, refresh }) {
  const path = leaguePath(league);
  async function revoke() {
    const text = t("office.share.revoke_warning");
    const isRevoked = await confirmDialog(
      t("office.share.revoke"),
      text,
      t("office.share.revoke_confirm"),
      async () => {
        await request("DELETE", `${path}/token`, { needsKey: true });
        removeToken(path);
      },
    );
    if (isRevoked) await refresh(t("office.share.revoked"));
  }
  return [
    card(
      t("office.share.for_bowlers"),
      hint(t("office.share.for_bowlers_about")),
      actionRow(t("office.share.public"), () => showPublicLink(league)),
    ),
    card(
      t("office.share.for_secretary"),
      hint(t("office.share.for_secretary_about")),
      actionRow(t("office.share.secretary"), () => showSecretaryLink(path)),
      actionRow(t("office.share.revoke"), revoke),
    ),
  ];
}
