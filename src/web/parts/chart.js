// Draws the SVG chart of a bowler's scores over time.

import { svg } from "../dom.js";
import { formatDay, shownTime } from "../format.js";
import { t } from "../i18n.js";

const HEIGHT = 260;
const MARGIN = { left: 38, right: 12, top: 12, bottom: 28 };
const GRID_STEP = 50;
export const TREND_GAMES = 10;

/**
 * @param {Pick<Game, "score" | "started_at" | "plain_date">[]} games Oldest first.
 * @param {number} width
 */
export function scoreChart(games, width) {
  const scores = games.map((game) => game.score);
  const low = Math.floor(Math.min(...scores) / GRID_STEP) * GRID_STEP;
  const high = Math.max(low + GRID_STEP, Math.ceil(Math.max(...scores) / GRID_STEP) * GRID_STEP);
  /** @param {number} index */
  const x = (index) => MARGIN.left + ((index + 0.5) / games.length) * (width - MARGIN.left - MARGIN.right);
  /** @param {number} score */
  const y = (score) => MARGIN.top + ((high - score) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);

  const levels = Array.from({ length: (high - low) / GRID_STEP + 1 }, (_, step) => low + step * GRID_STEP);
  const trend = scores.map((_, index) => {
    const recent = scores.slice(Math.max(0, index + 1 - TREND_GAMES), index + 1);
    return `${x(index)},${y(recent.reduce((sum, score) => sum + score) / recent.length)}`;
  });
  const first = games[0];
  const last = games[games.length - 1];
  const summary = t("chart.summary", {
    count: games.length,
    low: Math.min(...scores),
    high: Math.max(...scores),
    latest: last.score,
  });
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": summary },
    levels.map((score) => [
      svg("line", { x1: MARGIN.left, x2: width - MARGIN.right, y1: y(score), y2: y(score) }),
      svg("text", { x: MARGIN.left - 8, y: y(score) + 4, "text-anchor": "end" }, score),
    ]),
    games.map((game, index) =>
      svg(
        "circle",
        { cx: x(index), cy: y(game.score), r: 3.5 },
        svg("title", {}, t("chart.point", { score: game.score, date: formatDay(shownTime(game)) })),
      ),
    ),
    svg("polyline", { points: trend.join(" ") }),
    svg("text", { x: MARGIN.left, y: HEIGHT - 6 }, formatDay(shownTime(first))),
    svg("text", { x: width - MARGIN.right, y: HEIGHT - 6, "text-anchor": "end" }, formatDay(shownTime(last))),
  );
}
