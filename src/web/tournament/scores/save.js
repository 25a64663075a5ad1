// Sends typed scores, on top of what the server has, and asks first if that replaces anything.

import { hasErrorCode } from "../../api.js";
import { t } from "../../i18n.js";
import { startBuffering, stopBuffering } from "../../league/recap/type-ahead.js";
import { confirmSave } from "../../league/recap/warnings.js";
import { retryIfStale } from "../../retry.js";
import { write } from "../requests.js";
import { isInConflict, parseScore } from "./drafts.js";

/** @type {(stage: ShownStage, typed: TypedScore[]) => object} */
function bodyOf(stage, typed) {
  const entries = [...new Set(typed.map(({ entry }) => entry))].map((entry_number) => {
    const previous = stage.entries.get(entry_number)?.scores ?? [];
    const scores = previous.map((games) => [...games]);
    for (const { entry, line, game, text } of typed)
      if (entry === entry_number) scores[line][game] = parseScore(text).score;
    return { entry_number, scores, previous };
  });
  return { entries };
}

/** @type {(stage: ShownStage, sentences: string[]) => Promise<void>} */
async function ask({ rules }, sentences) {
  // Keys that were typed ahead are dropped, because the next card may not come next after all.
  stopBuffering();
  const isKnockout = rules.kind === "stepladder" || rules.kind === "bracket";
  const isAgreed = await confirmSave([], isKnockout ? [...sentences, t("day.later_matches")] : sentences);
  if (!isAgreed) throw new Error(t("office.effect.declined"));
  startBuffering();
}

/**
 * Resolves to the saved entries, or to null if someone else has changed one of the same boxes. What they have saved in an
 * entry's other boxes is kept.
 * @param {() => {stage: ShownStage, typed: TypedScore[]}} latest
 * @returns {Promise<EntrySheet[] | null>}
 */
export function saveScores(latest) {
  async function save() {
    const { stage, typed } = latest();
    if (typed.some((own) => isInConflict(stage, own))) return null;
    if (!typed.length) return [];
    const confirm = (/** @type {string[]} */ sentences) => ask(stage, sentences);
    return (await write(stage.tournament, "PATCH", `${stage.part}/entries`, bodyOf(stage, typed), { confirm })).entries;
  }
  return retryIfStale(save, (error) => hasErrorCode(error, "out_of_step") && latest().stage.refresh());
}
