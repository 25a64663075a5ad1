// What the page remembers. Where the browser forbids storage, it remembers until it is closed.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`tenpin.${name}`);
  } catch {
    return null;
  }
}

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(`tenpin.${name}`, value);
  } catch {
    unsaved.set(name, value);
  }
}
