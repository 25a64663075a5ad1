// Formats numbers, dates, names and rules for display.

import { frameCountOf, isShort } from "./board.js";
import { h } from "./dom.js";
import { language, locale, t } from "./i18n.js";
import { isContest, isShared, ownerPath } from "./lineup.js";

export const RULE_LABELS = {
  standard: t("rules.standard"),
  nine_pin_no_tap: t("rules.nine_pin_no_tap"),
  eight_pin_no_tap: t("rules.eight_pin_no_tap"),
  seven_pin_no_tap: t("rules.seven_pin_no_tap"),
  three_six_nine: t("rules.three_six_nine"),
  current_frame: t("rules.current_frame"),
};

/**
 * Says how long a short game is. It returns "" for any other.
 * @param {GameType} type
 */
export const shortGameLabel = (type) => (isShort(type) ? t("rules.frames", { count: frameCountOf(type) }) : "");

const percentFormat = new Intl.NumberFormat(locale, { style: "percent" });
const listFormat = new Intl.ListFormat(locale);

/** @type {(names: string[]) => string} */
export const formatList = (names) => listFormat.format(names);

/**
 * Lists lanes, weeks or scores, as in "5 and 6". Korean puts only commas between numbers.
 * @type {(numbers: (string | number)[]) => string}
 */
export const formatNumberList = (numbers) => (language === "ko" ? numbers.join(", ") : formatList(numbers.map(String)));

/**
 * Formats a fraction as a percentage, without rounding a small or large chance to 0% or 100%.
 * @param {number} fraction
 */
export function formatPercent(fraction) {
  if (fraction > 0 && fraction < 0.01) return `<${percentFormat.format(0.01)}`;
  if (fraction < 1 && fraction > 0.99) return `>${percentFormat.format(0.99)}`;
  return percentFormat.format(fraction);
}

/**
 * Formats a number such as an average with exactly this many decimals, or as a dash if there is none.
 * @type {(number: number | null, decimals: number) => string}
 */
export const formatDecimal = (number, decimals) =>
  number?.toLocaleString(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }) ?? "–";

/** @param {Rate} rate */
export const formatRate = ({ made, chances }) => (chances ? formatPercent(made / chances) : "–");

/** @type {(time: string, weekday?: "short") => string} */
export const formatDay = (time, weekday) =>
  new Date(time).toLocaleDateString(locale, { weekday, day: "numeric", month: "short", year: "numeric" });

/**
 * Returns a time on the day to show for a game. An imported date with no time is the same day in every time zone.
 * @type {(game: {started_at: string, plain_date?: string}) => string}
 */
export const shownTime = (game) => (game.plain_date ? `${game.plain_date}T12:00` : game.started_at);

/**
 * Formats a time as `2026-03-31T19:30` in this device's time zone.
 * @param {Date} time
 */
export const localTime = (time) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** @param {Date} time */
export const localDate = (time) => localTime(time).slice(0, 10);

/**
 * Returns the date, such as `2026-03-31`, that is so many days after another.
 * @type {(day: string, count: number) => string}
 */
export const addDays = (day, count) => new Date(Date.parse(day) + count * 86_400_000).toISOString().slice(0, 10);

/**
 * Compares two strings without regard to case, as the server does for names and tags.
 * @type {(one: string, other: string) => boolean}
 */
export const isSameText = (one, other) => one.toLowerCase() === other.toLowerCase();

/**
 * The server calls an unnamed vacancy "Vacant", in every language.
 * @param {Bowler} bowler
 */
export const bowlerName = ({ name, vacant }) => (vacant && name === "Vacant" ? t("term.vacant") : name);

/**
 * Returns a team's name to show. In a tournament, the server names those who start on one lane after it, in English.
 * @type {(board: {tournament_id?: string | null} | null | undefined, team: string) => string}
 */
export function teamName(board, team) {
  const lane = board?.tournament_id && /^Lane (\d+)$/.exec(team);
  return lane ? t("term.lane_name", { name: lane[1] }) : team;
}

