// Makes it safe to try a change again, after a lost reply or when another device changed the same record first.

import { hasErrorCode, randomKey, request } from "./api.js";

/** @typedef {import("./api.js").RequestOptions} RequestOptions */

const MAX_ATTEMPTS = 5;

/**
 * Runs `change`, and runs it again if the server refuses it for being based on an old state. So `change` must start
 * from the latest state each time. After a few refusals in a row, the last one is thrown.
 * @template T
 * @param {() => Promise<T>} change
 * @param {(error: unknown) => boolean | Promise<boolean>} [isStale] By default, true for an ETag that no longer matches.
 * @returns {Promise<T>}
 */
export async function retryIfStale(change, isStale = (error) => hasErrorCode(error, "version_mismatch")) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await change();
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !(await isStale(error))) throw error;
    }
  }
}

/**
 * Returns a function that POSTs to `path`. Sending the same body again reuses the idempotency key, so retrying after a
 * lost reply cannot create a duplicate.
 * @param {string} path
 * @param {RequestOptions} [options]
 * @returns {(body: object) => Promise<any>}
 */
export function idempotentPost(path, options) {
  let previous = { text: "", key: "" };
  return (body) => {
    const text = JSON.stringify(body);
    if (text !== previous.text) previous = { text, key: randomKey() };
    return request("POST", path, { ...options, body, key: previous.key });
  };
}
