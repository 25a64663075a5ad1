// Shows the front desk, with a card for every lane.

import { ApiError, hasErrorCode } from "../api.js";
import { reportConnection } from "../connection.js";
import { laneCard } from "../desk/card.js";
import { stateOf } from "../desk/lane.js";
import { overviewReader } from "../desk/overview.js";
import { addLanes } from "../desk/setup.js";
import { button, draw, h, hint, setText } from "../dom.js";
import { errorMessage } from "../parts/forms.js";

const REFRESH_EVERY_MS = 2000;

/** @param {Lane[]} lanes */
function summary(lanes) {
  if (!lanes.length) return "No lanes yet. Add yours to begin.";
  const count = (/** @type {string} */ state) => lanes.filter((lane) => stateOf(lane) === state).length;
  return `${count("Bowling")} bowling · ${count("Finished")} finished · ${count("Free")} free`;
}

/** @type {import("../routes.js").View} */
export default async function deskView(main, signal) {
  const readLanes = overviewReader();
  /** @type {Map<string, ReturnType<typeof laneCard>>} */
  const cards = new Map();
  let wake = () => {};
  let isLocked = false;
  let isRefreshDue = false;
  function refreshNow() {
    isRefreshDue = true;
    if (!isLocked) wake();
  }
  const status = hint("Loading…");
  const grid = h("div", { class: "desk" });
  const add = button("Add lanes", addLanes, { class: "primary", hidden: true });
  const unlock = button("Enter the key", () => wake(), { class: "primary", hidden: true });
  document.title = "Front desk · tenpin";
  draw(main, h("div", { class: "heading" }, h("h1", {}, "Front desk"), add, unlock), status, grid);

  /** @param {Lane[]} lanes */
  function show(lanes) {
    for (const [id, card] of cards) {
      if (lanes.some((lane) => lane.id === id)) continue;
      card.element.remove();
      cards.delete(id);
    }
    for (const [index, lane] of lanes.entries()) {
      const card = cards.get(lane.id) ?? laneCard(lane);
      // Lanes are never renamed, so existing cards stay in order and only new ones need inserting.
      if (!cards.has(lane.id)) grid.insertBefore(card.element, grid.children[index] ?? null);
      cards.set(lane.id, card);
      card.update(lane, lanes);
    }
    setText(status, isLocked ? "This server's lanes are behind a key." : summary(lanes));
    add.hidden = isLocked;
    unlock.hidden = !isLocked;
  }

  async function refresh() {
    let isOnline = true;
    try {
      const lanes = await readLanes();
      isLocked = false;
      show(lanes);
    } catch (error) {
      isOnline = error instanceof ApiError && error.isPermanent;
      if (hasErrorCode(error, "unauthorized")) {
        isLocked = true;
        show([]);
      } else if (isOnline || !cards.size) setText(status, errorMessage(error));
    }
    if (!signal.aborted) reportConnection("desk", isOnline);
  }

  // Every change made at the desk ends with a dialog closing, so that triggers a refresh.
  document.addEventListener("close", refreshNow, { capture: true, signal });
  document.addEventListener("visibilitychange", refreshNow, { signal });
  signal.addEventListener("abort", () => {
    reportConnection("desk", true);
    wake();
  });
  while (!signal.aborted) {
    isRefreshDue = false;
    await refresh();
    await new Promise((resolve) => {
      wake = () => resolve(null);
      // If the user declined to enter the API key, polling stops until they press the button, so they are not asked
      // again.
      if (!isLocked) setTimeout(wake, isRefreshDue ? 0 : REFRESH_EVERY_MS);
    });
  }
}
