// Starts a guest's match on a lane. Each attempt is stored, so that a lost reply or a reload cannot start it twice.

import { ApiError, hasErrorCode, randomKey, readWithEtag, request } from "./api.js";
import { saveToken, tokenOf, vouchesFor } from "./credentials.js";
import { COMPETITION_ON_LANE } from "./error-messages.js";
import { hasCompetitionMatch, isInUse, NO_TOKEN } from "./lane.js";
import { loadJson, removeItem, saveItem } from "./storage.js";

/**
 * An ETag that no lane ever has. The server checks the idempotency key before the ETag, so a request with this tag can
 * return an earlier result but cannot start a new match.
 */
const REPEAT_ONLY = '"repeat-only"';

/**
 * `guests` says for each bowler in `body` whether they are sent as a guest.
 * @typedef {{body: any, key: string, invitation: string | null, guests?: boolean[]}} StartAttempt
 */

/** @param {string} path The lane's path. */
export function guestStart(path) {
  const storageKey = `starting.${path}`;
  /** @type {() => StartAttempt | null} */
  const lastAttempt = () => loadJson(storageKey);

  /** @type {(attempt: StartAttempt, ifMatch?: string) => Promise<Board>} */
  async function send({ body: typed, key, invitation, guests }, ifMatch) {
    /** @type {(bowler: object, index: number) => object} */
    const marked = (bowler, index) => (guests?.[index] ? { ...bowler, guest: true } : bowler);
    const body = { ...typed, bowlers: typed.bowlers.map(marked) };
    const match = await request("POST", `${path}/matches`, { body, key, ifMatch, token: invitation ?? NO_TOKEN });
    if (invitation) saveToken(`/matches/${match.id}`, invitation);
    // A match does not say which lane it is on, and its last screen leads back there.
    saveItem("lane-match", JSON.stringify({ lane: path, match: `/matches/${match.id}` }));
    removeItem(storageKey);
    return match;
  }

  /**
   * Returns the match that the last attempt started, if its reply was lost and the match is still in progress.
   * @returns {Promise<Board | undefined>}
   */
  async function recover() {
    const attempt = lastAttempt();
    try {
      const match = attempt && (await send(attempt, REPEAT_ONLY));
      return match && match.status !== "complete" ? match : undefined;
    } catch (error) {
      if (error instanceof ApiError && error.isPermanent && error.code !== "internal") return undefined;
      throw error;
    }
  }

  /**
   * Exchanges the scanned invitation for one that only this phone has, since it will become the match's token. Doing so
   * again only checks that it is still good. A server with no API key answers with a null token.
   * @returns {Promise<Api["Token"]>}
   */
  async function ownInvitation() {
    const held = tokenOf(`${path}/start`);
    const own = await request("POST", `${path}/invitation/exchange`, { token: held ?? NO_TOKEN });
    // A newer code may have been scanned meanwhile.
    if (own.token && tokenOf(`${path}/start`) === held) saveToken(`${path}/start`, own.token);
    return own;
  }

  /**
   * @param {object} body
   * @param {() => Promise<boolean>} confirmReplace Called if starting would end another group's match.
   * @returns {Promise<Board | undefined>} Undefined if the guest chose not to replace that match.
   */
  async function start(body, confirmReplace) {
    const recovered = await recover();
    if (recovered) return recovered;
    const last = lastAttempt();
    // The last attempt may still be in flight, so the same body reuses its idempotency key.
    const same = JSON.stringify(last?.body) === JSON.stringify(body) ? last : null;
    const key = same?.key ?? randomKey();
    const attempt = { body, key, invitation: tokenOf(`${path}/start`), guests: same?.guests };
    saveItem(storageKey, JSON.stringify(attempt));

    const { token } = await ownInvitation();
    // With an API key, guests use invitations, which cannot replace a match. Without one, anyone can, so the page
    // checks.
    if (token) {
      attempt.invitation = token;
      // A club with no key knows its bowlers, and all its pages are open, so there every name is credited.
      attempt.guests ??= guestsAmong(attempt.body);
      saveItem(storageKey, JSON.stringify(attempt));
      return send(attempt);
    }
    const { state: lane, etag } = await readWithEtag(path);
    // The server would refuse to replace a competition's match, so the guest is not asked to confirm it.
    if (hasCompetitionMatch(lane)) throw new Error(COMPETITION_ON_LANE);
    try {
      return await send(attempt, isInUse(lane) ? REPEAT_ONLY : etag);
    } catch (error) {
      if (!hasErrorCode(error, "version_mismatch")) throw error;
      return (await confirmReplace()) ? send(attempt) : undefined;
    }
  }

  return { start, recover, ownInvitation };
}

/**
 * Everyone is a guest but the bowler whose link this phone holds. A namesake further down the lineup is someone else.
 * @param {any} body
 */
function guestsAmong(body) {
  /** @type {string[]} */
  const names = body.bowlers.map((/** @type {Bowler} */ bowler) => bowler.name);
  return names.map((_, index) => index !== names.findIndex(vouchesFor));
}
