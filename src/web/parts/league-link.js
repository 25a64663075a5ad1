// Builds the link from a league's match or game to the league's page.

import { h } from "../dom.js";

/** @param {Board} board */
export const leagueWeek = ({ week }) => (week ? `League week ${week}` : "League");

/** @param {Board} board */
export const leagueLink = (board) =>
  board.league_id && h("a", { href: `#/leagues/${board.league_id}` }, leagueWeek(board));
