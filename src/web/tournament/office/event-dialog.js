// Provides the dialog that adds or changes an event: one that is bowled, or one that combines others.

import { h, hint } from "../../dom.js";
import { RULE_LABELS } from "../../format.js";
import { t } from "../../i18n.js";
import { fold, row } from "../../league/office/form-layout.js";
import { formDialog } from "../../parts/forms.js";
import { isCombined } from "../events.js";
import { changeFields, write } from "../requests.js";
import { checkField, choiceField, numberField, readNumbers, showIf, textField } from "./controls.js";
import { divisionFields } from "./division-fields.js";
import { PLAY_FORMATS, RANKINGS } from "./event-summary.js";
import { stageFields } from "./stage-fields.js";

/** @typedef {{element: Child, read: () => Api["EventFields"], warnings?: () => string[]}} KindFields */

/** @param {TournamentEvent | undefined} event */
const teamSizeField = (event) =>
  numberField(t("director.event.team_size"), event?.team_size ?? 1, 1, 8, { required: true });

/** @type {(event?: TournamentEvent) => KindFields} */
function bowledFields(event) {
  const teamSize = teamSizeField(event);
  const format = choiceField(t("format.title"), PLAY_FORMATS, event?.format ?? "individual");
  const rules = choiceField(t("office.field.scoring"), RULE_LABELS, event?.rules ?? "standard");
  const stages = stageFields(event?.stages ?? [{ kind: "pins", game_count: 3 }]);
  // Every entry has this many bowlers, so it is fixed once there are any.
  teamSize.input.disabled = Boolean(event?.entries.length);
  function fitToFormat() {
    teamSize.input.min = format.read() === "individual" ? "1" : "2";
    teamSize.input.max = format.read() === "scotch_doubles" ? "2" : "8";
    if (!teamSize.input.validity.valid) teamSize.input.value = format.read() === "baker" ? "5" : teamSize.input.min;
  }
  format.input.oninput = fitToFormat;
  fitToFormat();
  return {
    element: [format.element, row(teamSize.element, rules.element), stages.element],
    read: () => ({
      team_size: teamSize.input.valueAsNumber,
      format: format.read(),
      rules: rules.read(),
      stages: stages.read(),
    }),
  };
}

/** @type {(tournament: Tournament, event?: TournamentEvent) => KindFields} */
function combinedFields(tournament, event) {
  const all = checkField(t("director.combined.all"), event?.combines_all);
  const sources = tournament.events
    .filter((other) => !isCombined(other) && other.format === "individual")
    .map(({ name, number }) => ({ number, ...checkField(name, event?.combines?.includes(number) ?? true) }));
  const rankBy = choiceField(t("director.combined.rank_by"), RANKINGS, event?.rank_by ?? "total");
  const pointsLabel = t("director.combined.place_points");
  const points = textField(pointsLabel, event?.place_points?.join(", "), {
    placeholder: "10, 8, 6, 5, 4, 3, 2, 1",
    maxlength: null,
  });
  const placeholder = t("director.all");
  const bestEvents = numberField(t("director.combined.best_events"), event?.best_events, 1, 64, { placeholder });
  const bestGames = numberField(t("director.combined.best_games"), event?.best_games, 1, 3072, { placeholder });
  const minEvents = numberField(t("director.combined.min_events"), event?.min_events, 1, 64, { placeholder: 1 });
  const optIn = checkField(t("director.combined.opt_in"), event?.opt_in);
  const teamSize = teamSizeField(event);
  const droppedEntries = () => (optIn.read() ? 0 : (event?.entries.length ?? 0));

  function showWhatApplies() {
    for (const source of sources) showIf(source, !all.read());
    showIf(points, rankBy.read() === "points");
    showIf(bestGames, rankBy.read() !== "points");
    showIf(teamSize, optIn.read());
  }
  showWhatApplies();

  function read() {
    const combines = all.read() ? null : sources.filter((source) => source.read()).map(({ number }) => number);
    if (combines?.length === 0) throw new Error(t("director.combined.none_chosen"));
    const placePoints = points.input.disabled ? [] : readNumbers(pointsLabel, points.read(), /^\d+(\.\d+)?$/);
    return {
      combines,
      combines_all: all.read(),
      rank_by: rankBy.read(),
      place_points: placePoints.length ? placePoints : null,
      best_events: bestEvents.read(),
      best_games: bestGames.read(),
      min_events: minEvents.read(),
      opt_in: optIn.read(),
      team_size: teamSize.read() ?? 1,
      ...(droppedEntries() > 0 && { entries: [] }),
    };
  }

  return {
    element: h(
      "div",
      { class: "stack", oninput: showWhatApplies },
      h(
        "fieldset",
        {},
        h("legend", {}, t("director.combined.sources")),
        all.element,
        sources.map(({ element }) => element),
      ),
      rankBy.element,
      points.element,
      fold(t("director.combined.more"), row(bestEvents.element, bestGames.element, minEvents.element)),
      optIn.element,
      hint(t("director.combined.opt_in_help")),
      teamSize.element,
    ),
    read,
    warnings: () => (droppedEntries() ? [t("director.combined.entries_lost", { count: droppedEntries() })] : []),
  };
}

/**
 * Changes `event`, or adds one if there is none. Resolves to true if it was saved.
 * @type {(tournament: Tournament, combines: boolean, event?: TournamentEvent) => Promise<boolean>}
 */
export function editEvent(tournament, combines, event) {
  const name = textField(t("term.name"), event?.name, { required: true });
  const date = textField(t("director.event.date"), event?.date, { type: "date", max: "9999-12-31" });
  const scratch = checkField(t("director.event.scratch"), event?.scratch);
  showIf(scratch, Boolean(tournament.handicap_formula));
  const kind = combines ? combinedFields(tournament, event) : bowledFields(event);
  const divisions = divisionFields(event);

  function save() {
    const wanted = {
      name: name.input.value.trim(),
      date: date.read(),
      scratch: scratch.read(),
      ...kind.read(),
      divisions: divisions.read(),
    };
    if (!event) return write(tournament, "POST", "/events", wanted);
    const warnings = [...(kind.warnings?.() ?? []), ...divisions.warnings()];
    return changeFields(tournament, `/events/${event.number}`, ({ events }) => events[event.number - 1], wanted, {
      warnings,
    });
  }

  const title = event?.name ?? t(combines ? "director.event.add_combined" : "director.event.add");
  const content = [name.element, date.element, scratch.element, kind.element, divisions.element];
  return formDialog(title, content, t(event ? "action.save" : "action.add"), save);
}
