// Saves a draft, after asking the secretary whatever needs to be asked.

import { retryIfStale } from "../../retry.js";
import { dateQuestion } from "./date-fields.js";
import { conflictingRecap, previewRecap, refreshNight, saveRecap } from "./night.js";
import { startBuffering, stopBuffering } from "./type-ahead.js";
import { changesIn, confirmSave, emptyBoxes } from "./warnings.js";

/**
 * Returns a function that saves the draft. It resolves to false, without saving, if there is a conflict or the secretary
 * declines. Answers are remembered, so that a second attempt after a lost network does not ask for them again.
 * @type {(night: TeamNight, draft: RecapDraft, onDated: () => void) => () => Promise<boolean>}
 */
export function draftSaver(night, draft, onDated) {
  const { typed } = draft;
  let isDateSettled = false;
  /** @type {string[]} */
  let agreed = [];

  /** @type {(etag?: string) => Promise<(() => Promise<boolean>) | undefined>} */
  async function nextQuestion(etag) {
    const askDate = !isDateSettled && dateQuestion(night, typed);
    if (askDate)
      return async () => {
        isDateSettled = await askDate();
        onDated();
        return isDateSettled;
      };
    const empty = emptyBoxes(night, typed);
    const changes = changesIn(night, await previewRecap(night, typed, etag));
    if ([...empty, ...changes].every((sentence) => agreed.includes(sentence))) return undefined;
    return async () => {
      const isAgreed = await confirmSave(empty, changes);
      if (isAgreed) agreed = [...empty, ...changes];
      return isAgreed;
    };
  }

  async function askAndSave() {
    // Everything is read again after each answer, because the league may have changed while the question was open.
    for (;;) {
      const etag = await refreshNight(night);
      if (conflictingRecap(night, draft)) return false;
      const ask = await nextQuestion(etag);
      if (!ask) {
        await saveRecap(night, typed, etag);
        return true;
      }
      // Keys that were typed ahead are dropped, because the next team may not come next after all.
      stopBuffering();
      if (!(await ask())) {
        // The warnings may have shown that the date was the wrong answer, so it is asked for again.
        isDateSettled = false;
        return false;
      }
      startBuffering();
    }
  }

  return () => retryIfStale(askAndSave);
}
