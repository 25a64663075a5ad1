// Builds the "Change the match" menu and its dialogs.

import { hasErrorCode, isOwnMatch, request } from "../api.js";
import { field, h, hint } from "../dom.js";
import { t } from "../i18n.js";
import { recapsLink } from "../league/recap/addresses.js";
import { gamesOf, isShared, linesInOrder, linesOf, MAX_GAMES, sideOf } from "../lineup.js";
import { formDialog } from "../parts/forms.js";
import { readTime, timeInput } from "../parts/time-input.js";
import { hasOnlyBowlerLinks, hasOwner, isCompetitionGuest, isGuest, unlockOwnMatch, whyForbidden } from "./access.js";
import { addBowler } from "./add-bowler.js";
import { firstOpenGame, hasScores, withLatest } from "./changes.js";
import { showMenuForLatest } from "./menu.js";
import { changeOrder } from "./order.js";
import { changeMatch, consequenceList } from "./preview.js";
import { acceptsTotal, enterTotals } from "./scores.js";
import { bestOfField, frameCountField, settingsFields } from "./settings.js";
import { editTags } from "./tags.js";

/** @param {string} path */
export async function matchMenu(path) {
  await unlockOwnMatch(path);
  const isLocked = (/** @type {Board} */ board) => hasOnlyBowlerLinks(board);
  await showMenuForLatest(
    t("manage.match_menu"),
    path,
    (board) => (isLocked(board) ? [] : matchMenuItems(path, board)),
    (board) => isLocked(board) && hint(t("manage.needs_scoring_link")),
  );
}

/** @type {(path: string, board: Board) => Promise<import("./menu.js").MenuItem[]>} */
async function matchMenuItems(path, board) {
  const { game_count, ended, league_id, tournament_id, week } = board;
  const isStandalone = !hasOwner(board);
  const mayManage = !isCompetitionGuest(board);
  /** @type {(body: object, question?: import("./preview.js").Question) => Promise<boolean>} */
  const change = (body, question) => changeMatch(path, () => ({ body }), question);
  const canDrop =
    game_count > 1 && !board.best_of && !linesOf(board).some((bowler) => hasScores(bowler.games[game_count - 1]));

  function editDetails() {
    const name = h("input", { value: board.name, autocomplete: "off" });
    const time = timeInput(board.started_at);
    return formDialog(
      t("manage.name_and_date"),
      [field(t("manage.match_name"), name), field(t("manage.started"), time)],
      t("action.save"),
      () => change({ name: name.value.trim() || null, started_at: readTime(time) }),
    );
  }
  function editSettings() {
    const fields = settingsFields(board);
    fields.fitFormat(board);
    const frames = gamesOf(board).some(hasScores) ? undefined : frameCountField(board);
    const save = () => change({ ...fields.read(), frame_count: frames?.read() });
    return formDialog(t("manage.settings"), [frames?.element, fields.element], t("action.save"), save, "long-form");
  }
  function editBestOf() {
    const choice = bestOfField(board.best_of);
    return formDialog(t("format.decided_by"), choice.element, t("action.save"), () =>
      change({ best_of: choice.read() }),
    );
  }
  const firstTeam = sideOf(board, board.bowlers[0])?.team_number;
  const end = () =>
    change({ ended: true }, { title: t("manage.end"), text: t("manage.end_text"), action: t("manage.end_confirm") });
  /** @type {(label: string, body: object) => Promise<import("./menu.js").MenuItem>} */
  const changeIfAllowed = async (label, body) => (await whyForbidden(board, { body })) ?? [label, () => change(body)];
  /** @type {() => Promise<import("./menu.js").MenuItem>} */
  async function addBowlerIfAllowed() {
    const body = { name: t("term.bowler"), team: board.bowlers[0].team, from_game: firstOpenGame(board) };
    const refusal = await whyForbidden(board, { method: "POST", route: "/bowlers", body });
    return refusal ?? [t("manage.add_bowler"), () => addBowler(path, board)];
  }
  const mayGrow = isStandalone && !ended;
  // A Baker or Scotch side has its own menu for this. A best of takes a newcomer only into one of its two teams.
  const takesBowlers = !isShared(board) && (!board.best_of || (board.up && board.bowlers.some(({ team }) => team)));
  return [
    ...(await Promise.all([
      mayManage && ended && changeIfAllowed(t("manage.reopen"), { ended: false }),
      mayGrow && Boolean(takesBowlers) && firstOpenGame(board) <= MAX_GAMES && addBowlerIfAllowed(),
      mayGrow &&
        !board.best_of &&
        game_count < MAX_GAMES &&
        changeIfAllowed(t("manage.add_game", { game: game_count + 1 }), { game_count: game_count + 1 }),
    ])),
    isStandalone &&
      canDrop && [t("manage.drop_game", { game: game_count }), () => change({ game_count: game_count - 1 })],
    !ended && gamesOf(board).some(acceptsTotal) && [t("scores.enter_totals"), () => enterTotals(board)],
    linesOf(board).length > 1 && [t(isShared(board) ? "order.sides" : "order.title"), () => changeOrder(path, board)],
    isStandalone && board.standings.length === 2 && [t("format.decided_by"), editBestOf],
    mayManage &&
      league_id !== null && [
        t("manage.enter_recaps"),
        () => location.assign(recapsLink(league_id, Number(week), firstTeam ?? undefined)),
      ],
    mayManage &&
      Boolean(tournament_id) && [
        t("manage.tournament_scores"),
        () => location.assign(`#/tournaments/${tournament_id}/office/scores`),
      ],
    isStandalone && [t("manage.settings"), editSettings],
    isStandalone && [t("manage.name_and_date"), editDetails],
    mayManage && [t("tags.title"), () => editTags([path], board.tags, t("tags.match_hint"))],
    mayManage && board.status !== "complete" && [t("manage.end"), end],
    (!isGuest(board) || isOwnMatch(path)) && [t("manage.delete_match"), () => deleteMatch(path, board)],
  ];
}

/** @param {Board} board */
const enteredScores = (board) =>
  linesInOrder(board).flatMap(({ name, games }) => {
    const scores = games.filter(hasScores).map((game) => game.score);
    return scores.length ? t("manage.scores_of", { name, scores: scores.join(", ") }) : [];
  });

/** @type {(path: string, board: Board) => Promise<boolean>} */
function deleteMatch(path, board) {
  const scores = enteredScores(board);
  const content = [
    h("p", {}, t(scores.length ? "manage.delete_scores" : "manage.delete_no_scores")),
    consequenceList(scores),
  ];
  return formDialog(t("manage.delete_match"), content, t("action.delete"), () =>
    withLatest(path, (latest, ifMatch) => {
      if (enteredScores(latest).join() !== scores.join()) throw new Error(t("manage.match_changed"));
      return request("DELETE", path, { ifMatch });
    }).catch((error) => {
      if (!hasErrorCode(error, "not_found")) throw error;
    }),
  );
}
