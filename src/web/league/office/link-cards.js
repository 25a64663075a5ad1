// Shares the public link of a league or a tournament, and the link that lets someone manage it.

import { hasErrorCode, request } from "../../api.js";
import { linkTo, removeToken, tokenOf } from "../../credentials.js";
import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { actionButton } from "../../parts/action-button.js";
import { linkWithQrCode } from "../../parts/qr.js";
import { confirmDialog, noticeDialog } from "../../parts/simple-dialogs.js";

/**
 * @typedef {Record<
 *   "forBowlers" | "publicLink" | "manager" | "forManager" | "share" | "link" | "private" | "noKey" | "revoke" | "revokeWarning" | "revoked",
 *   string
 * >} LinkTexts
 */

/** @type {(label: string, act: () => unknown) => HTMLElement} */
const actionRow = (label, act) => h("div", { class: "actions" }, actionButton(label, label, act));

/** @type {(title: string, link: string, about: string) => Promise<unknown>} */
export const showLink = async (title, link, about) =>
  noticeDialog(title, await linkWithQrCode(link, title), hint(about));

/**
 * Returns the token, or null on a server without an API key. Only the key may request the token, so a secretary or a
 * director shares their own stored copy instead.
 * @type {(path: string) => Promise<string | null>}
 */
async function managerToken(path) {
  try {
    return (await request("POST", `${path}/token`)).token;
  } catch (error) {
    if (hasErrorCode(error, "forbidden")) return tokenOf(path);
    throw error;
  }
}

/** @type {(path: string, texts: LinkTexts, refresh: OfficeContext["refresh"]) => Child} */
export function linkCards(path, texts, refresh) {
  async function share() {
    const token = await managerToken(path);
    await showLink(texts.link, linkTo(`${path}/office`, token), token ? texts.private : texts.noKey);
  }
  async function revoke() {
    const isRevoked = await confirmDialog(
      texts.revoke,
      texts.revokeWarning,
      t("office.share.revoke_confirm"),
      async () => {
        await request("DELETE", `${path}/token`, { needsKey: true });
        removeToken(path);
      },
    );
    if (isRevoked) await refresh(texts.revoked);
  }
  return [
    card(
      t("office.share.for_bowlers"),
      hint(texts.forBowlers),
      actionRow(t("office.share.public"), () =>
        showLink(t("office.share.public_link"), linkTo(path), texts.publicLink),
      ),
    ),
    card(texts.manager, hint(texts.forManager), actionRow(texts.share, share), actionRow(texts.revoke, revoke)),
  ];
}
