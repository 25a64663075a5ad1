// Provides the dialogs that change who takes turns for a Baker or Scotch side. These changes go through the outbox, so
// they work offline and keep their place among the waiting balls.

import { field, h, hint } from "../dom.js";
import { isSameText } from "../format.js";
import { t } from "../i18n.js";
import { bowlersOfSide, rotationOf } from "../lineup.js";
import { handicapOf, MAX_BOWLERS } from "../local-match.js";
import * as outbox from "../outbox.js";
import { bowlerFields } from "../parts/bowler-fields.js";
import { formDialog } from "../parts/forms.js";
import { benchOf } from "../parts/lineups.js";
import { fits, lineupWrite } from "../predict.js";
import { guestMark, hasOwner } from "./access.js";
import { hasScores } from "./changes.js";
import { orderList } from "./order.js";

/** @typedef {() => {path: string, board: Board}} Latest Returns the board as it is now, with its unsent balls. */

/** @type {(bowler: Bowler) => BowlerRef} */
const refTo = ({ name, number }) => ({ name, number });

/**
 * Returns a function that queues a change to this side, or throws if the change no longer fits its lineup.
 * @type {(latest: Latest, side: Standing) => (change: Omit<LineupChange, "game_id">) => void}
 */
function lineupChanger(latest, { games = [] }) {
  const openedAt = latest().path;
  return (change) => {
    const { path, board } = latest();
    if (outbox.writesFor(path).blocked.length) throw new Error(t("pad.blocked"));
    // The match may have reached the server, and so got its real ids, since the dialog opened.
    const write = lineupWrite(path, { ...change, game_id: outbox.withRealIds(openedAt)(games[0].id) });
    if (!fits(board, write)) throw new Error(t("fault.page.lineup_changed"));
    outbox.update([write]);
  };
}

/** @type {(bowlers: Bowler[], chosen?: number) => HTMLOptionElement[]} */
export const bowlerOptions = (bowlers, chosen) =>
  bowlers.map(({ number, name }) => h("option", { value: number, selected: number === chosen }, name));

/**
 * Returns the name that was typed for a newcomer. It throws if it is blank, or could be taken for a team-mate's.
 * @type {(board: Board, side: Standing, typed: string) => string}
 */
export function newName(board, side, typed) {
  const name = typed.trim().replace(/\s+/g, " ").normalize();
  if (!name) throw new Error(t("manage.name_needed"));
  if (bowlersOfSide(board, side).some((bowler) => isSameText(bowler.name, name)))
    throw new Error(t("side.name_taken", { name, team: side.name }));
  return name;
}

/** @param {Board} board */
export const takesNewcomers = (board) => !hasOwner(board) && board.bowlers.length < MAX_BOWLERS;

/** @type {(latest: Latest, side: Standing) => Promise<boolean>} */
export function substitute(latest, side) {
  const { board } = latest();
  const bench = benchOf(board, side);
  if (!bench.length && !takesNewcomers(board)) throw new Error(t("side.no_bench", { team: side.name }));
  const outgoing = h("select", {}, bowlerOptions(rotationOf(board, side), side.up?.bowler_number));
  const someoneNew = takesNewcomers(board) && h("option", { value: "" }, t("side.someone_new"));
  const incoming = h("select", { onchange: showFields }, bowlerOptions(bench), someoneNew);
  const newcomer = bowlerFields(t("term.name"), { hasTeam: false });
  // Only those who start a side's first game count towards its handicap.
  const isStarter = !side.games?.some(hasScores);
  const details = h("fieldset", { class: !(isStarter && board.handicap_formula) && "names-only" }, newcomer.element);
  function showFields() {
    details.hidden = details.disabled = Boolean(incoming.value);
  }
  showFields();
  const queue = lineupChanger(latest, side);

  function save() {
    const leaving = refTo(board.bowlers[Number(outgoing.value) - 1]);
    const fromBench = board.bowlers[Number(incoming.value) - 1];
    const { name: typed, average, handicap, bumpers } = fromBench ?? newcomer.read();
    const name = fromBench ? typed : newName(board, side, typed);
    const effective_handicap = handicapOf({ name, average, handicap, bench: !isStarter }, board);
    if (fromBench) return queue({ outgoing: leaving, incoming: refTo(fromBench) });
    const fields = { average, handicap, bumpers, ...guestMark(board, name) };
    queue({ outgoing: leaving, incoming: { name }, newcomer: fields, effective_handicap });
  }
  const content = [
    field(t("side.outgoing"), outgoing),
    field(t("side.incoming"), incoming),
    details,
    hint(t("side.substitute_hint")),
  ];
  return formDialog(t("side.substitute_title", { team: side.name }), content, t("side.substitute"), save);
}

/** @type {(latest: Latest, side: Standing) => Promise<boolean>} */
export function reorder(latest, side) {
  const seats = rotationOf(latest().board, side).map((bowler) => [bowler]);
  const isMidGame = side.up && side.up.frame + side.up.ball > 2;
  const content = [orderList(seats, false), hint(t(isMidGame ? "side.order_mid_game" : "side.order_hint"))];
  const queue = lineupChanger(latest, side);
  return formDialog(t("side.order_title", { team: side.name }), content, t("action.save"), () =>
    queue({ order: seats.flat().map(refTo) }),
  );
}
