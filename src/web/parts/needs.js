// What the bowler who is up needs, in the last frames.

import { request } from "../api.js";
import { counted, percent } from "../words.js";

const FROM_FRAME = 9;
const MILESTONE = 50;

/** @param {Board} board */
export async function needs(board) {
  const { up } = board;
  if (!up || up.frame < FROM_FRAME) return "";
  const index = up.game_number - 1;
  const bowler = board.bowlers[up.bowler_number - 1];
  const { score } = bowler.games[index];
  const own = board.standings.find((side) => side.bowler_numbers.includes(bowler.number));
  const behind =
    Math.max(...board.standings.filter((side) => side !== own).map((side) => side.totals[index] ?? 0)) -
    (own?.totals[index] ?? 0);
  const isLast = board.bowlers.every((other) => other === bowler || !other.games[index].next);

  const milestone = (Math.floor(score / MILESTONE) + 1) * MILESTONE;
  const goals = [{ target: milestone, prize: `for ${milestone}` }];
  if (behind >= 0)
    goals.unshift({ target: score + behind + 1, prize: isLast ? "to win the game" : "to take the lead" });

  for (const { target, prize } of goals.filter((goal) => goal.target <= bowler.games[index].max_score)) {
    /** @type {{target: Target}} */
    const odds = await request("GET", `/games/${up.game_id}/odds?target_score=${target}`);
    if (!odds.target.needs) continue;
    const { strikes, spares, rolls } = odds.target.needs;
    const marks = [strikes && counted(strikes, "strike"), spares && counted(spares, "spare")]
      .filter(Boolean)
      .join(" and ");
    const least = marks
      ? `${marks} (${rolls.join(", ")})`
      : counted(
          rolls.reduce((sum, pins) => sum + pins),
          "pin",
        );
    return `Needs ${least} ${prize}: ${percent(odds.target.probability)} chance`;
  }
  return "";
}
