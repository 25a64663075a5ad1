// Provides the fields for a match's length, handicaps and points, used both to create a match and to edit one.

import { FULL_GAME_FRAMES, frameCountOf } from "../board.js";
import { field, h, select } from "../dom.js";
import { t } from "../i18n.js";
import { numberInput, readNumber } from "../parts/forms.js";
import { RULES } from "../rules-table.js";

/**
 * Builds the choice of how many frames each game has. Call `fitRules` with the match's rules, which may allow only ten.
 * @param {Board} [current]
 */
export function frameCountField(current) {
  const counts = Array.from({ length: FULL_GAME_FRAMES }, (_, index) => index + 1);
  const choice = select(Object.fromEntries(counts.map((count) => [count, t("rules.frames", { count })])));
  choice.value = String(frameCountOf(current ?? {}));
  /** @param {string} rules */
  function fitRules(rules) {
    choice.disabled = RULES[rules].free_frames.length > 0;
    if (choice.disabled) choice.value = String(FULL_GAME_FRAMES);
  }
  if (current) fitRules(current.rules);
  return { element: field(t("settings.game_length"), choice), fitRules, read: () => Number(choice.value) };
}

/** @param {MatchSettings} [current] Omitted for a new match, where an empty field takes the server's default. */
export function settingsFields(current) {
  const formula = current?.handicap_formula;
  const points = current?.point_values;
  /** @type {(limit: number, value: number | null | undefined, placeholder: string, step?: string) => HTMLInputElement} */
  const input = (limit, value, placeholder, step) => numberInput(0, limit, { value, placeholder, step });
  const basis = input(300, formula?.basis, t("settings.none"));
  const percent = input(100, formula?.percent ?? 90, "");
  const max = input(300, formula?.max, t("settings.no_limit"));
  const game = input(1000, points?.game, "1", "any");
  const series = input(1000, points?.series, "1", "any");
  const bowlerGame = input(1000, points?.bowler_game, "0", "any");
  const bowlerSeries = input(1000, points?.bowler_series, "0", "any");
  const blind = input(300, current?.blind_deduction, "10");
  const vacancy = input(300, current?.vacancy_score, "120");
  const lineup = input(24, current?.legal_lineup, current ? "0" : t("settings.half_team"));
  /** @type {(legend: string, ...fields: Child[]) => HTMLElement} */
  const group = (legend, ...fields) => h("fieldset", {}, h("legend", {}, legend), h("div", { class: "row" }, fields));
  return {
    element: [
      group(
        t("term.handicap"),
        field(t("settings.basis"), basis),
        field(t("settings.percent"), percent),
        field(t("settings.max_handicap"), max),
      ),
      group(
        t("settings.side_points"),
        field(t("settings.game_points"), game),
        field(t("settings.series_points"), series),
      ),
      group(
        t("settings.bowler_points"),
        field(t("settings.bowler_game_points"), bowlerGame),
        field(t("settings.bowler_series_points"), bowlerSeries),
      ),
      group(
        t("settings.missing"),
        field(t("settings.blind"), blind),
        field(t("settings.vacancy"), vacancy),
        field(t("settings.lineup"), lineup),
      ),
    ],
    read: () => ({
      handicap_formula: basis.value
        ? { basis: readNumber(basis), percent: readNumber(percent) ?? 100, max: readNumber(max) }
        : null,
      point_values: {
        game: readNumber(game),
        series: readNumber(series),
        bowler_game: readNumber(bowlerGame),
        bowler_series: readNumber(bowlerSeries),
      },
      blind_deduction: readNumber(blind),
      vacancy_score: readNumber(vacancy),
      legal_lineup: readNumber(lineup),
    }),
  };
}

/**
 * Returns how many bowlers a team needs to avoid a forfeit: half the smallest side, rounded up, or 0 without teams.
 * @param {{team: string | null}[]} bowlers
 */
export function defaultLegalLineup(bowlers) {
  const sides = bowlers.map((bowler, index) => bowler.team?.toLowerCase() ?? index);
  const sizes = [...new Set(sides)].map((side) => sides.filter((other) => other === side).length);
  return sizes.length > 1 && bowlers.some((bowler) => bowler.team) ? Math.ceil(Math.min(...sizes) / 2) : 0;
}
