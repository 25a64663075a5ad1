// Shows the office tab that edits a league's settings or deletes the league.

import { hasErrorCode, request } from "../../api.js";
import { removeToken } from "../../credentials.js";
import { button, card, field, h, hint } from "../../dom.js";
import { isSameText } from "../../format.js";
import { form, formDialog } from "../../parts/forms.js";
import { lanesCard } from "./given-lanes.js";
import { changeSettings, leaguePath, withLatestLeague } from "./requests.js";
import { ruleFields } from "./rule-fields.js";

/** @param {League} league */
async function deleteLeague(league) {
  const name = h("input", { required: true, autocomplete: "off" });
  const warning = `This deletes ${league.name} with all its matches and scores, for good. Export the season first if you may want it.`;
  const content = [h("p", {}, warning), field("Type the league's name", name)];
  const isDeleted = await formDialog("Delete the league", content, "Delete it", async () => {
    if (!isSameText(name.value.trim(), league.name)) throw new Error("That is not this league's name.");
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

/** @type {OfficeTab} */
export function settingsTab(office) {
  const { league, refresh } = office;
  const fields = ruleFields(league);
  const schedule = h("a", { href: `#${leaguePath(league)}/office/schedule` }, "the schedule");
  const settingsForm = form(
    [
      hint("A change applies to the whole season, past weeks too."),
      card("Season", fields.season, hint("Dates off, position weeks and halves are in ", schedule, ".")),
      card("Rules", fields.scoring),
      card("Averages, blinds and forfeits", fields.advanced),
    ],
    [
      h("button", { class: "primary", "data-key": "save" }, "Save the settings"),
      button("Cancel", () => refresh(), { "data-key": "cancel" }),
    ],
    async () => {
      await changeSettings(league, fields.read());
      await refresh("The settings are saved.");
    },
  );
  const remove = button("Delete the league", () => deleteLeague(league));
  return [
    settingsForm,
    lanesCard(office),
    card("The end of the league", hint("Deleting it also deletes its matches."), h("div", {}, remove)),
  ];
}
