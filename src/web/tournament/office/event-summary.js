// Describes an event's rules in words.

import { formatList, RULE_LABELS } from "../../format.js";
import { t } from "../../i18n.js";
import { longDate } from "../../league/format.js";
import { hasHandicap, isCombined } from "../events.js";

export const STAGE_KINDS = {
  pins: t("director.kind.pins"),
  round_robin: t("director.kind.round_robin"),
  stepladder: t("director.kind.stepladder"),
  bracket: t("director.kind.bracket"),
};
export const TIE_BREAKS = {
  high_game: t("director.tie.high_game"),
  last_game: t("director.tie.last_game"),
  game_spread: t("director.tie.game_spread"),
  series_spread: t("director.tie.series_spread"),
};
export const RANKINGS = {
  total: t("director.rank.total"),
  average: t("director.rank.average"),
  pins_over_average: t("director.rank.pins_over_average"),
  points: t("director.rank.points"),
};
export const PLAY_FORMATS = {
  individual: t("format.usual"),
  baker: t("format.baker"),
  scotch_doubles: t("format.scotch_doubles"),
};

/** @param {unknown[]} facts */
export const joinFacts = (...facts) => facts.filter(Boolean).join(" · ");

/** @param {Api["StageRules"]} stage */
const describeStage = (stage) =>
  joinFacts(
    stage.name ?? STAGE_KINDS[stage.kind],
    stage.take && t("director.summary.take", { count: stage.take }),
    stage.game_count && t("term.games", { count: stage.game_count }),
    stage.best_of && t("format.best_of", { games: stage.best_of }),
    stage.position_round && t("director.stage.position_round"),
    stage.carry_pins && t("director.summary.carry"),
    stage.tie_breaks?.length &&
      t("director.summary.ties", { rules: stage.tie_breaks.map((name) => TIE_BREAKS[name]).join(", ") }),
  );

/** @type {(tournament: Tournament, event: TournamentEvent) => string} */
const describeCombined = (tournament, event) =>
  joinFacts(
    event.combines
      ? t("director.summary.combines", {
          events: formatList(event.combines.map((number) => tournament.events[number - 1].name)),
        })
      : t("director.summary.combines_all"),
    RANKINGS[event.rank_by],
    event.best_events && t("director.summary.best_events", { count: event.best_events }),
    event.best_games && t("director.summary.best_games", { count: event.best_games }),
    event.min_events && t("director.summary.min_events", { count: event.min_events }),
  );

/** @param {Api["Division"]} division */
function describeDivision({ name, min_average: min, max_average: max }) {
  return min == null && max == null ? name : `${name} (${min ?? 0}–${max ?? 300})`;
}

/**
 * Returns a line about the event as a whole, a line for each of its stages, and one for any divisions.
 * @type {(tournament: Tournament, event: TournamentEvent) => string[]}
 */
export const describeEvent = (tournament, event) =>
  [
    joinFacts(
      event.date && longDate(event.date),
      event.format !== "individual" && PLAY_FORMATS[event.format],
      event.team_size > 1 && t("director.summary.team_size", { count: event.team_size }),
      t(hasHandicap(tournament, event) ? "director.summary.handicap" : "director.summary.scratch"),
      event.rules !== "standard" && RULE_LABELS[event.rules],
      (!isCombined(event) || event.opt_in) &&
        t("director.entry_count", { count: event.entries.filter(({ withdrawn }) => !withdrawn).length }),
    ),
    ...(isCombined(event) ? [describeCombined(tournament, event)] : event.stages.map(describeStage)),
    event.divisions.map(describeDivision).join(", "),
  ].filter(Boolean);
