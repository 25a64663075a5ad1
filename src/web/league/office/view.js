// Shows a league's office: its tabs, and the open one kept up to date.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { openFeesTab } from "../money/tab.js";
import { openSeasonEndTab } from "../season-end/tab.js";
import { openFilesTab } from "./files.js";
import { redrawn, showOffice } from "./frame.js";
import { linksTab } from "./links.js";
import { scheduleTab } from "./schedule.js";
import { openSettingsTab } from "./settings.js";
import { teamsTab } from "./teams.js";
import { weekTab } from "./week.js";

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
  const path = `/leagues/${id}`;
  const body = h("div", { class: current.isNarrow ? "stack narrow" : "stack" });
  /** @type {ReturnType<OfficeTabOpener> | undefined} */
  let update;
  return showOffice(main, signal, {
    path,
    standingsPath: `${path}/standings`,
    links: [h("a", { href: `#${path}` }, t("office.standings")), h("a", { href: "#/leagues" }, t("office.leagues"))],
    content: [h("nav", { "aria-label": t("office.tabs") }, links), body],
    draw(league, tools) {
      document.title = `${current.label} · ${league.name} · tenpin`;
      const office = { league, ...tools };
      update ??= current.open(body, office);
      return update(office);
    },
    gone: [
      h("h1", {}, t("office.gone")),
      h("p", {}, t("office.gone_why"), " ", h("a", { href: "#/leagues" }, t("office.see_leagues"))),
    ],
  });
}
