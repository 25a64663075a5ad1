// Provides the dialogs that add a bowler or a substitute to a match in progress.

import { idempotentPost, readWithEtag, request } from "../api.js";
import { field, h, select } from "../dom.js";
import { bowlerFields } from "../parts/bowler-fields.js";
import { formDialog } from "../parts/forms.js";
import { hasScores, requireSameBowler } from "./changes.js";

/** @param {number[]} numbers */
export const gameSelect = (numbers) => select(Object.fromEntries(numbers.map((number) => [number, `Game ${number}`])));

/** @type {(path: string, board: Board) => Promise<boolean>} */
export function addBowler(path, board) {
  const newcomer = bowlerFields("Name", { teams: board.bowlers.map((bowler) => bowler.team) });
  // The new bowler skips the games that are already over, so that no result changes.
  const first = board.up?.game_number ?? board.game_count + 1;
  const from = gameSelect(board.bowlers[0].games.map((_, index) => index + 1).filter((number) => number >= first));
  const vacant = h("input", { type: "checkbox" });
  const add = idempotentPost(`${path}/bowlers`);
  const content = [
    newcomer.element,
    from.length > 1 && field("Starts in", from),
    !board.up && h("p", {}, `Every game is over, so this adds game ${first} for everyone.`),
    h("label", { class: "check" }, vacant, `A vacant seat, which scores ${board.vacancy_score}`),
  ];
  return formDialog("Add a bowler", content, "Add", async () => {
    const { name, ...rest } = newcomer.read();
    if (!name.trim() && !vacant.checked) throw new Error("Type their name.");
    if (!board.up) await request("PATCH", path, { body: { game_count: first } });
    await add({ ...rest, name: name.trim() || null, vacant: vacant.checked, from_game: Number(from.value) || first });
  });
}

/**
 * Returns the numbers of the games from which a substitute could replace this bowler.
 * @type {(board: Board, bowler: Bowler) => number[]}
 */
export function gamesOpenToSubstitute(board, bowler) {
  const first = Math.max(board.up?.game_number ?? board.game_count + 1, bowler.games.findLastIndex(hasScores) + 2);
  const numbers = bowler.games.map((_, index) => index + 1);
  return numbers.filter((number) => number >= first && !bowler.skipped_games.includes(number));
}

/** @type {(path: string, board: Board, bowler: Bowler) => Promise<boolean>} */
export function addSubstitute(path, board, bowler) {
  const substitute = bowlerFields("Name", { hasTeam: false });
  const from = gameSelect(gamesOpenToSubstitute(board, bowler));
  const add = idempotentPost(`${path}/bowlers`);
  return formDialog(
    `A substitute for ${bowler.name}`,
    [substitute.element, field("Takes over from", from)],
    "Add",
    async () => {
      if (!substitute.name.value.trim()) throw new Error("Type their name.");
      const replaces = requireSameBowler((await readWithEtag(path)).state, bowler).number;
      await add({ ...substitute.read(), replaces, from_game: Number(from.value) });
    },
  );
}
