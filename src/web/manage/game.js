// Builds the menu items for one game, whether it is open by itself or listed on its bowler's page.

import { hasErrorCode, request } from "../api.js";
import { field, h } from "../dom.js";
import { formatDay } from "../format.js";
import { formDialog, readTime, timeInput } from "../parts/forms.js";
import { bowlerLink } from "../parts/sheet.js";
import { acceptsScores, withLatest } from "./changes.js";
import { hasOnlyScoringLink } from "./league.js";
import { enterGame } from "./scores.js";
import { tagGame } from "./tags.js";

/** @typedef {import("./menu.js").MenuItem} MenuItem */

/** @type {(game: Game) => MenuItem[]} */
export function gameMenuItems(game) {
  const { bowler, match_id } = game;
  return [
    ...gameEditItems(game),
    match_id !== null && ["Open its match", () => openMatch(game)],
    bowler !== null && ["Statistics", () => location.assign(bowlerLink(bowler))],
  ];
}

/** @type {(game: Game, tagsUsedBefore?: Tags[]) => MenuItem[]} */
export const gameEditItems = (game, tagsUsedBefore) => [
  acceptsScores(game) && ["Enter the game whole", () => enterGame("The whole game", game)],
  !hasOnlyScoringLink(game.league_id, game.match_id) && ["Tags", () => tagGame(game, tagsUsedBefore)],
  !game.league_id && [
    "Name and date",
    () => (game.match_id ? offerToOpenMatch(game, RENAME_ADVICE) : editDetails(game)),
  ],
  !game.league_id && ["Delete the game", () => (game.match_id ? offerToOpenMatch(game, DELETE_ADVICE) : remove(game))],
];

const RENAME_ADVICE = "Its name and date are the match's. There, tap the bowler's name, or “Change the match”.";
const DELETE_ADVICE =
  "It cannot be deleted alone. There, tap the bowler's name and have them sit it out, or delete the whole match.";

/** @param {Game} game */
const openMatch = (game) => location.assign(`#/matches/${game.match_id}`);

/** @type {(game: Game, advice: string) => Promise<boolean>} */
const offerToOpenMatch = (game, advice) =>
  formDialog("This game is part of a match", h("p", {}, advice), "Go to the match", () => openMatch(game));

/** @param {Game} game */
function editDetails(game) {
  const name = h("input", { value: game.bowler, autocomplete: "off" });
  const time = timeInput(game.started_at);
  return formDialog("Name and date", [field("Bowler", name), field("Started", time)], "Save", () =>
    request("PATCH", `/games/${game.id}`, { body: { bowler: name.value.trim() || null, started_at: readTime(time) } }),
  );
}

/** @param {Game} game */
function remove(game) {
  const path = `/games/${game.id}`;
  const warning = h("p", {}, `The ${game.score} of ${formatDay(game.started_at)} will be gone for good.`);
  return formDialog("Delete the game", warning, "Delete", () =>
    withLatest(path, ({ version }, ifMatch) => {
      if (version !== game.version) throw new Error("This game has changed meanwhile. Close this, and look again.");
      return request("DELETE", path, { ifMatch });
    }).catch((error) => {
      // The game is already gone if another device deleted it or an earlier attempt lost its reply.
      if (!hasErrorCode(error, "not_found")) throw error;
    }),
  );
}
