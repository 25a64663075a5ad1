// Provides the dialogs that add, configure and delete lanes.

import { hasErrorCode, request } from "../api.js";
import { field, h, hint } from "../dom.js";
import { isInUse } from "../lane.js";
import { formDialog, numberInput, readNumber } from "../parts/forms.js";
import { confirmDialog } from "../parts/simple-dialogs.js";
import { assignmentOf, requireExpectedGroup, withLatestLane } from "./changes.js";
import { groupName, lanePath } from "./lane.js";

const MAX_LANES_AT_ONCE = 128;
const TOO_MANY = `Add at most ${MAX_LANES_AT_ONCE} lanes at a time.`;

/** @param {string} entry A name, or a range such as `1-8`. */
function expandRange(entry) {
  const [, first, last] = entry.match(/^(\d{1,9})\s*[-–]\s*(\d{1,9})$/) ?? [];
  if (!first) {
    if (/^[a-z\d-]{1,32}$/.test(entry)) return [entry];
    throw new Error(
      `“${entry}” cannot be a lane's name. Use up to 32 letters (a to z), digits or hyphens, with no spaces.`,
    );
  }
  const length = Number(last) - Number(first) + 1;
  if (length < 1) throw new Error(`Put the lower number first, as in ${last}-${first}.`);
  if (length > MAX_LANES_AT_ONCE) throw new Error(TOO_MANY);
  return Array.from({ length }, (_, index) => String(Number(first) + index).padStart(first.length, "0"));
}

/** @param {string} text */
function parseLaneNames(text) {
  // Lane names are lower case, but phone keyboards capitalise the first letter.
  const entries = text
    .toLowerCase()
    .split(",")
    .map((entry) => entry.trim());
  const names = new Set(entries.filter(Boolean).flatMap(expandRange));
  if (!names.size) throw new Error("Type a lane's number, such as 1, or several, such as 1-8.");
  if (names.size > MAX_LANES_AT_ONCE) throw new Error(TOO_MANY);
  return names;
}

/**
 * Creates a lane, and resolves to false if it already exists. The PUT is conditional because a plain one would take the
 * existing lane's group off.
 * @param {string} name
 */
export async function createLane(name) {
  try {
    await request("PUT", `/lanes/${name}`, { body: {}, ifNoneMatch: "*" });
    return true;
  } catch (error) {
    if (hasErrorCode(error, "version_mismatch")) return false;
    throw error;
  }
}

export function addLanes() {
  const input = h("input", { autocomplete: "off", autocapitalize: "none" });
  const help = hint(
    "One, such as 7, or several, such as 1-8 or 9, 10, party. Lanes that you have already stay as they are.",
  );
  return formDialog("Add lanes", [field("Lane numbers or names", input), help], "Add", async () => {
    const added = [];
    for (const name of parseLaneNames(input.value)) added.push(await createLane(name));
    if (!added.includes(true)) throw new Error(`You have ${added.length === 1 ? "that lane" : "those lanes"} already.`);
  });
}

/** @param {Lane} lane */
export function setDebounce(lane) {
  const seconds = numberInput(0, 10, { step: "any", value: lane.debounce_seconds, required: true });
  const help = hint(
    "If the sensor reports one ball twice, have the lane refuse a ball that comes this soon after the last. 0 takes every ball.",
  );
  return formDialog("Ignore double signals", [field("Seconds between balls", seconds), help], "Save", () =>
    withLatestLane(lane, (current, ifMatch) =>
      request("PUT", lanePath(current), {
        body: { ...assignmentOf(current), debounce_seconds: readNumber(seconds) },
        ifMatch,
      }),
    ),
  );
}

/** @param {Lane} lane */
export function deleteLane(lane) {
  const group = isInUse(lane) ? `It is still in use by ${groupName(lane)}. ` : "";
  const text = `${group}Its sensor and monitor stop working, and must be set up again if you add it back. Scoring links that its monitor could have shown stop working. Scores are kept.`;
  return confirmDialog(`Delete lane ${lane.name}`, text, "Delete it", () =>
    withLatestLane(lane, (current, ifMatch) => {
      requireExpectedGroup(lane, current);
      return request("DELETE", lanePath(current), { ifMatch });
    }),
  );
}
