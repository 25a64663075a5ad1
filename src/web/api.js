// Sends requests to the public API, choosing the right credential and asking for the API key when none works.

import { noteServerTime } from "./connection.js";
import { demoteToken, linkFor, ownLink, pathsWithTokens, saveToken, tokenOf, tokensOf } from "./credentials.js";
import { field, h } from "./dom.js";
import { problemMessage } from "./error-messages.js";
import { t } from "./i18n.js";
import { formDialog } from "./parts/forms.js";
import { loadItem, saveItem } from "./storage.js";

const REQUEST_TIMEOUT_MS = 10_000;
const TEMPORARY_ERROR_CODES = ["unavailable", "request_timeout"];
/** The writes that a bowler's own link can make, apart from changing one of their games. */
const BOWLERS_WRITES = /^\/(games(\/batch|\/import|\/import\/undo)?|matches)(\?|$)/;

export class ApiError extends Error {
  /** @param {Problem} [problem] The server's error body. It is absent after a network failure or a proxy's error. */
  constructor(problem) {
    super(problemMessage(problem));
    this.code = problem?.code;
    this.problem = problem;
    /** True if sending the same request again would fail in the same way. */
    this.isPermanent = Boolean(problem) && !TEMPORARY_ERROR_CODES.includes(this.code ?? "");
  }
}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const hasErrorCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.code ?? "");

/** @type {(body: any) => Problem | undefined} */
export const asProblem = (body) => (typeof body?.code === "string" && body.title && body.detail ? body : undefined);

/** Makes a random idempotency key. `crypto.randomUUID` is not available over plain HTTP. */
export function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @typedef {object} RequestOptions
 * @property {object | Blob} [body]
 * @property {string} [key] The idempotency key.
 * @property {string} [ifMatch] The ETag of the state that the change is meant for.
 * @property {string} [ifNoneMatch] The ETag of the cached state, or `*` to create without replacing.
 * @property {string | null} [token] Send just this credential, and never ask for the API key.
 * @property {boolean} [needsKey] Only the API key may do this, so stored tokens are not tried.
 * @property {boolean} [noKeyPrompt] Fail instead of asking the user for the API key.
 * @property {(share: number) => void} [onUpload]
 * @property {boolean} [download] The reply is a file.
 */

/**
 * Sends a request and resolves to the body of its reply. It throws an `ApiError` on any failure.
 * @type {(method: string, path: string, options?: RequestOptions) => Promise<any>}
 */
export const request = async (method, path, options) => (await sendWithCredentials(method, path, options)).response;

/**
 * Reads a resource together with its ETag, which a later change can pass as `ifMatch`. The state is null if the ETag
 * still equals `ifNoneMatch`.
 * @type {(path: string, options?: RequestOptions) => Promise<{state: any, etag: string}>}
 */
