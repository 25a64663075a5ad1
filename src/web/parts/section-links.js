// Draws the start page's links to the pages for bowlers, the front desk, leagues and the API docs.

import { idempotentPost } from "../api.js";
import { h, hint } from "../dom.js";
import { form } from "./forms.js";

/** @type {(question: string, about: string, link: {href: string, label: string}, extra?: Child) => HTMLElement} */
const sectionLink = (question, about, { href, label }, extra) =>
  h("li", {}, h("div", {}, h("h2", {}, question), hint(about)), h("a", { class: "button", href }, label), extra);

function randomGame() {
  const simulate = idempotentPost("/games/random");
  return form(null, h("button", { class: "quiet" }, "Bowl a random game"), async () =>
    location.assign(`#/games/${(await simulate({ average: 170 })).id}`),
  );
}

export const sectionLinks = () =>
  h(
    "nav",
    { class: "card section-links", "aria-label": "Where to go" },
    h(
      "ul",
      {},
      sectionLink("Tracking scores?", "Your games, average and spares.", { href: "#/bowlers", label: "Bowlers" }),
      sectionLink("Running a centre?", "Every lane, with its monitor and sensor.", {
        href: "#/desk",
        label: "Front desk",
      }),
      sectionLink("Running a league?", "A season, from roster to standings.", { href: "#/leagues", label: "Leagues" }),
      sectionLink(
        "Building an app?",
        "The JSON behind every page.",
        { href: "/docs", label: "API docs" },
        randomGame(),
      ),
    ),
  );
