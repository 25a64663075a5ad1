// Keeps the bowlers' links on this phone up to date: it stores and forgets them, and follows a rename or a revocation.

import { ApiError, hasErrorCode, request } from "../api.js";
import { friendLinks, isOwnName, ownLink } from "../credentials.js";
import { isSameText } from "../format.js";
import * as outbox from "../outbox.js";
import { removeItem, saveItem } from "../storage.js";
import { hasDraft, renameStoredItems } from "./totals.js";
import { hasUnsentTotals, queueOf } from "./unsent.js";
import { forgetVisit } from "./visits.js";

/** @typedef {import("../credentials.js").BowlerLink} BowlerLink */

/** @param {BowlerLink[]} links */
const saveFriends = (links) => saveItem("friend-links", JSON.stringify(links));

/** @param {string} name */
const friendsBut = (name) => friendLinks().filter((link) => !isSameText(link.name, name));

/** @param {BowlerLink} link */
export function saveOwnLink(link) {
  saveItem("own-link", JSON.stringify(link));
  saveFriends(friendsBut(link.name));
}

/** @param {BowlerLink} link */
export function saveFriendLink(link) {
  if (isOwnName(link.name)) return;
  // The same token may be stored under a name that the friend had before.
  saveFriends([...friendsBut(link.name).filter(({ token }) => !token || token !== link.token), link]);
}

/**
 * Forgets a link and the copy of that bowler's record. Scores that are typed or queued stay.
 * @param {string} name
 */
export function forgetLink(name) {
  if (isOwnName(name)) removeItem("own-link");
  saveFriends(friendsBut(name));
  forgetVisit(name);
}

/**
 * Moves this phone's link to a new name, if it has one for the old name.
 * @type {(from: string, to: string) => void}
 */
export function renameLink(from, to) {
  const own = ownLink();
  const friend = friendLinks().find((link) => isSameText(link.name, from));
  saveFriends(friendsBut(from));
  if (own && isOwnName(from)) saveOwnLink({ ...own, name: to });
  else if (friend) saveFriendLink({ ...friend, name: to });
}

/** @param {string} name */
export const hasUnsavedScores = (name) => hasDraft(name) || hasUnsentTotals(name);

/**
 * Asks whose token this is. Resolves to null if the server does not know it.
 * @type {(token: string) => Promise<{name: string | null, read_only: boolean} | null>}
 */
export const holderOf = (token) =>
  request("GET", "/bowlers/me", { token }).catch((error) => {
    if (hasErrorCode(error, "unauthorized")) return null;
    throw error;
  });

/**
 * Finds out whether a link was revoked or its bowler renamed, stores that, and resolves to the link as it now is. With
 * no network it stays as it was.
 * @type {(link: BowlerLink) => Promise<BowlerLink>}
 */
export async function refreshLink(link) {
  const { token } = link;
  if (!token) return link;
  try {
    const holder = await holderOf(token);
    const fresh = { name: holder?.name ?? link.name, token, isRevoked: !holder };
    if (fresh.name !== link.name) {
      if (ownLink()?.token === token) await moveUnsavedScores(link.name, fresh.name, token);
      forgetVisit(link.name);
    }
    // The link may have been forgotten or replaced while the server was being asked.
    if (ownLink()?.token === token) saveOwnLink(fresh);
    else saveFriends(friendLinks().map((friend) => (friend.token === token ? fresh : friend)));
    return fresh;
  } catch (error) {
    if (error instanceof ApiError) return link;
    throw error;
  }
}

/**
 * Moves a bowler's typed and queued totals to their new name.
 * @type {(from: string, to: string, token: string) => Promise<void>}
 */
export async function moveUnsavedScores(from, to, token) {
  if (isSameText(from, to)) return;
  for (const write of outbox.allWrites().filter(({ board }) => board === queueOf(from))) {
    const body = JSON.parse(JSON.stringify(write.body), (field, value) =>
      field === "create" ? value.map((/** @type {object} */ game) => ({ ...game, bowler: to })) : value,
    );
    // Earlier releases queued each total as a game of its own.
    if (!body.create) body.bowler = to;
    // Every tab derives the same new key, so the scores are stored once even if two tabs move them.
    const moved = { board: queueOf(to), path: write.path, body, label: write.label, key: `${write.key}-moved` };
    outbox.update((await hasArrived(write, token)) ? [] : [moved], [write]);
  }
  // A page has room for one night's typed scores, so those under the new name are not overwritten.
  if (!hasDraft(to)) renameStoredItems(from, to);
}

/**
 * A write may have been stored before the rename, and have lost its reply. The server then accepts it as a repeat, and
 * otherwise refuses it for having the old name.
 * @type {(write: PendingWrite, token: string) => Promise<boolean>}
 */
async function hasArrived({ path, body, key }, token) {
  try {
    await request("POST", path, { body, key, token });
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.isPermanent && error.code !== "internal") return false;
    throw error;
  }
}

/** Sends again whatever was refused for want of a working link. */
export const resendRefusedWrites = () =>
  outbox.retry(outbox.allWrites().filter(({ problem }) => problem?.code === "unauthorized"));
