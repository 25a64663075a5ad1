// Provides the dialogs in which staff hand out and revoke a bowler's links, and in which a phone forgets one.

import { request } from "../api.js";
import { isOwnName, linkFor, linkTo } from "../credentials.js";
import { button, h, hint } from "../dom.js";
import { bowlerLink } from "../format.js";
import { t } from "../i18n.js";
import { formDialog } from "../parts/forms.js";
import { linkWithQrCode } from "../parts/qr.js";
import { showLinkDialog } from "../parts/share.js";
import { confirmDialog, noticeDialog } from "../parts/simple-dialogs.js";
import { forgetLink, hasUnsavedScores } from "./links.js";

/** @param {string} name */
export function handOut(name) {
  /** @type {(read_only: boolean) => Promise<string | null>} */
  const tokenFor = async (read_only) =>
    (await request("POST", "/bowlers/token", { body: { name, read_only }, needsKey: true })).token;

  /** @param {boolean} isReadOnly */
  async function revoke(isReadOnly) {
    const query = new URLSearchParams({ name, read_only: String(isReadOnly) });
    const warning = t(isReadOnly ? "link.revoke_friends_text" : "link.revoke_own_text", { name });
    const send = () => request("DELETE", `/bowlers/token?${query}`, { needsKey: true });
    if (!(await confirmDialog(t("link.revoke"), warning, t("link.revoke_confirm"), send))) return;
    // Showing the link again would make a new one, which nobody has asked for yet.
    dialog.close();
    noticeDialog(t("link.revoke"), h("p", {}, t("link.revoked")));
  }

  async function ownContent() {
    const token = await tokenFor(false);
    const address = token ? linkTo("/me", token) : linkTo(`/me?name=${encodeURIComponent(name)}`);
    return [
      await linkWithQrCode(address, t("link.own_link")),
      hint(t(token ? "link.own_hint" : "link.own_hint_no_key", { name })),
      token && button(t("link.revoke"), () => revoke(false)),
      linkFor(name) && button(t("link.forget"), () => askToForget(name)),
    ];
  }

  async function friendsContent() {
    const token = await tokenFor(true);
    const address = token ? linkTo("/me", token) : linkTo(bowlerLink(name).slice(1));
    return [
      await linkWithQrCode(address, t("link.friends_link")),
      hint(token ? t("link.friends_hint", { name }) : t("link.friends_hint_no_key")),
      token && button(t("link.revoke"), () => revoke(true)),
    ];
  }

  const dialog = showLinkDialog(t("link.hand_out_title", { name }), [
    { label: t("link.own"), load: ownContent },
    { label: t("link.friends"), load: friendsContent },
  ]);
}

/** @param {string} name */
export function askToForget(name) {
  const content = [
    h("p", {}, t(isOwnName(name) ? "link.forget_own_text" : "link.forget_friend_text", { name })),
    hasUnsavedScores(name) && hint(t("link.unsaved_stay", { name })),
  ];
  return formDialog(t("link.forget"), content, t("link.forget_confirm"), () => {
    forgetLink(name);
    location.replace("#/");
  });
}
