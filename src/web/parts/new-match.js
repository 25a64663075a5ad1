// The form for a new match: names, and whatever else is wanted.

import { field, h, select } from "../dom.js";
import { settingsFields, usualLineup } from "../manage/settings.js";
import { RULES } from "../words.js";
import { entrant } from "./entrant.js";
import { form, numberIn, numberInput } from "./forms.js";

/** @param {(body: object) => Promise<unknown>} start What to do with the match that was typed. */
export function newMatch(start) {
  /** @type {ReturnType<typeof entrant>[]} */
  const entrants = [];
  const lineup = h("div", { class: "lineup" });
  function addRow() {
    const row = entrant(`Bowler ${entrants.length + 1}`);
    // There is always an empty row to type the next name in.
    row.name.oninput = () => row === entrants.at(-1) && addRow();
    entrants.push(row);
    lineup.append(row.element);
  }
  addRow();
  addRow();

  const name = h("input");
  const rules = select(RULES);
  const games = numberInput(1, 12, { value: 1 });
  const settings = settingsFields();
  const options = h(
    "details",
    {},
    h("summary", {}, "Teams, handicaps and rules"),
    h("div", { class: "row" }, field("Match name", name), field("Rules", rules), field("Games", games)),
    settings.element,
  );
  const made = form([lineup, options], h("button", { class: "primary big" }, "Start bowling"), async () => {
    const bowlers = entrants.map((row) => row.read()).filter((bowler) => bowler.name.trim());
    if (!bowlers.length) throw new Error("Type at least one name.");
    const chosen = settings.read();
    await start({
      name: name.value.trim() || null,
      rules: rules.value,
      game_count: numberIn(games),
      ...chosen,
      legal_lineup: chosen.legal_lineup ?? usualLineup(bowlers),
      bowlers,
    });
  });
  made.className = "new-match";
  return made;
}
