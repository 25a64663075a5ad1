// Names an entry in the standings, with the notes that go under its name.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { bowlerNames, isCombined } from "../events.js";
import { watchLink } from "./draws.js";
import { bowlerLink, joined } from "./links.js";

/** @typedef {Api["EntryStanding"]} Row */

/** @type {(tournament: Tournament, row: Row) => Child} */
const bowlerLinks = (tournament, row) =>
  joined(
    row.bowler_numbers.map((number) => bowlerLink(tournament, number)),
    " / ",
  );

/** @type {(tournament: Tournament, row: Row) => boolean} */
const hasOwnName = (tournament, row) => row.name !== bowlerNames(tournament, row);

/** @type {(tournament: Tournament, row: Row, medium: Medium) => Child} */
const entryName = (tournament, row, medium) =>
  medium !== "screen" || hasOwnName(tournament, row) ? row.name : bowlerLinks(tournament, row);

/**
 * Returns a function that names an entry by its number.
 * @type {(results: EventResults, medium: Medium) => import("./draws.js").NameOf}
 */
export function entryNamer({ tournament, standings }, medium) {
  const rows = new Map(standings.entries.map((row) => [row.entry_number, row]));
  return (number) => {
    const row = rows.get(number);
    return row && entryName(tournament, row, medium);
  };
}

/** @param {Row} row */
export const attendance = (row) => row.events?.filter((value) => value !== null).length ?? 0;

/**
 * Says why an entry has no place, or that it has withdrawn.
 * @type {(event: TournamentEvent, row: Row) => string}
 */
function statusNote(event, row) {
  const hasBowled = row.game_count > 0 || Boolean(row.stage_number);
  if (row.withdrawn) return t(hasBowled ? "results.withdrawn" : "results.no_show");
  if (row.place !== null || row.game_count === 0) return "";
  const missing = isCombined(event) ? (event.min_events ?? 0) - attendance(row) : 0;
  if (missing <= 0) return t("results.re_entry");
  return t(event.combines_all ? "results.needs_nights" : "results.needs_events", { count: missing });
}

/**
 * Equal totals with different places need a reason. In a stepladder or a bracket, the drawing gives it.
 * @type {(standings: Api["EventStandings"], row: Row) => boolean}
 */
function isPlacedByRollOff({ stages }, row) {
  const stage = stages.find(({ number }) => number === (row.stage_number ?? 1));
  if (stage?.kind !== "pins" && stage?.kind !== "round_robin") return false;
  return stage.roll_offs.some(({ applies, entry_numbers }) => applies && entry_numbers.includes(row.entry_number));
}

/** @type {(results: EventResults, row: Row, medium: Medium) => Child} */
export function nameCell({ tournament, event, standings, division }, row, medium) {
  const members = medium === "screen" ? bowlerLinks(tournament, row) : bowlerNames(tournament, row);
  const ownDivision =
    row.division &&
    (row.division_place
      ? t("results.division_place", { division: row.division, place: row.division_place })
      : row.division);
  const notes = [
    medium !== "monitor" && hasOwnName(tournament, row) && members,
    !division && ownDivision,
    statusNote(event, row),
    isPlacedByRollOff(standings, row) && t("results.by_roll_off"),
    medium === "screen" && row.match_id && watchLink(row.match_id),
  ];
  return [entryName(tournament, row, medium), notes.some(Boolean) && [" ", h("small", {}, joined(notes, " · "))]];
}
