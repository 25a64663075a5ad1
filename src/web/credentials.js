// Stores the access tokens that this browser has been given, and builds the links that share them.

import { keysStartingWith, loadItem, loadJson, removeItem, saveItem } from "./storage.js";

/**
 * Stores a token under the path of the resource that it is for, such as `/matches/ID`.
 * @type {(resourcePath: string, token: string) => void}
 */
export const saveToken = (resourcePath, token) => saveItem(`token.${resourcePath}`, token);

/** @param {string} resourcePath */
export const tokenOf = (resourcePath) => loadItem(`token.${resourcePath}`);

/** @param {string} resourcePath */
export const removeToken = (resourcePath) => removeItem(`token.${resourcePath}`);

/**
 * Lists the paths of the matches or leagues that this browser has tokens for.
 * @param {"matches" | "leagues"} kind
 */
export const pathsWithTokens = (kind) => keysStartingWith(`token./${kind}/`).map((name) => name.slice("token.".length));

/**
 * Builds a link that can carry a token. The token goes in the URL fragment, which browsers never send to a server.
 * @type {(path: string, token?: string | null) => string}
 */
export const linkTo = (path, token) =>
  `${location.origin}${location.pathname}#${path}${token ? `${path.includes("?") ? "&" : "?"}token=${token}` : ""}`;

/**
 * Stores the token in the current URL, if there is one, and removes it from the address bar and the history. Any other
 * parameters stay.
 */
export function takeTokenFromAddress() {
  const [, path, query] = location.hash.match(/^#(\/[\w/-]+)\?(.*)$/) ?? [];
  const parameters = new URLSearchParams(query);
  const token = parameters.get("token");
  if (!token || !/^[\w-]+$/.test(token)) return;
  parameters.delete("token");
  // A secretary's link points at the office page, but its token is valid for the whole league.
  saveToken(path.match(/^\/leagues\/[\w-]+/)?.[0] ?? path, token);
  history.replaceState(null, "", `#${path}${String(parameters) && `?${parameters}`}`);
}

/**
 * A link to one bowler's page. It has no token on a server with no key.
 * @typedef {{name: string, token: string | null, isRevoked?: boolean}} BowlerLink
 */

/**
 * Returns the link of the bowler whose phone this is.
 * @type {() => BowlerLink | null}
 */
export const ownLink = () => loadJson("own-link");

/**
 * Lists the other bowlers' links that this phone holds. They are used only to read.
 * @type {() => BowlerLink[]}
 */
export const friendLinks = () => loadJson("friend-links") ?? [];

/** @param {string | null} name */
export const isOwnName = (name) => Boolean(name) && ownLink()?.name.toLowerCase() === name?.trim().toLowerCase();

/**
 * Returns the link with which this phone can read a bowler's games, if it has one.
 * @param {string} name
 */
export const linkFor = (name) =>
  isOwnName(name) ? ownLink() : (friendLinks().find((link) => link.name.toLowerCase() === name.toLowerCase()) ?? null);

/** Returns the address of the page of the bowler whose phone this is, if it is anybody's. */
export function ownPage() {
  const own = ownLink();
  return own && `#/bowler?name=${encodeURIComponent(own.name)}`;
}

/**
 * Returns true if this phone's own link shows that it belongs to the bowler with this name. On a server with a key, any
 * other name that a visitor types is a guest's.
 * @param {string} name
 */
export const vouchesFor = (name) => isOwnName(name) && Boolean(ownLink()?.token) && !ownLink()?.isRevoked;
