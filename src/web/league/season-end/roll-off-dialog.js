// Asks for a roll-off's teams and result, and says what recording it will change.

import { button, field, h, hint, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { absorbDoubleTap, formDialog, numberInput, readNumber } from "../../parts/forms.js";
import { teamName } from "../format.js";
import { addRollOff, rivalRollOffs } from "./roll-off-requests.js";
import { raceName, racesOf, raceText, rollOffText, teamList } from "./title.js";

/** @typedef {{team: number, pins: number | null}} Entrant */

/** @param {import("./title.js").Race} race */
const isTied = ({ isOver, leaders }) => isOver && leaders.length > 1;

/**
 * Pins decide the order once every team has them. Teams with equal pins stay in the order in which they are listed.
 * @type {(segment: number | null, entrants: Entrant[]) => RollOff}
 */
function toRollOff(segment, entrants) {
  const hasPins = entrants.every(({ pins }) => pins !== null);
  const order = hasPins ? [...entrants].sort((one, other) => Number(other.pins) - Number(one.pins)) : entrants;
  const totals = hasPins ? order.map(({ pins }) => Number(pins)) : [];
  return { segment, team_numbers: order.map(({ team }) => team), totals };
}

/** @type {(league: League, season: SeasonAwards, rollOff: RollOff) => (string | false)[]} */
function effectsOf(league, season, rollOff) {
  const { segment, team_numbers, totals = [] } = rollOff;
  const races = racesOf(season);
  const race = races.find((other) => other.segment === segment) ?? races[races.length - 1];
  const leftOut = race.segment === segment ? race.leaders.filter((team) => !team_numbers.includes(team)) : [];
  const values = { winner: teamName(league, team_numbers[0]), teams: teamList(league, team_numbers) };
  const isForFirst = race.leaders.length > 0 && race.leaders.every((team) => team_numbers.includes(team));
  const onSegment = isForFirst ? "season_end.roll_off.effect_on_first" : "season_end.roll_off.effect_on_segment";
  return [
    t("season_end.roll_off.now", { state: raceText(league, race) }),
    t(segment ? onSegment : "season_end.roll_off.effect_on_title", values),
    new Set(totals).size < totals.length && t("season_end.roll_off.equal_pins"),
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
  const teams = h("div", { class: "stack" });
  const effects = h("div", { "aria-live": "polite" });
  /** @type {Entrant[]} */
  let entrants = [];

  function chooseTiedTeams() {
    const tied = races.find((race) => race.segment === chosenSegment() && isTied(race))?.leaders;
    const entrant = (/** @type {number} */ team) => entrants.find((it) => it.team === team) ?? { team, pins: null };
    setEntrants(tied?.map(entrant) ?? entrants);
  }

  /** @param {Entrant[]} wanted */
  function setEntrants(wanted) {
    entrants = wanted;
    const others = league.teams.filter(({ number }) => !entrants.some(({ team }) => team === number));
    const choices = others.map(({ number, name }) => h("option", { value: number }, name));
    const label = t("season_end.roll_off.add_team");
    redraw(
      teams,
      h("ol", { class: "order roll-off-teams" }, entrants.map(row)),
      others.length > 0 &&
        h("select", { "aria-label": label, onchange: addTeam }, h("option", { value: "" }, label), choices),
    );
    showEffects();
  }

  /** @param {Event} event */
  function addTeam({ currentTarget }) {
    const { value } = /** @type {HTMLSelectElement} */ (currentTarget);
    if (value) setEntrants([...entrants, { team: Number(value), pins: null }]);
  }

  /** @type {(entrant: Entrant, index: number) => HTMLElement} */
  function row(entrant, index) {
    const name = teamName(league, entrant.team);
    const others = entrants.filter((other) => other !== entrant);
    /** @param {Event} event */
    function oninput({ currentTarget }) {
      entrant.pins = readNumber(/** @type {HTMLInputElement} */ (currentTarget));
      showEffects();
    }
    /** @type {(sign: string, label: string, result: Entrant[]) => HTMLElement} */
    function action(sign, label, result) {
      const act = () => {
        absorbDoubleTap();
        setEntrants(result);
      };
      return button(sign, act, { "aria-label": label, "data-key": sign });
    }
    const movedUp = [...others.slice(0, index - 1), entrant, ...others.slice(index - 1)];
    const pinsLabel = t("season_end.roll_off.pins_of", { name });
    return h(
      "li",
      { "data-key": entrant.team },
      h("span", {}, name),
      index > 0 && action("↑", t("season_end.move_up", { name }), movedUp),
      numberInput(0, 99_999, { "aria-label": pinsLabel, placeholder: t("public.pins"), oninput }),
      action("×", t("season_end.remove", { name }), others),
    );
  }

  function showEffects() {
    const texts = entrants.length > 1 ? effectsOf(league, season, toRollOff(chosenSegment(), entrants)) : [];
    const lines = texts.map((text) => text && h("p", {}, text));
    redraw(effects, lines.length > 0 && h("div", { class: "office-warning" }, lines));
  }

  function record() {
    if (entrants.length < 2) throw new Error(t("fault.roll_off_teams"));
    if (new Set(entrants.map(({ pins }) => pins === null)).size > 1)
      throw new Error(t("season_end.roll_off.some_pins"));
    return addRollOff(league, toRollOff(chosenSegment(), entrants));
  }

  chooseTiedTeams();
  const content = [
    field(t("season_end.roll_off.purpose"), purpose),
    hint(t("season_end.roll_off.how")),
    teams,
    effects,
  ];
  return formDialog(t("season_end.roll_off.record"), content, t("season_end.roll_off.confirm"), record);
}
