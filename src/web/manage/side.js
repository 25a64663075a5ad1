// Builds the menus of a Baker or Scotch side and of each of its bowlers, and their dialogs.

import { field, h, hint } from "../dom.js";
import { isSameText } from "../format.js";
import { t } from "../i18n.js";
import { bowlersOfSide, gamesOf, rotationOf, sideOf } from "../lineup.js";
import * as outbox from "../outbox.js";
import { bowlerFields } from "../parts/bowler-fields.js";
import { formDialog, numberInput, readNumber } from "../parts/forms.js";
import { benchOf } from "../parts/lineups.js";
import { SIDE_SIZES } from "../parts/side-fields.js";
import { throwsOf } from "../team-games.js";
import { guestMark, hasOnlyBowlerLinks, hasOwner, unlockOwnMatch } from "./access.js";
import { bowlerAdder } from "./add-bowler.js";
import { removeBowler } from "./bowler.js";
import { acceptsScores, requireSameBowler } from "./changes.js";
import { showMenu, showMenuForLatest } from "./menu.js";
import { changeBowler, changeMatch } from "./preview.js";
import { enterGame } from "./scores.js";
import { bowlerOptions, newName, reorder, substitute, takesNewcomers } from "./turns.js";

export { reorder, substitute };

/** @typedef {import("./menu.js").MenuItem} MenuItem */

/**
 * Finds the side of a line or a bowler in a newer state of the match.
 * @type {(board: Board, bowler: Bowler) => Standing}
 */
const requireSide = (board, bowler) => /** @type {Standing} */ (sideOf(board, requireSameBowler(board, bowler)));

/**
 * This menu is built from the board on screen, so that it opens with no network too.
 * @type {(latest: import("./turns.js").Latest, line: Line, gameNumber: number) => Promise<void>}
 */
export async function sideMenu(latest, line, gameNumber) {
  const { path, board } = latest();
  // A match that is still local is this phone's own, though it has no token yet.
  const mayBeLocked = () => !outbox.isLocal(path) && hasOnlyBowlerLinks(board);
  if (mayBeLocked()) await unlockOwnMatch(path);
  if (mayBeLocked()) return showMenu(line.name, [t("manage.needs_scoring_link")]);
  const side = requireSide(board, line);
  const game = line.games[gameNumber - 1];
  /** @type {(label: string, act: () => unknown) => MenuItem} */
  const onServer = (label, act) => (outbox.isLocal(path) ? t("side.needs_server") : [label, act]);
  const maySubstitute = benchOf(board, side).length > 0 || takesNewcomers(board);
  const title = t("scores.game_of", { name: side.name, game: gameNumber });
  await showMenu(side.name, [
    Boolean(side.up) && maySubstitute && [t("side.substitute"), () => substitute(latest, side)],
    Boolean(side.up) && [t("side.order"), () => reorder(latest, side)],
    acceptsScores(game) && onServer(t("manage.enter_game", { game: gameNumber }), () => enterGame(title, game)),
    game.frames.length > 0 &&
      onServer(t("side.throwers", { game: gameNumber }), () => correctThrowers(path, board, side, game)),
    takesNewcomers(board) && onServer(t("side.add_to_bench"), () => addToBench(path, board, side)),
    !hasOwner(board) && onServer(t("side.rename"), () => rename(path, line)),
    !hasOwner(board) && onServer(t("side.handicap"), () => editHandicap(path, board, line)),
  ]);
}

/** @type {(path: string, line: Line) => Promise<boolean>} */
function rename(path, line) {
  const name = h("input", { value: line.name, required: true, autocomplete: "off" });
  return formDialog(t("side.rename"), field(t("side.name"), name), t("action.save"), () =>
    changeMatch(path, (board) => {
      const own = requireSide(board, line);
      if (board.standings.some((side) => side !== own && isSameText(side.name, name.value.trim())))
        throw new Error(t("side.same_name"));
      return { route: `/bowlers/${own.bowler_numbers[0]}`, body: { team: name.value } };
    }),
  );
}

/** @type {(path: string, board: Board, line: Line) => Promise<boolean>} */
function editHandicap(path, board, line) {
  const given = board.side_handicaps?.find(({ team }) => isSameText(team, line.name));
  const input = numberInput(0, 300, { value: given?.handicap, placeholder: t("side.handicap_by_bowlers") });
  const content = [field(t("side.handicap"), input), hint(t("side.handicap_hint"))];
  return formDialog(line.name, content, t("action.save"), () =>
    changeMatch(path, (latest) => {
      const { name } = requireSide(latest, line);
      const handicap = readNumber(input);
      const others = latest.side_handicaps?.filter(({ team }) => !isSameText(team, name)) ?? [];
      return { body: { side_handicaps: handicap === null ? others : [...others, { team: name, handicap }] } };
    }),
  );
}

