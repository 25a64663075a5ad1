// Shows the prize list or the final averages as a sheet to print. Both are private to the league's office.

import { h, hint, mount } from "../../dom.js";
import { localDate } from "../../format.js";
import { t } from "../../i18n.js";
import { balance } from "../../parts/payouts.js";
import { longDate } from "../format.js";
import { followLeague } from "../public/follow.js";
import { averagesTable, downloadAveragesButton } from "./final-averages.js";
import { payoutTables } from "./payouts.js";
import { privateReader } from "./private-reader.js";
import { openSheet } from "./sheet-frame.js";
import { raceList } from "./title.js";

/**
 * @typedef {{league: League, standings: LeagueStandings, season: SeasonAwards}} PublicState
 * @typedef {object} Sheet
 * @property {string} title
 * @property {string} source The private route that it needs, under the league's path.
 * @property {(state: PublicState, reply: any) => Child} content
 * @property {(league: League) => Child} [action]
 */

/** @type {Record<string, Sheet>} */
const SHEETS = {
  prizes: {
    title: t("season_end.prizes.title"),
    source: "prizes",
    content: ({ league, season }, /** @type {LeaguePrizes} */ prizes) => [
      !prizes.is_final && hint(t("season_end.prizes.provisional")),
      raceList(league, season),
      payoutTables(league, season, prizes, { isForSigning: true }),
      balance(prizes),
    ],
  },
  averages: {
    title: t("season_end.averages.title"),
    source: "contacts",
    content: ({ league, standings, season }, contacts) => [
      !season.is_over && hint(t("season_end.provisional", { week: standings.week })),
      averagesTable(league, standings, contacts),
    ],
    action: downloadAveragesButton,
  },
};

/** @type {(league: League, title: string) => HTMLElement} */
function sheetHeader({ name, weeks }, title) {
  const [first, last] = [weeks[0], weeks[weeks.length - 1]].map(({ date }) => longDate(date));
  const dates = t("season_end.sheet.dates", { first, last, today: longDate(localDate(new Date())) });
  return h("header", {}, h("h1", {}, `${name} · ${title}`), hint(dates));
}

/** @type {import("../../routes.js").View} */
export default async function sheetsView(main, signal, address) {
  const [id, , , name] = address.split("/");
  const path = `/leagues/${id}`;
  const sheet = SHEETS[name];
  /** @type {PublicState} */
  let state;

  const drawSheet = openSheet(main, signal, `#${path}/office/end`);
  const reader = privateReader([`${path}/${sheet.source}`], (replies) => {
    if (signal.aborted) return;
    const { league } = state;
    document.title = `${sheet.title} · ${league.name} · tenpin`;
    drawSheet({
      header: sheetHeader(league, sheet.title),
      content: replies ? sheet.content(state, replies[0]) : reader.lockedNotice(),
      isReady: Boolean(replies),
      action: sheet.action?.(league),
    });
  });

  await followLeague(path, signal, async (get) => {
    const [league, standings, season] = await Promise.all(["", "/standings", "/awards"].map((it) => get(path + it)));
    if (!league || !standings || !season) return false;
    state = { league, standings, season };
    await reader.keepUpWith(season);
    return true;
  });
  if (!signal.aborted) mount(main, h("h1", {}, t("public.gone")), h("p", {}, t("public.gone_why")));
}
