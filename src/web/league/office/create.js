// Creates one league from a draft, however many replies are lost and whatever is edited between tries.

import { isRefusedAs, newKey, Refusal, request } from "../../api.js";
import { recallJson, remember } from "../../storage.js";

export const TRIES_DRAFT = "new-league.tries";

/**
 * Every try has the same key, so the server takes at most one of them.
 * @param {object} body
 * @returns {Promise<{league: League, lacksEdits: boolean}>} `lacksEdits` if the one that it took was an earlier one.
 */
export async function createOnce(body) {
  /** @type {{key: string, unanswered: object[]}} */
  const { key, unanswered } = recallJson(TRIES_DRAFT) ?? { key: newKey(), unanswered: [] };
  const earlier = unanswered.filter((other) => JSON.stringify(other) !== JSON.stringify(body));
  const keep = (/** @type {object[]} */ bodies) => remember(TRIES_DRAFT, JSON.stringify({ key, unanswered: bodies }));
  keep([body, ...earlier]);
  for (const tried of [body, ...earlier]) {
    try {
      const league = await request("POST", "/leagues", { body: tried, key, needsKey: true });
      return { league, lacksEdits: tried !== body };
    } catch (error) {
      if (isRefusedAs(error, "key_reused")) continue;
      if (error instanceof Refusal && error.isFinal) keep(unanswered);
      throw error;
    }
  }
  throw new Error("This league has been created already. Look for it under Leagues, or start over.");
}
