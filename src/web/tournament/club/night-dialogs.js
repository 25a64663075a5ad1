// Provides the dialogs of a club's night.

import { button, field, h, hint, setText } from "../../dom.js";
import { localDate } from "../../format.js";
import { t } from "../../i18n.js";
import { shortDate } from "../../league/format.js";
import { formDialog, numberInput, readNumber } from "../../parts/forms.js";
import { loadJson, saveItem } from "../../storage.js";
import { officeAddress } from "../addresses.js";
import { byName } from "../money/bowler-list.js";
import { averageField, choiceField, textField } from "../office/controls.js";
import { write } from "../requests.js";
import { addLateArrival, addNight, drawTeams, hasScores, moveToTeam, nightsOf, setAverage } from "./night-requests.js";
import { isPresent, isSingles, membersOf, teamsOf } from "./teams.js";

/** @typedef {import("./night-requests.js").NightContext} NightContext */
/** @typedef {import("./teams.js").Member} Member */
/** @typedef {import("./teams.js").Team} Team */
/** @typedef {{method: "balanced" | "random", averages: "season" | "entered"}} DrawChoices */

const USUAL_TEAM_SIZE = 4;
const MAX_FIRST_LANE = 9000;

/** @param {Tournament} tournament */
const choicesKey = (tournament) => `club-draw.${tournament.id}`;

/**
 * Returns what was chosen for the club's last draw on this device.
 * @type {(tournament: Tournament) => DrawChoices}
 */
const lastChoices = (tournament) => loadJson(choicesKey(tournament)) ?? { method: "balanced", averages: "season" };

/** @param {Team} team */
export const teamTitle = ({ number, lane }) =>
  [t("league.team_number", { number }), lane && t("term.lane_name", { name: String(lane) })]
    .filter(Boolean)
    .join(" · ");

/** @param {DirectorContext} office */
export function newNightDialog({ tournament }) {
  const date = h("input", { type: "date", required: true, max: "9999-12-31", value: localDate(new Date()) });
  const name = h("input", { autocomplete: "off", placeholder: shortDate(date.value) });
  date.oninput = () => name.setAttribute("placeholder", date.value && shortDate(date.value));
  const last = nightsOf(tournament).at(-1);
  const content = [
    field(t("term.date"), date),
    field(t("term.name"), name),
    last && hint(t("club_night.copies", { night: last.name })),
  ];
  return formDialog(t("club_night.new"), content, t("action.add"), async () => {
    const number = await addNight(tournament, name.value.trim() || shortDate(date.value), date.value);
    location.assign(officeAddress(tournament, "night", number));
  });
}

/** @type {(office: DirectorContext, guest: boolean, onAdded: (bowler: TournamentBowler) => unknown) => Promise<boolean>} */
function newBowlerDialog({ tournament, refresh }, guest, onAdded) {
  const name = textField(t("term.name"), null, { required: true, autocapitalize: "words" });
  const average = averageField(t("term.average"), null);
  const content = [
    name.element,
    average.element,
    hint(t("club_night.no_average_help"), guest && [" ", t("club_night.guest_help")]),
  ];
  return formDialog(t(guest ? "club_night.add_guest" : "club_night.add_member"), content, t("action.add"), async () => {
    /** @type {Tournament} */
    const { bowlers } = await write(tournament, "POST", "/bowlers", {
      name: name.input.value,
      average: average.read(),
      guest,
    });
    const added = bowlers[bowlers.length - 1];
    onAdded(added);
    await refresh(t("club_night.added", { name: added.name }));
  });
}

/**
 * A club tends to have the same lanes every time, so this is the first lane of the latest night that had any.
 * @param {NightContext} night
 */
function usualFirstLane({ tournament, event }) {
  const withLanes = [...nightsOf(tournament), event]
    .map(({ entries }) => entries.flatMap(({ lane }) => lane ?? []))
    .filter((lanes) => lanes.length);
  return Math.min(...(withLanes.at(-1) ?? [tournament.lanes[0] ?? 1]));
}

