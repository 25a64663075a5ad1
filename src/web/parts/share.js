// Provides the dialog that shares a link for watching or scoring a match.

import { hasErrorCode, request } from "../api.js";
import { linkTo, tokenOf } from "../credentials.js";
import { button, h, hint, mount, redraw, setText } from "../dom.js";
import { t } from "../i18n.js";
import { alertLine, errorMessage, showDialog } from "./forms.js";
import { linkWithQrCode } from "./qr.js";

/**
 * Returns the match's scoring token. Someone who has only that token may not request it, so their stored copy is used.
 * @param {string} path
 * @returns {Promise<string | null>}
 */
async function scoringToken(path) {
  const own = tokenOf(path);
  try {
    return (await request("POST", `${path}/token`, { noKeyPrompt: Boolean(own) })).token;
  } catch (error) {
    if (own && hasErrorCode(error, "forbidden")) return own;
    throw error;
  }
}

/** @typedef {{label: string, load: (path: string) => Promise<Child>}} LinkKind */

/** @type {LinkKind} */
const WATCHING = {
  label: t("share.watching"),
  load: async (path) => [
    await linkWithQrCode(linkTo(`${path}/watch`), t("share.watching_link")),
    hint(t("share.watching_hint")),
    h("a", { class: "button", href: `#${path}/watch`, target: "_blank" }, t("share.watch_here")),
  ],
};

/** @type {LinkKind} */
const SCORING = {
  label: t("share.scoring"),
  async load(path) {
    const token = await scoringToken(path);
    return [
      await linkWithQrCode(linkTo(path, token), t("share.scoring_link")),
      hint(t(token ? "share.scoring_hint" : "share.scoring_hint_no_key")),
    ];
  },
};

/** @param {string} path */
export function openShareDialog(path) {
  const kinds = path.startsWith("/matches") ? [WATCHING, SCORING] : [WATCHING];
  const tabs = h("div", { class: "tabs" });
  const error = alertLine();
  const shown = h("div", { class: "stack" });
  let chosen = WATCHING;

  /** @param {LinkKind} kind */
  async function choose(kind) {
    chosen = kind;
    redraw(
      tabs,
      kinds.map((other) => button(other.label, () => choose(other), { "aria-pressed": String(other === kind) })),
    );
    setText(error, "");
    mount(shown);
    try {
      const content = await kind.load(path);
      if (chosen === kind) mount(shown, content);
    } catch (thrown) {
      if (chosen === kind) setText(error, errorMessage(thrown));
    }
  }
  choose(WATCHING);
  const close = button(t("action.close"), () => dialog.close(), { class: "quiet" });
  const dialog = showDialog(
    t("share.title"),
    h("div", { class: "stack" }, kinds.length > 1 && tabs, error, shown, close),
  );
}
