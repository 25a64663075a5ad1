// Shows the office tab that edits a league's settings or deletes the league.

import { hasErrorCode, request } from "../../api.js";
import { removeToken } from "../../credentials.js";
import { button, card, field, h, hint, mount, redraw, setText } from "../../dom.js";
import { isSameText } from "../../format.js";
import { t, tParts } from "../../i18n.js";
import { form, formDialog } from "../../parts/forms.js";
import { hasBegun } from "../season.js";
import { startedWeeks, weekValues } from "./effects.js";
import { lanesCard } from "./given-lanes.js";
import { newerRulesCard } from "./newer-rules.js";
import { changeSettings, leaguePath, withLatestLeague } from "./requests.js";
import { ruleFields } from "./rule-fields.js";

/** @param {League} league */
async function deleteLeague(league) {
  const name = h("input", { required: true, autocomplete: "off" });
  const weeks = startedWeeks(league);
  const content = [
    h("p", {}, t("office.delete.warning", { league: league.name })),
    weeks.length > 0 && h("p", {}, t("office.delete.weeks", weekValues(weeks))),
    field(t("office.delete.type_name"), name),
  ];
  const isDeleted = await formDialog(t("office.delete.title"), content, t("office.delete.confirm"), async () => {
    if (!isSameText(name.value.trim(), league.name)) throw new Error(t("office.delete.wrong_name"));
    try {
      await withLatestLeague(league, (_, ifMatch) =>
        request("DELETE", leaguePath(league), { ifMatch, needsKey: true }),
      );
    } catch (error) {
      // If the league is already gone, an earlier attempt succeeded.
      if (!hasErrorCode(error, "not_found")) throw error;
    }
  });
  if (!isDeleted) return;
  removeToken(leaguePath(league));
  location.replace("#/leagues");
}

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
  const fieldCards = h("div", { class: "stack" });
  const fixedNote = hint(t("office.settings.fixed"));
  const offers = h("div", { class: "stack office-offers" });
  const otherCards = h("div", { class: "stack" });

  function lockFixedFields() {
    const weeks = latest.weeks.filter((week) => hasBegun(week) || week.pre_bowl_teams).map(({ number }) => number);
    fields.lock(latest, weeks);
    fixedNote.hidden = !weeks.length;
  }

  function fill() {
    const wereOpen = [...fieldCards.querySelectorAll("details")].map(({ open }) => open);
    filledFrom = latest;
    fields = ruleFields(latest);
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

  async function save() {
    await changeSettings(filledFrom, fields.read());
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
    return refresh(t("office.settings.saved"));
  }

  function cancel() {
    fill();
    setText(/** @type {Element} */ (settingsForm.querySelector(".error")), "");
  }

  const actions = [h("button", { class: "primary" }, t("office.settings.save")), button(t("action.cancel"), cancel)];
  const settingsForm = form([hint(t("office.settings.about")), fieldCards], actions, save);
  fill();
  mount(body, offers, settingsForm, otherCards);
  return (office) => {
    latest = office.league;
    lockFixedFields();
    redraw(offers, newerRulesCard(latest, showSwitched));
    redraw(otherCards, lanesCard(office), deletionCard(latest));
  };
}
