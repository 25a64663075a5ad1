// Provides the dialogs that add, configure and delete lanes.

import { request } from "../api.js";
import { field, h, hint, select } from "../dom.js";
import { t } from "../i18n.js";
import { formDialog, numberInput, readNumber } from "../parts/forms.js";
import { requireExpectedGroup, withLatestLane } from "./changes.js";
import { groupName, isHeld, lanePath } from "./lane.js";
import { listLanes } from "./overview.js";

const MAX_LANES_AT_ONCE = 128;
const TOO_MANY = t("desk.too_many_lanes", { max: MAX_LANES_AT_ONCE });

/** @param {string} entry A name, or a range such as `1-8`, which Korean also writes as `1~8`. */
function expandRange(entry) {
  const [, first, last] = entry.match(/^(\d{1,9})\s*[-–~]\s*(\d{1,9})$/) ?? [];
  if (!first) {
    if (/^[a-z\d-]{1,32}$/.test(entry)) return [entry];
    throw new Error(t("desk.bad_lane_name", { name: entry }));
  }
  const length = Number(last) - Number(first) + 1;
  if (length < 1) throw new Error(t("desk.range_reversed", { range: `${last}-${first}` }));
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
  if (!names.size) throw new Error(t("desk.no_lane_typed"));
  if (names.size > MAX_LANES_AT_ONCE) throw new Error(TOO_MANY);
  return names;
}

export function addLanes() {
  const input = h("input", { autocomplete: "off", autocapitalize: "none" });
  const help = hint(t("desk.add_help"));
  return formDialog(t("desk.add_lanes"), [field(t("desk.add_field"), input), help], t("action.add"), async () => {
    // A lane that is sent without settings is created if it is missing, and otherwise keeps its group.
    const lanes = [...parseLaneNames(input.value)].map((name) => ({ name }));
    const { created } = await request("PATCH", "/lanes", { body: { lanes } });
    if (!created.length) throw new Error(t("desk.lanes_exist", { count: lanes.length }));
  });
}

/** @param {Lane} lane */
export function setDebounce(lane) {
  const seconds = numberInput(0, 10, { step: "any", value: lane.debounce_seconds, required: true });
  const help = hint(t("desk.debounce_help"));
  return formDialog(t("desk.debounce"), [field(t("desk.debounce_field"), seconds), help], t("action.save"), () =>
    request("PATCH", lanePath(lane), { body: { debounce_seconds: readNumber(seconds) } }),
  );
}

/** @type {(title: string, isOn: boolean, note: Child, save: (changes: object) => unknown) => Promise<boolean>} */
function selfServiceDialog(title, isOn, note, save) {
  const choice = select({ on: t("desk.self_service_on"), off: t("desk.self_service_off") });
  choice.value = isOn ? "on" : "off";
  const content = [note, field(t("desk.self_service_field"), choice), hint(t("desk.self_service_help"))];
  return formDialog(title, content, t("action.save"), () => save({ self_service: choice.value === "on" }));
}

/** @param {Lane} lane */
export const setSelfService = (lane) =>
  selfServiceDialog(t("desk.self_service_title", { lane: lane.name }), lane.self_service, null, (body) =>
    request("PATCH", lanePath(lane), { body }),
  );

export async function setSelfServiceEverywhere() {
  const lanes = await listLanes();
  if (!lanes.length) throw new Error(t("desk.no_lanes"));
  const on = lanes.filter((lane) => lane.self_service).length;
  const note = h("p", {}, t("desk.self_service_count", { on, all: lanes.length }));
  return selfServiceDialog(t("desk.self_service_all"), on > 0, note, async (changes) => {
    // The lanes are read again, because naming one that has been deleted meanwhile would create it.
    const updates = (await listLanes()).map(({ name }) => ({ name, changes }));
    await request("PATCH", "/lanes", { body: { lanes: updates } });
  });
}

/** @param {Lane} lane */
export function deleteLane(lane) {
  const content = [
    isHeld(lane) && h("p", {}, t("desk.delete_in_use", { group: groupName(lane) })),
    h("p", {}, t("desk.delete_warning")),
  ];
  return formDialog(t("desk.delete_title", { lane: lane.name }), content, t("desk.delete_confirm"), () =>
    withLatestLane(lane, (current, ifMatch) => {
      requireExpectedGroup(lane, current);
      return request("DELETE", lanePath(current), { ifMatch });
    }),
  );
}
