// Leads a bowler, a centre owner, a secretary and an app developer each to their own page.

import { creator } from "../api.js";
import { h, hint } from "../dom.js";
import { form } from "./forms.js";

/** @type {(question: string, about: string, link: {href: string, label: string}, extra?: Child) => HTMLElement} */
const way = (question, about, { href, label }, extra) =>
  h("li", {}, h("div", {}, h("h2", {}, question), hint(about)), h("a", { class: "button", href }, label), extra);

function randomGame() {
  const simulate = creator("/games/random");
  return form(null, h("button", { class: "quiet" }, "Bowl a random game"), async () =>
    location.assign(`#/games/${(await simulate({ average: 170 })).id}`),
  );
}

export const waysIn = () =>
  h(
    "nav",
    { class: "card ways-in", "aria-label": "Where to go" },
    h(
      "ul",
      {},
      way("Tracking scores?", "Your games, average and spares.", { href: "#/bowlers", label: "Bowlers" }),
      way("Running a centre?", "Every lane, with its monitor and sensor.", { href: "#/desk", label: "Front desk" }),
      way("Running a league?", "A season, from roster to standings.", { href: "#/leagues", label: "Leagues" }),
      way("Building an app?", "The JSON behind every page.", { href: "/docs", label: "API docs" }, randomGame()),
    ),
  );
