// Sets a league up, on one page.

import { notice } from "../../desk/notice.js";
import { button, card, draw, h, hint } from "../../dom.js";
import { ask, form } from "../../parts/forms.js";
import { forget, recall, remember } from "../../storage.js";
import { createOnce, TRIES_DRAFT } from "./create.js";
import { keepDraft } from "./draft.js";
import { FILE_DRAFT, firstRoster, usualTeamSize } from "./first-roster.js";
import { pathOf } from "./requests.js";
import { ruleFields, usualSettings } from "./rule-fields.js";

const TYPED_DRAFT = "new-league.typed";
const LINEUP_CHOSEN = "new-league.lineup-chosen";

function forgetDraft() {
  for (const name of [TYPED_DRAFT, LINEUP_CHOSEN, FILE_DRAFT, TRIES_DRAFT]) forget(name);
}

function tellOfLostEdits() {
  const text =
    "An earlier try had gone through, so the league lacks what you changed after it. Look over its teams and settings.";
  notice("This league was created already", h("p", {}, text));
}

/** @param {HTMLElement} main */
export function setupView(main) {
  document.title = "Set up a league · tenpin";
  const fields = ruleFields(usualSettings());
  fields.lineup.onchange = () => remember(LINEUP_CHOSEN, "yes");
  const roster = firstRoster((read) => {
    if (recall(LINEUP_CHOSEN) || !usualTeamSize(read)) return;
    fields.lineup.value = String(usualTeamSize(read));
    fields.lineup.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const finePrint = h(
    "details",
    {},
    h("summary", {}, "Averages, blinds and forfeits"),
    h("div", { class: "stack" }, fields.finePrint),
  );
  // A browser cannot point at a fault in a folded field.
  finePrint.addEventListener("invalid", () => finePrint.toggleAttribute("open", true), { capture: true });

  async function create() {
    const { league, lacksEdits } = await createOnce({ ...roster.read(), ...fields.read() });
    forgetDraft();
    if (lacksEdits) addEventListener("hashchange", tellOfLostEdits, { once: true });
    location.replace(`#${pathOf(league)}/office`);
  }

  async function startOver() {
    const question = h("p", {}, "Everything that you have typed here will be cleared.");
    if (await ask("Start over", question, "Clear it", forgetDraft)) setupView(main);
  }

  const sheet = form(
    [
      card("Teams", roster.element),
      card("Season", fields.season),
      card("Rules", fields.scoring, finePrint),
      hint("The schedule is drawn for you. Dates off, position weeks and halves come next, in the league's office."),
    ],
    [h("button", { class: "primary big" }, "Create the league"), button("Start over", startOver)],
    create,
  );
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, "Set up a league"),
    h("a", { href: "#/leagues" }, "Leagues"),
  );
  draw(main, h("div", { class: "office narrow" }, heading, sheet));
  keepDraft(sheet, TYPED_DRAFT);
}
