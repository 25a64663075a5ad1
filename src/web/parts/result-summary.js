// Sums up a finished game or match for sharing, and writes that summary as plain text.

import {
  bowlerName,
  formatDay,
  formatLabels,
  matchTitle,
  RULE_LABELS,
  shortGameLabel,
  shownTime,
  sideName,
} from "../format.js";
import { t } from "../i18n.js";
import { bowlersOfSide, isContest, isShared, linesInOrder, linesOf } from "../lineup.js";
import { seriesOf } from "./series.js";
import { turnText } from "./sheet.js";
import { earnedText, rankSides } from "./standings.js";

/**
 * A team's total, or one bowler's series.
 * @typedef {object} ResultRow
 * @property {string} name
 * @property {number} total
 * @property {string} note Such as the points won.
 * @property {boolean} isInTeam
 * @property {Line} [bowler]
 * @property {string} [throwers] The names of those who bowled a Baker or Scotch side's games.
 * @property {{number: number, total: number}[]} games
 */

/** @typedef {{title: string, about: string, outcome: string, rows: ResultRow[]}} ResultSummary */

/** @type {(bowler: Bowler, isInTeam: boolean, note?: string) => ResultRow} */
function bowlerRow(bowler, isInTeam, note = "") {
  const { games, total } = seriesOf(bowler);
  const hadBumpers = games.some(({ number }) => bowler.games[number - 1].bumpers);
  const notes = [note, hadBumpers && t("sheet.bumpers")].filter(Boolean);
  return { name: bowlerName(bowler), total, note: notes.join(" · "), isInTeam, bowler, games };
}

/** @type {(board: Board, side: Standing) => ResultRow[]} */
function rowsOfSide(board, side) {
  const bowlers = linesInOrder(board).filter(
    (bowler) => side.bowler_numbers.includes(bowler.number) && seriesOf(bowler).games.length > 0,
  );
  if (!bowlers.length) return [];
  const forfeit = side.games_forfeited.length > 0 && t("standings.forfeit");
  const note = [board.standings.length > 1 && earnedText(board, side), forfeit].filter(Boolean).join(" · ");
  if (isShared(board)) {
    const throwers = bowlersOfSide(board, side).filter(({ frames }) => frames);
    return [{ ...bowlerRow(bowlers[0], false, note), throwers: throwers.map(bowlerName).join(", ") }];
  }
  if (bowlers.length === 1 && !bowlers[0].team) return [bowlerRow(bowlers[0], false, note)];
  const members = bowlers.map((bowler) => bowlerRow(bowler, true));
  const total = members.reduce((sum, member) => sum + member.total, 0);
  return [{ name: sideName(board, side), total, note, isInTeam: false, games: [] }, ...members];
}

/** @type {(board: Board) => ResultSummary} */
export function summarizeResult(board) {
  const about = [
    formatDay(shownTime(board)),
    board.rules !== "standard" && RULE_LABELS[/** @type {keyof typeof RULE_LABELS} */ (board.rules)],
    ...formatLabels(board),
    shortGameLabel(board),
    linesOf(board).some((bowler) => bowler.effective_handicap > 0) && t("result.with_handicap"),
  ];
  return {
    title: matchTitle(board),
    about: about.filter(Boolean).join(" · "),
    outcome: isContest(board) ? turnText(board, null) : "",
    // A game that is in no match has no standings.
    rows: board.standings.length
      ? rankSides(board).flatMap(({ side }) => rowsOfSide(board, side))
      : [bowlerRow(board.bowlers[0], false)],
  };
}

/**
 * Writes a series as a sum, such as "180 + 201". A single game has none.
 * @param {ResultRow} row
 */
export const sumText = ({ games }) => (games.length > 1 ? games.map((game) => game.total).join(" + ") : "");

/** @param {ResultSummary} summary */
export function resultText({ title, about, outcome, rows }) {
  const lines = rows.flatMap((row) => {
    const score = [sumText(row), row.total].filter((part) => part !== "").join(" = ");
    const line = `${row.isInTeam ? "  " : ""}${row.name}: ${score}${row.note && ` (${row.note})`}`;
    return row.throwers ? [line, `  ${row.throwers}`] : line;
  });
  return [title, about, outcome, ...lines].filter(Boolean).join("\n");
}
