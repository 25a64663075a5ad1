// Routes the secretary's pages: the list of leagues, the form for a new league, and the tabs of a league's office.

import { hasErrorCode, request } from "../../api.js";
import { draw, h, setText } from "../../dom.js";
import { errorMessage } from "../../parts/forms.js";
import { followLeague } from "../public/follow.js";
import { filesTab } from "./files.js";
import { linksTab } from "./links.js";
import { leaguesView } from "./list.js";
import { scheduleTab } from "./schedule.js";
import { settingsTab } from "./settings.js";
import { setupView } from "./setup.js";
import { teamsTab } from "./teams.js";
import { weekTab } from "./week.js";

const ADDRESS = /^#\/leagues(?:\/|\/new|\/([\w-]+)\/office(?:\/(\w*)(?:\/(\d+))?)?)?$/;

/** @type {(main: HTMLElement, signal: AbortSignal) => unknown} */
export default function officeView(main, signal) {
  const [, id, part, week] = location.hash.match(ADDRESS) ?? [];
  if (!id) return location.hash.endsWith("/new") ? setupView(main) : leaguesView(main);
  // Live tabs are redrawn when the league changes. Tabs with forms are not, because that would discard typing.
  const tabs = [
    { part: "", label: "This week", isLive: true, content: weekTab(week ? Number(week) : undefined) },
    { part: "teams", label: "Teams", isLive: true, content: teamsTab },
    { part: "schedule", label: "Schedule", isLive: true, content: scheduleTab },
    { part: "settings", label: "Settings", isLive: false, content: settingsTab },
    { part: "files", label: "Import and export", isLive: false, content: filesTab },
    { part: "sharing", label: "Sharing", isLive: false, content: linksTab },
  ];
  const open = tabs.find((tab) => tab.part === part) ?? tabs[0];
  const links = tabs.map((tab) => {
    const href = `#/leagues/${id}/office${tab.part && `/${tab.part}`}`;
    return h("a", { href, "aria-current": tab === open && "page" }, tab.label);
  });
  return showTab(main, `/leagues/${id}`, open, h("nav", { "aria-label": "Office" }, links), signal);
}

/** @type {GetResource} */
const getUncached = (path) =>
  request("GET", path).catch((error) => {
    if (hasErrorCode(error, "not_found")) return null;
    throw error;
  });

/**
 * @param {HTMLElement} main
 * @param {string} path
 * @param {{label: string, isLive: boolean, content: OfficeTab}} tab
 * @param {HTMLElement} navigation
 * @param {AbortSignal} signal
 */
async function showTab(main, path, tab, navigation, signal) {
  const name = h("h1", {}, "Loading…");
  const statusLine = h("p", { role: "status", class: "office-status" });
  const body = h("div", { class: tab.isLive ? "stack" : "stack narrow" });
  const links = [h("a", { href: `#${path}` }, "Standings"), h("a", { href: "#/leagues" }, "Leagues")];
  const heading = h("div", { class: "heading" }, name, h("div", { class: "actions" }, links));
  draw(main, h("div", { class: "office" }, heading, navigation, body, statusLine));
  let drawn = "";

  /**
   * Draws the tab, and resolves to false if the league no longer exists.
   * @type {(get: GetResource, isExplicitRefresh?: boolean) => Promise<boolean>}
   */
  async function show(get, isExplicitRefresh) {
    const league = await get(path);
    if (!league || signal.aborted) return false;
    setText(name, league.name);
    document.title = `${tab.label} · ${league.name} · tenpin`;
    if (drawn && !tab.isLive && !isExplicitRefresh) return true;
    const content = h("div", {}, await tab.content({ league, get, refresh }));
    const state = JSON.stringify(league) + content.innerHTML;
    if (state !== drawn || (isExplicitRefresh && !tab.isLive)) draw(body, [...content.childNodes]);
    drawn = state;
    return true;
  }

  /** @type {OfficeContext["refresh"]} */
  async function refresh(text = "") {
    try {
      await show(getUncached, true);
      setText(statusLine, text);
    } catch (error) {
      setText(statusLine, text || errorMessage(error));
    }
  }

  // The status describes the last action, so it is cleared when the user starts another.
  for (const event of ["click", "input"]) body.addEventListener(event, () => setText(statusLine, ""));
  await followLeague(path, signal, show);
  if (signal.aborted) return;
  const leagues = h("a", { href: "#/leagues" }, "See the leagues");
  draw(main, h("h1", {}, "This league is not here"), h("p", {}, "It was deleted, or the link is cut short. ", leagues));
}
