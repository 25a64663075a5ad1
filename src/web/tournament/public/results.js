// Reads an event's standings, and words what the pages say about an event.

import { h, hint } from "../../dom.js";
import { formatLabels, formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { longDate } from "../../league/format.js";
import { joinNotes } from "../../league/public/notes.js";
import { tournamentPath } from "../addresses.js";
import { isCombined } from "../events.js";
import { query } from "./links.js";

/** @type {(tournament: {id: string}, event: {number: number}) => string} */
export const eventPath = (tournament, { number }) => `${tournamentPath(tournament)}/events/${number}`;

/** @type {(event: TournamentEvent, number: number) => string} */
export function stageTitle(event, number) {
  const stage = event.stages[number - 1];
  if (!stage || stage.kind === "pins")
    return stage?.name ?? t(number === 1 ? "results.qualifying" : "results.stage_number", { number });
  return stage.name ?? t(`results.kind.${stage.kind}`);
}

/**
 * Reads the standings for the `stage` and `division` among the choices. One that the event lacks is ignored, since a
 * link can outlive it.
 * @param {Pick<TournamentPageContext, "tournament" | "get">} context
 * @param {TournamentEvent | undefined} event
 * @returns {Promise<EventResults | null>}
 */
export async function readResults({ tournament, get }, event, choices = new URLSearchParams()) {
  if (!event) return null;
  const stage = startedStages(event).find((number) => String(number) === choices.get("stage"));
  const division = event.divisions.find(({ name }) => name === choices.get("division"))?.name;
  const path = `${eventPath(tournament, event)}/standings${query({ stage, division })}`;
  const standings = await get(path);
  return standings && { tournament, event, standings, path, stage, division };
}

/** @param {TournamentEvent} event */
export const startedStages = (event) => Array.from({ length: event.started_stage_count }, (_, index) => index + 1);

/**
 * Returns the stages that have matches, each with its rules.
 * @param {EventResults} results
 */
export const headToHeadStages = ({ event, standings }) =>
  standings.stages
    .filter(({ pairings }) => pairings.length > 0)
    .map((progress) => ({ ...progress, best_of: event.stages[progress.number - 1]?.best_of }));

/**
 * Returns the stage whose matches go with these standings, if it has any. A division's standings go with none.
 * @param {EventResults} results
 */
export function stageToDraw(results) {
  const { stage, division, standings } = results;
  return headToHeadStages(results).find(({ number }) => !division && number === (stage ?? standings.stages.length));
}

/** @param {EventResults} results */
export const resultsTitle = ({ event, stage, division }) =>
  joinNotes(event.name, stage !== undefined && stageTitle(event, stage), division);

/** @param {EventResults} results */
export function progressText({ event, standings }) {
  if (!standings.entries.some((row) => row.game_count > 0 || row.stage_number)) return t("public.not_started");
  // A club's ranking is complete after every night, but its year goes on.
  return t(standings.complete && !event.combines_all ? "results.final" : "results.so_far");
}

/** @type {(tournament: Tournament, event: TournamentEvent) => string} */
export function eventFacts(tournament, event) {
  const formula = tournament.handicap_formula;
  const handicap =
    formula && !event.scratch && event.rank_by !== "average" && event.rank_by !== "pins_over_average"
      ? t(formula.max == null ? "rules.handicap" : "rules.handicap_capped", { ...formula, max: formula.max ?? 0 })
      : formula && t("league.scratch");
  const stages = event.stages.map((_, index) => stageTitle(event, index + 1));
  return joinNotes(
    event.date && longDate(event.date),
    ...formatLabels({ format: event.format, best_of: null }).filter((label) => label !== event.name),
    stages.length > 1 && stages.join(" → "),
    handicap,
  );
}

/**
 * Says how a combined event ranks.
 * @param {EventResults} results
 */
export function rankingNote({ event }) {
  if (!isCombined(event)) return null;
  const { best_events, best_games, min_events, combines_all } = event;
  const unit = combines_all ? "nights" : "events";
  const sentences = [
    t(`results.ranked_by.${event.rank_by}`),
    best_events && t(`results.best_${unit}`, { count: best_events }),
    best_games && t("results.best_games", { count: best_games }),
    min_events && t(`results.min_${unit}`, { count: min_events }),
  ];
  return hint(sentences.filter(Boolean).join(" "));
}

/**
 * Says where a correction has overtaken a cut, and who needs a roll-off at the next one.
 * @param {EventResults} results
 */
export function cutNotes({ event, standings }) {
  const { cut, stages, entries } = standings;
  const notes = stages.flatMap(({ number, cut_would_differ, seeds_would_differ }) => {
    const stage = stageTitle(event, number);
    if (cut_would_differ) return t("results.cut_would_differ", { stage });
    return seeds_would_differ ? t("results.seeds_would_differ", { stage }) : [];
  });
  const tied = entries.filter((row) => cut?.tied_entry_numbers.includes(row.entry_number));
  const isCutDue = cut && stages.length < cut.stage_number && stages[stages.length - 1].complete;
  if (isCutDue && tied.length > 0)
    notes.push(t("results.tied_at_cut", { names: formatList(tied.map((row) => row.name)) }));
  return notes.map((note) => h("p", { class: "league-notice", role: "note" }, note));
}
