// The tags that every row gets.

import { button, field, h } from "../dom.js";

/** @type {(tags: ImportChoices["tags"], onChange: () => void) => HTMLElement} */
export function tagFields(tags, onChange) {
  /** @param {ImportChoices["tags"][number]} tag */
  function row(tag) {
    /** @type {(part: "key" | "value", placeholder: string) => HTMLInputElement} */
    function input(part, placeholder) {
      const made = h("input", { value: tag[part], placeholder, autocomplete: "off", autocapitalize: "none" });
      made.oninput = () => {
        tag[part] = made.value.trim();
        onChange();
      };
      return made;
    }
    const remove = button("Remove", () => {
      tags.splice(tags.indexOf(tag), 1);
      line.remove();
      add.focus();
      onChange();
    });
    const line = h(
      "div",
      { class: "import-tag" },
      field("Tag", input("key", "ball")),
      field("Value", input("value", "Red pearl")),
      remove,
    );
    return line;
  }

  const add = button("Add a tag", () => {
    const tag = { key: "", value: "" };
    tags.push(tag);
    const line = row(tag);
    add.before(line);
    line.querySelector("input")?.focus();
  });
  return h("fieldset", {}, h("legend", {}, "Tags for every game"), tags.map(row), add);
}
