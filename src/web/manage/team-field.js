// Provides the field that asks which team a bowler joins, in a match that has teams.

import { field, h, hint } from "../dom.js";
import { t } from "../i18n.js";

/**
 * The teams are picked from a list, since a blank or a typing slip would make a side of one that nobody meant.
 * Returns nothing for a match without teams.
 * @type {(board: Board, current?: Bowler) => {element: Child, read: () => string | null} | undefined}
 */
export function teamField(board, current) {
  const teams = [...new Set(board.bowlers.flatMap(({ team }) => team ?? []))];
  if (!teams.length) return undefined;
  const choice = h(
    "select",
    { required: true, onchange: showChoice },
    !current && h("option", { value: "" }, t("team.choose")),
    teams.map((team, index) => h("option", { value: index, selected: team === current?.team }, team)),
    // A best of has no room for a third side.
    !board.best_of && h("option", { value: "new" }, t("team.new")),
    (!board.best_of || current?.team === null) &&
      h("option", { value: "none", selected: current?.team === null }, t("team.none")),
  );
  const newName = h("input", { autocomplete: "off", pattern: ".*\\S.*" });
  const newField = field(t("team.new_name"), newName);
  const warning = hint(t("team.own_side"));
  function showChoice() {
    const isNew = choice.value === "new";
    newField.hidden = !isNew;
    newName.required = isNew;
    newName.disabled = !isNew;
    warning.hidden = !isNew && choice.value !== "none";
  }
  showChoice();
  return {
    element: [field(t("term.team"), choice), newField, warning],
    read: () => (choice.value === "new" ? newName.value.trim() : (teams[Number(choice.value)] ?? null)),
  };
}
