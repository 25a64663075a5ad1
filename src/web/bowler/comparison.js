// Draws the table that compares a bowler's statistics by tag, month or year.

import { button, card, draw, field, h, hint } from "../dom.js";
import { formatRate } from "../format.js";
import { errorWithRetry } from "../parts/forms.js";
import { groupsOf, MAX_PERIODS } from "./groups.js";

/** @typedef {import("./filter.js").Filter} Filter */

/** @param {(parts: Partial<Filter>) => void} change */
export function comparison(change) {
  const choice = h("select", { onchange: () => change({ compare: choice.value }) });
  const result = h("div", { class: "stack" });
  let latestRequest = 0;

  /** @type {(filter: Filter, tagKeys: string[]) => Promise<void>} */
  async function show(filter, tagKeys) {
    const thisRequest = ++latestRequest;
    const isByTag = filter.compare.startsWith("tag:");
    const tags = new Set([...tagKeys.map((key) => `tag:${key}`), ...(isByTag ? [filter.compare] : [])]);
    draw(
      choice,
      new Option("Choose…", ""),
      [...tags].map((tag) => new Option(tag.replace("tag:", "Tag: "), tag)),
      new Option("Month", "month"),
      new Option("Year", "year"),
    );
    choice.value = filter.compare;
    if (!choice.value)
      return draw(result, !tags.size && hint("Tag games to compare balls, centres, or league with practice."));
    try {
      const groups = await groupsOf(filter);
      const isTruncated = !isByTag && groups.length === MAX_PERIODS;
      const note = hint(isTruncated && `The latest ${MAX_PERIODS}. `, "Tap one to see only its games.");
      if (thisRequest === latestRequest) draw(result, table(groups), note);
    } catch (error) {
      const retry = () => show(filter, tagKeys);
      if (thisRequest === latestRequest) draw(result, errorWithRetry(error, retry));
    }
  }

  /** @param {import("./groups.js").Group[]} groups */
  function table(groups) {
    /** @type {Record<string, (stats: Stats) => Child>} */
    const columns = {
      Games: (stats) => stats.games.toLocaleString(),
      Average: (stats) => h("b", {}, stats.average?.toFixed(1)),
      High: (stats) => stats.high_game,
      Series: (stats) => stats.high_series ?? "–",
      ...(groups.some(({ stats }) => stats.games_with_balls) && {
        Strikes: (stats) => formatRate(stats.strikes),
        Spares: (stats) => formatRate(stats.spares),
      }),
    };
    const rows = groups.map(({ label, stats, only }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, only ? button(label, () => change(only), { "data-key": label }) : label),
        Object.values(columns).map((figure) => h("td", {}, figure(stats))),
      ),
    );
    const headings = [choice.selectedOptions[0].text, ...Object.keys(columns)].map((text) => h("th", {}, text));
    return h(
      "div",
      { class: "comparison", tabindex: 0, role: "group", "aria-label": "Comparison" },
      h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    );
  }

  return { element: card("Compare", field("Compare by", choice), result), show };
}
