// Provides the dialog that shares a link for watching or scoring a match.

import { hasErrorCode, request } from "../api.js";
import { linkTo, tokenOf } from "../credentials.js";
import { button, draw, h, hint } from "../dom.js";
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

/** @param {string} path */
export function openShareDialog(path) {
  const error = alertLine();
  const shown = h("div", { class: "stack" });
  const open = h("a", { class: "button", href: `#${path}/watch`, target: "_blank" }, "Watch on this device");
  /** @type {Record<string, () => Promise<Child>>} */
  const kinds = {
    Watching: async () => [
      await linkWithQrCode(linkTo(`${path}/watch`), "Watching link"),
      hint("It shows the scores live, and can change nothing."),
      open,
    ],
    Scoring: async () => {
      const token = await scoringToken(path);
      const explanation = token
        ? "Whoever has it can keep this match's score, for up to a day."
        : "This server has no key, so anyone who can reach it can keep score.";
      return [await linkWithQrCode(linkTo(path, token), "Scoring link"), hint(explanation)];
    },
  };
  const names = path.startsWith("/matches") ? Object.keys(kinds) : ["Watching"];
  const tabs = names.map((name) => button(name, () => choose(name)));
  let chosenTab = "";

  /** @param {string} name */
  async function choose(name) {
    chosenTab = name;
    for (const tab of tabs) tab.ariaPressed = String(tab.textContent === name);
    error.textContent = "";
    draw(shown);
    try {
      const content = await kinds[name]();
      if (chosenTab === name) draw(shown, content);
    } catch (thrown) {
      if (chosenTab === name) error.textContent = errorMessage(thrown);
    }
  }
  const close = button("Close", () => dialog.close(), { class: "quiet" });
  const dialog = showDialog(
    "Share",
    h("div", { class: "stack" }, names.length > 1 && h("div", { class: "tabs" }, tabs), error, shown, close),
  );
  choose("Watching");
}
