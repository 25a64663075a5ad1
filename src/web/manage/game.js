// What can be done with a game that is opened by itself.

import { request } from "../api.js";
import { field, h } from "../dom.js";
import { ask, timeIn, timeInput } from "../parts/forms.js";
import { bowlerLink } from "../parts/sheet.js";
import { takesScores } from "./changes.js";
import { enterGame } from "./scores.js";

/** @type {(game: Game) => import("./menu.js").Choice[]} */
export function gameChoices(game) {
  const { bowler, match_id } = game;
  return [
    takesScores(game) && ["Enter the game whole", () => enterGame("The whole game", game)],
    !match_id && ["Name and date", () => editDetails(game)],
    match_id !== null && ["Open its match", () => location.assign(`#/matches/${match_id}`)],
    bowler !== null && ["Statistics", () => location.assign(bowlerLink(bowler))],
  ];
}

/** @param {Game} game */
function editDetails(game) {
  const [name, time] = [h("input", { value: game.bowler, autocomplete: "off" }), timeInput(game.started_at)];
  return ask("Name and date", [field("Bowler", name), field("Started", time)], "Save", () =>
    request("PATCH", `/games/${game.id}`, { body: { bowler: name.value.trim() || null, started_at: timeIn(time) } }),
  );
}
