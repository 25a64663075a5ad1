// Finds the bowlers who would bowl a handicap event without handicap, because they have no average.

import { button, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { hasHandicap } from "../events.js";

const MAX_NAMED = 8;

/**
 * Returns the average that each of an entry's bowlers has in it.
 * @type {(tournament: Tournament, entry: TournamentEntry) => (number | null)[]}
 */
export const averagesOf = (tournament, entry) =>
  entry.averages ?? entry.bowler_numbers.map((number) => tournament.bowlers[number - 1].average);

/** @type {(tournament: Tournament, event: TournamentEvent, entry: TournamentEntry) => number[]} */
export function lackingIn(tournament, event, entry) {
  if (!hasHandicap(tournament, event) || entry.withdrawn) return [];
  const averages = averagesOf(tournament, entry);
  return entry.bowler_numbers.filter((_, index) => averages[index] === null);
}

/**
 * Returns those who lack an average in any of these events, and whom an average of their own would help.
 * @type {(tournament: Tournament, events: TournamentEvent[]) => TournamentBowler[]}
 */
export function bowlersLackingAverage(tournament, events) {
  const lacking = events.flatMap((event) =>
    event.entries.flatMap((entry) => (entry.averages ? [] : lackingIn(tournament, event, entry))),
  );
  return [...new Set(lacking)].map((number) => tournament.bowlers[number - 1]);
}

/** @type {(bowlers: TournamentBowler[], open: (bowler: TournamentBowler) => unknown) => Child} */
export const missingAveragesNotice = (bowlers, open) =>
  bowlers.length > 0 &&
  h(
    "div",
    { class: "office-warning" },
    h("p", {}, t("director.bowler.lacking", { count: bowlers.length })),
    h(
      "div",
      { class: "actions" },
      bowlers
        .slice(0, MAX_NAMED)
        .map((bowler) => button(bowler.name, () => open(bowler), { "data-key": bowler.number })),
    ),
  );
