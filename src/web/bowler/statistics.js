// Draws a bowler's statistics: the headline numbers, the chart, the rates and the most common leaves.

import { card, h, hint, percentBar, pinRows } from "../dom.js";
import { formatDecimal, formatRate } from "../format.js";
import { formatNumber, t } from "../i18n.js";
import { scoreChart, TREND_GAMES } from "../parts/chart.js";

/** @type {(figures: [label: string, figure: Child][], attributes?: Record<string, unknown>) => HTMLElement} */
const tiles = (figures, attributes) =>
  h(
    "dl",
    { class: "tiles" },
    figures.map(([label, figure]) => h("div", attributes, h("dt", {}, label), h("dd", {}, figure))),
  );

/** @param {Stats} stats */
export const headlineStats = (stats) =>
  tiles(
    [
      [t("term.average"), formatDecimal(stats.average, 1)],
      [t("stats.games"), formatNumber(stats.games)],
      [t("stats.high_game"), stats.high_game],
      [t("stats.high_series"), stats.high_series ?? "–"],
    ],
    { class: "card" },
  );

/** @type {(oldestFirst: Pick<Game, "score" | "started_at">[], width: number) => Child} */
export const scoresOverTime = (oldestFirst, width) =>
  oldestFirst.length > 0 &&
  card(
    t("chart.title"),
    scoreChart(oldestFirst, width),
    hint(t("chart.hint", { count: oldestFirst.length, trend: TREND_GAMES })),
  );

/** @type {(label: string, rate: Rate) => HTMLElement} */
const rateBar = (label, rate) => percentBar(label, rate.chances ? rate.made / rate.chances : 0, formatRate(rate));

/**
 * Draws the ball-by-ball statistics, or nothing for a bowler who records only totals.
 * @type {(stats: Stats) => Child}
 */
export function ballStats(stats) {
  if (!stats.games_with_balls) return null;
  const bars = [
    rateBar(t("stats.strikes"), stats.strikes),
    rateBar(t("stats.spares"), stats.spares),
    rateBar(t("stats.single_pins"), stats.single_pin_spares),
    rateBar(t("stats.splits"), stats.splits),
  ];
  const firstBall = formatDecimal(stats.first_ball_average, 2);
  const leaves = stats.leaves.map(({ standing, made, chances }) =>
    h(
      "li",
      { "data-key": standing.join("-") },
      h(
        "div",
        { class: "rack", "aria-hidden": "true" },
        pinRows((pin) => h("i", { class: standing.includes(pin) && "standing" })),
      ),
      h("strong", {}, standing.join("-")),
      h("small", {}, t("stats.made", { made, chances })),
    ),
  );
  return [
    card(
      t("stats.ball_by_ball"),
      stats.games_with_balls < stats.games && hint(t("stats.with_balls", { count: stats.games_with_balls })),
      tiles([
        [t("stats.clean_games"), stats.clean_games],
        [t("stats.first_ball"), firstBall],
      ]),
      h("div", { class: "rates" }, bars),
    ),
    card(t("stats.leaves"), leaves.length ? h("ul", { class: "leaves" }, leaves) : hint(t("stats.no_leaves"))),
  ];
}
