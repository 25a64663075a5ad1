// A league's settings, and its deletion.

import { isRefusedAs, request } from "../../api.js";
import { dropToken } from "../../credentials.js";
import { button, card, field, h, hint } from "../../dom.js";
import { ask, form } from "../../parts/forms.js";
import { isSameText } from "../../words.js";
import { changeSettings, onLatestLeague, pathOf } from "./requests.js";
import { ruleFields } from "./rule-fields.js";

/** @param {League} league */
async function deleteLeague(league) {
  const name = h("input", { required: true, autocomplete: "off" });
  const warning = `This deletes ${league.name} with all its matches and scores, for good. Export the season first if you may want it.`;
  const content = [h("p", {}, warning), field("Type the league's name", name)];
  const isDeleted = await ask("Delete the league", content, "Delete it", async () => {
    if (!isSameText(name.value.trim(), league.name)) throw new Error("That is not this league's name.");
    try {
      await onLatestLeague(league, (_, ifMatch) => request("DELETE", pathOf(league), { ifMatch, needsKey: true }));
    } catch (error) {
      // An earlier try went through.
      if (!isRefusedAs(error, "not_found")) throw error;
    }
  });
  if (!isDeleted) return;
  dropToken(pathOf(league));
  location.replace("#/leagues");
}

/** @type {OfficeTab} */
export function settingsTab({ league, refresh }) {
  const fields = ruleFields(league);
  const schedule = h("a", { href: `#${pathOf(league)}/office/schedule` }, "the schedule");
  const sheet = form(
    [
      hint("A change applies to the whole season, past weeks too."),
      card("Season", fields.season, hint("Dates off, position weeks and halves are in ", schedule, ".")),
      card("Rules", fields.scoring),
      card("Averages, blinds and forfeits", fields.finePrint),
    ],
    [
      h("button", { class: "primary", "data-focus": "save" }, "Save the settings"),
      button("Cancel", () => refresh(), { "data-focus": "cancel" }),
    ],
    async () => {
      await changeSettings(league, fields.read());
      await refresh("The settings are saved.");
    },
  );
  const remove = button("Delete the league", () => deleteLeague(league));
  return [sheet, card("The end of the league", hint("Deleting it also deletes its matches."), h("div", {}, remove))];
}
