// Scores a game in the browser, for when it includes balls that the server has not yet received.

/** @type {Record<string, number>} */
const BONUS_BALLS = { strike: 2, spare: 1 };

/** Returns what a ball counts for. A no-tap strike counts ten even though nine pins fell. */
const pinValue = (/** @type {Roll} */ roll) => (roll.mark === "X" ? 10 : roll.pins);

/** @param {Roll[]} rolls */
const sum = (rolls) => rolls.reduce((pins, roll) => pins + pinValue(roll), 0);

/** @type {(rolls: Roll[]) => Frame["kind"]} */
function kindOf([first, second]) {
  if (first.mark === "X") return "strike";
  if (!second) return "in_progress";
  return second.mark === "/" ? "spare" : "open";
}

/** @type {(game: Game) => Pick<Game, "frames" | "score">} */
export function scoreFrames(game) {
  let score = 0;
  let isTotalKnown = true;
  const frames = game.frames.map((frame, index) => {
    const kind = kindOf(frame.rolls);
    const ownBalls = frame.rolls.slice(0, kind === "strike" ? 1 : 2);
    const ballsFromHere = game.frames.slice(index).flatMap(({ rolls }) => rolls);
    const isCurrentFrameScoring = game.rules === "current_frame";
    const bonusBallCount = isCurrentFrameScoring ? 0 : (BONUS_BALLS[kind] ?? 0);
    const bonusBalls = ballsFromHere.slice(ownBalls.length, ownBalls.length + bonusBallCount);
    score +=
      sum(ownBalls) + sum(bonusBalls) + (isCurrentFrameScoring ? (BONUS_BALLS[kind] ?? 0) * pinValue(ownBalls[0]) : 0);
    isTotalKnown &&= kind !== "in_progress" && bonusBalls.length === bonusBallCount;
    return { ...frame, kind, bonus_pending: bonusBallCount - bonusBalls.length, total: isTotalKnown ? score : null };
  });
  return { frames, score };
}
