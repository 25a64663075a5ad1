// Builds the menu that opens when a bowler's name is tapped, and its dialogs.

import { shareOf } from "../board.js";
import { field, hint, select } from "../dom.js";
import { bowlerLink, bowlerName, isSameText } from "../format.js";
import { t } from "../i18n.js";
import { averageOf, sideOf } from "../lineup.js";
import { bowlerFields } from "../parts/bowler-fields.js";
import { formDialog } from "../parts/forms.js";
import {
  guestMark,
  hasOnlyBowlerLinks,
  hasOwner,
  isCompetitionGuest,
  maySeeStatistics,
  unlockOwnMatch,
} from "./access.js";
import { addSubstitute, gamesOpenToSubstitute } from "./add-bowler.js";
import { acceptsScores, findSameBowler, firstOpenGame, hasScores, requireSameBowler } from "./changes.js";
import { clearBumpersItem, gameMenuItems } from "./game.js";
import { guestItem } from "./guests.js";
import { addLeagueSubstitute, overrideAverage } from "./league.js";
import { showMenuForLatest } from "./menu.js";
import { changeBowler, changeMatch } from "./preview.js";
import { enterGame } from "./scores.js";
import { tagGame } from "./tags.js";
import { teamField } from "./team-field.js";
import { withdrawalItems } from "./withdrawal.js";

/** The name that the server gives a vacant seat, in every language. */
const VACANT_NAME = "Vacant";

/** @type {(path: string, tapped: Bowler, gameNumber: number) => Promise<void>} */
export async function bowlerMenu(path, tapped, gameNumber) {
  await unlockOwnMatch(path);
  await showMenuForLatest(
    bowlerName(tapped),
    path,
    (state) =>
      "bowlers" in state
        ? choices(path, state, requireSameBowler(state, tapped), Math.min(gameNumber, state.game_count))
        : gameMenuItems(state),
    (state) => {
      const { guest, vacant } = "bowlers" in state ? requireSameBowler(state, tapped) : state;
      return guest && !vacant && hint(t("manage.guest_hint"));
    },
  );
}

/** @type {(path: string, board: Board, bowler: Bowler, gameNumber: number) => import("./menu.js").MenuItem[]} */
function choices(path, board, bowler, gameNumber) {
  const { name, games, vacant, away, bumpers } = bowler;
  const game = games[gameNumber - 1];
  const isUnscored = !games.some(hasScores);
  const isBowling = games.some((each) => each.next);
  const canBeSpared = (board.best_of ? (sideOf(board, bowler)?.bowler_numbers ?? []) : board.bowlers).length > 1;
  /** @param {object} body */
  const change = (body) => () => changeBowler(path, bowler, body);
  const isStandalone = !hasOwner(board);
  // A tournament has no blinds or substitutes, and sets the averages itself.
  const hasFixedLineup = Boolean(board.tournament_id);
  const mayManage = !isCompetitionGuest(board);
  const substitute = () => (isStandalone ? addSubstitute : addLeagueSubstitute)(path, board, bowler);
  /** @type {import("./menu.js").MenuItem} */
  const statistics = !vacant &&
    maySeeStatistics(game) && [t("manage.statistics"), () => location.assign(bowlerLink(name))];
  if (hasOnlyBowlerLinks(board)) return [guestItem(path, board, bowler), statistics];
  return [
    isStandalone && [
      vacant ? t("manage.seat_bowler") : t("manage.bowler_details"),
      () => editDetails(path, board, bowler),
    ],
    Boolean(board.league_id) && mayManage && !vacant && [t("manage.override"), () => overrideAverage(path, bowler)],
    acceptsScores(game) && [
      t("manage.enter_game", { game: gameNumber }),
      () => enterGame(t("scores.game_of", { name, game: gameNumber }), game),
    ],
    mayManage && !vacant && [t("manage.tag_game", { game: gameNumber }), () => tagGame(game)],
    isStandalone &&
      !vacant &&
      (isBowling || bumpers) && [
        t(bumpers ? "manage.bumpers_down" : "manage.bumpers_up"),
        change({ bumpers: !bumpers }),
      ],
    !(bumpers && game.next) && clearBumpersItem(game),
    away && [t("manage.back"), change({ away: false })],
    !away && isBowling && [t("manage.away"), change({ away: true })],
    !vacant &&
      !hasFixedLineup && [
        mayManage ? t("manage.presence") : t("manage.absent"),
        () => editPresence(path, board, bowler),
      ],
    mayManage &&
      !hasFixedLineup &&
      gamesOpenToSubstitute(board, bowler).length > 0 && [t("manage.substitute"), substitute],
    ...withdrawalItems(path, board, bowler),
    isStandalone && !vacant && isUnscored && [t("manage.vacate"), () => vacate(path, board, bowler)],
    isStandalone && isUnscored && canBeSpared && [t("manage.remove"), () => removeBowler(path, bowler)],
    guestItem(path, board, bowler),
    statistics,
  ];
}

