// The secretary's pages: the list of leagues, a new league, and a league's office.

import { isRefusedAs, request } from "../../api.js";
import { draw, h, say } from "../../dom.js";
import { reason } from "../../parts/forms.js";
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

export const isOfficeAddress = () => ADDRESS.test(location.hash);

/** @type {(main: HTMLElement, signal: AbortSignal) => unknown} */
export function officeView(main, signal) {
  const [, id, part, week] = location.hash.match(ADDRESS) ?? [];
  if (!id) return location.hash.endsWith("/new") ? setupView(main) : leaguesView(main);
  // A tab that is typed into is not redrawn by other people's changes.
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

/** @type {Get} */
const getAfresh = (path) =>
  request("GET", path).catch((error) => {
    if (isRefusedAs(error, "not_found")) return null;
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
  const news = h("p", { role: "status", class: "office-news" });
  const body = h("div", { class: tab.isLive ? "stack" : "stack narrow" });
  const exits = [h("a", { href: `#${path}` }, "Standings"), h("a", { href: "#/leagues" }, "Leagues")];
  const heading = h("div", { class: "heading" }, name, h("div", { class: "actions" }, exits));
  draw(main, h("div", { class: "office" }, heading, navigation, body, news));
  let drawn = "";

  /**
   * Resolves to whether the league is still there.
   * @type {(get: Get, isAskedFor?: boolean) => Promise<boolean>}
   */
  async function show(get, isAskedFor) {
    const league = await get(path);
    if (!league || signal.aborted) return false;
    say(name, league.name);
    document.title = `${tab.label} · ${league.name} · tenpin`;
    if (drawn && !tab.isLive && !isAskedFor) return true;
    const content = h("div", {}, await tab.content({ league, get, refresh }));
    const state = JSON.stringify(league) + content.innerHTML;
    if (state !== drawn || (isAskedFor && !tab.isLive)) draw(body, [...content.childNodes]);
    drawn = state;
    return true;
  }

  /** @type {Office["refresh"]} */
  async function refresh(text = "") {
    try {
      await show(getAfresh, true);
      say(news, text);
    } catch (error) {
      say(news, text || reason(error));
    }
  }

  // News is of the last thing done, so it goes with the next.
  for (const event of ["click", "input"]) body.addEventListener(event, () => say(news, ""));
  await followLeague(path, signal, show);
  if (signal.aborted) return;
  const leagues = h("a", { href: "#/leagues" }, "See the leagues");
  draw(main, h("h1", {}, "This league is not here"), h("p", {}, "It was deleted, or the link is cut short. ", leagues));
}
