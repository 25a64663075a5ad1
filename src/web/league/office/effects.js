// Says what a change will do to the weeks that have started, and asks the secretary before it is saved.

import { request } from "../../api.js";
import { h } from "../../dom.js";
import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { formDialog } from "../../parts/forms.js";
import { hasBegun } from "../season.js";

/** @typedef {import("../../i18n.js").MessageKey} MessageKey */

/**
 * The settings that scoring depends on, each with the sentence that names the figures it moves.
 * @type {Record<string, MessageKey>}
 */
const SCORING_SETTINGS = {
  handicap_formula: "office.effect.handicap",
  point_values: "office.effect.points",
  entering_average_games: "office.effect.entering_games",
  blind_deduction: "office.effect.blinds",
  vacancy_score: "office.effect.vacancies",
  legal_lineup: "office.effect.forfeits",
  earn_within: "office.effect.earning",
};

/**
 * Returns the values for a message that lists weeks. Three or more in a row are written as a range, such as 1–12.
 * @param {number[]} weeks
 */
export function weekValues(weeks) {
  const firsts = weeks.filter((week) => !weeks.includes(week - 1));
  const lasts = weeks.filter((week) => !weeks.includes(week + 1));
  const runs = firsts.flatMap((first, index) =>
    lasts[index] - first > 1 ? `${first}–${lasts[index]}` : [...new Set([first, lasts[index]])].map(String),
  );
  return { count: weeks.length, weeks: formatList(runs) };
}

/** @type {(league: League, isWanted?: (week: LeagueWeek) => boolean) => number[]} */
export const startedWeeks = (league, isWanted = () => true) =>
  league.weeks.filter((week) => hasBegun(week) && isWanted(week)).map((week) => week.number);

/**
 * Returns a sentence about these weeks, or none if there are no such weeks.
 * @type {(key: MessageKey, weeks: number[], values?: Record<string, string>) => string[]}
 */
const aboutWeeks = (key, weeks, values) => (weeks.length ? [t(key, { ...values, ...weekValues(weeks) })] : []);

/**
 * Returns the entries that a change adds to a list or removes from it.
 * @type {<T>(before: T[], after?: T[]) => T[]}
 */
const changedEntries = (before, after = before) =>
  [...before, ...after].filter((entry) => before.includes(entry) !== after.includes(entry));

/** @type {(league: League, changes: Partial<League>) => string[]} */
export function settingsEffects(league, changes) {
  const figures = Object.keys(changes).flatMap((name) => SCORING_SETTINGS[name] ?? []);
  const rescored = figures.length ? startedWeeks(league) : [];
  const datesOff = changedEntries(league.dates_off, changes.dates_off);
  const redated = startedWeeks(league, ({ date }) => "first_date" in changes || datesOff.some((off) => off <= date));
  const starts = changedEntries(league.segment_starts, changes.segment_starts);
  const regrouped = startedWeeks(league, ({ number }) => starts.some((start) => start <= number));
  return [
    ...aboutWeeks("office.effect.rescored", rescored),
    ...(rescored.length ? figures.map((key) => t(key)) : []),
    ...aboutWeeks("office.effect.redated", redated),
    ...aboutWeeks("office.effect.regrouped", regrouped),
  ];
}

/**
 * A new entering average moves only the nights that the member began with too few games for an average of their own.
 * @type {(league: League, member: LeagueMember) => Promise<string[]>}
 */
export async function enteringAverageEffects(league, { number, name }) {
  if (!league.weeks.some(hasBegun)) return [];
  /** @type {{results: SeasonResult[]}} */
  const { results } = await request("GET", `/leagues/${league.id}/results?member_number=${number}`);
  const weeks = [];
  let gamesBowled = 0;
  for (const { week, members } of results) {
    const night = members.find((member) => member.member_number === number);
    if (!night || gamesBowled >= league.entering_average_games) continue;
    weeks.push(week);
    gamesBowled += night.scores.filter((score) => score !== null).length;
  }
  return aboutWeeks("office.effect.entering_average", weeks, { name });
}

/** @type {(league: League, report: LeagueImportReport) => string[]} */
export function importEffects(league, { weeks, members_changed }) {
  const replaced = startedWeeks(league, ({ number }) => weeks.includes(number));
  const following = startedWeeks(league, ({ number }) => !weeks.includes(number) && number > Math.min(...weeks));
  return [
    ...aboutWeeks("office.effect.replaced", replaced),
    ...aboutWeeks("office.effect.following", following),
    ...aboutWeeks("office.effect.roster", members_changed.length ? startedWeeks(league) : []),
  ];
}

/** @param {string[]} effects */
export const effectsNotice = (effects) =>
  effects.length > 0 &&
  h(
    "div",
    { class: "office-warning" },
    effects.map((text) => h("p", {}, text)),
  );

/**
 * Asks whether to go ahead, and throws if the answer is no, so that the form stays open with what was typed.
 * @param {string[]} effects
 */
export async function confirmEffects(effects) {
  const title = t("office.effect.title");
  const isAgreed = await formDialog(title, effectsNotice(effects), t("office.effect.confirm"), () => {});
  if (!isAgreed) throw new Error(t("office.effect.declined"));
}
