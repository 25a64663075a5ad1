// Shows a league's office: its tabs, and the open one kept up to date.

import { hasErrorCode, request } from "../../api.js";
import { h, mount, redraw, setText } from "../../dom.js";
import { t } from "../../i18n.js";
import { errorMessage } from "../../parts/forms.js";
import { openFeesTab } from "../money/tab.js";
import { followLeague } from "../public/follow.js";
import { openSeasonEndTab } from "../season-end/tab.js";
import { openFilesTab } from "./files.js";
import { linksTab } from "./links.js";
import { scheduleTab } from "./schedule.js";
import { openSettingsTab } from "./settings.js";
import { teamsTab } from "./teams.js";
import { weekTab } from "./week.js";

/** @type {(describe: OfficeTab) => OfficeTabOpener} */
const redrawn = (describe) => (body) => async (office) => redraw(body, await describe(office));

/** @type {import("../../routes.js").View} */
export default function officeView(main, signal, address) {
  const [id, , part, week] = address.split("/");
  const tabs = [
    { part: "", label: t("office.tab.week"), open: redrawn(weekTab(week ? Number(week) : undefined)) },
    { part: "teams", label: t("office.tab.teams"), open: redrawn(teamsTab) },
    { part: "schedule", label: t("office.tab.schedule"), open: redrawn(scheduleTab) },
    { part: "fees", label: t("office.tab.fees"), open: openFeesTab(week ? Number(week) : undefined) },
    { part: "end", label: t("season_end.tab"), open: openSeasonEndTab, isNarrow: true },
    { part: "settings", label: t("office.tab.settings"), open: openSettingsTab, isNarrow: true },
    { part: "files", label: t("office.tab.files"), open: openFilesTab, isNarrow: true },
    { part: "sharing", label: t("office.tab.sharing"), open: redrawn(linksTab), isNarrow: true },
  ];
  const current = tabs.find((tab) => tab.part === part) ?? tabs[0];
  const links = tabs.map((tab) => {
    const href = `#/leagues/${id}/office${tab.part && `/${tab.part}`}`;
    return h("a", { href, "aria-current": tab === current && "page" }, tab.label);
  });
  return showTab(main, `/leagues/${id}`, current, h("nav", { "aria-label": t("office.tabs") }, links), signal);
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
 * @param {{label: string, open: OfficeTabOpener, isNarrow?: boolean}} tab
 * @param {HTMLElement} navigation
 * @param {AbortSignal} signal
 */
async function showTab(main, path, tab, navigation, signal) {
  const name = h("h1", {}, t("page.loading"));
  const statusLine = h("p", { role: "status", class: "office-status" });
  const body = h("div", { class: tab.isNarrow ? "stack narrow" : "stack" });
  const links = [
    h("a", { href: `#${path}` }, t("office.standings")),
    h("a", { href: "#/leagues" }, t("office.leagues")),
  ];
  const heading = h("div", { class: "heading" }, name, h("div", { class: "actions" }, links));
  mount(main, h("div", { class: "office" }, heading, navigation, body, statusLine));
  /** @type {ReturnType<OfficeTabOpener> | undefined} */
  let update;

  /**
   * Draws the tab, and resolves to false if the league no longer exists.
   * @type {(get: GetResource) => Promise<boolean>}
   */
  async function show(get) {
    const league = await get(path);
    if (!league || signal.aborted) return false;
    setText(name, league.name);
    document.title = `${tab.label} · ${league.name} · tenpin`;
    const office = { league, get, refresh };
    update ??= tab.open(body, office);
    await update(office);
    return true;
  }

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
  for (const event of ["click", "input"]) body.addEventListener(event, () => setText(statusLine, ""));
  await followLeague(path, signal, show);
  if (signal.aborted) return;
  const leagues = h("a", { href: "#/leagues" }, t("office.see_leagues"));
  mount(main, h("h1", {}, t("office.gone")), h("p", {}, t("office.gone_why"), " ", leagues));
}