/** @type {(path: string, board: Board, bowler: Bowler) => Promise<boolean>} */
function editDetails(path, board, bowler) {
  const team = teamField(board, bowler);
  const fields = bowlerFields(t("term.name"), {
    hasTeam: !team,
    current: bowler.vacant ? { ...bowler, name: "" } : bowler,
  });
  const finishedAbsences = bowler.absent_games.filter((number) => number < firstOpenGame(board));
  const note = bowler.vacant && finishedAbsences.length > 0 && hint(t("manage.seat_hint"));
  return formDialog(bowlerName(bowler), [fields.element, team?.element, note], t("action.save"), () =>
    changeBowler(path, bowler, {
      ...fields.read(),
      ...(!isSameText(fields.name.value.trim(), bowler.name) && guestMark(board, fields.name.value)),
      ...(team && { team: team.read() }),
      ...(bowler.vacant && { vacant: false, absent_games: finishedAbsences }),
    }),
  );
}

/** @type {(path: string, board: Board, bowler: Bowler) => Promise<boolean>} */
function editPresence(path, board, bowler) {
  const maySkip = !isCompetitionGuest(board);
  const choices = bowler.games.map((_, index) => {
    const choice = select({
      bowls: t("manage.presence_bowls"),
      absent: t("manage.presence_absent"),
      skipped: t("manage.presence_skipped"),
    });
    if (bowler.absent_games.includes(index + 1)) choice.value = "absent";
    if (bowler.skipped_games.includes(index + 1)) choice.value = "skipped";
    if (!maySkip && choice.value === "skipped") choice.disabled = true;
    else if (!maySkip) choice.querySelector("[value=skipped]")?.remove();
    return choice;
  });
  /** @param {string} value */
  const numbers = (value) => choices.flatMap((choice, index) => (choice.value === value ? [index + 1] : []));
  const note =
    averageOf(bowler) === null && hint(t(board.league_id ? "manage.blind_as_vacancy" : "manage.blind_as_pins"));
  return formDialog(
    bowlerName(bowler),
    [choices.map((choice, index) => field(t("term.game_number", { number: index + 1 }), choice)), note],
    t("action.save"),
    () =>
      changeBowler(path, bowler, {
        absent_games: numbers("absent"),
        ...(maySkip && { skipped_games: numbers("skipped") }),
      }),
  );
}

/** @type {(path: string, board: Board, bowler: Bowler) => Promise<boolean>} */
const vacate = (path, board, bowler) =>
  changeBowler(
    path,
    bowler,
    { vacant: true, name: VACANT_NAME, average: null, handicap: null },
    {
      title: t("manage.vacate_title", { name: bowlerName(bowler) }),
      text: t("manage.vacate_text", { score: shareOf(board, board.vacancy_score) }),
      action: t("manage.vacate_confirm"),
    },
  );

/** @type {(path: string, bowler: Bowler) => Promise<boolean>} */
export function removeBowler(path, bowler) {
  /** @param {Board} board */
  function describe(board) {
    const number = findSameBowler(board, bowler)?.number;
    return number ? { method: "DELETE", route: `/bowlers/${number}` } : undefined;
  }
  const title = t("manage.remove_title", { name: bowlerName(bowler) });
  return changeMatch(path, describe, { title, text: t("manage.remove_text"), action: t("action.remove") });
}