/** @type {(path: string, board: Board, side: Standing) => Promise<boolean>} */
function addToBench(path, board, side) {
  const fields = bowlerFields(t("term.name"), { hasTeam: false });
  const add = bowlerAdder(path);
  return formDialog(t("side.add_to_bench"), fields.element, t("action.add"), () => {
    const name = newName(board, side, fields.name.value);
    return add({ ...fields.read(), ...guestMark(board, name), name, team: side.name, bench: true });
  });
}

/** @type {(path: string, board: Board, side: Standing, game: Game) => Promise<boolean>} */
function correctThrowers(path, board, side, game) {
  const bowlers = bowlersOfSide(board, side);
  const balls = throwsOf(game).map((ball) => ({
    ...ball,
    choice: h("select", {}, bowlerOptions(bowlers, ball.thrower)),
  }));
  const rows = game.frames.map(({ number }) => {
    const own = balls.filter(({ frame }) => frame === number);
    // A Baker frame is usually one bowler's, so a change to one ball carries on to the frame's later balls.
    for (const { choice, ball } of board.format === "baker" ? own : []) {
      choice.onchange = () => {
        for (const later of own.slice(ball)) later.choice.value = choice.value;
      };
    }
    const fields = own.map(({ frame, ball, mark, choice }) =>
      field(t("side.ball", { frame, ball: ball + 1, mark }), choice),
    );
    return own.length > 0 && h("div", { class: "row" }, fields);
  });
  /** @param {Game} [state] */
  const asSeen = (state) => JSON.stringify(state && throwsOf(state).slice(0, balls.length));
  const title = t("side.throwers", { game: game.game_number ?? 1 });
  return formDialog(title, rows, t("action.save"), () =>
    changeMatch(path, (latest) => {
      const now = gamesOf(latest).find(({ id }) => id === game.id);
      const chosen = balls.map(
        ({ choice }) => requireSameBowler(latest, board.bowlers[Number(choice.value) - 1]).number,
      );
      // The side may have bowled on while the dialog was open.
      const thrown_by = [...chosen, ...(now?.thrown_by?.slice(balls.length) ?? [])];
      if (String(thrown_by) === String(now?.thrown_by)) return undefined;
      if (asSeen(now) !== asSeen(game)) throw new Error(t("scores.game_changed"));
      return { route: "/scores", body: { games: [{ id: game.id, thrown_by }] } };
    }),
  );
}

/** @type {(path: string, tapped: Bowler) => Promise<void>} */
export async function memberMenu(path, tapped) {
  await unlockOwnMatch(path);
  const isLocked = (/** @type {Board} */ board) => hasOnlyBowlerLinks(board);
  await showMenuForLatest(
    tapped.name,
    path,
    (board) => (isLocked(board) ? [] : memberItems(path, board, requireSameBowler(board, tapped))),
    (board) => hint(t(isLocked(board) ? "manage.needs_scoring_link" : "side.member_hint")),
  );
}

/** @type {(path: string, board: Board, bowler: Bowler) => MenuItem[]} */
function memberItems(path, board, bowler) {
  const side = requireSide(board, bowler);
  const count = rotationOf(board, side).length;
  const { min, max } = SIDE_SIZES[board.format];
  const isOpen = !hasOwner(board);
  const hasStandIn = benchOf(board, side).some(({ position }) => position === bowler.position);
  const canBeSpared = Boolean(bowler.bench) || count > min || hasStandIn;
  /** @param {boolean} bench */
  const seat = (bench) => () => changeBowler(path, bowler, { bench });
  function editDetails() {
    const fields = bowlerFields(t("term.name"), { hasTeam: false, current: bowler });
    return formDialog(bowler.name, fields.element, t("action.save"), () =>
      changeBowler(path, bowler, { ...fields.read(), team: undefined }),
    );
  }
  return [
    isOpen && [t("side.details"), editDetails],
    isOpen && Boolean(side.up) && !bowler.bench && count > min && [t("side.sit_out"), seat(true)],
    isOpen && Boolean(side.up && bowler.bench) && count < max && [t("side.join_turns"), seat(false)],
    isOpen && !bowler.frames && canBeSpared && [t("manage.remove"), () => removeBowler(path, bowler)],
  ];
}
