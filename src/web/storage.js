// What the page remembers. Where the browser forbids storage, or has no room, it remembers until it is closed.

const PREFIX = "tenpin.";

/**
 * The writes that storage refused. They hide what it still holds; null is a removal.
 * @type {Map<string, string | null>}
 */
const memoryFallback = new Map();

/**
 * Even naming `localStorage` throws where it is forbidden.
 * @template T
 * @param {() => T} access
 */
function orNull(access) {
  try {
    return access();
  } catch {
    return null;
  }
}

/** @type {(name: string) => string | null} */
export const loadItem = (name) =>
  memoryFallback.has(name) ? (memoryFallback.get(name) ?? null) : orNull(() => localStorage.getItem(PREFIX + name));

/** @type {(name: string, value: string | null) => void} */
export function saveItem(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
    memoryFallback.delete(name);
  } catch {
    memoryFallback.set(name, value);
  }
}

/** @param {string} name */
export const removeItem = (name) => saveItem(name, null);

/** @param {string} name */
export const isPersisted = (name) => !memoryFallback.has(name);

/**
 * Text that is not JSON counts as nothing.
 * @type {(name: string) => any}
 */
export const loadJson = (name) => orNull(() => JSON.parse(loadItem(name) ?? "null"));

/** @param {string} prefix */
export function keysStartingWith(prefix) {
  const stored = (orNull(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const names = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...memoryFallback.keys()]);
  return [...names].filter((name) => name.startsWith(prefix) && memoryFallback.get(name) !== null);
}

/**
 * For a choice that two tabs may make differently. A new tab starts with the latest one.
 * @param {string} name
 */
export const loadTabItem = (name) => orNull(() => sessionStorage.getItem(PREFIX + name)) ?? loadItem(name);

/** @type {(name: string, value: string) => void} */
export function saveTabItem(name, value) {
  orNull(() => sessionStorage.setItem(PREFIX + name, value));
  saveItem(name, value);
}
