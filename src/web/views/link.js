// Opens a bowler's link: it finds out whose it is, stores it, and goes on to their page. It asks before it replaces the
// link of the bowler whose phone this is.

import {
  hasUnsavedScores,
  holderOf,
  moveUnsavedScores,
  refreshLink,
  resendRefusedWrites,
  saveFriendLink,
  saveOwnLink,
} from "../bowler/links.js";
import { forgetVisit } from "../bowler/visits.js";
import { isOwnName, ownLink, ownPage, removeToken, tokenOf } from "../credentials.js";
import { button, h, hint, mount } from "../dom.js";
import { bowlerLink } from "../format.js";
import { t } from "../i18n.js";
import { NO_TOKEN } from "../lane.js";
import { noteOpenServer } from "../navigation.js";
import { errorWithRetry, form } from "../parts/forms.js";

/** @typedef {import("../credentials.js").BowlerLink} BowlerLink */

/** The address's token is stored under this path until the link has been dealt with, so a reload does not lose it. */
const PATH = "/me";

/** @type {import("../routes.js").View} */
export default async function linkView(main, signal, query) {
  // A server with no key has no tokens, so its links give the name.
  const nameInAddress = new URLSearchParams(query).get("name");
  const token = nameInAddress ? null : tokenOf(PATH);
  if (!token && !nameInAddress) return location.replace(ownPage() ?? "#/");

  /** @type {(title: string, ...content: Child[]) => void} */
  const show = (title, ...content) =>
    mount(main, h("div", { class: "guest stack" }, h("h1", {}, title), h("div", { class: "card stack" }, content)));

  /** @param {string} name */
  function goToPage(name) {
    removeToken(PATH);
    location.replace(bowlerLink(name));
  }

  async function openLink() {
    const stored = ownLink();
    const [holder, own] = await Promise.all([holderOf(token ?? NO_TOKEN), stored && refreshLink(stored)]);
    if (signal.aborted) return;
    const name = holder && (holder.name ?? nameInAddress);
    if (!name) {
      removeToken(PATH);
      const onward = h("a", { class: "button", href: ownPage() ?? "#/" }, t(own ? "header.my_page" : "header.home"));
      return show(
        t("link.title"),
        h("p", { role: "alert" }, t("fault.page.link_revoked")),
        h("div", { class: "actions" }, onward),
      );
    }
    noteOpenServer(!token);
    const link = { name, token };
    if (holder.read_only) saveFriendLink(link);
    else if (own && !isOwnName(name)) return askWhosePhone(own, link);
    else {
      saveOwnLink(link);
      resendRefusedWrites();
    }
    goToPage(name);
  }

  /** @type {(own: BowlerLink, link: BowlerLink) => void} */
  function askWhosePhone(own, link) {
    const names = { own: own.name, name: link.name };
    const hasScores = hasUnsavedScores(own.name);
    // A merge revokes the old name's link, so the new link may well be the same person's.
    const maybeSamePerson = hasScores && own.isRevoked;
    const keepButton = button(t("link.keep", names), keep, { class: "primary" });
    // Only replacing the link can move the scores, so keeping it would ignore the tick.
    const onchange = () => keepButton.toggleAttribute("hidden", isSamePerson.checked);
    /** @type {HTMLInputElement} */
    const isSamePerson = h("input", { type: "checkbox", onchange });
    function keep() {
      saveFriendLink(link);
      goToPage(link.name);
    }
    async function replace() {
      saveOwnLink(link);
      if (isSamePerson.checked) await moveUnsavedScores(own.name, link.name, link.token ?? NO_TOKEN);
      forgetVisit(own.name);
      goToPage(link.name);
    }
    const content = [
      h("p", {}, t("link.whose_text", names)),
      hasScores && hint(t("link.unsaved_stay", { name: own.name })),
      maybeSamePerson && h("label", { class: "check" }, isSamePerson, t("link.move_scores", names)),
    ];
    const actions = [keepButton, h("button", {}, t("link.replace", names))];
    show(t("link.whose_title"), form(content, actions, replace));
  }

  /** @returns {Promise<void>} */
  const tryToOpen = () =>
    openLink().catch((error) => {
      if (signal.aborted) return;
      show(t("link.title"), errorWithRetry(error, tryToOpen));
      addEventListener("online", tryToOpen, { signal, once: true });
    });
  await tryToOpen();
}
