// Puts the cut line, the cash line and the headings of stages between the rows of an event's standings.

import { t } from "../../i18n.js";
import { joinNotes } from "../../league/public/notes.js";
import { stageTitle } from "./results.js";

/**
 * @param {StandingsLine} line
 * @returns {line is Api["EntryStanding"]}
 */
export const isRow = (line) => "entry_number" in line;

/** @type {(event: TournamentEvent, cut: Api["CutLine"]) => string} */
export const cutText = (event, { take, stage_number }) =>
  t("results.cut", { count: take, stage: stageTitle(event, stage_number) });

/**
 * @param {EventResults} results
 * @returns {StandingsLine[]}
 */
export function standingsLines({ event, standings, stage }) {
  const { entries, cut, cash_line } = standings;
  const afterCut = entries.map((row) => row.makes_cut).lastIndexOf(true) + 1;
  const hasStageHeadings = !stage && entries.some((row) => row.stage_number);
  /** @param {Api["EntryStanding"] | undefined} row */
  const stageOf = (row) => row && (row.place === null ? null : (row.stage_number ?? 1));

  /** @type {(index: number) => Divider[]} */
  function dividersAbove(index) {
    const own = stageOf(entries[index]);
    const startsGroup = own !== stageOf(entries[index - 1]);
    const dividers = [
      cut &&
        index > 0 &&
        index === afterCut &&
        own !== undefined && {
          kind: "cut",
          text: joinNotes(cutText(event, cut), cut.total !== null && t("results.cut_total", { total: cut.total })),
        },
      index > 0 && index === cash_line && { kind: "cash", text: t("results.cash_line") },
      startsGroup && own && hasStageHeadings && { kind: "stage", text: stageTitle(event, own) },
      startsGroup && own === null && index > 0 && { kind: "unplaced", text: t("results.unplaced") },
    ];
    return dividers.flatMap((divider) => divider || []);
  }
  return [...entries.flatMap((row, index) => [...dividersAbove(index), row]), ...dividersAbove(entries.length)];
}

/**
 * Keeps so many rows, with the dividers among them.
 * @type {(lines: StandingsLine[], count: number) => StandingsLine[]}
 */
export function firstRows(lines, count) {
  const firstLeftOut = lines.filter(isRow)[count];
  return firstLeftOut ? lines.slice(0, lines.indexOf(firstLeftOut)) : lines;
}
