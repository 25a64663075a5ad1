// Wraps localStorage and sessionStorage. If the browser forbids storage or is full, values are kept in memory until the
// page closes.

const PREFIX = "tenpin.";
/** Items under this prefix only repeat what the server has, so they give way when anything else needs the room. */
export const EXPENDABLE = "expendable.";

/**
 * The values that localStorage refused. They take precedence over what it holds, and null marks a removed item.
 * @type {Map<string, string | null>}
 */
const memoryFallback = new Map();

/**
 * Returns null if `access` throws. Where storage is forbidden, even reading `localStorage` itself throws.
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
    if (value === null || name.startsWith(EXPENDABLE)) return;
    const expendable = keysStartingWith(EXPENDABLE);
    expendable.forEach(removeItem);
    if (expendable.length) saveItem(name, value);
  }
}

/** @param {string} name */
export const removeItem = (name) => saveItem(name, null);

/** @param {string} name */
export const isPersisted = (name) => !memoryFallback.has(name);

export const isAllPersisted = () => memoryFallback.size === 0;

/**
 * Loads and parses an item. Returns null if it is missing or is not valid JSON.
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
 * Loads a setting that can differ between tabs. A new tab starts with the value that any tab saved last.
 * @param {string} name
 */
export const loadTabItem = (name) => orNull(() => sessionStorage.getItem(PREFIX + name)) ?? loadItem(name);

/** @type {(name: string, value: string) => void} */
export function saveTabItem(name, value) {
  orNull(() => sessionStorage.setItem(PREFIX + name, value));
  saveItem(name, value);
}