/**
 * Names a team, or else whoever bowls for the side: in one game if its number is given, and otherwise in any. The
 * server's name for a side with no team is its first bowler's, even if a substitute has bowled every ball.
 * @type {(board: Board, side: Standing, gameNumber?: number) => string}
 */
export function sideName(board, side, gameNumber) {
  // The start page's summaries have no bowlers, and their sides have been named by this function already.
  if (!board.bowlers) return side.name;
  const bowlers = side.bowler_numbers.map((number) => board.bowlers[number - 1]);
  if (bowlers[0].team) return teamName(board, side.name);
  const takingPart = bowlers.filter(({ skipped_games: skipped }) =>
    gameNumber ? !skipped.includes(gameNumber) : skipped.length < board.game_count,
  );
  return (takingPart.length ? takingPart : bowlers).map(bowlerName).join(" / ");
}

/** @param {string} name */
export const bowlerLink = (name) => `#/bowler?name=${encodeURIComponent(name)}`;

/** @param {Board} board */
export function matchTitle(board) {
  const sides = [...board.standings].sort((one, other) => one.bowler_numbers[0] - other.bowler_numbers[0]);
  const names = sides.map((side) => sideName(board, side));
  // All the matches in a league's week or a tournament's stage share one name, so the sides tell them apart better.
  if (board.name && !(ownerPath(board) && names.length)) return board.name;
  return names.length === 2 && isContest(board)
    ? t("match.versus", { one: names[0], other: names[1] })
    : names.join(", ");
}

/**
 * Names a match's league or tournament. A tournament's match is named after the tournament and its event.
 * A game that is open by itself has no standings.
 * @param {Board} board
 */
export function ownerLabel({ tournament_id, name, standings, week }) {
  if (tournament_id) return (standings.length > 0 && name) || t("sheet.tournament");
  return week ? t("sheet.league_week", { week }) : t("sheet.league");
}

/** @param {Board} board */
export const ownerLink = (board) => ownerPath(board) && h("a", { href: `#${ownerPath(board)}` }, ownerLabel(board));

/**
 * Names what is not usual about how a match is bowled and won, such as "Baker" and "Best of 7".
 * @param {Pick<Board, "format" | "best_of">} board
 */
export const formatLabels = ({ format, best_of }) =>
  [
    format === "baker" && t("format.baker"),
    format === "scotch_doubles" && t("format.scotch_doubles"),
    best_of && t("format.best_of", { games: best_of }),
  ].flatMap((label) => label || []);

/** @param {Board} board */
export function describeRules(board) {
  const { handicap_formula: formula, point_values: values, legal_lineup: lineup } = board;
  // Points do not decide a best of, and bowlers who share a game have none of their own.
  const hasOpponents = board.standings.length > 1 && !board.best_of;
  const hasTwoSides = hasOpponents && board.standings.length === 2 && !isShared(board);
  const points = [
    hasOpponents && values.game > 0 && t("rules.points_game", { points: values.game }),
    hasOpponents && values.series > 0 && t("rules.points_series", { points: values.series }),
    hasTwoSides && values.bowler_game > 0 && t("rules.points_bowler_game", { points: values.bowler_game }),
    hasTwoSides && values.bowler_series > 0 && t("rules.points_bowler_series", { points: values.bowler_series }),
  ].filter(Boolean);
  return [
    ...formatLabels(board),
    t("rules.scoring", { rules: RULE_LABELS[/** @type {keyof typeof RULE_LABELS} */ (board.rules)] }),
    shortGameLabel(board),
    formula &&
      t(formula.max == null ? "rules.handicap" : "rules.handicap_capped", { ...formula, max: formula.max ?? 0 }),
    points.length && t("rules.points", { list: points.join(", ") }),
    lineup && (lineup === 1 ? t("rules.forfeit_if_empty") : t("rules.forfeit_below", { count: lineup })),
  ]
    .filter(Boolean)
    .join(" · ");
}
