// The dialogs that change one line of a recap.

import { field, h } from "../../dom.js";
import { overrideFields } from "../../manage/league.js";
import { menu } from "../../manage/menu.js";
import { gameChoice } from "../../manage/newcomers.js";
import { ask, numberIn, numberInput } from "../../parts/forms.js";
import { absence, readBox } from "./box.js";
import { findMember } from "./member-finder.js";
import { membersBefore } from "./night.js";
import { lineName } from "./rival.js";
import { laneGame } from "./saved.js";
import { gamesOf, handBack, handOver, swapSeats } from "./seats.js";

/** @typedef {{night: Night, recap: Recap, seat: RecapSeat, line: RecapLine}} Place */

/**
 * The indexes of the line's games that someone else could have: those after its last ball.
 * @param {Place} place
 */
export function freeGames({ night, seat, line }) {
  const lastOnLanes = line.boxes.findLastIndex((_, index) => laneGame(night, line, index));
  return gamesOf(seat, line).filter((index) => index > lastOnLanes);
}

/** @param {Place} place */
const hasNoBalls = (place) => freeGames(place).length === gamesOf(place.seat, place.line).length;

/** @param {Place} place */
export const canVacate = (place) => place.line.member !== null && place.line.from === 1 && hasNoBalls(place);

/** @param {Place} place */
export const vacate = ({ seat, line }) => handOver(seat, line, null, line.from);

/**
 * Resolves to the line of whoever was picked. Picking another starter for the night swaps the two seats.
 * @type {(place: Place, index?: number) => Promise<RecapLine | undefined>}
 */
export async function substitute(place, index) {
  const { night, recap, seat, line } = place;
  const from = gameChoice(freeGames(place).map((free) => free + 1));
  if (index !== undefined && freeGames(place).includes(index)) from.value = String(index + 1);
  /** @param {LeagueMember} member */
  const seatOf = ({ number }) => recap.seats.find((other) => other.some(({ member }) => member === number));
  /** @type {RecapLine | undefined} */
  let picked;
  await findMember(line.member === null ? "Fill the vacant seat" : `In place of ${lineName(night.league, line)}`, {
    league: night.league,
    team: night.team,
    isOffered: (member) => seatOf(member) !== seat,
    isSeated: (member) => Boolean(seatOf(member)),
    extra: field("Bowls from", from),
    async onPick(member, league) {
      // The standings have a newcomer's average and handicap.
      if (member.number > night.members.length) night.members = await membersBefore(league, night.week);
      night.league = league;
      const other = seatOf(member);
      if (other && (from.value !== "1" || other[0].member !== member.number))
        throw new Error(`${member.name} has another seat in this lineup.`);
      if (other) swapSeats(recap, seat, other);
      picked = other?.[0] ?? handOver(seat, line, member.number, Number(from.value));
    },
  });
  return picked;
}

/** @param {Place} place */
function override({ night, line }) {
  const { average, handicap, element } = overrideFields(line);
  return ask(lineName(night.league, line), element, "Set", () =>
    Object.assign(line, { average: average.value, handicap: handicap.value }),
  );
}

/**
 * A phone's number pad has no letters to type an absence with.
 * @param {Place} place
 */
function markAbsences(place) {
  const { night, line } = place;
  const games = freeGames(place).map((index) => {
    const { isAbsent, score } = readBox(line.boxes[index]);
    const tick = h("input", { type: "checkbox", checked: isAbsent });
    const blind = numberInput(0, 300, { value: isAbsent && score, placeholder: "The usual" });
    blind.oninput = () => {
      tick.checked = true;
    };
    return { index, wasAbsent: isAbsent, tick, blind };
  });
  const rows = games.map(({ index, tick, blind }) =>
    h(
      "div",
      { class: "row" },
      h("label", { class: "check" }, tick, `Absent in game ${index + 1}`),
      field(`Blind for game ${index + 1}`, blind),
    ),
  );
  return ask(lineName(night.league, line), rows, "Set", () => {
    for (const { index, wasAbsent, tick, blind } of games)
      if (tick.checked || wasAbsent) line.boxes[index] = tick.checked ? absence(numberIn(blind)) : "";
  });
}

/**
 * Resolves when it closes.
 * @param {Place} place
 */
export function lineMenu(place) {
  const { night, recap, seat, line } = place;
  const [above, below] = [-1, 1].map((step) => recap.seats[recap.seats.indexOf(seat) + step]);
  return menu(lineName(night.league, line), [
    line.member !== null && freeGames(place).length > 0 && ["Absent for a game, or a blind", () => markAbsences(place)],
    canVacate(place) && ["Leave the seat vacant", () => vacate(place)],
    line.from > 1 && hasNoBalls(place) && ["Take this substitute out", () => handBack(seat, line)],
    ["Set the average or handicap", () => override(place)],
    Boolean(above) && ["Move up", () => swapSeats(recap, seat, above)],
    Boolean(below) && ["Move down", () => swapSeats(recap, seat, below)],
  ]);
}
