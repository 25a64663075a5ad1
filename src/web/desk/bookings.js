// Provides the actions on a group that is waiting or has booked: adding, changing, removing, and giving it a lane.

import { hasErrorCode, request } from "../api.js";
import { field, h, hint } from "../dom.js";
import { t } from "../i18n.js";
import { showMenu } from "../manage/menu.js";
import { formDialog, numberInput, readNumber } from "../parts/forms.js";
import { confirmDialog } from "../parts/simple-dialogs.js";
import { readTime, timeInput } from "../parts/time-input.js";
import { idempotentPost } from "../retry.js";
import { serverNow } from "../server-clock.js";
import { changedFields, groupStarter } from "./changes.js";
import { limitFields, MAX_BOWLERS } from "./limits.js";
import { availableLanes, itemSelect, laneOptionLabel } from "./moves.js";
import { formatDayAndClock } from "./visit.js";

const HOUR_MS = 3_600_000;

/** @param {Booking} booking */
const bookingPath = (booking) => `/bookings/${booking.id}`;

/**
 * Throws the error again, or a plainer one if the group has left the list, which is then the likely cause.
 * @type {(booking: Booking, error: unknown) => Promise<never>}
 */
async function explainIfGone(booking, error) {
  const isGone = await request("GET", bookingPath(booking)).then(
    () => false,
    (refusal) => hasErrorCode(refusal, "not_found"),
  );
  throw isGone ? new Error(t("desk.booking_gone", { group: booking.name })) : error;
}

/** @type {(time: HTMLInputElement | null, booking?: Booking) => {content: Child, read: () => Record<string, unknown>}} */
function bookingFields(time, booking) {
  const name = h("input", { value: booking?.name, required: true, autocomplete: "off" });
  const size = numberInput(1, MAX_BOWLERS, { value: booking?.size, required: true });
  const limits = limitFields(booking);
  const content = [
    h("div", { class: "row desk-group" }, field(t("term.name"), name), field(t("desk.size_field"), size)),
    time && field(t("desk.time_field"), time),
    limits.element,
    hint(t("desk.booking_help")),
  ];
  return { content, read: () => ({ name: name.value.trim(), size: readNumber(size), ...limits.read() }) };
}

/**
 * Asks about a new time that is long past, and resolves to false if the user wants to correct it. That is usually a slip,
 * such as 7:00 for 19:00, or today's date for a time after midnight.
 * @param {string | null | undefined} time
 */
async function confirmIfPast(time) {
  if (!time || Date.parse(time) > serverNow() - HOUR_MS) return true;
  const text = t("desk.time_passed", { time: formatDayAndClock(time) });
  return confirmDialog(t("desk.time_passed_title"), text, t("desk.time_passed_confirm"), () => {});
}

/** @type {(title: string, time: HTMLInputElement | null) => Promise<boolean>} */
function addGroup(title, time) {
  const { content, read } = bookingFields(time);
  const create = idempotentPost("/bookings");
  return formDialog(title, content, t("action.add"), async () => {
    const body = { ...read(), time: time && new Date(time.value).toISOString() };
    return (await confirmIfPast(body.time)) && create(body);
  });
}

export const addWalkIn = () => addGroup(t("desk.add_walk_in"), null);

export function addBooking() {
  const nextHour = new Date(serverNow() + HOUR_MS);
  nextHour.setMinutes(0);
  return addGroup(t("desk.add_booking"), timeInput(nextHour.toISOString()));
}

/** @param {Booking} booking */
function editBooking(booking) {
  const time = booking.walk_in ? null : timeInput(booking.time);
  const { content, read } = bookingFields(time, booking);
  return formDialog(booking.name, content, t("action.save"), async () => {
    const body = { ...changedFields(booking, read()), time: time ? readTime(time) : undefined };
    if (!(await confirmIfPast(body.time))) return false;
    return request("PATCH", bookingPath(booking), { body }).catch((error) => explainIfGone(booking, error));
  });
}

/** @param {Booking} booking */
const removeBooking = (booking) =>
  confirmDialog(booking.name, t("desk.remove_booking", { group: booking.name }), t("action.remove"), () =>
    request("DELETE", bookingPath(booking)).catch((error) => {
      // Another desk, or an attempt whose reply was lost, has taken it off the list already.
      if (!hasErrorCode(error, "not_found")) throw error;
    }),
  );

/**
 * Opens the lane for the group, which leaves the list in the same step.
 * @type {(booking: Booking, lane: Lane) => Promise<void>}
 */
export const giveLane = (booking, lane) =>
  groupStarter(lane, "visits")({ booking_id: booking.id }).catch((error) => explainIfGone(booking, error));

/** @param {Booking} booking */
async function chooseLane(booking) {
  const lane = itemSelect(await availableLanes(), laneOptionLabel);
  return formDialog(booking.name, field(t("desk.lane_field"), lane.element), t("desk.open"), () =>
    giveLane(booking, lane.read()),
  );
}

/** @param {Booking} booking */
export const openBookingMenu = (booking) =>
  showMenu(booking.name, [
    [t("desk.choose_lane"), () => chooseLane(booking)],
    [t("desk.edit_booking"), () => editBooking(booking)],
    [t("action.remove"), () => removeBooking(booking)],
  ]);
