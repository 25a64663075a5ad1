// Tells the time by the server's clock, which is the one that ends a visit. A television's own clock is often wrong.

import { serverClockLead } from "./connection.js";

/** Returns the server's time, in milliseconds since 1970. Until the server has replied once, it is this device's. */
export const serverNow = () => Date.now() + serverClockLead();

/**
 * Returns a visit's minutes left, rounded up, so that 0 means that its time has run out. It is null with no time limit.
 * @param {Api["LaneVisit"]} visit
 */
export function minutesLeft({ ends_at, minutes }) {
  if (!ends_at) return null;
  const left = Math.ceil((Date.parse(ends_at) - serverNow()) / 60_000);
  // The server's time is known only to a second or two, which must not make a new visit of 60 minutes show 61.
  return Math.max(0, Math.min(left, minutes ?? left));
}
