// Which game got the last ball, for undo in a match.

/** @param {Game} game */
const marks = (game) => game.notation.replace(/[ ()]/g, "");

export function history() {
  /**
   * The game of each ball seen to arrive, in order.
   * @type {string[]}
   */
  const order = [];
  /** @type {Map<string, string>} */
  const seen = new Map();

  /** @param {Board} board */
  function note(board) {
    for (const game of board.bowlers.flatMap((bowler) => bowler.games)) {
      const [before, now] = [seen.get(game.id) ?? marks(game), marks(game)];
      seen.set(game.id, now);
      // Anything else is a correction, which is nobody's latest ball.
      let change = now.startsWith(before) || before.startsWith(now) ? now.length - before.length : 0;
      for (; change > 0; change--) order.push(game.id);
      for (; change < 0 && order.includes(game.id); change++) order.splice(order.lastIndexOf(game.id), 1);
    }
  }

  /**
   * For balls from before the page was opened, it goes by who is furthest along.
   * @param {Bowler[]} bowlers
   */
  function lastBowled(bowlers) {
    const begun = bowlers
      .flatMap((bowler) => bowler.games.map((game, index) => ({ game, index })))
      .filter(({ game }) => game.frames.length && game.status !== "absent");
    /** @param {{game: Game, index: number}} entry */
    const recency = ({ game, index }) => [
      order.lastIndexOf(game.id),
      index,
      Number((game.next?.ball ?? 1) > 1),
      game.frames.length,
    ];
    begun.sort(
      (one, other) =>
        recency(one)
          .map((value, place) => value - recency(other)[place])
          .find(Boolean) ?? 0,
    );
    return begun.at(-1)?.game;
  }
  return { note, lastBowled };
}
