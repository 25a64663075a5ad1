// Builds the menu items for one game, whether it is open by itself or listed on its bowler's page.

import { hasErrorCode, request } from "../api.js";
import { field, h } from "../dom.js";
import { bowlerLink, formatDay, shownTime } from "../format.js";
import { t } from "../i18n.js";
import { formDialog } from "../parts/forms.js";
import { readTime, timeInput } from "../parts/time-input.js";
import { hasOnlyBowlerLinks, hasOwner, isCompetitionGuest, mayChangeGame, maySeeStatistics } from "./access.js";
import { acceptsScores, hasScores, withLatest } from "./changes.js";
import { enterGame } from "./scores.js";
import { tagGame } from "./tags.js";

/** @typedef {import("./menu.js").MenuItem} MenuItem */

/** @type {(game: Game) => MenuItem[]} */
export function gameMenuItems(game) {
  const { bowler, match_id } = game;
  return [
    ...gameEditItems(game),
    match_id !== null && [t("manage.open_match"), () => openMatch(game)],
    bowler !== null && maySeeStatistics(game) && [t("manage.statistics"), () => location.assign(bowlerLink(bowler))],
  ];
}

/** @type {(game: Game, tagsUsedBefore?: Tags[]) => MenuItem[]} */
export const gameEditItems = (game, tagsUsedBefore) => (mayChangeGame(game) ? editItems(game, tagsUsedBefore) : []);

/** A bowler's link cannot give one of their games to someone else. */
const mayRename = () => !hasOnlyBowlerLinks({ match_id: null });

/** @type {typeof gameEditItems} */
const editItems = (game, tagsUsedBefore) => [
  acceptsScores(game) && [t("manage.enter_whole"), () => enterGame(t("manage.whole_game"), game)],
  !isCompetitionGuest(game) && [t("tags.title"), () => tagGame(game, tagsUsedBefore)],
  clearBumpersItem(game),
  !hasOwner(game) && [
    t(game.match_id || mayRename() ? "manage.name_and_date" : "term.date"),
    () => (game.match_id ? offerToOpenMatch(game, t("manage.rename_in_match")) : editDetails(game)),
  ],
  !hasOwner(game) && [
    t("manage.delete_game"),
    () => (game.match_id ? offerToOpenMatch(game, t("manage.delete_in_match")) : remove(game)),
  ],
];

/**
 * Offers to correct a game that is marked as bowled with bumpers.
 * @type {(game: Game) => MenuItem}
 */
export function clearBumpersItem(game) {
  const clear = () => request("PATCH", `/games/${game.id}`, { body: { bumpers: false } });
  const ask = () =>
    formDialog(t("manage.no_bumpers"), h("p", {}, t("manage.no_bumpers_text")), t("action.save"), clear);
  return Boolean(game.bumpers) && hasScores(game) && [t("manage.no_bumpers"), ask];
}

/** @param {Game} game */
const openMatch = (game) => location.assign(`#/matches/${game.match_id}`);

/** @type {(game: Game, advice: string) => Promise<boolean>} */
const offerToOpenMatch = (game, advice) =>
  formDialog(t("manage.part_of_match"), h("p", {}, advice), t("manage.go_to_match"), () => openMatch(game));

/** @param {Game} game */
function editDetails(game) {
  const name = h("input", { value: game.bowler, autocomplete: "off" });
  const time = timeInput(shownTime(game));
  return formDialog(
    t(mayRename() ? "manage.name_and_date" : "term.date"),
    [mayRename() && field(t("term.bowler"), name), field(t("manage.started"), time)],
    t("action.save"),
    () =>
      request("PATCH", `/games/${game.id}`, {
        body: { bowler: name.value.trim() || null, started_at: readTime(time) },
      }),
  );
}

/** @param {Game} game */
function remove(game) {
  const path = `/games/${game.id}`;
  const warning = h("p", {}, t("manage.delete_game_text", { score: game.score, day: formatDay(shownTime(game)) }));
  return formDialog(t("manage.delete_game"), warning, t("action.delete"), () =>
    withLatest(path, ({ version }, ifMatch) => {
      if (version !== game.version) throw new Error(t("manage.game_changed"));
      return request("DELETE", path, { ifMatch });
    }).catch((error) => {
      // The game is already gone if another device deleted it or an earlier attempt lost its reply.
      if (!hasErrorCode(error, "not_found")) throw error;
    }),
  );
}
