// Provides the front desk's dialog that opens the leaders, or makes the link for the bar's screen.

import { linkTo } from "../credentials.js";
import { field, h, hint, mount } from "../dom.js";
import { t } from "../i18n.js";
import { errorMessage, form } from "../parts/forms.js";
import { linkWithQrCode } from "../parts/qr.js";
import { noticeDialog } from "../parts/simple-dialogs.js";
import { checkReadKey, linkWithReadKey, readKeyInput, serverHasKey } from "./read-key.js";

export async function showLeadersLink() {
  const linkArea = h("div", { class: "stack" }, hint(t("page.loading")));
  const openHere = h("a", { class: "button", href: "#/leaders" }, t("leaders.open_here"));
  noticeDialog(t("leaders.screen"), h("p", {}, t("leaders.screen_about")), linkArea, openHere);

  /** @type {(link: string, note?: Child) => Promise<void>} */
  const showLink = async (link, note) => mount(linkArea, await linkWithQrCode(link, t("leaders.link")), note);

  // The server never gives out its keys, so the staff have to type this one.
  function askForReadKey() {
    const input = readKeyInput();
    const fields = [field(t("leaders.key_label"), input), hint(t("leaders.key_hint"))];
    const keyForm = form(fields, h("button", { class: "primary" }, t("leaders.make_link")), async () => {
      const key = input.value.trim();
      await checkReadKey(key);
      await showLink(linkWithReadKey(key), hint(t("leaders.link_private")));
    });
    mount(linkArea, keyForm);
    input.focus();
  }

  try {
    if (await serverHasKey()) askForReadKey();
    else await showLink(linkTo("/leaders"));
  } catch (error) {
    mount(linkArea, h("p", { class: "error", role: "alert" }, errorMessage(error)));
  }
}
