// Draws the start page's links to the pages for bowlers, the front desk, leagues, tournaments and the API docs.

import { h, hint } from "../dom.js";
import { t } from "../i18n.js";
import { idempotentPost } from "../retry.js";
import { form } from "./forms.js";

/** @type {(question: string, about: string, href: string, label: string) => HTMLElement} */
const sectionLink = (question, about, href, label) =>
  h("li", {}, h("div", {}, h("h2", {}, question), hint(about)), h("a", { class: "button", href }, label));

export function sectionLinks() {
  const simulate = idempotentPost("/games/random");
  const randomGame = form(null, h("button", { class: "quiet" }, t("start.random_game")), async () =>
    location.assign(`#/games/${(await simulate({ average: 170 })).id}`),
  );
  const staffLinks = [
    sectionLink(t("start.bowlers_question"), t("start.bowlers_about"), "#/bowlers", t("header.bowlers")),
    sectionLink(t("start.desk_question"), t("start.desk_about"), "#/desk", t("header.desk")),
    sectionLink(t("start.leagues_question"), t("start.leagues_about"), "#/leagues", t("header.leagues")),
    sectionLink(
      t("start.tournaments_question"),
      t("start.tournaments_about"),
      "#/tournaments",
      t("header.tournaments"),
    ),
  ];
  const docs = sectionLink(t("start.docs_question"), t("start.docs_about"), "/docs", t("start.docs"));
  docs.append(randomGame);
  return {
    element: h(
      "nav",
      { class: "card section-links", "aria-label": t("start.sections") },
      h("ul", {}, staffLinks, docs),
    ),
    /** @param {boolean} isStaff Everyone else would only be asked for the key. */
    show(isStaff) {
      for (const element of [...staffLinks, randomGame]) element.hidden = !isStaff;
    },
  };
}
