// What can be done with a match as a whole.

import { request } from "../api.js";
import { button, field, h } from "../dom.js";
import { recapsLink } from "../league/recap/addresses.js";
import { sideOf } from "../lineup.js";
import { ask, timeIn, timeInput } from "../parts/forms.js";
import { hasScores } from "./changes.js";
import { isScorerOnly } from "./league.js";
import { freshMenu } from "./menu.js";
import { addBowler } from "./newcomers.js";
import { changeOrder } from "./order.js";
import { enterTotals } from "./scores.js";
import { settingsFields } from "./settings.js";
import { editTags } from "./tags.js";

const MOST_GAMES = 12;

/** @type {(path: string) => Child} */
export const matchActions = (path) =>
  path.startsWith("/matches") &&
  button("Change the match", () => freshMenu("The match", path, (board) => choices(path, board)));

/** @type {(path: string, board: Board) => import("./menu.js").Choice[]} */
function choices(path, board) {
  const { game_count, ended, league_id, week } = board;
  const isOwnMatch = !league_id;
  const mayManage = !isScorerOnly(league_id, board.id);
  /** @param {object} body */
  const change = (body) => request("PATCH", path, { body });
  /** @type {(title: string, text: string, action: string, body: object) => () => Promise<boolean>} */
  const confirm = (title, text, action, body) => () => ask(title, h("p", {}, text), action, () => change(body));
  const canDrop = game_count > 1 && !board.bowlers.some((bowler) => hasScores(bowler.games[game_count - 1]));

  function editDetails() {
    const name = h("input", { value: board.name, autocomplete: "off" });
    const time = timeInput(board.started_at);
    return ask("Name and date", [field("Match name", name), field("Started", time)], "Save", () =>
      change({ name: name.value.trim() || null, started_at: timeIn(time) }),
    );
  }
  function editSettings() {
    const fields = settingsFields(board);
    return ask("Handicaps and points", fields.element, "Save", () => change(fields.read()));
  }
  const firstTeam = sideOf(board, board.bowlers[0])?.team_number;
  const ending = "Games under way count the pins that they have, and later ones are not bowled. You can reopen it.";
  const deleting = h("p", {}, "Every bowler's games in it will be gone for good.");
  return [
    mayManage && ended && ["Reopen the match", () => change({ ended: false })],
    isOwnMatch && !ended && ["Add a bowler", () => addBowler(path, board)],
    isOwnMatch &&
      !ended &&
      game_count < MOST_GAMES && [`Add game ${game_count + 1}`, () => change({ game_count: game_count + 1 })],
    isOwnMatch && canDrop && [`Drop game ${game_count}`, () => change({ game_count: game_count - 1 })],
    !ended && ["Enter totals", () => enterTotals(board)],
    board.bowlers.length > 1 && ["Bowling order", () => changeOrder(path, board)],
    mayManage &&
      league_id !== null && ["Enter recaps", () => location.assign(recapsLink(league_id, Number(week), firstTeam))],
    isOwnMatch && ["Handicaps and points", editSettings],
    isOwnMatch && ["Name and date", editDetails],
    mayManage && [
      "Tags",
      () => editTags([path], board.tags, "Every game of the match gets these, such as the centre or the event."),
    ],
    mayManage &&
      board.up !== null && ["End the match now", confirm("End the match now", ending, "End it", { ended: true })],
    mayManage && ["Delete the match", () => ask("Delete the match", deleting, "Delete", () => request("DELETE", path))],
  ];
}
