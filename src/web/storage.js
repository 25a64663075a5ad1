// What the page remembers. Where the browser forbids storage, or has no room, it remembers until it is closed.

const PREFIX = "tenpin.";

/**
 * The writes that storage refused. They hide what it still holds; null is a removal.
 * @type {Map<string, string | null>}
 */
const unsaved = new Map();

/**
 * Even naming `localStorage` throws where it is forbidden.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @type {(name: string) => string | null} */
export const recall = (name) =>
  unsaved.has(name) ? (unsaved.get(name) ?? null) : attempt(() => localStorage.getItem(PREFIX + name));

/** @type {(name: string, value: string | null) => void} */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** @param {string} name */
export const forget = (name) => remember(name, null);

/** @param {string} name */
export const outlastsReload = (name) => !unsaved.has(name);

/**
 * Text that is not JSON counts as nothing.
 * @type {(name: string) => any}
 */
export const recallJson = (name) => attempt(() => JSON.parse(recall(name) ?? "null"));

/** @param {string} start */
export function namesStarting(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const names = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...names].filter((name) => name.startsWith(start) && unsaved.get(name) !== null);
}

/**
 * For a choice that two tabs may make differently. A new tab starts with the latest one.
 * @param {string} name
 */
export const recallForTab = (name) => attempt(() => sessionStorage.getItem(PREFIX + name)) ?? recall(name);

/** @type {(name: string, value: string) => void} */
export function rememberForTab(name, value) {
  attempt(() => sessionStorage.setItem(PREFIX + name, value));
  remember(name, value);
}
