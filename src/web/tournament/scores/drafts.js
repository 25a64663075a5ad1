// Keeps typed scores in the browser until the server has saved them.

import { t } from "../../i18n.js";
import { parseBox } from "../../league/recap/score-box.js";
import { isPersisted, keysStartingWith, loadJson, saveItem } from "../../storage.js";
import { savedScore } from "./stage.js";

/**
 * Reads a box as a recap's is read, except that a tournament has no blinds.
 * @type {(text: string) => {score: number | null, error: string}}
 */
export const parseScore = (text) =>
  /^\d*$/.test(text.trim()) ? parseBox(text) : { score: null, error: t("day.box_invalid") };

/** @param {ScoreCell} cell */
const keyOf = ({ entry, line, game }) => `${entry}.${line}.${game}`;

/** @typedef {ReturnType<typeof stageDrafts>} Drafts */

/**
 * Each box is stored by itself, so that two tabs can type different scores of one stage.
 * @param {ShownStage} opened
 */
export function stageDrafts({ tournament, event, number }) {
  // Deleting an event gives its number to the next one, which must not get its typing too.
  const prefix = `scores.${tournament.id}.${event.number}.${number}.${JSON.stringify(event.name)}.`;
  /** @type {Map<string, TypedScore>} */
  const typed = new Map(
    keysStartingWith(prefix)
      .flatMap((name) => loadJson(name) ?? [])
      .map((own) => [keyOf(own), own]),
  );

  /** @param {TypedScore} own */
  function store(own) {
    typed.set(keyOf(own), own);
    saveItem(prefix + keyOf(own), JSON.stringify(own));
  }

  /** @param {ScoreCell} cell */
  function remove(cell) {
    typed.delete(keyOf(cell));
    saveItem(prefix + keyOf(cell), null);
  }

  return {
    all: () => [...typed.values()],
    /** @type {(cells: ScoreCell[]) => TypedScore[]} */
    among: (cells) => cells.flatMap((cell) => typed.get(keyOf(cell)) ?? []),
    /** @type {(stage: ShownStage, cell: ScoreCell) => string} */
    textOf: (stage, cell) => typed.get(keyOf(cell))?.text ?? String(savedScore(stage, cell) ?? ""),
    /** @type {(stage: ShownStage, cell: ScoreCell, text: string) => void} */
    type(stage, cell, text) {
      const saved = savedScore(stage, cell);
      if (text === String(saved ?? "")) remove(cell);
      else store({ base: saved, ...typed.get(keyOf(cell)), ...cell, text });
    },
    remove,
    /**
     * Notes that the user has seen what someone else saved in this box.
     * @type {(stage: ShownStage, own: TypedScore) => void}
     */
    overrule: (stage, own) => store({ ...own, base: savedScore(stage, own) }),
    /**
     * Forgets what the server has by now, as it does after a lost reply, and what the stage no longer has a box for.
     * @param {ShownStage} stage
     */
    dropSaved(stage) {
      for (const own of typed.values()) {
        const { score, error } = parseScore(own.text);
        const saved = stage.entries.get(own.entry)?.scores[own.line]?.[own.game];
        if (saved === undefined || (!error && score === saved)) remove(own);
      }
    },
    areKept: () => [...typed.keys()].every((key) => isPersisted(prefix + key)),
  };
}

/** @type {(stage: ShownStage, own: TypedScore) => boolean} */
export const isInConflict = (stage, own) => own.base !== savedScore(stage, own);
