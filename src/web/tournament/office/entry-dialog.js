// Provides the dialog that adds an entry, or changes its bowlers, squad, lane or averages, or withdraws it.

import { button, h, hint } from "../../dom.js";
import { isSameText } from "../../format.js";
import { t } from "../../i18n.js";
import { fold, row } from "../../league/office/form-layout.js";
import { formDialog } from "../../parts/forms.js";
import { isCombined, squadNames } from "../events.js";
import { changeFields, write } from "../requests.js";
import { divisionChoice } from "./bowler-dialog.js";
import { bowlerPicker } from "./bowler-picker.js";
import { averageField, checkField, numberField, showIf, textField } from "./controls.js";
import { averagesOf } from "./missing-averages.js";
import { withdrawalFields } from "./withdrawal.js";

/** The server leaves out whatever an entry does not have. */
const BLANK_ENTRY = { name: null, squad: null, lane: null, division: null, averages: null, withdrawn: false };

/**
 * Entries with the same bowlers have the same key, in whatever order they bowl.
 * @param {{bowler_numbers: number[]}} entry
 */
export const lineupKey = (entry) => String([...entry.bowler_numbers].sort());

/**
 * Tells the user if any of the bowlers who join an entry is in the event already, since that may be a slip.
 * @type {(tournament: Tournament, event: TournamentEvent, numbers: number[], entry?: TournamentEntry) => string[]}
 */
function repeatWarnings(tournament, event, numbers, entry) {
  const joining = numbers.filter((number) => !entry?.bowler_numbers.includes(number));
  const others = event.entries.filter((other) => other.number !== entry?.number);
  const twin = others.find((other) => lineupKey(other) === lineupKey({ bowler_numbers: numbers }));
  if (twin && joining.length) return [t("director.entry.is_re_entry", { number: twin.number })];
  return joining.flatMap((number) => {
    const other = others.find(({ bowler_numbers, withdrawn }) => !withdrawn && bowler_numbers.includes(number));
    return other
      ? t("director.entry.also_in", { name: tournament.bowlers[number - 1].name, number: other.number })
      : [];
  });
}

/** @type {(tournament: Tournament, event: TournamentEvent, entry?: TournamentEntry) => {element: Child, read: () => Api["EntryFields"] & {bowler_numbers: number[]}, latest: () => Tournament}} */
function entryFields(tournament, event, entry) {
  const known = { tournament };
  const ownAverages = checkField(t("director.entry.own_averages"), Boolean(entry?.averages));
  const seats = Array.from({ length: event.team_size }, (_, index) => {
    const label = event.team_size > 1 ? t("director.entry.bowler", { number: index + 1 }) : t("term.bowler");
    const number = entry?.bowler_numbers[index];
    const current = entry && averagesOf(tournament, entry)[index];
    const average = averageField(t("director.entry.average_of", { bowler: label }), current);
    const picker = bowlerPicker(label, known, number, (bowler) => {
      average.input.value = String((bowler.number === number && entry?.averages ? current : bowler.average) ?? "");
    });
    return { picker, average };
  });
  const name = textField(t("director.entry.name"), entry?.name);
  const squad = textField(t("director.entry.squad"), entry?.squad, { list: "squads" });
  const otherSquads = squadNames(event.entries.filter((other) => other !== entry));
  const squads = h(
    "datalist",
    { id: "squads" },
    otherSquads.map((value) => h("option", { value })),
  );
  /** Someone who types "a" means squad A, and the entry should be listed with that spelling. */
  const readSquad = () => otherSquads.find((name) => isSameText(name, squad.read() ?? "")) ?? squad.read();
  const lane = numberField(t("director.entry.lane"), entry?.lane, 1, 9999);
  const division = divisionChoice(
    t("director.division.one"),
    event.divisions.map((other) => other.name),
    entry?.division,
  );
  showIf(name, event.team_size > 1 || Boolean(entry?.name));
  ownAverages.input.oninput = showAverages;
  function showAverages() {
    for (const { average } of seats) showIf(average, ownAverages.read());
  }
  showAverages();
  const more = [division.element, ownAverages.element, row(seats.map(({ average }) => average.element))];
  return {
    element: [
      seats.map(({ picker }) => picker.element),
      name.element,
      !isCombined(event) && row(squad.element, lane.element),
      squads,
      fold(t("director.entry.more"), more, Boolean(entry?.averages || entry?.division)),
    ],
    latest: () => known.tournament,
    read: () => ({
      bowler_numbers: seats.map(({ picker }) => picker.read()),
      name: name.read(),
      squad: readSquad(),
      lane: lane.read(),
      division: division.read() || null,
      averages: ownAverages.read() ? seats.map(({ average }) => average.read()) : null,
    }),
  };
}

/**
 * Adds an entry, and resolves to true if it was saved.
 * @param {Tournament} tournament
 * @param {TournamentEvent} event
 * @param {TournamentEntry} [earlier] The entry whose bowlers are entering again.
 */
export function addEntry(tournament, event, earlier) {
  const fields = entryFields(tournament, event, earlier && { ...earlier, squad: undefined, lane: undefined });
  const title = earlier ? t("director.entry.again") : t("director.entry.add_to", { event: event.name });
  return formDialog(title, [earlier && hint(t("director.entry.again_help")), fields.element], t("action.add"), () => {
    const wanted = fields.read();
    const warnings = repeatWarnings(fields.latest(), event, wanted.bowler_numbers, earlier);
    return write(tournament, "POST", `/events/${event.number}/entries`, wanted, { warnings });
  });
}

/**
 * Changes an entry, and resolves to true if it was saved.
 * @type {(tournament: Tournament, event: TournamentEvent, entry: TournamentEntry, enterAgain: () => unknown) => Promise<boolean>}
 */
export function editEntry(tournament, event, entry, enterAgain) {
  const fields = entryFields(tournament, event, entry);
  const withdrawn = withdrawalFields(tournament, entry);
  const again = button(t("director.entry.again"), () => {
    again.closest("dialog")?.close();
    enterAgain();
  });
  const content = [fields.element, withdrawn.element, !isCombined(event) && h("div", {}, again)];
  const pick = (/** @type {Tournament} */ { events }) => ({
    ...BLANK_ENTRY,
    ...events[event.number - 1].entries[entry.number - 1],
  });
  return formDialog(
    t("director.entry.title", { event: event.name, number: entry.number }),
    content,
    t("action.save"),
    async () => {
      const wanted = { ...fields.read(), withdrawn: withdrawn.read() };
      const warnings = repeatWarnings(fields.latest(), event, wanted.bowler_numbers, entry);
      await changeFields(tournament, `/events/${event.number}/entries/${entry.number}`, pick, wanted, { warnings });
      await withdrawn.saveOthers();
    },
  );
}
