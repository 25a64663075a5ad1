// Reads and changes a league's accounts, so that no tap, retry or second phone records the same money twice.
// The accounts are private, so they are kept only in memory, and only while the tab is open.

import { ApiError, hasErrorCode, randomKey, readWithEtag, request } from "../../api.js";
import { retryIfStale } from "../../retry.js";

/** @typedef {{body: NewAccountEntry, key: string, ifMatch: string, lastNumber: number}} SentEntry */

/** @type {(entry: NewAccountEntry) => string} */
const sharesText = ({ shares }) => shares.map((share) => [share.member_number, share.amount, share.week]).join(";");

/**
 * @param {string} leagueId
 * @param {() => number} chosenWeek Returns the week up to which fees are due.
 * @param {(accounts: Accounts) => void} onChange
 */
export function accountsClient(leagueId, chosenWeek, onChange) {
  const path = `/leagues/${leagueId}/accounts`;
  /** @type {{accounts: Accounts, etag: string} | undefined} */
  let latest;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  /**
   * The requests that got no reply, by the entry that the user asked for.
   * @type {Map<string, SentEntry>}
   */
  const unanswered = new Map();

  /**
   * Runs one task at a time, so that each sees what the last one wrote, and an old reply never replaces a newer one.
   * @type {<T>(task: () => Promise<T>) => Promise<T>}
   */
  function inTurn(task) {
    const result = queue.then(task);
    queue = result.catch(() => {});
    return result;
  }

  async function read(noKeyPrompt = false) {
    const week = chosenWeek();
    const known = latest?.accounts.week === week ? latest : undefined;
    const { state, etag } = await readWithEtag(`${path}?week=${week}`, { ifNoneMatch: known?.etag, noKeyPrompt });
    if (known && !state) return known;
    latest = { accounts: state, etag };
    onChange(state);
    return latest;
  }

  /**
   * Calls `send` with the accounts as they are now, and again if they change before its request arrives.
   * @type {<T>(send: (accounts: Accounts, ifMatch: string) => Promise<T>) => Promise<T>}
   */
  const withLatest = (send) =>
    retryIfStale(async () => {
      const { accounts, etag } = await read();
      return send(accounts, etag);
    });

  /** @type {<T>(task: () => Promise<T>) => Promise<T>} */
  const write = (task) =>
    inTurn(async () => {
      const result = await task();
      // The user declined, so nothing was stored. Their form would ignore its button while it waited for a read.
      if (result === false) return result;
      // The change is stored, so a failure to read it back is left to the next poll.
      await read(true).catch((error) => {
        if (!(error instanceof ApiError)) throw error;
      });
      return result;
    });

  /**
   * Resolves to the entry that the request made, or to undefined if that has been deleted since.
   * @type {(asked: string, sent: SentEntry) => Promise<AccountEntry | undefined>}
   */
  async function post(asked, sent) {
    const { body, key, ifMatch, lastNumber } = sent;
    unanswered.delete(asked);
    try {
      /** @type {Accounts} */
      const { entries } = await request("POST", `${path}/entries`, { body, key, ifMatch });
      // `If-Match` let no other entry in first, though the reply to a retry may have later ones.
      const next = entries.find((entry) => entry.number > lastNumber);
      return next && sharesText(next) === sharesText(body) ? next : undefined;
    } catch (error) {
      if (error instanceof ApiError && !error.isPermanent) unanswered.set(asked, sent);
      throw error;
    }
  }

  /** @param {string} asked */
  async function resend(asked) {
    const sent = unanswered.get(asked);
    try {
      return sent && (await post(asked, sent));
    } catch (error) {
      // The server knows a repeated key before it compares versions, so the first request never arrived.
      if (!hasErrorCode(error, "version_mismatch")) throw error;
    }
  }

  return {
    /** @param {boolean} mayAskForKey */
    refresh: (mayAskForKey) => inTurn(() => read(!mayAskForKey)),

    /**
     * Adds an entry and resolves to it. `review` gets the latest accounts, and returns the shares that are still to be
     * recorded. If there are none, nothing is added.
     * @type {(entry: NewAccountEntry, review: (accounts: Accounts) => EntryShare[]) => Promise<AccountEntry | undefined>}
     */
    addEntry: (entry, review) =>
      write(async () => {
        const asked = JSON.stringify(entry);
        return (
          (await resend(asked)) ??
          withLatest(async (accounts, ifMatch) => {
            const body = { ...entry, shares: review(accounts) };
            const lastNumber = accounts.entries.at(-1)?.number ?? 0;
            return body.shares.length ? post(asked, { body, key: randomKey(), ifMatch, lastNumber }) : undefined;
          })
        );
      }),

    /**
     * An entry's number is never used again, so one that is gone already counts as deleted.
     * @param {number} number
     */
    deleteEntry: (number) =>
      write(() =>
        request("DELETE", `${path}/entries/${number}`).catch((error) => {
          if (!hasErrorCode(error, "not_found")) throw error;
        }),
      ),

    /**
     * Sets the currency or the fees. `review` gets the latest accounts, and resolves to false to send nothing.
     * @type {(body: Partial<Accounts>, review: (accounts: Accounts) => Promise<boolean>) => Promise<boolean>}
     */
    change: (body, review) =>
      write(() =>
        withLatest(async (accounts, ifMatch) => {
          if (!(await review(accounts))) return false;
          await request("PATCH", path, { body, ifMatch });
          return true;
        }),
      ),
  };
}
