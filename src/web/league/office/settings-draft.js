// Keeps the settings that were typed but not saved, so that they survive a reload or a visit to another tab.

import { loadJson, removeItem, saveItem } from "../../storage.js";
import { pendingEdits } from "./requests.js";

/** @param {League} league */
const draftKey = (league) => `league-settings.${league.id}`;

/**
 * `seen` has the values that the edits replaced, so that saving can tell if someone else has changed them since.
 * @type {(league: League) => {edits: Partial<League>, seen: Partial<League>}}
 */
export const loadSettingsDraft = (league) => loadJson(draftKey(league)) ?? { edits: {}, seen: {} };

/** @param {League} league */
export const removeSettingsDraft = (league) => removeItem(draftKey(league));

/**
 * Stores the typed settings that differ from the league's.
 * @type {(league: League, typed: object) => void}
 */
export function storeSettingsDraft(league, typed) {
  const edits = pendingEdits(league, league, typed);
  const seen = Object.fromEntries(Object.entries(league).filter(([name]) => name in edits));
  saveItem(draftKey(league), Object.keys(edits).length ? JSON.stringify({ edits, seen }) : null);
}
