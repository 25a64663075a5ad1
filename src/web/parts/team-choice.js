// Provides the "Scoring for" select, which chooses the team whose balls this device enters.

import { field, h } from "../dom.js";
import { teamName } from "../format.js";
import { t } from "../i18n.js";
import { linesOfSide } from "../lineup.js";
import { loadTabItem, saveTabItem } from "../storage.js";

/**
 * Returns the teams to choose from, which is none unless there are at least two.
 * @param {Board} board
 */
function teamsOf(board) {
  const teams = board.standings.filter((side) => board.bowlers[side.bowler_numbers[0] - 1].team);
  return teams.length > 1 ? teams : [];
}

/** @type {(board: Board, team: Standing) => string[]} */
const firstGamesOf = (board, team) => linesOfSide(board, team).map(({ games }) => games[0].id);

/**
 * @param {() => string} path The match's path, which changes when a match that was started offline has been sent.
 * @param {() => void} onChange
 */
export function teamChoice(path, onChange) {
  let chosen = loadTabItem(`team.${path()}`) ?? "";
  /** The id of one of the chosen team's games, which identifies the team if it is renamed. */
  let anchorGameId = loadTabItem(`team.${path()}.game`) ?? "";

  /** @type {(name: string, gameId: string) => void} */
  function remember(name, gameId) {
    chosen = name;
    anchorGameId = gameId;
    saveTabItem(`team.${path()}`, name);
    saveTabItem(`team.${path()}.game`, gameId);
  }

  /** @param {Board} board */
  function sideIn(board) {
    const teams = teamsOf(board);
    const side =
      teams.find((team) => team.name === chosen) ??
      teams.find((team) => chosen && firstGamesOf(board, team).includes(anchorGameId));
    const [gameId] = side ? firstGamesOf(board, side) : [];
    if (side && (side.name !== chosen || gameId !== anchorGameId)) remember(side.name, gameId);
    return side;
  }

  /** @param {Event} event */
  function onchange(event) {
    remember(/** @type {HTMLSelectElement} */ (event.currentTarget).value, "");
    onChange();
  }

  /** @param {Board} board */
  function describe(board) {
    const names = teamsOf(board).map((team) => team.name);
    const options = names
      .sort()
      .map((value) => h("option", { value, selected: value === chosen }, teamName(board, value)));
    const anyone = h("option", { value: "" }, t("score.whoever_is_up"));
    return names.length > 0 && field(t("score.scoring_for"), h("select", { onchange }, anyone, options));
  }
  return { sideIn, describe };
}
