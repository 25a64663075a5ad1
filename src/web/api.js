// Requests to the public API.

import { pathsWithTokens, tokenOf } from "./credentials.js";
import { field, h } from "./dom.js";
import { problemMessage } from "./error-messages.js";
import { formDialog } from "./parts/forms.js";
import { loadItem, saveItem } from "./storage.js";

const REQUEST_TIMEOUT_MS = 10_000;
const TEMPORARY_ERROR_CODES = ["unavailable", "request_timeout"];

export class ApiError extends Error {
  /** @param {Problem} [problem] Only a reply with one of our own codes counts as one: a proxy's error page does not. */
  constructor(problem) {
    super(problemMessage(problem));
    this.code = problem?.code;
    this.problem = problem;
    /** Whether sending the same request again would be of no use. */
    this.isPermanent = Boolean(problem) && !TEMPORARY_ERROR_CODES.includes(this.code ?? "");
  }
}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const hasErrorCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.code ?? "");

/** @type {(body: any) => Problem | undefined} */
export const asProblem = (body) => (typeof body?.code === "string" && body.title && body.detail ? body : undefined);

/** `crypto.randomUUID` is missing over plain http. */
export function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @typedef {object} RequestOptions
 * @property {object | Blob} [body]
 * @property {string} [key] The idempotency key.
 * @property {string} [ifMatch] The tag of the state that the change is meant for.
 * @property {string} [ifNoneMatch] The tag of the state that is held already, or `*` to create and never replace.
 * @property {string | null} [token] Send just this credential, and never ask for the API key.
 * @property {boolean} [needsKey] No token may do this, so ask for the API key.
 * @property {boolean} [noKeyPrompt] Fail, and do not ask, if the API key is wanted.
 * @property {(share: number) => void} [onUpload]
 * @property {boolean} [download] The reply is a file.
 */

/** @type {(method: string, path: string, options?: RequestOptions) => Promise<any>} */
export const request = async (method, path, options) => (await sendWithCredentials(method, path, options)).response;

/**
 * A whole list, however many pages it has.
 * @type {(list: "lanes" | "leagues" | "matches", filter?: Record<string, string>, options?: RequestOptions) => Promise<any[]>}
 */
export async function readAll(list, filter, options) {
  const items = [];
  let cursor = "";
  do {
    const query = new URLSearchParams({ ...filter, limit: "100", ...(cursor && { cursor }) });
    const page = await request("GET", `/${list}?${query}`, options);
    items.push(...page[list]);
    cursor = page.next_cursor;
  } while (cursor);
  return items;
}

/**
 * A game or match as it is now, with the tag that `ifMatch` takes. The state is null if it still has the tag `ifNoneMatch`.
 * @type {(path: string, options?: RequestOptions) => Promise<{state: any, etag: string}>}
 */
export async function readWithEtag(path, options) {
  const reply = await sendWithCredentials("GET", path, options);
  // A proxy that compresses marks the tag as weak, and changes nothing else.
  return { state: reply.response, etag: reply.getResponseHeader("ETag")?.replace(/^W\//, "") ?? "" };
}

/** @type {(method: string, path: string, options?: RequestOptions) => Promise<XMLHttpRequest>} */
async function sendWithCredentials(method, path, options = {}) {
  for (;;) {
    const tokens = options.token || options.needsKey ? [] : (await storedTokens(method, path)).filter(Boolean);
    // Any of them may be out of date while another is good.
    const credentials = options.token ? [options.token] : [...tokens, loadItem("key")].filter(Boolean);
    let authError = new ApiError();
    for (const credential of credentials.length ? credentials : [null]) {
      const reply = await sendOnce(method, path, { ...options, token: credential });
      const { status, response } = reply;
      if (status === 304) return reply;
      // A login page for the network answers 200 too, but not with JSON.
      if (status >= 200 && status < 300 && (response || status === 204)) return reply;
      const body = response instanceof Blob ? await new Response(response).json().catch(() => null) : response;
      const error = new ApiError(asProblem(body));
      if (error.code !== "unauthorized" && error.code !== "forbidden") throw error;
      if (authError.code !== "forbidden") authError = error;
    }
    if (authError.code === "forbidden" || options.noKeyPrompt || options.token) throw authError;
    if (!(await askForKey(keyPromptText(path, tokens.length > 0, options)))) throw authError;
  }
}

/**
 * The tokens of the league and the match that a path belongs to, where this browser was given them.
 * @type {(method: string, path: string) => Promise<(string | null)[]>}
 */
async function storedTokens(method, path) {
  const [, owner, kind] = path.match(/^(\/(games|matches|leagues)\/[\da-f-]{36})/) ?? [];
  // Of these, only a league has something that is not open to read: its export.
  if (kind === "leagues") return [tokenOf(owner)];
  if (!owner || method === "GET") return [];
  const mayHaveParentToken =
    pathsWithTokens("leagues").length > 0 || (kind === "games" && pathsWithTokens("matches").length > 0);
  return [...(mayHaveParentToken ? await parentsOf(owner) : []), owner].map(tokenOf);
}

/**
 * Nothing ever moves to another match or league, so one look is enough.
 * @type {Map<string, string[]>}
 */
const knownParents = new Map();

/** @param {string} owner A game's or a match's path. */
async function parentsOf(owner) {
  if (!knownParents.has(owner)) {
    const { league_id, match_id } = await request("GET", owner);
    knownParents.set(owner, [league_id && `/leagues/${league_id}`, match_id && `/matches/${match_id}`].filter(Boolean));
  }
  return knownParents.get(owner) ?? [];
}

/**
 * Not `fetch`, which cannot report an upload's progress.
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
    xhr.onloadend = () => resolve(xhr);
    xhr.send(body instanceof Blob ? body : JSON.stringify(body));
  });
}

/** @type {(path: string, hadToken: boolean, options: RequestOptions) => string} */
function keyPromptText(path, hadToken, { needsKey }) {
  if (loadItem("key")) return "That is not this server's API key.";
  if (needsKey) return "This needs the server's key. Ask whoever runs the server.";
  if (path.startsWith("/leagues/"))
    return hadToken
      ? "Your secretary's link no longer works. Cancel and ask for a new one, or enter the server's key."
      : "This needs the server's key, or the secretary's link for this league.";
  return hadToken
    ? "Your scoring link no longer works. Cancel and scan a new one, or enter the server's key."
    : "This needs the server's key, or a scoring link. Watching does not.";
}

/** @type {Promise<boolean> | undefined} */
let openKeyPrompt;

/**
 * Requests that are refused together share one question.
 * @param {string} reason
 */
function askForKey(reason) {
  const input = h("input", {
    type: "password",
    required: true,
    pattern: " *[!-~]+ *",
    autocomplete: "current-password",
  });
  openKeyPrompt ??= formDialog("Enter the API key", [h("p", {}, reason), field("API key", input)], "Unlock", () =>
    saveItem("key", input.value.trim()),
  ).finally(() => {
    openKeyPrompt = undefined;
  });
  return openKeyPrompt;
}

/**
 * Makes a function that creates things. Sent again unchanged after a failure, a request counts once.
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
