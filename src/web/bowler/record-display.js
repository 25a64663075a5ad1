// Shows a bowler's record: the headline figures, the list of games, the chart and the other statistics.

import { isRegulation } from "../board.js";
import { button, card, h, hint, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { accessTo } from "./access.js";
import { gamesByDay } from "./days.js";
import { isFiltered } from "./filter.js";
import { ballStats, headlineStats, scoresOverTime } from "./statistics.js";

const CARD_PADDING = 40;

/**
 * @param {HTMLElement} comparisonCard
 * @param {import("./days.js").DayHandlers} handlers
 * @param {AbortSignal} signal
 */
export function recordDisplay(comparisonCard, handlers, signal) {
  const headlineArea = h("div", { class: "stack" });
  const gameList = h("div", { class: "stack" });
  const chartArea = h("div", { class: "stack" });
  const ballStatsArea = h("div", { class: "stack" });
  const statsColumn = h("div", { class: "stack" }, chartArea, comparisonCard, ballStatsArea);
  const columns = h("div", { class: "record", hidden: true }, card(t("history.title"), gameList), statsColumn);
  /** @type {import("./record.js").ChartedGame[]} */
  let chartedGames = [];
  const drawChart = () => redraw(chartArea, scoresOverTime(chartedGames, statsColumn.clientWidth - CARD_PADDING));
  // The chart is drawn for one width, so its text would be stretched or shrunk when a phone is turned.
  addEventListener("resize", drawChart, { signal });

  /**
   * @param {import("./record.js").BowlerRecord} record
   * @param {import("./filter.js").Filter} filter
   * @param {() => void} [showEarlier] Without it, earlier games are not offered.
   */
  function show({ stats, listing, charted }, filter, showEarlier) {
    columns.hidden = !listing.games.length;
    statsColumn.hidden = !stats.games;
    const hasOtherRules = !filter.rules && listing.games.some((game) => game.rules !== "standard");
    const hasUncounted = !listing.games.every(isRegulation);
    const noGames = t(accessTo(filter.bowler).mayEdit ? "stats.none_yet" : "stats.none");
    const emptyMessage = isFiltered(filter) ? t("stats.none_fit") : noGames;
    redraw(
      headlineArea,
      stats.games ? headlineStats(stats) : !hasOtherRules && !hasUncounted && hint(emptyMessage),
      hasOtherRules && hint(t("stats.standard_only")),
      hasUncounted && hint(t("stats.regulation_only")),
    );
    const earlier = listing.hasEarlier && showEarlier && button(t("history.earlier"), showEarlier);
    redraw(gameList, gamesByDay(listing, handlers), earlier);
    chartedGames = charted;
    drawChart();
    redraw(ballStatsArea, ballStats(stats));
  }

  function hide() {
    redraw(headlineArea);
    columns.hidden = true;
  }

  return { element: [headlineArea, columns], show, hide };
}
