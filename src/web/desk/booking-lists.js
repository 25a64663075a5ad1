// Describes the waiting list and the bookings at the front desk.

import { currentDay, dayBounds } from "../centre.js";
import { button, h, hint } from "../dom.js";
import { t } from "../i18n.js";
import { actionButton } from "../parts/action-button.js";
import { absorbDoubleTap } from "../parts/forms.js";
import { serverNow } from "../server-clock.js";
import { addBooking, addWalkIn, giveLane, openBookingMenu } from "./bookings.js";
import { freeLanes } from "./lane.js";
import { formatClock, formatDayAndClock, minutesSince } from "./visit.js";

/** @type {(booking: Booking, when: string, laneButton?: Child) => HTMLElement} */
function bookingRow(booking, when, laneButton) {
  const details = [
    t("desk.size", { count: booking.size }),
    booking.game_count && t("term.games", { count: booking.game_count }),
    booking.minutes && t("desk.minutes", { minutes: booking.minutes }),
  ];
  const isDue = !booking.walk_in && Date.parse(booking.time) <= serverNow();
  return h(
    "li",
    { "data-key": booking.id },
    h("div", { class: "pieces" }, h("strong", {}, booking.name), h("span", { class: isDue ? "due" : "hint" }, when)),
    hint(details.filter(Boolean).join(" · ")),
    h(
      "div",
      { class: "actions" },
      laneButton,
      button(t("desk.more"), () => openBookingMenu(booking), { "data-key": "more" }),
    ),
  );
}

/** @type {(title: string, addLabel: string, add: () => unknown, ...content: Child[]) => HTMLElement} */
const section = (title, addLabel, add, ...content) =>
  h(
    "section",
    { class: "card", "aria-label": title },
    h("div", { class: "heading" }, h("h2", {}, title), button(t("action.add"), add, { "aria-label": addLabel })),
    h("div", { class: "groups" }, content),
  );

/** @type {(desk: import("./overview.js").Desk, refresh: () => void) => Child} */
export function bookingLists({ lanes, bookings, centre }, refresh) {
  const [firstFree] = freeLanes(lanes);
  const { from, to } = dayBounds(currentDay(centre, serverNow()), centre);
  const isToday = (/** @type {Booking} */ { time }) =>
    new Date(time) >= new Date(from) && new Date(time) < new Date(to);

  /** @param {Booking} booking */
  function laneButton(booking) {
    if (!firstFree) return hint(t("desk.no_free_lane"));
    async function give() {
      // The next group's button is about to take this one's place.
      absorbDoubleTap();
      await giveLane(booking, firstFree).finally(refresh);
    }
    // With this key, a press that began on one lane's button cannot end on another's.
    const attributes = { class: "primary", "data-key": firstFree.id };
    return actionButton(t("desk.give_lane", { lane: firstFree.name }), booking.name, give, attributes);
  }

  /** @type {(groups: Booking[], when: (time: string) => string, emptyText: string) => Child} */
  const list = (groups, when, emptyText) =>
    groups.length
      ? h(
          "ul",
          {},
          groups.map((booking) => bookingRow(booking, when(booking.time), laneButton(booking))),
        )
      : hint(emptyText);

  const waiting = bookings.filter((booking) => booking.walk_in);
  const booked = bookings.filter((booking) => !booking.walk_in);
  const otherDays = booked.filter((booking) => !isToday(booking));
  const waited = (/** @type {string} */ time) => t("desk.waited", { minutes: minutesSince(time) });
  return [
    section(t("desk.waiting_list"), t("desk.add_walk_in"), addWalkIn, list(waiting, waited, t("desk.nobody_waiting"))),
    section(
      t("desk.bookings"),
      t("desk.add_booking"),
      addBooking,
      list(booked.filter(isToday), formatClock, t("desk.no_bookings")),
      otherDays.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, t("desk.other_days", { bookings: otherDays.length })),
          h(
            "ul",
            {},
            otherDays.map((booking) => bookingRow(booking, formatDayAndClock(booking.time))),
          ),
        ),
    ),
  ];
}
