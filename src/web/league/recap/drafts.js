// Keeps what was typed until the server has it.

import { forget, recallJson, remember } from "../../storage.js";

/** @typedef {Pick<Night, "league" | "week" | "team">} Whose */

/** @param {Whose} whose */
export const draftName = ({ league, week, team }) => `recap.${league.id}.${week}.${team}`;

/**
 * A draft that no longer fits the league's lineup or number of games counts as none.
 * @type {(whose: Whose) => RecapDraft | null}
 */
export function recallDraft(whose) {
  const draft = recallJson(draftName(whose));
  const seats = draft?.typed?.seats;
  return seats?.length === whose.league.lineup_size && seats[0][0].boxes.length === whose.league.game_count
    ? draft
    : null;
}

/** @type {(whose: Whose, draft: RecapDraft) => void} */
export const keepDraft = (whose, draft) => remember(draftName(whose), JSON.stringify(draft));

/** @param {Whose} whose */
export const dropDraft = (whose) => forget(draftName(whose));
