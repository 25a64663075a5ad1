// Routes a tournament's public pages, which need no API key or token.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { publicFrame } from "../../league/public/frame.js";
import { saveChoices } from "../../league/public/member-filter.js";
import { yearlyRanking } from "../events.js";
import { bowlersPage } from "./bowler-finder.js";
import { bowlerPage } from "./bowler-page.js";
import { cardsPage } from "./cards-page.js";
import { eventPage } from "./event-page.js";
import { followTournament } from "./follow.js";
import { frontPage } from "./front-page.js";
import { lanesPage } from "./lanes-page.js";
import { linkRow, pageLink } from "./links.js";
import { sheetPage } from "./sheet-page.js";
import { sideBracketsPage } from "./side-brackets-page.js";

/**
 * Maps the part of the address after the tournament's id to its page. N stands for a number.
 * @type {Record<string, TournamentPage>}
 */
const PAGES = {
  "": frontPage,
  "/events/N": eventPage,
  "/events/N/brackets": sideBracketsPage,
  "/bowlers": bowlersPage,
  "/bowlers/N": bowlerPage,
  "/sheet/N": sheetPage,
  "/cards/N": cardsPage,
  "/lanes/N": lanesPage,
};

/** With more events than this, they are reached from the front page. */
const MAX_EVENT_TABS = 6;

/** @type {import("../../routes.js").View} */
export default async function publicTournamentView(main, signal) {
  const [, path, rest] = location.hash.replace(/\/?(\?.*)?$/, "").match(/^#(\/tournaments\/[\w-]+)(.*)$/) ?? [];
  const number = Number(rest.match(/\d+/)?.[0] ?? 0);
  const build = PAGES[rest.replace(/\d+/, "N")];
  const frame = publicFrame(main, signal, path);
  /** @type {{tournament: Tournament, page: TournamentPageContent} | undefined} */
  let shown;

  function draw() {
    if (!shown || signal.aborted) return;
    const { tournament, page } = shown;
    const content = withNavigation(tournament, rest, page.draw());
    frame.show({ title: `${page.title} · ${tournament.name}`, content, isSheet: page.isSheet });
  }
  /** @param {Record<string, string>} changes */
  function choose(changes) {
    if (signal.aborted) return;
    saveChoices(changes);
    draw();
  }

  await followTournament(path, signal, {
    async read(tournament, get) {
      shown = { tournament, page: (await build?.({ tournament, number, get, choose })) ?? noSuchPage() };
    },
    draw,
    standingsPath: () => shown?.page.standingsPath,
  });
  if (!signal.aborted) frame.showGone(t("results.gone"), t("results.gone_why"));
}

const noSuchPage = () => ({ title: t("public.not_found"), draw: () => h("p", {}, t("results.no_such_page")) });

/** @type {(tournament: Tournament, rest: string, content: Child) => Child} */
function withNavigation(tournament, rest, content) {
  const ranking = yearlyRanking(tournament);
  const events = ranking || tournament.events.length > MAX_EVENT_TABS ? [] : tournament.events;
  const tabs = [
    [ranking?.name ?? t("results.events"), ""],
    ...events.map(({ name, number }) => [name, `/events/${number}`]),
    [t("public.bowlers"), "/bowlers"],
  ];
  const links = tabs.map(([label, address]) =>
    pageLink(tournament, address, label, { "aria-current": address === rest && "page" }),
  );
  return [
    h("h1", {}, tournament.name),
    h("nav", { class: "event-tabs", "aria-label": t("results.tabs") }, links),
    content,
    linkRow(
      pageLink(tournament, "/monitor", t("results.monitor")),
      pageLink(tournament, "/office", t("results.office")),
    ),
  ];
}
