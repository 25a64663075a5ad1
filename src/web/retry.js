// Tries a change again when another device changed the same record first.

import { hasErrorCode } from "./api.js";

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
