// Draws an event's standings as a table, for a screen, for paper or for the monitor.

import { h, hint } from "../../dom.js";
import { formatDecimal } from "../../format.js";
import { formatNumber, t } from "../../i18n.js";
import { shortDate } from "../../league/format.js";
import { joinNotes } from "../../league/public/notes.js";
import { gameRow, numberOrDash } from "../../league/public/table.js";
import { formatMoney } from "../../money.js";
import { table } from "../../parts/table.js";
import { isCombined } from "../events.js";
import { attendance, nameCell } from "./entry-name.js";
import { isRow } from "./lines.js";
import { pageAddress } from "./links.js";
import { resultsTitle } from "./results.js";

/** @typedef {Api["EntryStanding"]} Row */
/** @typedef {(import("../../parts/table.js").Column<Row> | false)[]} Columns */

/** Only a screen can scroll sideways, so the others have columns for just the latest of a club's nights. */
const MAX_EVENT_COLUMNS = { screen: Infinity, paper: 12, monitor: 3 };
/** More games than this would crowd out the names, so the monitor then shows their count and the last one. */
const MAX_GAMES_ON_MONITOR = 4;
/** A phone lists more games than this only for a few entries, such as one bowler's. */
const MAX_GAMES_ON_PHONE = 8;
const FEW_ENTRIES = 3;

/**
 * The columns go by all of the entries, so that they stay the same from one page or search to the next.
 * @type {(results: EventResults, lines: StandingsLine[], medium: Medium) => HTMLElement}
 */
export function standingsTable(results, lines, medium) {
  const { event, standings } = results;
  if (!standings.entries.length) return hint(t("results.no_entries"));
  const combined = isCombined(event);
  const prizes = prizeColumn(results, medium);
  /** @type {(row: Row) => Child} */
  function phoneNotes(row) {
    const prize = prizes && (row.prize > 0 || Boolean(row.division_prize)) && prizes.cell(row);
    return [
      row.game_count > 0 && !event.combines_all && h("small", { class: "phone-note" }, gamesNote(row, lines.length)),
      prize && h("small", { class: "phone-note is-prize" }, prize),
    ];
  }
  /** @type {Columns} */
  const columns = [
    placeColumn(standings.entries),
    {
      label: t("term.name"),
      kind: "name",
      cell: (row) => [nameCell(results, row, medium), medium !== "monitor" && phoneNotes(row)],
    },
    ...(combined ? combinedColumns(results, medium) : stageColumns(results, medium)),
  ];
  /** @type {(Row[] | Divider)[]} */
  const groups = [];
  for (const line of lines) {
    const last = groups[groups.length - 1];
    if (isRow(line) && Array.isArray(last)) last.push(line);
    else groups.push(isRow(line) ? [line] : line);
  }
  const label = resultsTitle(results);
  const attributes = { class: "event-standings", tabindex: event.combines_all && medium === "screen" && 0 };
  return h("div", attributes, table(label, columns, ...groups));
}

/** @type {(rows: {place: number | null}[]) => import("../../parts/table.js").Column<{place: number | null}>} */
export function placeColumn(rows) {
  const tied = new Set(rows.filter((row, index) => row.place === rows[index + 1]?.place).map((row) => row.place));
  return {
    label: t("public.place"),
    short: t("public.place_short"),
    cell: ({ place }) => (place && tied.has(place) ? t("public.tied_place", { rank: place }) : numberOrDash(place)),
  };
}

/**
 * Returns an entry's games as far as the last that it has bowled.
 * @param {Row} row
 */
const bowledGames = ({ games }) =>
  games.slice(0, games.map((game) => game !== null).lastIndexOf(true) + 1).map(numberOrDash);

/**
 * Sums up the columns that a phone hides.
 * @type {(row: Row, lineCount: number) => string}
 */
function gamesNote(row, lineCount) {
  const figures = row.events?.map(numberOrDash) ?? bowledGames(row);
  const isTooLong = figures.length > MAX_GAMES_ON_PHONE && lineCount > FEW_ENTRIES;
  return joinNotes(
    isTooLong ? t("term.games", { count: row.game_count }) : figures.join(" "),
    Boolean(row.handicap) && t("results.handicap_note", { handicap: row.handicap ?? 0 }),
  );
}

