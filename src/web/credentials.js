// Stores the access tokens that this browser has been given, and builds the links that share them.

import { keysStartingWith, loadItem, loadJson, saveItem } from "./storage.js";

/** Each of these has one token at a time, and a link does not show whether it has that one. */
const HAS_ONE_TOKEN = /^\/(matches|lanes|leagues|tournaments)\/[\w-]+$/;
const MAX_TOKENS = 8;

/** @type {(resourcePath: string, tokens: string[]) => void} */
function saveTokens(resourcePath, [first, ...others]) {
  saveItem(`token.${resourcePath}`, first ?? null);
  saveItem(`other-tokens.${resourcePath}`, others.length ? JSON.stringify(others) : null);
}

/**
 * Stores a token that the server has just given, under the path of the resource that it is for, such as `/matches/ID`.
 * @type {(resourcePath: string, token: string) => void}
 */
export const saveToken = (resourcePath, token) => saveTokens(resourcePath, [token]);

/**
 * Returns the token that is most likely to work.
 * @param {string} resourcePath
 */
export const tokenOf = (resourcePath) => loadItem(`token.${resourcePath}`);

/**
 * Lists all the tokens that links have brought for a resource, in the order in which to try them.
 * @type {(resourcePath: string) => string[]}
 */
export const tokensOf = (resourcePath) =>
  [tokenOf(resourcePath), ...(loadJson(`other-tokens.${resourcePath}`) ?? [])].filter(Boolean);

/** @param {string} resourcePath */
export const removeToken = (resourcePath) => saveTokens(resourcePath, []);

/**
 * Puts a token that the server has refused behind its resource's others. It is kept, since restoring a backup can bring
 * it back to life.
 * @param {string} token
 */
export function demoteToken(token) {
  for (const name of keysStartingWith("other-tokens.")) {
    const path = name.slice("other-tokens.".length);
    const tokens = tokensOf(path);
    if (tokens.includes(token)) saveTokens(path, [...tokens.filter((other) => other !== token), token]);
  }
}

/**
 * Lists the paths of the matches, leagues or tournaments that this browser has tokens for.
 * @param {"matches" | "leagues" | "tournaments"} kind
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
  // A secretary's or a director's link points at the office page, but its token is valid for the whole league or tournament.
  const resourcePath = path.match(/^\/(leagues|tournaments)\/[\w-]+/)?.[0] ?? path;
  // This may be an old link, so the tokens that are already here are kept too.
  const earlier = HAS_ONE_TOKEN.test(resourcePath) ? tokensOf(resourcePath) : [];
  saveTokens(resourcePath, [...new Set([token, ...earlier])].slice(0, MAX_TOKENS));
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
