// Creates a league or a tournament exactly once, even if replies are lost and the form is edited between attempts.

import { ApiError, hasErrorCode, randomKey, request } from "../../api.js";
import { t } from "../../i18n.js";
import { loadJson, saveItem } from "../../storage.js";

export const ATTEMPTS_KEY = "new-league.tries";

/**
 * Every attempt uses the same idempotency key, so the server accepts at most one. If it reports the key as already
 * used, the earlier bodies are resent to find the one that it accepted.
 * @param {object} body
 * @returns {Promise<{created: any, lacksEdits: boolean}>} `lacksEdits` is true if an earlier body was accepted.
 */
export async function createOnce(body, path = "/leagues", attemptsKey = ATTEMPTS_KEY) {
  /** @type {{key: string, unanswered: object[]}} */
  const { key, unanswered } = loadJson(attemptsKey) ?? { key: randomKey(), unanswered: [] };
  const earlier = unanswered.filter((other) => JSON.stringify(other) !== JSON.stringify(body));
  const saveUnanswered = (/** @type {object[]} */ bodies) =>
    saveItem(attemptsKey, JSON.stringify({ key, unanswered: bodies }));
  saveUnanswered([body, ...earlier]);
  for (const tried of [body, ...earlier]) {
    try {
      const created = await request("POST", path, { body: tried, key, needsKey: true });
      return { created, lacksEdits: tried !== body };
    } catch (error) {
      if (hasErrorCode(error, "key_reused")) continue;
      if (error instanceof ApiError && error.isPermanent) saveUnanswered(unanswered);
      throw error;
    }
  }
  throw new Error(t("office.created_already"));
}