/** @type {(night: NightContext, bowlerNumbers: number[]) => Promise<boolean>} */
export function drawDialog(night, bowlerNumbers) {
  const { tournament, event } = night;
  const count = bowlerNumbers.length;
  const drawnCount = teamsOf(tournament, event).length;
  const choices = lastChoices(tournament);
  const teamCount = numberInput(1, count, {
    required: true,
    value: Math.min(count, drawnCount || Math.max(2, Math.ceil(count / USUAL_TEAM_SIZE))),
    oninput: showSizes,
  });
  const sizes = hint();
  const method = choiceField(
    t("club_night.method"),
    { balanced: t("club_night.balanced"), random: t("club_night.random") },
    choices.method,
  );
  const averages = choiceField(
    t("club_night.averages"),
    { season: t("club_night.season_averages"), entered: t("club_night.entered_averages") },
    choices.averages,
  );
  const firstLane = numberInput(1, MAX_FIRST_LANE, { value: usualFirstLane(night) });

  function showSizes() {
    const mean = isSingles(event) ? count / teamCount.valueAsNumber : event.team_size;
    const values = { count, size: Math.floor(mean), larger: Math.ceil(mean) };
    const key = values.size === values.larger ? "club_night.team_size" : "club_night.team_sizes";
    setText(sizes, teamCount.validity.valid ? t(key, values) : "");
  }

  showSizes();
  const content = [
    h(
      "div",
      { class: "row" },
      isSingles(event) && field(t("club_night.team_count"), teamCount),
      field(t("office.field.first_lane"), firstLane),
    ),
    sizes,
    method.element,
    averages.element,
    hint(t("club_night.averages_help")),
    drawnCount > 0 && !hasScores(night) && h("p", {}, t("club_night.redraw_note")),
  ];
  return formDialog(t("club_night.draw"), content, t("club_night.draw_now"), async () => {
    const chosen = { method: method.read(), averages: averages.read() };
    const team_count = isSingles(event) ? teamCount.valueAsNumber : undefined;
    await drawTeams(night, { ...chosen, bowler_numbers: bowlerNumbers, team_count, first_lane: readNumber(firstLane) });
    saveItem(choicesKey(tournament), JSON.stringify(chosen));
    await night.refresh(t("club_night.drawn"));
  });
}

/**
 * Builds a menu of the teams, in which the smallest is chosen.
 * @param {Team[]} teams
 */
function teamMenu(teams) {
  const sizes = teams.map(({ members }) => members.filter(isPresent).length);
  const labels = teams.map((team, index) =>
    t("club_night.team_with_size", { team: teamTitle(team), count: sizes[index] }),
  );
  const smallest = String(sizes.indexOf(Math.min(...sizes)));
  const { element, input } = choiceField(t("term.team"), Object.fromEntries(labels.entries()), smallest);
  return { element, read: () => teams[input.selectedIndex] };
}

/** @param {NightContext} night */
export function lateArrivalDialog(night) {
  const { tournament, event } = night;
  const present = new Set(
    membersOf(tournament, event).flatMap((member) => (isPresent(member) ? member.bowlerNumber : [])),
  );
  const option = (/** @type {TournamentBowler} */ { number, name }) => h("option", { value: number }, name);
  const absent = byName(tournament.bowlers.filter(({ number }) => !present.has(number)));
  const bowler = h("select", { required: true }, h("option", { value: "" }), absent.map(option));
  const team = teamMenu(teamsOf(tournament, event));

  /** @param {TournamentBowler} added */
  function choose(added) {
    bowler.append(option(added));
    bowler.value = String(added.number);
  }

  const content = [field(t("term.bowler"), bowler), newBowlerButtons(night, choose), team.element];
  return formDialog(t("club_night.late"), content, t("action.add"), async () => {
    await addLateArrival(night, Number(bowler.value), team.read(), lastChoices(tournament).averages);
    await night.refresh(t("club_night.joined", { name: bowler.selectedOptions[0].text, team: teamTitle(team.read()) }));
  });
}

/** @type {(office: DirectorContext, onAdded: (bowler: TournamentBowler) => unknown) => HTMLElement} */
export const newBowlerButtons = (office, onAdded) =>
  h(
    "div",
    { class: "actions" },
    button(t("club_night.add_guest"), () => newBowlerDialog(office, true, onAdded)),
    button(t("club_night.add_member"), () => newBowlerDialog(office, false, onAdded)),
  );

/** @type {(night: NightContext, member: Member, otherTeams: Team[]) => Promise<boolean>} */
export function moveDialog(night, { name, entry }, otherTeams) {
  const team = teamMenu(otherTeams);
  return formDialog(name, team.element, t("club_night.move"), async () => {
    await moveToTeam(night, entry, team.read());
    await night.refresh(t("club_night.joined", { name, team: teamTitle(team.read()) }));
  });
}

/** @type {(night: NightContext, member: Member) => Promise<boolean>} */
export function averageDialog(night, member) {
  const average = averageField(t("club_night.night_average"), member.average);
  const content = [average.element, hint(t("club_night.night_average_help"))];
  return formDialog(member.name, content, t("action.save"), async () => {
    await setAverage(night, member, average.read());
    await night.refresh(t("season_end.prizes.saved"));
  });
}
