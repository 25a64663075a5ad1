// Lays out the office of a league or a tournament, and keeps its open tab up to date.

import { ApiError, hasErrorCode, request } from "../../api.js";
import { h, mount, redraw, setText } from "../../dom.js";
import { t } from "../../i18n.js";
import { errorMessage } from "../../parts/forms.js";
import { followStandings } from "../public/follow.js";

/**
 * @typedef {object} Office
 * @property {string} path The league or tournament.
 * @property {string} [standingsPath] The standings whose stream says when it has changed. Without one, it is polled.
 * @property {Child} links These go beside its name.
 * @property {Child} content
 * @property {(state: any, tools: Pick<OfficeContext, "get" | "refresh">) => void | Promise<void>} draw
 * @property {Child} gone What to show once it no longer exists.
 */

/** @type {GetResource} */
const getUncached = (path) =>
  request("GET", path).catch((error) => {
    if (hasErrorCode(error, "not_found")) return null;
    throw error;
  });

/** @type {(main: HTMLElement, signal: AbortSignal, office: Office) => Promise<void>} */
export async function showOffice(main, signal, { path, standingsPath, links, content, draw, gone }) {
  const name = h("h1", {}, t("page.loading"));
  const statusLine = h("p", { role: "status", class: "office-status" });
  const heading = h("div", { class: "heading" }, name, h("div", { class: "actions" }, links));
  const offlineNotice = h("div");
  const office = h("div", { class: "office" }, heading, content, offlineNotice, statusLine);
  let hasDrawn = false;
  mount(main, office);

  /**
   * Draws the tab, and resolves to false if there is nothing to draw any more.
   * @type {(get: GetResource) => Promise<boolean>}
   */
  async function show(get) {
    const state = await get(path);
    if (!state || signal.aborted) return false;
    setText(name, state.name);
    await draw(state, { get, refresh });
    hasDrawn = true;
    redraw(offlineNotice);
    return true;
  }

  /**
   * A tab that has been drawn stays on screen through an outage. One that has not says why it is empty.
   * @type {(get: GetResource) => Promise<boolean>}
   */
  const showOrExplain = (get) =>
    show(get).catch((error) => {
      if (!hasDrawn && error instanceof ApiError && !error.isPermanent)
        redraw(offlineNotice, h("p", { class: "card", role: "status" }, t("office.needs_network")));
      throw error;
    });

  /** @type {OfficeContext["refresh"]} */
  async function refresh(text = "") {
    try {
      const isShown = await show(getUncached);
      setText(statusLine, text);
      return isShown;
    } catch (error) {
      const failure = errorMessage(error);
      setText(statusLine, text || failure);
      return false;
    }
  }

  // The status describes the last action, so it is cleared when the user starts another.
  for (const event of ["click", "input"]) office.addEventListener(event, () => setText(statusLine, ""));
  await followStandings(() => standingsPath, signal, showOrExplain);
  if (!signal.aborted) mount(main, gone);
}

/**
 * Makes a tab that is drawn anew from `describe` each time that the office changes.
 * @type {<State>(describe: (office: State) => Child | Promise<Child>) => (body: HTMLElement) => (office: State) => Promise<void>}
 */
export const redrawn = (describe) => (body) => async (office) => redraw(body, await describe(office));
