// Draws two bowlers' figures side by side, and the results of the games that they bowled together.

import { h, hint } from "../dom.js";
import { formatDay, formatDecimal, formatRate } from "../format.js";
import { formatNumber, t } from "../i18n.js";
import { MAX_GAMES, placeInMatch } from "./head-to-head.js";

const LATEST_MEETINGS = 6;

/** @typedef {{text: string, value?: number | null}} Cell Of two cells that have values, the higher is marked. */
/** @typedef {[label: string, cell: (stats: Stats) => Cell]} Figure */

/** @type {(value: number | null) => Cell} */
const whole = (value) => ({ text: value === null ? "–" : formatNumber(value), value });
/** @type {(rate: Rate) => Cell} */
const share = (rate) => ({ text: formatRate(rate), value: rate.chances ? rate.made / rate.chances : null });

/** @type {Figure[]} */
const SCORE_FIGURES = [
  [t("stats.games"), (stats) => ({ text: formatNumber(stats.games) })],
  [t("term.average"), (stats) => ({ text: formatDecimal(stats.average, 1), value: stats.average })],
  [t("stats.high_game"), (stats) => whole(stats.high_game)],
  [t("stats.high_series"), (stats) => whole(stats.high_series)],
  [t("friend.games_of_200"), (stats) => whole(stats.games ? stats.games_of_200 : null)],
];
/** @type {Figure[]} */
const BALL_FIGURES = [
  [t("stats.strikes"), (stats) => share(stats.strikes)],
  [t("stats.spares"), (stats) => share(stats.spares)],
  [t("stats.single_pins"), (stats) => share(stats.single_pin_spares)],
];

/** @type {(cell: Cell, other: Cell) => HTMLElement} */
function tableCell({ text, value }, other) {
  const isBetter = value != null && other.value != null && value > other.value && text !== other.text;
  return h("td", {}, isBetter ? h("strong", {}, text) : text);
}

/** @type {(key: string, label: Child, own: Cell, friend: Cell) => HTMLElement} */
const row = (key, label, own, friend) =>
  h("tr", { "data-key": key }, h("th", { scope: "row" }, label), tableCell(own, friend), tableCell(friend, own));

/** @type {(label: string, names: string[], rows: HTMLElement[]) => HTMLElement} */
function table(label, names, rows) {
  const headings = names.map((name) => h("th", { scope: "col" }, name));
  return h("table", { "aria-label": label }, h("thead", {}, h("tr", {}, h("td"), headings)), h("tbody", {}, rows));
}

/** @type {(names: string[], own: Stats, friend: Stats) => HTMLElement} */
export function figuresTable(names, own, friend) {
  const figures = own.games_with_balls || friend.games_with_balls ? [...SCORE_FIGURES, ...BALL_FIGURES] : SCORE_FIGURES;
  const rows = figures.map(([label, cell]) => row(label, label, cell(own), cell(friend)));
  return table(t("friend.figures"), names, rows);
}

/** @type {(names: string[], result: {meetings: import("./head-to-head.js").Meeting[], stoppedAt?: string}) => Child} */
export function headToHeadResults(names, { meetings, stoppedAt }) {
  const limit = stoppedAt && hint(t("friend.looks_back_to", { games: MAX_GAMES, date: formatDay(stoppedAt) }));
  if (!meetings.length) return [hint(t("friend.never_met")), limit];

  /** @type {(label: string, sign: number) => HTMLElement} */
  function tally(label, sign) {
    const count = meetings.filter(({ own, friend }) => Math.sign(own.score - friend.score) === sign).length;
    return h("div", {}, h("dt", {}, label), h("dd", {}, formatNumber(count)));
  }
  const rows = meetings.slice(0, LATEST_MEETINGS).map(({ own, friend }) => {
    const number = h("small", {}, t("term.game_number", { number: own.game_number ?? 1 }));
    const link = h("a", { href: `#/matches/${own.match_id}/watch` }, formatDay(own.started_at), " ", number);
    return row(placeInMatch(own), link, whole(own.score), whole(friend.score));
  });
  return [
    h("dl", {}, tally(t("friend.won"), 1), tally(t("friend.lost"), -1), tally(t("friend.tied"), 0)),
    hint(t("friend.meetings_hint", { name: names[0] })),
    table(t("friend.latest"), names, rows),
    limit,
  ];
}
