// Provides the dialogs for entering whole games, either as totals or as a line of marks.

import { readWithEtag, request } from "../api.js";
import { perfectScore } from "../board.js";
import { field, h, hint } from "../dom.js";
import { bowlerName } from "../format.js";
import { t } from "../i18n.js";
import { gamesOf, linesInOrder } from "../lineup.js";
import { formDialog, numberInput } from "../parts/forms.js";
import { confirmDialog } from "../parts/simple-dialogs.js";
import { acceptsScores, hasScores } from "./changes.js";
import { changeMatch } from "./preview.js";

/** @typedef {{score: number} | {notation: string}} Scores */

/**
 * Returns what a user would type for the game: its total or its marks.
 * @param {Game} game
 */
const asTyped = (game) => (game.total_only ? String(game.score) : game.notation);

/** @param {string} marks */
const compact = (marks) => marks.replace(/\s/g, "").toUpperCase();

/**
 * Returns false if the game has these scores already. Throws if it has changed in another way since the user saw it.
 * @type {(seen: Game, latest: Game | undefined, scores: Scores) => boolean}
 */
function needsReplacing(seen, latest, scores) {
  const hasThem =
    "score" in scores
      ? latest?.total_only && latest.score === scores.score
      : latest && !latest.total_only && compact(latest.notation) === compact(scores.notation);
  if (hasThem) return false;
  if (latest && asTyped(latest) === asTyped(seen)) return true;
  throw new Error(seen.bowler ? t("scores.changed_meanwhile", { name: seen.bowler }) : t("scores.game_changed"));
}

/** @type {(matchId: string, replacements: {game: Game, scores: Scores}[]) => Promise<boolean>} */
const replaceInMatch = (matchId, replacements) =>
  changeMatch(`/matches/${matchId}`, (board) => {
    const latest = new Map(gamesOf(board).map((game) => [game.id, game]));
    const games = replacements
      .filter(({ game, scores }) => needsReplacing(game, latest.get(game.id), scores))
      .map(({ game, scores }) => ({ id: game.id, scores }));
    return games.length ? { route: "/scores", body: { games } } : undefined;
  });

/** @type {(game: Game, scores: Scores) => Promise<boolean>} */
async function replaceLoneGame(game, scores) {
  const path = `/games/${game.id}`;
  const { state, etag } = await readWithEtag(path);
  if (!needsReplacing(game, state, scores)) return true;
  const typed = "score" in scores ? String(scores.score) : scores.notation.trim();
  const onlyAddsBalls = "notation" in scores && !game.total_only && compact(typed).startsWith(compact(game.notation));
  const hasLeaves = game.frames.some(({ rolls }) => rolls.some(({ standing }) => standing?.length));
  if (hasScores(game) && (!onlyAddsBalls || hasLeaves)) {
    const old = game.total_only ? game.score : t("scores.with_marks", { score: game.score, marks: game.notation });
    const text = typed ? t("scores.replaces", { old, typed }) : t("scores.erases", { old });
    if (!(await confirmDialog(t("preview.title"), text, t("preview.confirm"), () => {}))) return false;
  }
  await request("PUT", `${path}/rolls`, { body: scores, ifMatch: etag });
  return true;
}

/** @type {(title: string, game: Game) => Promise<boolean>} */
export function enterGame(title, game) {
  const total = numberInput(0, perfectScore(game), { value: game.total_only ? game.score : null });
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
  const content = [field(t("scores.total"), total), field(t("scores.marks"), marks), hint(t("scores.whole_hint"))];
  return formDialog(title, content, t("action.save"), () => {
    // As marks, 185 would be the three balls 1, 8 and 5. Two digits are a likely first frame, unless they replace a total.
    const typed = marks.value.trim();
    if (/^[12]\d\d$|^300$/.test(typed) || (game.total_only && /^\d\d$/.test(typed)))
      throw new Error(t("scores.total_as_marks", { typed }));
    const scores = total.value ? { score: total.valueAsNumber } : { notation: marks.value };
    return game.match_id ? replaceInMatch(game.match_id, [{ game, scores }]) : replaceLoneGame(game, scores);
  });
}

/** @param {Game} game */
export const acceptsTotal = (game) => acceptsScores(game) && !game.frames.length;

/** @param {Board} board */
export function enterTotals(board) {
  const inputsByBowler = linesInOrder(board).map((bowler) => {
    const games = bowler.games.map((game, index) => {
      const isOpen = acceptsTotal(game);
      const input = numberInput(0, perfectScore(game), {
        value: game.total_only || game.frames.length ? game.score : null,
        placeholder: isOpen ? t("term.game_number", { number: index + 1 }) : "–",
        disabled: !isOpen,
        "aria-label": t("scores.game_of", { name: bowlerName(bowler), game: index + 1 }),
      });
      return { game, input };
    });
    return { bowler, games };
  });
  const rows = inputsByBowler.map(({ bowler, games }) =>
    h(
      "div",
      { class: "totals" },
      h("strong", {}, bowlerName(bowler)),
      games.map(({ input }) => input),
    ),
  );
  const note = hint(t("scores.totals_hint"));
  return formDialog(t("scores.enter_totals"), [note, rows], t("action.save"), () => {
    const edited = inputsByBowler
      .flatMap(({ games }) => games)
      .filter(({ input }) => input.value !== input.defaultValue);
    return replaceInMatch(
      board.id,
      edited.map(({ game, input }) => ({
        game,
        scores: input.value ? { score: input.valueAsNumber } : { notation: "" },
      })),
    );
  });
}
