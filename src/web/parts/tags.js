// Formats and edits tags, which are labels on a game such as the ball or the centre.

import { randomKey } from "../api.js";
import { button, h, redraw } from "../dom.js";
import { isSameText } from "../format.js";
import { t } from "../i18n.js";

const MAX_TAGS = 16;
/** Text that is typed in place of a tag's name, with no value, is stored under this key. */
const NOTE_KEY = "note";
/**
 * These keys are the same in every language, so that games stay comparable. Each is offered with its meaning.
 * @type {Map<string, string>}
 */
const SUGGESTED_KEYS = new Map([
  ["ball", t("tags.key_ball")],
  ["centre", t("tags.key_centre")],
  ["event", t("tags.key_event")],
  [NOTE_KEY, t("tags.key_note")],
  ["oil", t("tags.key_oil")],
]);

/** @type {(tags: Tags, key: string) => string | undefined} */
export const tagValue = (tags, key) => Object.entries(tags).find(([other]) => isSameText(other, key))?.[1];

/** @type {(tags: Tags, others: Tags) => Tags} */
export const tagsNotIn = (tags, others) =>
  Object.fromEntries(Object.entries(tags).filter(([key, value]) => tagValue(others, key) !== value));

/** @param {Tags} tags */
export const formatTags = (tags) =>
  Object.entries(tags)
    .map(([key, value]) => `${key}: ${value}`)
    .join(" · ");

/**
 * Returns a patch with only the tags that the user changed, so that a tag added meanwhile on another device survives.
 * @type {(before: Tags, after: Tags) => Record<string, string | null>}
 */
export function tagChanges(before, after) {
  const removed = Object.keys(before).filter((key) => tagValue(after, key) === undefined);
  return { ...Object.fromEntries(removed.map((key) => [key, null])), ...tagsNotIn(after, before) };
}

/** @type {(label: string, value: string, suggest: () => string[]) => [HTMLInputElement, Child]} */
function suggestingInput(label, value, suggest) {
  const list = h("datalist", { id: randomKey() });
  const onfocus = () =>
    redraw(
      list,
      [...new Set(suggest())].map((text) => h("option", { value: text, label: SUGGESTED_KEYS.get(text) })),
    );
  const attributes = { value, placeholder: label, onfocus, list: list.id, "aria-label": label };
  return [h("input", { ...attributes, autocomplete: "off", autocapitalize: "none" }), list];
}

/**
 * @param {Tags | string[][]} tags The tags to start with, or what `typedRows` returned earlier.
 * @param {() => Tags[]} [usedBefore] Tags to suggest.
 */
export function tagFields(tags, usedBefore = () => []) {
  /** @type {Set<{key: HTMLInputElement, value: HTMLInputElement}>} */
  const pairs = new Set();
  const rows = h("div", { class: "tag-rows" });
  const more = button(t("tags.add"), () => addRow().focus());
  const element = h("div", { class: "tag-rows" }, rows, more);

  const knownKeys = () => [...usedBefore().flatMap((used) => Object.keys(used)), ...SUGGESTED_KEYS.keys()];

  function addRow(keyText = "", valueText = "") {
    const [key, keyList] = suggestingInput(t("tags.key"), keyText, knownKeys);
    const values = () => usedBefore().flatMap((used) => tagValue(used, key.value.trim()) ?? []);
    const [value, valueList] = suggestingInput(t("tags.value"), valueText, values);
    const pair = { key, value };
    function remove() {
      pairs.delete(pair);
      row.remove();
      more.hidden = false;
      more.focus();
      element.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const row = h("div", {}, key, value, button("✕", remove, { "aria-label": t("tags.remove") }), keyList, valueList);
    rows.append(row);
    pairs.add(pair);
    more.hidden = pairs.size >= MAX_TAGS;
    return key;
  }

  const typedRows = () => [...pairs].map(({ key, value }) => [key.value.trim(), value.value.trim()]);
  const textsWithoutValue = () => typedRows().flatMap(([key, value]) => (key && !value ? key : []));

  /** @param {string} text */
  const isKey = (text) =>
    [...knownKeys(), ...(Array.isArray(tags) ? [] : Object.keys(tags))].some((key) => isSameText(key, text));

  /** Returns the typed tags. Text that has no value and is not a tag's name, such as "Red pearl", joins the note. */
  function entries() {
    const whole = typedRows().flatMap(([key, value]) => (value ? [[key.replace(/\s+/g, "-"), value]] : []));
    const notes = textsWithoutValue().filter((text) => !isKey(text));
    if (!notes.length) return whole;
    const note = whole.find(([key]) => isSameText(key, NOTE_KEY));
    return [...whole.filter((tag) => tag !== note), [NOTE_KEY, (note ? [note[1], ...notes] : notes).join(", ")]];
  }

  /** @returns {Tags} */
  function read() {
    const unfinished = textsWithoutValue().find(isKey);
    if (unfinished) throw new Error(t("tags.needs_value", { key: unfinished }));
    const keys = entries().map(([key]) => key);
    for (const [index, key] of keys.entries()) {
      if (!/^[\p{L}\p{N}_-]{1,32}$/u.test(key)) throw new Error(t("tags.bad_key"));
      if (keys.slice(0, index).some((other) => isSameText(other, key))) throw new Error(t("tags.repeated", { key }));
    }
    return Object.fromEntries(entries());
  }

  for (const [key, value] of Array.isArray(tags) ? tags : Object.entries(tags)) addRow(key, value);
  if (!pairs.size) addRow();
  return { element, read, typedRows, asText: () => formatTags(Object.fromEntries(entries())) };
}
