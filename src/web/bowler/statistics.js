// Draws a bowler's statistics: the headline numbers, the chart, the rates and the most common leaves.

import { card, h, hint } from "../dom.js";
import { formatRate, pluralize } from "../format.js";
import { scoreChart, TREND_GAMES } from "../parts/chart.js";
import { pinRows } from "../parts/keypad.js";
import { percentBar } from "../parts/standings.js";

const LEAVES_SHOWN = 8;

/** @type {(figures: Record<string, Child>, attributes?: Record<string, unknown>) => HTMLElement} */
const tiles = (figures, attributes) =>
  h(
    "dl",
    { class: "tiles" },
    Object.entries(figures).map(([label, figure]) => h("div", attributes, h("dt", {}, label), h("dd", {}, figure))),
  );

/** @param {Stats} stats */
export const headlineStats = (stats) =>
  tiles(
    {
      Average: stats.average?.toFixed(1),
      Games: stats.games.toLocaleString(),
      "High game": stats.high_game,
      "High series": stats.high_series ?? "–",
    },
    { class: "card" },
  );

/** @type {(oldestFirst: Game[], width: number) => Child} */
export const scoresOverTime = (oldestFirst, width) =>
  oldestFirst.length > 0 &&
  card(
    "Scores over time",
    scoreChart(oldestFirst, width),
    hint(`The latest ${pluralize(oldestFirst.length, "game")}. The line is a running average of ${TREND_GAMES}.`),
  );

/**
 * Draws the ball-by-ball statistics, or nothing for a bowler who records only totals.
 * @type {(stats: Stats) => Child}
 */
export function ballStats(stats) {
  if (!stats.games_with_balls) return null;
  const rates = {
    Strikes: stats.strikes,
    Spares: stats.spares,
    "Single pins": stats.single_pin_spares,
    Splits: stats.splits,
  };
  const bars = Object.entries(rates).map(([label, each]) =>
    percentBar(label, each.chances ? each.made / each.chances : 0, formatRate(each)),
  );
  const leaves = stats.leaves.slice(0, LEAVES_SHOWN).map(({ standing, made, chances }) =>
    h(
      "li",
      {},
      h(
        "div",
        { class: "rack", "aria-hidden": "true" },
        pinRows((pin) => h("i", { class: standing.includes(pin) && "standing" })),
      ),
      h("strong", {}, standing.join("-")),
      h("small", {}, `made ${made} of ${chances}`),
    ),
  );
  return [
    card(
      "Ball by ball",
      stats.games_with_balls < stats.games &&
        hint(`From the ${pluralize(stats.games_with_balls, "game")} with balls. The rest have only a total.`),
      tiles({ "Clean games": stats.clean_games, "First ball": stats.first_ball_average?.toFixed(2) ?? "–" }),
      h("div", { class: "rates" }, bars),
    ),
    card(
      "Commonest leaves",
      leaves.length
        ? h("ul", { class: "leaves" }, leaves)
        : hint("Keep score with “Pins left” to see which spares get away."),
    ),
  ];
}
