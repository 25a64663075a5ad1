// Requests to the public API.

import { field, h } from "./dom.js";
import { ask } from "./parts/forms.js";
import { recall, remember } from "./storage.js";

const ANSWER_WITHIN_MS = 10_000;

export class Refusal extends Error {
  /**
   * @param {number} status 0 when the server was not reached.
   * @param {{detail?: string, errors?: LineNote[]}} problem
   */
  constructor(status, problem = {}) {
    super(problem.detail ?? "The server cannot be reached. Check the network, and try again.");
    this.status = status;
    this.lines = problem.errors ?? [];
  }
}

/** `crypto.randomUUID` is missing over plain http. */
export function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @typedef {object} Options
 * @property {object | Blob} [body]
 * @property {string} [key] The idempotency key.
 * @property {boolean} [quietly] Fail, and do not ask, if the API key is wanted.
 * @property {(share: number) => void} [onUpload]
 * @property {boolean} [download] The reply is a file.
 */

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<any>}
 */
export async function request(method, path, options = {}) {
  for (;;) {
    const { status, response } = await exchange(method, path, options);
    if (status >= 200 && status < 300) return response;
    const problem = response instanceof Blob ? await new Response(response).json().catch(() => null) : response;
    const refusal = new Refusal(status, problem ?? {});
    if (status !== 401 || options.quietly || !(await askForKey(refusal))) throw refusal;
  }
}

/**
 * Not `fetch`, which cannot report an upload's progress.
 * @type {(method: string, path: string, options: Options) => Promise<XMLHttpRequest>}
 */
function exchange(method, path, { body, key, onUpload, download }) {
  return new Promise((resolve) => {
    const xhr = new XMLHttpRequest();
    const apiKey = recall("key");
    xhr.open(method, path);
    xhr.responseType = download ? "blob" : "json";
    xhr.timeout = onUpload || download ? 0 : ANSWER_WITHIN_MS;
    if (apiKey) xhr.setRequestHeader("Authorization", `Bearer ${apiKey}`);
    if (key) xhr.setRequestHeader("Idempotency-Key", key);
    if (onUpload) xhr.upload.onprogress = (event) => onUpload(event.loaded / event.total);
    xhr.onloadend = () => resolve(xhr);
    xhr.send(body instanceof Blob ? body : JSON.stringify(body));
  });
}

/** @type {Promise<boolean> | undefined} */
let asking;

/**
 * Requests that are refused together share one question.
 * @param {Refusal} refusal
 */
function askForKey(refusal) {
  const input = h("input", {
    type: "password",
    required: true,
    pattern: " *[!-~]+ *",
    autocomplete: "current-password",
  });
  const reason = recall("key") ? refusal.message : "Keeping score here needs the server's key. Watching does not.";
  asking ??= ask("Enter the API key", [h("p", {}, reason), field("API key", input)], "Unlock", () =>
    remember("key", input.value.trim()),
  ).finally(() => {
    asking = undefined;
  });
  return asking;
}

/**
 * Makes a function that creates things. Sent again unchanged after a failure, a request counts once.
 * @param {string} path
 * @returns {(body: object) => Promise<any>}
 */
export function creator(path) {
  let last = { text: "", key: "" };
  return (body) => {
    const text = JSON.stringify(body);
    if (text !== last.text) last = { text, key: newKey() };
    return request("POST", path, { body, key: last.key });
  };
}
