// Answers small questions about the stage that the Scores tab shows.

import { t } from "../../i18n.js";
import { entryName, squadNames } from "../events.js";

/** @type {(stage: ShownStage, number: number) => TournamentEntry} */
export const entryOf = ({ event }, number) => event.entries[number - 1];

/**
 * Names an entry with its number, since the same bowlers may have entered twice.
 * @type {(stage: ShownStage, number: number) => string}
 */
export const numberedName = (stage, number) =>
  t("day.entry", { number, name: entryName(stage.tournament, entryOf(stage, number)) });

/** @param {ShownStage} stage */
export const isHeadToHead = ({ rules }) => rules.kind !== "pins";

/**
 * Returns the stage in the shape that the drawings of rounds take.
 * @param {ShownStage} stage
 */
export const asDrawn = ({ rules, sheet }) => ({ ...rules, pairings: sheet.pairings });

/** @type {(stage: ShownStage, cell: ScoreCell) => number | null} */
export const savedScore = ({ entries }, { entry, line, game }) => entries.get(entry)?.scores[line]?.[game] ?? null;

/**
 * Names whoever bowls one of an entry's lists of scores.
 * @type {(stage: ShownStage, entry: EntrySheet, line: number) => string}
 */
export function lineName({ tournament }, entry, line) {
  const isSharedGame = entry.scores.length < entry.bowler_numbers.length;
  return isSharedGame ? entry.name : tournament.bowlers[entry.bowler_numbers[line] - 1].name;
}

/**
 * Counts the entries that have not withdrawn and lack a score, or in head-to-head play the matches that are not settled.
 * @param {ShownStage} stage
 */
export function countUnfinished(stage) {
  const { entries, pairings } = stage.sheet;
  if (isHeadToHead(stage)) return pairings.filter(({ status }) => status !== "complete" && status !== "bye").length;
  return entries.filter((entry) => !entryOf(stage, entry.entry_number).withdrawn && entry.scores.flat().includes(null))
    .length;
}

/** @param {ShownStage} stage */
export const squadsIn = (stage) =>
  squadNames(stage.sheet.entries.map(({ entry_number }) => entryOf(stage, entry_number)));
