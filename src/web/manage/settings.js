// The fields for a match's handicaps and points, for a new match and for one under way.

import { field, h } from "../dom.js";
import { numberIn, numberInput } from "../parts/forms.js";

/** @param {Settings} [now] Without it, an empty field takes the server's usual value. */
export function settingsFields(now) {
  const formula = now?.handicap_formula;
  const points = now?.point_values;
  /** @type {(most: number, value: number | null | undefined, placeholder: string, step?: string) => HTMLInputElement} */
  const box = (most, value, placeholder, step) => numberInput(0, most, { value, placeholder, step });
  const basis = box(300, formula?.basis, "None");
  const percent = box(100, formula?.percent ?? 90, "");
  const max = box(300, formula?.max, "No limit");
  const game = box(1000, points?.game, "1", "any");
  const series = box(1000, points?.series, "1", "any");
  const bowlerGame = box(1000, points?.bowler_game, "0", "any");
  const bowlerSeries = box(1000, points?.bowler_series, "0", "any");
  const blind = box(300, now?.blind_deduction, "10");
  const vacancy = box(300, now?.vacancy_score, "120");
  const lineup = box(24, now?.legal_lineup, now ? "0" : "Half a team");
  /** @type {(legend: string, ...fields: Child[]) => HTMLElement} */
  const group = (legend, ...fields) => h("fieldset", {}, h("legend", {}, legend), h("div", { class: "row" }, fields));
  return {
    element: [
      group(
        "Handicap",
        field("Handicap basis", basis),
        field("Handicap percent", percent),
        field("Most for one bowler", max),
      ),
      group("Points for a side", field("Each game", game), field("The series", series)),
      group(
        "Points between bowlers, with two sides",
        field("Each game, head to head", bowlerGame),
        field("The series, head to head", bowlerSeries),
      ),
      group(
        "Missing bowlers",
        field("A blind is the average less", blind),
        field("A vacant seat scores", vacancy),
        field("Bowlers needed, or forfeit", lineup),
      ),
    ],
    read: () => ({
      handicap_formula: basis.value
        ? { basis: numberIn(basis), percent: numberIn(percent) ?? 100, max: numberIn(max) }
        : null,
      point_values: {
        game: numberIn(game),
        series: numberIn(series),
        bowler_game: numberIn(bowlerGame),
        bowler_series: numberIn(bowlerSeries),
      },
      blind_deduction: numberIn(blind),
      vacancy_score: numberIn(vacancy),
      legal_lineup: numberIn(lineup),
    }),
  };
}

/**
 * Half of the smallest side, rounded up, where teams meet.
 * @param {{team: string | null}[]} bowlers
 */
export function usualLineup(bowlers) {
  const sides = bowlers.map((bowler, index) => bowler.team?.toLowerCase() ?? index);
  const sizes = [...new Set(sides)].map((side) => sides.filter((other) => other === side).length);
  return sizes.length > 1 && bowlers.some((bowler) => bowler.team) ? Math.ceil(Math.min(...sizes) / 2) : 0;
}
