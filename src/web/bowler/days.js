// Lists a bowler's games, grouped by day.

import { request } from "../api.js";
import { button, h } from "../dom.js";
import { formatDay, localDate, pluralize, RULE_LABELS } from "../format.js";
import { gameEditItems } from "../manage/game.js";
import { showMenuForLatest } from "../manage/menu.js";
import { formatTags, tagsNotIn } from "../parts/tags.js";
import { dayMenu, sharedTags } from "./day-menu.js";
import { queryOf } from "./filter.js";

const MAX_PAGE_SIZE = 500;
const STATUS_LABELS = { in_progress: "Not finished", absent: "Absent", skipped: "Sat out", abandoned: "Abandoned" };

/** @typedef {{games: Game[], hasEarlier: boolean}} Listing The games are listed latest first. */

/** @type {(filter: import("./filter.js").Filter, count: number) => Promise<Listing>} */
export async function latestGames(filter, count) {
  /** @type {Game[]} */
  const games = [];
  let cursor = "";
  do {
    const limit = String(Math.min(MAX_PAGE_SIZE, count - games.length));
    const page = await request("GET", `/games?${queryOf(filter, { limit, cursor })}`);
    games.push(...page.games);
    cursor = page.next_cursor;
  } while (cursor && games.length < count);
  return { games, hasEarlier: Boolean(cursor) };
}

/**
 * Lists the latest day first. Within a day, the games are in the order in which they were bowled.
 * @type {(listing: Listing, tagsUsed: Tags[], onChange: () => void) => Child}
 */
export function gamesByDay({ games, hasEarlier }, tagsUsed, onChange) {
  /** @type {Map<string, Game[]>} */
  const byDate = new Map();
  for (const game of games) {
    const date = localDate(new Date(game.started_at));
    byDate.set(date, [game, ...(byDate.get(date) ?? [])]);
  }
  const all = [...byDate.values()];
  // The earliest day may continue on the next page, so it is hidden until that page is loaded, unless it is the only
  // day.
  const isPartialDay = hasEarlier && all.length === 1;
  return (hasEarlier && !isPartialDay ? all.slice(0, -1) : all).map((ofDay) => {
    const date = formatDay(ofDay[0].started_at, "short");
    const shared = sharedTags(ofDay);
    const change = button("Change", () => dayMenu(date, ofDay, tagsUsed).then(onChange), {
      class: "quiet",
      "aria-label": `Change the games of ${date}`,
      "data-key": date,
    });
    const about = [!isPartialDay && seriesText(ofDay), formatTags(shared)].filter(Boolean).join(" · ");
    return h(
      "section",
      { class: "day" },
      h(
        "header",
        {},
        h("div", {}, h("h3", {}, date), h("small", {}, about)),
        !isPartialDay && ofDay.length > 1 && change,
      ),
      h(
        "ol",
        {},
        ofDay.map((game) => row(game, shared, () => gameMenu(game, tagsUsed).then(onChange))),
      ),
    );
  });
}

/** @param {Game[]} games */
function seriesText(games) {
  const scores = games.filter((game) => game.status === "complete" && game.seed === null).map((game) => game.score);
  return scores.length > 1 && `${scores.reduce((sum, score) => sum + score)} in ${pluralize(scores.length, "game")}`;
}

/** @param {Game} game */
const nameOf = (game) => (game.game_number ? `Game ${game.game_number}` : "Game");

/** @type {(game: Game, tagsOfDay: Tags, onTap: () => void) => HTMLElement} */
function row(game, tagsOfDay, onTap) {
  const notes = [
    game.status !== "complete" && STATUS_LABELS[game.status],
    game.seed !== null && "Random",
    game.rules !== "standard" && RULE_LABELS[/** @type {keyof typeof RULE_LABELS} */ (game.rules)],
    game.match_id && "In a match",
    formatTags(tagsNotIn(game.tags, tagsOfDay)),
  ];
  const content = [
    h("span", {}, nameOf(game), " ", h("small", {}, notes.filter(Boolean).join(" · "))),
    " ",
    h("b", {}, game.status === "complete" ? game.score : "–"),
    game.notation && h("small", { class: "notation" }, game.notation),
  ];
  return h("li", {}, button(content, onTap, { "data-key": game.id }));
}

/** @type {(listed: Game, tagsUsed: Tags[]) => Promise<void>} */
const gameMenu = (listed, tagsUsed) =>
  showMenuForLatest(
    `${nameOf(listed)}, ${formatDay(listed.started_at)}`,
    `/games/${listed.id}`,
    (game) => [
      ["Open the score sheet", () => location.assign(`#/games/${game.id}`)],
      game.match_id !== null && ["Open its match", () => location.assign(`#/matches/${game.match_id}`)],
      ...gameEditItems(game, tagsUsed),
    ],
    (game) => h("p", {}, [`Score ${game.score}`, formatTags(game.tags)].filter(Boolean).join(" · ")),
  );
