// Checks and stores the server's read key, which is all that the leaders' screen needs. It is stored apart from the API
// key, so no other page sends it or takes this browser for the staff's.

import { ApiError, hasErrorCode, request } from "../api.js";
import { linkTo } from "../credentials.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { loadItem, saveItem } from "../storage.js";

const STORED_AS = "read-key";
const KEY_FORM = /^[!-~]+$/;

/** What was given as the read key is something else. The message says what to do about it. */
export class NotReadKeyError extends Error {}

/** Resolves to false if the server lets anyone in. */
export async function serverHasKey() {
  // `request` would add the credentials that this browser has.
  const reply = await fetch("/bowlers/me", { cache: "no-store" }).catch(() => undefined);
  if (!reply?.ok && reply?.status !== 401) throw new ApiError();
  return !reply.ok;
}

/**
 * Throws unless `key` is the read key, or the server has no keys. Reading the leaders would not show that, since the API
 * key can read them too. So this uses a route that accepts the API key, forbids the read key and does not know any other.
 * @param {string} key
 */
export async function checkReadKey(key) {
  if (!KEY_FORM.test(key)) throw new NotReadKeyError(t("leaders.key_wrong"));
  let holder;
  try {
    holder = await request("GET", "/bowlers/me", { token: key });
  } catch (error) {
    if (hasErrorCode(error, "forbidden")) return;
    throw hasErrorCode(error, "unauthorized") ? new NotReadKeyError(t("leaders.key_wrong")) : error;
  }
  if (holder.name) throw new NotReadKeyError(t("leaders.key_wrong"));
  if (await serverHasKey()) throw new NotReadKeyError(t("leaders.key_is_api_key"));
}

/** It is no password field, since a browser would offer to keep the read key in place of the API key that it has saved. */
export const readKeyInput = () =>
  h("input", { required: true, autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" });

/**
 * A key may have any punctuation in it, so it cannot travel as the `token` of other links.
 * @param {string} key
 */
export const linkWithReadKey = (key) => linkTo(`/leaders?read_key=${encodeURIComponent(key)}`);

/** Keeps the screen's read key, which comes from its link or is typed on it. */
export function readKeyHolder() {
  // In a link that was written by hand, a plus sign is part of the key, since no key has a space.
  let keyInLink = new URLSearchParams(location.hash.replace(/^[^?]*/, "").replaceAll("+", "%2B")).get("read_key");

  /** @param {string} key */
  async function save(key) {
    await checkReadKey(key);
    saveItem(STORED_AS, key);
    keyInLink = null;
  }

  /** Resolves to the key to send, or to null if this screen has been given none. */
  async function current() {
    if (!keyInLink) return loadItem(STORED_AS);
    const refusal = await save(keyInLink).catch((error) => {
      if (error instanceof NotReadKeyError) return error;
      throw error;
    });
    // The key stays in the address until the server has answered, so that a reload during an outage does not lose it.
    if (location.hash.startsWith("#/leaders?")) history.replaceState(null, "", "#/leaders");
    // A screen's home page may be an old link, which must not replace a newer key that was typed on it.
    if (refusal && !loadItem(STORED_AS)) throw refusal;
    keyInLink = null;
    return loadItem(STORED_AS);
  }

  return { save, current };
}
