// Provides the "Scoring for" select, which chooses the team whose balls this device enters.

import { draw, field, h } from "../dom.js";
import { loadTabItem, saveTabItem } from "../storage.js";

/** @type {(board: Board) => Standing[]} */
const teamsOf = (board) => board.standings.filter((side) => board.bowlers[side.bowler_numbers[0] - 1].team);

/** @type {(path: string, onChange: () => void) => {element: Element, sideIn: (board: Board) => Standing | undefined}} */
export function teamChoice(path, onChange) {
  const storageKey = `team.${path}`;
  let chosen = loadTabItem(storageKey) ?? "";
  /** The id of one of the chosen team's games, which identifies the team if it is renamed. */
  let anchorGameId = loadTabItem(`${storageKey}.game`);
  let drawnNames = "";
  const choice = h("select", {
    onchange() {
      chosen = choice.value;
      saveTabItem(storageKey, chosen);
      onChange();
    },
  });
  const element = field("Scoring for", choice);

  /** @param {Board} board */
  function sideIn(board) {
    const teams = teamsOf(board);
    /** @param {Standing} team */
    const gamesOf = (team) => team.bowler_numbers.map((number) => board.bowlers[number - 1].games[0].id);
    const side =
      teams.find((team) => team.name === chosen) ??
      teams.find((team) => chosen && gamesOf(team).includes(anchorGameId ?? ""));
    if (side && (side.name !== chosen || gamesOf(side)[0] !== anchorGameId)) {
      chosen = side.name;
      anchorGameId = gamesOf(side)[0];
      saveTabItem(storageKey, chosen);
      saveTabItem(`${storageKey}.game`, anchorGameId);
    }
    const names = teams.map((team) => team.name).sort();
    // The options are redrawn only when they change, because redrawing closes an open dropdown.
    if (drawnNames !== JSON.stringify(names)) {
      drawnNames = JSON.stringify(names);
      const options = names.map((team) => h("option", { value: team, selected: team === chosen }, team));
      draw(choice, h("option", { value: "" }, "Whoever is up"), options);
    }
    element.hidden = teams.length < 2;
    return element.hidden ? undefined : side;
  }
  return { element, sideIn };
}
