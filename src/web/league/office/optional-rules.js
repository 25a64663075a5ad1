// Provides the fields for the rules that most leagues leave at their defaults.

import { field, h, hint, select } from "../../dom.js";
import { RULE_LABELS } from "../../format.js";
import { t } from "../../i18n.js";
import { readNumber } from "../../parts/forms.js";
import { fold, row } from "./form-layout.js";

/** @typedef {import("./rule-fields.js").LeagueSettings} LeagueSettings */

/** @type {(name: string, value: unknown, whenEmpty?: string | false) => HTMLInputElement} */
const count = (name, value, whenEmpty) =>
  h("input", { name, type: "number", min: 0, value, required: !whenEmpty, placeholder: whenEmpty });

/** @type {(name: string, value: unknown, options: Record<string, string>) => HTMLSelectElement} */
const choice = (name, value, options) => Object.assign(select(options), { name, value: String(value) });

/** @param {LeagueSettings} current */
function blindFields(current) {
  const amount = count("blind_deduction", current.blind_percent ?? current.blind_deduction);
  const unit = choice("blind_unit", current.blind_percent === null ? "pins" : "percent", {
    pins: t("office.field.in_pins"),
    percent: t("office.field.in_percent"),
  });
  const vacancy = count("vacancy_score", current.vacancy_score);
  const withoutAverage = choice("blind_without_average", current.blind_without_average, {
    vacancy: t("office.field.as_vacancy"),
    no_handicap: t("office.field.without_handicap"),
  });
  const winPoints = choice("blinds_win_points", current.blinds_win_points, {
    false: t("office.field.cannot_win"),
    true: t("office.field.can_win"),
  });
  return {
    element: [
      row(field(t("office.field.blind"), amount), field(t("office.field.blind_unit"), unit)),
      field(t("office.field.vacancy"), vacancy),
      field(t("office.field.blind_without_average"), withoutAverage),
      field(t("office.field.blinds_win_points"), winPoints),
    ],
    read: () => ({
      ...(unit.value === "percent"
        ? { blind_percent: amount.valueAsNumber }
        : { blind_percent: null, blind_deduction: amount.valueAsNumber }),
      vacancy_score: vacancy.valueAsNumber,
      blind_without_average: /** @type {League["blind_without_average"]} */ (withoutAverage.value),
      blinds_win_points: winPoints.value === "true",
    }),
  };
}

/** @param {LeagueSettings} current */
export function advancedFields(current) {
  const rules = choice("rules", current.rules, RULE_LABELS);
  const enteringGames = count("entering_average_games", current.entering_average_games);
  const rolling = count("average_games", current.average_games, t("office.field.all_games"));
  rolling.min = "1";
  const blinds = blindFields(current);
  const isNew = current.legal_lineup === undefined;
  const legal = count("legal_lineup", current.legal_lineup, isNew && t("office.field.half_lineup"));
  const earn = count("earn_within", current.earn_within, t("office.field.free_points"));
  return {
    rules,
    element: fold(t("office.section.advanced"), [
      field(t("office.field.scoring"), rules),
      row(field(t("office.field.entering_games"), enteringGames), field(t("office.field.rolling"), rolling)),
      blinds.element,
      row(field(t("office.field.legal_lineup"), legal), field(t("office.field.earn_within"), earn)),
      hint(t("office.field.earn_help")),
    ]),
    read: () => ({
      rules: /** @type {Rules} */ (rules.value),
      entering_average_games: enteringGames.valueAsNumber,
      average_games: readNumber(rolling),
      ...blinds.read(),
      legal_lineup: readNumber(legal) ?? undefined,
      earn_within: readNumber(earn),
    }),
  };
}

/** @param {LeagueSettings} current */
export function awardFields(current) {
  const games = count("award_min_games", current.award_min_games);
  const substitutes = choice("awards_for_substitutes", current.awards_for_substitutes, {
    true: t("office.field.substitutes_too"),
    false: t("office.field.regulars_only"),
  });
  const tie = choice("roll_off_for_first", current.roll_off_for_first, {
    false: t("office.field.by_pins"),
    true: t("office.field.by_roll_off"),
  });
  return {
    element: fold(t("office.section.awards"), [
      field(t("office.field.award_games"), games),
      field(t("office.field.awards_for"), substitutes),
      field(t("office.field.tie_for_first"), tie),
    ]),
    read: () => ({
      award_min_games: games.valueAsNumber,
      awards_for_substitutes: substitutes.value === "true",
      roll_off_for_first: tie.value === "true",
    }),
  };
}

/** @param {{notice: string | null}} current */
export function noticeFields(current) {
  const notice = h("textarea", { name: "notice", rows: 3 }, current.notice);
  return {
    element: [field(t("office.field.notice"), notice), hint(t("office.field.notice_help"))],
    read: () => ({ notice: notice.value.trim() || null }),
  };
}
