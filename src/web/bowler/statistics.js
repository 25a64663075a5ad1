// Draws a bowler's statistics: the headline numbers, the chart, the rates, the results by frame and the most common
// leaves. A record that an earlier release saved for use offline lacks some figures, and those are left out.

import { card, h, hint, pinRows } from "../dom.js";
import { formatDecimal, formatRate } from "../format.js";
import { formatNumber, t } from "../i18n.js";
import { scoreChart, TREND_GAMES } from "../parts/chart.js";
import { percentBar } from "../parts/percent-bar.js";

/** @type {(figures: [label: string, figure: Child][], attributes?: Record<string, unknown>) => HTMLElement} */
const tiles = (figures, attributes) =>
  h(
    "dl",
    { class: "tiles" },
    figures.map(
      ([label, figure]) => figure !== undefined && h("div", attributes, h("dt", {}, label), h("dd", {}, figure)),
    ),
  );

/** @param {Stats} stats */
export const headlineStats = (stats) =>
  tiles(
    [
      [t("term.average"), formatDecimal(stats.average, 1)],
      [t("stats.games"), formatNumber(stats.games)],
      [t("stats.high_game"), stats.high_game],
      [t("stats.high_series"), stats.high_series ?? "–"],
      [t("stats.games_of_200"), stats.games_of_200],
      [t("stats.games_of_300"), stats.games_of_300],
    ],
    { class: "card" },
  );

/** @type {(oldestFirst: import("./record.js").ChartedGame[], width: number) => Child} */
export const scoresOverTime = (oldestFirst, width) =>
  oldestFirst.length > 0 &&
  card(
    t("chart.title"),
    scoreChart(oldestFirst, width),
    hint(t("chart.hint", { count: oldestFirst.length, trend: TREND_GAMES })),
  );

/** @type {(label: string, rate: Rate) => HTMLElement} */
const rateBar = (label, rate) => percentBar(label, rate.chances ? rate.made / rate.chances : 0, formatRate(rate));

/** @param {Stats["frames"]} frames */
function frameTable(frames) {
  const outcomes = /** @type {const} */ (["strikes", "spares", "opens"]);
  const labels = { strikes: t("stats.strikes"), spares: t("stats.spares"), opens: t("stats.opens") };
  const headings = outcomes.map((outcome) => h("th", {}, labels[outcome]));
  // Nobody bowls a frame that is a free strike.
  const bowled = frames.filter(({ strikes, spares, opens }) => strikes + spares + opens > 0);
  const rows = bowled.map((frame) => {
    const chances = frame.strikes + frame.spares + frame.opens;
    const cells = outcomes.map((outcome) =>
      h(
        "td",
        { class: outcome, style: `--share: ${(100 * frame[outcome]) / chances}%` },
        formatRate({ made: frame[outcome], chances }),
      ),
    );
    return h("tr", { "data-key": frame.number }, h("th", { scope: "row" }, frame.number), cells);
  });
  const head = h("thead", {}, h("tr", {}, h("th", {}, t("stats.frame")), headings));
  return h("table", { class: "by-frame" }, head, h("tbody", {}, rows));
}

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
        [t("stats.strike_run"), stats.longest_strike_run],
      ]),
      h("div", { class: "rates" }, bars),
    ),
    stats.frames && card(t("stats.by_frame"), frameTable(stats.frames), hint(t("stats.tenth_frame"))),
    card(t("stats.leaves"), leaves.length ? h("ul", { class: "leaves" }, leaves) : hint(t("stats.no_leaves"))),
  ];
}
