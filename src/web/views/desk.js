// Shows the front desk, with a card for every lane, the waiting list and the bookings.

import { ApiError } from "../api.js";
import { raiseFault, reportConnection } from "../connection.js";
import { backupStatus } from "../desk/backup.js";
import { bookingLists } from "../desk/booking-lists.js";
import { hasCompactCards, laneCard } from "../desk/card.js";
import { stateOf } from "../desk/lane.js";
import { deskReader } from "../desk/overview.js";
import { openSettings } from "../desk/settings.js";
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
  return [
    t("desk.summary", { bowling: count("bowling"), finished: count("finished"), free: count("free") }),
    count("opened") && t("desk.summary_opened", { lanes: count("opened") }),
    count("closed") && t("desk.summary_closed", { lanes: count("closed") }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @type {import("../routes.js").View} */
export default async function deskView(main, signal) {
  const readDesk = deskReader();
  let wake = () => {};
  let isLocked = false;
  let isRefreshDue = true;
  /** @type {import("../desk/overview.js").Desk | undefined} */
  let desk;
  function refreshNow() {
    isRefreshDue = true;
    if (!isLocked) wake();
  }
  const status = hint(t("page.loading"));
  const grid = h("div", { class: "desk" });
  const side = h("aside", { class: "desk-side" });
  const staffActions = [
    h("a", { class: "button", href: "#/desk/report", hidden: true }, t("desk.report")),
    button(t("desk.add_lanes"), addLanes, { hidden: true }),
    button(t("desk.settings"), openSettings, { hidden: true }),
  ];
  const unlock = button(t("desk.enter_key"), () => wake(), { class: "primary", hidden: true });
  const actions = h("div", { class: "actions" }, staffActions, button(t("leaders.screen"), showLeadersLink), unlock);
  document.title = `${t("desk.title")} · tenpin`;
  main.classList.add("desk-page");
  mount(
    main,
    h("div", { class: "heading" }, h("h1", {}, t("desk.title")), status, actions),
    h("div", { class: "desk-layout" }, side, grid),
  );

  function show() {
    const lanes = desk?.lanes ?? [];
    grid.classList.toggle("compact", hasCompactCards(lanes));
    redraw(
      grid,
      lanes.map((lane) => laneCard(lane, lanes, refreshNow)),
    );
    redraw(side, desk && [bookingLists(desk, refreshNow), backupStatus(desk.backup)]);
    for (const action of staffActions) action.hidden = isLocked;
    unlock.hidden = !isLocked;
  }

  /** @param {boolean} isAfterChange */
  async function refresh(isAfterChange) {
    let isOnline = true;
    try {
      desk = await readDesk(isAfterChange);
      isLocked = false;
      show();
      setText(status, summary(desk.lanes));
    } catch (error) {
      if (!(error instanceof ApiError)) raiseFault(error);
      else if (error.code === "unauthorized") {
        isLocked = true;
        desk = undefined;
        show();
        setText(status, t("desk.locked"));
      } else {
        // The countdowns go on while the server is away.
        if (desk) show();
        isOnline = Boolean(error.problem);
        if (isOnline || !grid.hasChildNodes()) setText(status, errorMessage(error));
      }
    }
    if (!signal.aborted) reportConnection("desk", isOnline);
  }

  // Most changes made at the desk end with a dialog closing, so that triggers a refresh.
  document.addEventListener("close", refreshNow, { capture: true, signal });
  document.addEventListener("visibilitychange", refreshNow, { signal });
  signal.addEventListener("abort", () => {
    main.classList.remove("desk-page");
    reportConnection("desk", true);
    wake();
  });
  while (!signal.aborted) {
    const isAfterChange = isRefreshDue;
    isRefreshDue = false;
    await refresh(isAfterChange);
    await new Promise((resolve) => {
      wake = () => resolve(null);
      // If the user declined to enter the API key, polling stops until they press the button, so they are not asked
      // again.
      if (!isLocked) setTimeout(wake, isRefreshDue ? 0 : REFRESH_EVERY_MS);
    });
  }
}
