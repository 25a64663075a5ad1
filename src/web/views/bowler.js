// One bowler's record.

import { request } from "../api.js";
import { comparison } from "../bowler/comparison.js";
import { days, latestGames } from "../bowler/days.js";
import { exportGames } from "../bowler/export.js";
import { ballFigures, headlines, scoresOverTime } from "../bowler/figures.js";
import { filterInAddress, isNarrowed, keepInAddress, queryOf } from "../bowler/filter.js";
import { filterFields } from "../bowler/filter-fields.js";
import { rename } from "../bowler/rename.js";
import { totalsEntry } from "../bowler/totals.js";
import { button, card, draw, h, hint } from "../dom.js";
import { importer } from "../import/importer.js";
import { failure, form } from "../parts/forms.js";

const FIRST_LISTED = 15;
const MORE_LISTED = 30;
const MOST_CHARTED = 500;
const CARD_PADDING = 40;

/** @type {(main: HTMLElement, bowler: string, signal: AbortSignal) => void} */
export function bowlerView(main, bowler, signal) {
  let filter = filterInAddress(bowler);
  let listedCount = FIRST_LISTED;
  let latest = 0;
  let lastDrawn = "";
  /** @type {string[]} */
  let tagKeys = [];
  /** @type {Tags[]} */
  let tagsUsed = [];

  const [trouble, top, list, trend, balls] = Array.from({ length: 5 }, () => h("div", { class: "stack" }));
  const fields = filterFields(() => filter, change);
  const compared = comparison(change);
  const files = card(
    "Import and export",
    importer(() => ({ bowler, rules: filter.rules || "standard" }), load),
    form(hint("An export has the games that fit the filter, with their tags."), h("button", {}, "Export as CSV"), () =>
      exportGames(filter),
    ),
  );
  const figures = h("div", { class: "stack" }, trend, compared.element, balls);
  const record = h("div", { class: "pair record", hidden: true }, card("Games", list), figures);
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
      trouble,
      top,
      record,
      files,
    ),
  );
  fields.show(tagKeys);
  load();
  // Another phone may have added scores while this one was away.
  document.addEventListener("visibilitychange", () => document.hidden || load(), { signal });
  addEventListener("online", load, { signal });

  /** @param {Partial<import("../bowler/filter.js").Filter>} parts */
  function change(parts) {
    filter = { ...filter, ...parts };
    keepInAddress(filter);
    if ("compare" in parts) return void compared.show(filter, tagKeys);
    listedCount = FIRST_LISTED;
    // The last filter's figures must not pass for this one's if it cannot be loaded.
    lastDrawn = "";
    fields.show(tagKeys);
    // A row of the comparison changes the filter from far below it.
    fields.element.scrollIntoView({ block: "nearest" });
    load();
  }

  function showEarlier() {
    listedCount += MORE_LISTED;
    load();
  }

  async function load() {
    if (signal.aborted) return;
    const attempt = ++latest;
    const charted = { rules: filter.rules || "standard", status: "complete", limit: `${MOST_CHARTED}` };
    try {
      const [stats, listing, { games }] = await Promise.all([
        request("GET", `/stats?${queryOf(filter)}`),
        latestGames(filter, listedCount),
        request("GET", `/games?${queryOf(filter, charted)}`),
      ]);
      if (attempt === latest) show(stats, listing, games);
    } catch (error) {
      if (attempt !== latest) return;
      draw(trouble, failure(error, load));
      if (lastDrawn) return;
      draw(top);
      record.hidden = true;
    }
  }

  /** @type {(stats: Stats, listing: import("../bowler/days.js").Listing, complete: Game[]) => void} */
  function show(stats, listing, complete) {
    draw(trouble);
    // A redraw between press and release loses a tap.
    const drawn = JSON.stringify([stats, listing, complete]);
    if (drawn === lastDrawn) return;
    lastDrawn = drawn;
    tagKeys = stats.tag_keys;
    tagsUsed = [...listing.games, ...complete].map((game) => game.tags);
    record.hidden = !listing.games.length;
    figures.hidden = !stats.games;
    fields.show(tagKeys);

    const hasOtherRules = !filter.rules && listing.games.some((game) => game.rules !== "standard");
    const nothing = isNarrowed(filter)
      ? "No finished games fit this filter."
      : "No finished games yet. Add scores above, or import some below.";
    draw(
      top,
      stats.games ? headlines(stats) : !hasOtherRules && hint(nothing),
      hasOtherRules && hint("The figures count standard games. Choose other rules in the filter to see theirs."),
    );
    const earlier = listing.hasEarlier && button("Earlier games", showEarlier, { "data-focus": "earlier" });
    draw(list, days(listing, tagsUsed, load), earlier);
    const real = complete.filter((game) => game.seed === null).reverse();
    draw(trend, scoresOverTime(real, figures.clientWidth - CARD_PADDING));
    draw(balls, ballFigures(stats));
    if (stats.games) compared.show(filter, tagKeys);
  }
}
