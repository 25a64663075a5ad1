// Tries a change to a league as a dry run, and asks the secretary about whatever it would move.

import { h, hint, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { longDate } from "../format.js";
import { hasBegun } from "../season.js";
import { aboutWeeks, confirmEffects, describeEffects, effectsNotice, startedWeeks, weekValues } from "./effects.js";

/** @typedef {Record<string, any>} ChangeBody */

/** The settings that decide on which dates the league meets. */
const CALENDAR_SETTINGS = ["first_date", "weeks_apart", "dates", "dates_off"];

/**
 * Returns the entries that a change adds to a list or removes from it.
 * @type {<T>(before: T[], after?: T[]) => T[]}
 */
const changedEntries = (before, after = before) =>
  [...before, ...after].filter((entry) => before.includes(entry) !== after.includes(entry));

/**
 * Warns about a new date off that skips no week, which a dry run does not list.
 * @type {(league: League, body: ChangeBody, effects: Api["LeagueEffects"]) => string[]}
 */
function strayDateWarnings(league, body, effects) {
  const skipsNothing = (/** @type {string} */ date) =>
    !effects.moved_weeks.length && !league.dates_off.includes(date) && league.weeks.every((week) => week.date !== date);
  /** @type {string[]} */
  const strayDates = (body.dates_off ?? []).filter(skipsNothing);
  return strayDates.map((date) => t("office.effect.no_league_night", { date: longDate(date) }));
}

/**
 * Warns about points that will be added up in another part of the season, which a dry run does not list.
 * @type {(league: League, body: ChangeBody) => string[]}
 */
function regroupingWarnings(league, body) {
  const starts = changedEntries(league.segment_starts, body.segment_starts);
  const regrouped = startedWeeks(league, ({ number }) => starts.some((start) => start <= number));
  return aboutWeeks("office.effect.regrouped", regrouped);
}

/**
 * Shows what a new calendar does while the started weeks keep their dates, or while they move too. Resolves to true
 * if the user wants them to move.
 * @type {(weeks: number[], ifKept: string[], ifMoved: string[]) => Promise<boolean>}
 */
async function askAboutStartedWeeks(weeks, ifKept, ifMoved) {
  const box = h("input", { type: "checkbox", onchange: show });
  const preview = h("div", { "aria-live": "polite" });
  function show() {
    redraw(preview, effectsNotice(box.checked ? ifMoved : [...aboutWeeks("office.effect.kept", weeks), ...ifKept]));
  }
  show();
  const option = h("label", { class: "check" }, box, h("span", {}, t("office.effect.redate", weekValues(weeks))));
  await confirmEffects([], [option, hint(t("office.effect.redate_about")), preview]);
  return box.checked;
}

/**
 * Returns a function that previews one change and resolves to the body to send, or throws if the user declines. It may
 * be called again when the league has changed meanwhile, and then asks only if there is something new to tell.
 * @param {(body: ChangeBody) => Promise<Api["LeagueEffects"]>} dryRun
 * @returns {(league: League, body: ChangeBody) => Promise<ChangeBody>}
 */
export function changePreviewer(dryRun) {
  /** @type {string[]} */
  let told = [];
  let redates = false;
  return async (league, body) => {
    const redatingBody = { ...body, redate_bowled_weeks: true };
    const mayRedate = CALENDAR_SETTINGS.some((name) => name in body) && league.weeks.some(hasBegun);
    const effects = await dryRun(body);
    const redated = mayRedate ? await dryRun(redatingBody) : undefined;
    const movable = startedWeeks(league, ({ number }) => !!redated?.moved_weeks.some(({ week }) => week === number));
    const strayDates = strayDateWarnings(league, body, effects);
    const ifKept = [...strayDates, ...regroupingWarnings(league, body), ...describeEffects(league, effects)];
    const ifMoved = movable.length ? describeEffects(league, redated) : [];
    const sentences = [...ifKept, ...ifMoved];
    if (sentences.some((sentence) => !told.includes(sentence))) {
      if (movable.length) redates = await askAboutStartedWeeks(movable, ifKept, ifMoved);
      else await confirmEffects(ifKept, null, strayDates.length ? t("office.effect.add_anyway") : undefined);
    }
    told = sentences;
    return redates && movable.length ? redatingBody : body;
  };
}
