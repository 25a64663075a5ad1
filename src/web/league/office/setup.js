// Shows the form that sets up a new league.

import { button, card, draw, h, hint } from "../../dom.js";
import { form, formDialog } from "../../parts/forms.js";
import { noticeDialog } from "../../parts/simple-dialogs.js";
import { loadItem, removeItem, saveItem } from "../../storage.js";
import { ATTEMPTS_KEY, createOnce } from "./create.js";
import { persistInputs } from "./draft.js";
import { initialRosterFields, medianTeamSize, ROSTER_FILE_KEY } from "./initial-roster.js";
import { leaguePath } from "./requests.js";
import { defaultSettings, ruleFields } from "./rule-fields.js";

const TYPED_VALUES_KEY = "new-league.typed";
const LINEUP_CHOSEN_KEY = "new-league.lineup-chosen";

function clearDraft() {
  for (const name of [TYPED_VALUES_KEY, LINEUP_CHOSEN_KEY, ROSTER_FILE_KEY, ATTEMPTS_KEY]) removeItem(name);
}

function warnOfLostEdits() {
  const text =
    "An earlier try had gone through, so the league lacks what you changed after it. Look over its teams and settings.";
  noticeDialog("This league was created already", h("p", {}, text));
}

/** @param {HTMLElement} main */
export function setupView(main) {
  document.title = "Set up a league · tenpin";
  const fields = ruleFields(defaultSettings());
  fields.lineup.onchange = () => saveItem(LINEUP_CHOSEN_KEY, "yes");
  const roster = initialRosterFields((read) => {
    if (loadItem(LINEUP_CHOSEN_KEY) || !medianTeamSize(read)) return;
    fields.lineup.value = String(medianTeamSize(read));
    fields.lineup.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const advanced = h(
    "details",
    {},
    h("summary", {}, "Averages, blinds and forfeits"),
    h("div", { class: "stack" }, fields.advanced),
  );
  // A browser cannot show a validation message inside a closed `details` element, so it is opened first.
  advanced.addEventListener("invalid", () => advanced.toggleAttribute("open", true), { capture: true });

  async function create() {
    const { league, lacksEdits } = await createOnce({ ...roster.read(), ...fields.read() });
    clearDraft();
    if (lacksEdits) addEventListener("hashchange", warnOfLostEdits, { once: true });
    location.replace(`#${leaguePath(league)}/office`);
  }

  async function startOver() {
    const question = h("p", {}, "Everything that you have typed here will be cleared.");
    if (await formDialog("Start over", question, "Clear it", clearDraft)) setupView(main);
  }

  const setupForm = form(
    [
      card("Teams", roster.element),
      card("Season", fields.season),
      card("Rules", fields.scoring, advanced),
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
  draw(main, h("div", { class: "office narrow" }, heading, setupForm));
  persistInputs(setupForm, TYPED_VALUES_KEY);
}
