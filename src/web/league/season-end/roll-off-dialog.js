// Asks for a roll-off's teams and result, and says what recording it will change.

import { field, h, hint, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { entrantList } from "../../parts/entrant-list.js";
import { formDialog } from "../../parts/forms.js";
import { teamName } from "../format.js";
import { addRollOff, rivalRollOffs } from "./roll-off-requests.js";
import { raceName, racesOf, raceText, rollOffText, teamList, teamsWithEqualPins } from "./title.js";

/** @param {import("./title.js").Race} race */
const isTied = ({ isOver, leaders }) => isOver && leaders.length > 1;

/** @type {(league: League, season: SeasonAwards, rollOff: RollOff) => Child[]} */
function effectsOf(league, season, rollOff) {
  const { segment, team_numbers } = rollOff;
  const tied = teamsWithEqualPins(rollOff);
  const races = racesOf(season);
  const race = races.find((other) => other.segment === segment) ?? races[races.length - 1];
  const leftOut = race.segment === segment ? race.leaders.filter((team) => !team_numbers.includes(team)) : [];
  const values = { winner: teamName(league, team_numbers[0]), teams: teamList(league, team_numbers) };
  const isForFirst = race.leaders.length > 0 && race.leaders.every((team) => team_numbers.includes(team));
  const onSegment = isForFirst ? "season_end.roll_off.effect_on_first" : "season_end.roll_off.effect_on_segment";
  return [
    tied.length > 0 && h("b", {}, t("season_end.roll_off.equal_pins", { teams: teamList(league, tied) })),
    t("season_end.roll_off.now", { state: raceText(league, race) }),
    t(segment ? onSegment : "season_end.roll_off.effect_on_title", values),
    leftOut.length > 0 && t("season_end.roll_off.left_out", { teams: teamList(league, leftOut) }),
    !race.isOver && t("season_end.roll_off.early"),
    ...rivalRollOffs(league, rollOff).map((it) =>
      t("season_end.roll_off.follows", { result: rollOffText(league, it) }),
    ),
  ];
}

/**
 * Resolves to true if a roll-off was recorded.
 * @type {(league: League, season: SeasonAwards) => Promise<boolean>}
 */
export function rollOffDialog(league, season) {
  const races = racesOf(season);
  const suggested = races.find((race) => race.awaitsRollOff) ?? races.find(isTied);
  const options = [null, ...season.segments.map(({ number }) => number)].map((segment) =>
    h("option", { value: segment ?? "", selected: segment === suggested?.segment }, raceName(league, segment)),
  );
  const purpose = h("select", { onchange: chooseTiedTeams }, options);
  const chosenSegment = () => Number(purpose.value) || null;
  const effects = h("div", { "aria-live": "polite" });
  const teams = entrantList({
    nameOf: (number) => teamName(league, number),
    choices: { label: t("season_end.roll_off.add_team"), numbers: league.teams.map(({ number }) => number) },
    hasPins: true,
    onChange: showEffects,
  });

  /** @returns {RollOff} */
  function readRollOff() {
    const { numbers, totals } = teams.result();
    return { segment: chosenSegment(), team_numbers: numbers, totals };
  }

  function chooseTiedTeams() {
    const tied = races.find((race) => race.segment === chosenSegment() && isTied(race))?.leaders;
    teams.show(tied ?? teams.result().numbers);
  }

  function showEffects() {
    const rollOff = readRollOff();
    const texts = rollOff.team_numbers.length > 1 ? effectsOf(league, season, rollOff) : [];
    const lines = texts.map((text) => text && h("p", {}, text));
    redraw(effects, lines.length > 0 && h("div", { class: "office-warning" }, lines));
  }

  function record() {
    const rollOff = readRollOff();
    if (rollOff.team_numbers.length < 2) throw new Error(t("fault.roll_off_teams"));
    if (teams.lacksPins()) throw new Error(t("season_end.roll_off.some_pins"));
    return addRollOff(league, rollOff);
  }

  chooseTiedTeams();
  const content = [
    field(t("season_end.roll_off.purpose"), purpose),
    hint(t("season_end.roll_off.how")),
    teams.element,
    effects,
  ];
  return formDialog(t("season_end.roll_off.record"), content, t("season_end.roll_off.confirm"), record);
}
