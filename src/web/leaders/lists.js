// Draws the leaders: for today and for this month, the best games, series and averages.

import { h } from "../dom.js";
import { formatDecimal } from "../format.js";
import { formatNumber, locale, t } from "../i18n.js";

/** A name that is wider than this many Latin letters is set smaller, and may take two lines. */
const SHORT_NAME_WIDTH = 12;
const GUEST_MARK_WIDTH = 5;
const WIDE_LETTER = /[\p{Script=Hangul}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}MW]/gu;

/** @typedef {import("./reader.js").PeriodLeaders} PeriodLeaders */
/** @typedef {{bowler: string, guest?: boolean, value: number, figure: string, detail?: string}} Entry */

/** @type {(entry: Entry, index: number, entries: Entry[]) => HTMLElement} */
function row({ bowler, guest, value, figure, detail }, _, entries) {
  // Equal results share a place.
  const place = entries.findIndex((other) => other.value === value) + 1;
  const width = bowler.replace(WIDE_LETTER, "..").length + (guest ? GUEST_MARK_WIDTH : 0);
  return h(
    "li",
    { "data-key": bowler, class: place === 1 && "first" },
    h("span", { class: "leader-place" }, place),
    h("span", { class: width > SHORT_NAME_WIDTH ? "leader-name long" : "leader-name" }, bowler),
    guest && h("span", { class: "leader-guest" }, t("leaders.guest")),
    h("span", { class: "leader-result" }, h("b", {}, figure), detail && h("small", {}, detail)),
  );
}

/** @type {(title: string, entries: Entry[], whenEmpty?: string) => HTMLElement} */
const list = (title, entries, whenEmpty) =>
  h(
    "div",
    { class: "leader-list" },
    h("h3", {}, title),
    entries.length ? h("ol", { "aria-label": title }, entries.map(row)) : h("p", { class: "leader-none" }, whenEmpty),
  );

/** @type {(leaders: PeriodLeaders, showsDays: boolean) => Child} */
function lists({ games, series, averages, minGames }, showsDays) {
  const dayOf = (/** @type {string} */ time) =>
    showsDays ? new Date(time).toLocaleDateString(locale, { day: "numeric", month: "short" }) : undefined;
  /** @type {(result: {bowler: string, guest: boolean, score: number}, detail?: string) => Entry} */
  const scored = ({ bowler, guest, score }, detail) => ({
    bowler,
    guest,
    value: score,
    figure: formatNumber(score),
    detail,
  });
  return [
    list(
      t("stats.high_game"),
      games.map((game) => scored(game, dayOf(game.started_at))),
    ),
    list(
      t("stats.high_series"),
      series.map((one) => scored(one, one.scores.join(" "))),
      t("leaders.no_series"),
    ),
    list(
      t("term.average"),
      averages.map(({ bowler, average, games: count }) => ({
        bowler,
        value: average,
        figure: formatDecimal(average, 1),
        detail: t("term.games", { count }),
      })),
      t("leaders.no_averages", { games: minGames }),
    ),
  ];
}

/** @type {(title: string, text: string) => HTMLElement} */
const invitation = (title, text) => h("div", { class: "leader-invitation" }, h("strong", {}, title), h("p", {}, text));

/** @type {(title: string, dates: string, content: Child) => HTMLElement} */
const period = (title, dates, content) =>
  h("section", { class: "leader-period", "aria-label": title }, h("h2", {}, title, " ", h("span", {}, dates)), content);

/** @type {(leaders: import("./reader.js").AllLeaders) => Child} */
export function leaderLists({ readAt, today, month }) {
  if (!month.games.length) return invitation(t("leaders.empty_month"), t("leaders.be_first"));
  return [
    period(
      t("leaders.today"),
      readAt.toLocaleDateString(locale, { weekday: "long", day: "numeric", month: "long" }),
      today.games.length ? lists(today, false) : invitation(t("leaders.empty_today"), t("leaders.be_first")),
    ),
    period(
      t("leaders.this_month"),
      readAt.toLocaleDateString(locale, { month: "long", year: "numeric" }),
      lists(month, true),
    ),
  ];
}
