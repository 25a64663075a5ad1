// Says what a change will do to a season, and asks the secretary before it is saved.

import { request } from "../../api.js";
import { h } from "../../dom.js";
import { formatList, formatNumberList } from "../../format.js";
import { t } from "../../i18n.js";
import { formDialog } from "../../parts/forms.js";
import { longDate, memberName, pairingName, pointsText } from "../format.js";
import { hasBegun } from "../season.js";

/** @typedef {import("../../i18n.js").MessageKey} MessageKey */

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
  return { count: weeks.length, weeks: formatNumberList(runs) };
}

/** @type {(league: League, isWanted?: (week: LeagueWeek) => boolean) => number[]} */
export const startedWeeks = (league, isWanted = () => true) =>
  league.weeks.filter((week) => hasBegun(week) && isWanted(week)).map((week) => week.number);

/**
 * Returns a sentence about these weeks, or none if there are no such weeks.
 * @type {(key: MessageKey, weeks: number[], values?: Record<string, string>) => string[]}
 */
export const aboutWeeks = (key, weeks, values) => (weeks.length ? [t(key, { ...values, ...weekValues(weeks) })] : []);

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

/** @type {(league: League, changes: Api["LeagueEffects"]["changed_points"]) => string[]} */
function describePoints(league, changes) {
  const points = (/** @type {number[]} */ won) => won.map(pointsText).join("–");
  return cutShort(
    changes,
    ({ week, team_numbers, before, after }) =>
      t("office.effect.points_move", {
        week,
        teams: pairingName(league, team_numbers),
        before: points(before),
        after: points(after),
      }),
    "office.effect.more_points",
  );
}

/**
 * Describes the points that a dry run on a league's match moves in the league's other matches. A bye's points can
 * move in the same week, since they may wait for the week's matches to finish.
 * @param {Board} preview
 */
export async function describeOtherMatches({ effects, league_id, week, standings }) {
  const changes = (effects?.changed_points ?? []).filter(
    (change) => change.week !== week || !standings.some((side) => side.team_number === change.team_numbers[0]),
  );
  return changes.length ? describePoints(await request("GET", `/leagues/${league_id}`), changes) : [];
}

/**
 * Turns the `effects` of a dry run into sentences. There are none if the change moves nothing.
 * @type {(league: League, effects?: Api["LeagueEffects"] | null) => string[]}
 */
export function describeEffects(league, effects) {
  if (!effects) return [];
  return [
    ...describeScores(league, effects.removed_scores, effects.removed_score_count, {
      night: "office.effect.scores_removed",
      rest: "office.effect.more_removed",
    }),
    ...describeScores(league, effects.replaced_scores, effects.replaced_score_count, {
      night: "office.effect.scores_replaced",
      rest: "office.effect.more_replaced",
    }),
    ...describePoints(league, effects.changed_points),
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
 * @param {Child} [more] Shown below the effects.
 * @param {string} [action] The label of the button that goes ahead.
 */
export async function confirmEffects(effects, more, action = t("office.effect.confirm")) {
  const title = t("office.effect.title");
  const isAgreed = await formDialog(title, [effectsNotice(effects), more], action, () => {});
  if (!isAgreed) throw new Error(t("office.effect.declined"));
}
