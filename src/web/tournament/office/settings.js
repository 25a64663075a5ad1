// Shows the office tab that edits a tournament's settings, shares its links, gives it lanes or deletes it.

import { button, card, h, hint, mount, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { askToDelete } from "../../league/office/deletion.js";
import { formatMoney } from "../../money.js";
import { form } from "../../parts/forms.js";
import { changeFields } from "../requests.js";
import { givenLanesCard } from "./given-lanes.js";
import { tournamentLinks } from "./links.js";
import { settingsFields } from "./settings-fields.js";

/** @param {Tournament} tournament */
function deletionCard(tournament) {
  const texts = {
    title: t("director.delete.title"),
    warnings: [t("director.delete.warning", { name: tournament.name })],
    typeName: t("director.delete.type_name"),
    wrongName: t("director.delete.wrong_name"),
  };
  const remove = button(texts.title, () => askToDelete("tournaments", tournament, texts));
  return card(t("director.delete.heading"), hint(t("director.delete.about")), h("div", {}, remove));
}

/**
 * Amounts are stored in the smallest unit and are not converted, which a dry run does not show.
 * @type {(from: string, to: string) => string[]}
 */
const currencyWarnings = (from, to) =>
  from === to
    ? []
    : [t("director.settings.currency_warning", { from: formatMoney(10_000, from), to: formatMoney(10_000, to) })];

/**
 * The form keeps what is typed while the tournament changes, and is filled afresh only after a save or a cancel.
 * @type {DirectorTabOpener}
 */
export function openSettingsTab(body, { tournament, refresh }) {
  let latest = tournament;
  const formCard = h("section", { class: "card" });
  const otherCards = h("div", { class: "stack" });

  function fill() {
    const filledFrom = latest;
    const fields = settingsFields(filledFrom);
    async function save() {
      const wanted = fields.read();
      const warnings = currencyWarnings(filledFrom.currency, wanted.currency);
      await changeFields(filledFrom, "", (current) => current, wanted, { warnings });
      // If the tournament cannot be read again, the fields keep what was just saved.
      if (await refresh(t("office.settings.saved"))) fill();
    }
    const actions = [h("button", { class: "primary" }, t("office.settings.save")), button(t("action.cancel"), fill)];
    mount(formCard, form(fields.element, actions, save));
  }

  fill();
  mount(body, formCard, otherCards);
  return (office) => {
    latest = office.tournament;
    redraw(otherCards, tournamentLinks(office), givenLanesCard(office), deletionCard(latest));
  };
}
