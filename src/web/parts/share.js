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
  try {
    return (await request("POST", `${path}/token`, { noKeyPrompt: Boolean(tokenOf(path)) })).token;
  } catch (error) {
    // A bowler's own link may have fetched the token during that request.
    if (tokenOf(path) && hasErrorCode(error, "forbidden")) return tokenOf(path);
    throw error;
  }
}

/** @typedef {{label: string, load: () => Promise<Child>}} LinkKind */

/** @type {(path: string) => LinkKind} */
const watching = (path) => ({
  label: t("share.watching"),
  load: async () => [
    await linkWithQrCode(linkTo(`${path}/watch`), t("share.watching_link")),
    hint(t("share.watching_hint")),
    h("a", { class: "button", href: `#${path}/watch`, target: "_blank" }, t("share.watch_here")),
  ],
});

/** @type {(path: string, lanePath?: string) => LinkKind} */
export const scoring = (path, lanePath) => ({
  label: t("share.scoring"),
  async load() {
    const token = await scoringToken(path);
    return [
      await linkWithQrCode(
        linkTo(lanePath ? `${path}?lane=${lanePath.split("/")[2]}` : path, token),
        t("share.scoring_link"),
      ),
      hint(t(token ? "share.scoring_hint" : "share.scoring_hint_no_key")),
    ];
  },
});

/** @type {(path: string, lanePath?: string) => void} */
export function openShareDialog(path, lanePath) {
  showLinkDialog(
    t("share.title"),
    path.startsWith("/matches") ? [watching(path), scoring(path, lanePath)] : [watching(path)],
  );
}

/**
 * Opens a dialog with a tab for each kind of link.
 * @type {(title: string, kinds: LinkKind[]) => HTMLDialogElement}
 */
export function showLinkDialog(title, kinds) {
  const tabs = h("div", { class: "tabs" });
  const error = alertLine();
  const shown = h("div", { class: "stack" });
  let chosen = kinds[0];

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
      const content = await kind.load();
      if (chosen === kind) mount(shown, content);
    } catch (thrown) {
      if (chosen === kind) setText(error, errorMessage(thrown));
    }
  }
  choose(chosen);
  const close = button(t("action.close"), () => dialog.close(), { class: "quiet" });
  const dialog = showDialog(title, h("div", { class: "stack" }, kinds.length > 1 && tabs, error, shown, close));
  return dialog;
}
