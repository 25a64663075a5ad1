// Shows the standalone import page, which accepts files with any number of bowlers.

import { card, h, mount } from "../dom.js";
import { t } from "../i18n.js";
import { importer } from "./importer.js";
import * as steps from "./steps.js";

/** @param {HTMLElement} main */
export default function importView(main) {
  document.title = `${t("import.title")} · tenpin`;
  const screen = importer(async () => steps, { bowler: "", rules: () => "standard" });
  mount(
    main,
    h("div", { class: "stack import-view" }, h("h1", {}, t("import.title")), card(t("import.from_file"), screen)),
  );
}
