// Shows the form that sets up a new league.

import { button, card, h, hint, mount } from "../../dom.js";
import { t } from "../../i18n.js";
import { persistInputs } from "../../parts/draft.js";
import { form, formDialog } from "../../parts/forms.js";
import { noticeDialog } from "../../parts/simple-dialogs.js";
import { loadItem, removeItem, saveItem } from "../../storage.js";
import { ATTEMPTS_KEY, createOnce } from "./create.js";
import { fold } from "./form-layout.js";
import { initialRosterFields, medianTeamSize, ROSTER_FILE_KEY } from "./initial-roster.js";
import { defaultSettings, ruleFields } from "./rule-fields.js";

const TYPED_VALUES_KEY = "new-league.typed";
const LINEUP_CHOSEN_KEY = "new-league.lineup-chosen";

function clearDraft() {
  for (const name of [TYPED_VALUES_KEY, LINEUP_CHOSEN_KEY, ROSTER_FILE_KEY, ATTEMPTS_KEY]) removeItem(name);
}

function warnOfLostEdits() {
  const text = t("office.setup.lost_edits");
  noticeDialog(t("office.setup.lost_edits_title"), h("p", {}, text));
}

/** @param {HTMLElement} main */
export default function setupView(main) {
  document.title = `${t("office.setup.title")} · tenpin`;
  const fields = ruleFields(defaultSettings());
  fields.lineup.onchange = () => saveItem(LINEUP_CHOSEN_KEY, "yes");
  const roster = initialRosterFields((read) => {
    if (loadItem(LINEUP_CHOSEN_KEY) || !medianTeamSize(read)) return;
    fields.lineup.value = String(medianTeamSize(read));
    fields.lineup.dispatchEvent(new Event("input", { bubbles: true }));
  });

  async function create() {
    const { created: league, lacksEdits } = await createOnce({ ...roster.read(), ...fields.read() });
    clearDraft();
    if (lacksEdits) addEventListener("hashchange", warnOfLostEdits, { once: true });
    location.replace(`#/leagues/${league.id}/office`);
  }

  async function startOver() {
    const question = h("p", {}, t("office.setup.start_over_warning"));
    if (await formDialog(t("office.setup.start_over"), question, t("office.setup.start_over_confirm"), clearDraft))
      setupView(main);
  }

  const setupForm = form(
    [
      card(t("office.tab.teams"), roster.element),
      card(t("office.section.season"), fields.season),
      card(t("office.section.rules"), fields.rules, fold(t("office.section.notice"), fields.notice)),
      hint(t("office.setup.next")),
    ],
    [h("button", { class: "primary big" }, t("office.setup.create")), button(t("office.setup.start_over"), startOver)],
    create,
  );
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, t("office.setup.title")),
    h("a", { href: "#/leagues" }, t("office.leagues")),
  );
  mount(main, h("div", { class: "office narrow" }, heading, setupForm));
  persistInputs(setupForm, TYPED_VALUES_KEY);
  fields.followPresets();
}
