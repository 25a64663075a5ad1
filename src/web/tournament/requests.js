// Sends every change to a tournament: it tries the change, asks about what that would move, and then sends it once.

import { ApiError, randomKey, request } from "../api.js";
import { t } from "../i18n.js";
import { confirmEffects } from "../league/office/effects.js";
import { pendingEdits } from "../league/office/requests.js";
import { withLatest } from "../manage/changes.js";
import { tournamentPath } from "./addresses.js";
import { describeDropped, describeEffects } from "./effects.js";

/** Adding a bowler has no dry run, and nor has putting a stage on its lanes or taking it off them. */
const NO_DRY_RUN = /^\/bowlers$|\/lanes$/;
const SCORES = /\/stages\/\d+\/entries/;

/**
 * The POSTs that got no reply, by path and body. The server may have them, so a second try must be the same request.
 * @type {Map<string, import("../api.js").RequestOptions>}
 */
const unanswered = new Map();

/**
 * A new score moves the places of an event that is under way, as everyone expects. So unless a score is replaced, only
 * the places of the events that had finished are worth a question.
 * @type {(effects: TournamentEffects) => TournamentEffects}
 */
export function finishedResultsOnly(effects) {
  if (effects.replaced_score_count) return effects;
  const events = effects.events.map((event) =>
    event.was_complete ? event : { ...event, entries: [], entry_count: 0, teams: [] },
  );
  return { ...effects, events };
}

/**
 * Throws if a number in the path may no longer mean what the user saw, since a deletion renumbers what is left.
 * @type {(seen: Tournament, current: Tournament, method: string, part: string) => void}
 */
function checkSameTarget(seen, current, method, part) {
  const index = Number(part.match(/^\/events\/(\d+)/)?.[1]) - 1;
  const isRenumbering = method === "DELETE" && /\d$/.test(part);
  if (isRenumbering ? seen.version !== current.version : seen.events[index]?.name !== current.events[index]?.name)
    throw new Error(t("office.changed_meanwhile"));
}

/**
 * @typedef {object} WriteOptions
 * @property {(effects: TournamentEffects) => TournamentEffects} [worthTelling] Leaves out what needs no question. For
 *   scores it is `finishedResultsOnly`, unless given.
 * @property {string[]} [warnings] Sentences to ask about, whatever the dry run says.
 * @property {boolean} [replacesEntries] The question also lists what the old entries had and the new ones lack.
 * @property {boolean} [needsKey]
 * @property {(sentences: string[]) => Promise<void>} [confirm] Asks in place of the usual dialog, and throws on a no.
 */

/**
 * Sends one change, once the user has agreed to the scores and results that it would change, and resolves to the reply.
 * If they decline, it throws an error whose message says so. It is safe to call again after a lost reply.
 * @param {Tournament} seen The tournament that the user is looking at.
 * @param {"POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} part A path such as `/events/2/entries`, or "" for the tournament itself.
 * @param {object | ((current: Tournament) => object | null | Promise<object | null>)} [content] The body, or a function that builds it from the
 *   latest tournament. If that returns null, nothing is sent, and the result is that tournament.
 * @param {WriteOptions} [options]
 * @returns {Promise<any>}
 */
export async function write(seen, method, part, content, options = {}) {
  const { worthTelling = SCORES.test(part) ? finishedResultsOnly : (all) => all, warnings = [], needsKey } = options;
  const path = tournamentPath(seen) + part;
  /** @type {string[]} */
  let told = [];
  let reply;
  /** A ball can land between the dry run and the save, so the server is told how many games the user agreed to replace. */
  let limit = "";

  /** @type {(current: Tournament, body: object | undefined, ifMatch: string) => Promise<void>} */
  async function preview(current, body, ifMatch) {
    const dryRunPath = `${path}${path.includes("?") ? "&" : "?"}dry_run=true`;
    const tried = NO_DRY_RUN.test(part) ? null : await request(method, dryRunPath, { body, ifMatch, needsKey });
    const effects = tried?.effects;
    const sentences = [...warnings];
    if (effects) sentences.push(...describeEffects(current, worthTelling(effects)));
    if (effects && options.replacesEntries) sentences.push(...describeDropped(effects));
    if (SCORES.test(part)) limit = `?max_replaced=${effects.replaced_score_count}`;
    // When someone else gets in first, the change is tried again. That needs a question only if there is news.
    if (sentences.some((sentence) => !told.includes(sentence))) await (options.confirm ?? confirmEffects)(sentences);
    told = sentences;
  }

  await withLatest(tournamentPath(seen), async (state, ifMatch) => {
    const current = /** @type {Tournament} */ (/** @type {unknown} */ (state));
    checkSameTarget(seen, current, method, part);
    const body = typeof content === "function" ? await content(current) : content;
    reply = current;
    if (body === null) return;
    const id = `${method} ${path} ${JSON.stringify(body)}`;
    const earlier = unanswered.get(id);
    if (!earlier) await preview(current, body, ifMatch);
    const key = method === "POST" && !part.endsWith("/lanes") ? randomKey() : undefined;
    const attempt = earlier ?? { body, ifMatch, needsKey, key };
    unanswered.delete(id);
    try {
      reply = await request(method, path + limit, attempt);
    } catch (error) {
      if (attempt.key && error instanceof ApiError && !error.isPermanent) unanswered.set(id, attempt);
      throw error;
    }
  });
  return reply;
}

/**
 * Patches only the fields that the user changed, and throws if someone else has changed any of those fields.
 * @param {Tournament} seen
 * @param {string} part
 * @param {(tournament: Tournament) => Record<string, any>} pick Finds that part in a tournament.
 * @param {object} wanted
 * @param {WriteOptions} [options]
 * @returns {Promise<Tournament>}
 */
export function changeFields(seen, part, pick, wanted, options) {
  /** @param {Tournament} current */
  function bodyFor(current) {
    const edits = pendingEdits(pick(seen), pick(current), wanted);
    return Object.keys(edits).length ? edits : null;
  }
  return write(seen, "PATCH", part, bodyFor, options);
}
