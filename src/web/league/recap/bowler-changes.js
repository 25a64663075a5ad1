// Changes who bowls a recap's games: substitutes, starters who come back, vacancies and extra bowlers.

import { field, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { gameSelect } from "../../manage/add-bowler.js";
import { formDialog } from "../../parts/forms.js";
import { lineName } from "./conflict.js";
import { findMember } from "./member-finder.js";
import { updateMembers } from "./night.js";
import { gameScoredByBall } from "./saved.js";
import { hasScore } from "./score-box.js";
import { allLines, emptyLine, gamesOf, giveGames, lineInGame, seatInGame, swapGames, swapSeats } from "./seats.js";

/**
 * Returns the indexes of the line's games that come after its last ball. Only these can be reassigned or marked absent.
 * @param {LineContext} context
 */
export function gamesWithoutBalls({ night, seat, line }) {
  const games = gamesOf(seat, line);
  const lastOnLanes = games.filter((index) => gameScoredByBall(night, line, index)).at(-1) ?? -1;
  return games.filter((index) => index > lastOnLanes);
}

/**
 * Returns the line's games from `first` on, up to the first later one that `canTake` refuses.
 * @type {(context: LineContext, first: number, canTake: (index: number) => boolean) => number[]}
 */
function runOfGames(context, first, canTake) {
  const rest = gamesWithoutBalls(context).filter((index) => index >= first);
  const end = rest.findIndex((index) => index > first && !canTake(index));
  return end < 0 ? rest : rest.slice(0, end);
}

/**
 * Leaves the seat vacant in this game and in the empty boxes that follow it, so that no other score is lost.
 * @type {(context: LineContext, first: number) => void}
 */
export function vacateFrom(context, first) {
  const { recap, seat, line } = context;
  const games = runOfGames(context, first, (index) => !line.boxes[index]);
  giveGames(recap, seat, line, null, games);
}

/** @param {LineContext} context */
export function chooseVacantGames(context) {
  const { night, recap, seat, line } = context;
  const games = gamesWithoutBalls(context).map((index) => ({
    index,
    checkbox: h("input", { type: "checkbox", checked: !hasScore(line.boxes[index]) }),
  }));
  const rows = games.map(({ index, checkbox }) =>
    h("label", { class: "check" }, checkbox, t("recap.vacant_in_game", { game: index + 1 })),
  );
  return formDialog(lineName(night.league, line), rows, t("recap.set"), () => {
    const chosen = games.filter(({ checkbox }) => checkbox.checked).map(({ index }) => index);
    giveGames(recap, seat, line, null, chosen);
  });
}

/**
 * Gives a member the line's games from `first` on. If they have another seat in that game, the two change places.
 * @type {(context: LineContext, member: LeagueMember, first: number) => void}
 */
function seatMember(context, { number, name }, first) {
  const { recap, seat, line } = context;
  const other = seatInGame(recap, number, first);
  if (!other) {
    const games = runOfGames(context, first, (index) => !seatInGame(recap, number, index));
    return giveGames(recap, seat, line, number, games);
  }
  if (first === 0) return swapSeats(recap, seat, other);
  const theirs = gamesWithoutBalls({ ...context, seat: other, line: lineInGame(other, first) });
  if (!theirs.includes(first)) throw new Error(t("recap.has_another_seat", { name }));
  const shared = runOfGames(context, first, (index) => theirs.includes(index));
  swapGames(seat, other, shared);
}

/**
 * Asks for a substitute. Resolves to their line and the index of their first game in it, if one was picked.
 * @type {(context: LineContext, index?: number) => Promise<{line: RecapLine, index: number} | undefined>}
 */
export async function substitute(context, index) {
  const { night, recap, seat, line } = context;
  const from = gameSelect(gamesWithoutBalls(context).map((free) => free + 1));
  if (index !== undefined && gamesWithoutBalls(context).includes(index)) from.value = String(index + 1);
  const position = recap.seats.indexOf(seat);
  const title =
    line.member === null ? t("recap.fill_vacancy") : t("recap.in_place_of", { name: lineName(night.league, line) });
  const isPicked = await findMember(title, {
    league: night.league,
    team: night.team,
    week: night.week,
    isOffered: ({ number }) => [line, ...recap.extras].every(({ member }) => member !== number),
    isSeated: ({ number }) => Boolean(seatInGame(recap, number, Number(from.value) - 1)),
    extra: field(t("recap.bowls_from"), from),
    async onPick(member, league) {
      await updateMembers(night, league);
      seatMember(context, member, Number(from.value) - 1);
    },
  });
  const first = Number(from.value) - 1;
  return isPicked ? { line: lineInGame(recap.seats[position], first), index: first } : undefined;
}

/**
 * Gives a substitute's games back to the bowler before them, who must not have another seat in those games.
 * @param {LineContext} context
 */
export function removeSubstitute({ night, recap, seat, line }) {
  const before = seat[seat.indexOf(line) - 1];
  const { member } = before;
  const games = gamesOf(seat, line);
  if (member !== null && games.some((index) => seatInGame(recap, member, index)))
    throw new Error(t("recap.has_another_seat", { name: lineName(night.league, before) }));
  giveGames(recap, seat, line, member, games);
}

/**
 * Asks for an extra bowler, and resolves to their line if one was picked.
 * @type {(night: TeamNight, recap: Recap) => Promise<RecapLine | undefined>}
 */
export async function addExtra(night, recap) {
  const isPicked = await findMember(t("recap.add_extra"), {
    league: night.league,
    team: night.team,
    week: night.week,
    isOffered: ({ number }) => allLines(recap).every(({ member }) => member !== number),
    async onPick(member, league) {
      await updateMembers(night, league);
      recap.extras.push(emptyLine(member.number, league.game_count));
    },
  });
  return isPicked ? recap.extras.at(-1) : undefined;
}
