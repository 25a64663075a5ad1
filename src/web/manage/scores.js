// Provides the dialogs for entering whole games, either as totals or as a line of marks.

import { field, h, hint } from "../dom.js";
import { inBowlingOrder } from "../lineup.js";
import { formDialog, numberInput, readNumber } from "../parts/forms.js";
import { acceptsScores, replaceGame } from "./changes.js";

/** @type {(title: string, game: Game) => Promise<boolean>} */
export function enterGame(title, game) {
  const total = numberInput(0, 300, { value: game.total_only ? game.score : null });
  const marks = h("input", {
    value: game.notation,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  // A game has either a total or marks, so typing in one field clears the other.
  total.oninput = () => {
    marks.value = total.value ? "" : game.notation;
  };
  marks.oninput = () => {
    total.value = "";
  };
  const content = [
    field("Total, without handicap", total),
    field("Or every mark, such as X 7/ 9-", marks),
    hint("This replaces the whole game. Leave both empty to clear it."),
  ];
  return formDialog(title, content, "Save", () =>
    replaceGame(game, total.value ? { score: total.valueAsNumber } : { notation: marks.value }),
  );
}

/** @param {Board} board */
export function enterTotals(board) {
  const inputsByBowler = inBowlingOrder(board).map((bowler) => {
    const games = bowler.games.map((game, index) => {
      const isOpen = acceptsScores(game) && !game.frames.length;
      const input = numberInput(0, 300, {
        value: game.total_only || game.frames.length ? game.score : null,
        placeholder: isOpen ? `Game ${index + 1}` : "–",
        disabled: !isOpen,
        "aria-label": `${bowler.name}, game ${index + 1}`,
      });
      return { game, input };
    });
    return { bowler, games };
  });
  const rows = inputsByBowler.map(({ bowler, games }) =>
    h(
      "div",
      { class: "totals" },
      h("strong", {}, bowler.name),
      games.map(({ input }) => input),
    ),
  );
  const note = hint("Scores without handicap. Games that were scored ball by ball stay as they are.");
  return formDialog("Enter totals", [note, rows], "Save", async () => {
    for (const { game, input } of inputsByBowler.flatMap(({ games }) => games)) {
      const score = readNumber(input);
      if (input.value !== input.defaultValue) await replaceGame(game, score === null ? { notation: "" } : { score });
    }
  });
}
