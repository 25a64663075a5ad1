// Provides the dialogs that change one line of a recap: substitutes, absences, vacancies and overrides.

import { field, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { gameSelect } from "../../manage/add-bowler.js";
import { overrideFields } from "../../manage/league.js";
import { showMenu } from "../../manage/menu.js";
import { formDialog, numberInput, readNumber } from "../../parts/forms.js";
import { lineName } from "./conflict.js";
import { findMember } from "./member-finder.js";
import { membersBefore } from "./night.js";
import { gameScoredByBall } from "./saved.js";
import { absenceText, parseBox } from "./score-box.js";
import { gamesOf, removeSubstitute, replaceBowler, swapSeats } from "./seats.js";

/** @typedef {{night: TeamNight, recap: Recap, seat: RecapSeat, line: RecapLine}} LineContext */

/**
 * Returns the indexes of the line's games that come after its last ball. Only these can be reassigned or marked absent.
 * @param {LineContext} context
 */
export function gamesWithoutBalls({ night, seat, line }) {
  const lastOnLanes = line.boxes.map((_, index) => Boolean(gameScoredByBall(night, line, index))).lastIndexOf(true);
  return gamesOf(seat, line).filter((index) => index > lastOnLanes);
}

/** @param {LineContext} context */
const hasNoBalls = (context) => gamesWithoutBalls(context).length === gamesOf(context.seat, context.line).length;

/** @param {LineContext} context */
export const canVacate = (context) => context.line.member !== null && context.line.from === 1 && hasNoBalls(context);

/** @param {LineContext} context */
export const vacate = ({ seat, line }) => replaceBowler(seat, line, null, line.from);

/**
 * Asks for a substitute, and resolves to their line. Picking another starter from game 1 swaps the two seats.
 * @type {(context: LineContext, index?: number) => Promise<RecapLine | undefined>}
 */
export async function substitute(context, index) {
  const { night, recap, seat, line } = context;
  const from = gameSelect(gamesWithoutBalls(context).map((free) => free + 1));
  if (index !== undefined && gamesWithoutBalls(context).includes(index)) from.value = String(index + 1);
  /** @param {LeagueMember} member */
  const seatOf = ({ number }) => recap.seats.find((other) => other.some(({ member }) => member === number));
  /** @type {RecapLine | undefined} */
  let picked;
  const title =
    line.member === null ? t("recap.fill_vacancy") : t("recap.in_place_of", { name: lineName(night.league, line) });
  await findMember(title, {
    league: night.league,
    team: night.team,
    isOffered: (member) => seatOf(member) !== seat,
    isSeated: (member) => Boolean(seatOf(member)),
    extra: field(t("recap.bowls_from"), from),
    async onPick(member, league) {
      // A member who was just added is not in the loaded standings, which supply the average and handicap.
      if (member.number > night.members.length) night.members = await membersBefore(league, night.week);
      night.league = league;
      const other = seatOf(member);
      if (other && (from.value !== "1" || other[0].member !== member.number))
        throw new Error(t("recap.has_another_seat", { name: member.name }));
      if (other) swapSeats(recap, seat, other);
      picked = other?.[0] ?? replaceBowler(seat, line, member.number, Number(from.value));
    },
  });
  return picked;
}

/** @param {LineContext} context */
function editOverrides({ night, line }) {
  const { average, handicap, element } = overrideFields(line);
  return formDialog(lineName(night.league, line), element, t("recap.set"), () =>
    Object.assign(line, { average: average.value, handicap: handicap.value }),
  );
}

/**
 * Opens a dialog for marking absences, because a phone's number pad cannot type the letter shortcuts.
 * @param {LineContext} context
 */
function markAbsences(context) {
  const { night, line } = context;
  const games = gamesWithoutBalls(context).map((index) => {
    const { isAbsent, score } = parseBox(line.boxes[index]);
    const checkbox = h("input", { type: "checkbox", checked: isAbsent });
    const blind = numberInput(0, 300, { value: isAbsent && score, placeholder: t("recap.usual_blind") });
    blind.oninput = () => {
      checkbox.checked = true;
    };
    return { index, wasAbsent: isAbsent, checkbox, blind };
  });
  const rows = games.map(({ index, checkbox, blind }) =>
    h(
      "div",
      { class: "row" },
      h("label", { class: "check" }, checkbox, t("recap.absent_in_game", { game: index + 1 })),
      field(t("recap.blind_for_game", { game: index + 1 }), blind),
    ),
  );
  return formDialog(lineName(night.league, line), rows, t("recap.set"), () => {
    for (const { index, wasAbsent, checkbox, blind } of games)
      if (checkbox.checked || wasAbsent) line.boxes[index] = checkbox.checked ? absenceText(readNumber(blind)) : "";
  });
}

/**
 * Opens a line's menu, and resolves when it closes.
 * @param {LineContext} context
 */
export function lineMenu(context) {
  const { night, recap, seat, line } = context;
  const [above, below] = [-1, 1].map((step) => recap.seats[recap.seats.indexOf(seat) + step]);
  return showMenu(lineName(night.league, line), [
    line.member !== null &&
      gamesWithoutBalls(context).length > 0 && [t("recap.mark_absences"), () => markAbsences(context)],
    canVacate(context) && [t("recap.vacate"), () => vacate(context)],
    line.from > 1 && hasNoBalls(context) && [t("recap.remove_substitute"), () => removeSubstitute(seat, line)],
    [t("recap.set_overrides"), () => editOverrides(context)],
    Boolean(above) && [t("recap.move_up"), () => swapSeats(recap, seat, above)],
    Boolean(below) && [t("recap.move_down"), () => swapSeats(recap, seat, below)],
  ]);
}
