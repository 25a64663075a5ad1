// Shows the standalone import page, which accepts files with any number of bowlers.

import { card, draw, h } from "../dom.js";
import { importer } from "./importer.js";

/** @param {HTMLElement} main */
export default function importView(main) {
  document.title = "Import · tenpin";
  const screen = importer(() => ({ bowler: "", rules: "standard" }));
  draw(main, h("div", { class: "stack import-view" }, h("h1", {}, "Import games"), card("From a file", screen)));
}
