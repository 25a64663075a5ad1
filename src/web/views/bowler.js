// Shows a bowler's page: score entry, statistics, the list of games, and import and export.

import { request } from "../api.js";
import { comparison } from "../bowler/comparison.js";
import { gamesByDay, latestGames } from "../bowler/days.js";
import { exportGames } from "../bowler/export.js";
import { filterInAddress, isFiltered, queryOf, saveFilterInAddress } from "../bowler/filter.js";
import { filterFields } from "../bowler/filter-fields.js";
import { rename } from "../bowler/rename.js";
import { ballStats, headlineStats, scoresOverTime } from "../bowler/statistics.js";
import { totalsEntry } from "../bowler/totals.js";
import { button, card, draw, h, hint } from "../dom.js";
import { importer } from "../import/importer.js";
import { errorWithRetry, form } from "../parts/forms.js";

const INITIAL_GAME_COUNT = 15;
const GAME_COUNT_STEP = 30;
const MAX_CHARTED_GAMES = 500;
const CARD_PADDING = 40;

/** @type {import("../routes.js").View} */
export default function bowlerView(main, signal, query) {
  const bowler = new URLSearchParams(query).get("name") ?? "";
  let filter = filterInAddress(bowler);
  let listedCount = INITIAL_GAME_COUNT;
  let latestRequest = 0;
  let lastDrawn = "";
  /** @type {string[]} */
  let tagKeys = [];
  /** @type {Tags[]} */
  let tagsUsed = [];

  const errorArea = h("div", { class: "stack" });
  const headlineArea = h("div", { class: "stack" });
  const gameList = h("div", { class: "stack" });
  const chartArea = h("div", { class: "stack" });
  const ballStatsArea = h("div", { class: "stack" });
  const fields = filterFields(() => filter, changeFilter);
  const comparisonCard = comparison(changeFilter);
  const files = card(
    "Import and export",
    importer(() => ({ bowler, rules: filter.rules || "standard" }), load),
    form(hint("An export has the games that fit the filter, with their tags."), h("button", {}, "Export as CSV"), () =>
      exportGames(filter),
    ),
  );
  const statsColumn = h("div", { class: "stack" }, chartArea, comparisonCard.element, ballStatsArea);
  const record = h("div", { class: "columns record", hidden: true }, card("Games", gameList), statsColumn);
  document.title = `${bowler} · tenpin`;
  draw(
    main,
    h(
      "div",
      { class: "heading" },
      h("h1", {}, bowler),
      button("Rename or merge", () => rename(bowler), { class: "quiet" }),
    ),
    h(
      "div",
      { class: "stack bowler" },
      totalsEntry(bowler, () => tagsUsed, load, signal),
      fields.element,
      errorArea,
      headlineArea,
      record,
      files,
    ),
  );
  fields.show(tagKeys);
  load();
  // Another device may have added scores while this tab was hidden or offline.
  document.addEventListener(
    "visibilitychange",
    () => {
      if (!document.hidden) load();
    },
    { signal },
  );
  addEventListener("online", load, { signal });

  /** @param {Partial<import("../bowler/filter.js").Filter>} parts */
  function changeFilter(parts) {
    filter = { ...filter, ...parts };
    saveFilterInAddress(filter);
    if ("compare" in parts) return void comparisonCard.show(filter, tagKeys);
    listedCount = INITIAL_GAME_COUNT;
    // If the new filter fails to load, this makes the old filter's statistics disappear instead of looking current.
    lastDrawn = "";
    fields.show(tagKeys);
    // The filter can be changed from the comparison table far below, so it is scrolled into view.
    fields.element.scrollIntoView({ block: "nearest" });
    load();
  }

  function showEarlier() {
    listedCount += GAME_COUNT_STEP;
    load();
  }

  async function load() {
    if (signal.aborted) return;
    const thisRequest = ++latestRequest;
    const charted = { rules: filter.rules || "standard", status: "complete", limit: `${MAX_CHARTED_GAMES}` };
    try {
      const [stats, listing, { games }] = await Promise.all([
        request("GET", `/stats?${queryOf(filter)}`),
        latestGames(filter, listedCount),
        request("GET", `/games?${queryOf(filter, charted)}`),
      ]);
      if (thisRequest === latestRequest) show(stats, listing, games);
    } catch (error) {
      if (thisRequest !== latestRequest) return;
      draw(errorArea, errorWithRetry(error, load));
      if (lastDrawn) return;
      draw(headlineArea);
      record.hidden = true;
    }
  }

  /** @type {(stats: Stats, listing: import("../bowler/days.js").Listing, complete: Game[]) => void} */
  function show(stats, listing, complete) {
    draw(errorArea);
    // Unchanged data is not redrawn, because a redraw between press and release loses a tap.
    const drawn = JSON.stringify([stats, listing, complete]);
    if (drawn === lastDrawn) return;
    lastDrawn = drawn;
    tagKeys = stats.tag_keys;
    tagsUsed = [...listing.games, ...complete].map((game) => game.tags);
    record.hidden = !listing.games.length;
    statsColumn.hidden = !stats.games;
    fields.show(tagKeys);

    const hasOtherRules = !filter.rules && listing.games.some((game) => game.rules !== "standard");
    const emptyMessage = isFiltered(filter)
      ? "No finished games fit this filter."
      : "No finished games yet. Add scores above, or import some below.";
    draw(
      headlineArea,
      stats.games ? headlineStats(stats) : !hasOtherRules && hint(emptyMessage),
      hasOtherRules && hint("The figures count standard games. Choose other rules in the filter to see theirs."),
    );
    const earlier = listing.hasEarlier && button("Earlier games", showEarlier, { "data-key": "earlier" });
    draw(gameList, gamesByDay(listing, tagsUsed, load), earlier);
    const bowledGames = complete.filter((game) => game.seed === null).reverse();
    draw(chartArea, scoresOverTime(bowledGames, statsColumn.clientWidth - CARD_PADDING));
    draw(ballStatsArea, ballStats(stats));
    if (stats.games) comparisonCard.show(filter, tagKeys);
  }
}
