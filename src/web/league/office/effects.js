// Says what a change will do to the weeks that have started, and asks the secretary before it is saved.

import { request } from "../../api.js";
import { h } from "../../dom.js";
import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { formDialog } from "../../parts/forms.js";
import { longDate, memberName, pairingName, pointsText } from "../format.js";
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

/** A list with more entries than this ends with a count of the rest. */
const MAX_LISTED = 6;

/**
 * Describes the first entries of a list one by one, and the rest in one sentence.
 * @type {<T extends {week: number}>(entries: T[], describe: (entry: T) => string, restKey: MessageKey) => string[]}
 */
function cutShort(entries, describe, restKey) {
  if (entries.length <= MAX_LISTED) return entries.map(describe);
  const rest = entries.slice(MAX_LISTED - 1);
  const { weeks } = weekValues([...new Set(rest.map(({ week }) => week))]);
  return [
    ...entries.slice(0, MAX_LISTED - 1).map(describe),
    t(restKey, { count: rest.length, weeks, last: rest[rest.length - 1].week }),
  ];
}

/**
 * Describes scores with a sentence for each bowler's night. The server lists only the first 500 of `total`.
 * @type {(league: League, scores: Api["ScoreChange"][], total: number, keys: Record<"night" | "rest", MessageKey>) => string[]}
 */
function describeScores(league, scores, total, keys) {
  /** @type {Map<string, Api["ScoreChange"][]>} */
  const byNight = new Map();
  for (const score of scores) {
    const night = `${score.week}/${score.member_number}`;
    byNight.set(night, [...(byNight.get(night) ?? []), score]);
  }
  const listed = [...byNight.values()].slice(0, MAX_LISTED);
  const sentences = listed.map((night) => {
    const games = night.map(({ game, before, after }) =>
      after === null
        ? t("office.effect.game_score", { game, before })
        : t("office.effect.game_change", { game, before, after }),
    );
    const name = memberName(league, night[0].member_number);
    return t(keys.night, { week: night[0].week, name, games: formatList(games) });
  });
  const count = total - listed.flat().length;
  return count > 0 ? [...sentences, t(keys.rest, { count })] : sentences;
}

/**
 * Turns the `effects` of a dry run into sentences. There are none if the change moves nothing.
 * @type {(league: League, effects?: Api["LeagueEffects"] | null) => string[]}
 */
export function describeEffects(league, effects) {
  if (!effects) return [];
  const points = (/** @type {number[]} */ won) => won.map(pointsText).join("–");
  return [
    ...describeScores(league, effects.removed_scores, effects.removed_score_count, {
      night: "office.effect.scores_removed",
      rest: "office.effect.more_removed",
    }),
    ...describeScores(league, effects.replaced_scores, effects.replaced_score_count, {
      night: "office.effect.scores_replaced",
      rest: "office.effect.more_replaced",
    }),
    ...cutShort(
      effects.changed_points,
      ({ week, team_numbers, before, after }) =>
        t("office.effect.points_move", {
          week,
          teams: pairingName(league, team_numbers),
          before: points(before),
          after: points(after),
        }),
      "office.effect.more_points",
    ),
    ...cutShort(
      effects.moved_weeks,
      ({ week, before, after }) =>
        t("office.effect.week_moves", { week, before: longDate(before), after: longDate(after) }),
      "office.effect.more_weeks",
    ),
    ...aboutWeeks("office.effect.redrawn", effects.redrawn_weeks),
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
