// Hands a match to another phone or a screen.

import { isRefusedAs, request } from "../api.js";
import { linkTo, tokenOf } from "../credentials.js";
import { button, draw, h, hint } from "../dom.js";
import { alertLine, reason, showDialog } from "./forms.js";
import { sharedLink } from "./qr.js";

/**
 * The match's token. Its holder cannot ask the server for it, but can pass on their own.
 * @param {string} path
 * @returns {Promise<string | null>}
 */
async function scoringToken(path) {
  const own = tokenOf(path);
  try {
    return (await request("POST", `${path}/token`, { quietly: Boolean(own) })).token;
  } catch (error) {
    if (own && isRefusedAs(error, "forbidden")) return own;
    throw error;
  }
}

/** @param {string} path */
export function share(path) {
  const error = alertLine();
  const shown = h("div", { class: "stack" });
  const open = h("a", { class: "button", href: `#${path}/watch`, target: "_blank" }, "Watch on this device");
  /** @type {Record<string, () => Promise<Child>>} */
  const kinds = {
    Watching: async () => [
      await sharedLink(linkTo(`${path}/watch`), "Watching link"),
      hint("It shows the scores live, and can change nothing."),
      open,
    ],
    Scoring: async () => {
      const token = await scoringToken(path);
      const reach = token
        ? "Whoever has it can keep this match's score, for up to a day."
        : "This server has no key, so anyone who can reach it can keep score.";
      return [await sharedLink(linkTo(path, token), "Scoring link"), hint(reach)];
    },
  };
  const names = path.startsWith("/matches") ? Object.keys(kinds) : ["Watching"];
  const tabs = names.map((name) => button(name, () => choose(name)));
  let latest = "";

  /** @param {string} name */
  async function choose(name) {
    latest = name;
    for (const tab of tabs) tab.ariaPressed = String(tab.textContent === name);
    error.textContent = "";
    draw(shown);
    try {
      const content = await kinds[name]();
      if (latest === name) draw(shown, content);
    } catch (refusal) {
      if (latest === name) error.textContent = reason(refusal);
    }
  }
  const close = button("Close", () => dialog.close(), { class: "quiet" });
  const dialog = showDialog(
    "Share",
    h("div", { class: "stack" }, names.length > 1 && h("div", { class: "tabs" }, tabs), error, shown, close),
  );
  choose("Watching");
}
