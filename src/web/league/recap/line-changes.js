// Provides the menu of one line of a recap, and its dialogs for absences, blinds and overrides.

import { field, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { overrideFields } from "../../manage/league.js";
import { showMenu } from "../../manage/menu.js";
import { formDialog, numberInput, readNumber } from "../../parts/forms.js";
import { chooseVacantGames, gamesWithoutBalls, removeSubstitute } from "./bowler-changes.js";
import { lineName } from "./conflict.js";
import { editBowlerDate } from "./date-fields.js";
import { absenceText, parseBox } from "./score-box.js";
import { gamesOf, linesOfBowler, swapSeats } from "./seats.js";

/** @param {LineContext} context */
function editOverrides({ night, recap, line }) {
  const { average, handicap, element } = overrideFields(line);
  return formDialog(lineName(night.league, line), element, t("recap.set"), () => {
    for (const own of linesOfBowler(recap, line))
      Object.assign(own, { average: average.value, handicap: handicap.value });
  });
}

/** @param {LineContext} context */
function editVacancyScores({ night, seat, line }) {
  const games = gamesOf(seat, line)
    .filter((index) => !parseBox(line.boxes[index]).sitsOut)
    .map((index) => ({
      index,
      input: numberInput(0, 300, { value: parseBox(line.boxes[index]).score, placeholder: night.league.vacancy_score }),
    }));
  const fields = games.map(({ index, input }) => field(t("term.game_number", { number: index + 1 }), input));
  return formDialog(t("recap.set_vacancy_scores"), h("div", { class: "row" }, fields), t("recap.set"), () => {
    for (const { index, input } of games) line.boxes[index] = input.value && absenceText(readNumber(input));
  });
}

/**
 * Opens a dialog for marking absences, because a phone's number pad cannot type the letter shortcuts.
 * @param {LineContext} context
 */
function markAbsences(context) {
  const { night, line } = context;
  const games = gamesWithoutBalls(context).map((index) => {
    const { isAbsent, score } = parseBox(line.boxes[index]);
    const checkbox = h("input", { type: "checkbox", checked: isAbsent });
    const blind = numberInput(0, 300, { value: isAbsent && score, placeholder: t("recap.usual_blind") });
    blind.oninput = () => {
      checkbox.checked = true;
    };
    return { index, wasAbsent: isAbsent, checkbox, blind };
  });
  const rows = games.map(({ index, checkbox, blind }) =>
    h(
      "div",
      { class: "row" },
      h("label", { class: "check" }, checkbox, t("recap.absent_in_game", { game: index + 1 })),
      field(t("recap.blind_for_game", { game: index + 1 }), blind),
    ),
  );
  return formDialog(lineName(night.league, line), rows, t("recap.set"), () => {
    for (const { index, wasAbsent, checkbox, blind } of games)
      if (checkbox.checked || wasAbsent) line.boxes[index] = checkbox.checked ? absenceText(readNumber(blind)) : "";
  });
}

/**
 * Opens a line's menu, and resolves when it closes.
 * @param {LineContext} context
 */
export function lineMenu(context) {
  const { night, recap, seat, line } = context;
  const name = lineName(night.league, line);
  /** @type {import("../../manage/menu.js").MenuItem} */
  const setDate = line.member !== null && [t("recap.another_date"), () => editBowlerDate(context)];
  if (recap.extras.includes(line))
    return showMenu(name, [
      setDate,
      [t("recap.remove_extra"), () => recap.extras.splice(recap.extras.indexOf(line), 1)],
    ]);
  const [above, below] = [-1, 1].map((step) => recap.seats[recap.seats.indexOf(seat) + step]);
  const openGames = gamesWithoutBalls(context).length;
  const canMiss = line.member !== null && openGames > 0;
  return showMenu(name, [
    canMiss && [t("recap.mark_absences"), () => markAbsences(context)],
    canMiss && [t("recap.vacate"), () => chooseVacantGames(context)],
    line.member === null && [t("recap.set_vacancy_scores"), () => editVacancyScores(context)],
    line.from > 1 &&
      openGames === gamesOf(seat, line).length && [
        t("recap.remove_substitute", { name: lineName(night.league, seat[seat.indexOf(line) - 1]) }),
        () => removeSubstitute(context),
      ],
    setDate,
    [t("recap.set_overrides"), () => editOverrides(context)],
    Boolean(above) && [t("recap.move_up"), () => swapSeats(recap, seat, above)],
    Boolean(below) && [t("recap.move_down"), () => swapSeats(recap, seat, below)],
  ]);
}
