// Provides the menus of a bowler's list of games: one for a game, and one for all of a day's games at once.

import { request } from "../api.js";
import { field, h, hint } from "../dom.js";
import { formatDay, localDate } from "../format.js";
import { t } from "../i18n.js";
import { gameEditItems } from "../manage/game.js";
import { showMenu, showMenuForLatest } from "../manage/menu.js";
import { editTags } from "../manage/tags.js";
import { formDialog } from "../parts/forms.js";
import { formatTags } from "../parts/tags.js";
import { nameOf, sharedTags } from "./days.js";

/** @typedef {import("./record.js").ListedGame} ListedGame */

/** @type {(listed: ListedGame, tagsUsed: Tags[]) => Promise<void>} */
export const gameMenu = (listed, tagsUsed) =>
  showMenuForLatest(
    t("history.game_title", { game: nameOf(listed), date: formatDay(listed.started_at) }),
    `/games/${listed.id}`,
    (game) => [
      [t("history.open_sheet"), () => location.assign(`#/games/${game.id}`)],
      game.match_id !== null && [t("history.open_match"), () => location.assign(`#/matches/${game.match_id}`)],
      ...gameEditItems(game, tagsUsed),
    ],
    ({ score, tags }) => h("p", {}, [t("history.score", { score }), formatTags(tags)].filter(Boolean).join(" · ")),
  );

/** @type {(title: string, games: ListedGame[], tagsUsed: Tags[]) => Promise<void>} */
export function dayMenu(title, games, tagsUsed) {
  const standalone = games.filter((game) => !game.match_id);
  const hasMatchGames = standalone.length < games.length;
  const paths = games.map((game) => `/games/${game.id}`);
  const note = t(hasMatchGames ? "history.tag_all_with_match" : "history.tag_all", { count: games.length });
  return showMenu(title, [
    [t("history.tag_day"), () => editTags(paths, sharedTags(games), note, tagsUsed)],
    standalone.length > 0 && [t("history.move_day"), () => move(standalone, hasMatchGames)],
  ]);
}

/**
 * Moves games to another date. Each keeps its time of day, so their order stays the same.
 * @type {(games: ListedGame[], leavesSome: boolean) => Promise<boolean>}
 */
function move(games, leavesSome) {
  const value = localDate(new Date(games[0].started_at));
  const date = h("input", { type: "date", required: true, max: "9999-12-31", value });
  const content = [field(t("term.date"), date), leavesSome && hint(t("history.match_games_stay"))];
  return formDialog(t("history.move_title", { count: games.length }), content, t("history.move"), () => {
    const [year, month, day] = date.value.split("-").map(Number);
    const update = games.map(({ id, started_at }) => {
      const moved = new Date(new Date(started_at).setFullYear(year, month - 1, day));
      return { id, changes: { started_at: moved.toISOString() } };
    });
    return request("POST", "/games/batch", { body: { update } });
  });
}
