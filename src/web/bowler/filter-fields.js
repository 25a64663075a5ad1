// The controls that narrow a bowler's games by dates, tags and rules.

import { button, draw, field, h, select } from "../dom.js";
import { alertLine, reason } from "../parts/forms.js";
import { day, RULES } from "../words.js";
import { withTag } from "./filter.js";
import { statsByTag } from "./groups.js";

/** @typedef {import("./filter.js").Filter} Filter */

/** @type {(current: () => Filter, change: (parts: Partial<Filter>) => void) => {element: HTMLElement, show: (tagKeys: string[]) => void}} */
export function filterFields(current, change) {
  const from = h("input", { type: "date", max: "9999-12-31", onchange: () => change({ from: from.value }) });
  const to = h("input", { type: "date", max: "9999-12-31", onchange: () => change({ to: to.value }) });
  const rules = select({ "": "Any", ...RULES });
  rules.onchange = () => change({ rules: rules.value });
  const key = h("select", { onchange: offerValues });
  const value = h("select", { disabled: true, onchange: addTag });
  const tagRow = h("div", { class: "row", hidden: true }, field("With the tag", key), field("Set to", value));
  const error = alertLine();
  const chips = h("div", { class: "chips" });
  const summary = h("summary", {}, "Filter by dates and tags");
  let keysOffered = "";

  /** @type {(list: HTMLSelectElement, texts: string[]) => void} */
  function offer(list, texts) {
    draw(list, new Option("Choose…", ""), ...texts.map((text) => new Option(text, text)));
    list.disabled = !texts.length;
  }

  async function offerValues() {
    const chosen = key.value;
    error.textContent = "";
    offer(value, []);
    try {
      const groups = chosen ? (await statsByTag(current(), chosen)).groups : [];
      const values = groups.map((group) => group.value);
      if (chosen === key.value) offer(value, values);
    } catch (refusal) {
      key.value = "";
      error.textContent = reason(refusal);
    }
  }

  function addTag() {
    change(withTag(current(), key.value, value.value));
    key.value = "";
    key.focus();
    offer(value, []);
  }

  /** @type {(words: string, without: Partial<Filter>) => HTMLElement} */
  function chip(words, without) {
    function remove() {
      change(without);
      summary.focus();
    }
    return button(`${words} ✕`, remove, { "aria-label": `Remove the filter ${words}`, "data-focus": words });
  }

  /** @param {string[]} tagKeys */
  function show(tagKeys) {
    const filter = current();
    // Setting a date that is half typed would wipe it.
    if (from.value !== filter.from) from.value = filter.from;
    if (to.value !== filter.to) to.value = filter.to;
    rules.value = filter.rules;
    tagRow.hidden = !tagKeys.length;
    if (keysOffered !== tagKeys.join()) {
      offer(key, tagKeys);
      offer(value, []);
    }
    keysOffered = tagKeys.join();
    draw(
      chips,
      filter.from && chip(`From ${day(`${filter.from}T12:00`)}`, { from: "" }),
      filter.to && chip(`To ${day(`${filter.to}T12:00`)}`, { to: "" }),
      filter.rules && chip(rules.selectedOptions[0]?.text ?? filter.rules, { rules: "" }),
      filter.tags.map((tag) => chip(tag.replace(":", ": "), { tags: filter.tags.filter((other) => other !== tag) })),
    );
  }

  const dates = h("div", { class: "row" }, field("From", from), field("To", to), field("Rules", rules));
  return { element: h("div", { class: "filter" }, h("details", {}, summary, dates, tagRow, error), chips), show };
}
