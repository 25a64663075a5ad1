// Builds the link from a match or a game to the page of its league or tournament.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { ownerPath } from "../lineup.js";

/**
 * A tournament's match is named after the tournament and its event. A game that is open by itself has no standings.
 * @param {Board} board
 */
export function ownerLabel({ tournament_id, name, standings, week }) {
  if (tournament_id) return (standings.length > 0 && name) || t("sheet.tournament");
  return week ? t("sheet.league_week", { week }) : t("sheet.league");
}

/** @param {Board} board */
export const ownerLink = (board) => ownerPath(board) && h("a", { href: `#${ownerPath(board)}` }, ownerLabel(board));
