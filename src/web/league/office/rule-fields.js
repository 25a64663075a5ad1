// Provides the fields for a league's settings, used both to create a league and to edit one.

import { field, h } from "../../dom.js";
import { localDate } from "../../format.js";
import { t } from "../../i18n.js";
import { numberInput, readNumber } from "../../parts/forms.js";
import { calendarFields } from "./calendar-fields.js";
import { deviceTimeZone, handicapFields, timeZoneSelect } from "./common-fields.js";
import { row } from "./form-layout.js";
import { advancedFields, awardFields, noticeFields } from "./optional-rules.js";
import { POINT_SYSTEMS, presetSelect } from "./presets.js";

/** Returns the settings that the form for a new league starts with. */
export const defaultSettings = () => ({
  name: "",
  first_date: localDate(new Date()),
  start_time: "19:00",
  time_zone: deviceTimeZone(),
  weeks_apart: 1,
  dates: /** @type {string[]} */ ([]),
  week_count: 32,
  lineup_size: 4,
  game_count: 3,
  first_lane: 1,
  rules: "standard",
  handicap_formula: /** @type {League["handicap_formula"]} */ ({ basis: 220, percent: 90, max: null }),
  point_values: { game: 1, series: 1, bowler_game: 0, bowler_series: 0 },
  entering_average_games: 9,
  blind_deduction: 10,
  vacancy_score: 120,
  legal_lineup: /** @type {number | undefined} */ (undefined),
  earn_within: /** @type {number | null} */ (10),
  average_games: /** @type {number | null} */ (null),
  blind_percent: /** @type {number | null} */ (null),
  blinds_win_points: false,
  blind_without_average: "vacancy",
  award_min_games: 0,
  awards_for_substitutes: true,
  roll_off_for_first: false,
  notice: /** @type {string | null} */ (null),
});

/** @typedef {ReturnType<typeof defaultSettings>} LeagueSettings */

/** @param {LeagueSettings} current */
function seasonFields(current) {
  const zone = timeZoneSelect(current.time_zone);
  /** @type {(name: "name" | "start_time", type: string) => HTMLInputElement} */
  const text = (name, type) => h("input", { name, type, value: current[name], required: true, autocomplete: "off" });
  const name = text("name", "text");
  const time = text("start_time", "time");
  /** @type {(name: "week_count" | "lineup_size" | "game_count" | "first_lane") => HTMLInputElement} */
  const count = (name) => h("input", { name, type: "number", min: 1, value: current[name], required: true });
  const weeks = count("week_count");
  const lineup = count("lineup_size");
  const games = count("game_count");
  const lane = count("first_lane");
  const calendar = calendarFields(current, weeks);
  return {
    lineup,
    games,
    weeks,
    element: [
      field(t("office.field.name"), name),
      calendar.element,
      row(
        field(t("office.field.weeks"), weeks),
        field(t("office.field.lineup"), lineup),
        field(t("office.field.games"), games),
        field(t("office.field.first_lane"), lane),
      ),
      field(t("office.field.start_time"), time),
      field(t("office.field.time_zone"), zone),
    ],
    read: () => ({
      name: name.value.trim(),
      ...calendar.read(),
      start_time: time.value,
      time_zone: zone.value,
      week_count: weeks.valueAsNumber,
      lineup_size: lineup.valueAsNumber,
      game_count: games.valueAsNumber,
      first_lane: lane.valueAsNumber,
    }),
  };
}

/** @param {League["point_values"]} values */
function pointFields(values) {
  /** @type {[keyof League["point_values"], string][]} */
  const kinds = [
    ["game", t("office.field.team_game")],
    ["series", t("office.field.team_series")],
    ["bowler_game", t("office.field.bowler_game")],
    ["bowler_series", t("office.field.bowler_series")],
  ];
  const inputs = kinds.map(([name]) => numberInput(0, 1000, { name, value: values[name], step: "any" }));
  const custom = row(kinds.map(([, label], index) => field(label, inputs[index])));
  const choice = presetSelect(POINT_SYSTEMS, inputs, custom);
  return {
    followPreset: choice.follow,
    element: [field(t("office.field.point_system"), choice.element), custom],
    read: () => {
      const [game, series, bowler_game, bowler_series] = inputs.map((input) => readNumber(input) ?? 0);
      return { game, series, bowler_game, bowler_series };
    },
  };
}

/** @param {LeagueSettings} current */
export function ruleFields(current) {
  const season = seasonFields(current);
  const advanced = advancedFields(current);
  const awards = awardFields(current);
  const notice = noticeFields(current);
  const handicap = handicapFields(current.handicap_formula);
  const points = pointFields(current.point_values);
  return {
    lineup: season.lineup,
    season: season.element,
    rules: [handicap.element, points.element, advanced.element, awards.element],
    notice: notice.element,
    /** Call this after the inputs have been filled from a draft. */
    followPresets() {
      handicap.followPreset();
      points.followPreset();
    },
    /**
     * Locks what the server refuses to change once a week has a match or a pre-bowl.
     * @type {(league: League, startedWeeks: number[]) => void}
     */
    lock(league, startedWeeks) {
      /** @type {[HTMLInputElement | HTMLSelectElement, string | number][]} */
      const fixed = [
        [season.lineup, league.lineup_size],
        [season.games, league.game_count],
        [advanced.rules, league.rules],
      ];
      for (const [control, value] of fixed) {
        control.disabled = startedWeeks.length > 0;
        if (control.disabled) control.value = String(value);
      }
      season.weeks.min = String(Math.max(1, ...startedWeeks));
    },
    read: () => ({
      ...season.read(),
      ...advanced.read(),
      ...awards.read(),
      ...notice.read(),
      handicap_formula: handicap.read(),
      point_values: points.read(),
    }),
  };
}
