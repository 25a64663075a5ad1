// Provides the fields for an event's divisions.

import { button, h, hint } from "../../dom.js";
import { isSameText } from "../../format.js";
import { t } from "../../i18n.js";
import { fold, row } from "../../league/office/form-layout.js";
import { numberField, textField } from "./controls.js";

/** @param {TournamentEvent | undefined} event */
export function divisionFields(event) {
  /** @type {Map<Api["Division"], () => Api["Division"]>} Each division as it was, and what reads it as it is now. */
  const readers = new Map();
  const list = h("div", { class: "stack" });
  const addButton = button(t("director.division.add"), () => add({ name: "" }).focus());

  /** @param {Api["Division"]} division */
  function add(division) {
    const name = textField(t("director.division.name"), division.name, { required: true });
    const min = numberField(t("director.division.min"), division.min_average, 0, 300);
    const max = numberField(t("director.division.max"), division.max_average, 0, 300);
    const remove = button(t("director.division.remove"), () => {
      readers.delete(division);
      element.remove();
      addButton.focus();
    });
    const element = h(
      "div",
      { class: "stack form-group" },
      name.element,
      row(min.element, max.element),
      h("div", {}, remove),
    );
    // The prizes are edited in another tab, and stay with their division.
    readers.set(division, () => ({
      ...division,
      name: name.input.value.trim(),
      min_average: min.read(),
      max_average: max.read(),
    }));
    list.append(element);
    return name.input;
  }

  const current = event?.divisions ?? [];
  current.forEach(add);
  const read = () => [...readers.values()].map((reader) => reader());

  /**
   * Before anyone has a score, a dry run shows neither a lost prize list nor the entries that leave a division.
   * @param {Api["Division"]} division
   */
  function warningsFor(division) {
    const { name, prizes } = division;
    const isNameGone = !read().some((other) => isSameText(other.name, name));
    const count = isNameGone
      ? (event?.entries.filter((entry) => isSameText(entry.division ?? "", name)).length ?? 0)
      : 0;
    return [
      ...(prizes?.length && !readers.has(division) ? [t("director.division.prizes_lost", { name })] : []),
      ...(count ? [t("director.division.entries_leave", { name, count })] : []),
    ];
  }

  return {
    element: fold(
      t("director.division.title"),
      [hint(t("director.division.help")), list, h("div", {}, addButton)],
      current.length > 0,
    ),
    read,
    warnings: () => current.flatMap(warningsFor),
  };
}
