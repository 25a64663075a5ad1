// Runs a tab that reads more than the tournament, and that also changes with what the user taps or types.

import { redraw } from "../../dom.js";

/**
 * Returns the tab's `update`, and a `draw` that shows the last state again without reading anything.
 * @template State
 * @param {HTMLElement} body
 * @param {(office: DirectorContext) => Promise<State>} load
 * @param {(state: State) => Child} describe
 */
export function liveTab(body, load, describe) {
  /** @type {State} */
  let state;
  let startedCount = 0;
  let shownNumber = 0;
  const draw = () => redraw(body, describe(state));

  /** @param {DirectorContext} office */
  async function update(office) {
    const number = ++startedCount;
    const loaded = await load(office);
    // A slow poll must not put back what the user has changed since it began.
    if (number < shownNumber) return;
    shownNumber = number;
    state = loaded;
    draw();
  }
  return { update, draw };
}
