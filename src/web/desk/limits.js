// Provides the dialogs that open a lane for a number of games or minutes, and add to either.

import { button, field, h, hint } from "../dom.js";
import { t } from "../i18n.js";
import { formDialog, numberInput, readNumber } from "../parts/forms.js";
import { groupStarter, visitSaver } from "./changes.js";
import { groupName } from "./lane.js";
import { formatClock, minutesSince, whatIsLeft } from "./visit.js";

const MAX_GAMES = 99;
const MAX_MINUTES = 1440;
export const MAX_BOWLERS = 24;

/** @typedef {{game_count?: number | null, minutes?: number | null}} Limits */

/**
 * Builds the fields for games and minutes, which a visit and a booking both have.
 * @param {Limits} [limits]
 */
export function limitFields(limits) {
  const games = numberInput(1, MAX_GAMES, { value: limits?.game_count });
  const minutes = numberInput(1, MAX_MINUTES, { value: limits?.minutes });
  const element = h(
    "div",
    { class: "row" },
    field(t("desk.games_field"), games),
    field(t("desk.minutes_field"), minutes),
  );
  const read = () => ({ game_count: readNumber(games), minutes: readNumber(minutes) });
  return { element, games, minutes, read };
}

/** @param {Lane["visit"]} visit */
function visitFields(visit) {
  const name = h("input", { value: visit?.name, autocomplete: "off" });
  const bowlers = numberInput(1, MAX_BOWLERS, { value: visit?.bowler_count });
  const limits = limitFields(visit ?? undefined);
  const group = h("div", { class: "row" }, field(t("desk.name_field"), name), field(t("desk.bowlers_field"), bowlers));
  const read = () => ({ name: name.value.trim() || null, bowler_count: readNumber(bowlers), ...limits.read() });
  /** @type {{input: HTMLInputElement, text: string} | undefined} */
  let filled;

  /**
   * Builds a button that submits the form with one limit filled in.
   * @type {(label: string, input: HTMLInputElement, value: () => number) => HTMLElement}
   */
  const preset = (label, input, value) =>
    button(label, () => {
      // An earlier preset may have been refused, and must not go along with this one. What the user typed does.
      if (filled && filled.input.value === filled.text) filled.input.value = filled.input.defaultValue;
      filled = { input, text: String(value()) };
      input.value = filled.text;
      input.form?.requestSubmit();
    });
  return { group, limits, preset, read };
}

/** @param {Child} buttons */
const presetRow = (buttons) => h("div", { class: "desk-presets" }, buttons);

/** @param {Lane} lane */
export function openLane(lane) {
  const { group, limits, preset, read } = visitFields(null);
  const content = [
    group,
    presetRow([1, 2, 3].map((count) => preset(t("term.games", { count }), limits.games, () => count))),
    presetRow(
      [30, 60, 90, 120].map((minutes) => preset(t("desk.minutes", { minutes }), limits.minutes, () => minutes)),
    ),
    limits.element,
    hint(t("desk.open_help")),
  ];
  const open = groupStarter(lane, "visits");
  return formDialog(t("desk.open_title", { lane: lane.name }), content, t("desk.open"), () => open(read()));
}

/** @param {Lane} lane */
export function changeLimits(lane) {
  const { visit } = lane;
  if (!visit) return;
  const { group, limits, preset, read } = visitFields(visit);
  const games = visit.game_count ?? 0;
  // Time that is added after the visit has run out, or to one with no limit, counts from now.
  const minutesWith = (/** @type {number} */ added) =>
    Math.max(visit.minutes ?? 0, minutesSince(visit.started_at)) + added;
  const content = [
    h("p", {}, [groupName(lane), whatIsLeft(lane)].filter(Boolean).join(" · ")),
    games > 0 &&
      presetRow([1, 2, 3].map((count) => preset(t("desk.add_games", { count }), limits.games, () => games + count))),
    games > 0 && hint(t("desk.add_games_help")),
    // A group that pays by the game would be cut short by a time limit, so it is offered none.
    (visit.minutes !== null || games === 0) &&
      presetRow(
        [15, 30, 60].map((minutes) =>
          preset(t("desk.add_minutes", { minutes }), limits.minutes, () => minutesWith(minutes)),
        ),
      ),
    limits.element,
    hint(t("desk.limits_help", { time: formatClock(visit.started_at) })),
    group,
  ];
  const save = visitSaver(visit);
  return formDialog(t("desk.limits_title", { lane: lane.name }), content, t("action.save"), () => save(read()));
}
