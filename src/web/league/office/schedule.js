// Shows the office tab for a league's dates, pairings, position weeks and halves.

import { button, card, field, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { showMenu } from "../../manage/menu.js";
import { formDialog } from "../../parts/forms.js";
import { confirmDialog } from "../../parts/simple-dialogs.js";
import { lanesText, longDate, pairingName, weekTitle } from "../format.js";
import { hasBegun } from "../season.js";
import { askToPostpone, postponedNote } from "./make-ups.js";
import { setPairings } from "./pairings.js";
import { changeWeek, postponePairing, setListEntry } from "./requests.js";

/** @type {(title: string, help: string, attributes: object, save: (date: string) => unknown) => Promise<boolean>} */
function askForDate(title, help, attributes, save) {
  const date = h("input", { type: "date", required: true, ...attributes });
  return formDialog(title, [field(t("term.date"), date), hint(help)], t("action.save"), () => save(date.value));
}

/** @type {(league: League, date: string) => Promise<boolean>} */
function addDateOff(league, value) {
  const help = t("office.schedule.date_off_about");
  return askForDate(t("office.schedule.add_date_off"), help, { value }, (date) =>
    setListEntry(league, "dates_off", date, true),
  );
}

/** @type {(league: League, date: string) => Promise<boolean>} */
const removeDateOff = (league, date) =>
  confirmDialog(
    t("office.schedule.bowl_on", { date: longDate(date) }),
    t("office.schedule.remove_date_off_about"),
    t("office.schedule.remove_date_off"),
    () => setListEntry(league, "dates_off", date, false),
  );

/** @param {League} league */
function splitIntoHalves(league) {
  const start = Math.ceil(league.week_count / 2) + 1;
  const text = t("office.schedule.halves_about", { week: start });
  return confirmDialog(t("office.schedule.halves"), text, t("office.schedule.halves_confirm"), () =>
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
    askForDate(
      t("office.schedule.move_title", { week: number }),
      t("office.schedule.move_about"),
      { value: date },
      (to) => changeWeek(league, number, { date: to }),
    );
  /** @type {import("../../manage/menu.js").MenuItem[]} */
  const takeBacks = week.pairings
    .filter((pairing) => pairing.postponed_to)
    .map(({ team_numbers }) => [
      t("office.schedule.take_back", { teams: pairingName(league, team_numbers) }),
      () => postponePairing(league, number, team_numbers, null),
    ]);
  return showMenu(
    weekTitle(week),
    [
      [t("office.schedule.move"), move],
      week.pairings.length > 0 && [t("office.schedule.postpone"), () => askToPostpone(league, week, week.pairings)],
      ...takeBacks,
      isOpen && [t("office.schedule.take_date_off"), () => addDateOff(league, date)],
      isOpen && [t("office.schedule.set_pairings"), () => setPairings(league, week)],
      isOpen && [
        isPosition ? t("office.schedule.make_ordinary") : t("office.schedule.make_position"),
        () => setListEntry(league, "position_weeks", number, !isPosition),
      ],
      number > 1 && [
        isStart ? t("office.schedule.carry_points") : t("office.schedule.restart_points"),
        () => setListEntry(league, "segment_starts", number, !isStart),
      ],
    ],
    { about: !isOpen && hint(t("office.schedule.pairings_fixed")) },
  );
}

/** @type {OfficeTab} */
export function scheduleTab({ league, refresh }) {
  /** @type {(label: string, name: string, open: () => Promise<unknown>) => HTMLElement} */
  const action = (label, name, open) => button(label, () => open().then(() => refresh()), { "aria-label": name });

  /** @param {LeagueWeek} week */
  function weekRow(week) {
    const marks = [
      league.segment_starts.includes(week.number) && t("office.schedule.points_restart"),
      league.position_weeks.includes(week.number) && t("office.schedule.position_week"),
      hasBegun(week) && t("office.schedule.started"),
    ];
    const pairings = week.pairings.map((pairing) => {
      const note = pairing.postponed_to && [" ", h("b", { class: "office-badge" }, postponedNote(pairing))];
      const teams = h("span", {}, pairingName(league, pairing.team_numbers), note);
      return h("li", {}, h("small", {}, lanesText(pairing.lanes)), " ", teams);
    });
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
    const change = action(t("office.schedule.change"), t("office.schedule.change_week", { week: week.number }), () =>
      weekMenu(league, week),
    );
    return {
      date: week.date,
      row: h("li", { "data-key": week.number }, about, change, h("ul", { class: "office-pairings" }, pairings)),
    };
  }

  /** @param {string} date */
  function dateOffRow(date) {
    const about = h("p", { class: "office-subject hint" }, t("office.schedule.no_bowling", { date: longDate(date) }));
    const remove = action(t("action.remove"), t("office.schedule.remove_date_off_on", { date: longDate(date) }), () =>
      removeDateOff(league, date),
    );
    return { date, row: h("li", { "data-key": date }, about, remove) };
  }

  const entries = [...league.weeks.map(weekRow), ...league.dates_off.map(dateOffRow)];
  const rows = entries.sort((one, other) => one.date.localeCompare(other.date)).map(({ row }) => row);
  const canHalve = league.week_count > 1 && !league.segment_starts.length;
  return [
    h(
      "div",
      { class: "actions" },
      action(t("office.schedule.add_date_off"), t("office.schedule.add_date_off"), () => addDateOff(league, "")),
      canHalve && action(t("office.schedule.halves"), t("office.schedule.halves"), () => splitIntoHalves(league)),
    ),
    card(
      t("office.schedule.weeks"),
      league.position_weeks.length > 0 && hint(t("office.schedule.position_about")),
      h("ul", { class: "office-rows" }, rows),
    ),
  ];
}
