// Draws the controls that filter a bowler's games by date, tag and rules.

import { button, field, h, redraw, select } from "../dom.js";
import { formatDay, RULE_LABELS } from "../format.js";
import { t } from "../i18n.js";
import { alertLine, errorMessage } from "../parts/forms.js";
import { withTag } from "./filter.js";
import { statsByTag } from "./groups.js";

/** @typedef {import("./filter.js").Filter} Filter */

/** @type {(current: () => Filter, change: (parts: Partial<Filter>) => void) => {element: HTMLElement, show: (tagKeys: string[]) => void}} */
export function filterFields(current, change) {
  const from = h("input", { type: "date", max: "9999-12-31", onchange: () => change({ from: from.value }) });
  const to = h("input", { type: "date", max: "9999-12-31", onchange: () => change({ to: to.value }) });
  const rules = select({ "": t("filter.any"), ...RULE_LABELS });
  rules.onchange = () => change({ rules: rules.value });
  const key = h("select", { onchange: loadTagValues });
  const value = h("select", { disabled: true, onchange: addTag });
  const tagRow = h(
    "div",
    { class: "row", hidden: true },
    field(t("filter.tag_key"), key),
    field(t("filter.tag_value"), value),
  );
  const error = alertLine();
  const chips = h("div", { class: "chips" });
  const summary = h("summary", {}, t("filter.title"));

  /** @type {(list: HTMLSelectElement, texts: string[]) => void} */
  function setOptions(list, texts) {
    const options = texts.map((text) => h("option", { value: text, "data-key": text }, text));
    redraw(list, h("option", { value: "" }, t("filter.choose")), options);
    list.disabled = !texts.length;
  }

  async function loadTagValues() {
    const chosen = key.value;
    error.textContent = "";
    setOptions(value, []);
    try {
      const groups = chosen ? (await statsByTag(current(), chosen)).groups : [];
      const values = groups.map((group) => group.value);
      if (chosen === key.value) setOptions(value, values);
    } catch (thrown) {
      key.value = "";
      error.textContent = errorMessage(thrown);
    }
  }

  function addTag() {
    change(withTag(current(), key.value, value.value));
    key.value = "";
    key.focus();
    setOptions(value, []);
  }

  /** @type {(label: string, without: Partial<Filter>) => HTMLElement} */
  function chip(label, without) {
    function remove() {
      change(without);
      summary.focus();
    }
    return button(`${label} ✕`, remove, { "aria-label": t("filter.remove", { label }), "data-key": label });
  }

  /** @param {string[]} tagKeys */
  function show(tagKeys) {
    const filter = current();
    // Assigning to a half-typed date field would clear it, so it is set only when the value differs.
    if (from.value !== filter.from) from.value = filter.from;
    if (to.value !== filter.to) to.value = filter.to;
    rules.value = filter.rules;
    tagRow.hidden = !tagKeys.length;
    setOptions(key, tagKeys);
    if (!key.value) setOptions(value, []);
    redraw(
      chips,
      filter.from && chip(t("filter.from_date", { date: formatDay(`${filter.from}T12:00`) }), { from: "" }),
      filter.to && chip(t("filter.to_date", { date: formatDay(`${filter.to}T12:00`) }), { to: "" }),
      filter.rules && chip(rules.selectedOptions[0]?.text ?? filter.rules, { rules: "" }),
      filter.tags.map((tag) => chip(tag.replace(":", ": "), { tags: filter.tags.filter((other) => other !== tag) })),
    );
  }

  const dates = h(
    "div",
    { class: "row" },
    field(t("filter.from"), from),
    field(t("filter.to"), to),
    field(t("filter.rules"), rules),
  );
  return { element: h("div", { class: "filter" }, h("details", {}, summary, dates, tagRow, error), chips), show };
}
