// Shows the office tab for a league's dates, pairings, position weeks and halves.

import { button, card, field, h, hint } from "../../dom.js";
import { showMenu } from "../../manage/menu.js";
import { formDialog } from "../../parts/forms.js";
import { confirmDialog } from "../../parts/simple-dialogs.js";
import { lanesText, longDate, pairingName, weekTitle } from "../format.js";
import { hasBegun } from "../season.js";
import { setPairings } from "./pairings.js";
import { changeWeek, setListEntry } from "./requests.js";

/** @type {(title: string, help: string, attributes: object, save: (date: string) => unknown) => Promise<boolean>} */
function askForDate(title, help, attributes, save) {
  const date = h("input", { type: "date", required: true, ...attributes });
  return formDialog(title, [field("Date", date), hint(help)], "Save", () => save(date.value));
}

/** @type {(league: League, date: string) => Promise<boolean>} */
function addDateOff(league, value) {
  // Only league nights are allowed. The server would store any other date, but it would have no effect.
  const leagueNights = { min: league.first_date, step: 7 };
  const help = "There is no bowling on that league night, and later weeks move on.";
  return askForDate("Add a date off", help, { value, ...leagueNights }, (date) =>
    setListEntry(league, "dates_off", date, true),
  );
}

/** @type {(league: League, date: string) => Promise<boolean>} */
const removeDateOff = (league, date) =>
  confirmDialog(`Bowl on ${longDate(date)}`, "Later weeks move back to fill it.", "Remove the date off", () =>
    setListEntry(league, "dates_off", date, false),
  );

/** @param {League} league */
function splitIntoHalves(league) {
  const start = Math.ceil(league.week_count / 2) + 1;
  const text = `Points start again in week ${start}. Averages and highs carry on.`;
  return confirmDialog("Split into halves", text, "Split the season", () =>
    setListEntry(league, "segment_starts", start, true),
  );
}

/** @type {(league: League, week: LeagueWeek) => Promise<void>} */
function weekMenu(league, week) {
  const { number, date } = week;
  const isPosition = league.position_weeks.includes(number);
  const isStart = league.segment_starts.includes(number);
  const isOpen = !hasBegun(week);
  const move = () =>
    askForDate(`Move week ${number}`, "Only this week moves.", { value: date }, (to) =>
      changeWeek(league, number, { date: to }),
    );
  return showMenu(
    weekTitle(week),
    [
      ["Move the date", move],
      isOpen && ["Take this date off", () => addDateOff(league, date)],
      isOpen && ["Set the pairings", () => setPairings(league, week)],
      isOpen && [
        isPosition ? "Make it an ordinary week" : "Make it a position week",
        () => setListEntry(league, "position_weeks", number, !isPosition),
      ],
      number > 1 && [
        isStart ? "Let points carry on here" : "Start points again here",
        () => setListEntry(league, "segment_starts", number, !isStart),
      ],
    ],
    { about: !isOpen && hint("This week has started, so its pairings stay.") },
  );
}

/** @type {OfficeTab} */
export function scheduleTab({ league, refresh }) {
  /** @type {(label: string, name: string, open: () => Promise<unknown>) => HTMLElement} */
  const action = (label, name, open) =>
    button(label, () => open().then(() => refresh()), { "aria-label": name, "data-key": name });

  /** @param {LeagueWeek} week */
  function weekRow(week) {
    const marks = [
      league.segment_starts.includes(week.number) && "Points start again",
      league.position_weeks.includes(week.number) && "Position week",
      hasBegun(week) && "Started",
    ];
    const pairings = week.pairings.map(({ lanes, team_numbers }) =>
      h("li", {}, h("small", {}, lanesText(lanes)), " ", h("span", {}, pairingName(league, team_numbers))),
    );
    const about = h(
      "div",
      { class: "office-subject" },
      h("h3", {}, weekTitle(week)),
      h(
        "div",
        {},
        marks.map((mark) => mark && h("b", { class: "office-badge" }, mark)),
      ),
    );
    const change = action("Change", `Change week ${week.number}`, () => weekMenu(league, week));
    return { date: week.date, row: h("li", {}, about, change, h("ul", { class: "office-pairings" }, pairings)) };
  }

  /** @param {string} date */
  function dateOffRow(date) {
    const about = h("p", { class: "office-subject hint" }, `No bowling · ${longDate(date)}`);
    const remove = action("Remove", `Remove the date off on ${longDate(date)}`, () => removeDateOff(league, date));
    return { date, row: h("li", {}, about, remove) };
  }

  const entries = [...league.weeks.map(weekRow), ...league.dates_off.map(dateOffRow)];
  const rows = entries.sort((one, other) => one.date.localeCompare(other.date)).map(({ row }) => row);
  const canHalve = league.week_count > 1 && !league.segment_starts.length;
  return [
    h(
      "div",
      { class: "actions" },
      action("Add a date off", "Add a date off", () => addDateOff(league, "")),
      canHalve && action("Split into halves", "Split into halves", () => splitIntoHalves(league)),
    ),
    card(
      "Weeks",
      league.position_weeks.length > 0 && hint("A position week's pairings follow the standings until it starts."),
      h("ul", { class: "office-rows" }, rows),
    ),
  ];
}
