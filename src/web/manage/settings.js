// Provides the fields for a match's length, handicaps and points, used both to create a match and to edit one.

import { FULL_GAME_FRAMES, frameCountOf } from "../board.js";
import { field, h, select } from "../dom.js";
import { t } from "../i18n.js";
import { isShared } from "../lineup.js";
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

const BEST_OF_LENGTHS = [1, 3, 5, 7, 9, 11];

/**
 * Builds the choice between bowling every game and a best of.
 * @param {number | null} [current]
 */
export function bestOfField(current) {
  const choice = h(
    "select",
    {},
    h("option", { value: "" }, t("format.all_games")),
    BEST_OF_LENGTHS.map((games) => h("option", { value: games }, t("format.best_of", { games }))),
  );
  choice.value = String(current ?? "");
  return { element: field(t("format.decided_by"), choice), choice, read: () => Number(choice.value) || null };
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
  const handicaps = group(
    t("term.handicap"),
    field(t("settings.basis"), basis),
    field(t("settings.percent"), percent),
    field(t("settings.max_handicap"), max),
  );
  const sidePoints = group(
    t("settings.side_points"),
    field(t("settings.game_points"), game),
    field(t("settings.series_points"), series),
  );
  const bowlerPoints = group(
    t("settings.bowler_points"),
    field(t("settings.bowler_game_points"), bowlerGame),
    field(t("settings.bowler_series_points"), bowlerSeries),
  );
  const missing = group(
    t("settings.missing"),
    field(t("settings.blind"), blind),
    field(t("settings.vacancy"), vacancy),
    field(t("settings.lineup"), lineup),
  );
  /**
   * Hides the settings that would have no effect in a match of this kind.
   * @param {Pick<Board, "format" | "best_of">} match
   */
  function fitFormat(match) {
    sidePoints.hidden = Boolean(match.best_of);
    bowlerPoints.hidden = Boolean(match.best_of) || isShared(match);
    missing.hidden = isShared(match);
  }
  return {
    element: [handicaps, sidePoints, bowlerPoints, missing],
    fitFormat,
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
