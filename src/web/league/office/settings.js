// Shows the office tab that edits a league's settings or deletes the league.

import { hasErrorCode, request } from "../../api.js";
import { removeToken } from "../../credentials.js";
import { button, card, field, h, hint, mount, redraw, setText } from "../../dom.js";
import { isSameText } from "../../format.js";
import { t, tParts } from "../../i18n.js";
import { form, formDialog } from "../../parts/forms.js";
import { startedWeeks, weekValues } from "./effects.js";
import { lanesCard } from "./given-lanes.js";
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
  const otherCards = h("div", { class: "stack" });

  function lockFixedFields() {
    const weeks = startedWeeks(latest);
    fields.lock(latest, weeks);
    fixedNote.hidden = !weeks.length;
  }

  function fill() {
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
      card(t("office.section.rules"), fields.scoring),
      card(t("office.section.advanced"), fields.advanced),
    );
    lockFixedFields();
  }

  async function save() {
    await changeSettings(filledFrom, fields.read());
    // If the league cannot be read again, the fields keep what was just saved.
    if (await refresh(t("office.settings.saved"))) fill();
  }

  function cancel() {
    fill();
    setText(/** @type {Element} */ (settingsForm.querySelector(".error")), "");
  }

  const actions = [h("button", { class: "primary" }, t("office.settings.save")), button(t("action.cancel"), cancel)];
  const settingsForm = form([hint(t("office.settings.about")), fieldCards], actions, save);
  fill();
  mount(body, settingsForm, otherCards);
  return (office) => {
    latest = office.league;
    lockFixedFields();
    redraw(otherCards, lanesCard(office), deletionCard(latest));
  };
}
