// Provides the menus of a bowler's list of games: one for a game, and one for all of a day's games at once.

import { hasErrorCode, request } from "../api.js";
import { h, hint } from "../dom.js";
import { formatDay, formatNumberList, shownTime } from "../format.js";
import { t } from "../i18n.js";
import { gameEditItems } from "../manage/game.js";
import { showMenu, showMenuForLatest } from "../manage/menu.js";
import { editTags } from "../manage/tags.js";
import { formDialog } from "../parts/forms.js";
import { formatTags } from "../parts/tags.js";
import { nameOf, sharedTags } from "./days.js";
import { askToMove } from "./move.js";

/** @typedef {import("./record.js").ListedGame} ListedGame */

/** @type {(listed: ListedGame, tagsUsed: Tags[]) => Promise<void>} */
export const gameMenu = (listed, tagsUsed) =>
  showMenuForLatest(
    t("history.game_title", { game: nameOf(listed), date: formatDay(shownTime(listed)) }),
    `/games/${listed.id}`,
    (game) => [
      [t("history.open_sheet"), () => location.assign(`#/games/${game.id}`)],
      game.match_id !== null && [t("history.open_match"), () => location.assign(`#/matches/${game.match_id}`)],
      ...gameEditItems(game, tagsUsed),
    ],
    ({ score, tags }) => h("p", {}, [t("history.score", { score }), formatTags(tags)].filter(Boolean).join(" · ")),
  );

/** @type {(bowler: string, title: string, games: ListedGame[], tagsUsed: Tags[]) => Promise<void>} */
export function dayMenu(bowler, title, games, tagsUsed) {
  const standalone = games.filter((game) => !game.match_id);
  const hasMatchGames = standalone.length < games.length;
  const paths = games.map((game) => `/games/${game.id}`);
  const note = t(hasMatchGames ? "history.tag_all_with_match" : "history.tag_all", { count: games.length });
  return showMenu(title, [
    [t("history.tag_day"), () => editTags(paths, sharedTags(games), note, tagsUsed)],
    standalone.length > 0 && [t("history.move_day"), () => askToMove(bowler, standalone, hasMatchGames)],
    standalone.length > 0 && [t("history.delete_day"), () => deleteGames(title, standalone, hasMatchGames)],
  ]);
}

/**
 * Deletes all the games or none. It refuses if one has changed since it was listed.
 * @type {(date: string, games: ListedGame[], leavesSome: boolean) => Promise<boolean>}
 */
function deleteGames(date, games, leavesSome) {
  const scores = formatNumberList(games.map((game) => game.score));
  const content = [
    h("p", {}, t("history.delete_warning", { date, scores })),
    leavesSome && hint(t("history.match_games_not_deleted")),
  ];
  const body = { delete: games.map(({ id, version }) => ({ id, version })) };
  return formDialog(t("history.delete_title", { count: games.length }), content, t("action.delete"), () =>
    request("POST", "/games/batch", { body }).catch((error) => {
      throw hasErrorCode(error, "version_mismatch") ? new Error(t("history.day_changed")) : error;
    }),
  );
}
