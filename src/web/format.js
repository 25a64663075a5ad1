// Formats numbers, dates, names and rules for display.

export const RULE_LABELS = { standard: "Standard", nine_pin_no_tap: "Nine-pin no-tap", current_frame: "Current frame" };

/** @type {(count: number, noun: string) => string} */
export const pluralize = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(names: string[]) => string} */
export const formatList = (names) => new Intl.ListFormat("en-GB").format(names);

/**
 * Formats a fraction as a percentage, without rounding a small or large chance to 0% or 100%.
 * @param {number} fraction
 */
export function formatPercent(fraction) {
  if (fraction > 0 && fraction < 0.01) return "<1%";
  if (fraction < 1 && fraction > 0.99) return ">99%";
  return `${Math.round(fraction * 100)}%`;
}

/** @param {Rate} rate */
export const formatRate = ({ made, chances }) => (chances ? formatPercent(made / chances) : "–");

/** @type {(time: string, weekday?: "short") => string} */
export const formatDay = (time, weekday) =>
  new Date(time).toLocaleDateString(undefined, { weekday, day: "numeric", month: "short", year: "numeric" });

/**
 * Formats a time as `2026-03-31T19:30` in this device's time zone.
 * @param {Date} time
 */
export const localTime = (time) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** @param {Date} time */
export const localDate = (time) => localTime(time).slice(0, 10);

/**
 * Compares two strings without regard to case, as the server does for names and tags.
 * @type {(one: string, other: string) => boolean}
 */
export const isSameText = (one, other) => one.toLowerCase() === other.toLowerCase();

/** @param {Board} board */
export function matchTitle(board) {
  const sides = board.standings.toSorted((one, other) => one.bowler_numbers[0] - other.bowler_numbers[0]);
  const names = sides.map((side) => side.name);
  // All the matches in a league's week share one name, so the teams' names tell them apart better.
  return (board.league_id ? null : board.name) ?? names.join(names.length === 2 ? " v " : ", ");
}

/** @param {Board} board */
export function describeRules(board) {
  const { handicap_formula: formula, point_values: values, legal_lineup: lineup } = board;
  const hasOpponents = board.standings.length > 1;
  const hasTwoSides = board.standings.length === 2;
  const cap = formula?.max == null ? "" : `, at most ${formula.max}`;
  const points = [
    hasOpponents && values.game > 0 && `${values.game} a game`,
    hasOpponents && values.series > 0 && `${values.series} for total pins`,
    hasTwoSides && values.bowler_game > 0 && `${values.bowler_game} a game head to head`,
    hasTwoSides && values.bowler_series > 0 && `${values.bowler_series} a series head to head`,
  ].filter(Boolean);
  return [
    `${RULE_LABELS[/** @type {keyof typeof RULE_LABELS} */ (board.rules)]} scoring`,
    formula && `Handicap ${formula.percent}% of ${formula.basis}${cap}`,
    points.length && `Points: ${points.join(", ")}`,
    lineup && `A side with ${lineup === 1 ? "no bowler" : `fewer than ${lineup} bowlers`} forfeits`,
  ]
    .filter(Boolean)
    .join(" · ");
}
