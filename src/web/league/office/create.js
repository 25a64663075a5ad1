// Creates one league from a draft, however many replies are lost and whatever is edited between tries.

import { ApiError, hasErrorCode, randomKey, request } from "../../api.js";
import { loadJson, saveItem } from "../../storage.js";

export const ATTEMPTS_KEY = "new-league.tries";

/**
 * Every try has the same key, so the server takes at most one of them.
 * @param {object} body
 * @returns {Promise<{league: League, lacksEdits: boolean}>} `lacksEdits` if the one that it took was an earlier one.
 */
export async function createOnce(body) {
  /** @type {{key: string, unanswered: object[]}} */
  const { key, unanswered } = loadJson(ATTEMPTS_KEY) ?? { key: randomKey(), unanswered: [] };
  const earlier = unanswered.filter((other) => JSON.stringify(other) !== JSON.stringify(body));
  const saveUnanswered = (/** @type {object[]} */ bodies) =>
    saveItem(ATTEMPTS_KEY, JSON.stringify({ key, unanswered: bodies }));
  saveUnanswered([body, ...earlier]);
  for (const tried of [body, ...earlier]) {
    try {
      const league = await request("POST", "/leagues", { body: tried, key, needsKey: true });
      return { league, lacksEdits: tried !== body };
    } catch (error) {
      if (hasErrorCode(error, "key_reused")) continue;
      if (error instanceof ApiError && error.isPermanent) saveUnanswered(unanswered);
      throw error;
    }
  }
  throw new Error("This league has been created already. Look for it under Leagues, or start over.");
}
