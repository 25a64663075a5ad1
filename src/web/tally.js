// Adds up a game that has balls which the server has yet to see.

/** @type {Record<string, number>} */
const BONUS_BALLS = { strike: 2, spare: 1 };

/** A no-tap strike counts ten, though nine fell. */
const worth = (/** @type {Roll} */ roll) => (roll.mark === "X" ? 10 : roll.pins);

/** @param {Roll[]} rolls */
const sum = (rolls) => rolls.reduce((pins, roll) => pins + worth(roll), 0);

/** @param {Roll[]} rolls */
function kindOf([first, second]) {
  if (first.mark === "X") return "strike";
  if (!second) return "in_progress";
  return second.mark === "/" ? "spare" : "open";
}

/** @type {(game: Game) => Pick<Game, "frames" | "score">} */
export function tally(game) {
  let score = 0;
  let isSettled = true;
  const frames = game.frames.map((frame, index) => {
    const kind = kindOf(frame.rolls);
    const own = frame.rolls.slice(0, kind === "strike" ? 1 : 2);
    const later = game.frames.slice(index).flatMap(({ rolls }) => rolls);
    const isPaidAtOnce = game.rules === "current_frame";
    const owed = isPaidAtOnce ? 0 : (BONUS_BALLS[kind] ?? 0);
    const paid = later.slice(own.length, own.length + owed);
    score += sum(own) + sum(paid) + (isPaidAtOnce ? (BONUS_BALLS[kind] ?? 0) * worth(own[0]) : 0);
    isSettled &&= kind !== "in_progress" && paid.length === owed;
    return { ...frame, kind, bonus_pending: owed - paid.length, total: isSettled ? score : null };
  });
  return { frames, score };
}
