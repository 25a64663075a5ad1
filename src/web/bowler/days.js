// Lists a bowler's games, grouped by day.

import { isRegulation } from "../board.js";
import { button, h } from "../dom.js";
import { formatDay, localDate, RULE_LABELS, shortGameLabel, shownTime } from "../format.js";
import { t } from "../i18n.js";
import { formatTags, tagsNotIn, tagValue } from "../parts/tags.js";

const STATUS_LABELS = {
  in_progress: t("history.not_finished"),
  absent: t("history.absent"),
  skipped: t("history.sat_out"),
  abandoned: t("history.abandoned"),
};

/** @typedef {import("./record.js").ListedGame} ListedGame */
/** @typedef {{onGame: (game: ListedGame) => void, onDay: (title: string, games: ListedGame[]) => void, mayChange: (game: ListedGame) => boolean}} DayHandlers */

/**
 * Returns the day on which a game is listed, such as `2026-03-31`.
 * @param {ListedGame} game
 */
export const dateOf = (game) => localDate(new Date(shownTime(game)));

/** @type {(games: ListedGame[]) => Tags} */
export const sharedTags = (games) =>
  Object.fromEntries(
    Object.entries(games[0].tags).filter(([key, value]) => games.every((game) => tagValue(game.tags, key) === value)),
  );

/**
 * Lists the latest day first. Within a day, the games are in the order in which they were bowled.
 * @type {(listing: import("./record.js").Listing, handlers: DayHandlers) => Child}
 */
export function gamesByDay({ games, hasEarlier }, { onGame, onDay, mayChange }) {
  /** @type {Map<string, ListedGame[]>} */
  const byDate = new Map();
  for (const game of games) {
    const date = dateOf(game);
    byDate.set(date, [game, ...(byDate.get(date) ?? [])]);
  }
  // A date from a file can be out of step with the start times, by which the games arrive.
  const all = [...byDate].sort(([one], [other]) => other.localeCompare(one));
  // The earliest day may continue on the next page, so it is hidden until that page is loaded, unless it is the only
  // day.
  const isPartialDay = hasEarlier && all.length === 1;
  return (hasEarlier && !isPartialDay ? all.slice(0, -1) : all).map(([date, ofDay]) => {
    const title = formatDay(shownTime(ofDay[0]), "short");
    const shared = sharedTags(ofDay);
    const change = button(t("history.change"), () => onDay(title, ofDay.filter(mayChange)), {
      class: "quiet",
      "aria-label": t("history.change_day", { date: title }),
    });
    const about = [!isPartialDay && seriesText(ofDay), formatTags(shared)].filter(Boolean).join(" · ");
    return h(
      "section",
      { class: "day", "data-key": date },
      h(
        "header",
        {},
        h("div", {}, h("h3", {}, title), h("small", {}, about)),
        !isPartialDay && ofDay.filter(mayChange).length > 1 && change,
      ),
      h(
        "ol",
        {},
        ofDay.map((game) => row(game, shared, () => onGame(game))),
      ),
    );
  });
}

/** @param {ListedGame[]} games */
function seriesText(games) {
  const scores = games
    .filter((game) => game.status === "complete" && game.seed === null && isRegulation(game))
    .map((game) => game.score);
  const total = scores.reduce((sum, score) => sum + score, 0);
  return scores.length > 1 && t("history.series", { total, count: scores.length });
}

/** @param {ListedGame} game */
export const nameOf = ({ game_number }) =>
  game_number ? t("term.game_number", { number: game_number }) : t("history.game");

/** @type {(game: ListedGame, tagsOfDay: Tags, onTap: () => void) => HTMLElement} */
function row(game, tagsOfDay, onTap) {
  const notes = [
    game.status !== "complete" && STATUS_LABELS[game.status],
    game.seed !== null && t("history.random"),
    game.rules !== "standard" && RULE_LABELS[/** @type {keyof typeof RULE_LABELS} */ (game.rules)],
    shortGameLabel(game),
    game.bumpers && t("sheet.bumpers"),
    game.match_id && t("history.in_match"),
    formatTags(tagsNotIn(game.tags, tagsOfDay)),
  ];
  const content = [
    h("span", {}, nameOf(game), " ", h("small", {}, notes.filter(Boolean).join(" · "))),
    " ",
    h("b", {}, game.status === "complete" ? game.score : "–"),
    game.notation && h("small", { class: "notation" }, game.notation),
  ];
  return h("li", { "data-key": game.id }, button(content, onTap));
}
