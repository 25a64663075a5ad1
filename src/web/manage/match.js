// Builds the "Change the match" menu and its dialogs.

import { request } from "../api.js";
import { button, field, h } from "../dom.js";
import { recapsLink } from "../league/recap/addresses.js";
import { sideOf } from "../lineup.js";
import { formDialog, readTime, timeInput } from "../parts/forms.js";
import { addBowler } from "./add-bowler.js";
import { hasScores } from "./changes.js";
import { hasOnlyScoringLink } from "./league.js";
import { showMenuForLatest } from "./menu.js";
import { changeOrder } from "./order.js";
import { enterTotals } from "./scores.js";
import { settingsFields } from "./settings.js";
import { editTags } from "./tags.js";

const MAX_GAMES = 12;

/** @type {(path: string) => Child} */
export const matchActions = (path) =>
  path.startsWith("/matches") &&
  button("Change the match", () => showMenuForLatest("The match", path, (board) => matchMenuItems(path, board)));

/** @type {(path: string, board: Board) => import("./menu.js").MenuItem[]} */
function matchMenuItems(path, board) {
  const { game_count, ended, league_id, week } = board;
  const isStandalone = !league_id;
  const mayManage = !hasOnlyScoringLink(league_id, board.id);
  /** @param {object} body */
  const change = (body) => request("PATCH", path, { body });
  /** @type {(title: string, text: string, action: string, body: object) => () => Promise<boolean>} */
  const confirm = (title, text, action, body) => () => formDialog(title, h("p", {}, text), action, () => change(body));
  const canDrop = game_count > 1 && !board.bowlers.some((bowler) => hasScores(bowler.games[game_count - 1]));

  function editDetails() {
    const name = h("input", { value: board.name, autocomplete: "off" });
    const time = timeInput(board.started_at);
    return formDialog("Name and date", [field("Match name", name), field("Started", time)], "Save", () =>
      change({ name: name.value.trim() || null, started_at: readTime(time) }),
    );
  }
  function editSettings() {
    const fields = settingsFields(board);
    return formDialog("Handicaps and points", fields.element, "Save", () => change(fields.read()));
  }
  const firstTeam = sideOf(board, board.bowlers[0])?.team_number;
  const endWarning = "Games under way count the pins that they have, and later ones are not bowled. You can reopen it.";
  const deleteWarning = h("p", {}, "Every bowler's games in it will be gone for good.");
  return [
    mayManage && ended && ["Reopen the match", () => change({ ended: false })],
    isStandalone && !ended && ["Add a bowler", () => addBowler(path, board)],
    isStandalone &&
      !ended &&
      game_count < MAX_GAMES && [`Add game ${game_count + 1}`, () => change({ game_count: game_count + 1 })],
    isStandalone && canDrop && [`Drop game ${game_count}`, () => change({ game_count: game_count - 1 })],
    !ended && ["Enter totals", () => enterTotals(board)],
    board.bowlers.length > 1 && ["Bowling order", () => changeOrder(path, board)],
    mayManage &&
      league_id !== null && ["Enter recaps", () => location.assign(recapsLink(league_id, Number(week), firstTeam))],
    isStandalone && ["Handicaps and points", editSettings],
    isStandalone && ["Name and date", editDetails],
    mayManage && [
      "Tags",
      () => editTags([path], board.tags, "Every game of the match gets these, such as the centre or the event."),
    ],
    mayManage &&
      board.up !== null && ["End the match now", confirm("End the match now", endWarning, "End it", { ended: true })],
    mayManage && [
      "Delete the match",
      () => formDialog("Delete the match", deleteWarning, "Delete", () => request("DELETE", path)),
    ],
  ];
}
