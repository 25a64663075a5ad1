// Builds the link from a league's match or game to the league's page.

import { h } from "../dom.js";
import { t } from "../i18n.js";

/** @param {Board} board */
export const leagueWeek = ({ week }) => (week ? t("sheet.league_week", { week }) : t("sheet.league"));

/** @param {Board} board */
export const leagueLink = (board) =>
  board.league_id && h("a", { href: `#/leagues/${board.league_id}` }, leagueWeek(board));
