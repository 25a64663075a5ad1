// Finds names by any part of them.

/**
 * Removes accents and capitals, so that a search ignores them.
 * @param {string} text
 */
export const normalize = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Returns true if each word of the search is somewhere in the text.
 * @type {(text: string, search: string) => boolean}
 */
export function matchesSearch(text, search) {
  const searched = normalize(text);
  return normalize(search)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}
