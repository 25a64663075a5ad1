// The dialogs that change a match.

import { creator, request } from "../api.js";
import { button, h } from "../dom.js";
import { entrant } from "../parts/entrant.js";
import { ask } from "../parts/forms.js";

/** @type {(path: string, board: () => Board | undefined) => Child} */
export const matchActions = (path, board) =>
  path.startsWith("/matches") && [
    button("Add a bowler", () => addBowler(path)),
    button("Add a game", () => addGame(path, (board()?.game_count ?? 0) + 1)),
  ];

/** @param {string} matchPath */
function addBowler(matchPath) {
  const newcomer = entrant("Name");
  const add = creator(`${matchPath}/bowlers`);
  return ask("Add a bowler", newcomer.element, "Add", () => add(newcomer.read()));
}

/** @type {(matchPath: string, number: number) => Promise<boolean>} */
function addGame(matchPath, number) {
  const content = h("p", {}, `Everyone bowls game ${number}, and it counts towards the series.`);
  return ask("Add a game", content, "Add", () => request("PATCH", matchPath, { body: { game_count: number } }));
}
