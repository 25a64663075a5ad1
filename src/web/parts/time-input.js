// Provides the input for a date and a time.

import { h } from "../dom.js";
import { localTime } from "../format.js";

/**
 * Builds a date and time input that shows `time` in this device's time zone.
 * @param {string} time
 */
export const timeInput = (time) =>
  // Without `max`, the field takes a year of six digits, which `Date` cannot read.
  h("input", { type: "datetime-local", required: true, max: "9999-12-31T23:59", value: localTime(new Date(time)) });

/**
 * Reads a time input. Returns undefined if it is unchanged, because saving it again would drop the seconds.
 * @param {HTMLInputElement} input
 */
export const readTime = (input) =>
  input.value === input.defaultValue ? undefined : new Date(input.value).toISOString();
