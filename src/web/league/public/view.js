// Routes a league's public pages, which need no API key or token.

import { h, mount, redraw } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
import { awardsPage } from "../season-end/awards-page.js";
import { averagesPage } from "./averages-page.js";
import { followLeague } from "./follow.js";
import { highsPage } from "./highs.js";
import { leaguePageLink } from "./links.js";
import { memberPage } from "./member-page.js";
import { fitToPaper } from "./paper.js";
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
  /** @param {Child} content */
  const show = (content) => redraw(main, h("div", { class: "league-public", "data-key": path }, content));
  // Another page of the same league stays on screen until this one is ready, so that the tabs do not flash.
  if (main.firstElementChild?.getAttribute("data-key") !== path) show(h("h1", {}, t("page.loading")));
  const { classList } = document.documentElement;
  signal.addEventListener("abort", () => classList.remove("prints-sheet"));
  main.addEventListener("click", rememberScroll, { signal });
  addEventListener("beforeprint", () => fitToPaper(main), { signal });
  let isFirstDraw = true;

  await followLeague(path, signal, async (get) => {
    const [league, standings] = await Promise.all([get(path), get(`${path}/standings`)]);
    if (!league || !standings) return false;
    const { title, content, isSheet } = (await page?.({ league, standings, number, get })) ?? noSuchPage(league);
    if (signal.aborted) return false;
    document.title = `${title} · ${league.name} · tenpin`;
    classList.toggle("prints-sheet", Boolean(isSheet));
    show(withNavigation(league, rest, content));
    if (isFirstDraw) restoreScroll();
    isFirstDraw = false;
    return true;
  });
  if (signal.aborted) return;
  document.title = "tenpin";
  classList.remove("prints-sheet");
  mount(main, h("h1", {}, t("public.gone")), h("p", {}, t("public.gone_why")));
}

/**
 * Notes in the history how far down a link was followed. The browser cannot restore that after Back by itself, because
 * the page's rows arrive later.
 * @param {Event} event
 */
function rememberScroll({ target }) {
  if (target instanceof Element && target.closest("a")) history.replaceState({ scrollY }, "");
}

function restoreScroll() {
  if (!history.state?.scrollY) return;
  scrollTo(0, history.state.scrollY);
  history.replaceState(null, "");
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
