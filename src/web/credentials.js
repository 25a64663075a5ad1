// The API key and the tokens that this browser holds.

import { forget, namesStarting, recall, remember } from "./storage.js";

/**
 * `owner` is the path that the token came with, such as `/matches/ID`.
 * @type {(owner: string, token: string) => void}
 */
export const keepToken = (owner, token) => remember(`token.${owner}`, token);

/** @param {string} owner */
export const tokenOf = (owner) => recall(`token.${owner}`);

/** @param {string} owner */
export const dropToken = (owner) => forget(`token.${owner}`);

/**
 * The paths that this browser holds tokens for.
 * @param {"matches" | "leagues"} kind
 */
export const tokenOwners = (kind) => namesStarting(`token./${kind}/`).map((name) => name.slice("token.".length));

/**
 * A link that hands a token over. It is in the fragment, which a browser never sends to any server.
 * @type {(path: string, token?: string | null) => string}
 */
export const linkTo = (path, token) =>
  `${location.origin}${location.pathname}#${path}${token ? `?token=${token}` : ""}`;

/** Keeps the token that the address has, and takes it out of the address bar and the history. */
export function takeTokenFromAddress() {
  const [, path, token] = location.hash.match(/^#(\/[\w/-]+)\?token=([\w-]+)$/) ?? [];
  if (!token) return;
  // A secretary's link leads to the office, and its token opens the whole league.
  keepToken(path.match(/^\/leagues\/[\w-]+/)?.[0] ?? path, token);
  history.replaceState(null, "", `#${path}`);
}
