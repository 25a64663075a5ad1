// Arranges the bowlers' lines in columns under captions, so that they all fit on a monitor.

import { h } from "../dom.js";
import { bowlerName, teamName } from "../format.js";
import { t } from "../i18n.js";
import { isShared, linesInOrder, sharedSide, sideOf } from "../lineup.js";
import { lineupStrip } from "../parts/lineups.js";
import { bowlerLine, frameNumbers } from "../parts/sheet.js";
import { gameOfSide } from "./game-to-show.js";

const MAX_LINES_PER_COLUMN = 12;
/** With more lines than this, a lane's QR code gives up some of its space. */
const MAX_LINES_WITH_LARGE_CODE = 6;
/** A line this tall has room for three rows of text in its name. */
const TALL_LINE_EM = 3.4;
/** With more teams than this, captions would take the space that the lines need. */
const MAX_CAPTIONED_TEAMS = 4;

/**
 * @typedef {object} SheetRow
 * @property {Bowler} bowler
 * @property {number} gameNumber
 * @property {Standing} [team] Set if the line goes under its team's name.
 * @property {number} group Rows with the same number share a caption.
 */

/**
 * Draws the sheet for the wall display. If a lane is given, only the bowler who is up on that lane is highlighted.
 * @type {(board: Board, shownGame: number, lane?: Lane) => HTMLElement}
 */
export function wallSheet(board, shownGame, lane) {
  const rows = rowsOf(board, shownGame);
  const spansGames = rows.some((row) => row.gameNumber !== shownGame);
  // Each team may be on its own lane, so every team's current bowler is highlighted.
  const teamTurns = board.standings
    .filter((side) => board.bowlers[side.bowler_numbers[0] - 1].team)
    .map((side) => side.up);
  const turns = lane ? [lane.up] : [board.up, ...teamTurns];

  const showsLineups = isShared(board) && rows.length <= MAX_CAPTIONED_TEAMS;
  /** @param {SheetRow} row */
  function lineupUnder({ bowler }) {
    const side = showsLineups && sharedSide(board, bowler.number);
    return side && lineupStrip(board, side);
  }

  const columns = inColumns(rows).map((column) => {
    const numbers = [...new Set(column.map((row) => row.group))];
    const groups = numbers.map((number) => column.filter((row) => row.group === number));
    const captions = groups.map(([first]) => (first.team || spansGames) && caption(board, first, spansGames));
    const content = groups.map((group, index) => [
      captions[index],
      group.map((row) => [
        bowlerLine(board, row.bowler, row.gameNumber, { turns, isUnderTeamName: !!row.team }),
        lineupUnder(row),
      ]),
    ]);
    const element = h("div", { class: "column" }, frameNumbers(board), content);
    return {
      element,
      lines: column.length,
      captions: captions.filter(Boolean).length + (showsLineups ? column.length : 0),
    };
  });

  const style = [
    `--lines: ${Math.max(1, ...columns.map((column) => column.lines))}`,
    `--captions: ${Math.max(...columns.map((column) => column.captions))}`,
    `--letters: ${Math.max(0, ...rows.map((row) => bowlerName(row.bowler).length))}`,
  ].join("; ");
  return h(
    "div",
    { class: isShared(board) ? "sheet shared-games" : "sheet", style },
    columns.map((column) => column.element),
  );
}

/**
 * Tells the style sheet how much room the sheet has and needs. Container queries would do this, but televisions lack
 * them.
 * @type {(display: HTMLElement, sheetArea: HTMLElement) => void}
 */
export function fitSheet(display, sheetArea) {
  const lines = sheetArea.querySelectorAll("[data-game]");
  if (!lines.length) return;
  display.classList.toggle("crowded", lines.length > MAX_LINES_WITH_LARGE_CODE);
  display.classList.toggle("two-columns", lines.length > MAX_LINES_PER_COLUMN);
  sheetArea.style.setProperty("--area-height", `${sheetArea.clientHeight}px`);
  const heightInEm = lines[0].clientHeight / Number.parseFloat(getComputedStyle(lines[0]).fontSize);
  sheetArea.classList.toggle("tall-lines", heightInEm >= TALL_LINE_EM);
}

/** @type {(board: Board, shownGame: number) => SheetRow[]} */
function rowsOf(board, shownGame) {
  const bowlers = linesInOrder(board);
  const sides = [...new Set(bowlers.map((bowler) => sideOf(board, bowler)))];
  // In a tournament's singles match, each bowler is a team of their own name, which a caption would only repeat.
  const hasTeams = bowlers.every(({ team }) => team) && bowlers.some(({ team, name }) => team !== name);
  const isByTeam = !isShared(board) && sides.length <= MAX_CAPTIONED_TEAMS && hasTeams;
  const rows = bowlers.map((bowler) => {
    const side = sideOf(board, bowler);
    const gameNumber = side ? gameOfSide(board, side, shownGame) : shownGame;
    return isByTeam
      ? { bowler, gameNumber, team: side, group: sides.indexOf(side) }
      : { bowler, gameNumber, group: gameNumber };
  });
  const takingPart = rows.filter((row) => row.bowler.games[row.gameNumber - 1].status !== "skipped");
  return (takingPart.length ? takingPart : rows).sort((one, other) => one.group - other.group);
}

/**
 * Splits a long list of rows into two columns. It splits between groups if both columns then fit, and otherwise in the
 * middle.
 * @type {(rows: SheetRow[]) => SheetRow[][]}
 */
function inColumns(rows) {
  if (rows.length <= MAX_LINES_PER_COLUMN) return [rows];
  /** @param {number} at */
  const longerColumn = (at) => Math.max(at, rows.length - at);
  const breaks = [...rows.keys()]
    .filter((at) => longerColumn(at) <= MAX_LINES_PER_COLUMN && rows[at].group !== rows[at - 1].group)
    .sort((one, other) => longerColumn(one) - longerColumn(other));
  const at = breaks[0] ?? Math.ceil(rows.length / 2);
  return [rows.slice(0, at), rows.slice(at)];
}

/** @type {(board: Board, row: SheetRow, showsGameNumber: boolean) => HTMLElement} */
function caption(board, { team, gameNumber }, showsGameNumber) {
  return h(
    "h2",
    { class: "caption" },
    team && h("span", { class: "team" }, teamName(board, team.name)),
    showsGameNumber && h("span", { class: "game" }, t("term.game_number", { number: gameNumber })),
    team &&
      h("b", {}, team.games_forfeited.includes(gameNumber) ? t("standings.forfeit") : team.totals[gameNumber - 1]),
  );
}
