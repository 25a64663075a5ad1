// Draws the table that compares a bowler's statistics by tag, month or year.

import { button, card, field, h, hint, redraw } from "../dom.js";
import { formatDecimal, formatRate } from "../format.js";
import { formatNumber, t } from "../i18n.js";
import { errorWithRetry } from "../parts/forms.js";
import { groupsOf, MAX_PERIODS } from "./groups.js";

/** @typedef {import("./filter.js").Filter} Filter */
/** @typedef {[heading: string, figure: (stats: Stats) => Child]} Column */

/** @type {Column[]} */
const SCORE_COLUMNS = [
  [t("stats.games"), (stats) => formatNumber(stats.games)],
  [t("term.average"), (stats) => h("b", {}, formatDecimal(stats.average, 1))],
  [t("compare.high"), (stats) => stats.high_game],
  [t("compare.series"), (stats) => stats.high_series ?? "–"],
];
/** @type {Column[]} */
const BALL_COLUMNS = [
  [t("stats.strikes"), (stats) => formatRate(stats.strikes)],
  [t("stats.spares"), (stats) => formatRate(stats.spares)],
];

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
    const options = [
      ["", t("filter.choose")],
      ...[...tags].map((tag) => [tag, t("compare.tag", { key: tag.slice("tag:".length) })]),
      ["month", t("compare.month")],
      ["year", t("compare.year")],
    ];
    redraw(
      choice,
      options.map(([value, label]) => h("option", { value, "data-key": value }, label)),
    );
    choice.value = filter.compare;
    if (!choice.value) return redraw(result, !tags.size && hint(t("compare.no_tags")));
    try {
      const groups = await groupsOf(filter);
      const isTruncated = !isByTag && groups.length === MAX_PERIODS;
      const note = hint(isTruncated ? t("compare.hint_latest", { count: MAX_PERIODS }) : t("compare.hint"));
      if (thisRequest === latestRequest) redraw(result, table(groups), note);
    } catch (error) {
      const retry = () => show(filter, tagKeys);
      if (thisRequest === latestRequest) redraw(result, errorWithRetry(error, retry));
    }
  }

  /** @param {import("./groups.js").Group[]} groups */
  function table(groups) {
    const hasBalls = groups.some(({ stats }) => stats.games_with_balls);
    const columns = hasBalls ? [...SCORE_COLUMNS, ...BALL_COLUMNS] : SCORE_COLUMNS;
    const rows = groups.map(({ label, stats, only }) =>
      h(
        "tr",
        { "data-key": label },
        h("th", { scope: "row" }, only ? button(label, () => change(only)) : label),
        columns.map(([, figure]) => h("td", {}, figure(stats))),
      ),
    );
    const headings = [choice.selectedOptions[0].text, ...columns.map(([heading]) => heading)].map((text) =>
      h("th", {}, text),
    );
    return h(
      "div",
      { class: "comparison", tabindex: 0, role: "group", "aria-label": t("compare.table") },
      h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    );
  }

  return { element: card(t("compare.title"), field(t("compare.by"), choice), result), show };
}
