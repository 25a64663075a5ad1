// Caches the API replies that a page has read, and refetches only those marked as stale.

import { hasErrorCode, readWithEtag } from "../../api.js";

/** @typedef {(path: string) => Promise<any>} GetResource Reads an API path, or resolves to null if it is not found. */

export function cachingReader() {
  /** @type {Map<string, {state: any, etag: string, isStale?: boolean}>} */
  const cache = new Map();
  return {
    /** @type {GetResource} */
    async get(path) {
      const cached = cache.get(path);
      if (cached && !cached.isStale) return cached.state;
      try {
        const { state, etag } = await readWithEtag(path, { ifNoneMatch: cached?.etag, noKeyPrompt: true });
        cache.set(path, state ? { state, etag } : { state: cached?.state, etag: cached?.etag ?? "" });
        return state ?? cached?.state;
      } catch (error) {
        if (hasErrorCode(error, "not_found")) return null;
        throw error;
      }
    },
    /** @type {(path: string, state: any) => void} */
    put(path, state) {
      cache.set(path, { state, etag: "" });
    },
    /** @param {(state: any) => boolean} mayHaveChanged */
    expire(mayHaveChanged) {
      for (const entry of cache.values()) entry.isStale ||= mayHaveChanged(entry.state);
    },
  };
}
