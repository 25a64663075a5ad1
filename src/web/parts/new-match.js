// Provides the form for a new match: the bowlers' names, and optional teams, handicaps and rules.

import { field, h, select } from "../dom.js";
import { RULE_LABELS } from "../format.js";
import { defaultLegalLineup, settingsFields } from "../manage/settings.js";
import { bowlerFields } from "./bowler-fields.js";
import { form, numberInput, readNumber } from "./forms.js";

/** @param {(body: object) => Promise<unknown>} start Receives the request body for the new match. */
export function newMatchForm(start) {
  /** @type {ReturnType<typeof bowlerFields>[]} */
  const bowlerRows = [];
  const lineup = h("div", { class: "lineup" });
  function addRow() {
    const row = bowlerFields(`Bowler ${bowlerRows.length + 1}`);
    // Typing in the last row adds another, so there is always an empty row for the next name.
    row.name.oninput = () => row === bowlerRows.at(-1) && addRow();
    bowlerRows.push(row);
    lineup.append(row.element);
  }
  addRow();
  addRow();

  const name = h("input");
  const rules = select(RULE_LABELS);
  const games = numberInput(1, 12, { value: 1 });
  const settings = settingsFields();
  const options = h(
    "details",
    {},
    h("summary", {}, "Teams, handicaps and rules"),
    h("div", { class: "row" }, field("Match name", name), field("Rules", rules), field("Games", games)),
    settings.element,
  );
  const element = form([lineup, options], h("button", { class: "primary big" }, "Start bowling"), async () => {
    const bowlers = bowlerRows.map((row) => row.read()).filter((bowler) => bowler.name.trim());
    if (!bowlers.length) throw new Error("Type at least one name.");
    const chosen = settings.read();
    await start({
      name: name.value.trim() || null,
      rules: rules.value,
      game_count: readNumber(games),
      ...chosen,
      legal_lineup: chosen.legal_lineup ?? defaultLegalLineup(bowlers),
      bowlers,
    });
  });
  element.className = "new-match";
  return element;
}