/** @type {(results: EventResults, medium: Medium) => Columns} */
function stageColumns(results, medium) {
  const { event, standings } = results;
  const rows = standings.entries;
  /** @param {Row} row */
  const kindOf = (row) => event.stages[(row.stage_number ?? 1) - 1]?.kind;
  /**
   * Pins decide no place in a stepladder or a bracket, where the winner may well have bowled the fewest games.
   * @param {Row} row
   */
  const goesByPins = (row) => kindOf(row) === "pins" || kindOf(row) === "round_robin";
  /** @type {(pins: (row: Row) => number) => (row: Row) => Child} */
  const pinsCell = (pins) => (row) =>
    goesByPins(row) && (row.game_count || row.carried ? formatNumber(pins(row)) : "–");
  const hasPins = rows.some(goesByPins);
  const hasHandicap = rows.some((row) => row.handicap !== undefined);
  const hasBonus = rows.some((row) => kindOf(row) === "round_robin");
  const isRoomy = medium !== "monitor";
  const listsGames = isRoomy || rows.every((row) => bowledGames(row).length <= MAX_GAMES_ON_MONITOR);
  return [
    isRoomy &&
      rows.some((row) => row.carried !== undefined) && {
        label: t("results.carried"),
        kind: "minor",
        cell: (row) => row.carried,
      },
    {
      label: t("public.games"),
      kind: "minor",
      cell: (row) => (listsGames ? gameRow(bowledGames(row)) : row.game_count),
    },
    !listsGames && { label: t("results.last_game"), kind: "minor", cell: (row) => bowledGames(row).pop() },
    rows.some((row) => row.record) && {
      label: t(hasBonus ? "results.record_with_ties" : "results.record"),
      short: t(hasBonus ? "results.record_with_ties_short" : "results.record_short"),
      cell: (row) =>
        row.record && [row.record.wins, row.record.losses, ...(goesByPins(row) ? [row.record.ties] : [])].join("–"),
    },
    isRoomy &&
      hasPins &&
      (hasHandicap || hasBonus) && { label: t("league.scratch"), kind: "minor", cell: pinsCell((row) => row.scratch) },
    hasHandicap && {
      label: t("results.handicap_per_game"),
      short: t("public.handicap_short"),
      kind: "minor",
      cell: (row) => row.handicap,
    },
    isRoomy &&
      hasBonus && { label: t("results.bonus"), kind: "minor", cell: (row) => goesByPins(row) && row.record?.bonus },
    hasPins && { label: t("term.total"), cell: (row) => h("b", {}, pinsCell((own) => own.total)(row)) },
    rows.some((row) => row.behind_cut !== undefined) && {
      label: t("results.behind_cut"),
      short: t("results.behind_cut_short"),
      cell: ({ behind_cut }) => behind_cut !== undefined && h("span", { class: "behind-cut" }, signed(-behind_cut)),
    },
    prizeColumn(results, medium),
  ];
}

/** @param {number} pins */
const signed = (pins) => (pins < 0 ? "−" : pins > 0 ? "+" : "") + formatNumber(Math.abs(pins));

/** @type {(results: EventResults, medium: Medium) => Columns[number]} */
function prizeColumn({ tournament, event, standings, stage, division }, medium) {
  /** @param {Row} row */
  const fromDivision = (row) => (division ? 0 : (row.division_prize ?? 0));
  // An earlier stage's places pay nothing by themselves.
  if (stage && stage < event.stages.length) return false;
  if (!standings.entries.some((row) => row.prize > 0 || fromDivision(row) > 0)) return false;
  /** @param {number} amount */
  const money = (amount) => formatMoney(amount, tournament.currency);
  if (medium === "monitor")
    return {
      label: t("results.prize"),
      cell: (row) => row.prize + fromDivision(row) > 0 && money(row.prize + fromDivision(row)),
    };
  return {
    label: t("results.prize"),
    kind: "minor",
    cell: (row) => [
      row.prize > 0 && money(row.prize),
      fromDivision(row) > 0 && [
        " ",
        h("small", { class: "division-prize" }, t("results.division_prize", { prize: money(fromDivision(row)) })),
      ],
    ],
  };
}

/** @type {(results: EventResults, medium: Medium) => Columns} */
function combinedColumns(results, medium) {
  const { tournament, event, standings } = results;
  const { rank_by, combines_all: isYear } = event;
  /** @type {(value: number | null | undefined, decimals: number) => string} */
  function figure(value, decimals) {
    if (value == null) return "–";
    if (rank_by === "average") return formatDecimal(value, decimals);
    return rank_by === "pins_over_average" ? signed(value) : formatNumber(value);
  }
  const sources = standings.combined_events.map((number, index) => ({ number, index }));
  const bowled = sources.filter(({ index }) => standings.entries.some((row) => row.events?.[index] != null));
  const max = MAX_EVENT_COLUMNS[medium];
  /** @type {Columns} */
  const events = (sources.length > max ? bowled.slice(-max) : sources).map(({ number, index }) => {
    const source = tournament.events[number - 1];
    return {
      label: source?.name ?? "",
      short: isYear && source?.date ? shortDate(source.date) : undefined,
      href: medium === "screen" ? pageAddress(tournament, `/events/${number}`) : undefined,
      kind: isYear ? undefined : "minor",
      cell: (row) => figure(row.events?.[index], 1),
    };
  });
  /** @type {Columns[number]} */
  const ranked = { label: t(`results.figure.${rank_by}`), cell: (row) => h("b", {}, figure(row.value, 2)) };
  /** @type {Columns[number]} */
  const games = { label: t("public.games"), kind: "minor", cell: (row) => row.game_count };
  // A year has many nights, so its figure comes before them, where a phone shows it without scrolling.
  if (isYear)
    return [ranked, prizeColumn(results, medium), { label: t("results.nights"), cell: attendance }, games, ...events];
  const hasHandicap = rank_by === "total" && standings.entries.some((row) => row.total !== row.scratch);
  return [
    ...events,
    games,
    hasHandicap && { label: t("league.scratch"), kind: "minor", cell: (row) => formatNumber(row.scratch) },
    ranked,
    prizeColumn(results, medium),
  ];
}
