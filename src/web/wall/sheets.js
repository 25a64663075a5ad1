// Arranges the bowlers' lines under captions and in columns, so that all of them fit a monitor.

import { h } from "../dom.js";
import { inBowlingOrder, sideOf } from "../lineup.js";
import { frameNumbers, line } from "../parts/sheet.js";
import { gameOfSide } from "./stage.js";

const MOST_IN_A_COLUMN = 12;
/** With more teams, captions would take the room that the lines need. */
const MOST_CAPTIONED_TEAMS = 4;

/**
 * @typedef {object} Row
 * @property {Bowler} bowler
 * @property {number} gameNumber
 * @property {Standing} [team] Set if the line goes under its team's name.
 * @property {number} group Rows with the same number share a caption.
 */

/**
 * With a lane, only the turn there is highlighted.
 * @type {(board: Board, onShow: number, lane?: Lane) => HTMLElement}
 */
export function sheets(board, onShow, lane) {
  const rows = rowsOf(board, onShow);
  const isMixed = rows.some((row) => row.gameNumber !== onShow);
  // Teams may be on a lane each, with a bowler up on both.
  const teamUps = board.standings
    .filter((side) => board.bowlers[side.bowler_numbers[0] - 1].team)
    .map((side) => side.up);
  const ups = lane ? [lane.up] : [board.up, ...teamUps];

  const columns = inColumns(rows).map((column) => {
    const numbers = [...new Set(column.map((row) => row.group))];
    const groups = numbers.map((number) => column.filter((row) => row.group === number));
    const captions = groups.map(([first]) => (first.team || isMixed) && caption(first, isMixed));
    const content = groups.map((group, index) => [
      captions[index],
      group.map(({ bowler, gameNumber, team }) => line(board, bowler, gameNumber, { ups, isUnderTeamName: !!team })),
    ]);
    const element = h("div", { class: "column" }, frameNumbers(), content);
    return { element, lines: column.length, captions: captions.filter(Boolean).length };
  });

  const sheet = h(
    "div",
    { class: `sheet ${columns.length > 1 ? "halved" : ""}` },
    columns.map((column) => column.element),
  );
  sheet.style.setProperty("--lines", String(Math.max(1, ...columns.map((column) => column.lines))));
  sheet.style.setProperty("--captions", String(Math.max(...columns.map((column) => column.captions))));
  sheet.style.setProperty("--letters", String(Math.max(0, ...rows.map((row) => row.bowler.name.length))));
  return sheet;
}

/** @type {(board: Board, onShow: number) => Row[]} */
function rowsOf(board, onShow) {
  const bowlers = inBowlingOrder(board);
  const sides = [...new Set(bowlers.map((bowler) => sideOf(board, bowler)))];
  const isByTeam = sides.length <= MOST_CAPTIONED_TEAMS && bowlers.every((bowler) => bowler.team);
  const rows = bowlers.map((bowler) => {
    const side = sideOf(board, bowler);
    const gameNumber = side ? gameOfSide(board, side, onShow) : onShow;
    return isByTeam
      ? { bowler, gameNumber, team: side, group: sides.indexOf(side) }
      : { bowler, gameNumber, group: gameNumber };
  });
  const takingPart = rows.filter((row) => row.bowler.games[row.gameNumber - 1].status !== "skipped");
  return (takingPart.length ? takingPart : rows).sort((one, other) => one.group - other.group);
}

/**
 * Breaks between two groups if that leaves neither column too long, and else in the middle.
 * @type {(rows: Row[]) => Row[][]}
 */
function inColumns(rows) {
  if (rows.length <= MOST_IN_A_COLUMN) return [rows];
  /** @param {number} at */
  const longer = (at) => Math.max(at, rows.length - at);
  const breaks = [...rows.keys()]
    .filter((at) => longer(at) <= MOST_IN_A_COLUMN && rows[at].group !== rows[at - 1].group)
    .sort((one, other) => longer(one) - longer(other));
  const at = breaks[0] ?? Math.ceil(rows.length / 2);
  return [rows.slice(0, at), rows.slice(at)];
}

/** @type {(row: Row, namesGame: boolean) => HTMLElement} */
function caption({ team, gameNumber }, namesGame) {
  return h(
    "h2",
    { class: "caption" },
    team && h("span", { class: "team" }, team.name),
    namesGame && h("span", { class: "game" }, `Game ${gameNumber}`),
    team && h("b", {}, team.games_forfeited.includes(gameNumber) ? "Forfeit" : team.totals[gameNumber - 1]),
  );
}
