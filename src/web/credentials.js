// The API key and the tokens that this browser holds.

import { keysStartingWith, loadItem, removeItem, saveItem } from "./storage.js";

/**
 * `owner` is the path that the token came with, such as `/matches/ID`.
 * @type {(resourcePath: string, token: string) => void}
 */
export const saveToken = (resourcePath, token) => saveItem(`token.${resourcePath}`, token);

/** @param {string} resourcePath */
export const tokenOf = (resourcePath) => loadItem(`token.${resourcePath}`);

/** @param {string} resourcePath */
export const removeToken = (resourcePath) => removeItem(`token.${resourcePath}`);

/**
 * The paths that this browser holds tokens for.
 * @param {"matches" | "leagues"} kind
 */
export const pathsWithTokens = (kind) => keysStartingWith(`token./${kind}/`).map((name) => name.slice("token.".length));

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
  saveToken(path.match(/^\/leagues\/[\w-]+/)?.[0] ?? path, token);
  history.replaceState(null, "", `#${path}`);
}
