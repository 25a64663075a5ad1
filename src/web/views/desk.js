// Shows the front desk, with a card for every lane.

import { ApiError } from "../api.js";
import { raiseFault, reportConnection } from "../connection.js";
import { laneCard } from "../desk/card.js";
import { stateOf } from "../desk/lane.js";
import { overviewReader } from "../desk/overview.js";
import { addLanes } from "../desk/setup.js";
import { button, h, hint, mount, redraw, setText } from "../dom.js";
import { t } from "../i18n.js";
import { showLeadersLink } from "../leaders/screen-link.js";
import { errorMessage } from "../parts/forms.js";

const REFRESH_EVERY_MS = 2000;

/** @param {Lane[]} lanes */
function summary(lanes) {
  if (!lanes.length) return t("desk.no_lanes");
  const count = (/** @type {string} */ state) => lanes.filter((lane) => stateOf(lane) === state).length;
  return t("desk.summary", { bowling: count("bowling"), finished: count("finished"), free: count("free") });
}

/** @type {import("../routes.js").View} */
export default async function deskView(main, signal) {
  const readLanes = overviewReader();
  let wake = () => {};
  let isLocked = false;
  let isRefreshDue = false;
  function refreshNow() {
    isRefreshDue = true;
    if (!isLocked) wake();
  }
  const status = hint(t("page.loading"));
  const grid = h("div", { class: "desk" });
  const add = button(t("desk.add_lanes"), addLanes, { class: "primary", hidden: true });
  const unlock = button(t("desk.enter_key"), () => wake(), { class: "primary", hidden: true });
  const actions = h("div", { class: "actions" }, button(t("leaders.screen"), showLeadersLink), add, unlock);
  document.title = `${t("desk.title")} · tenpin`;
  mount(main, h("div", { class: "heading" }, h("h1", {}, t("desk.title")), actions), status, grid);

  /** @param {Lane[]} lanes */
  function show(lanes) {
    redraw(
      grid,
      lanes.map((lane) => laneCard(lane, lanes)),
    );
    setText(status, isLocked ? t("desk.locked") : summary(lanes));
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
      if (!(error instanceof ApiError)) raiseFault(error);
      else if (error.code === "unauthorized") {
        isLocked = true;
        show([]);
      } else {
        isOnline = Boolean(error.problem);
        if (isOnline || !grid.hasChildNodes()) setText(status, errorMessage(error));
      }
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
