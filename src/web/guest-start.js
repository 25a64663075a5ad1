// Starts a guest's match on a lane, once, however many replies are lost.

import { ApiError, hasErrorCode, randomKey, readWithEtag, request } from "./api.js";
import { saveToken, tokenOf } from "./credentials.js";
import { LEAGUE_ON_LANE } from "./error-messages.js";
import { hasLeagueMatch, isInUse, NO_TOKEN } from "./lane.js";
import { loadJson, removeItem, saveItem } from "./storage.js";

/** No lane has this tag. The server answers a repeated key before it looks at the tag, so it starts nothing new. */
const REPEAT_ONLY = '"repeat-only"';
/** Long enough to scan again, but not to greet next week's group with these names. */
const NAMES_EXPIRE_MS = 3_600_000;

/** @typedef {{body: any, key: string, invitation: string | null, at: number}} StartAttempt */

/** @param {string} path The lane's. */
export function guestStart(path) {
  const storageKey = `starting.${path}`;
  /** @type {() => StartAttempt | null} */
  const lastAttempt = () => loadJson(storageKey);

  /** @type {(attempt: StartAttempt, ifMatch?: string) => Promise<Board>} */
  async function send({ body, key, invitation }, ifMatch) {
    const match = await request("POST", `${path}/matches`, { body, key, ifMatch, token: invitation ?? NO_TOKEN });
    if (invitation) saveToken(`/matches/${match.id}`, invitation);
    removeItem(storageKey);
    return match;
  }

  /**
   * The match that the last attempt started, if its reply was lost and it is still being bowled.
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
   * @param {object} body
   * @param {() => Promise<boolean>} confirmReplace Asked if this would end another group's match.
   * @returns {Promise<Board | undefined>} Nothing if the answer to that was no.
   */
  async function start(body, confirmReplace) {
    const recovered = await recover();
    if (recovered) return recovered;
    const last = lastAttempt();
    // The last one may still be on its way.
    const key = last && JSON.stringify(last.body) === JSON.stringify(body) ? last.key : randomKey();
    const attempt = { body, key, invitation: tokenOf(`${path}/start`), at: Date.now() };
    saveItem(storageKey, JSON.stringify(attempt));

    const { state: lane, etag } = await readWithEtag(path);
    // An invitation never displaces a match, but a server with no key lets anyone.
    if (await serverHasApiKey(lane)) return send(attempt);
    // Nobody is asked whether to displace a league's match, since the server would refuse.
    if (hasLeagueMatch(lane)) throw new Error(LEAGUE_ON_LANE);
    try {
      return await send(attempt, isInUse(lane) ? REPEAT_ONLY : etag);
    } catch (error) {
      if (!hasErrorCode(error, "version_mismatch")) throw error;
      return (await confirmReplace()) ? send(attempt) : undefined;
    }
  }

  /** @returns {string[]} */
  function lastTypedNames() {
    const attempt = lastAttempt();
    if (!attempt || Date.now() - attempt.at > NAMES_EXPIRE_MS) return [];
    return attempt.body.bowlers.map((/** @type {Bowler} */ bowler) => bowler.name);
  }

  return { start, recover, lastTypedNames };
}

/**
 * Only a server with no key shows a lane by its name to anyone.
 * @param {Lane} lane
 */
async function serverHasApiKey(lane) {
  try {
    await request("GET", `/lanes/${lane.name}`, { token: NO_TOKEN });
    return false;
  } catch (error) {
    if (hasErrorCode(error, "unauthorized")) return true;
    throw error;
  }
}
