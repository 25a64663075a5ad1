// How figures and names are written.

export const RULES = { standard: "Standard", nine_pin_no_tap: "Nine-pin no-tap", current_frame: "Current frame" };

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Never rounds a chance to a certainty.
 * @param {number} share
 */
export function percent(share) {
  if (share > 0 && share < 0.01) return "<1%";
  if (share < 1 && share > 0.99) return ">99%";
  return `${Math.round(share * 100)}%`;
}

/** @param {string} time */
export function day(time) {
  // An imported date has no time of day, and would slip to the day before west of Greenwich.
  const timeZone = time.endsWith("T00:00:00.000Z") ? "UTC" : undefined;
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium", timeZone });
}

/** @param {Board} board */
export function title(board) {
  const sides = board.standings.length ? board.bowlers.map((bowler) => bowler.team ?? bowler.name) : [];
  const names = [...new Set(sides)];
  return board.name ?? names.join(names.length === 2 ? " v " : ", ");
}
