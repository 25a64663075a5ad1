// Shows the page for finding a bowler by name.

import { bowlerFinder } from "../bowler/finder.js";
import { card, draw, h, hint } from "../dom.js";

/** @type {import("../routes.js").View} */
export default function bowlersView(main) {
  document.title = "Bowlers · tenpin";
  const importLink = h("a", { class: "button", href: "#/import" }, "Import games");
  draw(
    main,
    h(
      "div",
      { class: "bowlers-view" },
      h("div", { class: "heading" }, h("h1", {}, "Bowlers"), importLink),
      card("Find your page", hint("Type a new name to start one. There is nothing to sign up for."), bowlerFinder()),
    ),
  );
}
