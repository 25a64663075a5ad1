// Carries on from a finished match, with one more game or with a new match for the same bowlers.

import { vouchesFor } from "../credentials.js";
import { h } from "../dom.js";
import { bowlerName, formatList } from "../format.js";
import { t } from "../i18n.js";
import { inBowlingOrder, isContest } from "../lineup.js";
import { startMatch } from "../local-match.js";
import { changeMatch } from "../manage/preview.js";
import { formDialog } from "./forms.js";

let isAddingGame = false;

/**
 * Adds a game for everyone. That leaves the match without a winner for now, so the user is asked first if it had one.
 * @type {(path: string, board: Board) => Promise<void>}
 */
export async function addGame(path, board) {
  if (isAddingGame) return;
  isAddingGame = true;
  const game_count = board.game_count + 1;
  const question =
    isContest(board) && board.standings.some((side) => side.winner)
      ? {
          title: t("series.add_game"),
          text: t("manage.adds_game", { game: game_count }),
          action: t("manage.add_game", { game: game_count }),
        }
      : undefined;
  try {
    // If another phone has just added the game, there is nothing left to do.
    await changeMatch(
      path,
      (latest) => (latest.game_count < game_count ? { body: { game_count } } : undefined),
      question,
    );
  } finally {
    isAddingGame = false;
  }
}

/**
 * Starts a match with the same settings, for those who were in the lineup at the end.
 * @param {Board} board
 */
export function startAgain(board) {
  const everyone = inBowlingOrder(board);
  const stayed = everyone.filter((bowler) => !bowler.withdrawn && !bowler.skipped_games.includes(board.game_count));
  const lineup = stayed.length ? stayed : everyone;
  const bowlers = lineup.map(({ name, team, average, handicap, vacant, guest, bumpers, bench }) => ({
    name,
    team,
    average,
    handicap,
    vacant,
    bumpers,
    bench,
    ...(guest && !vouchesFor(name) && { guest }),
  }));
  const { name, rules, game_count, handicap_formula, point_values, blind_deduction, vacancy_score, legal_lineup } =
    board;
  const settings = { rules, game_count, handicap_formula, point_values, blind_deduction, vacancy_score, legal_lineup };
  const format = { format: board.format, best_of: board.best_of, side_handicaps: board.side_handicaps };
  const text = t("series.start_again_text", { names: formatList(lineup.map(bowlerName)), count: game_count });
  return formDialog(t("series.start_again"), h("p", {}, text), t("series.start"), async () =>
    location.assign(`#${await startMatch({ name, ...settings, ...format, frame_count: board.frame_count, bowlers })}`),
  );
}
