// Says what a change will do to a tournament's scores, results and payouts.

import { formatList } from "../format.js";
import { t } from "../i18n.js";
import { formatMoney } from "../money.js";

/** A list with more items than this ends with a count of the rest. */
const MAX_LISTED = 5;
/** The lanes are left out, because whoever replaces the entries also says where the new ones bowl. */
const DROPPED_DETAILS = /** @type {const} */ ([
  "bowlers",
  "entry_names",
  "squads",
  "divisions",
  "prizes_set_by_hand",
  "started_stages",
  "roll_offs",
]);

/**
 * The server cuts its own lists short too, so `total` may be more than there are items.
 * @type {<T>(items: T[], total: number, describe: (item: T) => string, describeRest: (count: number) => string) => string[]}
 */
function cutShort(items, total, describe, describeRest) {
  const listed = items.slice(0, MAX_LISTED).map(describe);
  return total > listed.length ? [...listed, describeRest(total - listed.length)] : listed;
}

/** @type {(tournament: Tournament, score: Api["ReplacedScore"]) => string} */
function describeScore(tournament, { event_number, name, game_number, before, after, has_balls }) {
  const values = { event: tournament.events[event_number - 1].name, name, game: game_number, before };
  const sentence =
    after === null
      ? t("director.effect.score_removed", values)
      : t("director.effect.score_replaced", { ...values, after });
  return has_balls ? `${sentence} ${t("director.effect.balls_lost")}` : sentence;
}

/** @type {(event: string, change: Api["EntryResultChange"], currency: string) => string} */
function describeResult(event, { before, after }, currency) {
  if (!after) return t("director.effect.result_gone", { event, name: before.name });
  /** @type {(field: "total" | "place" | "division_place" | "prize", write?: (value: number) => string | number) => string | false} */
  const describe = (field, write = (value) => value) => {
    const [from, to] = [before[field], after[field]].map((value) =>
      value === null ? t("director.effect.none") : write(value),
    );
    return from !== to && t(`director.effect.field.${field}`, { from, to });
  };
  const changes = [
    String(before.bowler_numbers) !== String(after.bowler_numbers) &&
      (before.name === after.name
        ? t("director.effect.other_bowlers")
        : t("director.effect.goes_to", { name: after.name })),
    describe("total"),
    describe("place"),
    describe("division_place"),
    describe("prize", (amount) => formatMoney(amount, currency)),
  ];
  return t("director.effect.result", { event, name: before.name, changes: changes.filter(Boolean).join(", ") });
}

/**
 * Puts the entries that a change is about before those that only move up or down a place because of it.
 * @param {Api["EntryResultChange"]} change
 */
function importance({ before, after }) {
  if (before.total !== after?.total || before.name !== after.name) return 2;
  return Number(before.prize !== after.prize);
}

/** @type {(event: string, change: Api["DrawnTeamChange"]) => string[]} */
function describeTeam(event, { team, before, after }) {
  const name = t("league.team_number", { number: team });
  if (!after?.place) return [t("director.effect.result_gone", { event, name })];
  const changes = t("director.effect.field.place", { from: before.place ?? 0, to: after.place });
  return before.place === after.place ? [] : [t("director.effect.result", { event, name, changes })];
}

/** @type {(tournament: Tournament, event: string, change: Api["SideBracketPotChange"]) => string[]} */
function describePot({ bowlers, currency }, event, { name: pot, loses_draw, brackets }) {
  /** @param {Api["BracketWinner"][]} winners */
  const paid = (winners) =>
    formatList(
      winners.map(({ bowler_number, prize }) => `${bowlers[bowler_number - 1].name} (${formatMoney(prize, currency)})`),
    ) || t("director.effect.nobody");
  return [
    ...(loses_draw ? [t("director.effect.draw_undone", { event, pot })] : []),
    ...cutShort(
      brackets,
      brackets.length,
      ({ number, before, after }) =>
        t("director.effect.bracket", { event, pot, number, before: paid(before), after: paid(after) }),
      (count) => t("director.effect.more_brackets", { event, pot, count }),
    ),
  ];
}

/** @type {(tournament: Tournament, effects: Api["EventEffects"]) => string[]} */
const describeEvent = (tournament, { name: event, entries, entry_count, cut_would_differ, teams, side_brackets }) => [
  ...cutShort(
    [...entries].sort((one, other) => importance(other) - importance(one)),
    entry_count,
    (change) => describeResult(event, change, tournament.currency),
    (count) => t("director.effect.more_results", { event, count }),
  ),
  ...(cut_would_differ ? [t("director.effect.cut_differs", { event })] : []),
  ...teams.flatMap((change) => describeTeam(event, change)),
  ...side_brackets.flatMap((change) => describePot(tournament, event, change)),
];

/** @type {(tournament: Tournament, game: Api["MovedGame"]) => string} */
const describeMove = (tournament, { event_number, name, game_number, round_before, round_after }) =>
  t("director.effect.game_moves", {
    event: tournament.events[event_number - 1].name,
    name,
    game: game_number,
    from: round_before,
    to: round_after,
  });

/**
 * Says what the events would have fewer of. That is news only when entries are replaced, and not when one is edited.
 * @param {TournamentEffects} effects
 */
export const describeDropped = ({ events }) =>
  events.flatMap(({ name: event, dropped }) => {
    const details = DROPPED_DETAILS.filter((kind) => dropped[kind] > 0).map((kind) =>
      t(`director.effect.dropped.${kind}`, { count: dropped[kind] }),
    );
    return details.length ? t("director.effect.loses", { event, details: formatList(details) }) : [];
  });

/**
 * Turns the `effects` of a dry run into sentences. There are none if the change moves nothing.
 * @type {(tournament: Tournament, effects: TournamentEffects) => string[]}
 */
export function describeEffects(tournament, { replaced_scores, replaced_score_count, moved_games, events, payouts }) {
  const money = (/** @type {number} */ amount) => formatMoney(amount, tournament.currency);
  // The results already show each prize, so a payout needs a sentence only once money has been handed over.
  const paidOut = payouts.filter((payout) => payout.paid_out > 0);
  return [
    ...cutShort(
      replaced_scores,
      replaced_score_count,
      (score) => describeScore(tournament, score),
      (count) => t("director.effect.more_scores", { count }),
    ),
    ...cutShort(
      moved_games,
      moved_games.length,
      (game) => describeMove(tournament, game),
      (count) => t("director.effect.more_moves", { count }),
    ),
    ...events.flatMap((event) => describeEvent(tournament, event)),
    ...cutShort(
      paidOut,
      paidOut.length,
      ({ name, before, after, paid_out }) =>
        t("director.effect.payout", { name, before: money(before), after: money(after), paid: money(paid_out) }),
      (count) => t("director.effect.more_payouts", { count }),
    ),
  ];
}
