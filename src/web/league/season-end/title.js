// Says who has won the title and each segment, or which teams have still to roll off for them.

import { h } from "../../dom.js";
import { formatList } from "../../format.js";
import { formatNumber, t } from "../../i18n.js";
import { teamName } from "../format.js";
import { segmentName } from "../season.js";

/**
 * The title, or one segment of a split season.
 * @typedef {object} Race
 * @property {number | null} segment Null for the title.
 * @property {number[]} leaders The teams in first place.
 * @property {boolean} isOver
 * @property {boolean} awaitsRollOff
 */

/** @type {(league: League, teamNumbers: number[]) => string} */
export const teamList = (league, teamNumbers) => formatList(teamNumbers.map((number) => teamName(league, number)));

/** @param {SeasonAwards} season */
export const hasResults = ({ segments }) => segments.some(({ leaders }) => leaders.length > 0);

/**
 * Lists the races in the order in which they are decided, so the title is the last.
 * @type {(season: SeasonAwards) => Race[]}
 */
export function racesOf(season) {
  const halves = (season.segments.length > 1 ? season.segments : []).map((segment) => ({
    segment: segment.number,
    leaders: segment.leaders,
    isOver: segment.is_over,
    awaitsRollOff: segment.awaits_roll_off,
  }));
  const first = season.places.filter(({ place }) => place === 1 && hasResults(season));
  const title = {
    segment: null,
    leaders: first.map((team) => team.team_number),
    isOver: season.is_over,
    awaitsRollOff: first.some((team) => team.awaits_roll_off),
  };
  return [...halves, title];
}

/**
 * Names what a roll-off is for. In a season of one segment, a roll-off for that segment breaks a tie for any place.
 * @type {(league: League, segment?: number | null) => string}
 */
export const raceName = (league, segment) =>
  segment ? segmentName(league, segment) || t("season_end.race.tie") : t("season_end.race.title");

/** @type {(league: League, race: Race) => string} */
export function raceText(league, { segment, leaders, isOver, awaitsRollOff }) {
  const values = { race: raceName(league, segment), teams: teamList(league, leaders) };
  if (!leaders.length) return t("season_end.race.not_begun", values);
  if (awaitsRollOff) return t("season_end.race.awaits", values);
  if (!isOver) return t("season_end.race.led", values);
  if (leaders.length > 1) return t("season_end.race.shared", values);
  return t(segment ? "season_end.race.won" : "season_end.race.champion", values);
}

/** @type {(league: League, season: SeasonAwards) => HTMLElement} */
export function raceList(league, season) {
  const lines = racesOf(season).map((race) =>
    h("li", { class: !race.segment && race.isOver && "is-title" }, raceText(league, race)),
  );
  return h("ul", { class: "races" }, lines);
}

/** @param {RollOff} rollOff */
export const teamsWithEqualPins = ({ team_numbers, totals = [] }) =>
  team_numbers.filter((_, index) => totals.indexOf(totals[index]) !== totals.lastIndexOf(totals[index]));

/** @type {(league: League, rollOff: RollOff) => string} */
export function rollOffText(league, rollOff) {
  const { segment, team_numbers, totals = [] } = rollOff;
  const [winner, ...others] = team_numbers.map((number, index) => {
    const team = teamName(league, number);
    return totals.length ? t("season_end.roll_off.team_with_pins", { team, pins: formatNumber(totals[index]) }) : team;
  });
  const result = t("season_end.roll_off.result", {
    race: raceName(league, segment),
    winner,
    others: formatList(others),
  });
  return teamsWithEqualPins(rollOff).length ? t("season_end.roll_off.by_tie_break", { result }) : result;
}
