// Provides the dialogs that add a bowler or a substitute to a match in progress.

import { randomKey } from "../api.js";
import { shareOf } from "../board.js";
import { field, h, select } from "../dom.js";
import { bowlerName } from "../format.js";
import { t } from "../i18n.js";
import { bowlerFields } from "../parts/bowler-fields.js";
import { formDialog } from "../parts/forms.js";
import { guestMark } from "./access.js";
import { firstOpenGame, hasScores, requireSameBowler } from "./changes.js";
import { changeMatch } from "./preview.js";
import { teamField } from "./team-field.js";

/** @param {number[]} numbers */
export const gameSelect = (numbers) =>
  select(Object.fromEntries(numbers.map((number) => [number, t("term.game_number", { number })])));

/**
 * Returns a function that adds a bowler. The same details get the same idempotency key, so that trying again after a
 * lost reply cannot add them twice.
 * @type {(path: string) => (details: object, replaced?: Bowler) => Promise<boolean>}
 */
export function bowlerAdder(path) {
  /** @type {Record<string, string>} */
  const keys = {};
  return (details, replaced) =>
    changeMatch(path, (board) => {
      const body = { ...details, replaces: replaced && requireSameBowler(board, replaced).number };
      const text = JSON.stringify(body);
      keys[text] ??= randomKey();
      return { method: "POST", route: "/bowlers", body, key: keys[text] };
    });
}

/** @type {(path: string, board: Board) => Promise<boolean>} */
export function addBowler(path, board) {
  const team = teamField(board);
  const newcomer = bowlerFields(t("term.name"), { hasTeam: !team });
  // The new bowler skips the games that are already over, so that their results stand.
  const first = firstOpenGame(board);
  const from = gameSelect(board.bowlers[0].games.map((_, index) => index + 1).filter((number) => number >= first));
  const vacant = h("input", { type: "checkbox" });
  const add = bowlerAdder(path);
  const content = [
    newcomer.element,
    team?.element,
    from.length > 1 && field(t("manage.starts_in"), from),
    first > board.game_count && h("p", {}, t("manage.adds_game", { game: first })),
    h("label", { class: "check" }, vacant, t("manage.vacant_seat", { score: shareOf(board, board.vacancy_score) })),
  ];
  return formDialog(t("manage.add_bowler"), content, t("action.add"), () => {
    const { name, ...rest } = newcomer.read();
    if (!name.trim() && !vacant.checked) throw new Error(t("manage.name_needed"));
    return add({
      ...rest,
      ...(team && { team: team.read() }),
      name: name.trim() || null,
      ...(!vacant.checked && guestMark(board, name)),
      vacant: vacant.checked,
      from_game: Number(from.value) || first,
    });
  });
}

/**
 * Returns the numbers of the games from which a substitute could replace this bowler.
 * @type {(board: Board, bowler: Bowler) => number[]}
 */
export function gamesOpenToSubstitute(board, bowler) {
  const first = Math.max(
    board.up?.game_number ?? board.game_count + 1,
    bowler.games.map(hasScores).lastIndexOf(true) + 2,
  );
  const numbers = bowler.games.map((_, index) => index + 1);
  return numbers.filter((number) => number >= first && !bowler.skipped_games.includes(number));
}

/** @type {(path: string, board: Board, bowler: Bowler) => Promise<boolean>} */
export function addSubstitute(path, board, bowler) {
  const substitute = bowlerFields(t("term.name"), { hasTeam: false });
  const from = gameSelect(gamesOpenToSubstitute(board, bowler));
  const add = bowlerAdder(path);
  const content = [substitute.element, field(t("manage.takes_over_from"), from)];
  return formDialog(t("manage.substitute_for", { name: bowlerName(bowler) }), content, t("action.add"), () => {
    if (!substitute.name.value.trim()) throw new Error(t("manage.name_needed"));
    return add(
      { ...substitute.read(), ...guestMark(board, substitute.name.value), from_game: Number(from.value) },
      bowler,
    );
  });
}