export async function readWithEtag(path, options) {
  const reply = await sendWithCredentials("GET", path, options);
  // A proxy that compresses the reply marks the ETag as weak. Removing the prefix restores the server's own tag.
  return { state: reply.response, etag: reply.getResponseHeader("ETag")?.replace(/^W\//, "") ?? "" };
}

/**
 * Tries each stored credential. If all are unauthorized, it asks the user for the API key and starts again.
 * @type {(method: string, path: string, options?: RequestOptions) => Promise<XMLHttpRequest>}
 */
async function sendWithCredentials(method, path, options = {}) {
  const triesTokens = !options.token && !options.needsKey;
  for (;;) {
    const tokens = triesTokens ? await storedTokens(method, path) : [];
    const bowlerToken = triesTokens ? await bowlerTokenFor(method, path) : null;
    // One credential may have expired while another still works, so each is tried in turn. The key goes before a
    // bowler's token, because what that token enters stays off the leaders, and makes guests of everyone else.
    const credentials = options.token ? [options.token] : [...tokens, loadItem("key"), bowlerToken].filter(Boolean);
    let authError = new ApiError();
    for (const credential of credentials.length ? credentials : [null]) {
      const reply = await sendOnce(method, path, { ...options, token: credential });
      const { status, response } = reply;
      if (status === 304) return reply;
      // A Wi-Fi login page also answers 200, so a reply counts as a success only if its body could be parsed.
      if (status >= 200 && status < 300 && (response || status === 204)) return reply;
      const body = response instanceof Blob ? await new Response(response).json().catch(() => null) : response;
      const error = new ApiError(asProblem(body));
      if (error.code !== "unauthorized" && error.code !== "forbidden") throw error;
      if (credential && error.code === "unauthorized") demoteToken(credential);
      if (authError.code !== "forbidden") authError = error;
    }
    // The link may have been revoked or its bowler renamed, which a bowler's page then looks into.
    if (bowlerToken) dispatchEvent(new Event("bowler-link-refused"));
    if (authError.code === "forbidden") throw authError;
    if (bowlerToken || (options.token && options.token === ownLink()?.token)) throw linkRevoked();
    if (options.token) throw authError;
    if (triesTokens && ownLink()?.token && (await fetchOwnMatchToken(path))) continue;
    if (options.noKeyPrompt || !(await askForKey(keyPromptText(method, path, tokens.length > 0, options))))
      throw authError;
  }
}

/** A bowler has no key to type, so they are told what happened and are not asked for one. */
const linkRevoked = () =>
  new ApiError(/** @type {Problem} */ ({ code: "unauthorized", reason: "page.link_revoked", detail: "" }));

/**
 * Returns the token of the bowler's link that could authorise a request, if this browser has one.
 * @type {(method: string, path: string) => Promise<string | null | undefined>}
 */
async function bowlerTokenFor(method, path) {
  if (method === "GET") return linkFor(new URLSearchParams(path.split("?")[1]).get("bowler") ?? "")?.token;
  const token = ownLink()?.token;
  if (!token || BOWLERS_WRITES.test(path)) return token;
  const match = await matchOf(path);
  // A match is changed with its own token. The bowler's is needed only to delete it.
  const isAllowed = match ? method === "DELETE" && path === match && isOwnMatch(match) : path.startsWith("/games/");
  return isAllowed ? token : null;
}

/**
 * Returns true if this phone's own link is known to have started the match.
 * @param {string} match Its path.
 */
export const isOwnMatch = (match) => loadItem(`own-match.${match}`) === ownLink()?.token && Boolean(ownLink()?.token);

/**
 * Asks for the token of a match that this phone's bowler may have started. Resolves to true if it got a new one.
 * @param {string} path The match, one of its games, or a route under either.
 */
export async function fetchOwnMatchToken(path) {
  const match = await matchOf(path);
  const own = ownLink()?.token;
  if (!match || !own) return false;
  try {
    const { token } = await request("POST", `${match}/token`, { token: own });
    saveItem(`own-match.${match}`, own);
    if (!token || token === tokenOf(match)) return false;
    saveToken(match, token);
    return true;
  } catch (error) {
    if (hasErrorCode(error, "unauthorized") && isOwnMatch(match)) throw error;
    if (hasErrorCode(error, "unauthorized", "forbidden")) return false;
    throw error;
  }
}

/**
 * Returns the path of the match that a route is under, or that its game is in.
 * @param {string} path
 */
async function matchOf(path) {
  const [owner, kind] = path.match(/^\/(games|matches)\/[\da-f-]{36}/) ?? [];
  return owner && kind === "games" ? (await parentsOf(owner)).find((parent) => parent.startsWith("/matches")) : owner;
}

/**
 * Returns the stored tokens that could authorise a request: those of its league or tournament, its match and itself.
 * @type {(method: string, path: string) => Promise<string[]>}
 */
async function storedTokens(method, path) {
  const [, owner, kind] = path.match(/^(\/(games|matches|leagues|tournaments)\/[\da-f-]{36})/) ?? [];
  // Games and matches can be read without a token. The others need one even for a GET, because their exports are private.
  if (kind === "leagues" || kind === "tournaments") return tokensOf(owner);
  if (!owner || method === "GET") return [];
  const mayHaveParentToken =
    pathsWithTokens("leagues").length > 0 ||
    pathsWithTokens("tournaments").length > 0 ||
    (kind === "games" && pathsWithTokens("matches").length > 0);
  return [...(mayHaveParentToken ? await parentsOf(owner) : []), owner].flatMap(tokensOf);
}

/**
 * Caches the league, tournament and match that each game or match belongs to. They never change, so entries never expire.
 * @type {Map<string, string[]>}
 */
const knownParents = new Map();

/** @param {string} owner A game's or a match's path. */
async function parentsOf(owner) {
  if (!knownParents.has(owner)) {
    const { league_id, tournament_id, match_id } = await request("GET", owner);
    const parents = [
      league_id && `/leagues/${league_id}`,
      tournament_id && `/tournaments/${tournament_id}`,
      match_id && `/matches/${match_id}`,
    ];
    knownParents.set(owner, parents.filter(Boolean));
  }
  return knownParents.get(owner) ?? [];
}

/**
 * Makes one HTTP request. It uses `XMLHttpRequest` because `fetch` cannot report an upload's progress.
 * @type {(method: string, path: string, options: RequestOptions) => Promise<XMLHttpRequest>}
 */
function sendOnce(method, path, { body, key, token, ifMatch, ifNoneMatch, onUpload, download }) {
  return new Promise((resolve) => {
    const xhr = new XMLHttpRequest();
    xhr.open(method, path);
    xhr.responseType = download ? "blob" : "json";
    xhr.timeout = onUpload || download ? 0 : REQUEST_TIMEOUT_MS;
    if (token) xhr.setRequestHeader("Authorization", `Bearer ${token}`);
    if (key) xhr.setRequestHeader("Idempotency-Key", key);
    if (ifMatch) xhr.setRequestHeader("If-Match", ifMatch);
    if (ifNoneMatch) xhr.setRequestHeader("If-None-Match", ifNoneMatch);
    if (onUpload) xhr.upload.onprogress = (event) => onUpload(event.loaded / event.total);
    xhr.onreadystatechange = () => {
      if (xhr.readyState === xhr.HEADERS_RECEIVED) noteServerTime(xhr.getResponseHeader("Date"));
    };
    xhr.onloadend = () => resolve(xhr);
    xhr.send(body instanceof Blob ? body : JSON.stringify(body));
  });
}

/** @type {(method: string, path: string, hadToken: boolean, options: RequestOptions) => string} */
function keyPromptText(method, path, hadToken, { needsKey }) {
  if (loadItem("key")) return t("key.outdated");
  if (needsKey) return t("key.needed");
  if (path.startsWith("/leagues/")) return t(hadToken ? "key.league_link_dead" : "key.or_league_link");
  if (path.startsWith("/tournaments/")) return t(hadToken ? "key.tournament_link_dead" : "key.or_tournament_link");
  if (/^\/(games|matches)\/[\da-f-]{36}/.test(path))
    return t(hadToken ? "key.scoring_link_dead" : "key.or_scoring_link");
  return t(method === "POST" && BOWLERS_WRITES.test(path) ? "key.or_bowler_link" : "key.needed");
}

/** @type {Promise<boolean> | undefined} */
let openKeyPrompt;

/**
 * Asks for the API key. Requests that fail at the same time share one dialog.
 * @param {string} reason
 */
function askForKey(reason) {
  const input = h("input", {
    type: "password",
    required: true,
    pattern: " *[!-~]+ *",
    autocomplete: "current-password",
  });
  openKeyPrompt ??= formDialog(
    t("key.title"),
    [h("p", {}, reason), field(t("key.label"), input)],
    t("key.unlock"),
    async () => {
      const token = input.value.trim();
      // Any stored key makes the page treat its user as staff, so it is checked first. Only the read key is forbidden here.
      const { status } = await sendOnce("GET", "/bowlers/me", { token });
      if (status === 401) throw new Error(t("key.wrong"));
      if (status === 403) throw new Error(t("key.only_reads"));
      saveItem("key", token);
    },
  ).finally(() => {
    openKeyPrompt = undefined;
  });
  return openKeyPrompt;
}
