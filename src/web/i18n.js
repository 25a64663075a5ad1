// Looks up the page's text in the catalogue of the user's language. `boot.js` has chosen that language.

/** @typedef {keyof typeof import("./languages/en.json")} MessageKey */

export const language = document.documentElement.lang;
/**
 * The browser's own variant of the language, such as `en-GB`, decides how dates and numbers are written. On Linux a
 * browser may offer a tag such as `en-US@posix`, which `Intl` refuses.
 */
export const locale = navigator.languages.find((tag) => new RegExp(`^${language}(-\\w+)*$`).test(tag)) ?? language;

const pluralRules = new Intl.PluralRules(locale);
// Scores such as a team's 2871 are written without a separator, as on a score sheet.
const numberFormat = new Intl.NumberFormat(locale, { maximumFractionDigits: 2, useGrouping: false });
const largeNumberFormat = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });

/**
 * A message is a text, or one text for each of the language's plural forms.
 * @type {Record<string, string | Record<string, string>>}
 */
const messages = {};

/** The server leaves out of the first file whatever a guest's first screens do not need, and puts it in this one. */
export const OTHER_MESSAGES = `languages/${language}.rest.json`;

/** This must finish before any script that needs the messages runs, since a script may look up text as it loads. */
export async function loadMessages(file = `languages/${language}.json`) {
  const reply = await fetch(window.boot.index.base + file);
  // The body of a 404 from an upgraded server is JSON too.
  if (!reply.ok) throw new Error(`The catalogue was refused with ${reply.status}.`);
  Object.assign(messages, await reply.json());
}

/**
 * @param {string} key
 * @returns {key is MessageKey}
 */
export const hasMessage = (key) => key in messages;

/** @param {number} number */
export const formatNumber = (number) => (Math.abs(number) < 10_000 ? numberFormat : largeNumberFormat).format(number);

/**
 * Like `t`, for a message that has elements in it, such as a link.
 * @type {(key: MessageKey, values?: Record<string, Child>) => Child[]}
 */
export function tParts(key, values = {}) {
  const message = messages[key];
  const text = typeof message === "string" ? message : message[pluralRules.select(Number(values.count))];
  // Splitting on a group puts the placeholders' names at the odd indexes.
  return text.split(/\{(\w+)\}/).map((part, index, parts) => {
    // Korean puts 번 after a number, as in "7번 레인", but not after a lane's name such as "party".
    if (index % 2 === 0)
      return /[a-z-]$/.test(String(values[parts[index - 1]] ?? "")) ? part.replace(/^번 /, " ") : part;
    const value = values[part];
    if (value === undefined) throw new TypeError(`The message ${key} needs a value for {${part}}.`);
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/**
 * Returns a message with its `{placeholders}` filled in. The value `count` chooses the plural form.
 * @type {(key: MessageKey, values?: Record<string, string | number>) => string}
 */
export const t = (key, values) => tParts(key, values).join("");
