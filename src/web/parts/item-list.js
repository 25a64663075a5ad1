// Draws the start page's lists of leagues, tournaments, matches and games.

import { tokenOf } from "../credentials.js";
import { h } from "../dom.js";
import { formatDay, matchTitle, shownTime } from "../format.js";
import { formatNumber, t } from "../i18n.js";
import { isCompetition } from "../own-items.js";

/** @typedef {import("../own-items.js").Summary} Summary */
/** @typedef {import("../own-items.js").ListedItem} ListedItem */

/** With more sides than this, their totals would leave no room for their names. */
const MAX_TOTALS = 3;

/** @param {Summary} summary */
function titleOf(summary) {
  if (summary.standings) return matchTitle(/** @type {Board} */ (summary));
  return summary.name ?? t(summary.seed === null ? "start.unnamed_game" : "game.random");
}

/** @param {Summary} summary */
function resultOf({ standings, score = 0 }) {
  if (!standings) return formatNumber(score);
  // The standings are ranked, but the title names the sides in the order of their bowlers.
  const sides = [...standings].sort((one, other) => one.bowler_numbers[0] - other.bowler_numbers[0]);
  const totals = sides.map(({ total }) => total);
  return totals.length > MAX_TOTALS
    ? t("start.high_total", { total: Math.max(...totals) })
    : totals.map(formatNumber).join(" – ");
}

/** @param {ListedItem} item */
function competitionLink({ path, summary }) {
  const opensOffice = Boolean(tokenOf(path));
  const [unnamed, office, standings] = path.startsWith("/leagues/")
    ? [t("start.unnamed_league"), t("header.office"), t("start.league_standings")]
    : [t("start.unnamed_tournament"), t("start.tournament_office"), t("start.tournament_standings")];
  return h(
    "a",
    { href: `#${path}${opensOffice ? "/office" : ""}` },
    h("strong", {}, summary?.name ?? unnamed),
    h("small", {}, opensOffice ? office : standings),
  );
}

/** @param {ListedItem} item */
function matchLink({ path, summary, isWatching }) {
  const isLive = summary?.status === "in_progress";
  return h(
    "a",
    { href: `#${path}${isWatching ? "/watch" : ""}` },
    h("strong", {}, summary ? titleOf(summary) : t("start.unnamed_match")),
    summary?.started_at && h("small", {}, formatDay(shownTime({ ...summary, started_at: summary.started_at }))),
    summary && h("b", { class: isLive && "live" }, isLive ? t("start.live") : resultOf(summary)),
  );
}

/** @param {ListedItem[]} items */
export const itemList = (items) =>
  h(
    "ul",
    { class: "recent" },
    items.map((item) =>
      h("li", { "data-key": item.path }, isCompetition(item) ? competitionLink(item) : matchLink(item)),
    ),
  );
