// Celebrates a strike, a spare or a perfect game with a banner that goes away by itself.

import { lastBowledFrame } from "../board.js";
import { h, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { gamesOf, linesOf } from "../lineup.js";

/** From the least to the most notable. Each is also the CSS class of its banner. */
const KINDS = {
  spare: { shownMs: 1_800, sparks: 0 },
  strike: { shownMs: 2_200, sparks: 14 },
  streak: { shownMs: 2_600, sparks: 24 },
  perfect: { shownMs: 6_000, sparks: 48 },
};

/** @typedef {{kind: keyof typeof KINDS, text: string, name: string}} Feat */

/** @param {Game} game */
const marksOf = (game) => game.frames.flatMap((frame) => frame.rolls.map((roll) => roll.mark)).join("");

/**
 * Returns what a game's last ball achieved, if anything.
 * @type {(game: Game) => Omit<Feat, "name"> | undefined}
 */
function featOf(game) {
  // Free strikes count towards a run, but one that follows the last ball is not that ball's doing.
  const frames = game.frames.slice(0, lastBowledFrame(game)?.number);
  const marks = frames.flatMap(({ free, rolls }) => (free ? "X" : rolls.map(({ mark }) => mark))).join("");
  if (marks.endsWith("/")) return { kind: "spare", text: t("celebration.spare") };
  const count = marks.match(/X+$/)?.[0].length;
  if (!count) return undefined;
  if (count === marks.length && game.status === "complete")
    return { kind: "perfect", text: t("celebration.perfect", { score: game.score }) };
  if (count === 1) return { kind: "strike", text: t("celebration.strike") };
  const key = count === 2 ? "celebration.double" : count === 3 ? "celebration.turkey" : "celebration.in_a_row";
  return { kind: "streak", text: t(key, { count }) };
}

/**
 * Returns the most notable ball bowled between two boards. A game counts only if it has exactly one more ball and is
 * otherwise the same, which rules out an undo, a correction, and a game that was typed in whole.
 * @type {(before: Board, after: Board) => Feat | undefined}
 */
function newFeat(before, after) {
  const oldMarks = new Map(gamesOf(before).map((game) => [game.id, marksOf(game)]));
  const feats = linesOf(after).flatMap(({ name, games }) =>
    games.flatMap((game) => {
      const feat = oldMarks.get(game.id) === marksOf(game).slice(0, -1) && featOf(game);
      // A run of strikes in a shared game is the whole side's doing.
      const thrower = after.bowlers[(game.thrown_by?.at(-1) ?? 0) - 1];
      return feat ? { ...feat, name: thrower ? `${thrower.name} · ${name}` : name } : [];
    }),
  );
  const kinds = Object.keys(KINDS);
  return feats.sort((one, other) => kinds.indexOf(other.kind) - kinds.indexOf(one.kind))[0];
}

/**
 * @param {AbortSignal} signal
 * @returns {{element: HTMLElement, update: (before: Board, after: Board) => void}}
 */
export function celebration(signal) {
  // A screen reader gets the same news from the sheet.
  const element = h("div", { class: "celebration", "aria-hidden": "true" });
  let timer = 0;

  /** @type {(before: Board, after: Board) => void} */
  function update(before, after) {
    const feat = newFeat(before, after);
    if (!feat) return;
    const { shownMs, sparks } = KINDS[feat.kind];
    const burst = Array.from({ length: sparks }, (_, index) => h("i", { style: `--angle: ${index / sparks}turn` }));
    const banner = h("p", {}, h("strong", {}, feat.text), h("span", {}, feat.name));
    // A new key makes a new element, so the animation starts again if one ball follows another closely.
    redraw(element, h("div", { class: feat.kind, "data-key": after.version }, burst, banner));
    clearTimeout(timer);
    timer = setTimeout(() => redraw(element), shownMs);
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  return { element, update };
}
