// Shows the page for finding a bowler by name.

import { bowlerFinder } from "../bowler/finder.js";
import { card, h, hint, mount } from "../dom.js";
import { t } from "../i18n.js";

/** @type {import("../routes.js").View} */
export default function bowlersView(main, signal) {
  document.title = `${t("finder.page_title")} · tenpin`;
  const importLink = h("a", { class: "button", href: "#/import" }, t("import.title"));
  mount(
    main,
    h(
      "div",
      { class: "bowlers-view" },
      h("div", { class: "heading" }, h("h1", {}, t("finder.page_title")), importLink),
      card(t("finder.title"), hint(t("finder.hint")), bowlerFinder(signal)),
    ),
  );
}
