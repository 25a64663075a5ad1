// Routes a league's public pages, which need no API key or token.

import { draw, h } from "../../dom.js";
import { averagesPage } from "./averages-page.js";
import { followLeague } from "./follow.js";
import { highsPage } from "./highs.js";
import { leaguePageLink } from "./links.js";
import { memberPage } from "./member-page.js";
import { patch } from "./patch.js";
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
  "/schedule": schedulePage,
  "/teams/N": teamPage,
  "/members/N": memberPage,
  "/sheet": sheetPage,
  "/sheet/N": sheetPage,
};

const ADDRESS = /^#(\/leagues\/(?!new$)[\w-]+)((?!\/office|\/recaps)\/.*)?$/;

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export default async function publicLeagueView(main, signal) {
  const [, path, rest = ""] = location.hash.replace(/\/$/, "").match(ADDRESS) ?? [];
  const digits = rest.match(/\d+/)?.[0];
  const number = digits ? Number(digits) : undefined;
  const page = PAGES[rest.replace(/\d+/, "N")];
  const shown = h("div", { class: "league-public" }, h("h1", {}, "Loading…"));
  draw(main, shown);

  await followLeague(path, signal, async (get) => {
    const [league, standings] = await Promise.all([get(path), get(`${path}/standings`)]);
    if (!league || !standings) return false;
    const { title, content } = (await page?.({ league, standings, number, get })) ?? noSuchPage(league);
    if (signal.aborted) return false;
    document.title = `${title} · ${league.name} · tenpin`;
    patch(shown, h("div", { class: "league-public" }, withNavigation(league, rest, content)));
    return true;
  });
  if (signal.aborted) return;
  document.title = "tenpin";
  draw(
    main,
    h("h1", {}, "This league is not here"),
    h("p", {}, "It was deleted, or the link is incomplete. Ask the league's secretary for the link."),
  );
}

/** @param {League} league */
const noSuchPage = (league) => ({
  title: "Not found",
  content: h("p", {}, "This league has no such page. ", leaguePageLink(league, "", "See the standings")),
});

/** @type {(league: League, rest: string, content: Child) => Child} */
function withNavigation(league, rest, content) {
  const week = rest.match(/^\/weeks\/\d+/)?.[0] ?? "";
  const tabs = { Standings: week, Highs: `${week}/highs`, Averages: `${week}/averages`, Schedule: "/schedule" };
  const links = Object.entries(tabs).map(([label, address]) =>
    leaguePageLink(league, address, label, { "aria-current": address === rest && "page" }),
  );
  return [
    h("h1", {}, league.name),
    h("nav", { "aria-label": "League" }, links),
    content,
    h("p", { class: "league-links" }, leaguePageLink(league, "/office", "League office")),
  ];
}
