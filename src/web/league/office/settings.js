// Shows the office tab that edits a league's settings or deletes the league.

import { button, card, h, hint, mount, redraw, setText } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
import { form } from "../../parts/forms.js";
import { hasBegun } from "../season.js";
import { askToDelete } from "./deletion.js";
import { aboutWeeks, startedWeeks } from "./effects.js";
import { lanesCard } from "./given-lanes.js";
import { newerRulesCard } from "./newer-rules.js";
import { changeSettings, leaguePath } from "./requests.js";
import { ruleFields } from "./rule-fields.js";
import { unsavedEdits } from "./unsaved-edits.js";

/** @param {League} league */
const deleteLeague = (league) =>
  askToDelete("leagues", league, {
    title: t("office.delete.title"),
    warnings: [
      t("office.delete.warning", { league: league.name }),
      ...aboutWeeks("office.delete.weeks", startedWeeks(league)),
    ],
    typeName: t("office.delete.type_name"),
    wrongName: t("office.delete.wrong_name"),
  });

/** @param {League} league */
function deletionCard(league) {
  const remove = button(t("office.delete.title"), () => deleteLeague(league));
  return card(t("office.delete.heading"), hint(t("office.delete.about")), h("div", {}, remove));
}

/**
 * The form keeps what is typed while the league changes, and is filled afresh only after a save or a cancel.
 * @type {OfficeTabOpener}
 */
export function openSettingsTab(body, { league, refresh }) {
  let latest = league;
  /** The league that the fields were filled from, which tells what the user has changed. */
  let filledFrom = league;
  /** @type {ReturnType<typeof ruleFields>} */
  let fields;
  const unsaved = unsavedEdits(`league-settings.${league.id}`);
  const fieldCards = h("div", { class: "stack" });
  const fixedNote = hint(t("office.settings.fixed"));
  const restoredNote = h("p", { class: "office-warning" }, t("office.settings.restored"));
  const offers = h("div", { class: "stack office-offers" });
  const otherCards = h("div", { class: "stack" });

  function lockFixedFields() {
    const weeks = latest.weeks.filter((week) => hasBegun(week) || week.pre_bowl_teams).map(({ number }) => number);
    fields.lock(latest, weeks);
    fixedNote.hidden = !weeks.length;
  }

  function fill() {
    const wereOpen = [...fieldCards.querySelectorAll("details")].map(({ open }) => open);
    const { edits, seen } = unsaved.load();
    filledFrom = { ...latest, ...seen };
    fields = ruleFields({ ...latest, ...edits });
    restoredNote.hidden = !Object.keys(edits).length;
    const schedule = h("a", { href: `#${leaguePath(league)}/office/schedule` }, t("office.settings.schedule_link"));
    mount(
      fieldCards,
      card(
        t("office.section.season"),
        fields.season,
        fixedNote,
        hint(tParts("office.settings.see_schedule", { schedule })),
      ),
      card(t("office.section.rules"), fields.rules),
      card(t("office.section.notice"), fields.notice),
    );
    for (const [index, section] of fieldCards.querySelectorAll("details").entries()) section.open = wereOpen[index];
    lockFixedFields();
  }

  const keepTyping = () => unsaved.store(filledFrom, fields.read);

  async function save() {
    await changeSettings(filledFrom, fields.read());
    unsaved.remove();
    // If the league cannot be read again, the fields keep what was just saved.
    if (await refresh(t("office.settings.saved"))) fill();
  }

  /**
   * Shows a setting that was saved outside the form, and keeps whatever else has been typed.
   * @type {(name: string, value: string) => Promise<boolean>}
   */
  function showSwitched(name, value) {
    const control = settingsForm.elements.namedItem(name);
    if (control instanceof HTMLSelectElement) control.value = value;
    filledFrom = { ...filledFrom, [name]: value };
    keepTyping();
    return refresh(t("office.settings.saved"));
  }

  function cancel() {
    unsaved.remove();
    fill();
    setText(/** @type {Element} */ (settingsForm.querySelector(".error")), "");
  }

  const actions = [h("button", { class: "primary" }, t("office.settings.save")), button(t("action.cancel"), cancel)];
  const settingsForm = form([hint(t("office.settings.about")), restoredNote, fieldCards], actions, save);
  settingsForm.addEventListener("input", keepTyping);
  fill();
  mount(body, offers, settingsForm, otherCards);
  return (office) => {
    latest = office.league;
    lockFixedFields();
    redraw(offers, newerRulesCard(latest, showSwitched));
    redraw(otherCards, lanesCard(office), deletionCard(latest));
  };
}
