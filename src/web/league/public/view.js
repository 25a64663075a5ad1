// Routes a league's public pages, which need no API key or token.

import { h } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
import { awardsPage } from "../season-end/awards-page.js";
import { averagesPage } from "./averages-page.js";
import { followLeague } from "./follow.js";
import { publicFrame } from "./frame.js";
import { highsPage } from "./highs.js";
import { leaguePageLink } from "./links.js";
import { memberPage } from "./member-page.js";
import { recapSheetsPage } from "./recap-sheets-page.js";
import { schedulePage } from "./schedule-page.js";
import { sheetPage } from "./sheet-page.js";
import { standingsPage } from "./standings-page.js";
import { teamPage } from "./team-page.js";

/**
 * Maps the part of the URL after the league's id to its page. N stands for a number.
 * @type {Record<string, LeaguePage>}
 */
const PAGES = {
  "": standingsPage,
  "/highs": highsPage,
  "/averages": averagesPage,
  "/weeks/N": standingsPage,
  "/weeks/N/highs": highsPage,
  "/weeks/N/averages": averagesPage,
  "/awards": awardsPage,
  "/schedule": schedulePage,
  "/teams/N": teamPage,
  "/members/N": memberPage,
  "/sheet": sheetPage,
  "/sheet/N": sheetPage,
  "/recap-sheets": recapSheetsPage,
  "/recap-sheets/N": recapSheetsPage,
};

const ADDRESS = /^#(\/leagues\/(?!new$)[\w-]+)((?!\/office|\/recaps)\/.*)?$/;

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export default async function publicLeagueView(main, signal) {
  const [, path, rest = ""] = location.hash.replace(/\/?(\?.*)?$/, "").match(ADDRESS) ?? [];
  const digits = rest.match(/\d+/)?.[0];
  const number = digits ? Number(digits) : undefined;
  const page = PAGES[rest.replace(/\d+/, "N")];
  const frame = publicFrame(main, signal, path);

  await followLeague(path, signal, async (get) => {
    const [league, standings] = await Promise.all([get(path), get(`${path}/standings`)]);
    if (!league || !standings) return false;
    const { title, content, isSheet } = (await page?.({ league, standings, number, get })) ?? noSuchPage(league);
    if (signal.aborted) return false;
    frame.show({ title: `${title} · ${league.name}`, content: withNavigation(league, rest, content), isSheet });
    return true;
  });
  if (!signal.aborted) frame.showGone(t("public.gone"), t("public.gone_why"));
}

/** @type {(league: League) => LeaguePageContent} */
const noSuchPage = (league) => ({
  title: t("public.not_found"),
  content: h("p", {}, tParts("public.no_such_page", { link: leaguePageLink(league, "", t("public.see_standings")) })),
});

/** @type {(league: League, rest: string, content: Child) => Child} */
function withNavigation(league, rest, content) {
  const week = rest.match(/^\/weeks\/\d+/)?.[0] ?? "";
  const tabs = [
    [t("league.standings"), week],
    [t("public.highs"), `${week}/highs`],
    [t("public.averages"), `${week}/averages`],
    [t("public.schedule"), "/schedule"],
    [t("season_end.awards"), "/awards"],
  ];
  const links = tabs.map(([label, address]) =>
    leaguePageLink(league, address, label, { "aria-current": address === rest && "page" }),
  );
  return [
    h("h1", {}, league.name),
    h("nav", { "aria-label": t("public.tabs") }, links),
    content,
    h("p", { class: "league-links" }, leaguePageLink(league, "/office", t("header.office"))),
  ];
}
