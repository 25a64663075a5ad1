// Stores a typed recap in the browser until the server has saved it.

import { loadJson, removeItem, saveItem } from "../../storage.js";

/** @typedef {Pick<TeamNight, "league" | "week" | "team">} DraftOwner */

/** @param {DraftOwner} owner */
export const draftKey = ({ league, week, team }) => `recap.${league.id}.${week}.${team}`;

/**
 * A draft from an earlier release has no dates and no extra bowlers.
 * @type {(recap: Recap) => Recap}
 */
const withDefaults = ({ seats, extras = [], bowledOn = "", points }) => ({
  seats: seats.map((seat) => seat.map((line) => ({ ...line, bowledOn: line.bowledOn ?? "" }))),
  extras,
  bowledOn,
  points,
});

/**
 * Loads a stored draft. It is ignored if the league's lineup size or number of games has changed since.
 * @type {(owner: DraftOwner) => RecapDraft | null}
 */
export function loadDraft(owner) {
  const draft = loadJson(draftKey(owner));
  const seats = draft?.typed?.seats;
  if (seats?.length !== owner.league.lineup_size || seats[0][0].boxes.length !== owner.league.game_count) return null;
  return { ...draft, typed: withDefaults(draft.typed), base: withDefaults(draft.base) };
}

/** @type {(owner: DraftOwner, draft: RecapDraft) => void} */
export const storeDraft = (owner, draft) => saveItem(draftKey(owner), JSON.stringify(draft));

/** @param {DraftOwner} owner */
export const removeDraft = (owner) => removeItem(draftKey(owner));
