// Builds the menu items for withdrawing from a match and for coming back.

import { lastNeededGame } from "../best-of.js";
import { t } from "../i18n.js";
import { MAX_GAMES } from "../lineup.js";
import { hasOwner } from "./access.js";
import { firstOpenGame } from "./changes.js";
import { changeBowler } from "./preview.js";

/**
 * Returns the number of the first game that a withdrawal has stopped, or 0 if there is none.
 * @param {Bowler} bowler
 */
function firstStoppedGame({ games, absent_games, skipped_games }) {
  const missedByChoice = [...absent_games, ...skipped_games];
  const isStopped = (/** @type {Game} */ { status }) => status !== "in_progress" && status !== "complete";
  return games.findIndex((game, index) => isStopped(game) && !missedByChoice.includes(index + 1)) + 1;
}

/** @type {(path: string, board: Board, bowler: Bowler) => import("./menu.js").MenuItem[]} */
export function withdrawalItems(path, board, bowler) {
  const { withdrawn, vacant, games } = bowler;
  const next = firstOpenGame(board);
  const addsGame = next > lastNeededGame(board);
  const canRejoin = withdrawn && !board.ended && !(addsGame && (hasOwner(board) || board.best_of || next > MAX_GAMES));
  const question = addsGame
    ? { title: t("manage.rejoin"), text: t("manage.adds_game", { game: next }), action: t("manage.rejoin_confirm") }
    : undefined;
  const rejoin = () => changeBowler(path, bowler, { withdrawn: false, from_game: next }, question);

  const stopped =
    board.ended || vacant ? 0 : firstStoppedGame({ ...bowler, games: games.slice(0, lastNeededGame(board)) });
  // While the stopped game is still being bowled, rejoining already takes the withdrawal back.
  const canUndo = canRejoin ? stopped > 0 && stopped < next : withdrawn || stopped > 0;
  const undo = () => changeBowler(path, bowler, { withdrawn: false, from_game: 1 });
  return [
    canRejoin && [t("manage.rejoin"), rejoin],
    canUndo && [t("manage.undo_withdrawal"), undo],
    !withdrawn &&
      games.some((game) => game.next) && [t("manage.withdraw"), () => changeBowler(path, bowler, { withdrawn: true })],
  ];
}
