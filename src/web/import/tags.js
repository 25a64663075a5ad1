// Draws the fields for the tags that are added to every imported game.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { tagFields } from "../parts/tags.js";

/** @type {(tags: Tags, onChange: () => void) => {element: HTMLElement, read: () => Tags}} */
export function tagsForEveryGame(tags, onChange) {
  const { element, read } = tagFields(tags);
  return { element: h("fieldset", { oninput: onChange }, h("legend", {}, t("import.tags")), element), read };
}
