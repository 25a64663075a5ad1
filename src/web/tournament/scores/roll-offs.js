// Finds a stage's ties, and records and removes the roll-offs that settle them.

import { field, h, hint } from "../../dom.js";
import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { actionButton } from "../../parts/action-button.js";
import { entrantList } from "../../parts/entrant-list.js";
import { formDialog } from "../../parts/forms.js";
import { roundTitle } from "../public/draws.js";
import { write } from "../requests.js";
import { asDrawn, numberedName } from "./stage.js";

/** A tie with more entries than this is described by their number. */
const MAX_NAMED = 4;

/**
 * @typedef {object} Tie
 * @property {string} text
 * @property {number[]} numbers
 * @property {boolean} isBlocking The event cannot go on until it is settled.
 */

/** @type {(stage: ShownStage, numbers: number[]) => string} */
const namesOf = (stage, numbers) =>
  numbers.length > MAX_NAMED
    ? t("day.entry_count", { count: numbers.length })
    : formatList(numbers.map((number) => stage.entries.get(number)?.name ?? ""));

/**
 * Lists the ties that a roll-off could settle, with the most pressing first. Equal totals are left out until the stage is
 * over, unless they lie across the cut.
 * @type {(stage: ShownStage) => Tie[]}
 */
export function tiesOf(stage) {
  const { sheet, standings, event } = stage;
  const matches = sheet.pairings
    .filter(({ status }) => status === "tied")
    .map(({ round, sides }) => {
      const numbers = sides.flatMap(({ entry_number }) => entry_number ?? []);
      const text = t("day.tie.match", { round: roundTitle(asDrawn(stage), round), names: namesOf(stage, numbers) });
      return { text, numbers, isBlocking: true };
    });
  /** @type {Map<number, number[]>} */
  const byPlace = new Map();
  for (const { place, entry_number } of standings.entries)
    if (place && !byPlace.get(place)?.push(entry_number)) byPlace.set(place, [entry_number]);
  const atCut = event.started_stage_count > stage.number ? undefined : standings.cut?.tied_entry_numbers[0];
  const places = [...byPlace].flatMap(([place, numbers]) => {
    const isBlocking = numbers.some((number) => number === atCut);
    if (numbers.length < 2 || !(isBlocking || sheet.complete)) return [];
    const names = namesOf(stage, numbers);
    return {
      text: isBlocking ? t("day.tie.cut", { names }) : t("day.tie.place", { place, names }),
      numbers,
      isBlocking,
    };
  });
  return [...matches, ...places].sort((one, other) => Number(other.isBlocking) - Number(one.isBlocking));
}

/** @type {(stage: ShownStage, ties: Tie[]) => Promise<boolean>} */
export async function recordRollOff(stage, ties) {
  const list = entrantList({ nameOf: (number) => numberedName(stage, number), hasPins: true });
  const purpose = h(
    "select",
    {},
    ties.map(({ text }) => h("option", {}, text)),
  );
  purpose.onchange = () => list.show(ties[purpose.selectedIndex].numbers);
  list.show(ties[0].numbers);

  function record() {
    const { numbers, totals } = list.result();
    if (list.lacksPins()) throw new Error(t("day.roll_off.some_pins"));
    if (new Set(totals).size < totals.length) throw new Error(t("day.roll_off.equal_pins"));
    const order = numbers.map((number) => numberedName(stage, number)).join(", ");
    const warnings = [t("day.roll_off.order", { order })];
    return write(stage.tournament, "POST", `${stage.part}/roll-offs`, { entry_numbers: numbers }, { warnings });
  }
  const content = [
    ties.length > 1 ? field(t("season_end.roll_off.purpose"), purpose) : h("p", {}, ties[0].text),
    hint(t("day.roll_off.how")),
    list.element,
  ];
  const isRecorded = await formDialog(t("day.roll_off.record"), content, t("season_end.roll_off.confirm"), record);
  if (isRecorded) await stage.refresh(t("day.roll_off.recorded"));
  return isRecorded;
}

/** @param {ShownStage} stage */
export function rollOffList(stage) {
  const rows = stage.sheet.roll_offs.map(({ number, entry_numbers: [winner, ...others], applies }) => {
    const result = t("day.roll_off.result", { winner: namesOf(stage, [winner]), others: namesOf(stage, others) });
    async function remove() {
      const warnings = [t("day.roll_off.remove_about", { result })];
      await write(stage.tournament, "DELETE", `${stage.part}/roll-offs/${number}`, undefined, { warnings });
      await stage.refresh(t("day.roll_off.removed"));
    }
    return h(
      "li",
      { "data-key": [winner, ...others].join() },
      h("span", { class: "office-subject" }, result, !applies && h("small", {}, t("day.roll_off.unused"))),
      actionButton(t("action.remove"), t("day.roll_off.remove"), remove, { class: "quiet" }),
    );
  });
  return rows.length > 0 && h("ul", { class: "office-rows", "aria-label": t("day.roll_off.list") }, rows);
}
