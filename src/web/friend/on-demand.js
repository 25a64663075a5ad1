// Holds a place on a bowler's page for the comparison with a friend, whose script loads after their own record has.

import { h } from "../dom.js";
import { LoadError, loadLater } from "../loading.js";

/** @type {() => Promise<typeof import("./card.js")>} */
const loadCard = loadLater("friend/card.js", ["friend/friend.css"]);

/**
 * @param {string} bowler
 * @param {AbortSignal} signal
 */
export function friendComparison(bowler, signal) {
  const element = h("div", { class: "stack" });
  /** @type {ReturnType<typeof import("./card.js").friendCard> | undefined} */
  let showCard;

  /** @param {import("../bowler/filter.js").Filter} filter */
  async function show(filter) {
    element.hidden = false;
    try {
      const { friendCard } = await loadCard();
      if (signal.aborted) return;
      showCard ??= friendCard(element, bowler, signal);
      showCard(filter);
    } catch (error) {
      // The page works without the card, and tries again when it next loads the record.
      if (!(error instanceof LoadError)) throw error;
    }
  }

  function hide() {
    element.hidden = true;
  }

  return { element, show, hide };
}
